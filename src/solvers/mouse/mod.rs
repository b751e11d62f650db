//! The solvers of a maze mouse.

mod explorer;

pub use explorer::{Explorer, Sensed};
