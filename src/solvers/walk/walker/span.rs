//! Words that are due one above the other. They are queued as one, and visited toward the aim's row.

use super::word::{Word, own_strip};
use crate::row::Row;

/// The step from `row` to the row *ahead*, which is the next toward the aim's, or below that.
#[inline(always)]
pub(super) fn inward(row: usize, aim_row: usize) -> isize {
    if row > aim_row { -1 } else { 1 }
}

/// So many `rows` of one strip, from the word that is `next` on.
#[derive(Clone, Copy)]
pub(super) struct Span {
    pub(super) next: Word,
    pub(super) inward: isize,
    pub(super) rows: usize,
    /// The cells that moves from other words bring into the next.
    pub(super) entered: Row,
}

impl Span {
    #[inline(always)]
    pub(super) const fn at<const WORDS: usize>(Place(place): Place, rows: usize) -> Self {
        let flip = ((place << (usize::BITS - ROW_BITS)) as isize) >> (usize::BITS - 1);
        Self {
            next: Word {
                strip: own_strip::<WORDS>(place >> STRIP_SHIFT),
                row: (place ^ flip as usize) as u8 as usize,
            },
            inward: flip | 1,
            rows,
            entered: Row::EMPTY,
        }
    }
}

/// These leave gaps, so that no two strips or directions come near each other.
const ROW_BITS: u32 = 10;
const STRIP_SHIFT: u32 = ROW_BITS + 1;

/// A word and the way to the row ahead, as a number that grows by one with each step that way.
///
/// ```text
/// row            0     1     2     3
/// going down     0     1     2     3
/// going up    1023  1022  1021  1020     and 2048 more for each strip
/// ```
#[derive(Clone, Copy)]
pub(super) struct Place(pub(super) usize);

impl Place {
    /// It is far from the place of any word.
    pub(super) const NONE: Self = Self(510);

    #[inline(always)]
    pub(super) fn of(word: Word, inward: isize) -> Self {
        let flip = inward as usize >> (usize::BITS - ROW_BITS);
        Self(word.strip << STRIP_SHIFT | word.row ^ flip)
    }
}
