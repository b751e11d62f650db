//! The solvers and their maps, a module for each promise. One binary, because `cargo-mutants`
//! builds it a thousand times.

mod bad_input;
mod brief;
mod cases;
mod explorer;
mod maps;
mod prices;
mod questions;
mod random;
mod seeds;
mod slices;
mod small;
mod streaming;
mod suite;
mod weighted;

use arbitrary::{Arbitrary, Unstructured};

/// A fuzzer's input from noise, the same each time for the same seed.
fn noise(seed: u64) -> Vec<u8> {
    let mut bytes = vec![0; 160];
    fastrand::Rng::with_seed(seed).fill(&mut bytes);
    bytes
}

/// What a fuzz target makes of `bytes`.
fn decode<T: for<'a> Arbitrary<'a>>(bytes: &[u8]) -> T {
    T::arbitrary_take_rest(Unstructured::new(bytes)).expect("any bytes make an input")
}

fn puzzle(picture: &str) -> support::checks::puzzle::Puzzle {
    picture.parse().unwrap()
}
