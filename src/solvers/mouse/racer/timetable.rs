//! The search's copy of the times, laid out for looking up, and the bounds that follow from them.

use super::maneuver::{Course, Turn};
use super::state::Leg;
use super::tile::KEY_SPAN;
use super::times::{LONGEST_DIAGONAL, LONGEST_STRAIGHT, RunTimes};

#[derive(Clone)]
pub(super) struct Timetable {
    pub(super) has_diagonals: bool,
    pace: u16,
    advance: u16,
    reach: u16,
    /// By the course before, the course after, and whether the turn is double.
    turns: [[[u16; 2]; 2]; 2],
    /// The diagonals from 0 cells, and then the straights from 1.
    stretches: [u16; LONGEST_DIAGONAL + LONGEST_STRAIGHT],
    /// By course.
    growth: [Growth; 2],
}

/// How the time of a stretch grows with its length.
#[derive(Clone, Copy)]
struct Growth {
    /// The least that one more cell adds. It is negative if a longer stretch can be quicker.
    least: i32,
    /// The most that a longer stretch can lose against a shorter one, as both go on side by side.
    ///
    /// Let each cell of a stretch add no more time than the quickest cell before it. With such a
    /// table the longer stretch loses nothing, and this is all that the real table adds to it. For a
    /// mouse that only gains speed, it is no more than the rounding.
    slowing: u32,
}

impl Growth {
    const ZERO: Self = Self {
        least: 0,
        slowing: 0,
    };

    fn of(table: &[u16]) -> Self {
        let (mut before, mut least, mut slowing) = (0, u16::MAX.into(), 0);
        for &time in table {
            let added = i32::from(time) - before;
            least = added.min(least);
            (before, slowing) = (time.into(), slowing + (added - least) as u32);
        }
        high_water!(RACE_SLOWING, slowing);
        Self { least, slowing }
    }
}

impl Timetable {
    pub(super) const fn new() -> Self {
        Self {
            has_diagonals: false,
            pace: 0,
            reach: 0,
            advance: 0,
            turns: [[[0; 2]; 2]; 2],
            stretches: [0; LONGEST_DIAGONAL + LONGEST_STRAIGHT],
            growth: [Growth::ZERO; 2],
        }
    }

    pub(super) fn copy_from(&mut self, times: &RunTimes) {
        let plain = [times.turn90, times.turn180];
        self.has_diagonals = times.diagonals.is_some();
        self.stretches[LONGEST_DIAGONAL..].copy_from_slice(&times.straight);
        self.turns = [[plain; 2]; 2];
        if let Some(times) = &times.diagonals {
            self.stretches[1..LONGEST_DIAGONAL]
                .copy_from_slice(&times.diagonal[..LONGEST_DIAGONAL - 1]);
            // A single cell within a zigzag is then part of a diagonal, and its entry is not used.
            let within = [times.diagonal90; 2];
            self.turns = [
                [plain, [times.in45, times.in135]],
                [[times.out45, times.out135], within],
            ];
        }
    }

    /// The times of the straights and the diagonals that fit a map with sides of up to `side` cells.
    #[inline]
    fn fitting(&self, side: usize) -> [&[u16]; 2] {
        let table = |first: usize, len| self.stretches.get(first..first + len).unwrap_or(&[]);
        let diagonals = (2 * side - 1) * usize::from(self.has_diagonals);
        [table(LONGEST_DIAGONAL, side), table(1, diagonals)]
    }

    pub(super) fn find_growth(&mut self, side: usize) {
        let [straight, diagonal] = self.fitting(side);
        self.growth = [Growth::of(straight), Growth::of(diagonal)];
    }

    /// Works out the pace, the advance and the reach.
    pub(super) fn find_pace(&mut self, side: usize) {
        let [straight, diagonal] = self.fitting(side);
        // An open key passes the floor by at most the reach, a turn, a stretch, 64 moves at the pace
        // and an advance. Any lower bounds are right too, so they are cut to make that fit.
        const { assert!(2 * u16::MAX as u32 <= KEY_SPAN) };
        let turns = self.turns.as_flattened();
        let room = turns
            .as_flattened()
            .iter()
            .fold(u16::MAX, |room, &time| room.min(u16::MAX - time));
        let room = u32::from(room);
        let pace = [straight, diagonal]
            .into_iter()
            .fold(room / 128, lower_pace);
        let pace = turns
            .iter()
            .fold(pace, |pace, times| lower_pace(pace, times));
        let share = least_above(room / 4, straight, pace) / 2;
        let straight_ends = [2, 1, 1, 0];
        let reach = (turns.iter().zip(straight_ends)).fold(room / 4, |reach, (times, ends)| {
            reach.min(least_above(reach, times, pace) + ends * share)
        });
        (self.pace, self.advance, self.reach) = (pace as u16, (pace + share) as u16, reach as u16);
    }

    /// No maneuver takes less for each of its cells. A move brings the goals at most one cell nearer,
    /// so the estimate never falls by more than a leg takes.
    #[inline]
    pub(super) fn pace(&self) -> u32 {
        self.pace.into()
    }

    /// What the key of a state in a zigzag holds in advance, until its turn ends. It is the pace, for
    /// the cell that it has crossed, and half the least that any straight takes above the pace. A
    /// straight must follow, and this way the legs into a zigzag share its cost, for a longer reach.
    #[inline]
    pub(super) fn advance(&self) -> u32 {
        self.advance.into()
    }

    /// The least that a leg adds to a key.
    #[inline]
    pub(super) fn reach(&self) -> u32 {
        self.reach.into()
    }

    #[inline]
    pub(super) fn turn(&self, turn: Turn) -> u32 {
        self.turns[turn.from as usize][turn.to as usize][usize::from(turn.is_double)].into()
    }

    /// The time for a diagonal of `moves` cells, or for a straight of one more.
    #[inline]
    pub(super) fn stretch(&self, course: Course, moves: u8) -> u32 {
        let entry = usize::from(moves) + LONGEST_DIAGONAL * usize::from(course == Course::Straight);
        self.stretches.get(entry).map_or(0, |&time| time.into())
    }

    pub(super) fn leg(&self, leg: Leg) -> u32 {
        let moves = leg
            .stretch
            .checked_sub(u8::from(leg.course() == Course::Straight));
        leg.turn.map_or(0, |turn| self.turn(turn))
            + moves.map_or(0, |moves| self.stretch(leg.course(), moves))
    }

    /// The most that a key can fall as its stretch goes on: each further cell adds at least the
    /// least, and takes at most the pace off the estimate.
    pub(super) fn fall(&self, side: usize) -> u32 {
        let least = self.growth[0].least.min(self.growth[1].least);
        (i32::from(self.pace) - least).max(0) as u32 * 2 * side as u32
    }

    /// The most that a stretch of `moves` can gain on one of `rival` moves, as both go on side by side.
    ///
    /// If it is the longer, it stays so by the same cells, and each of them adds at least the least.
    /// So it can win back only what they have added above that.
    #[inline(always)]
    pub(super) fn gain(&self, course: Course, moves: u8, rival: u8) -> u32 {
        let Growth { least, slowing } = self.growth[course as usize];
        match moves.checked_sub(rival) {
            None => slowing,
            Some(0) => 0,
            Some(more) => {
                let added = self.stretch(course, moves) as i32 - self.stretch(course, rival) as i32;
                (added - least * i32::from(more)) as u32
            }
        }
    }
}

/// `pace`, or less if an entry of `table` takes less for each cell. Entry 0 is for one cell.
fn lower_pace(mut pace: u32, table: &[u16]) -> u32 {
    // From the end, where the quickest cells usually are, it seldom divides.
    for (entry, &time) in table.iter().enumerate().rev() {
        let (cells, time) = (entry as u32 + 1, u32::from(time));
        if time < pace * cells {
            pace = time.checked_div(cells).unwrap_or(0);
        }
    }
    pace
}

/// `least`, or less if an entry of `table` takes less above its cells at `pace`.
fn least_above(least: u32, table: &[u16], pace: u32) -> u32 {
    (1..).zip(table).fold(least, |least, (cells, &time)| {
        least.min(u32::from(time) - pace * cells)
    })
}
