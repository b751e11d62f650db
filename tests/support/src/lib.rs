//! The references, and the checks that hold gridstep to them. The tests, the fuzz targets, the
//! second opinion and the firmware's benchmark all use this one copy.
//!
//! `cargo test` optimizes this crate and not the tests, so the checks make their solvers here, once
//! for all. Under `cargo fuzz`, a check that few targets use is `#[inline]`, so that only they build it.

#[cfg(feature = "checks")]
pub mod checks;
#[cfg(feature = "formats")]
pub mod dressed;
#[cfg(feature = "formats")]
pub mod formats;
pub mod reference;
