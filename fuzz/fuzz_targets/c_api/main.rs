//! The C functions, called in any order and with any values, against the reference.

#![no_main]

mod calls;
mod field;
mod input;
mod maps;
mod robot;
mod solvers;
mod twins;

use arbitrary::Arbitrary;
use input::{Below, FieldCall, Item, MapCall, Solver, SolverCall};

#[derive(Debug, Arbitrary)]
enum Call {
    Map(MapCall),
    Solver(SolverCall),
    Field(FieldCall),
    /// Reads an item, puts a wall on one side of the robot, and reads on. Single calls seldom
    /// come to that.
    Ambush(Solver, [Item; 3], Below<4>),
    Twins([twins::Call; 2]),
}

libfuzzer_sys::fuzz_target!(|calls: Vec<Call>| {
    let (mut map, mut solvers) = (maps::Map::new(), solvers::Solvers::new());
    let mut field = field::Field::new();
    let mut twins = None;
    for call in calls.into_iter().take(64) {
        match call {
            Call::Map(call) => map.check(call),
            Call::Solver(call) => solvers.check(call, &mut map),
            Call::Field(call) => field.check(call, &mut map),
            Call::Ambush(solver, items, side) => solvers.ambush(solver, items, side, &mut map),
            Call::Twins(calls) => {
                let twins = twins.get_or_insert_with(twins::Twins::new);
                calls.into_iter().for_each(|call| twins.check(call));
            }
        }
    }
});
