//! A maze's packed form, from the reference.

use crate::{MAZE_SIDE, MazePuzzle, maze_cells};
use support::reference::board::{Board, Dir, Edge};
use support::reference::packed::{Kind, pack};

pub fn record(puzzle: &MazePuzzle) -> Vec<u8> {
    let mut board = Board::new(MAZE_SIDE, MAZE_SIDE);
    for cell in maze_cells() {
        for dir in Dir::ALL {
            let place = (cell.row.into(), cell.col.into());
            if puzzle.is_closed(cell, dir as u8) {
                board.set_edge(place, dir, Edge::Closed);
            } else if puzzle.is_unknown(cell, dir as u8) {
                board.set_edge(place, dir, Edge::Unknown);
            }
        }
    }
    pack(Kind::Maze, &board)
}
