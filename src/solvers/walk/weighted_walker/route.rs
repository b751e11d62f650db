//! A weighted route as an iterator.

use super::{WeightedFloor, WeightedWalker};
use crate::bearing::Bearing;
use crate::maps::Grid;
use crate::solvers::shared::answer;
use core::iter::FusedIterator;

/// The moves of a cheapest route, from [`WeightedWalker::route`].
#[must_use]
pub struct WeightedRoute<
    'a,
    const ROWS: usize = 20,
    const COLS: usize = ROWS,
    const WORDS: usize = 1,
> {
    pub(super) walker: &'a mut WeightedWalker<ROWS, COLS, WORDS>,
    pub(super) grid: &'a Grid<ROWS, COLS, WORDS>,
}

impl<const ROWS: usize, const COLS: usize, const WORDS: usize>
    WeightedRoute<'_, ROWS, COLS, WORDS>
{
    /// The cost of the whole route, read or not.
    pub fn cost(&self) -> u32 {
        self.walker.playhead.total()
    }
}

impl<const ROWS: usize, const COLS: usize, const WORDS: usize> Iterator
    for WeightedRoute<'_, ROWS, COLS, WORDS>
{
    type Item = Bearing;

    #[inline]
    fn next(&mut self) -> Option<Bearing> {
        // The search is over, so no weight is asked for.
        answer::next_unchecked(self.walker, WeightedFloor::of(self.grid, &|_| 1))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.len(), Some(self.len()))
    }
}

impl<const ROWS: usize, const COLS: usize, const WORDS: usize> ExactSizeIterator
    for WeightedRoute<'_, ROWS, COLS, WORDS>
{
    // The provided method asserts, which would be a panic path.
    fn len(&self) -> usize {
        usize::from(self.walker.moves_left) + usize::from(self.walker.playhead.unread().len)
    }
}

impl<const ROWS: usize, const COLS: usize, const WORDS: usize> FusedIterator
    for WeightedRoute<'_, ROWS, COLS, WORDS>
{
}

opaque_debug!(WeightedRoute<'_, ROWS, COLS, WORDS>);
