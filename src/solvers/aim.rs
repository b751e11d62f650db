//! Which moves lead toward a cell, for the searches that count detours.

use crate::bits::{Row, slide_left, slide_right};
use crate::cell::Cell;
use core::ops::Range;

/// The cell that a search is heading for.
#[derive(Clone, Copy)]
pub(super) struct Aim {
    pub(super) row: usize,
    /// The columns from which a move to the right leads toward the aim.
    left_of: Row,
}

impl Aim {
    #[inline]
    pub(super) fn at(aim: Cell) -> Self {
        Self {
            row: aim.row(),
            left_of: aim.bit() - 1,
        }
    }

    /// Whether `cells`, of the aim's row, include the aim.
    #[inline]
    pub(super) fn is_in(self, cells: Row) -> bool {
        cells & (self.left_of + 1) != 0
    }

    /// `cells`, and all that they reach by moves to the right, toward the aim, onto `open` cells.
    #[inline]
    pub(super) fn slide_right(self, cells: Row, open: Row) -> Row {
        slide_right(cells, open >> 1 & self.left_of)
    }

    /// The same to the left. That is dearer, so it pays to ask first whether any cell moves.
    #[inline]
    pub(super) fn slide_left(self, cells: Row, open: Row) -> Row {
        let open = open & !self.left_of;
        if cells >> 1 & open == 0 {
            return cells;
        }
        slide_left(cells, open << 1)
    }
}

/// The first and last of the rows that a level has changed.
#[derive(Clone, Copy)]
pub(super) struct Span {
    top: usize,
    bottom: usize,
}

impl Span {
    pub(super) const EMPTY: Self = Self {
        top: usize::MAX,
        bottom: 0,
    };

    #[inline]
    pub(super) fn include(&mut self, row: usize) {
        self.top = self.top.min(row);
        self.bottom = self.bottom.max(row);
    }

    /// The rows that one move from the span can reach, on a map of `rows` rows.
    #[inline]
    pub(super) fn widened(self, rows: usize) -> Range<usize> {
        self.top.saturating_sub(1)..rows.min(self.bottom + 2)
    }
}
