//! What the solvers share.

#[macro_use]
mod boilerplate;
#[macro_use]
mod high_water;

mod aim;
pub(super) mod answer;
pub(super) mod avr;
mod budget;
mod queue;

pub(super) use aim::Aim;
pub(super) use answer::{Next, Playhead, Run, Solver};
pub(super) use budget::{Budget, Work, block_on};
pub(super) use queue::{Proven, RowQueue};
