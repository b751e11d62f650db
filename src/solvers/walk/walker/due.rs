//! The words that one level has still to visit.

use super::word::Word;
use crate::avr::out_of_line_on_avr;
use crate::row::Row;
use crate::solvers::shared::Proven;
use heapless::Deque;

/// Why a word is due. Where a move from the strip beside it enters, this is for [`Row::from_ends`].
#[derive(Clone, Copy)]
pub(super) struct Cause(u8);

impl Cause {
    pub(super) const OWN_STRIP: Self = Self(0x02);
    pub(super) const FROM_LEFT: Self = Self(0x01);
    pub(super) const FROM_RIGHT: Self = Self(0x80);
}

#[derive(Clone)]
#[repr(C)]
struct DueRows<const ROWS: usize> {
    /// All the causes of each row, or 0 if it is not in the deque.
    causes: [u8; ROWS],
    /// Capacity: a row that is in it is not added again.
    rows: Deque<u8, ROWS>,
}

/// Each strip has its own deque, since stable Rust cannot size one by `ROWS * WORDS`.
#[derive(Clone)]
#[repr(C)]
pub(super) struct DueWords<const ROWS: usize, const WORDS: usize> {
    strips: [DueRows<ROWS>; WORDS],
    /// The [`bit`] of each strip that has any. One strip does without.
    busy: usize,
    /// The padding after it keeps the compiler from zeroing both of a new search's queues in one
    /// slow call.
    gap: u8,
}

impl<const ROWS: usize, const WORDS: usize> DueWords<ROWS, WORDS> {
    #[inline(always)]
    pub(super) const fn new() -> Self {
        const { assert!(WORDS < usize::BITS as usize) };
        let strips = [const {
            DueRows {
                causes: [0; ROWS],
                rows: Deque::new(),
            }
        }; WORDS];
        Self {
            strips,
            busy: 0,
            gap: 0,
        }
    }

    /// Forgets the causes of these rows of `strip`, and empties its deque.
    #[inline(always)]
    pub(super) fn clear(&mut self, strip: usize, rows: core::ops::Range<usize>) {
        if let Some(due) = self.strips.get_mut(strip) {
            due.causes.get_mut(rows).unwrap_or_default().fill(0);
            due.rows.clear();
        }
        self.busy = 0;
    }

    out_of_line_on_avr!(
        pub(super) fn add(&mut self, word: Word, Cause(cause): Cause) {
            let Some(DueRows { causes, rows }) = self.strips.get_mut(word.strip) else {
                return;
            };
            match causes.get_mut(word.row) {
                Some(causes @ 0) => {
                    *causes = cause;
                    rows.put_back(word.row as u8);
                    high_water!(WALK_DUE, rows.len());
                    if WORDS > 1 {
                        self.busy |= bit(word.strip);
                    }
                }
                Some(causes) if cause != Cause::OWN_STRIP.0 => *causes |= cause,
                _ => {}
            }
        }
    );

    /// Only for several strips.
    #[inline(always)]
    pub(super) fn is_empty(&self) -> bool {
        self.busy == 0
    }

    /// A word, and the cells at its ends that are entered. Of a strip's words, it is the one that
    /// came last, which is likely to be the nearest to the aim.
    #[inline(always)]
    pub(super) fn pop(&mut self) -> Option<(Word, Row)> {
        let strip = match WORDS {
            1 => 0,
            _ => self.busy.leading_zeros() as usize,
        };
        let DueRows { causes, rows } = self.strips.get_mut(strip)?;
        let row = usize::from(rows.pop_back()?);
        if WORDS > 1 && rows.is_empty() {
            self.busy ^= bit(strip);
        }
        let causes = core::mem::take(causes.get_mut(row)?);
        let entered = if WORDS == 1 {
            Row::EMPTY
        } else {
            Row::from_ends(causes)
        };
        Some((Word { strip, row }, entered))
    }
}

/// From the top, so that counting the leading zeros gives a strip, or else one past the last.
#[inline(always)]
fn bit(strip: usize) -> usize {
    !(usize::MAX >> 1) >> strip
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Few maps show it if one is lost, since both must be entered in one level.
    #[test]
    fn a_word_waits_once_and_keeps_both_of_its_ends() {
        let (mut due, word) = (DueWords::<4, 3>::new(), Word { strip: 1, row: 2 });
        for cause in [Cause::FROM_LEFT, Cause::FROM_RIGHT, Cause::OWN_STRIP] {
            due.add(word, cause);
        }
        let (popped, entered) = due.pop().unwrap();
        assert!(popped.packed() == word.packed() && entered == Row::ENDS);
        assert!(due.is_empty() && due.pop().is_none());
    }
}
