//! The `reuse` and `slices` targets. One solver lives through any calls in any order, with bad
//! input, changing maps and answers left half read. A new solver says what each call should give.

mod field;
mod script;
mod solver;

pub use script::{Action, Change, Interrupted, Script, Unit};
pub use solver::check as check_solver;

use super::rig::Solver;
use super::{opened_wall, steady};

pub fn check(script: &Script) {
    for &solver in Solver::suited_to(&script.first) {
        check_solver(solver, script);
    }
    if script.first.start.box_at.is_none() {
        field::check(script);
    }
}

/// One solver also goes through the fixed scripts.
pub fn check_interrupted(Interrupted(script): &Interrupted) {
    let (puzzle, solvers) = (&script.first, Solver::suited_to(&script.first));
    let solver = solvers[script.actions.len() % solvers.len()];
    steady::check(solver, puzzle);
    opened_wall::check(solver, puzzle);
    check(script);
}
