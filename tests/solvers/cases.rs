//! Every file of `tests/cases` gives its known answers, in all eight orientations.

use serde_json::Value;
use std::fs;
use support::checks::answer::{best_total, check_answer, reference_totals};
use support::checks::puzzle::Puzzle;
use support::checks::rig::{Solver, rig_for};
use support::checks::{ShowOnPanic, field, graph};
use support::reference::rules::Prices;

pub struct Case {
    pub puzzle: Puzzle,
    /// The fewest moves of a walk, or the fewest pushes.
    pub expected: Option<u64>,
    /// The fewest steps in all, among the plans with the fewest pushes.
    pub moves: Option<u64>,
}

pub fn cases(kind: &str) -> Vec<Case> {
    let files = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases")).unwrap();
    let mut paths: Vec<_> = files.map(|file| file.unwrap().path()).collect();
    paths.retain(|path| path.extension().is_some_and(|it| it == "jsonl"));
    paths.sort();
    let mut cases = Vec::new();
    for path in paths {
        for line in fs::read_to_string(path).unwrap().lines() {
            let json: Value = serde_json::from_str(line).unwrap();
            let rows = json["grid"].as_array().unwrap().iter();
            let rows: Vec<_> = rows.map(|row| row.as_str().unwrap()).collect();
            let count = |key| u64::try_from(json[key].as_i64().unwrap()).ok();
            if json["kind"] == kind {
                cases.push(Case {
                    puzzle: crate::puzzle(&rows.join("\n")),
                    expected: count("expected"),
                    moves: count("moves"),
                });
            }
        }
    }
    assert!(cases.len() > 50, "only {} {kind} cases", cases.len());
    cases
}

fn check_every_way(solver: Solver, puzzle: &Puzzle, total: Option<u64>) {
    for turned in puzzle.orientations() {
        let _shown = ShowOnPanic(&turned);
        check_answer(&mut *rig_for(solver, &turned), solver, &turned, total);
    }
}

fn check_at_typical_prices(solver: Solver, puzzle: &Puzzle) {
    let totals = reference_totals(solver, puzzle);
    check_every_way(solver, puzzle, best_total(puzzle, &totals));
}

#[test]
fn walker() {
    for case in cases("walk") {
        check_every_way(Solver::Walker, &case.puzzle, case.expected);
    }
}

#[test]
fn field_and_graph() {
    for case in cases("walk") {
        field::check(&case.puzzle);
        graph::check_map(&case.puzzle);
    }
}

#[test]
fn pusher() {
    for case in cases("push") {
        check_every_way(Solver::Pusher, &case.puzzle, case.expected);
    }
}

#[test]
fn heading_walker() {
    for Case {
        mut puzzle,
        expected,
        ..
    } in cases("walk")
    {
        check_at_typical_prices(Solver::HeadingWalker, &puzzle);
        puzzle.prices = Prices::new(1, 1, 0);
        check_every_way(Solver::HeadingWalker, &puzzle, expected);
    }
}

#[test]
fn heading_pusher_finds_the_least_walking_among_the_fewest_pushes() {
    for Case {
        mut puzzle,
        expected,
        moves,
    } in cases("push")
    {
        puzzle.prices = Prices::new(1, 65535, 0);
        let cost = expected
            .zip(moves)
            .map(|(pushes, moves)| pushes * 65535 + moves - pushes);
        check_every_way(Solver::HeadingPusher, &puzzle, cost);
    }
}

#[test]
#[ignore = "the reference takes a while on full-size maps; .ci/fuzz runs it"]
fn heading_pusher_at_typical_prices() {
    for case in cases("push") {
        check_at_typical_prices(Solver::HeadingPusher, &case.puzzle);
    }
}
