//! A map as the solvers see it: rows of bits. Any row may be asked for, and is wall if off the map.

use super::MAX_SMALL_SIDE;
use crate::avr::{self, out_of_line_on_avr};
use crate::cell::Cell;
use crate::geometry::{Direction, Pos};
use crate::row::Row;

/// The cells of one row that are open on each of the two sides that the row owns.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Openings<const WORDS: usize = 1> {
    pub(crate) down: Row<WORDS>,
    pub(crate) right: Row<WORDS>,
}

impl<const WORDS: usize> Openings<WORDS> {
    pub(crate) const NONE: Self = Self {
        down: Row::EMPTY,
        right: Row::EMPTY,
    };
    const ALL: Self = Self {
        down: Row::FULL,
        right: Row::FULL,
    };
}

/// The walls between cells: all that a search needs of a map whose floor it has copied.
pub trait InnerWalls: Copy {
    /// Off the map, any side may be open.
    fn openings(self, row: usize) -> Openings;
}

/// A maze's rows, or none for a grid. `CAN_BE_MAZE` spares a grid the asking.
#[derive(Clone, Copy)]
struct OpeningsByRow<'a, const CAN_BE_MAZE: bool>(&'a [Openings]);

impl<const CAN_BE_MAZE: bool> InnerWalls for OpeningsByRow<'_, CAN_BE_MAZE> {
    #[inline(always)]
    fn openings(self, row: usize) -> Openings {
        match self.0.get(row) {
            Some(&openings) if CAN_BE_MAZE => openings,
            _ => Openings::ALL,
        }
    }
}

/// The private half of [`Map`](super::Map).
pub trait Sealed<const WORDS: usize = 1> {
    /// The map without its capacity.
    #[doc(hidden)]
    type Terrain<'a>: Terrain<WORDS>
    where
        Self: 'a;

    #[doc(hidden)]
    fn terrain(&self) -> Self::Terrain<'_>;
}

/// A move needs floor at both ends and no wall between them.
pub trait Terrain<const WORDS: usize = 1>: Copy {
    /// Whether there are walls between cells.
    const IS_MAZE: bool;

    /// The floor cells of `row`.
    fn floor(self, row: usize) -> Row<WORDS>;

    /// Those in one word of the row.
    #[inline(always)]
    fn floor_in(self, row: usize, strip: usize) -> Row {
        self.floor(row).strip(strip)
    }

    fn inner_walls(self) -> impl InnerWalls;

    /// The sides in `row` that have no wall between cells. In a grid that is all of them.
    fn openings(self, row: usize) -> Openings<WORDS>;

    /// The sides in `row` through which a move is possible.
    fn passages(self, row: usize) -> Openings<WORDS>;

    fn is_floor(self, pos: Pos) -> bool;

    fn can_move(self, from: Pos, direction: Direction) -> bool;

    /// A checksum of the walls between a maze's cells. It changes with any one wall, and with more
    /// in all but about one case in 2³².
    #[inline]
    fn checksum(self) -> u32 {
        let rows = (0..MAX_SMALL_SIDE).take_while(|&row| !self.floor(row).is_empty());
        rows.fold(self.floor(0).mixed_into(0), |sum, row| {
            let Openings { down, right } = self.openings(row);
            right.mixed_into(down.mixed_into(sum))
        })
    }
}

/// A grid's terrain.
#[derive(Clone, Copy)]
pub struct Floor<'a, const WORDS: usize = 1>(pub(crate) &'a [Row<WORDS>]);

impl Floor<'_> {
    #[inline]
    pub(crate) fn has(self, cell: Cell) -> bool {
        self.0.get(cell.row()).is_some_and(|&row| cell.is_in(row))
    }

    /// Whether a box has floor before it, and floor behind it for the player.
    pub(crate) fn can_push(self, box_at: Cell, push: Direction) -> bool {
        self.has(box_at.ahead(push)) && self.has(box_at.behind(push))
    }
}

impl<const WORDS: usize> Terrain<WORDS> for Floor<'_, WORDS> {
    const IS_MAZE: bool = false;

    #[inline]
    fn floor(self, row: usize) -> Row<WORDS> {
        self.0.get(row).copied().unwrap_or(Row::EMPTY)
    }

    /// A constant, so that a search pays nothing for asking.
    #[inline]
    fn openings(self, _: usize) -> Openings<WORDS> {
        Openings::ALL
    }

    /// Where flash is short, grids and mazes share one copy of a search.
    #[inline(always)]
    fn inner_walls(self) -> impl InnerWalls {
        OpeningsByRow::<{ avr::IS_SHORT_OF_FLASH }>(&[])
    }

    #[inline(always)]
    fn floor_in(self, row: usize, strip: usize) -> Row {
        self.0.get(row).map_or(Row::EMPTY, |row| row.strip(strip))
    }

    #[inline]
    fn passages(self, row: usize) -> Openings<WORDS> {
        let here = self.floor(row);
        Openings {
            down: here & self.floor(row + 1),
            right: here & here.moved_left(),
        }
    }

    out_of_line_on_avr!(
        fn is_floor(self, pos: Pos) -> bool {
            (self.0.get(usize::from(pos.row))).is_some_and(|row| row.has(pos.col))
        }
    );

    #[inline]
    fn can_move(self, from: Pos, direction: Direction) -> bool {
        self.is_floor(from) && self.is_floor(from.ahead(direction))
    }
}

/// A maze's terrain.
#[derive(Clone, Copy)]
pub struct Corridors<'a> {
    /// One entry for each row in use. The outer wall has no opening.
    pub(super) openings: &'a [Openings],
    /// The columns in use.
    pub(super) floor: Row,
}

impl Terrain for Corridors<'_> {
    const IS_MAZE: bool = true;

    #[inline]
    fn floor(self, row: usize) -> Row {
        self.openings.get(row).map_or(Row::EMPTY, |_| self.floor)
    }

    #[inline]
    fn openings(self, row: usize) -> Openings {
        self.openings.get(row).copied().unwrap_or(Openings::NONE)
    }

    #[inline(always)]
    fn inner_walls(self) -> impl InnerWalls {
        OpeningsByRow::<true>(self.openings)
    }

    #[inline]
    fn passages(self, row: usize) -> Openings {
        self.openings(row)
    }

    #[inline]
    fn is_floor(self, pos: Pos) -> bool {
        self.floor(pos.row.into()).has(pos.col)
    }

    #[inline]
    fn can_move(self, from: Pos, direction: Direction) -> bool {
        let owner = match direction {
            Direction::Right | Direction::Down => from,
            Direction::Up | Direction::Left => from.ahead(direction),
        };
        let Openings { down, right } = self.openings(owner.row.into());
        (if direction.is_vertical() { down } else { right }).has(owner.col)
    }
}
