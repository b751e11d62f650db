//! The solvers and their maps, a module for each promise. One binary is quicker to build than
//! several, and keeps every core busy.

mod bad_input;
mod brief;
mod cases;
mod contest;
mod explorer;
mod graph;
mod large;
mod large_text;
mod maps;
mod motion;
mod prices;
mod questions;
mod race;
mod random;
mod seeds;
mod sets;
mod slices;
mod small;
mod streaming;
mod suite;
mod units;
mod waypoints;
mod weighted;

/// A fuzzer's input from noise, the same each time for the same seed.
fn noise(seed: u64) -> Vec<u8> {
    let mut bytes = vec![0; 160];
    fastrand::Rng::with_seed(seed).fill(&mut bytes);
    bytes
}

fn puzzle(picture: &str) -> support::checks::puzzle::Puzzle {
    picture.parse().unwrap()
}
