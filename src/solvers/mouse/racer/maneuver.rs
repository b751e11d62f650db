//! The pieces of a speed run, as a motion controller takes them.

use crate::geometry::Direction;
use core::fmt;

/// The way that a turn goes, as the mouse sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Side {
    /// Anticlockwise.
    Left,
    /// Clockwise.
    Right,
}

impl Side {
    #[inline]
    pub(super) const fn opposite(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    /// The side after `count` changes of side.
    #[inline]
    pub(super) const fn alternated(self, count: u8) -> Self {
        if count.is_multiple_of(2) {
            self
        } else {
            self.opposite()
        }
    }

    /// `heading` after a quarter turn to this side.
    #[inline]
    pub(super) const fn of(self, heading: Direction) -> Direction {
        heading.turned(3 - 2 * self as u8)
    }
}

/// Prints as `left` or `right`.
impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Left => "left",
            Self::Right => "right",
        })
    }
}

/// One piece of a speed run. Each takes the mouse across whole cells, from the middle of one gap
/// in the walls to the middle of another. The start and the goal count as straight cells.
///
/// Write each cell of a route as `F`, `L` or `R`: straight through, or a turn. Then:
///
/// ```text
/// F F R F            straight 2, turn90 right, straight 1
/// F R L R L F        straight 1, in45 right, diagonal 2, out45 left, straight 1
/// F R R L R R L F    straight 1, in135 right, diagonal 1, diagonal90 right, out45 left, straight 1
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Maneuver {
    /// Straight through this many cells, from 1 to 32.
    Straight(u8),
    /// Along a diagonal, across the corners of this many cells, from 1 to 64.
    Diagonal(u8),
    /// A quarter turn, in one cell.
    Turn90(Side),
    /// A half turn, in two cells.
    Turn180(Side),
    /// From a straight onto a diagonal, in one cell.
    In45(Side),
    /// From a straight onto a diagonal, in two cells.
    In135(Side),
    /// From a diagonal onto a straight, in one cell.
    Out45(Side),
    /// From a diagonal onto a straight, in two cells.
    Out135(Side),
    /// From one diagonal onto another, in two cells.
    Diagonal90(Side),
}

impl Maneuver {
    /// How many cells it crosses.
    #[inline]
    pub const fn cells(self) -> u8 {
        match self {
            Self::Straight(cells) | Self::Diagonal(cells) => cells,
            Self::Turn90(_) | Self::In45(_) | Self::Out45(_) => 1,
            Self::Turn180(_) | Self::In135(_) | Self::Out135(_) | Self::Diagonal90(_) => 2,
        }
    }
}

/// Prints as `straight 3`, `diagonal 2`, `turn90 left`, `in135 right` and so on.
impl fmt::Display for Maneuver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (name, detail): (_, &dyn fmt::Display) = match self {
            Self::Straight(cells) => ("straight", cells),
            Self::Diagonal(cells) => ("diagonal", cells),
            Self::Turn90(side) => ("turn90", side),
            Self::Turn180(side) => ("turn180", side),
            Self::In45(side) => ("in45", side),
            Self::In135(side) => ("in135", side),
            Self::Out45(side) => ("out45", side),
            Self::Out135(side) => ("out135", side),
            Self::Diagonal90(side) => ("diagonal90", side),
        };
        write!(f, "{name} {detail}")
    }
}

/// What lies next to a [`Turn`]: a straight cell, or a cell that turns the other way.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Course {
    Straight,
    Zigzag,
}

/// One cell that turns, or two in a row that turn the same way.
#[derive(Clone, Copy)]
pub(super) struct Turn {
    pub(super) side: Side,
    pub(super) is_double: bool,
    pub(super) from: Course,
    pub(super) to: Course,
}

impl Turn {
    #[inline]
    pub(super) const fn cells(self) -> u8 {
        1 + self.is_double as u8
    }

    /// What the turn is to a mouse that drives diagonals, or to one that does not.
    #[inline]
    pub(super) const fn maneuver(self, has_diagonals: bool) -> Maneuver {
        use Course::{Straight, Zigzag};
        let courses = if has_diagonals {
            (self.from, self.to)
        } else {
            (Straight, Straight)
        };
        match (courses, self.is_double) {
            ((Straight, Straight), false) => Maneuver::Turn90(self.side),
            ((Straight, Straight), true) => Maneuver::Turn180(self.side),
            ((Straight, Zigzag), false) => Maneuver::In45(self.side),
            ((Straight, Zigzag), true) => Maneuver::In135(self.side),
            ((Zigzag, Straight), false) => Maneuver::Out45(self.side),
            ((Zigzag, Straight), true) => Maneuver::Out135(self.side),
            ((Zigzag, Zigzag), false) => Maneuver::Diagonal(1),
            ((Zigzag, Zigzag), true) => Maneuver::Diagonal90(self.side),
        }
    }
}
