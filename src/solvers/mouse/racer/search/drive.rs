//! The legs out of a settled state: its turns, and the stretch after each.

use super::super::lane::Lane;
use super::super::maneuver::{Course, Side, Turn};
use super::super::state::{CellNumber, LegLink, Slot, State};
use super::super::tile::Exits;
use super::RaceSearch;
use crate::geometry::Direction;
use crate::solvers::shared::{Budget, Proven, Work};
use core::task::{Poll, ready};

/// The mouse as it enters a cell. Its key lacks the time of the turn or the stretch that it is on,
/// and so may have wrapped below zero.
#[derive(Clone, Copy)]
struct Place {
    cell: CellNumber,
    heading: Direction,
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

impl Drive {
    #[inline(always)]
    fn new(at: Place, slot: Slot, moves: u8, link: LegLink) -> Self {
        Self {
            key: at.key,
            state: State::new(at.cell, slot),
            moves,
            link,
        }
    }
}

impl<const ROWS: usize, const COLS: usize> RaceSearch<ROWS, COLS> {
    /// Goes on until the best key at a goal is the least.
    #[inline(always)]
    pub(super) fn race(&mut self, budget: &mut Budget) -> Poll<()> {
        // No work is cheaper than a cell. So once a stretch has paused, all after it do, in order.
        for _ in 0..self.paused.len() {
            if let Some(it) = self.paused.pop_front() {
                let (cell, slot) = (it.state.place(), it.state.slot());
                self.drive(cell, it.key, slot, it.moves, it.link, budget);
            }
        }
        loop {
            let reach = self.timetable.reach();
            let Some((cell, slot, key)) = ready!(self.frontier.pop(reach, &self.best, budget))
            else {
                return Poll::Ready(());
            };
            #[cfg(feature = "arbitrary")]
            self.show(State::new(cell, slot));
            let mut at = self.place(cell, slot.heading(), key);
            if let Some(side) = slot.side() {
                at.key = key.wrapping_sub(self.timetable.advance());
                self.turn(at, Course::Zigzag, side, budget);
                continue;
            }
            if let Some(at) = self.beside(at, Side::Left) {
                self.turn(at, Course::Straight, Side::Left, budget);
            }
            if let Some(at) = self.beside(at, Side::Right) {
                self.turn(at, Course::Straight, Side::Right, budget);
            }
        }
    }

    /// Begins a straight from the `start` in each direction.
    pub(super) fn leave(&mut self, start: CellNumber) {
        for heading in Direction::ALL {
            let (at, slot) = (self.place(start, heading, 0), Slot::off_straight(heading));
            if at.exits.has(heading) {
                self.pause(Drive::new(at, slot, 0, LegLink::FIRST));
            }
        }
    }

    /// The mouse has just turned to `side`. It ends that turn here, or after one more such cell.
    #[inline(always)]
    fn turn(&mut self, at: Place, from: Course, side: Side, budget: &mut Budget) {
        let mut turn = Turn {
            side,
            is_double: false,
            from,
            to: Course::Straight,
        };
        self.end_turn(at, turn, budget);
        if let Some(at) = self.beside(at, side) {
            turn.is_double = true;
            self.end_turn(at, turn, budget);
        }
    }

    /// Drives the straight that can begin here after `turn`, and the diagonal after its like.
    #[inline(always)]
    fn end_turn(&mut self, at: Place, mut turn: Turn, budget: &mut Budget) {
        if at.exits.meets(Exits::to(at.heading).or_goal()) {
            let key = at.key.wrapping_add(self.timetable.turn(turn));
            let slot = Slot::off_straight(at.heading);
            self.drive(at.cell, key, slot, 0, LegLink::of(turn), budget);
        }
        turn.to = Course::Zigzag;
        let side = turn.side.opposite();
        // A single cell within a zigzag has been driven already, as part of a diagonal.
        let is_within = turn.from == Course::Zigzag && !turn.is_double;
        if !(is_within && self.timetable.has_diagonals) && at.exits.has(side.of(at.heading)) {
            let key = (at.key).wrapping_add(self.timetable.turn(turn) + self.timetable.advance());
            let slot = Slot::in_zigzag(side.of(at.heading), side);
            self.drive(at.cell, key, slot, 0, LegLink::of(turn), budget);
        }
    }

    /// Drives on to a wall, a goal or a better rival, or else pauses. It takes a [`Drive`] in parts,
    /// which can be passed in registers.
    #[inline(never)]
    fn drive(
        &mut self,
        cell: CellNumber,
        key: u32,
        mut slot: Slot,
        mut moves: u8,
        link: LegLink,
        budget: &mut Budget,
    ) {
        let mut at = self.place(cell, slot.heading(), key);
        while budget.spend(Work::fitting::<15>()).is_ready() {
            if at.exits.is_goal() {
                return self.reach_goal(Drive::new(at, slot, moves, link));
            }
            let lane = Lane::of::<COLS>(slot, self.timetable.has_diagonals);
            at = self.enter(at, at.cell.plus(lane.step), slot.heading());
            let drive = Drive::new(at, slot, moves, link);
            let is_beaten = at.exits.meets(lane.turns) && self.offer(at.cell, slot, drive);
            if is_beaten || !at.exits.meets(lane.onward) {
                return;
            }
            (slot, moves) = (lane.next, moves + 1);
        }
        self.pause(Drive::new(at, slot, moves, link));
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
        high_water!(RACE_STRAIGHT, (drive.moves + 1) * (1 - course as u8));
        high_water!(RACE_DIAGONAL, drive.moves * course as u8);
        let key = drive
            .key
            .wrapping_add(self.timetable.stretch(course, drive.moves));
        (key, drive.link.stretched(course, drive.moves))
    }

    #[inline(always)]
    fn place(&self, cell: CellNumber, heading: Direction, key: u32) -> Place {
        let exits = self.frontier.exits(cell);
        Place {
            cell,
            heading,
            exits,
            key,
        }
    }

    /// After a turn to `side`, if that is open.
    #[inline(always)]
    fn beside(&self, at: Place, side: Side) -> Option<Place> {
        let heading = side.of(at.heading);
        (at.exits.has(heading)).then(|| self.enter(at, at.cell.ahead::<COLS>(heading), heading))
    }

    /// One move on, which raises or lowers the estimate.
    #[inline(always)]
    fn enter(&self, at: Place, next: CellNumber, heading: Direction) -> Place {
        let mut next = self.place(next, heading, at.key);
        let rise = at.exits.rise_to(next.exits) * self.timetable.pace() as i32;
        next.key = next.key.wrapping_add_signed(rise);
        next
    }
}
