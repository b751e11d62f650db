//! What to do with a route or a plan: check it on a map, or turn it into motor commands.

mod commands;
mod replay;

pub use commands::{Command, Commands};
pub use replay::{ReplayError, StepFault, replay_plan, replay_route};
