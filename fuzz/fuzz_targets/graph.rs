//! `Graph` against breadth-first search over an adjacency list, and against `Walker`.

#![no_main]

use support::checks::{graph, input::GraphInput};

libfuzzer_sys::fuzz_target!(|input: GraphInput| {
    graph::check(&input);
    gridstep_fuzz::climb();
});
