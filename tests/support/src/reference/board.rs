//! One plain map for grids and mazes: cells may be walls, and so may the edges between them.

use std::ops::{Index, IndexMut};

/// A row and a column, row 0 on top.
pub type Cell = (usize, usize);

/// The four directions, clockwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Dir {
    Up,
    Right,
    Down,
    Left,
}

impl Dir {
    pub const ALL: [Dir; 4] = [Dir::Up, Dir::Right, Dir::Down, Dir::Left];

    pub fn opposite(self) -> Dir {
        Dir::ALL[(self as usize + 2) % 4]
    }

    pub fn quarter_turns_to(self, other: Dir) -> u64 {
        if other == self {
            0
        } else if other == self.opposite() {
            2
        } else {
            1
        }
    }
}

/// What lies between two cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edge {
    Open,
    Closed,
    Unknown,
}

/// A value for each cell of a board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table<T> {
    cols: usize,
    values: Vec<T>,
}

impl<T: Clone> Table<T> {
    pub fn new(rows: usize, cols: usize, value: T) -> Self {
        let values = vec![value; rows * cols];
        Table { cols, values }
    }
}

impl<T> Index<Cell> for Table<T> {
    type Output = T;

    fn index(&self, (row, col): Cell) -> &T {
        &self.values[row * self.cols + col]
    }
}

impl<T> IndexMut<Cell> for Table<T> {
    fn index_mut(&mut self, (row, col): Cell) -> &mut T {
        &mut self.values[row * self.cols + col]
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub rows: usize,
    pub cols: usize,
    pub floor: Table<bool>,
    pub unknown_is_open: bool,
    edges: Table<[Edge; 4]>,
}

impl Board {
    /// All floor, with every inner edge open.
    pub fn new(rows: usize, cols: usize) -> Board {
        Board::filled((rows, cols), true, Edge::Open)
    }

    pub fn filled((rows, cols): (usize, usize), is_floor: bool, inner: Edge) -> Board {
        let mut edges = Table::new(rows, cols, [inner; 4]);
        // A forged record may have rows and no columns, or the reverse.
        for row in (0..rows).filter(|_| cols > 0) {
            edges[(row, 0)][Dir::Left as usize] = Edge::Closed;
            edges[(row, cols - 1)][Dir::Right as usize] = Edge::Closed;
        }
        for col in (0..cols).filter(|_| rows > 0) {
            edges[(0, col)][Dir::Up as usize] = Edge::Closed;
            edges[(rows - 1, col)][Dir::Down as usize] = Edge::Closed;
        }
        Board {
            rows,
            cols,
            floor: Table::new(rows, cols, is_floor),
            unknown_is_open: false,
            edges,
        }
    }

    pub fn size(&self) -> (usize, usize) {
        (self.rows, self.cols)
    }

    pub fn table<T: Clone>(&self, value: T) -> Table<T> {
        Table::new(self.rows, self.cols, value)
    }

    /// Every cell, row by row.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let cols = self.cols;
        (0..self.rows).flat_map(move |row| (0..cols).map(move |col| (row, col)))
    }

    /// Each edge between two cells, once, row by row.
    pub fn inner_sides(&self) -> impl Iterator<Item = (Cell, Dir)> + use<> {
        let (rows, cols) = self.size();
        let sides = (self.cells()).flat_map(|cell| [(cell, Dir::Right), (cell, Dir::Down)]);
        sides.filter(move |&((row, col), dir)| match dir {
            Dir::Right => col + 1 < cols,
            _ => row + 1 < rows,
        })
    }

    pub fn floor_cells(&self) -> Vec<Cell> {
        let mut floor = Vec::new();
        for (row, cells) in self.floor.values.chunks(self.cols.max(1)).enumerate() {
            if cells.contains(&true) {
                floor.extend(
                    (0..self.cols)
                        .filter(|&col| cells[col])
                        .map(|col| (row, col)),
                );
            }
        }
        floor
    }

    pub fn contains(&self, (row, col): Cell) -> bool {
        row < self.rows && col < self.cols
    }

    pub fn is_floor(&self, cell: Cell) -> bool {
        self.contains(cell) && self.floor[cell]
    }

    /// The next cell of the board, wall or not.
    #[inline]
    pub fn neighbor(&self, (row, col): Cell, dir: Dir) -> Option<Cell> {
        match dir {
            Dir::Up if row > 0 => Some((row - 1, col)),
            Dir::Right if col + 1 < self.cols => Some((row, col + 1)),
            Dir::Down if row + 1 < self.rows => Some((row + 1, col)),
            Dir::Left if col > 0 => Some((row, col - 1)),
            _ => None,
        }
    }

    /// The outer edge is always closed.
    pub fn edge(&self, cell: Cell, dir: Dir) -> Edge {
        self.edges[cell][dir as usize]
    }

    /// Sets an inner edge from both sides. The outer edge stays as it is.
    pub fn set_edge(&mut self, cell: Cell, dir: Dir, edge: Edge) {
        if let Some(next) = self.neighbor(cell, dir) {
            self.edges[cell][dir as usize] = edge;
            self.edges[next][dir.opposite() as usize] = edge;
        }
    }

    /// Where one move leads, if nothing is in the way.
    #[inline]
    pub fn step(&self, cell: Cell, dir: Dir) -> Option<Cell> {
        let next = self.neighbor(cell, dir)?;
        let open = match self.edges[cell][dir as usize] {
            Edge::Open => true,
            Edge::Closed => false,
            Edge::Unknown => self.unknown_is_open,
        };
        (open && self.floor[next]).then_some(next)
    }
}
