//! Checks the bound on visits as they are made, in debug builds and so in the tests and fuzzers.

use super::marks::MapMarks;
use super::word::Word;

/// The visits that a search may still make. In a release build it is nothing.
#[derive(Clone, Copy)]
pub(super) struct Tally([usize; cfg!(debug_assertions) as usize]);

impl Tally {
    pub(super) const ZERO: Self = Self([0; cfg!(debug_assertions) as usize]);

    /// Two for each floor cell of the survey, and one for each of its words.
    #[inline(always)]
    pub(super) fn of<const ROWS: usize, const WORDS: usize>(
        marks: &MapMarks<ROWS, WORDS>,
        (rows, strips): (usize, usize),
    ) -> Self {
        Self(Self::ZERO.0.map(|_| {
            let words = marks.0[..strips].iter().flat_map(|strip| &strip[..rows]);
            words.map(|marks| 2 * marks.floor().len() + 1).sum()
        }))
    }

    /// A word beyond the capacity is not visited.
    #[inline(always)]
    pub(super) fn count_visit<const ROWS: usize>(&mut self, word: Word) {
        for left in self.0.iter_mut().filter(|_| word.row < ROWS) {
            *left = left.checked_sub(1).expect("a visit within the bound");
        }
    }
}
