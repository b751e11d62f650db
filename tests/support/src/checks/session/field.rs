//! Follows a script with a `DistanceField`.

use super::{Action, Script};
use crate::checks::ShowOnPanic;
use crate::checks::answer::as_outcome;
use crate::checks::convert::{dir, fault, pose};
use crate::checks::field::check_filled;
use crate::checks::pace::until_ready;
use crate::checks::puzzle::Puzzle;
use crate::checks::rig::{FieldRig, field_for};
use crate::reference::board::Dir;
use crate::reference::walk::fewest_moves;
use gridstep::{InputError, NextMove};
use std::task::Poll;

enum Fill {
    None,
    /// The puzzle as it was at the start, and whether a call has been passed another map since.
    Begun(Box<Puzzle>, bool),
    Done,
}

pub fn check(script: &Script) {
    let _shown = ShowOnPanic(("DistanceField", script));
    let (mut puzzle, mut fill) = (script.first.clone(), Fill::None);
    let field = &mut *field_for(&puzzle);
    for action in &script.actions {
        let (goal, capacity) = (puzzle.goals[0], puzzle.capacity);
        match *action {
            Action::Start | Action::Open(_) if goal.0 < capacity.0 && goal.1 < capacity.1 => {
                fill = begin(field, &puzzle, matches!(action, Action::Start));
            }
            Action::Resume(slices) => resume(field, &puzzle, &mut fill, Some(slices)),
            Action::Read(_, _, 1..) => resume(field, &puzzle, &mut fill, None),
            Action::Change(ref change) => {
                change.apply(&mut puzzle);
                field.load(&puzzle);
            }
            _ => continue,
        }
        // The field may be older than the map, but never leads through a wall.
        let (board, at) = (&puzzle.board, puzzle.start.player);
        match (&fill, field.next_move(pose(at, Dir::Up))) {
            (Fill::Done, Ok(NextMove::Go(way))) => {
                assert!(board.contains(at) && board.step(at, dir(way)).is_some());
            }
            (Fill::Done, _) => {}
            (_, next_move) => {
                assert_eq!(next_move, Err(InputError::NothingToRead));
                assert_eq!(field.reachable(), []);
            }
        }
    }
}

fn begin(field: &mut dyn FieldRig, puzzle: &Puzzle, is_sliced: bool) -> Fill {
    let Puzzle { board, goals, .. } = puzzle;
    let faults = Vec::from_iter(goals.iter().filter_map(|&goal| fault(board, goal)));
    let outcome = match is_sliced {
        true => field.start(goals),
        false => field.fill(goals),
    };
    if let Err(error) = outcome {
        assert!(faults.contains(&error), "{error:?}");
        return Fill::None;
    }
    assert_eq!(faults, []);
    if is_sliced {
        return Fill::Begun(Box::new(puzzle.clone()), false);
    }
    check_filled(field, board, goals);
    Fill::Done
}

/// With no number of slices, it goes on to the end.
fn resume(field: &mut dyn FieldRig, now: &Puzzle, fill: &mut Fill, slices: Option<u16>) {
    let progress = match slices {
        Some(slices) => field.resume(slices),
        None => until_ready(|| field.resume(1)).map(Poll::Ready),
    };
    if let Fill::Begun(first, is_disturbed) = fill {
        *is_disturbed |= first.board != now.board || first.is_maze != now.is_maze;
    }
    match (&*fill, progress) {
        (Fill::None, _) => assert_eq!(progress, Err(InputError::NothingToRead)),
        (Fill::Done, Ok(Poll::Ready(()))) | (Fill::Begun(..), Ok(Poll::Pending)) => {}
        (Fill::Begun(first, _), Ok(Poll::Ready(()))) => {
            // However the map has changed, the distances are those of the map at the start.
            let (board, moves) = (&first.board, fewest_moves(&first.board, &first.goals, None));
            for cell in board.cells() {
                let right = fault(board, cell).map_or(as_outcome(moves[cell]), Err);
                assert_eq!(field.moves(cell), right, "from {cell:?}");
            }
            *fill = Fill::Done;
        }
        (Fill::Begun(_, true), Err(InputError::MapChanged(_))) => *fill = Fill::None,
        _ => panic!("{progress:?}"),
    }
}
