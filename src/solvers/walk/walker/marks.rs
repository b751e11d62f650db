//! The walker's visited set: two bits a cell.

use crate::geometry::Direction;
use crate::row::Row;

/// The marks of one row. A floor cell starts with both of its bits set, and loses the one for the
/// parity of the level that reaches it. A wall has neither.
///
/// | `[0]` | `[1]` | The cell |
/// |---|---|---|
/// | 0 | 0 | is a wall |
/// | 1 | 1 | is unseen |
/// | 0 | 1 | was reached by an even level |
/// | 1 | 0 | was reached by an odd level |
#[derive(Clone, Copy)]
pub(super) struct Marks<const WORDS: usize>([Row<WORDS>; 2]);

impl<const WORDS: usize> Marks<WORDS> {
    pub(super) const WALLS: Self = Self([Row::EMPTY; 2]);

    #[inline(always)]
    pub(super) fn fresh(floor: Row<WORDS>) -> Self {
        Self([floor; 2])
    }

    #[inline(always)]
    pub(super) fn unseen(&self) -> Row<WORDS> {
        self.0[0] & self.0[1]
    }

    #[inline(always)]
    pub(super) fn seen(&self) -> Row<WORDS> {
        self.0[0] ^ self.0[1]
    }

    /// Of the cells that are seen, those that an odd level reached.
    #[inline(always)]
    pub(super) fn odd(&self) -> Row<WORDS> {
        self.0[0]
    }

    /// Whether `col` was reached by an odd level, or by an even one.
    #[inline(always)]
    pub(super) fn has(&self, col: u8, is_odd: bool) -> bool {
        self.0[0].has(col) == is_odd && self.0[1].has(col) != is_odd
    }

    /// Marks `cells`, which are unseen.
    #[inline(always)]
    pub(super) fn mark(&mut self, cells: Row<WORDS>, level: u16) {
        self.0[usize::from(level % 2)] ^= cells;
    }

    /// Once the search is over, the two bits of a cell can hold a direction instead.
    pub(super) fn set_arrow(&mut self, col: u8, arrow: Direction) {
        for (row, bit) in self.0.iter_mut().zip([1, 2]) {
            if row.has(col) != (arrow as u8 & bit != 0) {
                row.toggle(col);
            }
        }
    }

    pub(super) fn arrow(&self, col: u8) -> Direction {
        Direction::Up.turned(u8::from(self.0[0].has(col)) + 2 * u8::from(self.0[1].has(col)))
    }
}
