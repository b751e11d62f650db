//! A* over states of the box's cell and the push that brought it there, with lazy edges.
//!
//! An edge is a walk round the box and one push. Where the ring round the box is open, the walk's
//! price is known. Any other is a *long walk*: it waits at its lower bound, and is searched only if
//! that comes up. So do the robot's four possible first walks.
//!
//! ```text
//! count the bends, for the estimate
//! loop:
//!     if a first walk's bound is below every key, search that walk and offer its push
//!     else pop a state with the least key, and stop if its box is on the target
//!         the first time, offer its edges that keep to the ring
//!         if it was queued for a long walk, and no cut bars it, search it and offer its push
//!         queue it again at the bound of its next long walk
//! turn the links of the plan round, so that it can be read forward
//! ```

use super::estimate::Estimator;
use super::open_set::{NO_KEY, Note, PushOpenSet, PushState, SATURATED, raised};
use crate::cell::Cell;
use crate::error::InputError;
use crate::geometry::{BoxTask, Costs, Direction, Pos};
use crate::maps::{Floor, Grid};
use crate::solvers::push::cuts::Cuts;
use crate::solvers::push::legs::{Planner, copy_floor};
use crate::solvers::push::walls::WallFlood;
use crate::solvers::shared::answer::Outcome;
use crate::solvers::shared::{Budget, Run, Work};
use crate::solvers::walk::heading_walker::{NO_LIMIT, PricedWalkSearch, Robot};
use core::task::{Poll, ready};

/// The line of the pseudocode at which the search goes on.
#[derive(Clone, Copy)]
enum PushStage {
    CountBends,
    Pop,
    StartFlood,
    FloodWalls,
    AskCuts,
    StartWalk,
    SearchWalk,
    LinkForward,
}

/// A long walk that has not been searched. They are taken in the order of these fields.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct LongWalk {
    /// What the edge adds to the key, at least.
    rise: u32,
    quarters: u8,
}

/// The edge whose walk is being searched.
#[derive(Clone, Copy)]
struct Edge {
    box_at: Cell,
    /// The push that brought the box there, or `None` for the robot's first walk.
    last: Option<Direction>,
    push: Direction,
    /// The key that the edge leads to if its walk costs `walk_cost`, which it does at least.
    key: u32,
    walk_cost: u32,
}

/// The state of one search. The small fields come first, where short instructions reach them.
#[derive(Clone)]
#[repr(C)]
pub(super) struct PricedPushSearch<const ROWS: usize, const COLS: usize> {
    stage: PushStage,
    /// The pushes from the box's first cell whose best known way is the robot's first walk.
    first_pushes: [bool; 4],
    /// The map's rows.
    rows: u8,
    /// They are found when the first long walk is due, which in many solves is never.
    has_cuts: bool,
    /// While the links are turned round, its `box_at` and `last` are the state in hand, and `push`
    /// the push after that. In the end it is the plan's first edge.
    edge: Edge,
    /// The least keys that the first walks can lead to, or [`NO_KEY`] once they are searched.
    first_walks: [u32; 4],
    /// The least of those.
    first_walk_key: u32,
    estimator: Estimator<ROWS>,
    open: PushOpenSet<ROWS, COLS>,
    walls: WallFlood<ROWS>,
    cuts: [Cuts; ROWS],
    walk: PricedWalkSearch<ROWS, COLS>,
}

impl<const ROWS: usize, const COLS: usize> PricedPushSearch<ROWS, COLS> {
    pub(super) const fn new() -> Self {
        Self {
            stage: PushStage::CountBends,
            first_pushes: [false; 4],
            rows: 0,
            has_cuts: false,
            edge: Edge {
                box_at: Cell::ORIGIN,
                // Unlike `None`, this is a zero byte.
                last: Some(Direction::Up),
                push: Direction::Up,
                key: 0,
                walk_cost: 0,
            },
            first_walks: [0; 4],
            first_walk_key: 0,
            estimator: Estimator::new(),
            open: PushOpenSet::new(),
            walls: WallFlood::NEW,
            cuts: [Cuts::NONE; ROWS],
            walk: PricedWalkSearch::new(),
        }
    }

    pub(super) fn start(
        &mut self,
        grid: &Grid<ROWS, COLS>,
        task: BoxTask,
        heading: Option<Direction>,
        costs: Costs,
    ) {
        let estimator = &mut self.estimator;
        copy_floor(grid, &mut estimator.floor);
        estimator.robot = Robot {
            at: task.player.into(),
            heading,
            costs,
        };
        (estimator.box_start, estimator.target) = (task.box_at.into(), task.target.into());
        estimator.bends.start(estimator.target);
        self.open.clear();
        (self.rows, self.has_cuts) = (grid.rows(), false);
        (self.stage, self.first_pushes) = (PushStage::CountBends, [false; 4]);
    }

    /// The cost of the cheapest plan, which may have saturated, or `None` if there is no plan.
    #[inline(never)]
    fn resume(&mut self, budget: &mut Budget) -> Poll<Option<u32>> {
        let (box_start, target) = self.box_ends();
        if box_start == target {
            return Poll::Ready(Some(0));
        }
        let rows = ROWS.min(self.rows.into());
        loop {
            let floor = Floor(&self.estimator.floor);
            self.stage = match self.stage {
                PushStage::CountBends => {
                    ready!(self.estimator.bends.resume(floor, box_start, budget));
                    ready!(budget.spend(Work::fitting::<2>()));
                    self.bound_first_walks();
                    PushStage::Pop
                }
                PushStage::Pop => match ready!(self.open.pop_up_to(self.first_walk_key, budget)) {
                    Some(state) if state.box_at == target => {
                        (self.edge.box_at, self.edge.last) = (target, Some(state.push));
                        PushStage::LinkForward
                    }
                    Some(state) => self.expand(state),
                    None if self.first_walk_key == NO_KEY => return Poll::Ready(None),
                    None => self.take_first_walk(),
                },
                PushStage::StartFlood => {
                    ready!(budget.spend(Work::fitting::<3>()));
                    self.walls
                        .start(&self.estimator.floor, &mut self.cuts[..rows]);
                    PushStage::FloodWalls
                }
                PushStage::FloodWalls => {
                    ready!(self.walls.resume(&mut self.cuts[..rows], budget));
                    self.has_cuts = true;
                    PushStage::AskCuts
                }
                PushStage::AskCuts if !self.has_cuts => PushStage::StartFlood,
                PushStage::AskCuts => {
                    let Edge {
                        box_at, last, push, ..
                    } = self.edge;
                    let cuts = self.cuts.get(box_at.row()).zip(last);
                    if cuts.is_some_and(|(cuts, last)| box_at.is_in(cuts.between(last, push))) {
                        PushStage::Pop
                    } else {
                        PushStage::StartWalk
                    }
                }
                PushStage::StartWalk => {
                    ready!(budget.spend(Work::fitting::<2>()));
                    let Edge {
                        box_at, last, push, ..
                    } = self.edge;
                    self.start_walking(box_at, last, push, self.walk_limit());
                    PushStage::SearchWalk
                }
                PushStage::SearchWalk => {
                    if let Some(cost) = ready!(self.walk.resume(budget)) {
                        let Edge {
                            box_at,
                            last,
                            push,
                            key,
                            walk_cost,
                        } = self.edge;
                        self.offer(box_at, last, push, raised(key, cost - walk_cost));
                    }
                    PushStage::Pop
                }
                PushStage::LinkForward => {
                    ready!(self.link_forward(budget));
                    return Poll::Ready(Some(self.open.now));
                }
            };
        }
    }

    fn bound_first_walks(&mut self) {
        for (key, push) in self.first_walks.iter_mut().zip(Direction::ALL) {
            let rest = self.estimator.push_and_rest(self.estimator.box_start, push);
            *key = rest.map_or(NO_KEY, |rest| self.estimator.first_walk(push) + rest);
        }
        self.first_walk_key = self.first_walks.into_iter().fold(NO_KEY, u32::min);
    }

    /// Makes the first walk with the least bound the edge in hand.
    fn take_first_walk(&mut self) -> PushStage {
        let index = (self.first_walks.iter()).position(|&key| key == self.first_walk_key);
        let push = Direction::Up.turned(index.unwrap_or(0) as u8);
        self.edge = Edge {
            box_at: self.estimator.box_start,
            last: None,
            push,
            key: self.first_walk_key,
            walk_cost: self.estimator.first_walk(push),
        };
        self.first_walks[push.index()] = NO_KEY;
        self.first_walk_key = self.first_walks.into_iter().fold(NO_KEY, u32::min);
        PushStage::StartWalk
    }

    /// Handles a state that has been popped: the first time for its edges round the ring, and then
    /// once for each long walk that may be of use, by rising bound.
    #[inline(always)]
    fn expand(&mut self, state: PushState) -> PushStage {
        let (note, now) = (self.open.note(state), self.open.now);
        let Some(here) = self.estimator.rest(state) else {
            return PushStage::Pop;
        };
        let mut long_walks = [None; 4];
        for (long_walk, quarters) in long_walks.iter_mut().zip(0..) {
            let push = state.push.turned(quarters);
            let Some(rest) = self.estimator.push_and_rest(state.box_at, push) else {
                continue;
            };
            let (walk, is_exact) = self.estimator.walk(state, quarters);
            let rise = walk + rest - here;
            if !is_exact {
                *long_walk = Some(LongWalk { rise, quarters });
            } else if note.awaited == 0 {
                self.offer(state.box_at, Some(state.push), push, raised(now, rise));
            }
        }

        // Going straight on is no long walk, so nothing is due the first time.
        let due = long_walks[usize::from(note.awaited % 4)];
        // `now` includes the due walk's rise. Keys only rise from it, so a saturated one stays so.
        let key_of = |walk: LongWalk| raised(now, walk.rise - due.map_or(0, |due| due.rise));
        let is_of_use = |walk: LongWalk| {
            let next = PushState::after(state.box_at, state.push.turned(walk.quarters));
            key_of(walk) < self.open.key_to_beat(next)
        };
        let later = long_walks
            .into_iter()
            .flatten()
            .filter(|&walk| Some(walk) > due);
        let next = later.filter(|&walk| is_of_use(walk)).min();
        let due = due.filter(|&walk| is_of_use(walk));
        if let Some(
            next @ LongWalk {
                quarters: awaited, ..
            },
        ) = next
        {
            self.open.put(state, key_of(next), Note { awaited, ..note });
        }
        let Some(LongWalk { quarters, .. }) = due else {
            return PushStage::Pop;
        };
        self.edge = Edge {
            box_at: state.box_at,
            last: Some(state.push),
            push: state.push.turned(quarters),
            key: now,
            walk_cost: self.estimator.walk(state, quarters).0,
        };
        PushStage::AskCuts
    }

    /// What the walk of the edge in hand must cost less than to be of use.
    fn walk_limit(&self) -> u32 {
        let Edge {
            box_at,
            push,
            key,
            walk_cost,
            ..
        } = self.edge;
        match self.open.key_to_beat(PushState::after(box_at, push)) {
            NO_KEY => NO_LIMIT,
            to_beat => to_beat.saturating_add(walk_cost).saturating_sub(key),
        }
    }

    #[inline]
    fn start_walking(
        &mut self,
        box_at: Cell,
        last: Option<Direction>,
        push: Direction,
        limit: u32,
    ) {
        let mut robot = self.estimator.robot;
        if let Some(last) = last {
            (robot.at, robot.heading) = (box_at.behind(last), Some(last));
        }
        let (floor, stand) = (Floor(&self.estimator.floor), box_at.behind(push));
        (self.walk).start_to_pose(floor, robot, Some(box_at), (stand, push), limit);
    }

    /// Relaxes the edge that ends with `push` from `box_at`.
    #[inline]
    fn offer(&mut self, box_at: Cell, last: Option<Direction>, push: Direction, key: u32) {
        let next = PushState::after(box_at, push);
        if key >= self.open.key_to_beat(next) {
            return;
        }
        self.open
            .put(next, key, Note::linking(last.unwrap_or(push)));
        if box_at == self.estimator.box_start {
            self.first_pushes[push.index()] = last.is_none();
        }
    }

    /// Goes back from the target, and links each state to the push after it.
    fn link_forward(&mut self, budget: &mut Budget) -> Poll<()> {
        while let Edge {
            box_at,
            last: Some(push),
            push: next_push,
            ..
        } = self.edge
        {
            ready!(budget.spend(Work::fitting::<20>()));
            let state = PushState { box_at, push };
            let before = self.open.note(state).link;
            self.open.set_note(state, Note::linking(next_push));
            let box_at = box_at.behind(push);
            let is_first = box_at == self.estimator.box_start && self.first_pushes[push.index()];
            (self.edge.box_at, self.edge.push) = (box_at, push);
            self.edge.last = (!is_first).then_some(before);
        }
        Poll::Ready(())
    }
}

impl<const ROWS: usize, const COLS: usize> Planner for PricedPushSearch<ROWS, COLS> {
    #[inline(always)]
    fn total(&mut self, budget: &mut Budget) -> Poll<Outcome> {
        self.resume(budget).map(|cost| match cost {
            Some(SATURATED) => Err(InputError::CostOverflow),
            cost => Ok(cost),
        })
    }

    #[inline(always)]
    fn floor(&self) -> Floor<'_> {
        Floor(&self.estimator.floor)
    }

    #[inline(always)]
    fn box_ends(&self) -> (Cell, Cell) {
        (self.estimator.box_start, self.estimator.target)
    }

    #[inline]
    fn push_from(&self, box_at: Cell, last: Option<Direction>) -> Option<Direction> {
        Some(last.map_or(self.edge.push, |push| {
            self.open.note(PushState { box_at, push }).link
        }))
    }

    #[inline]
    fn start_walk(&mut self, _: Cell, box_at: Cell, last: Option<Direction>, push: Direction) {
        self.start_walking(box_at, last, push, NO_LIMIT);
    }

    #[inline]
    fn walk_on(
        &mut self,
        _: Pos,
        _: Direction,
        budget: &mut Budget,
    ) -> Poll<Option<Run<Direction>>> {
        match ready!(self.walk.resume(budget)) {
            Some(_) => self.walk.next_run(budget),
            None => Poll::Ready(None),
        }
    }
}
