//! The fuzz targets' checks, on the samples and on every input that once failed.

use std::fs;
use std::path::Path;
use support::checks::{packed, seeds::seeds};
use support::formats as checks;

#[test]
fn the_seeds_of_the_packed_form() {
    seeds(&["packed"]).for_each(|case| packed::check(&case));
}

#[test]
fn every_reader_survives_every_seed() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let targets = [
        "parse",
        "read_typed",
        "read_dressed",
        "read_maze",
        "read_movingai",
        "read_sokoban",
    ];
    let past_failures = targets.map(|target| fs::read_dir(root.join("fuzz/seeds").join(target)));
    let samples = fs::read_dir(root.join("tests/samples")).unwrap();
    for file in samples.chain(past_failures.into_iter().flatten().flatten()) {
        let data = fs::read(file.unwrap().path()).unwrap();
        checks::parse(&data);
        checks::read_typed(&data);
        support::dressed::check(&data);
        checks::read_maze(&data);
        checks::read_movingai(&data);
        checks::read_sokoban(&data);
    }
}
