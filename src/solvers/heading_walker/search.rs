//! A* with no priority queue.
//!
//! A state is a cell and an axis: a cheapest route never turns about once it has started, so up and
//! down share a state, as do left and right. With the Manhattan distance to an aim as the estimate,
//! an edge adds one of three amounts to the key:
//!
//! | Edge | Adds | Taken |
//! |---|---|---|
//! | a step toward the aim | nothing | at once |
//! | a turn | its price | by one reader of the queue |
//! | a step away | twice its price | by another |
//!
//! States are queued as they are settled, so by rising key. Each reader meets its edges by rising
//! key too, and the cheaper of their two next edges is the cheapest of all.

use super::entry::{Entry, State, Stride, Via};
use crate::bits::Row;
use crate::cell::Cell;
use crate::geometry::{Costs, Direction};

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
    /// What it pays to turn between `heading` and `direction`.
    #[inline]
    pub(in crate::solvers) fn turns(
        &self,
        heading: Option<Direction>,
        direction: Direction,
    ) -> u32 {
        let quarters = heading.map_or(0, |heading| heading.quarter_turns_to(direction));
        u32::from(quarters) * u32::from(self.costs.turn)
    }

    /// What it pays to face `direction` where it stands.
    #[inline]
    pub(in crate::solvers) fn turn_to(&self, direction: Direction) -> u32 {
        self.turns(self.heading, direction)
    }

    /// What it pays for the steps between two cells if there are no walls.
    #[inline]
    pub(in crate::solvers) fn steps(&self, from: Cell, to: Cell) -> u32 {
        from.manhattan(to) * u32::from(self.costs.step)
    }
}

/// How a route ends.
pub(super) struct Ending {
    /// The cell that keys are measured to: one of the goals.
    pub(super) aim: Cell,
    /// The way that the robot must then face.
    pub(super) heading: Option<Direction>,
    /// The most by which a route's last key can exceed its cost. It is negative if every route must
    /// end with a turn.
    pub(super) slack: i32,
}

/// A cheapest route. It can be followed until the next search.
#[derive(Clone, Copy)]
pub(in crate::solvers) struct Way {
    pub(in crate::solvers) cost: u32,
    /// How much of the queue holds its moves. The last entry there is its last move.
    pub(super) entries: usize,
}

impl Way {
    /// The robot stays on its cell, and at most turns.
    #[inline]
    pub(super) fn in_place(cost: u32) -> Self {
        Self { cost, entries: 0 }
    }
}

/// The states of one row.
#[derive(Clone, Copy)]
pub(super) struct Lane {
    /// For each axis, the unsettled states that can be entered going down or right, and those that
    /// can be entered going up or left. One that is shut at both ends leads nowhere.
    pub(super) fresh: [[Row; 2]; 2],
    pub(super) goals: Row,
}

impl Lane {
    pub(super) const EMPTY: Self = Self {
        fresh: [[0; 2]; 2],
        goals: 0,
    };

    #[inline(always)]
    fn is_fresh(&self, state: State) -> bool {
        let [forward, backward] = self.fresh[state.axis()];
        (forward | backward) & state.bit() != 0
    }
}

/// One search.
pub(super) struct Search<'a> {
    robot: Robot,
    ending: Ending,
    aim: State,
    lanes: &'a mut [Lane],
    /// Capacity: a state is queued when it leaves `fresh`, and so only once.
    queue: &'a mut [Entry],
    len: usize,
    now: u32,
    /// Only a route that costs less is of interest.
    best_cost: u32,
    best: Option<(Entry, usize)>,
    /// No state with this key or more leads to such a route.
    stop_at: u32,
}

impl<'a> Search<'a> {
    /// Finds the cheapest route that costs less than `limit`. The robot is on no goal.
    pub(super) fn run(
        lanes: &'a mut [Lane],
        queue: &'a mut [Entry],
        robot: Robot,
        ending: Ending,
        limit: u32,
    ) -> Option<Way> {
        let mut search = Self {
            robot,
            aim: State::new(ending.aim, Direction::Up),
            stop_at: limit.saturating_add_signed(ending.slack),
            ending,
            lanes,
            queue,
            len: 0,
            now: 0,
            best_cost: limit,
            best: None,
        };
        search.explore();
        let (last, place) = search.best?;
        // That place exists because the robot's own states are never queued.
        *search.queue.get_mut(place)? = last;
        Some(Way {
            cost: search.best_cost,
            entries: place + 1,
        })
    }

    #[inline(always)]
    fn explore(&mut self) {
        let turn = u32::from(self.robot.costs.turn);
        let step_away = 2 * u32::from(self.robot.costs.step);
        let mut first_moves = FirstMoves::new(&self.robot, self.ending.aim);
        let (mut turns, mut steps) = (Reader::START, Reader::START);
        loop {
            let queued = self.queue.get(..self.len).unwrap_or_default();
            turns.refresh(queued, Entry::MAY_TURN, turn, self.now);
            steps.refresh(queued, Entry::MAY_STEP_AWAY, step_away, self.now);
            self.now = turns.key.min(steps.key).min(first_moves.key);
            if self.now >= self.stop_at {
                return;
            }
            if self.now == turns.key {
                let state = turns.take().turned();
                if (self.lanes.get(state.row())).is_some_and(|lane| lane.is_fresh(state)) {
                    self.settle(state, Via::Turn);
                }
            } else if self.now == steps.key {
                let state = steps.take();
                let (level, toward) = state.level_with(self.aim);
                self.step_away(state, toward.reversed());
                if state == level {
                    self.step_away(state, toward);
                }
            } else {
                let direction = first_moves.take();
                let stride = Stride::of(direction);
                let state = State::new(self.robot.at, direction).after(stride);
                if self.can_enter(state, stride) {
                    self.settle(state, stride.via());
                }
            }
        }
    }

    /// Queues `state`, and the states that free steps toward the aim lead on to.
    #[inline(always)]
    fn settle(&mut self, mut state: State, mut via: Via) {
        let (level, toward) = state.level_with(self.aim);
        let away = toward.reversed();
        let mut may_step_away = self.can_enter(state.after(away), away);
        while self.enqueue(state, via, may_step_away || state == level)
            && state != level
            && self.can_enter(state.after(toward), toward)
        {
            (state, via, may_step_away) = (state.after(toward), toward.via(), false);
        }
    }

    #[inline(always)]
    fn step_away(&mut self, from: State, stride: Stride) {
        let state = from.after(stride);
        if self.can_enter(state, stride) {
            self.enqueue(
                state,
                stride.via(),
                self.can_enter(state.after(stride), stride),
            );
        }
    }

    /// Says whether the route can go on. A goal's states are never settled, as the last turn
    /// depends on the side from which they are entered.
    #[inline(always)]
    fn enqueue(&mut self, state: State, via: Via, may_step_away: bool) -> bool {
        let Some(lane) = self.lanes.get_mut(state.row()) else {
            return false;
        };
        if lane.goals & state.bit() != 0 {
            self.arrive(Entry::new(0, 0, via, state));
            return false;
        }
        for cells in &mut lane.fresh[state.axis()] {
            *cells &= !state.bit();
        }
        let flags = u32::from(may_step_away) * Entry::MAY_STEP_AWAY
            + u32::from(lane.is_fresh(state.turned())) * Entry::MAY_TURN;
        debug_assert!(
            self.len < self.queue.len(),
            "a queue of proven capacity is full"
        );
        if let Some(slot) = self.queue.get_mut(self.len) {
            *slot = Entry::new(self.now, flags, via, state);
            self.len += 1;
        }
        true
    }

    #[inline(always)]
    fn arrive(&mut self, entry: Entry) {
        let Some(direction) = entry.direction() else {
            return;
        };
        let cost = self.now - self.robot.steps(entry.state().cell(), self.ending.aim)
            + self.robot.turns(self.ending.heading, direction);
        if cost < self.best_cost {
            (self.best_cost, self.best) = (cost, Some((entry, self.len)));
            self.stop_at = cost.saturating_add_signed(self.ending.slack);
        }
    }

    #[inline(always)]
    fn can_enter(&self, state: State, stride: Stride) -> bool {
        let way = usize::from(stride.is_backward());
        let lane = self.lanes.get(state.row());
        lane.is_some_and(|lane| lane.fresh[state.axis()][way] & state.bit() != 0)
    }
}

/// Goes through the queue for the edges of one kind.
struct Reader {
    index: usize,
    /// The key of the next edge, if one is known, and the state that it leaves.
    key: u32,
    state: State,
}

impl Reader {
    const START: Self = Self {
        index: 0,
        key: NO_LIMIT,
        state: Entry::BLANK.state(),
    };

    #[inline(always)]
    fn refresh(&mut self, queued: &[Entry], flag: u32, price: u32, now: u32) {
        if self.key != NO_LIMIT {
            return;
        }
        while let Some(&entry) = queued.get(self.index) {
            self.index += 1;
            if entry.has(flag) {
                (self.key, self.state) = (entry.key(now) + price, entry.state());
                return;
            }
        }
    }

    #[inline(always)]
    fn take(&mut self) -> State {
        self.key = NO_LIMIT;
        self.state
    }
}

/// The robot's four first moves, by rising key. Only they can begin with a half turn.
struct FirstMoves {
    keys: [u32; 4],
    key: u32,
}

impl FirstMoves {
    #[inline(always)]
    fn new(robot: &Robot, aim: Cell) -> Self {
        let (step, here) = (u32::from(robot.costs.step), robot.steps(robot.at, aim));
        let keys = Direction::ALL.map(|direction| {
            let is_away = !robot.at.is_toward(direction, aim);
            here + robot.turn_to(direction) + 2 * step * u32::from(is_away)
        });
        let key = keys.into_iter().fold(NO_LIMIT, u32::min);
        Self { keys, key }
    }

    #[inline(always)]
    fn take(&mut self) -> Direction {
        let index = self
            .keys
            .iter()
            .position(|&key| key == self.key)
            .unwrap_or(0);
        self.keys[index % 4] = NO_LIMIT;
        self.key = self.keys.into_iter().fold(NO_LIMIT, u32::min);
        Direction::Up.turned(index as u8)
    }
}
