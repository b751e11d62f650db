//! The committed inputs of the fuzz targets, for `cargo test` to replay.

use arbitrary::{Arbitrary, Unstructured};
use std::fs;

/// What a fuzz target makes of `bytes`.
pub fn decode<T: for<'a> Arbitrary<'a>>(bytes: &[u8]) -> T {
    T::arbitrary_take_rest(Unstructured::new(bytes)).expect("any bytes make an input")
}

/// The files of these folders of `fuzz/seeds`.
pub fn files(folders: &[&str]) -> Vec<Vec<u8>> {
    let mut paths = Vec::new();
    for folder in folders {
        let folder = format!("{}/../../fuzz/seeds/{folder}", env!("CARGO_MANIFEST_DIR"));
        let files = fs::read_dir(&folder).unwrap_or_else(|error| panic!("{folder}: {error}"));
        paths.extend(files.map(|file| file.unwrap().path()));
    }
    paths.sort();
    Vec::from_iter(paths.iter().map(|path| fs::read(path).unwrap()))
}

pub fn seeds<T: for<'a> Arbitrary<'a>>(folders: &[&str]) -> impl Iterator<Item = T> {
    files(folders).into_iter().map(|bytes| decode(&bytes))
}
