//! Routes for a robot alone.

mod field;
pub(super) mod heading_walker;
pub(super) mod walker;
mod weighted_walker;

pub use field::{DistanceField, NextMove};
pub use heading_walker::{HeadingRoute, HeadingWalker};
pub use walker::{Route, Walker};
pub use weighted_walker::{WeightedRoute, WeightedWalker};
