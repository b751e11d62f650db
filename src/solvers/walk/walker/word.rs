//! The unit of the search. A map is cut into *strips* one word wide.

use crate::geometry::Pos;
use crate::row::{Row, WORD_COLS};

/// The cells of one row in one strip. It may lie off the map.
#[derive(Clone, Copy)]
pub(super) struct Word {
    pub(super) strip: usize,
    pub(super) row: usize,
}

impl Word {
    #[inline(always)]
    pub(super) fn of<const WORDS: usize>(pos: Pos) -> Self {
        Self {
            strip: (usize::from(pos.col) / WORD_COLS).min(WORDS - 1),
            row: pos.row.into(),
        }
    }

    #[inline(always)]
    pub(super) fn down_by(self, rows: isize) -> Self {
        let row = self.row.wrapping_add_signed(rows);
        Self { row, ..self }
    }

    #[inline(always)]
    pub(super) fn right_by(self, strips: isize) -> Self {
        let strip = self.strip.wrapping_add_signed(strips);
        Self { strip, ..self }
    }

    #[inline(always)]
    fn first_col(self) -> u8 {
        (self.strip * WORD_COLS) as u8
    }

    /// The cell in column `col` of the map, if this word has it.
    #[inline(always)]
    pub(super) fn cell(self, col: u8) -> Row {
        Row::only(self.own_col(col))
    }

    /// Whether `cells` of this word have that cell. With one strip, the column needs no check.
    #[inline(always)]
    pub(super) fn has<const WORDS: usize>(self, cells: Row, col: u8) -> bool {
        match WORDS {
            1 => cells.has(col % WORD_COLS as u8),
            _ => !(cells & self.cell(col)).is_empty(),
        }
    }

    /// Column `col` of the map, as one of this word's. It is past their end if it is not one.
    #[inline(always)]
    pub(super) fn own_col(self, col: u8) -> u8 {
        col.wrapping_sub(self.first_col())
    }

    /// This word's cells that are left of column `col` of the map.
    #[inline(always)]
    pub(super) fn left_of(self, col: u8) -> Row {
        Row::left_of(col.saturating_sub(self.first_col()))
    }

    /// The cell in this word's own column `col`.
    #[inline(always)]
    pub(super) fn pos(self, col: u8) -> Pos {
        Pos::new(self.row as u8, self.first_col().wrapping_add(col))
    }
}

/// A `strip` that is one of the map's. The remainder changes nothing, and can spare its check.
#[inline(always)]
pub(super) const fn own_strip<const WORDS: usize>(strip: usize) -> usize {
    strip % WORDS.next_power_of_two()
}
