//! Each cell's distance from the goals, by a breadth-first search.
//!
//! The tiles' notes are not yet in use, so they hold its queue. Capacity: a cell is queued once, and
//! each tile has room for one.

use super::super::state::CellNumber;
use super::super::tile::{Exits, Tile};
use super::RaceSearch;
use crate::geometry::Direction;
use crate::solvers::shared::{Budget, Work};

impl<const ROWS: usize, const COLS: usize> RaceSearch<ROWS, COLS> {
    /// The flood goes as far as across an empty maze. A longer way winds, so that the estimate falls
    /// far short of its time, and saves less than it costs. Beyond, every tile seems to have this
    /// distance, since it is a multiple of 4. That is no more than its true one.
    const FURTHEST: u16 = (ROWS + COLS).next_multiple_of(4) as u16;

    /// Goes on from the goals, which have been queued, and says whether it has ended.
    #[inline(always)]
    pub(super) fn flood(&mut self, budget: &mut Budget) -> bool {
        let (mut head, mut tail) = (self.queue.0.into(), self.queue.1.into());
        while head < tail
            && let Some((cell, exits, distance)) =
                self.frontier.tile(CellNumber(head)).map(Tile::queued)
            && distance + 1 < Self::FURTHEST
        {
            if budget.spend(Work::fitting::<12>()).is_pending() {
                self.queue = (head as u16, tail as u16);
                return false;
            }
            for way in Direction::ALL {
                if exits.has(way) {
                    let back = Exits::to(way.opposite());
                    self.enqueue(cell.ahead::<COLS>(way), distance + 1, back, &mut tail);
                }
            }
            head += 1;
        }
        true
    }

    /// Queues a `cell` with its exits but the way `back`, unless it has a distance already.
    #[inline(always)]
    pub(super) fn enqueue(
        &mut self,
        cell: CellNumber,
        distance: u16,
        back: Exits,
        tail: &mut usize,
    ) {
        if let Some(exits) = self
            .frontier
            .tile_mut(cell)
            .and_then(|it| it.flood(distance))
            && let Some(tile) = self.frontier.tile_mut(CellNumber(*tail))
        {
            tile.set_queued(cell, exits.without(back), distance);
            *tail += 1;
        }
    }
}
