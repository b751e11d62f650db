//! A route as an iterator.

use super::HeadingWalker;
use crate::geometry::Direction;
use crate::maps::{Grid, Map};
use crate::solvers::shared::answer;
use core::iter::FusedIterator;

/// The moves of a cheapest route, from [`HeadingWalker::route`].
#[must_use]
pub struct HeadingRoute<'a, const ROWS: usize = 20, const COLS: usize = ROWS, M = Grid<ROWS, COLS>>
{
    pub(super) walker: &'a mut HeadingWalker<ROWS, COLS>,
    pub(super) map: &'a M,
}

impl<const ROWS: usize, const COLS: usize, M> HeadingRoute<'_, ROWS, COLS, M> {
    /// The cost of the whole route, read or not.
    pub fn cost(&self) -> u32 {
        self.walker.playhead.total()
    }
}

impl<const ROWS: usize, const COLS: usize, M: Map<ROWS, COLS>> Iterator
    for HeadingRoute<'_, ROWS, COLS, M>
{
    type Item = Direction;

    #[inline]
    fn next(&mut self) -> Option<Direction> {
        answer::next_unchecked(self.walker, self.map.terrain())
    }
}

impl<const ROWS: usize, const COLS: usize, M: Map<ROWS, COLS>> FusedIterator
    for HeadingRoute<'_, ROWS, COLS, M>
{
}

opaque_debug!(HeadingRoute<'_, ROWS, COLS; M>);
