//! What the fuzz targets share with the tests.

#[path = "../../tests/reference/mod.rs"]
pub mod reference;

#[cfg(feature = "solvers")]
#[path = "../../tests/checks/mod.rs"]
pub mod checks;
