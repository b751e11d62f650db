//! The C functions, called in any order and with any values. Each C struct has a Rust twin that gets
//! the same calls. Other targets hold the twins to the references, so this one checks the boundary.

#![no_main]

#[macro_use]
mod compare;
#[macro_use]
mod twin;

mod explorer;
mod field;
mod input;
mod maps;
mod mouse;
mod packed;
mod racer;
mod readers;
mod session;
mod sets;
mod solvers;
mod weighted;

use arbitrary::Arbitrary;
use gridstep_c::*;
use twin::{Shared, Twin};

#[derive(Debug, Arbitrary)]
enum Call {
    Map(maps::Call),
    /// The flag picks one of the two sets.
    Set(bool, sets::Call),
    Load(packed::Load),
    Solver(solvers::Call),
    Field(field::Call),
    Mouse(mouse::Call),
    Explorer(explorer::Call),
    Racer(racer::Call),
    Weighted(weighted::Call),
}

libfuzzer_sys::fuzz_target!(|calls: Vec<Call>| {
    let shared = &mut Shared::new();
    let mut solvers = solvers::Solvers::new();
    let mut field = Twin::new(gridstep_field_init_checked, Default::default());
    let mut mouse = mouse::Mouse::new();
    let mut racer = racer::Racer::new();
    let mut weighted = weighted::Weighted::new();
    for call in calls.into_iter().take(64) {
        match call {
            Call::Map(call) => maps::check(call, shared),
            Call::Set(which, call) => sets::check(which, call, shared),
            Call::Load(call) => packed::check(call, shared),
            Call::Solver(call) => solvers.check(call, shared),
            Call::Field(call) => field::check(call, &mut field, shared),
            Call::Mouse(call) => mouse.check(call, &mut racer.twin, shared),
            Call::Explorer(call) => explorer::check(call, shared),
            Call::Racer(call) => racer.check(call, shared),
            Call::Weighted(call) => weighted.check(call, shared),
        }
        // This also shows that a call that failed has changed nothing.
        packed::compare(shared);
    }
});
