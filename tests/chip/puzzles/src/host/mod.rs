//! Puzzles from files and from seeds, and their answers by the reference solvers.

pub mod answers;
pub mod contests;
pub mod files;
pub mod floors;
pub mod generate;
pub mod packed;
pub mod questions;
pub mod races;
pub mod second_set;
pub mod weighted;
