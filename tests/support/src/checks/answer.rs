//! Judges one answer: its total, and its steps by the reference's own rules.

use super::convert::{dir, direction, pose};
use super::puzzle::Puzzle;
use super::rig::{Opening, Outcome, Rig, Solver};
use crate::reference::board::{Board, Dir, Table};
use crate::reference::rules::{Prices, State};
use crate::reference::{heading, push, questions, walk};
use gridstep::{Command, Commands, InputError, Step};

/// No best plan is longer than this, since none need be in the same state twice.
pub const MOST_STEPS: usize = 4 * 1024 * 1024;

pub type Totals = Table<Option<u64>>;

/// What `solver` should answer with each cell as its goal.
pub fn reference_totals(solver: Solver, puzzle: &Puzzle) -> Totals {
    let (board, start, prices) = (&puzzle.board, puzzle.start, puzzle.prices);
    match (solver, puzzle.last_heading) {
        (Solver::Walker, _) => walk::fewest_moves(board, &[start.player], None),
        (Solver::Pusher, _) => push::fewest_pushes(board, start),
        (Solver::HeadingWalker, Some(last)) => {
            questions::least_cost_to_face(board, (start.player, puzzle.heading), last, prices)
        }
        _ => heading::least_cost(board, start, puzzle.heading, prices),
    }
}

/// What a solver should answer for the puzzle's own goals.
pub fn best_total(puzzle: &Puzzle, totals: &Totals) -> Option<u64> {
    puzzle.aims().iter().filter_map(|&goal| totals[goal]).min()
}

/// The reference's total, as the crate reports it.
pub fn as_outcome(total: Option<u64>) -> Outcome<u32> {
    let narrow = |total| u32::try_from(total).map_err(|_| InputError::CostOverflow);
    total.map(narrow).transpose()
}

pub fn total_of(opening: &Outcome<Opening>) -> Outcome<u32> {
    let opening = opening.as_ref().map_err(|&error| error)?;
    Ok(opening.as_ref().map(|opening| opening.total))
}

pub fn check_count(rig: &mut dyn Rig, puzzle: &Puzzle, best: Option<u64>) {
    let (from, goals) = (puzzle.start, puzzle.aims());
    let found = rig.count(puzzle);
    assert_eq!(found, as_outcome(best), "from {from:?} to {goals:?}");
}

/// Checks the count, and the route or plan, which it returns. The first few steps come from the
/// iterator, and the rest from the solver one call at a time.
pub fn check_answer(
    rig: &mut dyn Rig,
    solver: Solver,
    puzzle: &Puzzle,
    best: Option<u64>,
) -> Vec<Step> {
    check_count(rig, puzzle, best);
    let (opening, goals) = (
        rig.open(puzzle, [0, 1, 3, MOST_STEPS][puzzle.pick() % 4]),
        puzzle.aims(),
    );
    assert_eq!(total_of(&opening), as_outcome(best), "a way to {goals:?}");
    let Ok(Some(Opening { total, mut steps })) = opening else {
        assert_eq!(rig.next(), Err(InputError::NothingToRead), "with no way");
        return Vec::new();
    };
    while let Some(step) = rig.next().expect("the map has not changed") {
        assert!(steps.len() < MOST_STEPS, "{solver:?} never ends");
        steps.push(step);
    }
    assert_eq!(rig.next(), Ok(None), "{solver:?} goes on after its end");
    let end = check_steps(solver, puzzle, &steps, total.into());
    assert_eq!(rig.end(), Some(end.player), "{solver:?}'s end");
    steps
}

/// Goes back to the start, and checks that one command a call gives the commands of `steps`.
pub fn check_commands(rig: &mut dyn Rig, solver: Solver, puzzle: &Puzzle, steps: &[Step]) {
    let mut robot = pose(puzzle.start.player, puzzle.heading.unwrap_or(Dir::Up));
    let mut commands = Commands::new(robot, steps.iter().copied());
    rig.rewind();
    while let Some(command) = commands.next() {
        assert_eq!(rig.next_command(&mut robot), Ok(Some(command)));
        assert_eq!(robot, commands.pose());
    }
    let dock = last_heading(solver, puzzle).map_or(robot.heading, direction);
    let turn = match robot.heading {
        heading if heading == dock => None,
        heading if heading.turned_left() == dock => Some(Command::TurnLeft),
        heading if heading.turned_right() == dock => Some(Command::TurnRight),
        _ => Some(Command::TurnAround),
    };
    for command in [turn, None] {
        assert_eq!(rig.next_command(&mut robot), Ok(command), "at the end");
        assert_eq!(robot.heading, dock);
    }
}

fn last_heading(solver: Solver, puzzle: &Puzzle) -> Option<Dir> {
    (puzzle.last_heading).filter(|_| solver == Solver::HeadingWalker)
}

/// The state after `step`, if it is legal and is rightly called a walk or a push.
pub fn play(board: &Board, state: State, step: Step) -> Option<State> {
    if !board.contains(state.player) {
        return None;
    }
    let next = state.after(board, dir(step.direction()))?;
    ((next.box_at != state.box_at) == matches!(step, Step::Push(_))).then_some(next)
}

pub fn play_all(board: &Board, state: State, steps: &[Step]) -> State {
    let end = (steps.iter()).try_fold(state, |state, &step| play(board, state, step));
    end.unwrap_or_else(|| panic!("{steps:?} is illegal from {state:?}"))
}

/// The steps are legal, end at a goal and add up to `total`. Returns where they lead.
pub fn check_steps(solver: Solver, puzzle: &Puzzle, steps: &[Step], total: u64) -> State {
    let goals = puzzle.aims();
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
        // No walk is shorter than it would be without walls.
        let least = walk_from.0.abs_diff(state.player.0) + walk_from.1.abs_diff(state.player.1);
        if pushes && walked > least && solver == Solver::Pusher {
            let least = walk::fewest_moves(&puzzle.board, &[walk_from], state.box_at)[state.player];
            let is_shortest = least == Some(walked as u64);
            assert!(is_shortest, "{}: the walk before step {index}", what());
        }
        (walk_from, walked) = match pushes {
            true => (next.player, 0),
            false => (walk_from, walked + 1),
        };
        (state, heading) = (next, Some(dir));
    }
    if let Some((heading, last)) = heading.zip(last_heading(solver, puzzle)) {
        paid += prices.turn * heading.quarter_turns_to(last);
    }
    let (has_arrived, is_tidy) = (
        goals.contains(&state.cargo()),
        state.box_at.is_none() || walked == 0,
    );
    assert!(has_arrived, "{}: ends at {state:?}", what());
    assert!(is_tidy, "{}: walks after the last push", what());
    assert_eq!(paid, total, "{}: the steps (left) do not add up", what());
    state
}
