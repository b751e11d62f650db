//! The solvers. `docs/algorithms.md` explains each, and why it is exact.
//!
//! Every search is stored state and a `resume` that goes on until its budget is spent. Each is
//! compiled for its capacity: firmware seldom has two, and constant bounds make it a tenth faster.

#[macro_use]
mod shared;

mod graph;
mod mouse;
mod push;
mod walk;

pub use graph::{Graph, GraphError, GraphRoute};
pub use mouse::{
    DiagonalTimes, Dynamics, DynamicsError, Explorer, Maneuver, Maneuvers, Race, Racer, RunError,
    RunTimes, Sensed, Side,
};
pub use push::{HeadingPlan, HeadingPusher, Plan, Pusher};
pub use walk::{
    DistanceField, HeadingRoute, HeadingWalker, NextMove, Route, Walker, WeightedRoute,
    WeightedWalker,
};
