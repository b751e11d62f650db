//! Exact shortest routes and box-pushing plans on small grids.

#![no_std]
#![forbid(unsafe_code)]

mod bits;
mod cell;
mod error;
mod geometry;
mod maps;
mod motion;
mod solvers;

pub mod formats;

#[cfg(feature = "arbitrary")]
mod arbitrary;
mod classic;

pub use classic::*;
pub use error::InputError;
pub use geometry::{BoxTask, Costs, Direction, Pos, Pose, Step};
pub use maps::{CellSet, Grid, Map, Maze, MazeView, Unknown, Wall};
pub use motion::*;
pub use solvers::*;
