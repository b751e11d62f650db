//! The `slices` target. A solve that goes a slice at a time gives what a blocking one gives. If the
//! map changes between the calls, nothing panics or hangs, and no step is illegal.

mod script;
mod session;
mod steady;

pub use script::Script;
pub use steady::check as check_steady;

use super::{ShowOnPanic, opened_wall};
use gridstep::InputError;
use std::task::Poll;

/// A search that takes more calls than this, of a slice or more each, is taken to hang. The slowest
/// known plan takes under a hundredth of it.
const MOST_CALLS: usize = 1 << 22;

#[cfg_attr(not(fuzzing), inline)]
pub fn check(script: &Script) {
    check_steady(&script.first);
    opened_wall::check(&script.first);
    let _shown = ShowOnPanic(script);
    session::run(script);
}

/// Calls `resume` until it is ready, or fails.
fn until_ready<T>(
    mut resume: impl FnMut() -> Result<Poll<T>, InputError>,
) -> Result<T, InputError> {
    for _ in 0..MOST_CALLS {
        if let Poll::Ready(outcome) = resume()? {
            return Ok(outcome);
        }
    }
    panic!("a search never ends");
}
