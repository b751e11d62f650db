//! `HeadingPusher` against Dijkstra over (box, player, heading).

#![no_main]

use support::checks::{input::PricedPushInput, rig::Solver, solve};

libfuzzer_sys::fuzz_target!(|input: PricedPushInput| {
    solve::check(Solver::HeadingPusher, &input.0);
    gridstep_fuzz::climb();
});
