//! Compares the fewest pushes and the fewest moves with those of the `soukoban` crate. The crate
//! and its reference have the same authors, and could share a misreading of the rules. `walks` does
//! the same for large maps, weights and diagonals.

mod walks;

use soukoban::actions::Actions;
use soukoban::error::SearchError;
use soukoban::solver::{Algorithm, Strategy};
use support::checks::ShowOnPanic;
use support::checks::input::PushInput;
use support::checks::large::LargeWalk;
use support::checks::puzzle::Puzzle;
use support::checks::rig::{Solver, rig_for};
use support::checks::seeds::decode;
use support::reference::rules::Prices;

/// The puzzle in Sokoban's XSB form, with the wall round it that `soukoban` needs.
fn xsb(puzzle: &Puzzle) -> String {
    let (picture, rim) = (puzzle.to_string(), "#".repeat(puzzle.board.cols + 2));
    let symbol = |ours| char::from(b"#-.@+$*"["#.TSsBb".find(ours).unwrap()]);
    let rows = picture.lines().filter(|line| !line.contains(' '));
    let rows = rows.map(|row| format!("#{}#\n", String::from_iter(row.chars().map(symbol))));
    format!("{rim}\n{}{rim}\n", String::from_iter(rows))
}

fn theirs(puzzle: &Puzzle, strategy: Strategy) -> Option<Actions> {
    let solver = soukoban::solver::Solver::new(xsb(puzzle).parse().unwrap(), strategy);
    // Its search panics on a box that it already knows to be lost.
    let context = solver.context();
    let boxes = context.map().box_positions();
    if boxes.iter().any(|&at| context.is_dead_position(at)) {
        return None;
    }
    match solver.search(Algorithm::AStar) {
        Err(SearchError::NoSolution) => None,
        found => Some(found.unwrap()),
    }
}

/// Returns whether the puzzle has a solution.
fn compare(mut puzzle: Puzzle) -> bool {
    puzzle.prices = Prices::new(1, 1, 0);
    let _shown = ShowOnPanic(&puzzle);
    let count = |solver| rig_for(solver, &puzzle).count(&puzzle);
    let ours = |solver| count(solver).unwrap().map(|it| it as usize);

    let pushes = theirs(&puzzle, Strategy::PushOptimal).map(|plan| plan.shifts());
    assert_eq!(ours(Solver::Pusher), pushes, "pushes; ours (left)");
    let moves = theirs(&puzzle, Strategy::MoveOptimal).map(|plan| plan.moves());
    assert_eq!(ours(Solver::HeadingPusher), moves, "moves; ours (left)");
    pushes.is_some()
}

/// The argument is the number of puzzles.
fn main() {
    let count = std::env::args()
        .nth(1)
        .map_or(2000, |it| it.parse().expect("a number"));
    let mut rng = fastrand::Rng::with_seed(1);
    let (mut solvable, mut walkable, mut weighable) = (0, 0, 0);
    for _ in 0..count {
        let mut bytes = [0; 160];
        rng.fill(&mut bytes);
        let input: PushInput = decode(&bytes);
        solvable += usize::from(compare(input.0));
        let LargeWalk(walk) = decode(&bytes);
        walkable += usize::from(walks::compare(&walk));
        let script = decode(&bytes);
        weighable += usize::from(walks::compare_weighted(script));
    }
    println!("soukoban agrees on {count} puzzles, {solvable} of them solvable");
    println!("pathfinding agrees on {count} large walks, {walkable} of them solvable");
    println!("pathfinding agrees on {count} weighted walks, {weighable} of them solvable");
}
