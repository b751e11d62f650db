//! The four walls of a cell in one byte, so that a reading is checked against them in one go.

use crate::geometry::Direction;
use crate::maps::Wall;

/// Two bits a side, clockwise from `Up` in the lowest. An unknown wall has neither.
#[derive(Clone, Copy)]
pub(super) struct CellWalls(pub(super) u8);

const OPEN: u8 = 0b0101_0101;
const CLOSED: u8 = 0b1010_1010;

impl CellWalls {
    pub(super) const fn bits_of(side: Direction) -> u8 {
        0b11 << (2 * side as u8)
    }

    #[inline(always)]
    pub(super) const fn all(wall: Wall) -> Self {
        Self(match wall {
            Wall::Open => OPEN,
            Wall::Closed => CLOSED,
            Wall::Unknown => 0,
        })
    }

    /// What a mouse sees, with nothing known behind it.
    #[inline(always)]
    pub(super) fn seen(heading: Direction, left: Wall, front: Wall, right: Wall) -> Self {
        let at = |side, wall| Self::all(wall).0 & Self::bits_of(side);
        let facing_up =
            at(Direction::Left, left) | at(Direction::Up, front) | at(Direction::Right, right);
        Self(facing_up.rotate_left(2 * heading as u32))
    }

    /// The wall of sides of which at most one is known.
    #[inline(always)]
    pub(super) fn only_wall(self) -> Wall {
        match self.0 {
            0 => Wall::Unknown,
            bit if bit & OPEN != 0 => Wall::Open,
            _ => Wall::Closed,
        }
    }

    /// The walls that `self` knows, and `other` does not know or has otherwise.
    #[inline(always)]
    pub(super) fn news_to(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    #[inline(always)]
    pub(super) fn wall(self, side: Direction) -> Wall {
        Self(self.0 & Self::bits_of(side)).only_wall()
    }
}
