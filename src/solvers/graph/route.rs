//! Reads a route out of a searched graph.

use core::fmt;
use core::iter::FusedIterator;

/// A shortest route through a [`Graph`](super::Graph). It yields each node after the start, the goal last.
#[derive(Clone)]
#[must_use]
pub struct GraphRoute<'a> {
    pub(super) toward_goal: &'a [u16],
    pub(super) at: u16,
    pub(super) left: u16,
    pub(super) moves: u16,
}

impl GraphRoute<'_> {
    /// The moves of the whole route, read or not.
    pub fn moves(&self) -> u32 {
        self.moves.into()
    }
}

impl Iterator for GraphRoute<'_> {
    type Item = u16;

    fn next(&mut self) -> Option<u16> {
        self.left = self.left.checked_sub(1)?;
        self.at = *self.toward_goal.get(usize::from(self.at))?;
        Some(self.at)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.len(), Some(self.len()))
    }
}

impl ExactSizeIterator for GraphRoute<'_> {
    // The provided method asserts, which would be a panic path.
    fn len(&self) -> usize {
        self.left.into()
    }
}

impl FusedIterator for GraphRoute<'_> {}

impl fmt::Debug for GraphRoute<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "GraphRoute({} moves from node {})", self.left, self.at)
    }
}
