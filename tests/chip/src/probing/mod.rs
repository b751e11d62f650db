//! Measures one solver or baseline at a time, for `measure`.
//!
//! A probe is a `fn(&impl Input, &mut Details) -> Option<u32>`, from a parsed map to an answer. An
//! error comes back as `None`, which the host then finds wrong. A probe builds its solver on the
//! stack, so the stack's high-water mark is all the RAM that it needs.

mod details;
mod inputs;
mod meter;
mod serve;

pub use details::Details;
pub use inputs::{GridInput, MazeInput, UP, costs};
pub use serve::{Input, serve};

/// Lists a subject's probes. Only those that the build's `PROBES` names are compiled in.
///
/// The firmware serves the host with the one that `SERVED` names. With none, it holds its probes and
/// nothing else, and is never run: their flash is its size less its size with no probe.
#[macro_export]
macro_rules! probes {
    ($($probe:ident),* $(,)?) => {
        const PROBES: Option<&str> = option_env!("PROBES");
        const SERVED: Option<&str> = option_env!("SERVED");

        pub fn main() {
            // The same length whatever is chosen, so the table drops out of the difference.
            core::hint::black_box(const {
                &[$(match $crate::probing::is_listed(stringify!($probe), PROBES) {
                    true => $probe as *const (),
                    false => core::ptr::null(),
                }),*]
            });
            $(if const { $crate::probing::is_listed(stringify!($probe), SERVED) } {
                return $crate::probing::serve($probe);
            })*
            if SERVED.is_some() {
                board::fail("this firmware has no such probe");
            }
        }
    };
}

/// Whether `name` is in a list that has a comma after each name.
pub const fn is_listed(name: &str, list: Option<&str>) -> bool {
    let Some(list) = list else { return false };
    let (name, list) = (name.as_bytes(), list.as_bytes());
    let (mut start, mut end) = (0, 0);
    while end < list.len() {
        if list[end] == b',' {
            let listed = list.split_at(end).0.split_at(start).1;
            if listed.eq_ignore_ascii_case(name) {
                return true;
            }
            start = end + 1;
        }
        end += 1;
    }
    false
}

/// A number from the build's environment.
pub const fn setting(text: Option<&str>, default: usize) -> usize {
    match text {
        None => default,
        Some(text) => match usize::from_str_radix(text, 10) {
            Ok(number) => number,
            Err(_) => panic!("a setting is not a number"),
        },
    }
}
