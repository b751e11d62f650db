//! The seed corpus, with every past failure, goes through the fuzz targets' own checks.

use support::checks::large::{self, LargeWalk};
use support::checks::seeds::{files, seeds};
use support::checks::{check_picture, contest, explorer, graph, questions, race, sets, weighted};

#[test]
fn pictures() {
    for picture in files(&["walks", "mazes", "pushes"]) {
        check_picture(str::from_utf8(&picture).unwrap());
    }
}

#[test]
fn large() {
    seeds(&["large"]).for_each(|LargeWalk(walk)| large::check(&walk));
    seeds(&["large"]).for_each(|script| _ = weighted::check(&script));
}

#[test]
fn graph() {
    seeds(&["graph", "mazes"]).for_each(|input| graph::check(&input));
}

#[test]
fn explore() {
    seeds(&["mazes"]).for_each(|script| explorer::check(&script));
}

#[test]
fn mouse() {
    seeds(&["mouse"]).for_each(|input| _ = contest::check(&input));
}

#[test]
fn race() {
    seeds(&["race", "mazes"]).for_each(|input| _ = race::check(&input));
}

#[test]
fn sets() {
    seeds(&["sets"]).for_each(|input| sets::check(&input));
}

#[test]
fn questions() {
    seeds(&["walks", "mazes", "pushes", "large"]).for_each(|case| questions::check(&case));
}
