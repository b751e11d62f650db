//! A row in parts, for a search that takes one cell at a time.

use super::Row;

impl<const WORDS: usize> Row<WORDS> {
    /// Each word's columns as a row of their own, from the left.
    #[inline(always)]
    pub(crate) fn strips(self) -> [Row; WORDS] {
        self.0.map(|word| Row([word]))
    }
}

impl Row {
    /// The same columns in a longer row.
    #[inline(always)]
    pub(crate) fn widened<const WORDS: usize>(self) -> Row<WORDS> {
        let mut row = Row::EMPTY;
        row.0[0] = self.0[0];
        row
    }
}
