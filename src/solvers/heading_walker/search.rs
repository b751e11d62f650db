//! A* from the goals back to the robot, with no priority queue.
//!
//! A state is a cell and an axis: a cheapest route never turns about once it has started, so up and
//! down share a state, as do left and right. With the Manhattan distance as the estimate, an edge
//! adds one of three amounts to the key:
//!
//! | Edge | Adds | Taken |
//! |---|---|---|
//! | a step toward the robot | nothing | at once |
//! | a turn | its price | by one reader of the queue |
//! | a step away | twice its price | by another |
//!
//! States are queued as they are settled, so by rising key. Each reader meets its edges by rising
//! key too, and the cheaper of their two next edges is the cheapest of all.

use super::entry::{Entry, Exit, State, Stride};
use crate::bits::Row;
use crate::cell::Cell;
use crate::geometry::{Costs, Direction};
use crate::maps::Terrain;

/// Above every key. None passes 2²⁹, as a route has at most 2,048 states.
pub(in crate::solvers) const NO_LIMIT: u32 = u32::MAX;

/// Where the robot starts, and what it pays.
#[derive(Clone, Copy)]
pub(in crate::solvers) struct Robot {
    pub(in crate::solvers) at: Cell,
    pub(in crate::solvers) heading: Option<Direction>,
    pub(in crate::solvers) costs: Costs,
}

impl Robot {
    /// What it pays to face `direction` where it stands.
    #[inline]
    pub(in crate::solvers) fn turn_to(&self, direction: Direction) -> u32 {
        let quarters = (self.heading).map_or(0, |heading| heading.quarter_turns_to(direction));
        u32::from(quarters) * u32::from(self.costs.turn)
    }

    /// The least that it pays for the steps to `cell`, and the key of a goal there.
    #[inline]
    pub(in crate::solvers) fn steps_to(&self, cell: Cell) -> u32 {
        self.at.manhattan(cell) * u32::from(self.costs.step)
    }
}

/// The read position.
#[derive(Clone, Copy)]
pub(in crate::solvers) struct Cursor {
    entry: Entry,
    /// The rest of the route lies before this place in the queue.
    index: u16,
}

impl Cursor {
    /// At a goal. This is the all-zero value.
    pub(super) const END: Self = Self {
        entry: Entry::BLANK,
        index: 0,
    };

    #[inline]
    pub(super) fn at(self) -> Cell {
        self.entry.state().cell()
    }

    /// Each state was settled from one queued before it, so a whole route takes one pass backward.
    pub(super) fn advance(&mut self, queue: &[Entry]) -> Option<Direction> {
        loop {
            let (next, direction) = self.entry.follow()?;
            let earlier = queue.get(..self.index.into())?;
            let index = earlier.iter().rposition(|entry| entry.state() == next)?;
            (self.entry, self.index) = (*earlier.get(index)?, index as u16);
            if direction.is_some() {
                return direction;
            }
        }
    }
}

/// One search.
pub(in crate::solvers) struct Search<'a, T> {
    terrain: T,
    robot: Robot,
    robot_state: State,
    /// The states not yet settled, a row of cells for each row and axis.
    fresh: &'a mut [Row],
    /// Capacity: a state is queued when it leaves `fresh`, or as a goal, and so only once.
    queue: &'a mut [Entry],
    len: usize,
    next_turn: usize,
    next_step_away: usize,
    now: u32,
    /// The least that the robot pays to face an open way.
    first_turn: u32,
    /// Only a route that costs less is of interest.
    best_cost: u32,
    best: Option<Cursor>,
}

impl<'a, T: Terrain> Search<'a, T> {
    /// A search for a route that costs less than `limit`, and passes through no cell of `excluded`.
    /// The robot's own cell must not be among them.
    #[inline]
    pub(super) fn new(
        terrain: T,
        fresh: &'a mut [[Row; 2]],
        queue: &'a mut [Entry],
        excluded: impl Fn(usize) -> Row,
        robot: Robot,
        limit: u32,
    ) -> Self {
        // A state whose axis is shut at both ends leads nowhere.
        let (mut here, mut open_above) = (terrain.floor(0), 0);
        for (row, fresh) in fresh.iter_mut().enumerate() {
            let below = terrain.floor(row + 1);
            let open_below = here & below & terrain.gates_down(row);
            let open_right = here & here >> 1 & terrain.gates_right(row);
            let allowed = !excluded(row);
            *fresh = [
                (open_above | open_below) & allowed,
                (open_right | open_right << 1) & allowed,
            ];
            (here, open_above) = (below, open_below);
        }
        let mut search = Self {
            terrain,
            robot,
            robot_state: State::new(robot.at, Direction::Up),
            fresh: fresh.as_flattened_mut(),
            queue,
            len: 0,
            next_turn: 0,
            next_step_away: 0,
            now: 0,
            first_turn: 0,
            best_cost: limit,
            best: None,
        };
        search.first_turn = search.least_first_turn();
        search
    }

    /// Lets a route end in `goal`, at the key that the search has been run to. It must be excluded,
    /// or else be the only goal.
    #[inline]
    pub(in crate::solvers) fn add_goal(&mut self, goal: State) {
        self.settle(goal, Exit::Goal);
    }

    /// Settles the states whose keys are under `key`. Says whether a cheaper route may remain.
    pub(in crate::solvers) fn run_to(&mut self, key: u32) -> bool {
        let (turn, step_away) = (
            self.robot.costs.turn.into(),
            2 * u32::from(self.robot.costs.step),
        );
        loop {
            let turn = self.next_edge(Entry::MAY_TURN, turn);
            let step_away = self.next_edge(Entry::MAY_STEP_AWAY, step_away);
            let least = turn.0.min(step_away.0).min(key);
            if least >= self.best_cost.saturating_sub(self.first_turn) {
                return false;
            }
            self.now = least;
            if least == key {
                return true;
            }
            if least == turn.0 {
                self.next_turn += 1;
                if self.is_fresh(turn.1.turned()) {
                    self.settle(turn.1.turned(), Exit::Turn);
                }
            } else {
                self.next_step_away += 1;
                let (level, toward) = step_away.1.level_with(self.robot_state);
                self.step_away(step_away.1, toward.reversed());
                if level == step_away.1 {
                    self.step_away(step_away.1, toward);
                }
            }
        }
    }

    /// The cheapest route found, and its cost.
    #[inline]
    pub(in crate::solvers) fn finish(self) -> Option<(Cursor, u32)> {
        Some((self.best?, self.best_cost))
    }

    /// Moves one reader on to its next entry, and gives the key of that edge and its source.
    #[inline]
    fn next_edge(&mut self, flag: u32, price: u32) -> (u32, State) {
        let reader = if flag == Entry::MAY_TURN {
            &mut self.next_turn
        } else {
            &mut self.next_step_away
        };
        while *reader < self.len
            && let Some(&entry) = self.queue.get(*reader)
        {
            if entry.has(flag) {
                return (entry.key(self.now) + price, entry.state());
            }
            *reader += 1;
        }
        (NO_LIMIT, Entry::BLANK.state())
    }

    /// Queues `state`, and the states that free steps toward the robot lead on to.
    #[inline(always)]
    fn settle(&mut self, mut state: State, exit: Exit) {
        let (level, toward) = state.level_with(self.robot_state);
        let may_step_away = state == level || self.step(state, toward.reversed()).is_some();
        self.enqueue(state, exit, may_step_away);
        while state != level
            && let Some(next) = self.step(state, toward)
        {
            state = next;
            if state.shares_cell_with(self.robot_state) {
                return self.arrive(state, toward.exit());
            }
            self.enqueue(state, toward.exit(), state == level);
        }
    }

    #[inline(always)]
    fn step_away(&mut self, from: State, stride: Stride) {
        if let Some(state) = self.step(from, stride) {
            self.enqueue(state, stride.exit(), self.step(state, stride).is_some());
        }
    }

    #[inline(always)]
    fn enqueue(&mut self, state: State, exit: Exit, may_step_away: bool) {
        let mut flags = u32::from(may_step_away) * Entry::MAY_STEP_AWAY;
        if self.is_fresh(state.turned()) {
            flags |= Entry::MAY_TURN;
        }
        if let Some(fresh) = self.fresh.get_mut(state.line()) {
            *fresh &= !state.bit();
        }
        debug_assert!(
            self.len < self.queue.len(),
            "a queue of proven capacity is full"
        );
        if let Some(slot) = self.queue.get_mut(self.len) {
            *slot = Entry::new(self.now, flags, exit, state);
            self.len += 1;
        }
    }

    /// The robot's own states are never settled: its first turn depends on which way it leaves.
    fn arrive(&mut self, state: State, exit: Exit) {
        let entry = Entry::new(0, 0, exit, state);
        let Some((_, Some(direction))) = entry.follow() else {
            return;
        };
        let cost = self.now + self.robot.turn_to(direction);
        if cost < self.best_cost {
            let index = self.len as u16;
            (self.best, self.best_cost) = (Some(Cursor { entry, index }), cost);
        }
    }

    /// The state one `stride` from `from`, if it is fresh and no wall is between.
    #[inline(always)]
    fn step(&self, from: State, stride: Stride) -> Option<State> {
        let to = from.after(stride);
        let gate = from.lower(to);
        (self.is_fresh(to) && self.terrain.gates(gate.line()) & gate.bit() != 0).then_some(to)
    }

    #[inline]
    fn is_fresh(&self, state: State) -> bool {
        (self.fresh.get(state.line())).is_some_and(|fresh| fresh & state.bit() != 0)
    }

    fn least_first_turn(&self) -> u32 {
        let open = |&direction: &Direction| self.terrain.enter(self.robot.at, direction).is_some();
        let turns = Direction::ALL
            .into_iter()
            .filter(open)
            .map(|way| self.robot.turn_to(way));
        turns.min().unwrap_or(NO_LIMIT)
    }
}
