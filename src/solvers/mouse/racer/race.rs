//! The fastest run as an iterator.

use super::Racer;
use super::cursor::Cursor;
use super::maneuver::Maneuver;
use crate::geometry::Direction;
use core::fmt;
use core::iter::{self, FusedIterator};

/// The maneuvers of a fastest run, from [`Racer::race`]. The map stays borrowed while it lives.
#[must_use]
pub struct Race<'a, const ROWS: usize = 20, const COLS: usize = ROWS> {
    pub(super) racer: &'a mut Racer<ROWS, COLS>,
}

impl<const ROWS: usize, const COLS: usize> Race<'_, ROWS, COLS> {
    /// The time of the whole run, read or not.
    pub fn time(&self) -> u32 {
        self.racer.playhead.total()
    }

    /// The way that the mouse must face at the start, or `None` if it starts on a goal.
    pub fn heading(&self) -> Option<Direction> {
        self.racer.heading()
    }

    /// The whole run as plain moves from cell to cell, however many maneuvers have been read.
    pub fn directions(&self) -> impl Iterator<Item = Direction> + Clone {
        let search = &self.racer.search;
        let mut cursor = Cursor::new(search);
        iter::from_fn(move || cursor.next_move(search))
    }
}

impl<const ROWS: usize, const COLS: usize> Iterator for Race<'_, ROWS, COLS> {
    type Item = Maneuver;

    fn next(&mut self) -> Option<Maneuver> {
        let racer = &mut *self.racer;
        racer
            .maneuvers
            .next_maneuver(&racer.search, |_| true)
            .ok()?
    }
}

impl<const ROWS: usize, const COLS: usize> FusedIterator for Race<'_, ROWS, COLS> {}

impl<const ROWS: usize, const COLS: usize> fmt::Debug for Race<'_, ROWS, COLS> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Race { .. }")
    }
}
