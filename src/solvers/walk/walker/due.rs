//! The words that one level has still to visit.

use super::span::{Place, Span, inward};
use super::word::{Word, own_strip};
use crate::avr::out_of_line_on_avr;
use crate::row::Row;
use crate::solvers::shared::{Proven, batch};
use core::mem::{replace, take};
use core::ops::Range;
use heapless::Deque;

/// Why a word is due: the rows of the span that it begins. In a map of several strips they are the
/// middle six bits, and the other two are the ends at which a move from the strip beside enters it,
/// for [`Row::from_ends`].
#[derive(Clone, Copy)]
pub(super) struct Cause(u8);

impl Cause {
    pub(super) const FROM_LEFT: Self = Self(0x03);
    pub(super) const FROM_RIGHT: Self = Self(0x82);
    const ENDS: u8 = 0x81;
}

const MOST_ROWS: usize = batch(63, 5);

/// A span grows by a word that is at most so many rows from it. A visit to the one row between
/// them costs less than a turn in the deque.
const REACH: usize = 2;

const NONE: u16 = Place::NONE.0 as u16;

#[derive(Clone)]
#[repr(C)]
struct DueRows<const ROWS: usize> {
    /// All the causes of each row, or 0 if it is not in the deque.
    causes: [u8; ROWS],
    /// Capacity: a row that is in it is not added again.
    rows: Deque<u8, ROWS>,
}

/// Spans leave in the order in which they came. The visits of one make the next level's in order
/// too, so a front that crosses many rows stays one span.
#[derive(Clone)]
#[repr(C)] // In this order, no run of zeros is long enough to be set by a slow call.
pub(super) struct DueWords<const ROWS: usize, const WORDS: usize> {
    /// Each strip has its own deque, since stable Rust cannot size one by `ROWS * WORDS`.
    strips: [DueRows<ROWS>; WORDS],
    /// The first and last [`Place`] of the newest span. It can still grow, and stays out of the
    /// deques, which a single corridor thus never needs.
    first: u16,
    last: u16,
    /// The [`bit`] of each strip whose deque has any. At the low end are two bits a strip, for the
    /// words below and above the aim's row.
    busy: u32,
}

impl<const ROWS: usize, const WORDS: usize> DueWords<ROWS, WORDS> {
    /// One row in a [`Cause`]. With one strip no end is entered, and the rows have the whole byte.
    const A_ROW: u8 = if WORDS == 1 { 1 } else { 2 };

    #[inline(always)]
    pub(super) const fn new() -> Self {
        const { assert!(3 * WORDS <= u32::BITS as usize) };
        let strips = [const {
            DueRows {
                causes: [0; ROWS],
                rows: Deque::new(),
            }
        }; WORDS];
        Self {
            strips,
            last: 0,
            first: 0,
            busy: 0,
        }
    }

    /// Does these rows' share of emptying the queues of `strip`.
    #[inline(always)]
    pub(super) fn clear(&mut self, strip: usize, share: Range<usize>) {
        if let Some(DueRows { causes, rows }) = self.strips.get_mut(strip) {
            if WORDS == 1 {
                causes.get_mut(share).unwrap_or_default().fill(0);
                rows.clear();
            } else {
                // Few of a wide map's words are left waiting, and only they have a cause.
                for row in share.map_while(|_| rows.pop_back()) {
                    *causes.get_mut(usize::from(row)).unwrap_or(&mut 0) = 0;
                }
            }
        }
        (self.last, self.busy) = (NONE, 0);
    }

    out_of_line_on_avr!(
        /// Makes due the word at `from`, and so many `more` ahead of it.
        #[inline(always)]
        pub(super) fn add(&mut self, Place(from): Place, more: usize) {
            let (last, to) = (usize::from(self.last), from + more);
            let is_near = from.wrapping_sub(last) <= REACH;
            if !is_near || ROWS > MOST_ROWS && to - usize::from(self.first) >= MOST_ROWS {
                if self.last != NONE {
                    self.queue_newest();
                }
                self.first = from as u16;
            }
            self.last = to as u16;
        }
    );

    // With no hint, it is inlined in a build for speed, and not in one for size.
    fn queue_newest(&mut self) {
        let rows = (self.last - self.first + 1) as u8;
        self.put(
            Span::at::<WORDS>(Place(self.first.into()), 1).next,
            Cause(Self::A_ROW * rows),
            false,
        );
    }

    /// Makes due the word that a step of `rows` from the aim's row enters. It is the innermost of
    /// its side of the map, so it leaves after all others.
    #[inline(always)]
    pub(super) fn add_beyond(&mut self, strip: usize, rows: isize) {
        self.busy |= (1 + u32::from(rows < 0)) << (2 * strip);
    }

    /// Whether the newest span has this word.
    #[inline(always)]
    pub(super) fn newest_has(&self, Place(place): Place) -> bool {
        self.last != NONE && (self.first.into()..=self.last.into()).contains(&place)
    }

    #[inline(always)]
    pub(super) fn is_empty(&self) -> bool {
        u32::from(self.last ^ NONE) | self.busy == 0
    }

    /// Queues `word`: before all others of its strip if it `is_urgent`, or else after them.
    #[inline(always)]
    pub(super) fn put(&mut self, word: Word, Cause(cause): Cause, is_urgent: bool) {
        let strip = own_strip::<WORDS>(word.strip);
        let Some(DueRows { causes, rows }) = self.strips.get_mut(strip) else {
            return;
        };
        match causes.get_mut(word.row) {
            Some(causes @ 0) => {
                *causes = cause;
                match is_urgent {
                    true => rows.put_front(word.row as u8),
                    false => rows.put_back(word.row as u8),
                }
                high_water!(WALK_DUE, rows.len());
                self.busy |= bit(strip);
            }
            Some(causes) => {
                let ends = Self::ends(*causes | cause);
                *causes = (*causes | ends).max(cause | ends);
            }
            None => {}
        }
    }

    /// The next span of a search whose aim is in `aim_row`.
    #[inline(always)]
    pub(super) fn pop(&mut self, aim_row: usize) -> Option<Span> {
        if self.busy >= bit(WORDS - 1) {
            self.pop_oldest(aim_row)
        } else if self.last != NONE {
            let (first, last) = (self.first.into(), replace(&mut self.last, NONE));
            Some(Span::at::<WORDS>(
                Place(first),
                usize::from(last) - first + 1,
            ))
        } else {
            let nth = match self.busy {
                0 => return None,
                bits if WORDS == 1 => !bits as usize % 2,
                bits => bits.trailing_zeros() as usize,
            };
            self.busy &= self.busy - 1;
            let inward = if nth & 1 == 0 { -1 } else { 1 };
            let next = Word {
                strip: own_strip::<WORDS>(nth / 2),
                row: aim_row,
            }
            .down_by(-inward);
            Some(Span {
                next,
                inward,
                rows: 1,
                entered: Row::EMPTY,
            })
        }
    }

    #[inline(always)]
    fn pop_oldest(&mut self, aim_row: usize) -> Option<Span> {
        let strip = own_strip::<WORDS>(self.busy.leading_zeros() as usize);
        let DueRows { causes, rows } = self.strips.get_mut(strip)?;
        let row = usize::from(rows.pop_front()?);
        if rows.is_empty() {
            self.busy ^= bit(strip);
        }
        let causes = take(causes.get_mut(row)?);
        Some(Span {
            next: Word { strip, row },
            inward: inward(row, aim_row),
            rows: usize::from((causes ^ Self::ends(causes)) / Self::A_ROW),
            entered: Row::from_ends(Self::ends(causes)),
        })
    }

    #[inline(always)]
    fn ends(causes: u8) -> u8 {
        if WORDS == 1 { 0 } else { causes & Cause::ENDS }
    }
}

/// From the top, so that counting the leading zeros gives a strip.
#[inline(always)]
fn bit(strip: usize) -> u32 {
    !(u32::MAX >> 1) >> strip
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Few maps show it if one is lost, since all must come in one level.
    #[test]
    fn a_word_waits_once_and_keeps_both_of_its_ends_and_its_longest_span() {
        let (mut due, word) = (DueWords::<4, 3>::new(), Word { strip: 1, row: 0 });
        due.clear(1, 0..4);
        for cause in [Cause::FROM_LEFT, Cause(2 * 3), Cause::FROM_RIGHT] {
            due.put(word, cause, false);
        }
        let span = due.pop(3).unwrap();
        assert_eq!((span.next.strip, span.next.row, span.rows), (1, 0, 3));
        assert!(span.entered == Row::ENDS && due.pop(3).is_none());
    }

    #[test]
    fn it_is_not_empty_while_any_words_are_due() {
        for beyond in 0..1 << 10 {
            let mut due = DueWords::<4, 5>::new();
            due.clear(0, 0..4);
            for nth in (0..10).filter(|nth| beyond >> nth & 1 == 1) {
                due.add_beyond(nth / 2, [1, -1][nth % 2]);
            }
            assert_eq!(due.is_empty(), beyond == 0);
            due.add(Place::of(Word { strip: 0, row: 0 }, 1), 0);
            assert!(!due.is_empty());
        }
    }

    #[test]
    fn no_span_runs_from_one_strip_into_the_next() {
        let mut due = DueWords::<4, 2>::new();
        due.clear(0, 0..4);
        due.add(Place::of(Word { strip: 0, row: 1 }, -1), 1);
        due.add(Place::of(Word { strip: 1, row: 0 }, 1), 0);
        let spans = core::iter::from_fn(|| due.pop(0));
        assert!(
            spans
                .map(|it| (it.next.strip, it.rows))
                .eq([(0, 2), (1, 1)])
        );
    }
}
