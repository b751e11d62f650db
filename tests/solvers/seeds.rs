//! The seed corpus, with every past failure, goes through the fuzz targets' own checks.

use crate::decode;
use std::fs;
use support::checks::{check_picture, reuse};

pub fn seeds(folder: &str) -> impl Iterator<Item = Vec<u8>> {
    let folder = format!("{}/fuzz/seeds/{folder}", env!("CARGO_MANIFEST_DIR"));
    let files = fs::read_dir(&folder).unwrap();
    let mut paths: Vec<_> = files.map(|file| file.unwrap().path()).collect();
    assert!(!paths.is_empty(), "{folder} is empty");
    paths.sort();
    paths.into_iter().map(|path| fs::read(path).unwrap())
}

#[test]
fn walks() {
    seeds("walks").for_each(|seed| check_picture(str::from_utf8(&seed).unwrap()));
}

#[test]
fn pushes() {
    seeds("pushes").for_each(|seed| check_picture(str::from_utf8(&seed).unwrap()));
}

#[test]
fn reuse() {
    seeds("reuse").for_each(|seed| reuse::check(&decode(&seed)));
}
