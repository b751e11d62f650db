//! A mouse's map, flooded afresh for every question.

use super::board::{Board, Cell, Dir, Edge};
use super::walk::fewest_moves;
use std::collections::BTreeSet;

pub struct Notebook {
    pub board: Board,
    pub goals: Vec<Cell>,
    pub visited: BTreeSet<Cell>,
}

/// A maze in which no inner wall is known.
pub fn unknown_maze(rows: usize, cols: usize) -> Board {
    let mut board = Board::new(rows, cols);
    for cell in board.cells() {
        for dir in Dir::ALL {
            board.set_edge(cell, dir, Edge::Unknown);
        }
    }
    board
}

/// Left, front and right.
pub fn sides(heading: Dir) -> [Dir; 3] {
    [3, 0, 1].map(|quarters| Dir::ALL[(heading as usize + quarters) % 4])
}

impl Notebook {
    /// It has no goals, and has visited nothing.
    pub fn new(mut board: Board) -> Notebook {
        board.unknown_is_open = true;
        Notebook {
            board,
            goals: Vec::new(),
            visited: BTreeSet::new(),
        }
    }

    pub fn replace_board(&mut self, board: Board) {
        let old = std::mem::replace(self, Notebook::new(board));
        if (old.board.rows, old.board.cols) == (self.board.rows, self.board.cols) {
            self.goals = old.goals;
        }
    }

    pub fn cells_with_no_unknown_wall(&self) -> BTreeSet<Cell> {
        let is_known = |cell, dir| self.board.edge(cell, dir) != Edge::Unknown;
        let is_whole = |&cell: &Cell| Dir::ALL.into_iter().all(|dir| is_known(cell, dir));
        self.board.cells().filter(is_whole).collect()
    }

    /// Whether it learned a wall, and whether it contradicted one.
    pub fn sense(&mut self, cell: Cell, heading: Dir, readings: [Edge; 3]) -> (bool, bool) {
        self.visited.insert(cell);
        let (mut learned, mut contradicted) = (false, false);
        for (dir, reading) in sides(heading).into_iter().zip(readings) {
            match (self.board.edge(cell, dir), reading) {
                (_, Edge::Unknown) => continue,
                (Edge::Unknown, _) => learned = true,
                (known, _) => contradicted |= known != reading,
            }
            self.board.set_edge(cell, dir, reading);
        }
        (learned, contradicted)
    }

    /// A shortest way to a goal, which goes straight on if it can, or else right, left or back.
    pub fn route(&self, mut cell: Cell, mut heading: Dir) -> Option<Vec<Dir>> {
        let moves = fewest_moves(&self.board, &self.goals, None);
        let mut route = Vec::new();
        while moves[cell]? > 0 {
            let [left, front, right] = sides(heading);
            let nearer = |dir| {
                let next = self.board.step(cell, dir)?;
                (moves[next] < moves[cell]).then_some((next, dir))
            };
            let choices = [front, right, left, heading.opposite()];
            (cell, heading) = choices.into_iter().find_map(nearer).expect("a way down");
            route.push(heading);
        }
        Some(route)
    }

    /// The cells beside the unknown walls that a route passes, or the cell at which it is blocked.
    pub fn unexplored(&self, mut cell: Cell, route: &[Dir]) -> Result<BTreeSet<Cell>, Cell> {
        let mut cells = BTreeSet::new();
        for &dir in route {
            let next = self.board.step(cell, dir).ok_or(cell)?;
            if self.board.edge(cell, dir) == Edge::Unknown {
                cells.extend([cell, next]);
            }
            cell = next;
        }
        Ok(cells)
    }
}
