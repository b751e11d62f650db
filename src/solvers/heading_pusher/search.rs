//! A* over states of the box's cell and the push that brought it there.
//!
//! An edge is a walk round the box and one push. Where the ring round the box is open, the walk's
//! price is known. Any other walk waits at its lower bound, and is searched only if that comes up.

use super::bends::Bends;
use crate::bits::only;
use crate::geometry::{BoxTask, Costs, Direction, Pos};
use crate::maps::{Floor, Terrain};
use crate::solvers::agenda::{Agenda, NO_KEY, State, raised};
use crate::solvers::heading_walker::{Drive, Robot};
use crate::solvers::sides::{Sides, Walls};

pub(super) const PUSHES: usize = 4;

#[inline]
pub(super) fn after_push(box_at: Pos, push: Direction) -> State {
    State {
        pos: box_at,
        kind: push as u8,
    }
}

/// A state's note.
#[derive(Clone, Copy)]
pub(super) struct Note {
    /// The push before this one. Once the plan is found, the push after it.
    pub(super) link: Direction,
    /// If not 0, the state's own key is settled, and it is queued again for the long walk to the
    /// push this many quarter turns clockwise.
    awaited: u8,
}

impl Note {
    #[inline]
    pub(super) fn of(agenda: &Agenda<'_, PUSHES>, state: State) -> Self {
        let bits = agenda.note(state);
        Self {
            link: Direction::Up.turned(bits),
            awaited: bits >> 2,
        }
    }

    #[inline]
    fn bits(self) -> u8 {
        self.link as u8 | self.awaited << 2
    }
}

/// The cheapest walk that gets the robot ready for `push`, if it costs less than `limit`.
pub(super) fn walk_to_side(
    drive: &mut Drive<'_>,
    floor: Floor<'_>,
    robot: &Robot,
    box_at: Pos,
    push: Direction,
    limit: u32,
) -> Option<u32> {
    let stand = box_at.behind(push);
    if stand == robot.at {
        return Some(robot.estimate(stand, push)).filter(|&cost| cost < limit);
    }
    drive.clear();
    for pos in [box_at, stand] {
        drive.exclude(pos.row.into(), only(pos.col));
    }
    drive.add_goal(floor, robot, stand, Some(push));
    drive.run(floor, robot, limit)
}

/// A walk round the box that has not been searched. They are taken in the order of these fields.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct LongWalk {
    /// What its edge adds to the key, at least.
    rise: u32,
    quarters: u8,
}

/// A cheapest plan, whose pushes are linked in the notes.
pub(super) struct Found {
    pub(super) cost: u32,
    pub(super) first_push: Direction,
    pub(super) pushes: u16,
}

/// One search.
pub(super) struct Search<'a> {
    pub(super) floor: Floor<'a>,
    pub(super) task: BoxTask,
    pub(super) costs: Costs,
    pub(super) agenda: Agenda<'a, PUSHES>,
    pub(super) drive: Drive<'a>,
    pub(super) walls: Walls<'a>,
    pub(super) bends: Bends<'a>,
    /// The pushes from the box's first cell whose best known way is the robot's first walk.
    pub(super) first_pushes: Sides,
}

impl Search<'_> {
    pub(super) fn run(&mut self, heading: Option<Direction>) -> Option<Found> {
        self.agenda.clear();
        let BoxTask { player, box_at, .. } = self.task;
        let robot = Robot {
            at: player,
            heading,
            costs: self.costs,
        };
        // The first walks wait at their lower bounds too.
        let mut bounds = Direction::ALL.map(|push| {
            let walk = robot.estimate(box_at.behind(push), push);
            self.estimate_from(box_at, push)
                .map_or(NO_KEY, |rest| walk + rest)
        });
        loop {
            let push = Direction::ALL
                .into_iter()
                .min_by_key(|&push| bounds[push as usize])?;
            let bound = core::mem::replace(&mut bounds[push as usize], NO_KEY);
            while let Some(state) = self.agenda.pop_under(bound.saturating_add(1)) {
                if state.pos == self.task.target {
                    return Some(self.link_forward(state));
                }
                self.expand(state);
            }
            if bound == NO_KEY {
                return None;
            }
            let rest = self.estimate_from(box_at, push)?;
            let next = after_push(box_at.ahead(push), push);
            let limit = self.key_to_beat(next).saturating_sub(rest);
            if let Some(walk) =
                walk_to_side(&mut self.drive, self.floor, &robot, box_at, push, limit)
            {
                self.agenda.put(next, walk + rest, 0);
                self.first_pushes = self.first_pushes.with(push);
            }
        }
    }

    /// Offers the edges of `state` that are due, and queues it again for its next long walk.
    fn expand(&mut self, state: State) -> Option<()> {
        let (box_at, heading) = (state.pos, Direction::Up.turned(state.kind));
        let note = Note::of(&self.agenda, state);
        let here = self.estimate(box_at, heading)?;
        let now = self.agenda.now;

        let mut long_walks = [None; 4];
        for quarters in 0..4 {
            let push = heading.turned(quarters);
            let Some(rest) = self.estimate_from(box_at, push) else {
                continue;
            };
            let (walk, is_exact) = self.walk_bound(box_at, heading, quarters);
            let rise = walk + rest - here;
            if !is_exact {
                long_walks[usize::from(quarters)] = Some(LongWalk { rise, quarters });
            } else if note.awaited == 0 {
                self.offer(box_at, heading, push, raised(now, rise));
            }
        }

        let due = long_walks[usize::from(note.awaited % 4)];
        // Keys only ever rise from `now`, so one that has saturated stays so.
        let paid = due.map_or(0, |walk| walk.rise);
        if let Some(LongWalk { quarters, .. }) = due {
            let bound = self.walk_bound(box_at, heading, quarters).0;
            self.search_long_walk(box_at, heading, heading.turned(quarters), bound);
        }
        let key_of = |walk: LongWalk| raised(now, walk.rise - paid);
        let next = (long_walks.into_iter().filter(|&walk| walk > due).flatten())
            .filter(|&walk| {
                let push = heading.turned(walk.quarters);
                key_of(walk) < self.key_to_beat(after_push(box_at.ahead(push), push))
            })
            .min()?;
        let awaited = next.quarters;
        self.agenda
            .put(state, key_of(next), Note { awaited, ..note }.bits());
        Some(())
    }

    /// Offers the edge whose walk costs at least `bound`, which the present key includes.
    fn search_long_walk(&mut self, box_at: Pos, heading: Direction, push: Direction, bound: u32) {
        let now = self.agenda.now;
        let key_to_beat = self.key_to_beat(after_push(box_at.ahead(push), push));
        if key_to_beat <= now || !self.walls.sides_joined(box_at, heading).contains(push) {
            return;
        }
        let robot = Robot {
            at: box_at.behind(heading),
            heading: Some(heading),
            costs: self.costs,
        };
        let limit = match key_to_beat {
            NO_KEY => NO_KEY,
            key => (key - now).saturating_add(bound),
        };
        if let Some(walk) = walk_to_side(&mut self.drive, self.floor, &robot, box_at, push, limit) {
            self.offer(box_at, heading, push, raised(now, walk - bound));
        }
    }

    /// Offers `push` of the box at `box_at`, which a push toward `heading` has brought there.
    #[inline]
    fn offer(&mut self, box_at: Pos, heading: Direction, push: Direction, key: u32) {
        let next = after_push(box_at.ahead(push), push);
        if key < self.key_to_beat(next) {
            self.agenda.put(next, key, heading as u8);
            if box_at == self.task.box_at {
                self.first_pushes = self.first_pushes.without(push);
            }
        }
    }

    #[inline]
    fn key_to_beat(&self, state: State) -> u32 {
        match self.agenda.key_to_beat(state) {
            key @ (0 | NO_KEY) => key,
            _ if Note::of(&self.agenda, state).awaited != 0 => 0,
            key => key,
        }
    }

    /// The least price of the walk to the push `quarters` clockwise from `heading`, and whether the
    /// ring round the box offers a walk at that price.
    ///
    /// ```text
    /// ↱ ↧      ↱ → ↴      Round one corner: 2 steps, 3 turns. Round two: 4 steps, 4 turns.
    /// ↥ B      ↥ B ↤      Any other way takes as many turns, and at least 6 steps.
    /// ```
    #[inline]
    fn walk_bound(&self, box_at: Pos, heading: Direction, quarters: u8) -> (u32, bool) {
        let is_floor = |pos| self.floor.is_floor(pos);
        let corner = |side| is_floor(box_at.behind(heading).ahead(side));
        let flank = |side| {
            let beside = box_at.ahead(side);
            corner(side) && is_floor(beside) && is_floor(beside.ahead(heading))
        };
        let (left, right) = (heading.turned_left(), heading.turned_right());
        let (steps, turns, is_open) = match quarters {
            0 => (0, 0, true),
            1 => (2, 3, corner(left)),
            2 => (4, 4, flank(left) || flank(right)),
            _ => (2, 3, corner(right)),
        };
        (self.price(if is_open { steps } else { 6 }, turns), is_open)
    }

    /// The least that it costs to make `push` and then finish, or `None` if that cannot be done.
    #[inline]
    fn estimate_from(&self, box_at: Pos, push: Direction) -> Option<u32> {
        let beyond = box_at.ahead(push);
        if !(self.floor.is_floor(beyond) && self.floor.is_floor(box_at.behind(push))) {
            return None;
        }
        Some(u32::from(self.costs.push) + self.estimate(beyond, push)?)
    }

    /// The least that it costs to finish: a push for each cell, and a corner for each bend.
    #[inline]
    fn estimate(&self, box_at: Pos, heading: Direction) -> Option<u32> {
        let bends = u32::from(self.bends.at(box_at, heading)?);
        let pushes = box_at.manhattan(self.task.target);
        Some(pushes * u32::from(self.costs.push) + bends * self.price(2, 3))
    }

    #[inline]
    fn price(&self, steps: u32, turns: u32) -> u32 {
        steps * u32::from(self.costs.step) + turns * u32::from(self.costs.turn)
    }

    /// Turns the links that lead back from `last` round, so that the plan can be read forward.
    fn link_forward(&mut self, last: State) -> Found {
        let (mut state, mut next_push, mut pushes) = (last, Direction::Up, 1);
        loop {
            let push = Direction::Up.turned(state.kind);
            let before = Note::of(&self.agenda, state).link;
            self.agenda.set_note(state, next_push as u8);
            let from = state.pos.behind(push);
            if from == self.task.box_at && self.first_pushes.contains(push) {
                return Found {
                    cost: self.agenda.now,
                    first_push: push,
                    pushes,
                };
            }
            (state, next_push) = (after_push(from, before), push);
            pushes += 1;
        }
    }
}
