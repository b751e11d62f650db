//! A position packed into one word, for the inner loops of the solvers that take small maps.

use crate::geometry::{Direction, Pos};
use crate::row::{Row, WORD_COLS};

/// The column in the high half and the row in the low half. A move is one addition, and a cell
/// beyond any of the four edges has a [`row`](Self::row) beyond every map.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Cell(i32);

const COLUMN: i32 = 1 << 16;
/// The last column of a small map, and a mask for all of them.
const LAST_COL: i32 = WORD_COLS as i32 - 1;
const _: () = assert!(WORD_COLS.is_power_of_two() && WORD_COLS <= u8::MAX as usize);
/// Up, right, down, left.
const STEPS: [i32; 4] = [-1, COLUMN, 1, -COLUMN];

impl Cell {
    pub(crate) const ORIGIN: Self = Self(0);

    #[inline]
    pub(crate) fn new(row: usize, col: u8) -> Self {
        Self(i32::from(col) * COLUMN + row as i32)
    }

    /// A column that is off the map leaves bits outside its mask, which make the row huge.
    #[inline]
    pub(crate) fn row(self) -> usize {
        usize::try_from((self.0 & !(LAST_COL * COLUMN)) as u32).unwrap_or(usize::MAX)
    }

    /// Meaningful only if the row is on the map, as are `bit` and `is_in`.
    #[inline]
    pub(crate) fn col(self) -> u8 {
        (self.0 >> 16 & LAST_COL) as u8
    }

    #[inline]
    pub(crate) fn bit(self) -> Row {
        Row::only(self.col())
    }

    #[inline]
    pub(crate) fn is_in(self, row: Row) -> bool {
        row.has(self.col())
    }

    #[inline]
    pub(crate) fn ahead(self, direction: Direction) -> Self {
        Self(self.0 + STEPS[direction.index()])
    }

    #[inline]
    pub(crate) fn behind(self, direction: Direction) -> Self {
        Self(self.0 - STEPS[direction.index()])
    }

    /// The moves to `other` if there were no walls.
    #[inline]
    pub(crate) fn manhattan(self, other: Self) -> u32 {
        (self.0 as i16).abs_diff(other.0 as i16) as u32 + (self.0 >> 16).abs_diff(other.0 >> 16)
    }

    /// Whether a move in `direction` leads nearer to `other`. The product turns the rows or the
    /// columns between the two, with the right sign, into its high half.
    #[inline]
    pub(crate) fn is_toward(self, direction: Direction, other: Self) -> bool {
        const ACROSS: [i32; 4] = [-COLUMN, 1, COLUMN, -1];
        (other.0 - self.0).wrapping_mul(ACROSS[direction.index()]) > COLUMN / 2
    }
}

impl From<Pos> for Cell {
    #[inline]
    fn from(pos: Pos) -> Self {
        Self::new(pos.row.into(), pos.col)
    }
}

impl From<Cell> for Pos {
    #[inline]
    fn from(cell: Cell) -> Self {
        Self::new(cell.0 as u8, cell.col())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn positions() -> impl Iterator<Item = Pos> {
        const LINES: [u8; 6] = [0, 1, 2, 17, 30, 31];
        (LINES.into_iter()).flat_map(|row| LINES.map(|col| Pos::new(row, col)))
    }

    #[test]
    fn moves_match_those_of_a_position() {
        for (pos, direction) in positions().flat_map(|pos| Direction::ALL.map(|way| (pos, way))) {
            let (next, cell) = (pos.ahead(direction), Cell::from(pos).ahead(direction));
            assert_eq!(Pos::from(cell.behind(direction)), pos);
            assert_eq!(cell.row() < 32, next.row < 32 && next.col < 32);
            assert!(cell.row() >= 32 || Pos::from(cell) == next);
        }
    }

    #[test]
    fn distances_match_those_of_a_position() {
        for (from, to) in positions().flat_map(|from| positions().map(move |to| (from, to))) {
            assert_eq!(Cell::from(from).manhattan(to.into()), from.manhattan(to));
            for direction in Direction::ALL {
                let is_nearer = from.ahead(direction).manhattan(to) < from.manhattan(to);
                assert_eq!(Cell::from(from).is_toward(direction, to.into()), is_nearer);
            }
        }
    }
}
