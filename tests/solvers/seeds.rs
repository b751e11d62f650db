//! The seed corpus, with every past failure, goes through the fuzz targets' own checks.

use support::checks::seeds::{files, seeds};
use support::checks::{check_picture, explorer, graph, questions, reuse, slices, weighted};

fn check_pictures(folder: &str) {
    for picture in files(&[folder]) {
        check_picture(str::from_utf8(&picture).unwrap());
    }
}

#[test]
fn walks() {
    check_pictures("walks");
}

#[test]
fn mazes() {
    check_pictures("mazes");
}

#[test]
fn pushes() {
    check_pictures("pushes");
}

#[test]
fn reuse() {
    seeds(&["reuse"]).for_each(|script| reuse::check(&script));
}

#[test]
fn slices() {
    seeds(&["slices"]).for_each(|script| slices::check(&script));
}

#[test]
fn graph() {
    seeds(&["graph"]).for_each(|input| graph::check(&input));
}

#[test]
fn explore() {
    seeds(&["explore", "mazes"]).for_each(|script| explorer::check(&script));
}

#[test]
fn weighted() {
    seeds(&["weighted", "large"]).for_each(|script| _ = weighted::check(&script));
}

#[test]
fn questions() {
    seeds(&["questions", "walks", "mazes", "pushes", "large"])
        .for_each(|case| questions::check(&case));
}
