//! Driving a search by slices. In a build for fuzzing a slice is the least piece of work, so one
//! slice a call pauses a search wherever it can pause.

use gridstep::InputError;
use std::fmt::Debug;
use std::task::Poll;

pub type Progress<T> = Result<Poll<T>, InputError>;

/// Calls `resume` until it is ready, or fails.
pub fn until_ready<T>(mut resume: impl FnMut() -> Progress<T>) -> Result<T, InputError> {
    // The slowest known search takes a tenth of this.
    for _ in 0..1 << 24 {
        if let Poll::Ready(outcome) = resume()? {
            return Ok(outcome);
        }
    }
    panic!("a search never ends");
}

/// Searches one slice a call, and before that in one call of many slices, which must do as much.
/// `pick` says which power of two that is.
pub fn crawl<S: ?Sized, T: Copy + Debug + PartialEq>(
    solver: &mut S,
    pick: usize,
    start: impl Fn(&mut S) -> Result<(), InputError>,
    resume: impl Fn(&mut S, u16) -> Progress<T>,
) -> Result<T, InputError> {
    let (many, mut calls) = (256 << (pick % 8), 0);
    start(solver)?;
    let at_once = resume(solver, many);
    start(solver)?;
    let outcome = until_ready(|| {
        calls += 1;
        resume(solver, 1)
    });
    if calls <= u32::from(many) || at_once != Ok(Poll::Pending) {
        assert_eq!(at_once, outcome.map(Poll::Ready), "{many} slices (left)");
    }
    outcome
}
