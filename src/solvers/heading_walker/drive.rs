//! Sets a priced walk up, and reads its route back.

use super::entry::Entry;
use super::search::{Ending, Lane, NO_LIMIT, Robot, Search, Way};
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
    /// The cheapest route to one of `cells`. The robot is on none.
    pub(super) fn way_to_any(
        &mut self,
        terrain: impl Terrain,
        robot: Robot,
        cells: &[Row],
    ) -> Option<Way> {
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
        self.search(robot, ending, NO_LIMIT)
    }

    /// The cheapest walk that gets the robot ready for `push`, if its cost with the last turn is
    /// under `limit`.
    pub(in crate::solvers) fn way_to_side(
        &mut self,
        floor: Floor<'_>,
        robot: Robot,
        box_at: Cell,
        push: Direction,
        limit: u32,
    ) -> Option<Way> {
        let stand = box_at.behind(push);
        if stand == robot.at {
            return Some(Way::in_place(robot.turn_to(push))).filter(|way| way.cost < limit);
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
        self.search(robot, ending, limit)
    }

    /// Starts to read `way`. Most ways are only priced, and are spared this.
    pub(in crate::solvers) fn follow(&mut self, way: Way) {
        let queue = self.queue.get_mut(..way.entries);
        *self.cursor = queue.and_then(trace).unwrap_or(Cursor::END);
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

    fn search(&mut self, robot: Robot, ending: Ending, limit: u32) -> Option<Way> {
        self.exclude(robot.at);
        Search::run(self.lanes, self.queue, robot, ending, limit)
    }
}

/// Gathers a route's moves, in order, before its last one, which ends `queue`.
///
/// Each state was settled from one queued before it, so one pass backward meets them all, and the
/// writing never overtakes the reading.
fn trace(queue: &mut [Entry]) -> Option<Cursor> {
    let (mut wanted, mut next) = (queue.last()?.previous(), queue.len() - 1);
    for index in (0..next).rev() {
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
        end: queue.len() as u16,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::{Costs, Pos};
    use crate::maps::{Grid, Sealed};
    use crate::solvers::HeadingWalker;

    #[test]
    fn a_way_is_found_only_if_it_costs_less_than_the_limit() {
        let (mut rng, mut walker) = (fastrand::Rng::with_seed(1), HeadingWalker::<5>::new());
        let (box_at, mut found) = (Pos::new(2, 2), 0);
        for _ in 0..2000 {
            let (at, push) = (Pos::new(1, rng.u8(..5)), Direction::Up.turned(rng.u8(..)));
            let needed = [at, box_at, box_at.ahead(push.opposite())];
            let is_floor = |pos| needed.contains(&pos) || rng.u8(..4) > 0;
            let grid = Grid::<5>::from_fn(5, 5, is_floor).unwrap();
            let robot = Robot {
                at: at.into(),
                heading: Some(Direction::Up.turned(rng.u8(..))),
                costs: Costs::new(rng.u16(..4), 0, rng.u16(..4)),
            };
            let mut cost_under = |limit| {
                let mut drive = walker.as_drive();
                let way = drive.way_to_side(grid.terrain(), robot, box_at.into(), push, limit);
                way.map(|way| way.cost)
            };
            if let Some(cost) = cost_under(NO_LIMIT) {
                assert_eq!([cost, cost + 1].map(cost_under), [None, Some(cost)]);
                found += 1;
            }
        }
        assert!(found > 1000);
    }
}
