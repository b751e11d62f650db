//! Which moves lead toward a cell, for the searches that count detours.

use crate::geometry::Pos;
use crate::row::Row;

/// The cell that a search is heading for.
#[derive(Clone, Copy)]
pub(crate) struct Aim<const WORDS: usize = 1> {
    pub(crate) row: usize,
    /// The columns from which a move to the right leads toward the aim.
    pub(crate) left_of: Row<WORDS>,
}

impl<const WORDS: usize> Aim<WORDS> {
    #[inline(always)]
    pub(crate) fn at(aim: Pos) -> Self {
        Self {
            row: aim.row.into(),
            left_of: Row::left_of_own(aim.col),
        }
    }

    /// `cells`, and all that they reach by moves to the right, toward the aim, onto `open` cells.
    #[inline(always)]
    pub(crate) fn slide_right(self, cells: Row<WORDS>, open: Row<WORDS>) -> Row<WORDS> {
        cells.slide_right(open.moved_left() & self.left_of)
    }

    /// The same to the left. That is dearer, so it pays to ask first whether any cell moves.
    #[inline(always)]
    pub(crate) fn slide_left(self, cells: Row<WORDS>, open: Row<WORDS>) -> Row<WORDS> {
        let open = open.without(self.left_of);
        if (cells.moved_left() & open).is_empty() {
            return cells;
        }
        cells.slide_left(open.moved_right())
    }
}
