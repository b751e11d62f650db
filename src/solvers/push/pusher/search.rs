//! The walker's search by levels, for a box that is pulled back from its target.
//!
//! A state is the box's cell and the side that the player stands on. The aim is the box's start.
//! Changing sides is free, as is a pull toward the aim, and level `k` is the states whose plans need
//! `k` pulls away from it.
//!
//! ```text
//! give up if the box is trapped, or the player cannot walk to it
//! queue the target's row
//! for each level:
//!     while a row is queued:
//!         in its split cells, reach the sides that a long way round joins to reached ones
//!         from that row on, toward the aim's, while there is something new:
//!             reach the sides that the ring round the box joins, and pull along the row
//!             queue the row if that has left split cells, and pull into the next
//!         stop if the box's start is reached, on the player's side
//!     pull once more in every direction, and queue the rows that gain
//! ```

use super::states::RowStates;
use super::trap::is_trapped;
use crate::cell::Cell;
use crate::geometry::{BoxTask, Direction, Pos};
use crate::maps::{Floor, Grid, MAX_SMALL_SIDE, Terrain};
use crate::row::Row;
use crate::solvers::push::legs::{Planner, copy_floor};
use crate::solvers::push::ring::{DOWN, LEFT, RIGHT, Ring, UP, any, both, either, without};
use crate::solvers::push::sides::Sides;
use crate::solvers::push::walls::WallLabels;
use crate::solvers::shared::answer::Outcome;
use crate::solvers::shared::{Aim, Budget, RowQueue, Run, Work};
use crate::solvers::walk::walker::DetourSearch;
use core::cmp::Ordering;
use core::task::{Poll, ready};

const _: () = assert!(
    4 * MAX_SMALL_SIDE * MAX_SMALL_SIDE <= u16::MAX as usize,
    "every level reaches a new state, so their number fits 16 bits"
);

/// The line of the pseudocode at which the search goes on.
#[derive(Clone, Copy)]
enum PullStage {
    CheckTrap,
    StartWalk,
    WalkToBox,
    PopRow,
    JoinSides,
    PullTowardAim,
    PullAway,
}

/// The state of one search. The small fields come first, where short instructions reach them.
#[derive(Clone)]
#[repr(C)]
pub(super) struct PullSearch<const ROWS: usize, const COLS: usize> {
    stage: PullStage,
    /// A side of the box's start that the player can walk to.
    players_side: Direction,
    /// Whether the row in hand has states that have not been pulled from.
    row_has_work: bool,
    /// Whether a search has left anything in `states`.
    pub(super) has_states: bool,
    player: Pos,
    level: u16,
    /// The row in hand.
    row: usize,
    /// The first and the last of the rows that this level has changed.
    top: usize,
    bottom: usize,
    box_start: Cell,
    target: Cell,
    pub(super) queue: RowQueue<ROWS>,
    pub(super) floor: [Row; ROWS],
    pub(super) states: [RowStates; ROWS],
    pub(super) walk: DetourSearch<ROWS>,
    pub(super) walls: WallLabels<ROWS, COLS>,
}

impl<const ROWS: usize, const COLS: usize> PullSearch<ROWS, COLS> {
    pub(super) const fn new() -> Self {
        Self {
            stage: PullStage::CheckTrap,
            players_side: Direction::Up,
            row_has_work: false,
            has_states: false,
            player: Pos::new(0, 0),
            level: 0,
            row: 0,
            top: 0,
            bottom: 0,
            box_start: Cell::ORIGIN,
            target: Cell::ORIGIN,
            queue: RowQueue::new(),
            floor: [Row::EMPTY; ROWS],
            states: [RowStates::EMPTY; ROWS],
            walk: DetourSearch::new(),
            walls: WallLabels::new(),
        }
    }

    #[inline]
    pub(super) fn start(&mut self, grid: &Grid<ROWS, COLS>, task: BoxTask) {
        copy_floor(grid, &mut self.floor);
        self.walls.reset(grid.rows(), grid.cols());
        (self.box_start, self.target) = (task.box_at.into(), task.target.into());
        (self.player, self.stage) = (task.player, PullStage::CheckTrap);
    }

    /// The fewest pushes, or `None` if there is no plan.
    #[inline(never)]
    fn resume(&mut self, budget: &mut Budget) -> Poll<Option<u32>> {
        let (box_start, target) = (self.box_start, self.target);
        let aim = Aim::at(box_start.into());
        loop {
            self.stage = match self.stage {
                PullStage::CheckTrap => {
                    ready!(budget.spend(Work::SLICE));
                    if box_start == target {
                        return Poll::Ready(Some(0));
                    }
                    if is_trapped(self.floor(), box_start, target) {
                        return Poll::Ready(None);
                    }
                    PullStage::StartWalk
                }
                PullStage::StartWalk => {
                    ready!(budget.spend(Work::fitting::<2>()));
                    self.start_walking(None, self.player, box_start);
                    PullStage::WalkToBox
                }
                PullStage::WalkToBox => {
                    // A shortest route from the box to the player leaves by a side in reach.
                    let run = ready!(self.walk_on(box_start.into(), Direction::Up, budget));
                    let Some(Run { step, .. }) = run else {
                        return Poll::Ready(None);
                    };
                    ready!(budget.spend(Work::fitting::<2>()));
                    self.players_side = step.opposite();
                    self.begin_at_target();
                    PullStage::PopRow
                }
                PullStage::PopRow => {
                    ready!(budget.spend(Work::fitting::<20>()));
                    self.pop_row()
                }
                PullStage::JoinSides => {
                    ready!(self.join_sides(budget));
                    if self.row_has_work {
                        PullStage::PullTowardAim
                    } else {
                        PullStage::PopRow
                    }
                }
                PullStage::PullTowardAim => {
                    ready!(self.pull_toward(aim, budget));
                    if self.has_reached_start() {
                        let detours = u32::from(self.level);
                        return Poll::Ready(Some(box_start.manhattan(target) + 2 * detours));
                    }
                    PullStage::PopRow
                }
                PullStage::PullAway => {
                    ready!(budget.spend(Work::SLICE));
                    self.pull_away();
                    if self.queue.is_empty() {
                        return Poll::Ready(None);
                    }
                    PullStage::PopRow
                }
            };
        }
    }

    #[inline(always)]
    fn begin_at_target(&mut self) {
        if core::mem::replace(&mut self.has_states, true) {
            self.states.fill(RowStates::EMPTY);
        }
        self.queue.clear();
        (self.level, self.top, self.bottom) = (0, usize::MAX, 0);
        let row = self.target.row();
        let stands = Ring::of(self.floor(), row).stands();
        if let Some(states) = self.states.get_mut(row) {
            states.pulled = both(stands, [self.target.bit(); 4]);
            self.queue.put_front(row);
        }
    }

    #[inline(always)]
    fn has_reached_start(&self) -> bool {
        let states = self.states.get(self.box_start.row());
        states.is_some_and(|states| {
            self.box_start
                .is_in(states.reached[self.players_side.index()])
        })
    }

    #[inline(always)]
    fn pop_row(&mut self) -> PullStage {
        let Some(row) = self.queue.pop_front() else {
            return PullStage::PullAway;
        };
        self.row = row;
        self.row_has_work =
            (self.states.get(row)).is_some_and(|states| !states.waiting().is_empty());
        PullStage::JoinSides
    }

    /// Asks the walls about each split cell of the row in hand.
    #[inline(always)]
    fn join_sides(&mut self, budget: &mut Budget) -> Poll<()> {
        while let Some(states) = self.states.get_mut(self.row)
            && let Some(col) = states.split.first()
        {
            let box_at = Cell::new(self.row, col);
            let surroundings = ready!(self.walls.survey(Floor(&self.floor), box_at, budget));
            self.row_has_work |= states.join(box_at, &surroundings);
        }
        Poll::Ready(())
    }

    /// Does the work that waits in the row in hand, and follows it by pulls toward the aim.
    #[inline(always)]
    fn pull_toward(&mut self, aim: Aim, budget: &mut Budget) -> Poll<()> {
        let (floor, mut row) = (Floor(&self.floor), self.row);
        (self.top, self.bottom) = (self.top.min(row), self.bottom.max(row));
        while let Some(states) = self.states.get_mut(row) {
            if budget.spend(Work::fitting::<6>()).is_pending() {
                self.row = row;
                return Poll::Pending;
            }
            states.grow(Ring::of(floor, row), aim);
            if !states.split.is_empty() {
                self.queue.put_front(row);
            }
            let (push, next, beyond) = match row.cmp(&aim.row) {
                Ordering::Less => (UP, row + 1, row + 2),
                Ordering::Greater => (DOWN, row - 1, row.wrapping_sub(2)),
                Ordering::Equal => break,
            };
            let cells = states.reached[push] & floor.floor(beyond);
            match self.states.get_mut(next) {
                Some(next) if !cells.without(next.reached[push]).is_empty() => {
                    next.pulled[push] |= cells.without(next.reached[push]);
                }
                _ => break,
            }
            row = next;
        }
        (self.top, self.bottom) = (self.top.min(row), self.bottom.max(row));
        Poll::Ready(())
    }

    /// Begins the next level. The last has made every pull toward the aim, so each new state is one
    /// detour further.
    #[inline(always)]
    fn pull_away(&mut self) {
        for row in self.top.saturating_sub(1)..ROWS.min(self.bottom + 2) {
            let reached = |row: usize, push: usize| {
                (self.states.get(row)).map_or(Row::EMPTY, |states| states.reached[push])
            };
            let pulls = [
                reached(row.wrapping_sub(1), UP),
                reached(row, RIGHT).moved_left(),
                reached(row + 1, DOWN),
                reached(row, LEFT).moved_right(),
            ];
            let pulls = both(pulls, Ring::of(self.floor(), row).stands());
            let Some(states) = self.states.get_mut(row) else {
                break;
            };
            let fresh = without(pulls, states.reached);
            if !any(fresh).is_empty() {
                states.pulled = either(states.pulled, fresh);
                self.queue.put_front(row);
            }
        }
        (self.level, self.top, self.bottom) = (self.level + 1, usize::MAX, 0);
        high_water!(PUSH_LEVEL, self.level);
    }

    #[inline(never)]
    pub(super) fn start_walking(&mut self, obstacle: Option<Pos>, to: Pos, from: Cell) {
        (self.walk).start(Floor(&self.floor), obstacle, to, from.into());
    }

    /// Sides that the player can walk between are equally far from the target, so any pulled side
    /// in reach is a best one. There is one in reach: either the ring leads to it, or the search
    /// asked the walls.
    #[inline(never)]
    fn turn_box(&self, box_at: Cell, side: Direction) -> Option<Direction> {
        let mut choices = Sides::at(box_at, self.states.get(box_at.row())?.pulled);
        if choices.has_several() {
            let ring = Ring::of(self.floor(), box_at.row());
            let mut joined = Sides::at(box_at, RowStates::round_the_ring(ring, box_at, side));
            if joined.intersection(choices) == Sides::NONE {
                joined = self
                    .walls
                    .look_up(self.floor(), box_at)
                    .ok()?
                    .joined_to(side);
            }
            choices = choices.intersection(joined);
        }
        side.straight_first(|push| choices.contains(push).then_some(push))
    }
}

impl<const ROWS: usize, const COLS: usize> Planner for PullSearch<ROWS, COLS> {
    #[inline(always)]
    fn total(&mut self, budget: &mut Budget) -> Poll<Outcome> {
        self.resume(budget).map(Ok)
    }

    #[inline(always)]
    fn floor(&self) -> Floor<'_> {
        Floor(&self.floor)
    }

    #[inline(always)]
    fn box_ends(&self) -> (Cell, Cell) {
        (self.box_start, self.target)
    }

    #[inline(always)]
    fn push_from(&self, box_at: Cell, last: Option<Direction>) -> Option<Direction> {
        let side = last.unwrap_or(self.players_side);
        if box_at.is_in(self.states.get(box_at.row())?.pulled[side.index()]) {
            return Some(side);
        }
        self.turn_box(box_at, side)
    }

    #[inline(always)]
    fn start_walk(&mut self, player: Cell, box_at: Cell, _: Option<Direction>, push: Direction) {
        self.start_walking(Some(box_at.into()), box_at.behind(push).into(), player);
    }

    #[inline(always)]
    fn walk_on(
        &mut self,
        at: Pos,
        last: Direction,
        budget: &mut Budget,
    ) -> Poll<Option<Run<Direction>>> {
        let floor = Floor(&self.floor);
        let moves = ready!(self.walk.resume(floor, budget));
        Poll::Ready(moves.and_then(|_| self.walk.run_downhill(floor, at, last)))
    }
}
