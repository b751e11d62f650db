//! Breadth-first search on the matrix.

use super::board::{Board, Cell, Dir, Table};
use std::collections::VecDeque;

/// The fewest moves between each cell and the nearest of `sources`, never entering `avoid`.
pub fn fewest_moves(board: &Board, sources: &[Cell], avoid: Option<Cell>) -> Table<Option<u64>> {
    let mut moves = board.table(None);
    let mut queue = VecDeque::new();
    for &source in sources {
        moves[source] = Some(0);
        queue.push_back((source, 0));
    }
    while let Some((cell, so_far)) = queue.pop_front() {
        for dir in Dir::ALL {
            if let Some(next) = board.step(cell, dir)
                && Some(next) != avoid
                && moves[next].is_none()
            {
                moves[next] = Some(so_far + 1);
                queue.push_back((next, so_far + 1));
            }
        }
    }
    moves
}
