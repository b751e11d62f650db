//! A few columns of a row, for a search that takes one cell at a time.

use super::{Row, WORD_COLS, Word};

impl<const WORDS: usize> Row<WORDS> {
    /// The columns from `index * WORD_COLS` on, as a row of their own.
    #[inline(always)]
    pub(crate) fn strip(&self, index: usize) -> Row {
        Row([self.word_or_empty(index)])
    }

    /// Columns `col - 1`, `col` and `col + 1`, as bits 0, 1 and 2.
    #[inline(always)]
    pub(crate) fn three_around(&self, col: u8) -> u32 {
        let Some(first) = usize::from(col).checked_sub(1) else {
            return self.0[0] << 1 & 0b111;
        };
        let (index, bit) = (first / WORD_COLS, first % WORD_COLS);
        let mut cells = self.word_or_empty(index) >> bit;
        if WORDS > 1 && bit + 3 > WORD_COLS {
            cells |= self.word_or_empty(index + 1) << (WORD_COLS - bit);
        }
        cells & 0b111
    }

    #[inline(always)]
    fn word_or_empty(&self, index: usize) -> Word {
        self.0.get(index).copied().unwrap_or(0)
    }
}
