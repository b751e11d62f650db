//! An answer as an iterator.

use super::answer::{self, Playback, Solver};
use crate::error::InputError;
use core::fmt;
use core::iter::FusedIterator;

/// The steps of the answer that a solver `S` has found on a map `M`.
///
/// Each solver has a name for it, such as [`Route`](crate::Route) or [`Plan`](crate::Plan). The read
/// position lives in the solver, so you can drop this half read, and go on with the solver's own calls.
#[must_use]
pub struct Steps<'a, S, M> {
    pub(in crate::solvers) solver: &'a mut S,
    /// It cannot change while it is borrowed, so no step needs a check.
    pub(in crate::solvers) map: &'a M,
}

impl<'a, S, M> Steps<'a, S, M> {
    /// Finishes the search that `solver` has begun. `None` if there is no way.
    #[inline(always)]
    pub(in crate::solvers) fn found_by(
        solver: &'a mut S,
        map: &'a M,
    ) -> Result<Option<Self>, InputError>
    where
        S: Solver<M>,
    {
        Ok(answer::finish(solver, map)?.map(|_| Self { solver, map }))
    }
}

impl<S: Playback<M>, M> Iterator for Steps<'_, S, M> {
    type Item = S::Move;

    #[inline]
    fn next(&mut self) -> Option<S::Move> {
        answer::next_unchecked(self.solver, self.map)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let left = self.solver.steps_left();
        (left.unwrap_or(0), left)
    }
}

impl<S: Playback<M>, M> FusedIterator for Steps<'_, S, M> {}

impl<S, M> fmt::Debug for Steps<'_, S, M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Steps { .. }")
    }
}
