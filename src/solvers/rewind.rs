//! Looking one step ahead in a route or a plan.

use crate::cell::Cell;
use crate::geometry::Step;

/// A solver whose read position can go back by one step. A step that was only looked at thus stays
/// in the solver, where it is checked against the map again, and where a new solve forgets it.
pub(crate) trait Rewind {
    /// Where the steps read so far have led, or `None` if there is nothing to read.
    fn position(&self) -> Option<Cell>;

    /// Undoes the last read, which gave `step`.
    fn put_back(&mut self, step: Step);
}
