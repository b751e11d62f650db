//! The solvers of a maze mouse.

mod explorer;
mod racer;

pub use explorer::{Explorer, Sensed};
pub use racer::{
    DiagonalTimes, Dynamics, DynamicsError, Maneuver, Maneuvers, Race, Racer, RunError, RunTimes,
    Side,
};
