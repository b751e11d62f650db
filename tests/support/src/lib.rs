//! The references, and the checks that hold gridstep to them. The tests, the fuzz targets, the
//! second opinion and the firmware's benchmark all use this one copy.
//!
//! Cargo builds this crate before every test and example, and compiling each solver at each
//! capacity is slow. So a function that makes solvers is `#[inline]`, which leaves that work to the
//! binaries that call it. But the fuzz targets that use the rig share one copy of it.

#[cfg(feature = "checks")]
pub mod checks;
#[cfg(feature = "formats")]
pub mod dressed;
#[cfg(feature = "formats")]
pub mod formats;
pub mod reference;
