//! The solvers. `docs/algorithms.md` explains each, and why it is exact.

#[macro_use]
mod boilerplate;

// What the solvers share.
mod aim;
mod progress;
mod queue;
mod rewind;
mod ring;
mod sides;

mod field;
mod graph;
mod heading_pusher;
mod heading_walker;
mod pusher;
mod walker;

pub use field::{DistanceField, NextMove};
pub use graph::{Graph, GraphError, GraphRoute};
pub use heading_pusher::{HeadingPlan, HeadingPusher};
pub use heading_walker::{HeadingRoute, HeadingWalker};
pub use pusher::{Plan, Pusher};
pub(crate) use rewind::Rewind;
pub use walker::{Route, Walker};
