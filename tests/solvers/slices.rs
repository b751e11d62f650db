//! Solving a slice at a time, reading an answer again, and maps that change meanwhile.

use crate::cases::cases;
use crate::puzzle;
use crate::random::inputs;
use gridstep::InputError;
use std::task::Poll;
use support::checks::rig::{Solver, rig_for};
use support::checks::{opened_wall, slices};

#[test]
fn any_order_of_calls() {
    inputs(1500).for_each(|script| slices::check(&script));
}

#[test]
fn the_known_cases() {
    for case in cases("walk").iter().chain(&cases("push")) {
        slices::check_steady(&case.puzzle);
        opened_wall::check(&case.puzzle);
    }
}

#[test]
fn there_is_nothing_to_resume_before_a_start_or_after_a_count() {
    for puzzle in [puzzle("S..T"), puzzle("S.B.T")] {
        let mut rig = rig_for(&puzzle);
        assert_eq!(rig.resume_field(1), Err(InputError::NothingToRead));
        for solver in Solver::suited_to(&puzzle) {
            assert_eq!(rig.resume(solver, 1), Err(InputError::NothingToRead));
            rig.start(solver, &puzzle).unwrap();
            rig.count(solver, &puzzle).unwrap();
            rig.rewind(solver);
            assert_eq!(rig.resume(solver, 1), Err(InputError::NothingToRead));
            assert_eq!(rig.end(solver), None);
        }
    }
}

/// Or the checks above would pass with a `resume` that blocks.
#[test]
fn a_long_search_takes_many_calls_and_no_slices_do_no_work() {
    for kind in ["walk", "push"] {
        let longest = cases(kind).into_iter().max_by_key(|case| case.expected);
        let puzzle = longest.unwrap().puzzle;
        let mut rig = rig_for(&puzzle);
        for solver in Solver::suited_to(&puzzle) {
            rig.start(solver, &puzzle).unwrap();
            for slices in [0; 1000].into_iter().chain([1; 3]) {
                assert_eq!(rig.resume(solver, slices), Ok(Poll::Pending), "{solver:?}");
            }
        }
        rig.start_field(&puzzle.goals).unwrap();
        assert_eq!(rig.resume_field(1), Ok(Poll::Pending));
    }
}
