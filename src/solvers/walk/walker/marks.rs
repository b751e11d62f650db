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

    /// The cells that were reached by the level before `level`, or by another of its parity.
    #[inline(always)]
    pub(super) fn before(&self, level: usize) -> Row<WORDS> {
        self.0[level % 2].without(self.0[!level % 2])
    }

    /// Of the cells that are seen, those that an odd level reached.
    #[inline(always)]
    pub(super) fn odd(&self) -> Row<WORDS> {
        self.0[0]
    }

    /// As [`Row::narrowed_to`].
    #[inline(always)]
    pub(super) fn narrowed_to(&self, col: u8) -> (Marks<1>, Row) {
        let ((odd, cell), (even, _)) = (self.0[0].narrowed_to(col), self.0[1].narrowed_to(col));
        (Marks([odd, even]), cell)
    }

    /// Marks `cells`, which are unseen.
    #[inline(always)]
    pub(super) fn mark(&mut self, cells: Row<WORDS>, level: usize) {
        self.0[level % 2] ^= cells;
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
