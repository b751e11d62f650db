//! The five solvers of grids and mazes, and `Graph`: in one call, in slices and at several sizes.
//! Their tables are shared, so they are one subject, with a file for each section.

#[cfg(feature = "host")]
pub mod host;
#[cfg(feature = "no-panic")]
pub mod no_panic;
#[cfg(feature = "probes")]
pub mod probes;
#[cfg(feature = "self-test")]
pub mod self_test;
#[cfg(feature = "probes")]
mod slices;
