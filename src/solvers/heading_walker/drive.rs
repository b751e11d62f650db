//! Sets a priced walk up, and reads its route back.

use super::entry::Entry;
use super::search::{Ending, Lane, NO_LIMIT, Robot, Search};
use crate::bits::{Row, columns};
use crate::cell::Cell;
use crate::geometry::Direction;
use crate::maps::{Floor, Terrain};

/// The read position: the places in the queue that hold the moves still to make.
#[derive(Clone, Copy)]
pub(super) struct Cursor {
    next: u16,
    end: u16,
}

impl Cursor {
    pub(super) const END: Self = Self { next: 0, end: 0 };
}

/// A [`HeadingWalker`](super::HeadingWalker) without its capacity.
pub(in crate::solvers) struct Drive<'a> {
    pub(super) lanes: &'a mut [Lane],
    pub(super) queue: &'a mut [Entry],
    pub(super) cursor: &'a mut Cursor,
}

impl Drive<'_> {
    /// Starts the cheapest route to one of `cells`, and gives its cost. The robot is on none.
    pub(super) fn start_to_any(
        &mut self,
        terrain: impl Terrain,
        robot: Robot,
        cells: &[Row],
    ) -> Option<u32> {
        self.survey(terrain);
        let (mut aim, mut slack) = (None, 0);
        for (row, (lane, &cells)) in self.lanes.iter_mut().zip(cells).enumerate() {
            lane.goals = cells;
            for goal in columns(cells).map(|col| Cell::new(row, col)) {
                slack = slack.max(robot.steps(goal, *aim.get_or_insert(goal)));
            }
        }
        let ending = Ending {
            aim: aim?,
            heading: None,
            slack: slack as i32,
        };
        self.start(robot, ending, NO_LIMIT)
    }

    /// Starts the cheapest walk that gets the robot ready for `push`, and gives its cost with the
    /// last turn, if that is under `limit`.
    pub(in crate::solvers) fn start_to_side(
        &mut self,
        floor: Floor<'_>,
        robot: Robot,
        box_at: Cell,
        push: Direction,
        limit: u32,
    ) -> Option<u32> {
        let stand = box_at.behind(push);
        if stand == robot.at {
            return Some(robot.turn_to(push)).filter(|&cost| cost < limit);
        }
        let must_turn = floor.enter(stand, push.opposite()).is_none();
        let ending = Ending {
            aim: stand,
            heading: Some(push),
            slack: -(i32::from(must_turn) * i32::from(robot.costs.turn)),
        };
        self.survey(floor);
        self.exclude(box_at);
        self.lanes.get_mut(stand.row())?.goals = stand.bit();
        self.start(robot, ending, limit)
    }

    pub(in crate::solvers) fn next_move(&mut self) -> Option<Direction> {
        let Cursor { next, end } = *self.cursor;
        let direction = self
            .queue
            .get(next.into()..end.into())?
            .first()?
            .direction();
        self.cursor.next += 1;
        direction
    }

    /// Undoes the last [`next_move`](Self::next_move).
    pub(in crate::solvers) fn retreat(&mut self) {
        self.cursor.next -= 1;
    }

    /// Makes every state fresh.
    #[inline]
    fn survey(&mut self, terrain: impl Terrain) {
        let mut from_above = 0;
        for (row, lane) in self.lanes.iter_mut().enumerate() {
            let [down, right] = terrain.passages(row);
            let fresh = [[from_above, down], [right << 1, right]];
            *lane = Lane { fresh, goals: 0 };
            from_above = down;
        }
    }

    fn exclude(&mut self, cell: Cell) {
        if let Some(lane) = self.lanes.get_mut(cell.row()) {
            for cells in lane.fresh.as_flattened_mut() {
                *cells &= !cell.bit();
            }
        }
    }

    fn start(&mut self, robot: Robot, ending: Ending, limit: u32) -> Option<u32> {
        self.exclude(robot.at);
        let (cost, last, len) = Search::run(self.lanes, self.queue, robot, ending, limit)?;
        *self.cursor = trace(self.queue, last, len)?;
        Some(cost)
    }
}

/// Gathers the route's moves, in order, so that the last lands at `len`. That place exists because
/// the robot's own states are never queued.
///
/// Each state was settled from one queued before it, so one pass backward meets them all, and the
/// writing never overtakes the reading.
fn trace(queue: &mut [Entry], last: Entry, len: usize) -> Option<Cursor> {
    let (mut wanted, mut next) = (last.previous(), len);
    *queue.get_mut(len)? = last;
    for index in (0..len).rev() {
        let entry = *queue.get(index)?;
        if entry.state() == wanted {
            wanted = entry.previous();
            if entry.direction().is_some() {
                next -= 1;
                *queue.get_mut(next)? = entry;
            }
        }
    }
    Some(Cursor {
        next: next as u16,
        end: len as u16 + 1,
    })
}
