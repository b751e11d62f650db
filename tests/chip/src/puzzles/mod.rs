//! Puzzles as plain bytes, so that the host can make them and a chip can solve them. `measure`
//! compiles this module too, without gridstep.

#[cfg(target_os = "none")]
mod chip;
pub mod contest_maze;
pub mod floor;
pub mod known;
pub mod protocol;
pub mod questions;
pub mod race;
pub mod weighted;

use bytemuck::{Pod, Zeroable};

/// The prices of a step, a push and a quarter turn wherever turns count.
pub const PRICES: [u16; 3] = [10, 10, 15];

/// Rows and columns of a contest maze.
pub const MAZE_SIDE: usize = 16;

/// The four cells in the middle of a contest maze.
pub const MAZE_GOALS: [Cell; 4] = [
    Cell::new(7, 7),
    Cell::new(7, 8),
    Cell::new(8, 7),
    Cell::new(8, 8),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Cell {
    pub row: u8,
    pub col: u8,
}

impl Cell {
    pub const fn new(row: u8, col: u8) -> Self {
        Self { row, col }
    }

    pub fn is_within(self, side: u8) -> bool {
        self.row.max(self.col) < side
    }

    /// Directions are 0 to 3: up, right, down, left. Off the top or left, a coordinate is 255.
    pub fn ahead(self, direction: u8) -> Self {
        let (down, right) = [(-1, 0), (0, 1), (1, 0), (0, -1)][usize::from(direction)];
        Self::new(
            self.row.wrapping_add_signed(down),
            self.col.wrapping_add_signed(right),
        )
    }
}

/// A walk or a push on a grid.
#[derive(Clone, Copy, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct GridPuzzle {
    /// Bit `col` of word `row` is set on floor.
    pub floor: [u32; 32],
    pub rows: u8,
    pub cols: u8,
    pub start: Cell,
    /// [`Self::NO_BOX`] in a walk.
    pub box_at: Cell,
    pub target: Cell,
}

impl GridPuzzle {
    pub const NO_BOX: Cell = Cell::new(u8::MAX, u8::MAX);

    pub fn has_box(&self) -> bool {
        self.box_at != Self::NO_BOX
    }

    pub fn is_floor(&self, cell: Cell) -> bool {
        cell.row < self.rows
            && cell.col < self.cols
            && self.floor[usize::from(cell.row)] >> cell.col & 1 != 0
    }
}

/// A mouse on its way to [`MAZE_GOALS`], which takes unknown walls as open.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct MazePuzzle {
    /// Bit `direction` is set where a wall is known to be closed.
    pub closed: [[u8; MAZE_SIDE]; MAZE_SIDE],
    /// Bit `direction` is set where the mouse has not yet looked.
    pub unknown: [[u8; MAZE_SIDE]; MAZE_SIDE],
    pub start: Cell,
    pub heading: u8,
}

impl MazePuzzle {
    pub fn is_closed(&self, cell: Cell, direction: u8) -> bool {
        self.closed[usize::from(cell.row)][usize::from(cell.col)] >> direction & 1 != 0
    }

    pub fn is_unknown(&self, cell: Cell, direction: u8) -> bool {
        self.unknown[usize::from(cell.row)][usize::from(cell.col)] >> direction & 1 != 0
    }
}

/// Every cell of a map, row by row.
pub fn cells(rows: u8, cols: u8) -> impl Iterator<Item = Cell> {
    (0..rows).flat_map(move |row| (0..cols).map(move |col| Cell::new(row, col)))
}

/// Every cell of a contest maze, row by row.
pub fn maze_cells() -> impl Iterator<Item = Cell> {
    cells(MAZE_SIDE as u8, MAZE_SIDE as u8)
}
