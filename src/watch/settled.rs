//! Shows the crate's own checks each state that `Racer` settles. A race takes too long for them to
//! ask for many goals, as they do with the other solvers.

extern crate std;

use crate::{Pose, Side};
use std::{cell::RefCell, thread_local, vec::Vec};

/// The mouse as it enters a cell in which it begins a turn, the way that a zigzag must turn there,
/// and the time.
pub type Settled = (Pose, Option<Side>, u32);

thread_local!(static LOG: RefCell<Option<Vec<Settled>>> = const { RefCell::new(None) });

pub(crate) fn note(state: Settled) {
    LOG.with_borrow_mut(|log| log.iter_mut().for_each(|log| log.push(state)));
}

/// What `search` returns, and the states that it settles.
pub fn by<T>(search: impl FnOnce() -> T) -> (T, Vec<Settled>) {
    LOG.set(Some(Vec::new()));
    (search(), LOG.take().unwrap_or_default())
}
