//! The solvers. `docs/algorithms.md` explains each, and why it is exact.

#[macro_use]
mod boilerplate;

mod aim;
mod progress;
mod queue;
mod ring;
mod sides;

mod graph;
mod pusher;
mod walker;

pub use graph::*;
pub use pusher::{Plan, Pusher};
pub use walker::{Route, Walker};
