//! `WeightedWalker` against Dijkstra's search, under any order of calls.

#![no_main]

use support::checks::weighted::{Script, check};

libfuzzer_sys::fuzz_target!(|script: Script| {
    _ = check(&script);
    gridstep_fuzz::climb();
});
