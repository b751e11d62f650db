//! A plan as an iterator.

use super::HeadingPusher;
use crate::geometry::Step;
use crate::maps::{Grid, Sealed};
use crate::solvers::shared::answer;
use core::iter::FusedIterator;

/// The steps of a cheapest plan, from [`HeadingPusher::plan`].
#[must_use]
pub struct HeadingPlan<'a, const ROWS: usize = 20, const COLS: usize = ROWS> {
    pub(super) pusher: &'a mut HeadingPusher<ROWS, COLS>,
    pub(super) grid: &'a Grid<ROWS, COLS>,
}

impl<const ROWS: usize, const COLS: usize> HeadingPlan<'_, ROWS, COLS> {
    /// The cost of the whole plan, read or not.
    pub fn cost(&self) -> u32 {
        self.pusher.playhead.total()
    }
}

impl<const ROWS: usize, const COLS: usize> Iterator for HeadingPlan<'_, ROWS, COLS> {
    type Item = Step;

    #[inline]
    fn next(&mut self) -> Option<Step> {
        answer::next_unchecked(self.pusher, self.grid.terrain())
    }
}

impl<const ROWS: usize, const COLS: usize> FusedIterator for HeadingPlan<'_, ROWS, COLS> {}

opaque_debug!(HeadingPlan<'_, ROWS, COLS>);
