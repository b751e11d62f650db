//! `Walker` against breadth-first search, on grids and mazes.

#![no_main]

use support::checks::{input::LongWalkInput, rig::Solver, solve};

gridstep_fuzz::target!(|input: LongWalkInput| solve::check(Solver::Walker, &input.0));
