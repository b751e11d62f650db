//! The cells of a set, one at a time.

use super::CellSet;
use crate::geometry::Pos;
use crate::row::Row;
use core::borrow::Borrow;
use core::fmt;
use core::iter::FusedIterator;

/// The cells of a [`CellSet`] in reading order. `S` is the set, or a reference to it.
#[derive(Clone)]
pub struct Cells<S, const ROWS: usize = 20, const COLS: usize = ROWS, const WORDS: usize = 1> {
    set: S,
    rows_taken: u8,
    /// What is left of the row taken last.
    unread: Row<WORDS>,
}

impl<S, const ROWS: usize, const COLS: usize, const WORDS: usize> Cells<S, ROWS, COLS, WORDS> {
    const fn of(set: S) -> Self {
        Self {
            set,
            rows_taken: 0,
            unread: Row::EMPTY,
        }
    }
}

impl<S, const ROWS: usize, const COLS: usize, const WORDS: usize> Iterator
    for Cells<S, ROWS, COLS, WORDS>
where
    S: Borrow<CellSet<ROWS, COLS, WORDS>>,
{
    type Item = Pos;

    #[inline]
    fn next(&mut self) -> Option<Pos> {
        loop {
            if let Some(col) = self.unread.pop_first() {
                return Some(Pos::new(self.rows_taken - 1, col));
            }
            self.unread = *self.set.borrow().rows.get(usize::from(self.rows_taken))?;
            self.rows_taken += 1;
        }
    }
}

impl<S, const ROWS: usize, const COLS: usize, const WORDS: usize> FusedIterator
    for Cells<S, ROWS, COLS, WORDS>
where
    S: Borrow<CellSet<ROWS, COLS, WORDS>>,
{
}

impl<S, const ROWS: usize, const COLS: usize, const WORDS: usize> fmt::Debug
    for Cells<S, ROWS, COLS, WORDS>
{
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Cells { .. }")
    }
}

impl<const ROWS: usize, const COLS: usize, const WORDS: usize> IntoIterator
    for CellSet<ROWS, COLS, WORDS>
{
    type Item = Pos;
    type IntoIter = Cells<Self, ROWS, COLS, WORDS>;

    fn into_iter(self) -> Self::IntoIter {
        Cells::of(self)
    }
}

impl<const ROWS: usize, const COLS: usize, const WORDS: usize> IntoIterator
    for &CellSet<ROWS, COLS, WORDS>
{
    type Item = Pos;
    type IntoIter = Cells<Self, ROWS, COLS, WORDS>;

    fn into_iter(self) -> Self::IntoIter {
        Cells::of(self)
    }
}
