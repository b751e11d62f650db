//! `Walker` against breadth-first search, on grids and mazes.

#![no_main]

use gridstep_fuzz::checks::{input::WalkInput, rig::Solver, solve};

libfuzzer_sys::fuzz_target!(|input: WalkInput| solve::check(Solver::Walker, &input.0));
