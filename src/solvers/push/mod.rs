//! Plans that bring a box to its target.

mod heading_pusher;
mod legs;
mod pusher;
mod ring;
mod sides;
mod walls;

pub use heading_pusher::{HeadingPlan, HeadingPusher};
pub use pusher::{Plan, Pusher};
