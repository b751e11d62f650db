//! `Walker` against breadth-first search, on grids and mazes.

#![no_main]

use support::checks::{input::LongWalkInput, rig::Solver, solve};

libfuzzer_sys::fuzz_target!(|input: LongWalkInput| {
    solve::check(Solver::Walker, &input.0);
    gridstep_fuzz::climb();
});
