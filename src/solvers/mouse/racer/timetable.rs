//! The search's copy of the times, laid out for looking up.

use super::maneuver::{Course, Turn};
use super::times::{LONGEST_DIAGONAL, LONGEST_STRAIGHT, RunTimes};

#[derive(Clone)]
pub(super) struct Timetable {
    pub(super) has_diagonals: bool,
    /// By the course before, the course after, and whether the turn is double.
    turns: [[[u16; 2]; 2]; 2],
    straight: [u16; LONGEST_STRAIGHT],
    diagonal: [u16; LONGEST_DIAGONAL],
    /// By course. See [`Self::slowing`].
    slowing: [u32; 2],
}

impl Timetable {
    pub(super) const fn new() -> Self {
        Self {
            has_diagonals: false,
            turns: [[[0; 2]; 2]; 2],
            straight: [0; LONGEST_STRAIGHT],
            diagonal: [0; LONGEST_DIAGONAL],
            slowing: [0; 2],
        }
    }

    pub(super) fn copy_from(&mut self, times: &RunTimes) {
        let plain = [times.turn90, times.turn180];
        self.has_diagonals = times.diagonals.is_some();
        self.straight = times.straight;
        self.turns = [[plain; 2]; 2];
        if let Some(times) = &times.diagonals {
            self.diagonal = times.diagonal;
            // A single cell within a zigzag is then part of a diagonal, and its entry is not used.
            let within = [times.diagonal90; 2];
            self.turns = [
                [plain, [times.in45, times.in135]],
                [[times.out45, times.out135], within],
            ];
        }
    }

    #[inline]
    pub(super) fn turn(&self, turn: Turn) -> u32 {
        self.turns[turn.from as usize][turn.to as usize][usize::from(turn.is_double)].into()
    }

    /// The time for `cells` cells on a `course`. The remainders change nothing, and spare a check.
    #[inline]
    pub(super) fn stretch(&self, course: Course, cells: u8) -> u32 {
        let Some(entry) = usize::from(cells).checked_sub(1) else {
            return 0;
        };
        u32::from(match course {
            Course::Straight => self.straight[entry % LONGEST_STRAIGHT],
            Course::Zigzag => self.diagonal[entry % LONGEST_DIAGONAL],
        })
    }

    /// The most that a longer stretch can lose against a shorter one, as both go on side by side.
    ///
    /// Let each cell of a stretch add no more time than the quickest cell before it. With such a
    /// table the longer stretch loses nothing, and this is all that the real table adds to it. For a
    /// mouse that only gains speed, it is no more than the rounding.
    #[inline]
    pub(super) fn slowing(&self, course: Course) -> u32 {
        self.slowing[course as usize]
    }

    /// Works that out, for the stretches that fit a map with sides of up to `side` cells.
    pub(super) fn find_slowing(&mut self, side: usize) {
        let slowing = |table: &[u16], longest| {
            let (mut before, mut quickest, mut slowing) = (0, i32::MAX, 0);
            for &time in table.iter().take(longest) {
                let added = i32::from(time) - before;
                quickest = quickest.min(added);
                (before, slowing) = (time.into(), slowing + added.abs_diff(quickest));
            }
            high_water!(RACE_SLOWING, slowing);
            slowing
        };
        self.slowing = [
            slowing(&self.straight, side),
            slowing(&self.diagonal, 2 * side),
        ];
    }

    /// The times of the quickest turn and of the slowest.
    pub(super) fn turn_range(&self) -> (u16, u16) {
        let turns = self.turns.as_flattened().as_flattened().iter();
        turns.fold((u16::MAX, 0), |(least, most), &time| {
            (least.min(time), most.max(time))
        })
    }
}
