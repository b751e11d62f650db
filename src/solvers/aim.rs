//! Which moves lead toward a cell, for the searches that count detours.

use crate::bits::Row;
use crate::cell::Cell;

/// The cell that a search is heading for.
#[derive(Clone, Copy)]
pub(super) struct Aim {
    pub(super) row: usize,
    /// The aim's own column.
    pub(super) cell: Row,
    /// The columns from which a move to the right leads toward the aim.
    pub(super) left_of: Row,
    /// The columns from which a move to the left does.
    pub(super) right_of: Row,
}

impl Aim {
    #[inline]
    pub(super) fn at(aim: Cell) -> Self {
        let (cell, left_of) = (aim.bit(), aim.bit() - 1);
        Self {
            row: aim.row(),
            cell,
            left_of,
            right_of: !(left_of | cell),
        }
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
    pub(super) fn widened(self, rows: usize) -> core::ops::Range<usize> {
        self.top.saturating_sub(1)..rows.min(self.bottom + 2)
    }
}
