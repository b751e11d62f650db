//! The C functions, called in any order and with any values, against the reference.

#![no_main]

mod calls;
mod field;
mod input;
mod maps;
mod robot;
mod solvers;

use input::Call;

libfuzzer_sys::fuzz_target!(|calls: Vec<Call>| {
    let (mut map, mut solvers) = (maps::Map::new(), solvers::Solvers::new());
    let mut field = field::Field::new();
    for call in calls.into_iter().take(64) {
        match call {
            Call::Map(call) => map.check(call),
            Call::Solver(call) => solvers.check(call, &mut map),
            Call::Field(call) => field.check(call, &mut map),
            Call::Ambush(solver, items, side) => solvers.ambush(solver, items, side, &mut map),
        }
    }
});
