//! An A* search over the places where a turn can begin.
//!
//! A straight or a diagonal is timed as a whole, so it must not be cut. A *state* is therefore the
//! mouse as it begins a turn, and a *leg* is that turn and the whole *stretch* after it: a straight,
//! or a diagonal, which may have no cells. A state's *key* is its time, plus its distance from the
//! goals at a pace that no maneuver beats, less the same for the start.
//!
//! ```text
//! wall off the dead ends
//! flood from the goals, for the distances
//! drive a straight from the start in each direction
//! until no open state can beat the best key at a goal:
//!     settle a state
//!     for each turn that it can make: to either side, of one cell or two, onto either course
//!         drive the stretch after it, cell by cell:
//!             at a goal, note the key
//!             where a turn can begin, offer that state
//!             give up once another stretch is ahead for good, or this one cannot beat the best
//! turn the links round, from the goal back to the start, and add up their times
//! ```
//!
//! What a turn takes depends only on its own cells, and on whether a straight cell or an opposite
//! turn lies on each side of it. The state knows the one side, and the leg fixes the other. So the
//! chains of legs are exactly the routes that the rules allow, each at its true time, and nothing
//! is assumed of the tables. A route may cross a cell again, since it does so in another state.

mod drive;
mod flood;

use super::floor_plan::FloorPlan;
use super::frontier::{Frontier, NEVER};
use super::state::{CellNumber, Leg, LegLink, Slot, State};
use super::tile::{Exits, KEY_SPAN, Tile};
use super::times::RunTimes;
use super::timetable::Timetable;
use crate::geometry::{Direction, Pos};
use crate::maps::{CellSet, MAX_SMALL_SIDE, Terrain};
use crate::row::Row;
use crate::solvers::shared::{Budget, Work};
use core::task::{Poll, ready};
use drive::Drive;
use heapless::Deque;

const _: () = assert!(
    (MAX_SMALL_SIDE.pow(2) as u64 * Slot::COUNT as u64 + 2) * (KEY_SPAN as u64) < NEVER as u64,
    "a fastest run passes no state twice, so its time fits 32 bits"
);

#[derive(Clone, Copy)]
enum Stage {
    FindingGrowth,
    WallingOff,
    /// The rows before [`RaceSearch::row`] have their tiles. After the last comes the flood.
    Tiling,
    Starting,
    Racing,
    /// The legs after [`RaceSearch::first`] have been turned round.
    Reversing,
}

#[derive(Clone)]
#[repr(C)]
pub(super) struct RaceSearch<const ROWS: usize, const COLS: usize> {
    stage: Stage,
    row: u8,
    pub(super) start: Pos,
    /// The best key at a goal so far, and the state in which that is entered. In the end it is the time.
    best: u32,
    finish: State,
    /// No stretch with this key or more can still fall below the best.
    hopeless: u32,
    pub(super) goal: Pos,
    /// Where the first leg ends, once the search has.
    pub(super) first: State,
    /// The stretches that wait for the next slice.
    ///
    /// Capacity: it is empty when a state is settled, and that has at most eight turns.
    paused: Deque<Drive, 8>,
    /// The head and the tail of the flood's queue.
    queue: (u16, u16),
    pub(super) timetable: Timetable,
    floor_plan: FloorPlan<ROWS>,
    frontier: Frontier<ROWS, COLS>,
}

impl<const ROWS: usize, const COLS: usize> RaceSearch<ROWS, COLS> {
    pub(super) const fn new() -> Self {
        Self {
            stage: Stage::FindingGrowth,
            row: 0,
            start: Pos::new(0, 0),
            best: 0,
            hopeless: 0,
            finish: State::ZERO,
            goal: Pos::new(0, 0),
            first: State::ZERO,
            paused: Deque::new(),
            queue: (0, 0),
            timetable: Timetable::new(),
            floor_plan: FloorPlan::new(),
            frontier: Frontier::new(),
        }
    }

    #[inline]
    pub(super) fn start(
        &mut self,
        terrain: impl Terrain,
        from: Pos,
        goals: &CellSet<ROWS, COLS>,
        times: &RunTimes,
    ) {
        self.floor_plan.copy_from(terrain);
        *self.frontier.spare_rows() = goals.rows;
        self.timetable.copy_from(times);
        (self.stage, self.row, self.start, self.best) = (Stage::FindingGrowth, 0, from, NEVER);
        self.hopeless = NEVER;
        self.paused.clear();
        self.queue = (0, 0);
    }

    /// The least time, or `None` if there is no way.
    pub(super) fn resume(&mut self, budget: &mut Budget) -> Poll<Option<u32>> {
        loop {
            match self.stage {
                Stage::FindingGrowth => {
                    ready!(budget.spend(Work::SLICE));
                    self.timetable.find_growth(ROWS.max(COLS));
                    self.stage = Stage::WallingOff;
                }
                Stage::WallingOff => {
                    ready!(budget.spend(Work::SLICE));
                    let goals = self.frontier.spare_rows();
                    if !self.floor_plan.shorten_dead_ends(self.start, goals) {
                        self.stage = Stage::Tiling;
                    }
                }
                Stage::Tiling if usize::from(self.row) < ROWS => ready!(self.tile_row(budget)),
                Stage::Tiling => {
                    if !self.flood(budget) {
                        return Poll::Pending;
                    }
                    self.stage = Stage::Starting;
                }
                Stage::Starting => {
                    ready!(budget.spend(Work::SLICE));
                    self.leave_start();
                    self.stage = Stage::Racing;
                }
                Stage::Racing => {
                    ready!(self.race(budget));
                    if self.best == NEVER {
                        return Poll::Ready(None);
                    }
                    self.best = 0;
                    (self.first, self.goal) = (self.finish, self.finish.place().pos::<COLS>());
                    self.stage = Stage::Reversing;
                }
                Stage::Reversing => {
                    ready!(budget.spend(Work::fitting::<2>()));
                    match self.reverse_leg() {
                        Some(earlier) => self.first = earlier,
                        None => return Poll::Ready(Some(self.best)),
                    }
                }
            }
        }
    }

    /// The leg of the fastest run that ends at `state`.
    pub(super) fn leg_to(&self, state: State) -> Leg {
        let tile = self.frontier.tile(state.place());
        let leg = tile.and_then(|tile| tile.link(state.slot()).leg(state.slot()));
        leg.unwrap_or_else(|| {
            let moves = self.start.manhattan(state.place().pos::<COLS>()) as u8;
            Leg {
                turn: None,
                // A run that starts on a goal crosses no cell.
                stretch: moves + u8::from(moves != 0 && self.is_finish(state)),
            }
        })
    }

    /// The state after `state` in the fastest run.
    pub(super) fn after(&self, state: State) -> Option<State> {
        let tile = self.frontier.tile(state.place())?;
        (!self.is_finish(state)).then(|| State(tile.note(state.slot())))
    }

    #[inline]
    fn is_finish(&self, state: State) -> bool {
        state.0 == self.finish.0
    }

    /// Makes the next row's tiles, and queues its goals for the flood.
    #[inline(always)]
    fn tile_row(&mut self, budget: &mut Budget) -> Poll<()> {
        let (row, mut tail) = (usize::from(self.row), self.queue.1.into());
        let goals = *self.frontier.spare_rows().get(row).unwrap_or(&Row::EMPTY);
        let work = if goals.is_empty() {
            Work::fitting::<3>()
        } else {
            Work::SLICE
        };
        ready!(budget.spend(work));
        self.frontier
            .reset_row(row, self.floor_plan.sides(row), goals);
        for col in goals.columns() {
            let goal = CellNumber::of::<COLS>(Pos::new(self.row, col));
            self.enqueue(goal, 0, Exits::NONE, &mut tail);
            self.frontier.tile_mut(goal).map(Tile::close);
        }
        (self.row, self.queue.1) = (self.row + 1, tail as u16);
        Poll::Ready(())
    }

    fn leave_start(&mut self) {
        self.timetable.find_pace(ROWS.max(COLS));
        self.frontier.reset();
        let start = CellNumber::of::<COLS>(self.start);
        let Some(goal) = (self.frontier.tile_mut(start)).filter(|it| it.exits().is_goal()) else {
            return self.leave(start);
        };
        let slot = Slot::off_straight(Direction::Up);
        goal.set_link(slot, LegLink::FIRST);
        (self.best, self.finish) = (0, State::new(start, slot));
    }

    /// Adds the time of the leg to `first`. Gives the state before it, and notes in that which comes
    /// next, or gives `None` at the first leg. A link leads to a state that was settled earlier, so
    /// this ends.
    fn reverse_leg(&mut self) -> Option<State> {
        let (later, leg) = (self.first, self.leg_to(self.first));
        self.best += self.timetable.leg(leg);
        high_water!(RACE_TIME, self.best);
        let earlier = leg.origin::<COLS>(later, self.is_finish(later))?;
        (self.frontier.tile_mut(earlier.place())?).set_note(earlier.slot(), later.0);
        Some(earlier)
    }

    /// Shows the crate's checks a settled state, as its turn begins, and the time of the way there.
    #[cfg(feature = "arbitrary")]
    fn show(&self, state: State) {
        let origin = |&state: &State| self.leg_to(state).origin::<COLS>(state, false);
        let way = core::iter::successors(Some(state), origin);
        let time = way
            .map(|state| self.timetable.leg(self.leg_to(state)))
            .sum();
        let (mut pos, slot) = (state.place().pos::<COLS>(), state.slot());
        let mut heading = slot.heading();
        if let Some(side) = slot.side() {
            (pos, heading) = (pos.ahead(heading.opposite()), side.opposite().of(heading));
        }
        crate::__settled::note((crate::Pose::new(pos, heading), slot.side(), time));
    }
}
