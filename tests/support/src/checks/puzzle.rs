//! A map with everything that a solver may ask about it.

use super::rig::{CAPACITIES, LARGE_CAPACITIES, capacities_for};
use crate::reference::board::{Board, Cell, Dir, Edge};
use crate::reference::rules::{Prices, State};

#[derive(Clone, PartialEq, Eq)]
pub struct Puzzle {
    pub board: Board,
    /// A maze has only walls between cells, and a grid has only cells that are walls.
    pub is_maze: bool,
    /// The `ROWS` and `COLS` of the types that solve it.
    pub capacity: (usize, usize),
    pub start: State,
    pub goals: Vec<Cell>,
    pub heading: Option<Dir>,
    /// The way that a walk with prices must face at its end.
    pub last_heading: Option<Dir>,
    pub prices: Prices,
}

fn least_capacity(size: (usize, usize)) -> (usize, usize) {
    capacities_for(&[CAPACITIES, LARGE_CAPACITIES].concat(), size)[0]
}

impl Puzzle {
    /// A walk on a grid, at a typical robot's prices, with the least capacity that holds it.
    pub fn new(board: Board, player: Cell, goal: Cell) -> Puzzle {
        Puzzle {
            capacity: least_capacity(board.size()),
            board,
            is_maze: false,
            start: State {
                player,
                box_at: None,
            },
            goals: vec![goal],
            heading: None,
            last_heading: None,
            prices: Prices::new(10, 10, 15),
        }
    }

    /// Whether its capacity is beyond that of mazes, boxes and turns.
    pub fn is_large(&self) -> bool {
        self.capacity.0.max(self.capacity.1) > 32
    }

    /// The goals that a search is told of. A box, or a robot that docks, has only the first.
    pub fn aims(&self) -> &[Cell] {
        match self.start.box_at.is_some() || self.last_heading.is_some() {
            true => &self.goals[..1],
            false => &self.goals,
        }
    }

    /// A number that varies with the puzzle, for the choices that a check has to make.
    pub fn pick(&self) -> usize {
        let (from, to) = (self.start.player, self.goals[0]);
        from.0 + 3 * from.1 + 5 * to.0 + 7 * to.1
    }

    /// Flips the cell of a grid, or the wall on one side of it in a maze.
    pub fn flip(&mut self, cell: Cell, dir: Dir) {
        match (self.is_maze, self.board.step(cell, dir)) {
            (true, Some(_)) => self.board.set_edge(cell, dir, Edge::Closed),
            (true, None) => self.board.set_edge(cell, dir, Edge::Open),
            (false, _) => self.board.floor[cell] ^= true,
        }
    }

    /// The puzzle in all eight ways that it can be turned and mirrored, itself first.
    pub fn orientations(&self) -> Vec<Puzzle> {
        let mut all = vec![self.clone()];
        while let [.., last] = &all[..]
            && all.len() < 8
        {
            all.push([Self::mirrored, Self::transposed][all.len() % 2](last));
        }
        all
    }

    /// The puzzle walled in on a larger map, with its top left cell at `corner`.
    pub fn placed(&self, size: (usize, usize), corner: Cell) -> Puzzle {
        self.rearranged(
            size,
            &|(row, col)| (corner.0 + row, corner.1 + col),
            Dir::ALL,
        )
    }

    fn transposed(&self) -> Puzzle {
        let size = (self.board.cols, self.board.rows);
        let dirs = [Dir::Left, Dir::Down, Dir::Right, Dir::Up];
        self.rearranged(size, &|(row, col)| (col, row), dirs)
    }

    fn mirrored(&self) -> Puzzle {
        let (rows, cols) = self.board.size();
        let dirs = [Dir::Up, Dir::Left, Dir::Down, Dir::Right];
        self.rearranged((rows, cols), &|(row, col)| (row, cols - 1 - col), dirs)
    }

    fn rearranged(&self, size: Cell, place: &dyn Fn(Cell) -> Cell, dirs: [Dir; 4]) -> Puzzle {
        let mut board = match self.is_maze {
            true => Board::filled(size, true, Edge::Closed),
            false => Board::filled(size, false, Edge::Open),
        };
        board.unknown_is_open = self.board.unknown_is_open;
        for cell in self.board.cells() {
            board.floor[place(cell)] = self.board.floor[cell];
            if self.is_maze {
                for dir in [Dir::Right, Dir::Down] {
                    board.set_edge(place(cell), dirs[dir as usize], self.board.edge(cell, dir));
                }
            }
        }
        Puzzle {
            board,
            capacity: match size.0 <= self.capacity.0 && size.1 <= self.capacity.1 {
                true => self.capacity,
                false => least_capacity(size),
            },
            start: State {
                player: place(self.start.player),
                box_at: self.start.box_at.map(place),
            },
            goals: self.goals.iter().copied().map(place).collect(),
            heading: self.heading.map(|dir| dirs[dir as usize]),
            last_heading: self.last_heading.map(|dir| dirs[dir as usize]),
            ..*self
        }
    }
}
