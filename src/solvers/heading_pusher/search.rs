//! A* over states of the box's cell and the push that brought it there.
//!
//! An edge is a walk round the box and one push. Where the ring round the box is open, the walk's
//! price is known. Any other walk waits at its lower bound, and is searched only if that comes up.

use super::agenda::{Agenda, NO_KEY, Note, State, raised};
use super::bends::Bends;
use crate::cell::Cell;
use crate::geometry::Direction;
use crate::maps::{Floor, Terrain};
use crate::solvers::heading_walker::{Drive, NO_LIMIT, Robot};
use crate::solvers::sides::{Sides, Walls};

/// A cheapest plan, whose pushes are linked in the notes.
pub(super) struct Found {
    pub(super) cost: u32,
    pub(super) first_push: Direction,
    pub(super) pushes: u16,
}

/// An edge whose walk has not been searched. They are taken in the order of these fields.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct LongWalk {
    /// What the edge adds to the key, at least.
    rise: u32,
    quarters: u8,
}

/// One search.
pub(super) struct Search<'a> {
    pub(super) floor: Floor<'a>,
    pub(super) robot: Robot,
    pub(super) box_start: Cell,
    pub(super) target: Cell,
    pub(super) agenda: Agenda<'a>,
    pub(super) drive: Drive<'a>,
    pub(super) walls: Walls<'a>,
    pub(super) bends: Bends<'a>,
    /// The pushes from the box's first cell whose best known way is the robot's first walk.
    pub(super) first_pushes: Sides,
}

impl Search<'_> {
    pub(super) fn run(&mut self) -> Option<Found> {
        self.agenda.clear();
        // The first walks wait at their lower bounds too.
        let mut bounds = [NO_KEY; 4];
        for (bound, push) in bounds.iter_mut().zip(Direction::ALL) {
            if let Some(rest) = self.estimate_from(self.box_start, push) {
                *bound = self.first_walk_bound(push) + rest;
            }
        }
        loop {
            let push = (Direction::ALL.into_iter()).min_by_key(|&push| bounds[push.index()])?;
            let bound = core::mem::replace(&mut bounds[push.index()], NO_KEY);
            while let Some(state) = self.agenda.pop_up_to(bound) {
                if state.box_at == self.target {
                    return Some(self.link_forward(state));
                }
                self.expand(state);
            }
            if bound == NO_KEY {
                return None;
            }
            self.search_first_walk(push);
        }
    }

    /// The price of the first walk if there were no walls and no box.
    fn first_walk_bound(&self, push: Direction) -> u32 {
        let (robot, stand) = (self.robot, self.box_start.behind(push));
        let turns = |from: Direction, to| self.price(0, from.quarter_turns_to(to).into());
        // The robot must face each way that it has to go, in one order or the other.
        let mut ways = (Direction::ALL.into_iter()).filter(|&way| robot.at.is_toward(way, stand));
        let first = ways.next().unwrap_or(push);
        let second = ways.next().unwrap_or(first);
        let one_order = robot.turn_to(first) + turns(second, push);
        let other_order = robot.turn_to(second) + turns(first, push);
        robot.steps(robot.at, stand) + turns(first, second) + one_order.min(other_order)
    }

    fn search_first_walk(&mut self, push: Direction) -> Option<()> {
        let (box_at, robot) = (self.box_start, self.robot);
        let (next, rest) = (
            State::after(box_at, push),
            self.estimate_from(box_at, push)?,
        );
        let limit = self.agenda.key_to_beat(next).saturating_sub(rest);
        let walk = (self.drive).way_to_side(self.floor, robot, box_at, push, limit)?;
        self.agenda
            .put(next, raised(walk.cost, rest), Note::linking(push));
        self.first_pushes = self.first_pushes.with(push);
        Some(())
    }

    /// Offers the edges of `state` that are due, and queues it again for its next long walk.
    #[inline]
    fn expand(&mut self, state: State) -> Option<()> {
        let (note, now) = (self.agenda.note(state), self.agenda.now);
        let here = self.estimate(state)?;
        let mut long_walks = [None; 4];
        for (long_walk, quarters) in long_walks.iter_mut().zip(0..) {
            let push = state.push.turned(quarters);
            let Some(rest) = self.estimate_from(state.box_at, push) else {
                continue;
            };
            let (walk, is_exact) = self.walk_bound(state, quarters);
            let rise = walk + rest - here;
            if !is_exact {
                *long_walk = Some(LongWalk { rise, quarters });
            } else if note.awaited == 0 {
                self.offer(state, push, raised(now, rise));
            }
        }

        let due = long_walks[usize::from(note.awaited % 4)];
        if let Some(due) = due {
            self.search_long_walk(state, due.quarters);
        }
        // Keys only ever rise from `now`, so one that has saturated stays so.
        let key_of = |walk: LongWalk| raised(now, walk.rise - due.map_or(0, |due| due.rise));
        let is_of_use = |&walk: &LongWalk| {
            let next = State::after(state.box_at, state.push.turned(walk.quarters));
            Some(walk) > due && key_of(walk) < self.agenda.key_to_beat(next)
        };
        let next = long_walks.into_iter().flatten().filter(is_of_use).min()?;
        let awaited = next.quarters;
        self.agenda
            .put(state, key_of(next), Note { awaited, ..note });
        Some(())
    }

    /// Offers an edge at its true price. The present key includes its lower bound.
    fn search_long_walk(&mut self, state: State, quarters: u8) -> Option<()> {
        let (box_at, push) = (state.box_at, state.push.turned(quarters));
        let (bound, now) = (self.walk_bound(state, quarters).0, self.agenda.now);
        let limit = match self.agenda.key_to_beat(State::after(box_at, push)) {
            NO_KEY => NO_LIMIT,
            key if key <= now => return None,
            key => (key - now).saturating_add(bound),
        };
        if !self.walls.sides_joined(box_at, state.push).contains(push) {
            return None;
        }
        let robot = Robot {
            at: box_at.behind(state.push),
            heading: Some(state.push),
            ..self.robot
        };
        let walk = (self.drive).way_to_side(self.floor, robot, box_at, push, limit)?;
        self.offer(state, push, raised(now, walk.cost - bound));
        Some(())
    }

    #[inline]
    fn offer(&mut self, from: State, push: Direction, key: u32) {
        let next = State::after(from.box_at, push);
        if key < self.agenda.key_to_beat(next) {
            self.agenda.put(next, key, Note::linking(from.push));
            if from.box_at == self.box_start {
                self.first_pushes = self.first_pushes.without(push);
            }
        }
    }

    /// The least price of the walk to the push `quarters` clockwise from the last, and whether the
    /// ring round the box offers a walk at that price.
    ///
    /// ```text
    /// 12      123      Round one corner: 2 steps, 3 turns. Round two: 4 steps, 4 turns.
    /// 0B      0B4      Any other way takes as many turns or more, and at least 6 steps.
    /// ```
    #[inline(always)]
    fn walk_bound(&self, State { box_at, push }: State, quarters: u8) -> (u32, bool) {
        let is_floor = |cell| self.floor.is_floor(cell);
        let corner = |side| is_floor(box_at.behind(push).ahead(side));
        let flank = |side| {
            let beside = box_at.ahead(side);
            corner(side) && is_floor(beside) && is_floor(beside.ahead(push))
        };
        let (left, right) = (push.turned_left(), push.turned_right());
        let (steps, turns, is_open) = match quarters {
            0 => (0, 0, true),
            1 => (2, 3, corner(left)),
            2 => (4, 4, flank(left) || flank(right)),
            _ => (2, 3, corner(right)),
        };
        (self.price(if is_open { steps } else { 6 }, turns), is_open)
    }

    /// The least that it costs to make `push` and then finish, or `None` if that cannot be done.
    #[inline(always)]
    fn estimate_from(&self, box_at: Cell, push: Direction) -> Option<u32> {
        if !self.floor.can_push(box_at, push) {
            return None;
        }
        Some(u32::from(self.robot.costs.push) + self.estimate(State::after(box_at, push))?)
    }

    /// The least that it costs to finish: a push for each cell, and a corner for each bend.
    #[inline(always)]
    fn estimate(&self, State { box_at, push }: State) -> Option<u32> {
        let bends = self.bends.at(box_at, push)?;
        let pushes = box_at.manhattan(self.target);
        Some(pushes * u32::from(self.robot.costs.push) + bends * self.price(2, 3))
    }

    #[inline]
    fn price(&self, steps: u32, turns: u32) -> u32 {
        steps * u32::from(self.robot.costs.step) + turns * u32::from(self.robot.costs.turn)
    }

    /// Turns the links that lead back from `last` round, so that the plan can be read forward.
    fn link_forward(&mut self, last: State) -> Found {
        let (mut state, mut next_push, mut pushes) = (last, last.push, 1);
        loop {
            let push = self.agenda.note(state).link;
            self.agenda.set_note(state, Note::linking(next_push));
            let box_at = state.box_at.behind(state.push);
            if box_at == self.box_start && self.first_pushes.contains(state.push) {
                return Found {
                    cost: self.agenda.now,
                    first_push: state.push,
                    pushes,
                };
            }
            (state, next_push) = (State { box_at, push }, state.push);
            pushes += 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::{Costs, Pos};
    use crate::maps::{Grid, Sealed};
    use crate::solvers::HeadingPusher;

    /// On open floor the bound is the price, unless the box is in the way.
    #[test]
    fn the_first_walk_costs_its_bound_on_open_floor() {
        let (grid, mut pusher) = (Grid::<5>::new(5, 5).unwrap(), HeadingPusher::<5>::new());
        let (floor, box_start) = (grid.terrain(), Cell::new(2, 3));
        for (row, col, price) in [(2, 2, 0), (2, 0, 20), (0, 0, 42), (0, 2, 22)] {
            let search = Search {
                floor,
                robot: Robot {
                    at: Pos::new(row, col).into(),
                    heading: Some(Direction::Right),
                    costs: Costs::new(10, 100, 1),
                },
                box_start,
                target: box_start,
                agenda: pusher.slots.agenda(),
                drive: pusher.walker.as_drive(),
                walls: pusher.labels.for_map(floor, 5, 5),
                bends: Bends::count(&mut pusher.bends, floor, box_start, box_start),
                first_pushes: Sides::NONE,
            };
            assert_eq!(search.first_walk_bound(Direction::Right), price);
        }
    }
}
