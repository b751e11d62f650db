//! A mouse's map, flooded afresh for every question.

use super::board::{Board, Cell, Dir, Edge, Table};
use super::walk::fewest_moves;
use std::collections::BTreeSet;

pub type Moves = Table<Option<u64>>;

pub struct Notebook {
    pub board: Board,
    pub goals: Vec<Cell>,
    pub visited: BTreeSet<Cell>,
}

/// A maze in which no inner wall is known.
pub fn unknown_maze(rows: usize, cols: usize) -> Board {
    Board::filled((rows, cols), true, Edge::Unknown)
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

    /// A shortest way to a goal.
    pub fn route(&self, cell: Cell, heading: Dir) -> Option<Vec<Dir>> {
        self.downhill(&fewest_moves(&self.board, &self.goals, None), cell, heading)
    }

    /// The way to a cell of no `moves`.
    pub fn downhill(&self, moves: &Moves, mut cell: Cell, mut heading: Dir) -> Option<Vec<Dir>> {
        let mut route = Vec::new();
        while moves[cell]? > 0 {
            (cell, heading) = self.step_down(moves, cell, heading).expect("a way down");
            route.push(heading);
        }
        Some(route)
    }

    /// Straight on if that is nearer, or else right, left or back.
    pub fn step_down(&self, moves: &Moves, cell: Cell, heading: Dir) -> Option<(Cell, Dir)> {
        let [left, front, right] = sides(heading);
        let nearer = |dir| {
            let next = self.board.step(cell, dir)?;
            (moves[next] < moves[cell]).then_some((next, dir))
        };
        [front, right, left, heading.opposite()]
            .into_iter()
            .find_map(nearer)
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
