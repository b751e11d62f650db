//! A map as the solvers see it. No capacity appears here, so every map size shares their code.

use crate::bits::{Row, has};
use crate::geometry::{Direction, Pos};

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

    /// The cells of `row` whose gate to the right is open.
    fn gates_right(self, row: usize) -> Row;

    /// The cells of `row` whose gate downward is open.
    fn gates_down(self, row: usize) -> Row;

    #[inline]
    fn is_floor(self, pos: Pos) -> bool {
        has(self.floor(pos.row.into()), pos.col)
    }

    /// Whether a move in `direction` is possible, given that `from` is floor.
    fn can_leave(self, from: Pos, direction: Direction) -> bool;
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
    fn gates_right(self, _: usize) -> Row {
        Row::MAX
    }

    #[inline]
    fn gates_down(self, _: usize) -> Row {
        Row::MAX
    }

    #[inline]
    fn can_leave(self, from: Pos, direction: Direction) -> bool {
        self.is_floor(from.ahead(direction))
    }
}

/// The open gates of one row of a maze. Those in the outer wall are never open.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Gates {
    pub(super) right: Row,
    pub(super) down: Row,
}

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
    fn gates_right(self, row: usize) -> Row {
        self.gates.get(row).map_or(0, |gates| gates.right)
    }

    #[inline]
    fn gates_down(self, row: usize) -> Row {
        self.gates.get(row).map_or(0, |gates| gates.down)
    }

    #[inline]
    fn can_leave(self, from: Pos, direction: Direction) -> bool {
        let row = usize::from(from.row);
        let gates = match direction {
            Direction::Up => self.gates_down(row.wrapping_sub(1)),
            Direction::Right => self.gates_right(row),
            Direction::Down => self.gates_down(row),
            Direction::Left => self.gates_right(row) << 1,
        };
        has(gates, from.col)
    }
}
