//! The `field` target: `DistanceField` against the reference, from every cell.

use super::ShowOnPanic;
use super::answer::as_outcome;
use super::convert::{dir, fault, pose};
use super::pace::crawl;
use super::puzzle::Puzzle;
use super::rig::{FieldRig, field_for};
use crate::reference::board::{Board, Cell, Dir};
use crate::reference::walk::fewest_moves;
use gridstep::{InputError, NextMove};
use std::task::Poll;

/// In one call, and then from another goal in slices. What the first fill left must not show.
pub fn check(puzzle: &Puzzle) {
    let _shown = ShowOnPanic(puzzle);
    let (field, start) = (&mut *field_for(puzzle), [puzzle.start.player]);
    let mut goals = [&puzzle.goals[..], &start];
    goals.rotate_left(puzzle.pick() % 2);
    assert_eq!(field.fill(goals[0]), Ok(()));
    check_filled(field, &puzzle.board, goals[0]);

    let resume = |field: &mut (dyn FieldRig + '_), slices| {
        let progress = field.resume(slices);
        if progress == Ok(Poll::Pending) {
            assert_eq!(field.moves(start[0]), Err(InputError::NothingToRead));
        }
        progress
    };
    let filled = crawl(field, puzzle.pick(), |field| field.start(goals[1]), resume);
    assert_eq!((filled, field.resume(0)), (Ok(()), Ok(Poll::Ready(()))));
    check_filled(field, &puzzle.board, goals[1]);
}

/// `field` has `board` as its map, and was filled from `goals`.
pub fn check_filled(field: &dyn FieldRig, board: &Board, goals: &[Cell]) {
    let (moves, floor) = (fewest_moves(board, goals, None), board.floor_cells());
    let reached = floor.iter().filter(|&&cell| moves[cell].is_some());
    assert!(field.reachable().iter().eq(reached), "reachable cells");

    for cell in floor {
        assert_eq!(field.moves(cell), as_outcome(moves[cell]), "from {cell:?}");
        let heading = Dir::ALL[(cell.0 + cell.1 + goals[0].1) % 4];
        let turns_if_nearer = |dir| {
            let next = board.step(cell, dir)?;
            (moves[next] < moves[cell]).then(|| heading.quarter_turns_to(dir))
        };
        let next_move = field.next_move(pose(cell, heading));
        let is_right = match (moves[cell], next_move) {
            (None, Ok(NextMove::NoWay)) | (Some(0), Ok(NextMove::Arrived)) => true,
            (Some(1..), Ok(NextMove::Go(way))) => {
                turns_if_nearer(dir(way)) == Dir::ALL.into_iter().filter_map(turns_if_nearer).min()
            }
            _ => false,
        };
        assert!(is_right, "{next_move:?} from {cell:?}, facing {heading:?}");
    }

    let (row, col) = goals[0];
    let around = (0..board.cols).map(|col| (row, col));
    let around = around.chain((0..board.rows).map(|row| (row, col)));
    let far = [32, 64, 128].map(|bit| [(row | bit, col), (row, col | bit)]);
    let outside = [(board.rows, col), (row, board.cols), (255, 255)];
    for cell in around.chain(far.into_iter().flatten()).chain(outside) {
        if let Some(error) = fault(board, cell) {
            assert_eq!(field.moves(cell), Err(error));
            assert_eq!(field.next_move(pose(cell, Dir::Up)), Err(error));
        }
    }
}
