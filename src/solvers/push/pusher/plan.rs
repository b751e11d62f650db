//! A plan as an iterator.

use super::Pusher;
use crate::geometry::Step;
use crate::maps::{Grid, Sealed};
use crate::solvers::shared::answer;
use core::iter::FusedIterator;

/// The steps of a plan with the fewest pushes, from [`Pusher::plan`].
#[must_use]
pub struct Plan<'a, const ROWS: usize = 20, const COLS: usize = ROWS> {
    pub(super) pusher: &'a mut Pusher<ROWS, COLS>,
    pub(super) grid: &'a Grid<ROWS, COLS>,
}

impl<const ROWS: usize, const COLS: usize> Plan<'_, ROWS, COLS> {
    /// The pushes of the whole plan, read or not.
    pub fn pushes(&self) -> u32 {
        self.pusher.playhead.total()
    }
}

impl<const ROWS: usize, const COLS: usize> Iterator for Plan<'_, ROWS, COLS> {
    type Item = Step;

    #[inline]
    fn next(&mut self) -> Option<Step> {
        answer::next_unchecked(self.pusher, self.grid.terrain())
    }
}

impl<const ROWS: usize, const COLS: usize> FusedIterator for Plan<'_, ROWS, COLS> {}

opaque_debug!(Plan<'_, ROWS, COLS>);
