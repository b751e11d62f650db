//! A map as the solvers see it. No capacity appears here, so every map size shares their code.

use crate::bits::Row;
use crate::cell::Cell;
use crate::geometry::Direction;

/// The private half of [`Map`](super::Map).
pub trait Sealed {
    /// The map without its capacity.
    #[doc(hidden)]
    type Terrain<'a>: Terrain
    where
        Self: 'a;

    #[doc(hidden)]
    fn terrain(&self) -> Self::Terrain<'_>;
}

/// A move needs floor at both ends and an open gate between them. Any row may be asked for.
pub trait Terrain: Copy {
    /// The floor cells of `row`; none off the map.
    fn floor(self, row: usize) -> Row;

    /// The cells of row `line / 2` whose gate is open: downward for an even `line`, to the right
    /// for an odd one.
    fn gates(self, line: usize) -> Row;

    #[inline]
    fn gates_down(self, row: usize) -> Row {
        self.gates(row.wrapping_mul(2))
    }

    #[inline]
    fn gates_right(self, row: usize) -> Row {
        self.gates(row.wrapping_mul(2) | 1)
    }

    #[inline]
    fn is_floor(self, cell: Cell) -> bool {
        cell.is_in(self.floor(cell.row()))
    }

    /// Whether no wall is between two cells, both on the map.
    fn is_gate_open(self, from: Cell, direction: Direction) -> bool;

    /// Where a move leads, if it can be made, given that `from` is floor.
    #[inline]
    fn enter(self, from: Cell, direction: Direction) -> Option<Cell> {
        let to = from.ahead(direction);
        (self.is_floor(to) && self.is_gate_open(from, direction)).then_some(to)
    }

    #[inline]
    fn can_move(self, from: Cell, direction: Direction) -> bool {
        self.is_floor(from) && self.enter(from, direction).is_some()
    }
}

/// A grid's terrain. Its gates are constants, so that they cost nothing.
#[derive(Clone, Copy)]
pub struct Floor<'a>(pub(crate) &'a [Row]);

impl Terrain for Floor<'_> {
    #[inline]
    fn floor(self, row: usize) -> Row {
        self.0.get(row).copied().unwrap_or(0)
    }

    #[inline]
    fn gates(self, _: usize) -> Row {
        Row::MAX
    }

    #[inline]
    fn is_floor(self, cell: Cell) -> bool {
        self.0.get(cell.row()).is_some_and(|&row| cell.is_in(row))
    }

    #[inline]
    fn is_gate_open(self, _: Cell, _: Direction) -> bool {
        true
    }
}

/// The open gates of one row of a maze, downward and to the right. The outer wall has none.
pub(super) type Gates = [Row; 2];

/// A maze's terrain.
#[derive(Clone, Copy)]
pub struct Gated<'a> {
    /// One entry for each row in use.
    pub(super) gates: &'a [Gates],
    /// The columns in use.
    pub(super) floor: Row,
}

impl Terrain for Gated<'_> {
    #[inline]
    fn floor(self, row: usize) -> Row {
        self.gates.get(row).map_or(0, |_| self.floor)
    }

    #[inline]
    fn gates(self, line: usize) -> Row {
        self.gates.as_flattened().get(line).copied().unwrap_or(0)
    }

    #[inline]
    fn is_gate_open(self, from: Cell, direction: Direction) -> bool {
        let owner = match direction {
            Direction::Right | Direction::Down => from,
            Direction::Up | Direction::Left => from.ahead(direction),
        };
        let gates = self.gates.get(owner.row());
        gates.is_some_and(|gates| owner.is_in(gates[direction as usize % 2]))
    }
}
