//! A wall that opens while an answer is read must not lead the robot astray. It either arrives in no
//! more steps, or is stopped before its first step off the old route.

use super::ShowOnPanic;
use super::answer::{MOST_STEPS, play_all};
use super::convert::pos;
use super::puzzle::Puzzle;
use super::rig::{Opening, Rig, Solver, rig_for};
use crate::reference::board::{Cell, Dir, Edge};
use gridstep::{InputError, Step};

/// About this many of the walls beside the route are opened, each in a solve of its own.
const WALLS: usize = 3;

/// A cell, and the way that is barred from it.
type Barrier = (Cell, Dir);

pub fn check(solver: Solver, puzzle: &Puzzle) {
    let _shown = ShowOnPanic((solver, puzzle));
    let rig = &mut *rig_for(solver, puzzle);
    let Ok(Some(Opening { steps, .. })) = rig.open(puzzle, MOST_STEPS) else {
        return;
    };
    let barriers = barriers_beside(puzzle, &steps);
    let few = barriers.chunks(barriers.len().div_ceil(WALLS).max(1));
    let singles = few.map(|chunk| &chunk[..1]);
    for (trial, barriers) in (puzzle.pick()..).zip(singles.chain([&barriers[..]])) {
        check_opening(rig, puzzle, &steps, steps.len() * (trial % 3) / 4, barriers);
    }
}

fn barriers_beside(puzzle: &Puzzle, route: &[Step]) -> Vec<Barrier> {
    let (board, mut state) = (&puzzle.board, puzzle.start);
    let mut barriers = Vec::new();
    for &step in route {
        let at = state.player;
        let is_barred = |&dir: &Dir| board.step(at, dir) != board.neighbor(at, dir);
        barriers.extend(Dir::ALL.into_iter().filter(is_barred).map(|dir| (at, dir)));
        state = play_all(board, state, &[step]);
    }
    barriers
}

/// Solves again, and opens the barriers once `read` steps of the `old` route have been read.
fn check_opening(
    rig: &mut dyn Rig,
    puzzle: &Puzzle,
    old: &[Step],
    read: usize,
    barriers: &[Barrier],
) {
    let what = || format!("with {barriers:?} opened after {read} steps, it");
    rig.load(puzzle);
    let mut steps = rig.open(puzzle, read).unwrap().unwrap().steps;
    let mut opened = puzzle.clone();
    for &(cell, dir) in barriers {
        opened.board.set_edge(cell, dir, Edge::Open);
        opened.board.floor[puzzle.board.neighbor(cell, dir).unwrap()] = true;
    }
    rig.load(&opened);

    let stop = loop {
        match rig.next() {
            Ok(Some(step)) => steps.push(step),
            stop => break stop,
        }
        assert!(steps.len() <= old.len(), "{} takes longer", what());
    };
    let end = play_all(&opened.board, puzzle.start, &steps);
    if stop == Ok(None) {
        let has_arrived = puzzle.aims().contains(&end.cargo());
        assert!(has_arrived, "{} ends at {end:?}", what());
    } else {
        let error = InputError::MapChanged(pos(end.player));
        assert_eq!(stop, Err(error), "{} stops", what());
        assert!(old.starts_with(&steps), "{} strays and then stops", what());
    }
}
