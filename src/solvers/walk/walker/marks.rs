//! The walker's visited set: two bits a cell.

use super::word::Word;
use crate::row::Row;

/// The marks of one word. A floor cell starts with both of its bits set, and loses the one for the
/// parity of the level that reaches it. A wall has neither.
///
/// | `[0]` | `[1]` | The cell |
/// |---|---|---|
/// | 0 | 0 | is a wall |
/// | 1 | 1 | is unseen |
/// | 0 | 1 | was reached by an even level |
/// | 1 | 0 | was reached by an odd level |
#[derive(Clone, Copy)]
pub(super) struct Marks(pub(super) [Row; 2]);

impl Marks {
    pub(super) const WALLS: Self = Self([Row::EMPTY; 2]);

    #[inline(always)]
    pub(super) fn fresh(floor: Row) -> Self {
        Self([floor; 2])
    }

    #[inline(always)]
    pub(super) fn floor(&self) -> Row {
        self.0[0] | self.0[1]
    }

    #[inline(always)]
    pub(super) fn unseen(&self) -> Row {
        self.0[0] & self.0[1]
    }

    #[inline(always)]
    pub(super) fn seen(&self) -> Row {
        self.0[0] ^ self.0[1]
    }

    /// The cells that were reached by the levels of the other parity.
    #[inline(always)]
    pub(super) fn not_of(&self, parity: usize) -> Row {
        self.0[parity % 2] ^ self.unseen()
    }

    /// Of the cells that are seen, those that an odd level reached.
    #[inline(always)]
    pub(super) fn odd(&self) -> Row {
        self.0[0]
    }

    /// Marks `cells`, which are unseen.
    #[inline(always)]
    pub(super) fn mark(&mut self, cells: Row, parity: usize) {
        self.0[parity % 2] ^= cells;
    }
}

/// The marks of a map, strip by strip.
#[derive(Clone)]
pub(super) struct MapMarks<const ROWS: usize, const WORDS: usize>(
    pub(super) [[Marks; ROWS]; WORDS],
);

impl<const ROWS: usize, const WORDS: usize> MapMarks<ROWS, WORDS> {
    /// Off the map, all is wall.
    #[inline(always)]
    pub(super) fn at(&self, word: Word) -> Marks {
        let wall = crate::avr::built_in_place(Row::EMPTY);
        let bit = |nth: usize| self.get(word).map_or(wall, |marks| marks.0[nth]);
        Marks([bit(0), bit(1)])
    }

    #[inline(always)]
    pub(super) fn get(&self, word: Word) -> Option<&Marks> {
        self.0.get(word.strip)?.get(word.row)
    }

    #[inline(always)]
    pub(super) fn get_mut(&mut self, word: Word) -> Option<&mut Marks> {
        self.0.get_mut(word.strip)?.get_mut(word.row)
    }
}
