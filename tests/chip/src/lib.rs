//! What the three programs of `src/bin` share. Each is made of one section of every file in
//! `src/subjects`: "Measuring something new" in `docs/performance.md` describes those.

#![no_std]

#[cfg(feature = "probes")]
pub mod baselines;
#[cfg(feature = "no-panic")]
pub mod opaque;
#[cfg(feature = "probes")]
pub mod probing;
pub mod puzzles;
#[cfg(feature = "self-test")]
pub mod score;
