//! Judges one answer: its total, and its steps by the reference's own rules.

use super::puzzle::Puzzle;
use super::rig::{Outcome, Rig, Solver, dir, direction, pos};
use crate::reference::board::{Board, Dir, Table};
use crate::reference::rules::{Prices, State};
use crate::reference::{heading, push, walk};
use gridstep::{Commands, InputError, Pose, Step};

/// No best plan is longer than this, since none need be in the same state twice.
pub const MOST_STEPS: usize = 4 * 1024 * 1024;

/// What `solver` should answer with each cell as its goal.
pub fn reference_totals(solver: Solver, puzzle: &Puzzle) -> Table<Option<u64>> {
    let Puzzle { board, start, .. } = puzzle;
    match solver {
        Solver::Walker => walk::fewest_moves(board, &[start.player], None),
        Solver::Pusher => push::fewest_pushes(board, *start),
        _ => heading::least_cost(board, *start, puzzle.heading, puzzle.prices),
    }
}

/// What `solver` should answer for the puzzle's own goals.
pub fn best_total(solver: Solver, puzzle: &Puzzle, totals: &Table<Option<u64>>) -> Option<u64> {
    solver
        .goals(puzzle)
        .iter()
        .filter_map(|&goal| totals[goal])
        .min()
}

/// The reference's total, as the crate reports it.
pub fn as_outcome(total: Option<u64>) -> Outcome<u32> {
    let narrow = |total| u32::try_from(total).map_err(|_| InputError::CostOverflow);
    total.map(narrow).transpose()
}

pub fn check_count(rig: &mut dyn Rig, solver: Solver, puzzle: &Puzzle, best: Option<u64>) {
    let (found, goals) = (rig.count(solver, puzzle), solver.goals(puzzle));
    assert_eq!(
        found,
        as_outcome(best),
        "{solver:?} (left) miscounts to {goals:?}"
    );
}

/// Checks the count, and the route or plan, which it returns. The first few steps come from the
/// iterator, and the rest from the solver one call at a time.
pub fn check_answer(
    rig: &mut dyn Rig,
    solver: Solver,
    puzzle: &Puzzle,
    best: Option<u64>,
) -> Vec<Step> {
    check_count(rig, solver, puzzle, best);
    let goals = solver.goals(puzzle);
    let take = [0, 1, 3, MOST_STEPS][(puzzle.start.player.0 + goals[0].1) % 4];
    let opening = rig.open(solver, puzzle, take);
    let total = opening
        .as_ref()
        .map(|found| found.as_ref().map(|opening| opening.total));
    let total = total.map_err(|&error| error);
    assert_eq!(
        total,
        as_outcome(best),
        "{solver:?} (left) misplans to {goals:?}"
    );
    let Ok(Some(mut opening)) = opening else {
        assert_eq!(
            rig.next(solver),
            Err(InputError::NothingToRead),
            "{solver:?} has no plan"
        );
        return Vec::new();
    };
    while let Some(step) = rig.next(solver).expect("the map has not changed") {
        assert!(opening.steps.len() < MOST_STEPS, "{solver:?} never ends");
        opening.steps.push(step);
    }
    assert_eq!(
        rig.next(solver),
        Ok(None),
        "{solver:?} goes on after its end"
    );
    check_steps(solver, puzzle, &opening.steps, opening.total.into());
    opening.steps
}

/// Solves again, and checks that one command a call gives the commands of `steps`.
pub fn check_commands(rig: &mut dyn Rig, solver: Solver, puzzle: &Puzzle, steps: Vec<Step>) {
    let Ok(Some(_)) = rig.open(solver, puzzle, 0) else {
        return assert_eq!(steps, [], "{solver:?} loses its plan");
    };
    let heading = direction(puzzle.heading.unwrap_or(Dir::Up));
    let mut robot = Pose::new(pos(puzzle.start.player), heading);
    for command in Commands::new(robot, steps).map(Some).chain([None]) {
        assert_eq!(
            rig.next_command(solver, &mut robot),
            Ok(command),
            "{solver:?} at {robot:?}"
        );
    }
}

/// The state after `step`, if it is legal and is rightly called a walk or a push.
pub fn play(board: &Board, state: State, step: Step) -> Option<State> {
    if !board.contains(state.player) {
        return None;
    }
    let next = state.after(board, dir(step.direction()))?;
    ((next.box_at != state.box_at) == matches!(step, Step::Push(_))).then_some(next)
}

/// The steps are legal, end at a goal and add up to `total`.
pub fn check_steps(solver: Solver, puzzle: &Puzzle, steps: &[Step], total: u64) {
    let goals = solver.goals(puzzle);
    let what = || {
        let lurd: String = steps.iter().map(Step::to_string).collect();
        format!("{solver:?} to {goals:?} by {lurd:?}")
    };
    let prices = match solver {
        Solver::Walker => Prices::new(1, 1, 0),
        Solver::Pusher => Prices::new(0, 1, 0),
        _ => puzzle.prices,
    };
    let (mut state, mut heading, mut paid) = (puzzle.start, puzzle.heading, 0);
    let (mut walk_from, mut walked) = (state.player, 0);
    for (index, &step) in steps.iter().enumerate() {
        let next = play(&puzzle.board, state, step);
        let next = next.unwrap_or_else(|| panic!("{}: step {index} is illegal", what()));
        let (dir, pushes) = (dir(step.direction()), next.box_at != state.box_at);
        paid += prices.of_move(heading, dir, pushes);
        if pushes && walked > 0 && solver == Solver::Pusher {
            let shortest = walk::fewest_moves(&puzzle.board, &[walk_from], state.box_at);
            let shortest = shortest[state.player];
            assert_eq!(
                Some(walked),
                shortest,
                "{}: the walk before step {index}",
                what()
            );
        }
        (walk_from, walked) = if pushes {
            (next.player, 0)
        } else {
            (walk_from, walked + 1)
        };
        (state, heading) = (next, Some(dir));
    }
    assert!(
        goals.contains(&state.cargo()),
        "{}: ends at {state:?}",
        what()
    );
    assert!(
        state.box_at.is_none() || walked == 0,
        "{}: walks after the last push",
        what()
    );
    assert_eq!(paid, total, "{}: the steps (left) do not add up", what());
}
