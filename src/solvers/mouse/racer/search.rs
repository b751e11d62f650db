//! Dijkstra's search over the places where a turn can begin.
//!
//! A straight or a diagonal is timed as a whole, so it must not be cut. A *state* is therefore the
//! mouse as it enters a cell in which it begins a turn, and a *leg* is that turn and the whole
//! *stretch* after it: a straight, or a diagonal, which may have no cells.
//!
//! ```text
//! drive a straight from the start in each direction
//! until no open state can beat the best time to a goal:
//!     settle a state
//!     for each turn that it can make: to either side, of one cell or two, onto either course
//!         drive the stretch after it, cell by cell:
//!             at a goal, note the time
//!             where a turn can begin, offer that state
//! turn the links round, from the goal back to the start
//! ```
//!
//! What a turn takes depends only on its own cells, and on whether a straight cell or an opposite
//! turn lies on each side of it. The state knows the one side, and the leg fixes the other. So the
//! chains of legs are exactly the routes that the rules allow, each at its true time, and nothing
//! is assumed of the tables. A route may cross a cell again, since it does so in another state.

use super::frontier::{Frontier, NEVER};
use super::maneuver::{Course, Side, Turn};
use super::state::{Leg, Link, Slot, State};
use super::tile::{Exits, TIME_SPAN};
use super::times::RunTimes;
use super::timetable::Timetable;
use crate::cell::Cell;
use crate::geometry::{Direction, Pos};
use crate::maps::{CellSet, MAX_SMALL_SIDE, Openings, Terrain};
use crate::solvers::shared::{Budget, Proven, Work};
use core::task::{Poll, ready};
use heapless::Deque;

const _: () = assert!(
    (MAX_SMALL_SIDE.pow(2) as u64 * Slot::COUNT as u64 + 2) * (TIME_SPAN as u64) < NEVER as u64,
    "a fastest run passes no state twice, so its time fits 32 bits"
);

/// A stretch that is being driven.
#[derive(Clone, Copy)]
struct Drive {
    /// The mouse as it enters the next cell.
    state: State,
    /// When the stretch began.
    time: u32,
    /// The turn before it, if it is not the first.
    link: Option<Link>,
    cells: u8,
}

#[derive(Clone, Copy)]
enum Stage {
    Clearing {
        row: u8,
    },
    Racing,
    /// The legs after [`Search::first`] have been turned round.
    Reversing,
}

#[derive(Clone)]
#[repr(C)]
pub(super) struct Search<const ROWS: usize, const COLS: usize> {
    stage: Stage,
    start: Cell,
    /// The best time to a goal so far, and the state in which it is entered.
    best: u32,
    pub(super) finish: State,
    /// Where the first leg ends, once the search has.
    pub(super) first: State,
    /// Capacity: it is empty when a state is settled, and that has at most eight turns.
    drives: Deque<Drive, 8>,
    pub(super) timetable: Timetable,
    /// The map and the goals as they were at the start, until the rows are cleared.
    passages: [Openings; ROWS],
    goals: CellSet<ROWS, COLS>,
    frontier: Frontier<ROWS, COLS>,
}

impl<const ROWS: usize, const COLS: usize> Search<ROWS, COLS> {
    pub(super) const fn new() -> Self {
        Self {
            stage: Stage::Clearing { row: 0 },
            start: Cell::ORIGIN,
            best: 0,
            finish: State::ZERO,
            first: State::ZERO,
            drives: Deque::new(),
            timetable: Timetable::new(),
            passages: [Openings::NONE; ROWS],
            goals: CellSet::new(),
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
        for (row, passages) in self.passages.iter_mut().enumerate() {
            *passages = terrain.passages(row);
        }
        self.goals.rows = goals.rows;
        self.timetable.copy_from(times);
        let (quickest, slowest) = self.timetable.turn_range();
        self.frontier.reset(quickest, slowest);
        (self.stage, self.start, self.best) = (Stage::Clearing { row: 0 }, from.into(), NEVER);
        self.drives.clear();
    }

    /// The least time, or `None` if there is no way.
    pub(super) fn resume(&mut self, budget: &mut Budget) -> Poll<Option<u32>> {
        loop {
            match self.stage {
                Stage::Clearing { row } if usize::from(row) < ROWS => {
                    ready!(budget.spend(Work::fitting::<2>()));
                    self.clear_row(row.into());
                    self.stage = Stage::Clearing { row: row + 1 };
                }
                Stage::Clearing { .. } => {
                    ready!(budget.spend(Work::fitting::<6>()));
                    self.leave_start();
                    self.stage = Stage::Racing;
                }
                Stage::Racing => {
                    ready!(self.race(budget));
                    if self.best == NEVER {
                        return Poll::Ready(None);
                    }
                    (self.stage, self.first) = (Stage::Reversing, self.finish);
                }
                Stage::Reversing => {
                    ready!(budget.spend(Work::fitting::<2>()));
                    if self.reverse_leg().is_none() {
                        return Poll::Ready(Some(self.best));
                    }
                }
            }
        }
    }

    /// The leg of the fastest run that ends at `state`.
    pub(super) fn leg_to(&self, state: State) -> Leg {
        let link = (self.frontier.tile(state.cell)).map_or(Link::FIRST, |it| it.link(state.slot));
        link.leg(state.slot).unwrap_or_else(|| {
            let moves = self.start.manhattan(state.cell) as u8;
            Leg {
                turn: None,
                // A run that starts on a goal crosses no cell.
                stretch: moves + u8::from(moves != 0 && self.is_finish(state)),
            }
        })
    }

    /// The state after `state` in the fastest run.
    pub(super) fn after(&self, state: State) -> Option<State> {
        let tile = self.frontier.tile(state.cell)?;
        (!self.is_finish(state)).then(|| State::unpack(tile.note(state.slot)))
    }

    /// Whether the run ends at `state`, which is one of its own.
    #[inline]
    pub(super) fn is_finish(&self, state: State) -> bool {
        state.cell == self.finish.cell
    }

    fn clear_row(&mut self, row: usize) {
        let passages = |row: usize| *self.passages.get(row).unwrap_or(&Openings::NONE);
        let (Openings { down, right }, above) = (passages(row), passages(row.wrapping_sub(1)));
        let sides = [above.down, right, down, right.moved_right()];
        self.frontier.reset_row(row, |col| {
            if self.goals.contains(Pos::new(row as u8, col)) {
                Exits::GOAL
            } else {
                Exits::new(sides.map(|side| side.has(col)))
            }
        });
    }

    fn leave_start(&mut self) {
        let exits = self.frontier.exits(self.start);
        for heading in Direction::ALL {
            let (cell, slot) = (self.start, Slot::off_straight(heading));
            if exits == Exits::GOAL {
                return self.reach_goal(State { cell, slot }, 0, Link::FIRST);
            } else if exits.has(heading) {
                self.queue(State { cell, slot }, 0, None);
            }
        }
    }

    #[inline(always)]
    fn race(&mut self, budget: &mut Budget) -> Poll<()> {
        loop {
            while let Some(mut drive) = self.drives.pop_back() {
                let progress = match drive.state.slot.side() {
                    None => self.drive_straight(&mut drive, budget),
                    Some(side) => self.drive_diagonal(&mut drive, side, budget),
                };
                if progress.is_pending() {
                    self.drives.put_back(drive);
                    return Poll::Pending;
                }
            }
            let Some((state, time)) = ready!(self.frontier.pop(self.best, budget)) else {
                return Poll::Ready(());
            };
            match state.slot.side() {
                Some(side) => self.turn(state, Course::Zigzag, side, time),
                None => {
                    self.turn(state, Course::Straight, Side::Left, time);
                    self.turn(state, Course::Straight, Side::Right, time);
                }
            }
        }
    }

    /// Queues the stretch after each turn to `side` that `state` can make.
    #[inline(always)]
    fn turn(&mut self, state: State, from: Course, side: Side, time: u32) {
        let (mut cell, mut heading) = (state.cell, state.slot.heading());
        let mut exits = self.frontier.exits(cell);
        for is_double in [false, true] {
            heading = side.of(heading);
            if !exits.has(heading) {
                return;
            }
            cell = cell.ahead(heading);
            exits = self.frontier.exits(cell);
            let is_diagonal = from == Course::Zigzag && !is_double && self.timetable.has_diagonals;
            let can_zigzag = !is_diagonal && exits.has(side.opposite().of(heading));
            let mut onto = |to, slot| {
                let turn = Turn {
                    side,
                    is_double,
                    from,
                    to,
                };
                let time = time + self.timetable.turn(turn);
                self.queue(State { cell, slot }, time, Some(Link::of(turn)));
            };
            if exits.has(heading) || exits == Exits::GOAL {
                onto(Course::Straight, Slot::off_straight(heading));
            }
            if can_zigzag {
                onto(Course::Zigzag, Slot::in_zigzag(heading, side.opposite()));
            }
        }
    }

    #[inline(always)]
    fn queue(&mut self, state: State, time: u32, link: Option<Link>) {
        self.drives.put_back(Drive {
            state,
            time,
            link,
            cells: 0,
        });
    }

    #[inline(always)]
    fn drive_straight(&mut self, drive: &mut Drive, budget: &mut Budget) -> Poll<()> {
        let heading = drive.state.slot.heading();
        loop {
            ready!(budget.spend(Work::fitting::<15>()));
            let exits = self.frontier.exits(drive.state.cell);
            if exits == Exits::GOAL {
                let (time, link) = self.arrival(drive, Course::Straight, drive.cells + 1);
                self.reach_goal(drive.state, time, link);
            } else if drive.cells != 0 && exits.has_beside(heading) {
                let (time, link) = self.arrival(drive, Course::Straight, drive.cells);
                self.frontier.offer(drive.state, time, link);
            }
            if !exits.has(heading) {
                return Poll::Ready(());
            }
            drive.state.cell = drive.state.cell.ahead(heading);
            drive.cells += 1;
        }
    }

    /// The next cell is open to `side`. A mouse that drives no diagonals stops in it.
    #[inline(always)]
    fn drive_diagonal(
        &mut self,
        drive: &mut Drive,
        mut side: Side,
        budget: &mut Budget,
    ) -> Poll<()> {
        loop {
            ready!(budget.spend(Work::fitting::<15>()));
            let onward = drive.state.slot.heading();
            let across = side.of(onward);
            let next = drive.state.cell.ahead(across);
            let exits = self.frontier.exits(next);
            // Where the diagonal can only go on, no turn can begin.
            if !self.timetable.has_diagonals || exits.has_other_than(onward, across.opposite()) {
                let (time, link) = self.arrival(drive, Course::Zigzag, drive.cells);
                self.frontier.offer(drive.state, time, link);
            }
            if !self.timetable.has_diagonals || !exits.has(onward) {
                return Poll::Ready(());
            }
            side = side.opposite();
            (drive.state.cell, drive.state.slot) = (next, Slot::in_zigzag(across, side));
            drive.cells += 1;
        }
    }

    /// The time and the link at the end of `drive`, if it has `cells` cells.
    #[inline(always)]
    fn arrival(&self, drive: &Drive, course: Course, cells: u8) -> (u32, Link) {
        let link = drive.link.map_or(Link::FIRST, |link| link.stretched(cells));
        (drive.time + self.timetable.stretch(course, cells), link)
    }

    fn reach_goal(&mut self, state: State, time: u32, link: Link) {
        if let Some(tile) = self.frontier.tile_mut(state.cell)
            && time < self.best
        {
            tile.set_link(state.slot, link);
            (self.best, self.finish) = (time, state);
        }
    }

    /// Moves `first` back by one leg, and notes in that state which comes after it. Gives `None` at
    /// the first leg. A link leads to a state that was settled earlier, so this ends.
    fn reverse_leg(&mut self) -> Option<()> {
        let later = self.first;
        let leg = self.leg_to(later);
        let turn = leg.turn?;
        let (mut cell, mut heading) = (later.cell, later.slot.heading());
        for nth in (0..leg.cells() - u8::from(self.is_finish(later))).rev() {
            cell = cell.behind(heading);
            heading = leg
                .side_in(nth)
                .map_or(heading, |side| side.opposite().of(heading));
        }
        let slot = match turn.from {
            Course::Straight => Slot::off_straight(heading),
            Course::Zigzag => Slot::in_zigzag(heading, turn.side),
        };
        self.frontier.tile_mut(cell)?.set_note(slot, later.pack());
        self.first = State { cell, slot };
        Some(())
    }
}
