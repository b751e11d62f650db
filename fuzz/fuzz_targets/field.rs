//! `DistanceField` against breadth-first search, on grids and mazes.

#![no_main]

use support::checks::{field, input::LongWalkInput};

libfuzzer_sys::fuzz_target!(|input: LongWalkInput| {
    field::check(&input.0);
    gridstep_fuzz::climb();
});
