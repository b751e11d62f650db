//! Reads a route out of the marks that a search has left.

use super::search::Marks;
use crate::cell::Cell;
use crate::geometry::Direction;
use crate::maps::Terrain;

/// The read position. The search ran from the route's end to its start, so the route goes back
/// down the levels.
#[derive(Clone, Copy)]
pub(super) struct Cursor {
    start: Cell,
    pub(super) at: Cell,
    pub(super) moves_left: u16,
    heading: Direction,
    is_odd_level: bool,
}

impl Cursor {
    pub(super) const IDLE: Self = Self::new(Cell::ORIGIN, 0, 0);

    #[inline]
    pub(super) const fn new(start: Cell, moves: u16, level: u16) -> Self {
        Self {
            start,
            at: start,
            moves_left: moves,
            is_odd_level: level % 2 == 1,
            heading: Direction::Up,
        }
    }

    /// Moves to a neighbour that is one move nearer to the end, straight ahead if there is one.
    ///
    /// Neighbours' distances differ by exactly 1, so the two levels that a neighbour can have
    /// differ by 1 as well, and parity tells them apart.
    #[inline(always)]
    pub(super) fn advance(&mut self, terrain: impl Terrain, marks: &[Marks]) -> Option<Direction> {
        let moves_left = self.moves_left.checked_sub(1)?;
        let mut direction = self.heading;
        for quarters in [1, 2, 3, 0] {
            let next = self.at.ahead(direction);
            let is_odd_level = self.is_odd_level ^ self.at.is_toward(direction, self.start);
            if (marks.get(next.row())).is_some_and(|marks| marks.has(next, is_odd_level))
                && terrain.is_gate_open(self.at, direction)
            {
                (self.at, self.heading) = (next, direction);
                (self.is_odd_level, self.moves_left) = (is_odd_level, moves_left);
                return Some(direction);
            }
            direction = direction.turned(quarters);
        }
        None
    }

    /// Undoes the last [`advance`](Self::advance).
    #[inline]
    pub(super) fn retreat(&mut self) {
        self.at = self.at.behind(self.heading);
        self.is_odd_level ^= self.at.is_toward(self.heading, self.start);
        self.moves_left += 1;
    }
}
