//! The solvers. `docs/algorithms.md` explains each, and why it is exact.
//!
//! Every search is stored state and a `resume` that goes on until its budget is spent. Each is
//! compiled for its capacity: firmware seldom has two, and constant bounds make it a tenth faster.

#[macro_use]
mod shared;

mod graph;

/// Routes for a robot alone.
mod walk {
    pub(super) mod field;
    pub(super) mod heading_walker;
    pub(super) mod walker;
    pub(super) mod weighted_walker;
}

/// Plans that bring a box to its target.
mod push {
    #[macro_use]
    mod shell;

    mod cuts;
    pub(super) mod heading_pusher;
    mod legs;
    pub(super) mod pusher;
    mod sides;
    mod walls;
}

/// The solvers of a maze mouse.
mod mouse {
    pub(super) mod contest;
    pub(super) mod explorer;
    mod extent;
    pub(super) mod racer;
}

pub use graph::{Graph, GraphError, GraphRoute};
pub use mouse::contest::{Advice, Judge, Mouse};
pub use mouse::explorer::{Explorer, Sensed};
pub use mouse::racer::{
    DiagonalTimes, Dynamics, DynamicsError, Maneuver, Maneuvers, Race, Racer, RunError, RunTimes,
    Side,
};
pub use push::heading_pusher::{HeadingPlan, HeadingPusher};
pub use push::pusher::{Plan, Pusher};
pub use shared::{Search, Steps};
pub use walk::field::{DistanceField, NextMove};
pub use walk::heading_walker::{HeadingRoute, HeadingWalker};
pub use walk::walker::{Route, Walker};
pub use walk::weighted_walker::{WeightedRoute, WeightedWalker};
