//! `HeadingPusher` against Dijkstra over (box, player, heading).

#![no_main]

use support::checks::{input::PricedPushInput, rig::Solver, solve};

gridstep_fuzz::target!(|input: PricedPushInput| solve::check(Solver::HeadingPusher, &input.0));
