//! Slices, `rewind` and `end` on a map that stays as it is: a script with a rewind at each awkward
//! moment, at each pace.

use super::answer::MOST_STEPS;
use super::puzzle::Puzzle;
use super::rig::Solver;
use super::session::{self, Action, Script, Unit};

pub fn check(solver: Solver, puzzle: &Puzzle) {
    let mut actions = vec![Action::Open(MOST_STEPS), Action::Rewind];
    for pace in [0, 1, 2 + puzzle.pick() as u16 % 6] {
        let read = |calls| Action::Read(Unit::Step, calls, pace);
        // One rewind comes in the middle of the search, and one may come within that for a walk.
        actions.extend([read(MOST_STEPS), Action::Start, Action::Resume(1)]);
        actions.extend([Action::Rewind, read(puzzle.pick() % 12), Action::Resume(1)]);
        actions.push(Action::Rewind);
    }
    let first = puzzle.clone();
    session::check_solver(solver, &Script { first, actions });
}
