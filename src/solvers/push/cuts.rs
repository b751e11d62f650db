//! Which sides of a box the player can walk between.
//!
//! Wall cells that touch, at an edge or a corner, are one wall. The box closes a loop when one wall
//! touches it twice, and only such a loop can cut one of its sides from another.
//!
//! ```text
//! ..a..    One wall touches the box twice:    ..a..    Two walls: the player
//! .#B#.    `a` cannot reach `b`.              .#B#.    walks round either.
//! .#b#.                                       .#b#.
//! ..#..                                       .....
//! ```

use super::sides::{ByPush, DOWN, LEFT, RIGHT, UP, either};
use crate::geometry::Direction;
use crate::row::Row;

/// For each of the six pairs of sides, the cells of one row in which a box cuts them apart. A bit
/// means nothing unless the cell and both sides are floor.
#[derive(Clone, Copy)]
pub(super) struct Cuts {
    /// Each side, and the next one clockwise.
    neighbors: ByPush,
    /// The sides for up and down, and those for right and left.
    opposites: [Row; 2],
}

impl Cuts {
    pub(super) const NONE: Self = Self {
        neighbors: [Row::EMPTY; 4],
        opposites: [Row::EMPTY; 2],
    };

    /// Adds the cuts of one wall, from its cells in this row and in those beside it. `rim` is
    /// [`Row::ENDS`] if the wall goes on beyond the row's ends, and otherwise empty.
    ///
    /// Two sides divide the ring round the box into two arcs, and are cut if the wall is in both:
    ///
    /// ```text
    /// 2 2 2      1 . 2
    /// . B 2      1 B 2
    /// 1 . 2      1 . 2
    /// ```
    #[inline(never)]
    pub(super) fn add_wall(&mut self, above: Row, here: Row, below: Row, rim: Row) {
        let to_west = |wall: Row| wall.moved_right() | rim & Row::only(0);
        let to_east = |wall: Row| wall.moved_left() | rim.without(Row::only(0));
        let (north_west, north_east) = (to_west(above), to_east(above));
        let (south_west, south_east) = (to_west(below), to_east(below));
        let north = north_west | above | north_east;
        let south = south_west | below | south_east;
        let west = north_west | here.moved_right() | south_west;
        let east = north_east | here.moved_left() | south_east;
        let neighbors = [
            south_west & (north | east),
            north_west & (east | south),
            north_east & (south | west),
            south_east & (west | north),
        ];
        self.neighbors = either(self.neighbors, neighbors);
        self.opposites[UP] |= west & east;
        self.opposites[RIGHT] |= north & south;
    }

    /// The cells in which the player cannot walk from side `a` to side `b`.
    #[inline]
    pub(super) fn between(&self, a: Direction, b: Direction) -> Row {
        match a.clockwise_to(b) {
            0 => Row::EMPTY,
            1 => self.neighbors[a.index()],
            2 => self.opposites[a.index() % 2],
            _ => self.neighbors[b.index()],
        }
    }

    /// `sides`, which must be floor, and every side that is not cut from one of them. Some of those
    /// may be wall.
    #[inline(always)]
    pub(super) fn spread(&self, [up, right, down, left]: ByPush) -> ByPush {
        let (next, [up_down, right_left]) = (self.neighbors, self.opposites);
        [
            up | right.without(next[UP]) | down.without(up_down) | left.without(next[LEFT]),
            right | down.without(next[RIGHT]) | left.without(right_left) | up.without(next[UP]),
            down | left.without(next[DOWN]) | up.without(up_down) | right.without(next[RIGHT]),
            left | up.without(next[LEFT]) | right.without(right_left) | down.without(next[DOWN]),
        ]
    }
}
