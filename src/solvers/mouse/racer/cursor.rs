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
        let (pos, heading) = (
            self.mouse.pos,
            leg.heading_after(self.cells_read, self.mouse.heading),
        );
        (self.mouse, self.cells_read) =
            (Pose::new(pos.ahead(heading), heading), self.cells_read + 1);
        (pos != search.goal).then_some(heading)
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
        // The moves of any maneuver go two ways by turns, which in a straight are the same.
        let Pose {
            pos: begin,
            heading,
        } = self.mouse;
        let first = leg.heading_after(self.cells_read, heading);
        let second = leg.heading_after(self.cells_read + 1, first);
        let after = |firsts, seconds| begin.ahead_by(first, firsts).ahead_by(second, seconds);
        let last = if cells % 2 == 0 { second } else { first };
        self.mouse = Pose::new(after(cells.div_ceil(2), cells / 2), last);
        self.cells_read += cells;

        // No move leaves the goal.
        let moves = cells - u8::from(self.mouse.pos == search.goal.ahead(last));
        // What two moves add to a cell.
        let pair = Pos::new(0, 0).ahead(first).ahead(second);
        let all_open = |mut pos: Pos, way, count| {
            (0..count).all(|_| {
                let is_open = allows(Pose::new(pos, way));
                pos = Pos::new(
                    pos.row.wrapping_add(pair.row),
                    pos.col.wrapping_add(pair.col),
                );
                is_open
            })
        };
        let is_open =
            all_open(begin, first, moves.div_ceil(2)) && all_open(after(1, 0), second, moves / 2);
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
}
