//! The `walk`, `push`, `heading_walk` and `heading_push` targets: one solver against the reference.

use super::ShowOnPanic;
use super::answer::{best_total, check_answer, check_commands, check_count, reference_totals};
use super::puzzle::Puzzle;
use super::rig::{Solver, rig_for};

/// The reference takes far longer than the solver, and answers for every cell. So the solver is
/// asked for about this many goals as well as the puzzle's own.
const EXTRA_GOALS: usize = 16;

#[cfg_attr(not(fuzzing), inline)]
pub fn check(solver: Solver, puzzle: &Puzzle) {
    let _shown = ShowOnPanic(puzzle);
    let totals = reference_totals(solver, puzzle);
    let rig = &mut *rig_for(puzzle);
    let steps = check_answer(rig, solver, puzzle, best_total(solver, puzzle, &totals));
    check_commands(rig, solver, puzzle, steps);

    let floor = puzzle.board.floor_cells();
    let mut other = puzzle.clone();
    let farthest = floor.iter().copied().max_by_key(|&cell| totals[cell]);
    other.goals = Vec::from_iter(farthest);
    check_answer(rig, solver, &other, totals[other.goals[0]]);

    for &goal in floor
        .iter()
        .rev()
        .step_by(floor.len().div_ceil(EXTRA_GOALS))
    {
        other.goals[0] = goal;
        check_count(rig, solver, &other, totals[goal]);
    }

    // Goals all round the robot and nearly equally dear, so that the first one found is seldom the best.
    if solver == Solver::HeadingWalker {
        let most = totals[farthest.expect("the robot's cell is floor")];
        for least in [1, 2, 3].map(|quarters| most.map(|most| most * quarters / 4)) {
            other.goals = Vec::from_iter(floor.iter().copied().filter(|&at| totals[at] >= least));
            check_count(rig, solver, &other, best_total(solver, &other, &totals));
        }
    }
}
