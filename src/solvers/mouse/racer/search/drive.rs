//! The legs out of a settled state: its turns, and the stretch after each.

use super::super::maneuver::{Course, Side, Turn};
use super::super::state::{CellNumber, LegLink, Slot, State};
use super::super::tile::Exits;
use super::RaceSearch;
use crate::geometry::Direction;
use crate::solvers::shared::{Budget, Proven, Work};
use core::task::{Poll, ready};

/// A stretch that is being driven.
#[derive(Clone, Copy)]
pub(super) struct Drive {
    /// When it began.
    time: u32,
    /// The mouse as it enters the next cell, and the cells behind it.
    state: State,
    cells: u8,
    /// The turn before it.
    link: LegLink,
}

impl<const ROWS: usize, const COLS: usize> RaceSearch<ROWS, COLS> {
    /// Goes on until the best time to a goal is the least.
    #[inline(always)]
    pub(super) fn race(&mut self, budget: &mut Budget) -> Poll<()> {
        loop {
            while let Some(drive) = self.drives.pop_back() {
                ready!(match drive.state.slot().side() {
                    None => self.drive_straight(drive, budget),
                    Some(side) => self.drive_diagonal(drive, side, budget),
                });
            }
            let Some((state, time)) = ready!(self.frontier.pop(self.best, budget)) else {
                return Poll::Ready(());
            };
            #[cfg(feature = "arbitrary")]
            crate::__settled::note((
                crate::Pose::new(state.place().pos::<COLS>(), state.slot().heading()),
                state.slot().side(),
                time,
            ));
            match state.slot().side() {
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
        let (mut place, mut heading) = (state.place(), state.slot().heading());
        let mut exits = self.frontier.exits(place);
        for is_double in [false, true] {
            heading = side.of(heading);
            if !exits.has(heading) {
                return;
            }
            place = place.ahead::<COLS>(heading);
            exits = self.frontier.exits(place);
            let [straight, zigzag] = [Course::Straight, Course::Zigzag].map(|to| {
                let turn = Turn {
                    side,
                    is_double,
                    from,
                    to,
                };
                (time + self.timetable.turn(turn), LegLink::of(turn))
            });
            self.queue_straight(place, exits, heading, straight.0, straight.1);
            let is_diagonal = from == Course::Zigzag && !is_double && self.timetable.has_diagonals;
            if !is_diagonal && exits.has(side.opposite().of(heading)) {
                self.queue(
                    place,
                    Slot::in_zigzag(heading, side.opposite()),
                    0,
                    zigzag.0,
                    zigzag.1,
                );
            }
        }
    }

    /// Begins a straight in the cell at `place`, if its `exits` allow one.
    #[inline(always)]
    pub(super) fn queue_straight(
        &mut self,
        place: CellNumber,
        exits: Exits,
        heading: Direction,
        time: u32,
        link: LegLink,
    ) {
        let slot = Slot::off_straight(heading);
        if exits.has(heading) {
            self.queue(place.ahead::<COLS>(heading), slot, 1, time, link);
        } else if exits == Exits::GOAL {
            self.queue(place, slot, 0, time, link);
        }
    }

    #[inline(always)]
    fn queue(&mut self, place: CellNumber, slot: Slot, cells: u8, time: u32, link: LegLink) {
        let state = State::new(place, slot);
        self.drives.put_back(Drive {
            time,
            state,
            cells,
            link,
        });
        high_water!(RACE_STRETCHES, self.drives.len());
        high_water!(RACE_STATE, state.0);
    }

    /// Pays for the next cell of `drive`, or else puts it back in the queue.
    #[inline(always)]
    fn pay_for(&mut self, drive: Drive, budget: &mut Budget) -> Poll<()> {
        let paid = budget.spend(Work::fitting::<15>());
        if paid.is_pending() {
            self.drives.put_back(drive);
        }
        paid
    }

    #[inline(always)]
    fn drive_straight(&mut self, mut drive: Drive, budget: &mut Budget) -> Poll<()> {
        let (mut place, slot) = (drive.state.place(), drive.state.slot());
        let heading = slot.heading();
        loop {
            drive.state = State::new(place, slot);
            ready!(self.pay_for(drive, budget));
            let exits = self.frontier.exits(place);
            if exits == Exits::GOAL {
                drive.cells += 1;
                let (time, link) = self.arrival(drive, Course::Straight);
                self.reach_goal(place, heading, time, link);
            }
            high_water!(RACE_STRAIGHT, drive.cells);
            let is_beaten =
                exits.has_beside(heading) && self.offer(drive, Course::Straight, place, slot);
            if is_beaten || !exits.has(heading) {
                return Poll::Ready(());
            }
            place = place.ahead::<COLS>(heading);
            drive.cells += 1;
        }
    }

    /// The next cell is open to `side`. A mouse that drives no diagonals stops in it.
    #[inline(always)]
    fn drive_diagonal(
        &mut self,
        mut drive: Drive,
        mut side: Side,
        budget: &mut Budget,
    ) -> Poll<()> {
        let (mut place, mut slot) = (drive.state.place(), drive.state.slot());
        loop {
            drive.state = State::new(place, slot);
            ready!(self.pay_for(drive, budget));
            high_water!(RACE_DIAGONAL, drive.cells);
            let (onward, across) = (slot.heading(), side.of(slot.heading()));
            let next = place.ahead::<COLS>(across);
            let exits = self.frontier.exits(next);
            let must_stop = !self.timetable.has_diagonals;
            // Where the diagonal can only go on, no turn can begin.
            let can_turn = must_stop || exits.has_other_than(onward, across.opposite());
            let is_beaten = can_turn && self.offer(drive, Course::Zigzag, place, slot);
            if is_beaten || must_stop || !exits.has(onward) {
                return Poll::Ready(());
            }
            side = side.opposite();
            (place, slot) = (next, Slot::in_zigzag(across, side));
            drive.cells += 1;
        }
    }

    /// Offers the state that `drive` has come to, and says whether it is beaten for good.
    ///
    /// It is if a rival got here sooner on a stretch at least as long, and by more than a longer
    /// stretch can lose. That rival has been driven on along the same line, to the end or until it
    /// was beaten in turn. So every state further on has been offered a time as good as this one's.
    #[inline(always)]
    fn offer(&mut self, drive: Drive, course: Course, place: CellNumber, slot: Slot) -> bool {
        let (time, link) = self.arrival(drive, course);
        self.frontier
            .offer(place, slot, time, link)
            .is_some_and(|rival| {
                rival.link.stretch(course) >= Some(drive.cells)
                    && rival.lead >= self.timetable.slowing(course)
            })
    }

    /// The time and the link if `drive` ends here.
    #[inline(always)]
    fn arrival(&self, drive: Drive, course: Course) -> (u32, LegLink) {
        let time = drive.time + self.timetable.stretch(course, drive.cells);
        (time, drive.link.stretched(course, drive.cells))
    }

    pub(super) fn reach_goal(
        &mut self,
        place: CellNumber,
        heading: Direction,
        time: u32,
        link: LegLink,
    ) {
        if let Some(tile) = self.frontier.tile_mut(place)
            && time < self.best
        {
            let slot = Slot::off_straight(heading);
            tile.set_link(slot, link);
            (self.best, self.finish) = (time, State::new(place, slot));
        }
    }
}
