//! The legs out of a settled state: its turns, and the stretch after each.

use super::super::maneuver::{Course, Side, Turn};
use super::super::state::{CellNumber, LegLink, Slot, State};
use super::super::tile::{Exits, Lane};
use super::RaceSearch;
use crate::geometry::Direction;
use crate::solvers::shared::{Budget, Proven, Work};
use core::task::{Poll, ready};

/// The mouse as it enters a cell. Its key lacks the time of the turn or the stretch that it is on,
/// and so may have wrapped below zero.
#[derive(Clone, Copy)]
struct Place {
    cell: CellNumber,
    exits: Exits,
    key: u32,
}

/// A stretch that is being driven.
#[derive(Clone, Copy)]
pub(super) struct Drive {
    /// As in a [`Place`].
    key: u32,
    /// The cell that the mouse is in, and the slot in which it will enter the next.
    state: State,
    moves: u8,
    /// The turn before it.
    link: LegLink,
}

impl<const ROWS: usize, const COLS: usize> RaceSearch<ROWS, COLS> {
    /// Goes on until the best key at a goal is the least.
    #[inline(always)]
    pub(super) fn race(&mut self, budget: &mut Budget) -> Poll<()> {
        // No work is cheaper than a cell. So once a stretch has paused, all after it do, in order.
        for _ in 0..self.paused.len() {
            if let Some(drive) = self.paused.pop_front() {
                self.drive(budget, drive);
            }
        }
        while let Some((cell, slot, key)) = ready!(self.frontier.pop(
            self.timetable.reach(),
            &self.best,
            budget
        )) {
            #[cfg(feature = "arbitrary")]
            self.show(State::new(cell, slot));
            let heading = slot.heading();
            if let Some(side) = slot.side() {
                let at = self.place(cell, key.wrapping_sub(self.timetable.advance()));
                self.turn(at, heading, Course::Zigzag, side, budget);
                continue;
            }
            let at = self.place(cell, key);
            self.turn_off_straight(at, heading, Side::Left, budget);
            self.turn_off_straight(at, heading, Side::Right, budget);
        }
        Poll::Ready(())
    }

    /// Begins a straight from the `start` in each direction.
    pub(super) fn leave(&mut self, start: CellNumber) {
        for heading in Direction::ALL {
            if self.frontier.exits(start).has(heading) {
                self.paused.put_back(Drive {
                    key: 0,
                    state: State::new(start, Slot::off_straight(heading)),
                    moves: 0,
                    link: LegLink::FIRST,
                });
            }
        }
    }

    #[inline(always)]
    fn turn_off_straight(
        &mut self,
        at: Place,
        heading: Direction,
        side: Side,
        budget: &mut Budget,
    ) {
        let heading = side.of(heading);
        if at.exits.has(heading) {
            self.turn(
                self.ahead(at, heading),
                heading,
                Course::Straight,
                side,
                budget,
            );
        }
    }

    /// The mouse has just turned to `side`. It ends that turn here, or after one more such cell.
    #[inline(always)]
    fn turn(
        &mut self,
        at: Place,
        heading: Direction,
        from: Course,
        side: Side,
        budget: &mut Budget,
    ) {
        let turn = |is_double| {
            move |to| Turn {
                side,
                is_double,
                from,
                to,
            }
        };
        self.end_turn(at, heading, turn(false), budget);
        let heading = side.of(heading);
        if at.exits.has(heading) {
            self.end_turn(self.ahead(at, heading), heading, turn(true), budget);
        }
    }

    /// Drives the straight and the diagonal that can begin here, after a turn `onto` each.
    #[inline(always)]
    fn end_turn(
        &mut self,
        at: Place,
        heading: Direction,
        onto: impl Fn(Course) -> Turn,
        budget: &mut Budget,
    ) {
        let begin = |turn, slot, time| Drive {
            key: at.key.wrapping_add(time),
            state: State::new(at.cell, slot),
            moves: 0,
            link: LegLink::of(turn),
        };
        if at.exits.meets(Exits::to(heading).or_goal()) {
            let turn = onto(Course::Straight);
            let time = self.timetable.turn(turn);
            self.drive(budget, begin(turn, Slot::off_straight(heading), time));
        }
        let turn = onto(Course::Zigzag);
        let (side, heading) = (turn.side.opposite(), turn.side.opposite().of(heading));
        // A single cell within a zigzag has been driven already, as part of a diagonal.
        let is_diagonal =
            turn.from == Course::Zigzag && !turn.is_double && self.timetable.has_diagonals;
        if !is_diagonal && at.exits.has(heading) {
            let time = self.timetable.turn(turn) + self.timetable.advance();
            self.drive(budget, begin(turn, Slot::in_zigzag(heading, side), time));
        }
    }

    /// Drives on to a wall, a goal or a better rival, or else pauses.
    #[inline(always)]
    fn drive(&mut self, budget: &mut Budget, drive: Drive) {
        // In parts, it is passed in registers.
        let (cell, slot) = (drive.state.place(), drive.state.slot());
        self.drive_from(cell, drive.key, slot, drive.moves, drive.link, budget);
    }

    #[inline(never)]
    fn drive_from(
        &mut self,
        cell: CellNumber,
        key: u32,
        mut slot: Slot,
        mut moves: u8,
        link: LegLink,
        budget: &mut Budget,
    ) {
        let mut at = self.place(cell, key);
        let as_drive = |at: Place, slot, moves| Drive {
            key: at.key,
            state: State::new(at.cell, slot),
            moves,
            link,
        };
        loop {
            if budget.spend(Work::fitting::<15>()).is_pending() {
                return self.pause(as_drive(at, slot, moves));
            }
            if at.exits.is_goal() {
                return self.reach_goal(as_drive(at, slot, moves));
            }
            let lane = Lane::of(slot, self.timetable.has_diagonals);
            at = self.ahead(at, slot.heading());
            let is_beaten =
                at.exits.meets(lane.turns) && self.offer(at.cell, slot, as_drive(at, slot, moves));
            if is_beaten || !at.exits.meets(lane.onward) {
                return;
            }
            (slot, moves) = (lane.next, moves + 1);
        }
    }

    /// Offers the state that `drive` has come to, and says whether it is beaten for good.
    ///
    /// It is if it cannot beat the best at a goal. It is too if a rival got here sooner, by as much as
    /// this stretch can still gain on it. That rival has been driven on along the same line, to the
    /// end or until it was beaten in turn, so this one has nothing better to offer further on.
    #[inline(always)]
    fn offer(&mut self, cell: CellNumber, slot: Slot, drive: Drive) -> bool {
        let (key, link) = self.arrival(drive);
        if key >= self.hopeless {
            return true;
        }
        self.frontier
            .offer(cell, slot, key, link)
            .is_some_and(|rival| {
                let gain = |moves| self.timetable.gain(slot.course(), drive.moves, moves);
                (rival.link.moves(slot.course())).is_some_and(|moves| rival.lead >= gain(moves))
            })
    }

    #[inline(never)]
    fn reach_goal(&mut self, drive: Drive) {
        let (key, link) = self.arrival(drive);
        // The goal's cell is paid for but not left, so the estimate can fall by one more move.
        let key = key - self.timetable.pace();
        if let Some(tile) = self.frontier.tile_mut(drive.state.place())
            && key < self.best
        {
            tile.set_link(drive.state.slot(), link);
            (self.best, self.finish) = (key, drive.state);
            self.hopeless = key + self.timetable.fall(ROWS.max(COLS));
        }
    }

    #[inline(never)]
    fn pause(&mut self, drive: Drive) {
        self.paused.put_back(drive);
        high_water!(RACE_STRETCHES, self.paused.len());
    }

    /// The key and the link if `drive` ends here.
    #[inline(always)]
    fn arrival(&self, drive: Drive) -> (u32, LegLink) {
        let course = drive.state.slot().course();
        high_water!(RACE_STATE, drive.state.0);
        high_water!(
            RACE_STRAIGHT,
            (drive.moves + 1) * u8::from(course == Course::Straight)
        );
        high_water!(
            RACE_DIAGONAL,
            drive.moves * u8::from(course == Course::Zigzag)
        );
        let key = drive
            .key
            .wrapping_add(self.timetable.stretch(course, drive.moves));
        (key, drive.link.stretched(course, drive.moves))
    }

    #[inline(always)]
    fn place(&self, cell: CellNumber, key: u32) -> Place {
        let exits = self.frontier.exits(cell);
        Place { cell, exits, key }
    }

    /// One move on, which raises or lowers the estimate.
    #[inline(always)]
    fn ahead(&self, at: Place, heading: Direction) -> Place {
        let mut next = self.place(at.cell.ahead::<COLS>(heading), at.key);
        let rise = at.exits.rise_to(next.exits) * self.timetable.pace() as i32;
        next.key = next.key.wrapping_add_signed(rise);
        next
    }
}
