//! Every check on a few small puzzles. It takes a moment, and stops most faulty builds.

use crate::random::inputs;
use support::checks::input::AnyInput;
use support::checks::{check_puzzle, contest, session};

#[test]
fn a_little_of_everything() {
    let puzzles = inputs(200).map(|input: AnyInput| input.0);
    let small = puzzles.filter(|puzzle| puzzle.board.cells().count() <= 42);
    small.for_each(|puzzle| check_puzzle(&puzzle));
    inputs(50).for_each(|script| session::check(&script));
    inputs(50).for_each(|it| _ = contest::check(&it));
}
