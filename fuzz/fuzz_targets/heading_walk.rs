//! `HeadingWalker` against Dijkstra over (player, heading), on grids and mazes.

#![no_main]

use support::checks::{input::LongWalkInput, rig::Solver, solve};

gridstep_fuzz::target!(|input: LongWalkInput| solve::check(Solver::HeadingWalker, &input.0));
