//! `Pusher` against the 0-1 search over (box, player).

#![no_main]

use support::checks::{input::PushInput, rig::Solver, solve};

gridstep_fuzz::target!(|input: PushInput| solve::check(Solver::Pusher, &input.0));
