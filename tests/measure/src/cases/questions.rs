//! The reference's answers to the further questions.

use super::answers::{Question, narrow, place, prices};
use crate::cache::remembered;
use crate::puzzles::questions::{Query, RANGE, blocked_goal, digest, goals};
use crate::puzzles::{GridPuzzle, PRICES};
use support::reference::board::{Cell, Dir};
use support::reference::questions as reference;

pub fn answer(query: Query, puzzle: &GridPuzzle) -> Option<u32> {
    remembered(&format!("{query:?}"), puzzle, || solve(query, puzzle))
}

fn solve(query: Query, puzzle: &GridPuzzle) -> Option<u32> {
    let Question { board, start, .. } = &Question::from(puzzle);
    let (from, target) = (start.player, place(puzzle.target));
    let digest = |cells: Vec<Cell>| {
        Some(digest(
            cells.iter().map(|&(row, col)| (row as u8, col as u8)),
        ))
    };
    match query {
        Query::NearestGoal => {
            let goals = Vec::from_iter(goals(puzzle).map(place));
            narrow(reference::nearest_goal(board, from, &goals).map(|(moves, _)| moves))
        }
        Query::Docking => {
            let (from, to) = ((from, Some(Dir::Up)), (target, Dir::Down));
            narrow(reference::least_cost_to_pose(
                board,
                from,
                to,
                prices(PRICES),
            ))
        }
        Query::Range => digest(reference::cells_within(board, from, RANGE.into())),
        Query::NearestReachable => digest(vec![reference::nearest_reachable(
            board,
            from,
            place(blocked_goal(puzzle)),
        )]),
        Query::Reachable => digest(reference::reachable_cells(board, *start)),
        Query::Dead => digest(reference::dead_cells(board, &[target])),
    }
}
