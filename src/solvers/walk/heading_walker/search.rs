//! A* with no priority queue.
//!
//! A state is a cell and an axis: a cheapest route never turns about once it has started, so up and
//! down share a state, as do left and right. With the Manhattan distance to an aim as the estimate,
//! an edge adds one of three amounts to the key:
//!
//! | Edge | Adds | Taken |
//! |---|---|---|
//! | a step toward the aim | nothing | at once |
//! | a turn | its price | by one scanner of the settled states |
//! | a step away | twice its price | by another |
//!
//! States are listed as they are settled, so by rising key. Each scanner meets its edges by rising
//! key too, and the cheaper of their two next edges is the cheapest of all.
//!
//! ```text
//! until no edge can lead to a cheaper route than the best known:
//!     take the cheapest of the next turn, the next step away and the robot's next first move
//!     if it leads to a new state, settle that, and those that steps toward the aim lead on to
//!     a step into a goal is a route: keep it if it is the best so far
//! ```

use super::edges::{EdgeScanner, FirstMoves};
use super::robot::Robot;
use super::state::{AxisState, NO_LIMIT, Settled, Stride, Via};
use super::trace::Trace;
use crate::cell::Cell;
use crate::geometry::Direction;
use crate::maps::{MAX_SMALL_SIDE, Openings, Terrain};
use crate::row::Row;
use crate::solvers::shared::{Budget, Run, Work, batch};
use core::task::{Poll, ready};

const _: () = {
    let states = 2 * (MAX_SMALL_SIDE * MAX_SMALL_SIDE) as u64;
    assert!(
        states <= u16::MAX as u64,
        "a place in the list fits 16 bits"
    );
    // A route passes no state twice, and no edge or estimate adds more than four prices a state.
    assert!(
        states * 4 * (u16::MAX as u64) < i32::MAX as u64,
        "a key fits"
    );
};

/// A slice ends once this many entries have been added to the list or scanned.
const ENTRIES_A_SLICE: usize = batch(23, 3);

/// The unsettled states of one row, and its goals.
#[derive(Clone, Copy)]
struct Unsettled {
    /// For each axis, those that can be entered going down or right, and those that can be entered
    /// going up or left. One that is shut at both ends leads nowhere.
    entered: [[Row; 2]; 2],
    goals: Row,
}

impl Unsettled {
    #[inline(always)]
    fn has(&self, state: AxisState) -> bool {
        let [forward, backward] = self.entered[state.axis()];
        !((forward | backward) & state.bit()).is_empty()
    }
}

/// The state of one search. The small fields come first, where short instructions reach them.
#[derive(Clone)]
#[repr(C)]
pub(in crate::solvers) struct PricedWalkSearch<const ROWS: usize, const COLS: usize> {
    /// The way that the robot must face at its goal.
    pub(super) last_heading: Option<Direction>,
    has_route: bool,
    robot: Robot,
    /// The goal that keys are measured to.
    aim: AxisState,
    /// The most by which a route's last key can exceed its cost. It is negative if every route must
    /// end with a turn.
    slack: i32,
    /// The key of the states that are being settled.
    now: u32,
    /// Only a route that costs less is of interest.
    best_cost: u32,
    /// No state with this key or more leads to such a route.
    stop_at: u32,
    len: usize,
    turns: EdgeScanner,
    steps_away: EdgeScanner,
    first_moves: FirstMoves,
    /// The best route so far.
    trace: Trace,
    rows: [Unsettled; ROWS],
    /// Capacity: a state is listed when it stops being unsettled, and so only once.
    settled: [[[Settled; 2]; COLS]; ROWS],
}

impl<const ROWS: usize, const COLS: usize> PricedWalkSearch<ROWS, COLS> {
    pub(in crate::solvers) const fn new() -> Self {
        let row = Unsettled {
            entered: [[Row::EMPTY; 2]; 2],
            goals: Row::EMPTY,
        };
        Self {
            last_heading: Some(Direction::Up),
            has_route: false,
            robot: Robot::ZERO,
            aim: AxisState::ORIGIN,
            slack: 0,
            now: 0,
            best_cost: 0,
            stop_at: 0,
            len: 0,
            turns: EdgeScanner::with_key(0),
            steps_away: EdgeScanner::with_key(0),
            first_moves: FirstMoves::ZERO,
            trace: Trace::NO_MOVES,
            rows: [row; ROWS],
            settled: [[[Settled::BLANK; 2]; COLS]; ROWS],
        }
    }

    /// Begins a search for the cheapest route to one of `goals`, of which there is at least one.
    #[inline]
    pub(super) fn start_to_any(
        &mut self,
        terrain: impl Terrain,
        robot: Robot,
        goals: &[Row; ROWS],
    ) {
        if (goals.get(robot.at.row())).is_some_and(|&cells| robot.at.is_in(cells)) {
            return self.stay(None, 0, NO_LIMIT);
        }
        self.survey(terrain);
        let (mut aim, mut slack) = (None, 0);
        for (row, (unsettled, cells)) in self.rows.iter_mut().zip(goals).enumerate() {
            // Of a row's goals, one of the outermost two is the furthest from the aim.
            if let (Some(first), Some(last)) = (cells.first(), cells.last()) {
                let (first, last) = (Cell::new(row, first), Cell::new(row, last));
                let aim = *aim.get_or_insert(first);
                slack = slack.max(robot.steps(first, aim).max(robot.steps(last, aim)));
                unsettled.goals = *cells;
            }
        }
        high_water!(HEADING_SLACK, slack);
        self.begin(robot, aim.unwrap_or(robot.at), None, slack as i32, NO_LIMIT);
    }

    /// Begins a search for the cheapest route that ends on `goal`, turned to `heading`, avoids
    /// `obstacle`, and costs less than `limit`.
    #[inline(never)]
    pub(in crate::solvers) fn start_to_pose(
        &mut self,
        terrain: impl Terrain,
        robot: Robot,
        obstacle: Option<Cell>,
        (goal, heading): (Cell, Direction),
        limit: u32,
    ) {
        if goal == robot.at {
            return self.stay(Some(heading), robot.turn_to(heading), limit);
        }
        self.survey(terrain);
        if let Some(obstacle) = obstacle {
            self.exclude(obstacle);
        }
        if let Some(row) = self.rows.get_mut(goal.row()) {
            row.goals = goal.bit();
        }
        let must_turn = !self.can_enter(AxisState::new(goal, heading), Stride::of(heading));
        let slack = -(i32::from(must_turn) * i32::from(robot.costs.turn));
        self.begin(robot, goal, Some(heading), slack, limit);
    }

    /// The cost of the cheapest route, or `None` if there is none under the limit.
    #[inline(always)]
    pub(in crate::solvers) fn resume(&mut self, budget: &mut Budget) -> Poll<Option<u32>> {
        while self.now < self.stop_at {
            ready!(budget.spend(Work::SLICE));
            self.take_edges();
        }
        Poll::Ready(self.has_route.then_some(self.best_cost))
    }

    /// The next straight run of the route that was found, or `None` at its end.
    #[inline]
    pub(in crate::solvers) fn next_run(
        &mut self,
        budget: &mut Budget,
    ) -> Poll<Option<Run<Direction>>> {
        let settled = self.settled.as_flattened_mut().as_flattened_mut();
        self.trace.next_run(settled, budget)
    }

    pub(super) fn rewind(&mut self) {
        self.trace.rewind();
    }

    /// The goal that the route leads to, unless it has no move.
    pub(super) fn goal(&self) -> Option<Cell> {
        self.trace.goal()
    }

    /// The robot is on its goal, and at most turns.
    #[inline]
    fn stay(&mut self, heading: Option<Direction>, cost: u32, limit: u32) {
        self.last_heading = heading;
        (self.best_cost, self.has_route) = (cost, cost < limit);
        (self.stop_at, self.trace) = (0, Trace::NO_MOVES);
    }

    /// Makes every state unsettled.
    #[inline(always)]
    fn survey(&mut self, terrain: impl Terrain) {
        let mut from_above = Row::EMPTY;
        for (row, unsettled) in self.rows.iter_mut().enumerate() {
            let Openings { down, right } = terrain.passages(row);
            unsettled.entered = [[from_above, down], [right.moved_right(), right]];
            unsettled.goals = Row::EMPTY;
            from_above = down;
        }
    }

    #[inline]
    fn exclude(&mut self, cell: Cell) {
        if let Some(row) = self.rows.get_mut(cell.row()) {
            for cells in row.entered.as_flattened_mut() {
                *cells = cells.without(cell.bit());
            }
        }
    }

    #[inline(always)]
    fn begin(
        &mut self,
        robot: Robot,
        aim: Cell,
        heading: Option<Direction>,
        slack: i32,
        limit: u32,
    ) {
        self.exclude(robot.at);
        (self.robot, self.aim) = (robot, AxisState::new(aim, Direction::Up));
        (self.last_heading, self.slack) = (heading, slack);
        (self.best_cost, self.stop_at) = (limit, limit.saturating_add_signed(slack));
        (self.len, self.now, self.has_route) = (0, 0, false);
        self.turns = EdgeScanner::with_key(NO_LIMIT);
        self.steps_away = EdgeScanner::with_key(NO_LIMIT);
        self.first_moves = FirstMoves::new(&robot, aim);
    }

    /// One slice of the main loop. Every edge but the first moves advances a scanner.
    #[inline(never)]
    fn take_edges(&mut self) {
        let turn = u32::from(self.robot.costs.turn);
        let step_away = 2 * u32::from(self.robot.costs.step);
        let pause_at = self.progress() + ENTRIES_A_SLICE;
        while self.progress() < pause_at {
            let settled = (self.settled.as_flattened().as_flattened(), self.len);
            self.turns
                .refresh(settled, Settled::MAY_TURN, turn, self.now);
            (self.steps_away).refresh(settled, Settled::MAY_STEP_AWAY, step_away, self.now);
            self.now = self
                .turns
                .key
                .min(self.steps_away.key)
                .min(self.first_moves.key);
            if self.now >= self.stop_at {
                return;
            }
            if self.now == self.turns.key {
                let state = self.turns.take().turned();
                if (self.rows.get(state.row())).is_some_and(|row| row.has(state)) {
                    self.settle_line(state, Via::Turn);
                }
            } else if self.now == self.steps_away.key {
                let state = self.steps_away.take();
                let (level, toward) = state.level_with(self.aim);
                self.step_away(state, toward.reversed());
                // Level with the aim, both ways lead away from it.
                if state == level {
                    self.step_away(state, toward);
                }
            } else {
                let direction = self.first_moves.take();
                let stride = Stride::of(direction);
                let state = AxisState::new(self.robot.at, direction).after(stride);
                if self.can_enter(state, stride) {
                    self.settle_line(state, stride.via());
                }
            }
        }
        // A scanner that is far behind must stop here, so that no scan is long. That is harmless: a
        // flag only says that an edge is worth trying.
        let flag_for = |scanner: EdgeScanner, flag| match self.len - scanner.index {
            0..ENTRIES_A_SLICE => 0,
            _ => flag,
        };
        let flags = flag_for(self.turns, Settled::MAY_TURN)
            | flag_for(self.steps_away, Settled::MAY_STEP_AWAY);
        let settled = self.settled.as_flattened_mut().as_flattened_mut();
        if let Some(last) = settled.get_mut(self.len.wrapping_sub(1)) {
            last.add(flags);
        }
    }

    #[inline(always)]
    fn progress(&self) -> usize {
        self.len + self.turns.index + self.steps_away.index
    }

    /// Settles `state`, and the states that free steps toward the aim lead on to.
    #[inline(always)]
    fn settle_line(&mut self, mut state: AxisState, mut via: Via) {
        let (level, toward) = state.level_with(self.aim);
        let away = toward.reversed();
        let mut may_step_away = self.can_enter(state.after(away), away);
        while self.settle(state, via, may_step_away || state == level)
            && state != level
            && self.can_enter(state.after(toward), toward)
        {
            (state, via, may_step_away) = (state.after(toward), toward.via(), false);
        }
    }

    #[inline(always)]
    fn step_away(&mut self, from: AxisState, stride: Stride) {
        let state = from.after(stride);
        if self.can_enter(state, stride) {
            let may_go_on = self.can_enter(state.after(stride), stride);
            self.settle(state, stride.via(), may_go_on);
        }
    }

    /// Says whether the route can go on. A goal's states are never settled, as the last turn
    /// depends on the side from which they are entered.
    #[inline(always)]
    fn settle(&mut self, state: AxisState, via: Via, may_step_away: bool) -> bool {
        let Some(row) = self.rows.get_mut(state.row()) else {
            return false;
        };
        if !(row.goals & state.bit()).is_empty() {
            self.arrive(Settled::new(0, 0, via, state));
            return false;
        }
        for cells in &mut row.entered[state.axis()] {
            *cells = cells.without(state.bit());
        }
        let flags = u32::from(may_step_away) * Settled::MAY_STEP_AWAY
            + u32::from(row.has(state.turned())) * Settled::MAY_TURN;
        let slot = (self.settled.as_flattened_mut().as_flattened_mut()).get_mut(self.len);
        debug_assert!(slot.is_some(), "a list of proven capacity is full");
        if let Some(slot) = slot {
            *slot = Settled::new(self.now, flags, via, state);
            self.len += 1;
            high_water!(HEADING_LIST, self.len);
            high_water!(HEADING_KEY, self.now);
        }
        true
    }

    #[inline(always)]
    fn arrive(&mut self, last_move: Settled) {
        let Some(direction) = last_move.direction() else {
            return;
        };
        let estimate = self.robot.steps(last_move.state().cell(), self.aim.cell());
        let cost = self.now - estimate + self.robot.turns(self.last_heading, direction);
        if cost < self.best_cost {
            (self.best_cost, self.has_route) = (cost, true);
            self.stop_at = cost.saturating_add_signed(self.slack);
            self.trace = Trace::ending_with(last_move, self.len);
        }
    }

    #[inline(always)]
    fn can_enter(&self, state: AxisState, stride: Stride) -> bool {
        let way = usize::from(stride.is_backward());
        let row = self.rows.get(state.row());
        row.is_some_and(|row| !(row.entered[state.axis()][way] & state.bit()).is_empty())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::{Costs, Pos};
    use crate::maps::{Grid, Sealed};
    use crate::solvers::shared::block_on;

    #[test]
    fn a_route_is_found_only_if_it_costs_less_than_the_limit() {
        let (mut rng, mut search) = (fastrand::Rng::with_seed(1), PricedWalkSearch::<5, 5>::new());
        let (box_at, mut found) = (Pos::new(2, 2), 0);
        for _ in 0..2000 {
            let (at, push) = (Pos::new(1, rng.u8(..5)), Direction::Up.turned(rng.u8(..)));
            let stand = box_at.ahead(push.opposite());
            let is_floor = |pos| [at, box_at, stand].contains(&pos) || rng.u8(..4) > 0;
            let grid = Grid::<5>::from_fn(5, 5, is_floor).unwrap();
            let robot = Robot {
                at: at.into(),
                heading: Some(Direction::Up.turned(rng.u8(..))),
                costs: Costs::new(rng.u16(..4), 0, rng.u16(..4)),
            };
            let mut cost_under = |limit| {
                let pose = (stand.into(), push);
                search.start_to_pose(grid.terrain(), robot, Some(box_at.into()), pose, limit);
                block_on(|budget| search.resume(budget))
            };
            if let Some(cost) = cost_under(NO_LIMIT) {
                assert_eq!([cost, cost + 1].map(cost_under), [None, Some(cost)]);
                found += 1;
            }
        }
        assert!(found > 1000);
    }
}
