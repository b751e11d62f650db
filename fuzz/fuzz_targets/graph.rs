//! `Graph` against breadth-first search over an adjacency list.

#![no_main]

use support::checks::graph::{self, GraphInput};

libfuzzer_sys::fuzz_target!(|input: GraphInput| {
    graph::check(&input);
    gridstep_fuzz::climb();
});
