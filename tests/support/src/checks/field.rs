//! The `field` target: `DistanceField` against the reference, from every cell.

use super::ShowOnPanic;
use super::answer::as_outcome;
use super::puzzle::Puzzle;
use super::rig::{Rig, pos, rig_for};
use crate::reference::board::Dir;
use crate::reference::walk::fewest_moves;
use gridstep::InputError;

#[cfg_attr(not(fuzzing), inline)]
pub fn check(puzzle: &Puzzle) {
    let _shown = ShowOnPanic(puzzle);
    check_on(&mut *rig_for(puzzle), puzzle);
}

/// `rig` has the puzzle's map.
pub fn check_on(rig: &mut dyn Rig, puzzle: &Puzzle) {
    assert_eq!(rig.fill_field(&puzzle.goals), Ok(()));
    check_filled(rig, puzzle);
}

/// `rig` has the puzzle's map, and a field that was filled from its goals.
pub fn check_filled(rig: &dyn Rig, puzzle: &Puzzle) {
    let Puzzle {
        board,
        goals,
        start,
        ..
    } = puzzle;
    let moves = fewest_moves(board, goals, None);
    let reachable: Vec<_> = board
        .cells()
        .filter(|&cell| moves[cell].is_some())
        .collect();
    assert_eq!(rig.field_reachable(), reachable, "reachable cells");

    for cell in board.cells() {
        let heading = Dir::ALL[(cell.0 + cell.1 + start.player.1) % 4];
        let next_move = rig.field_next_move(cell, heading);
        if !board.floor[cell] {
            assert_eq!(rig.field_moves(cell), Err(InputError::OnWall(pos(cell))));
            assert_eq!(next_move, Err(InputError::OnWall(pos(cell))));
            continue;
        }
        assert_eq!(
            rig.field_moves(cell),
            as_outcome(moves[cell]),
            "moves from {cell:?}"
        );

        let is_nearer = |dir| {
            board
                .step(cell, dir)
                .is_some_and(|next| moves[next] < moves[cell])
        };
        let turns = |dir| heading.quarter_turns_to(dir);
        let fewest_turns = Dir::ALL
            .into_iter()
            .filter(|&dir| is_nearer(dir))
            .map(turns)
            .min();
        assert_eq!(
            next_move.map(|found| found.map(|dir| (is_nearer(dir), turns(dir)))),
            Ok(fewest_turns.map(|turns| (true, turns))),
            "from {cell:?} facing {heading:?} it says {next_move:?}: (is nearer, turns)"
        );
    }
    for outside in [(board.rows, 0), (0, board.cols), (255, 255)] {
        let error = InputError::OffMap(pos(outside));
        assert_eq!(rig.field_moves(outside), Err(error));
        assert_eq!(rig.field_next_move(outside, Dir::Up), Err(error));
    }
}
