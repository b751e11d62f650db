//! Dijkstra's search over the places where a turn can begin.
//!
//! A straight or a diagonal is timed as a whole, so it must not be cut. A *state* is therefore the
//! mouse as it enters a cell in which it begins a turn, and a *leg* is that turn and the whole
//! *stretch* after it: a straight, or a diagonal, which may have no cells.
//!
//! ```text
//! wall off the dead ends
//! drive a straight from the start in each direction
//! until no open state can beat the best time to a goal:
//!     settle a state
//!     for each turn that it can make: to either side, of one cell or two, onto either course
//!         drive the stretch after it, cell by cell:
//!             at a goal, note the time
//!             where a turn can begin, offer that state
//!             give up once another stretch is ahead for good
//! turn the links round, from the goal back to the start
//! ```
//!
//! What a turn takes depends only on its own cells, and on whether a straight cell or an opposite
//! turn lies on each side of it. The state knows the one side, and the leg fixes the other. So the
//! chains of legs are exactly the routes that the rules allow, each at its true time, and nothing
//! is assumed of the tables. A route may cross a cell again, since it does so in another state.

mod drive;

use super::floor_plan::FloorPlan;
use super::frontier::{Frontier, NEVER};
use super::maneuver::Course;
use super::state::{CellNumber, Leg, LegLink, Slot, State};
use super::tile::{Exits, TIME_SPAN};
use super::times::RunTimes;
use super::timetable::Timetable;
use crate::geometry::{Direction, Pos};
use crate::maps::{CellSet, MAX_SMALL_SIDE, Terrain};
use crate::solvers::shared::{Budget, Work};
use core::task::{Poll, ready};
use drive::Drive;
use heapless::Deque;

const _: () = assert!(
    (MAX_SMALL_SIDE.pow(2) as u64 * Slot::COUNT as u64 + 2) * (TIME_SPAN as u64) < NEVER as u64,
    "a fastest run passes no state twice, so its time fits 32 bits"
);

#[derive(Clone, Copy)]
enum Stage {
    WallingOff,
    /// The rows before [`RaceSearch::row`] have their tiles.
    Tiling,
    Racing,
    /// The legs after [`RaceSearch::first`] have been turned round.
    Reversing,
}

#[derive(Clone)]
#[repr(C)]
pub(super) struct RaceSearch<const ROWS: usize, const COLS: usize> {
    stage: Stage,
    row: u8,
    start: Pos,
    /// The best time to a goal so far, and the state in which that is entered.
    best: u32,
    finish: State,
    pub(super) goal: Pos,
    /// Where the first leg ends, once the search has.
    pub(super) first: State,
    /// Capacity: it is empty when a state is settled, and that has at most eight turns.
    drives: Deque<Drive, 8>,
    pub(super) timetable: Timetable,
    floor_plan: FloorPlan<ROWS>,
    frontier: Frontier<ROWS, COLS>,
}

impl<const ROWS: usize, const COLS: usize> RaceSearch<ROWS, COLS> {
    pub(super) const fn new() -> Self {
        Self {
            stage: Stage::WallingOff,
            row: 0,
            start: Pos::new(0, 0),
            best: 0,
            finish: State::ZERO,
            goal: Pos::new(0, 0),
            first: State::ZERO,
            drives: Deque::new(),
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
        self.floor_plan.copy_from(terrain, &goals.rows);
        self.timetable.copy_from(times);
        (self.stage, self.row, self.start, self.best) = (Stage::WallingOff, 0, from, NEVER);
        self.drives.clear();
    }

    /// The least time, or `None` if there is no way.
    pub(super) fn resume(&mut self, budget: &mut Budget) -> Poll<Option<u32>> {
        loop {
            match self.stage {
                Stage::WallingOff => {
                    ready!(budget.spend(Work::SLICE));
                    if !self.floor_plan.shorten_dead_ends(self.start) {
                        self.stage = Stage::Tiling;
                    }
                }
                Stage::Tiling if usize::from(self.row) < ROWS => {
                    ready!(budget.spend(Work::fitting::<4>()));
                    let (sides, goals) = self.floor_plan.row(self.row.into());
                    self.frontier.reset_row(self.row.into(), sides, goals);
                    self.row += 1;
                }
                Stage::Tiling => {
                    ready!(budget.spend(Work::SLICE));
                    self.leave_start();
                    self.stage = Stage::Racing;
                }
                Stage::Racing => {
                    ready!(self.race(budget));
                    if self.best == NEVER {
                        return Poll::Ready(None);
                    }
                    high_water!(RACE_TIME, self.best);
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

    fn leave_start(&mut self) {
        let (quickest, slowest) = self.timetable.turn_range();
        self.frontier.reset(quickest, slowest);
        self.timetable.find_slowing(ROWS.max(COLS));
        let start = CellNumber::of::<COLS>(self.start);
        let exits = self.frontier.exits(start);
        if exits == Exits::GOAL {
            return self.reach_goal(start, Direction::Up, 0, LegLink::FIRST);
        }
        for heading in Direction::ALL {
            self.queue_straight(start, exits, heading, 0, LegLink::FIRST);
        }
    }

    /// Gives the state one leg before `first`, and notes in it which comes after it. Gives `None` at
    /// the first leg. A link leads to a state that was settled earlier, so this ends.
    fn reverse_leg(&mut self) -> Option<State> {
        let later = self.first;
        let leg = self.leg_to(later);
        let turn = leg.turn?;
        let (mut place, mut heading) = (later.place(), later.slot().heading());
        for nth in (0..leg.cells() - u8::from(self.is_finish(later))).rev() {
            place = place.ahead::<COLS>(heading.opposite());
            heading = leg
                .side_in(nth)
                .map_or(heading, |side| side.opposite().of(heading));
        }
        let slot = match turn.from {
            Course::Straight => Slot::off_straight(heading),
            Course::Zigzag => Slot::in_zigzag(heading, turn.side),
        };
        self.frontier.tile_mut(place)?.set_note(slot, later.0);
        Some(State::new(place, slot))
    }
}
