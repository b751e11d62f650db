//! The solvers. `docs/algorithms.md` explains each, and why it is exact.

mod graph;

pub use graph::*;
