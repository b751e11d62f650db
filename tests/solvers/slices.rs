//! Solving a slice at a time, reading an answer again, and maps that change meanwhile.

use crate::cases::cases;
use crate::puzzle;
use crate::random::inputs;
use gridstep::{CellSet, Grid, InputError, Pos, Walker, grid};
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

/// A slice settles a few dozen states at most, and this search must settle two a cell.
#[test]
fn a_priced_walk_pauses_while_it_searches() {
    let puzzle = puzzle(include_str!("../../fuzz/seeds/walks/goal-shut-in.txt"));
    let (mut rig, solver) = (rig_for(&puzzle), Solver::HeadingWalker);
    rig.start(solver, &puzzle).unwrap();
    assert_eq!(rig.resume(solver, 150), Ok(Poll::Pending));
    assert_eq!(rig.resume(solver, 150), Ok(Poll::Ready(None)));
}

#[test]
fn choosing_a_goal_takes_a_slice_a_move() {
    const BEND: Grid = grid!(".#.\n...");
    let (mut walker, goals) = (Walker::new(), CellSet::of(&[Pos::new(0, 2)]).unwrap());
    walker.start_to_any(&BEND, Pos::new(0, 0), &goals).unwrap();
    assert_eq!(walker.resume_to_any(&BEND, &goals, 4), Ok(Poll::Pending));
    assert_eq!(
        walker.resume_to_any(&BEND, &goals, 4),
        Ok(Poll::Ready(Some(4)))
    );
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
