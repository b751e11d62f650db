//! Which sides of a box the player can walk between.
//!
//! The box closes a loop of wall when two of the walls that touch it are one wall, joined edge to
//! edge or corner to corner. Only such a loop can part two of its sides.
//!
//! ```text
//! ..a..    One wall touches the box twice:    ..a..    Two walls: the player
//! .#B#.    `a` cannot reach `b`.              .#B#.    walks round either.
//! .#b#.                                       .#b#.
//! ..#..                                       .....
//! ```

use super::ring::ByPush;
use super::walls::Label;
use crate::cell::Cell;
use crate::geometry::Direction;

/// A set of sides of the box, each named by the direction of a push from it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Sides(u8);

impl Sides {
    pub(super) const NONE: Self = Self(0);

    /// The sides that `cells` has for a box at `box_at`.
    #[inline]
    pub(super) fn at(box_at: Cell, cells: ByPush) -> Self {
        let has = |push: usize| u8::from(box_at.is_in(cells[push])) << push;
        Self(has(0) | has(1) | has(2) | has(3))
    }

    /// Taking 1 away clears the lowest bit, and keeps all higher ones.
    #[inline]
    pub(super) fn has_several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    #[inline]
    pub(super) fn contains(self, push: Direction) -> bool {
        self.0 >> push as u8 & 1 != 0
    }

    #[inline]
    pub(super) fn with(self, push: Direction) -> Self {
        Self(self.0 | 1 << push as u8)
    }

    #[inline]
    pub(super) fn without(self, push: Direction) -> Self {
        Self(self.0 & !(1 << push as u8))
    }

    #[inline]
    pub(super) fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    #[inline]
    pub(super) fn intersection(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

/// What lies round one place of the box.
#[derive(Clone, Copy)]
pub(super) struct Surroundings {
    /// The sides that are floor.
    pub(super) stands: Sides,
    /// For each of those, the wall between it and the next one clockwise, if there is any.
    pub(super) wall_after: [Option<Label>; 4],
}

impl Surroundings {
    /// The sides that the player can reach from the side for `push`, that one included.
    ///
    /// Go once round the box, clockwise from there, and gather the sides. Meeting a wall for the
    /// second time closes a loop round the sides gathered since the first, so those are dropped.
    #[inline(never)]
    pub(super) fn joined_to(&self, push: Direction) -> Sides {
        let mut joined = Sides::NONE;
        // Each wall passed so far, with the sides that had been gathered by then.
        let mut passed = [(None, Sides::NONE); 4];
        for quarters in 0..4 {
            let side = push.turned(quarters);
            if self.stands.contains(side) {
                joined = joined.with(side);
            }
            if let wall @ Some(_) = self.wall_after[side.index()] {
                if let Some(&(_, before)) = passed.iter().find(|&&(other, _)| other == wall) {
                    joined = before;
                }
                passed[usize::from(quarters)] = (wall, joined);
            }
        }
        joined
    }
}
