//! `HeadingWalker` against Dijkstra over (player, heading), on grids and mazes.

#![no_main]

use gridstep_fuzz::checks::{input::WalkInput, rig::Solver, solve};

libfuzzer_sys::fuzz_target!(|input: WalkInput| solve::check(Solver::HeadingWalker, &input.0));
