//! Puts the crate's solvers to the test. The fuzz targets and `cargo test` run this same code, and
//! each check panics on a fault.

pub mod answer;
pub mod contest;
pub mod convert;
pub mod dice;
pub mod explorer;
pub mod field;
pub mod generate;
pub mod graph;
pub mod input;
pub mod invariants;
pub mod large;
pub mod opened_wall;
pub mod pace;
pub mod packed;
pub mod picture;
pub mod puzzle;
pub mod questions;
pub mod race;
pub mod replay;
pub mod rig;
pub mod seeds;
pub mod session;
pub mod sets;
mod sight;
pub mod solve;
pub mod steady;
pub mod weighted;

use puzzle::Puzzle;
use rig::Solver;

/// Runs every check that suits a drawn puzzle. A failure prints a call of this, ready to paste.
pub fn check_picture(picture: &str) {
    check_puzzle(&picture.parse().expect("a well drawn puzzle"));
}

pub fn check_puzzle(puzzle: &Puzzle) {
    for &solver in Solver::suited_to(puzzle) {
        solve::check(solver, puzzle);
        steady::check(solver, puzzle);
        opened_wall::check(solver, puzzle);
    }
    if puzzle.start.box_at.is_none() {
        field::check(puzzle);
    }
    if !puzzle.is_large() {
        invariants::check(puzzle);
    }
}

/// Prints its contents if a check panics while it lives, even when the panic is the crate's own.
pub struct ShowOnPanic<T: std::fmt::Debug>(pub T);

impl<T: std::fmt::Debug> Drop for ShowOnPanic<T> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("{:#?}", self.0);
        }
    }
}
