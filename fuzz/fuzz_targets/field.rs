//! `DistanceField` against breadth-first search, on grids and mazes.

#![no_main]

use gridstep_fuzz::checks::{field, input::WalkInput};

libfuzzer_sys::fuzz_target!(|input: WalkInput| field::check(&input.0));
