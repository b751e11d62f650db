//! A route as an iterator.

use super::Walker;
use crate::geometry::Direction;
use crate::maps::{Grid, Map};
use crate::solvers::shared::answer;
use core::iter::FusedIterator;

/// The moves of a shortest route, from [`Walker::route`].
#[must_use]
pub struct Route<
    'a,
    const ROWS: usize = 20,
    const COLS: usize = ROWS,
    M = Grid<ROWS, COLS>,
    const WORDS: usize = 1,
> {
    pub(super) walker: &'a mut Walker<ROWS, COLS, WORDS>,
    pub(super) map: &'a M,
}

impl<const ROWS: usize, const COLS: usize, M, const WORDS: usize> Route<'_, ROWS, COLS, M, WORDS> {
    /// The moves of the whole route, read or not.
    pub fn moves(&self) -> u32 {
        self.walker.playhead.total()
    }
}

impl<const ROWS: usize, const COLS: usize, M: Map<ROWS, COLS, WORDS>, const WORDS: usize> Iterator
    for Route<'_, ROWS, COLS, M, WORDS>
{
    type Item = Direction;

    #[inline]
    fn next(&mut self) -> Option<Direction> {
        answer::next_unchecked(self.walker, self.map.terrain())
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.len(), Some(self.len()))
    }
}

impl<const ROWS: usize, const COLS: usize, M: Map<ROWS, COLS, WORDS>, const WORDS: usize>
    ExactSizeIterator for Route<'_, ROWS, COLS, M, WORDS>
{
    // The provided method asserts, which would be a panic path.
    fn len(&self) -> usize {
        usize::from(self.walker.moves_left) + usize::from(self.walker.playhead.unread().len)
    }
}

impl<const ROWS: usize, const COLS: usize, M: Map<ROWS, COLS, WORDS>, const WORDS: usize>
    FusedIterator for Route<'_, ROWS, COLS, M, WORDS>
{
}

opaque_debug!(Route<'_, ROWS, COLS; M, WORDS>);
