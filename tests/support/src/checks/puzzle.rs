//! A map with everything that a solver may ask about it.

use crate::reference::board::{Board, Cell, Dir};
use crate::reference::rules::{Prices, State};

#[derive(Clone, PartialEq, Eq)]
pub struct Puzzle {
    pub board: Board,
    /// A maze has only walls between cells, and a grid has only cells that are walls.
    pub is_maze: bool,
    /// The `ROWS` and `COLS` of the types that solve it.
    pub capacity: (usize, usize),
    pub start: State,
    /// A solver that takes one goal takes the first.
    pub goals: Vec<Cell>,
    pub heading: Option<Dir>,
    pub prices: Prices,
}

impl Puzzle {
    /// A walk on a grid, at a typical robot's prices, with the least capacity that holds it.
    pub fn new(board: Board, player: Cell, goal: Cell) -> Puzzle {
        Puzzle {
            capacity: super::rig::capacities_for(board.rows, board.cols)[0],
            board,
            is_maze: false,
            start: State {
                player,
                box_at: None,
            },
            goals: vec![goal],
            heading: None,
            prices: Prices::new(10, 10, 15),
        }
    }

    /// The puzzle in all eight ways that it can be turned and mirrored, itself first.
    pub fn orientations(&self) -> Vec<Puzzle> {
        let mut all = vec![self.clone()];
        for _ in 0..4 {
            all.push(all[all.len() - 1].transposed());
            all.push(all[all.len() - 1].mirrored());
        }
        all.truncate(8);
        all
    }

    fn transposed(&self) -> Puzzle {
        let size = (self.board.cols, self.board.rows);
        let dirs = [Dir::Left, Dir::Down, Dir::Right, Dir::Up];
        self.rearranged(size, |(row, col)| (col, row), dirs)
    }

    fn mirrored(&self) -> Puzzle {
        let (rows, cols) = (self.board.rows, self.board.cols);
        let dirs = [Dir::Up, Dir::Left, Dir::Down, Dir::Right];
        self.rearranged((rows, cols), |(row, col)| (row, cols - 1 - col), dirs)
    }

    fn rearranged(
        &self,
        (rows, cols): (usize, usize),
        place: impl Fn(Cell) -> Cell,
        dirs: [Dir; 4],
    ) -> Puzzle {
        let mut board = Board::new(rows, cols);
        board.unknown_is_open = self.board.unknown_is_open;
        for cell in self.board.cells() {
            board.floor[place(cell)] = self.board.floor[cell];
            if self.is_maze {
                for dir in [Dir::Right, Dir::Down] {
                    board.set_edge(place(cell), dirs[dir as usize], self.board.edge(cell, dir));
                }
            }
        }
        let fits = rows <= self.capacity.0 && cols <= self.capacity.1;
        Puzzle {
            board,
            capacity: if fits {
                self.capacity
            } else {
                super::rig::capacities_for(rows, cols)[0]
            },
            start: State {
                player: place(self.start.player),
                box_at: self.start.box_at.map(&place),
            },
            goals: self.goals.iter().copied().map(place).collect(),
            heading: self.heading.map(|dir| dirs[dir as usize]),
            ..*self
        }
    }
}
