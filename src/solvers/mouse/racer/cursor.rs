//! Reads the fastest run, as moves or as maneuvers.

use super::maneuver::{Course, Maneuver};
use super::search::RaceSearch;
use super::state::{Leg, State};
use crate::geometry::{Direction, Pos, Pose};

/// A place between two cells of the run.
#[derive(Clone, Copy)]
pub(super) struct Cursor {
    /// Where the present leg ends, and how many of its cells lie behind.
    leg_end: State,
    leg: Leg,
    cells_read: u8,
    /// The mouse as it enters the next cell.
    mouse: Pose,
}

impl Cursor {
    pub(super) const ZERO: Self = Self {
        leg_end: State::ZERO,
        leg: Leg::ZERO,
        cells_read: 0,
        mouse: Pose::new(Pos::new(0, 0), Direction::Up),
    };

    /// At the start of the run.
    pub(super) fn new<const ROWS: usize, const COLS: usize>(
        search: &RaceSearch<ROWS, COLS>,
    ) -> Self {
        Self {
            leg_end: search.first,
            leg: search.leg_to(search.first),
            cells_read: 0,
            mouse: Pose::new(search.start, search.first.slot().heading()),
        }
    }

    pub(super) fn next_move<const ROWS: usize, const COLS: usize>(
        &mut self,
        search: &RaceSearch<ROWS, COLS>,
    ) -> Option<Direction> {
        let leg = self.leg(search)?;
        Some(self.cross(leg, search)?.heading)
    }

    /// The next maneuver. If the map no longer `allows` one of its moves, the error is the cell in
    /// which it begins.
    pub(super) fn next_maneuver<const ROWS: usize, const COLS: usize>(
        &mut self,
        search: &RaceSearch<ROWS, COLS>,
        allows: impl Fn(Pose) -> bool,
    ) -> Result<Option<Maneuver>, Pos> {
        let Some(leg) = self.leg(search) else {
            return Ok(None);
        };
        let (maneuver, cells) = match (leg.turn, leg.course()) {
            (Some(turn), _) if self.cells_read == 0 => {
                (turn.maneuver(search.timetable.has_diagonals), turn.cells())
            }
            (_, Course::Straight) => (Maneuver::Straight(leg.stretch), leg.stretch),
            (_, Course::Zigzag) => (Maneuver::Diagonal(leg.stretch), leg.stretch),
        };
        let begin = self.mouse.pos;
        let is_open = (0..cells).all(|_| self.cross(leg, search).is_none_or(&allows));
        is_open.then_some(Some(maneuver)).ok_or(begin)
    }

    /// The leg of the next cell, or `None` at the end of the run.
    #[inline(always)]
    fn leg<const ROWS: usize, const COLS: usize>(
        &mut self,
        search: &RaceSearch<ROWS, COLS>,
    ) -> Option<Leg> {
        if self.cells_read == self.leg.cells() {
            (self.leg_end, self.cells_read) = (search.after(self.leg_end)?, 0);
            self.leg = search.leg_to(self.leg_end);
        }
        Some(self.leg)
    }

    /// Crosses the next cell. Gives it and the way out of it, unless it is the goal.
    #[inline(always)]
    fn cross<const ROWS: usize, const COLS: usize>(
        &mut self,
        leg: Leg,
        search: &RaceSearch<ROWS, COLS>,
    ) -> Option<Pose> {
        let Pose { pos, heading } = self.mouse;
        let heading = leg
            .side_in(self.cells_read)
            .map_or(heading, |side| side.of(heading));
        self.cells_read += 1;
        self.mouse = Pose::new(pos.ahead(heading), heading);
        (pos != search.goal).then_some(Pose::new(pos, heading))
    }
}
