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
    /// The moves left in the present straight run.
    run_left: u8,
    /// Of the cell where that run ends.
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
            run_left: 0,
        }
    }

    /// Moves to a neighbour that is one move nearer to the end, straight ahead if there is one.
    #[inline]
    pub(super) fn advance(&mut self, terrain: impl Terrain, marks: &[Marks]) -> Option<Direction> {
        let moves_left = self.moves_left.checked_sub(1)?;
        if self.run_left == 0 {
            self.start_run(terrain, marks);
        }
        self.run_left = self.run_left.checked_sub(1)?;
        (self.at, self.moves_left) = (self.at.ahead(self.heading), moves_left);
        Some(self.heading)
    }

    /// Turns until a straight run leads nearer to the end, and measures it.
    ///
    /// Neighbours' distances differ by exactly 1, so the two levels that a neighbour can have
    /// differ by 1 as well, and parity tells them apart.
    #[inline(never)]
    fn start_run(&mut self, terrain: impl Terrain, marks: &[Marks]) {
        // The sides come first: only the first run can go back or ahead.
        let last = self.heading;
        for &quarters in &[1, 3, 2, 0] {
            self.heading = last.turned(quarters);
            let mut cell = self.at;
            loop {
                let next = cell.ahead(self.heading);
                let is_odd_level = self.is_odd_level ^ cell.is_toward(self.heading, self.start);
                let marks = marks.get(next.row());
                if !(marks.is_some_and(|marks| next.is_in(marks.seen_at(is_odd_level)))
                    && terrain.is_gate_open(cell, self.heading))
                {
                    break;
                }
                (cell, self.is_odd_level) = (next, is_odd_level);
                self.run_left += 1;
            }
            if self.run_left > 0 {
                return;
            }
        }
    }
}
