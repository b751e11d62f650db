//! A map as the solvers see it. No capacity appears here, so maps of any size can share code.

use crate::bits::Row;
use crate::cell::Cell;
use crate::geometry::Direction;

/// Cells of one row that are open downward, and those that are open to the right.
pub(super) type Gates = [Row; 2];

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

    /// The cells of `row` whose gates are open.
    fn gates(self, row: usize) -> Gates;

    /// The cells of `row` from which a move is possible.
    fn passages(self, row: usize) -> Gates;

    #[inline]
    fn gates_down(self, row: usize) -> Row {
        self.gates(row)[0]
    }

    #[inline]
    fn gates_right(self, row: usize) -> Row {
        self.gates(row)[1]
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

impl Floor<'_> {
    /// Whether a box has floor before it, and floor behind it for the player.
    #[inline]
    pub(crate) fn can_push(self, box_at: Cell, push: Direction) -> bool {
        self.is_floor(box_at.ahead(push)) && self.is_floor(box_at.behind(push))
    }
}

impl Terrain for Floor<'_> {
    #[inline]
    fn floor(self, row: usize) -> Row {
        self.0.get(row).copied().unwrap_or(0)
    }

    #[inline]
    fn gates(self, _: usize) -> Gates {
        [Row::MAX; 2]
    }

    #[inline]
    fn passages(self, row: usize) -> Gates {
        let here = self.floor(row);
        [here & self.floor(row + 1), here & here >> 1]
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

/// A maze's terrain.
#[derive(Clone, Copy)]
pub struct Gated<'a> {
    /// One entry for each row in use. The outer wall has no open gate.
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
    fn gates(self, row: usize) -> Gates {
        self.gates.get(row).copied().unwrap_or_default()
    }

    #[inline]
    fn passages(self, row: usize) -> Gates {
        self.gates(row)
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
