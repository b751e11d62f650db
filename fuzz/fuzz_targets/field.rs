//! `DistanceField` against breadth-first search, on grids and mazes.

#![no_main]

use support::checks::{field, input::LongWalkInput};

gridstep_fuzz::target!(|input: LongWalkInput| field::check(&input.0));
