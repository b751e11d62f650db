//! `HeadingPusher` against Dijkstra over (box, player, heading).

#![no_main]

use support::checks::{input::PushInput, rig::Solver, solve};

libfuzzer_sys::fuzz_target!(|input: PushInput| {
    solve::check(Solver::HeadingPusher, &input.0);
    gridstep_fuzz::climb();
});
