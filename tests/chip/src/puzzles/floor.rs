//! A walk on a large grid.

use crate::puzzles::Cell;
use bytemuck::{Pod, Zeroable};

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct FloorPuzzle {
    /// Bit `col % 8` of byte `col / 8` is set on floor.
    pub floor: [[u8; 32]; 255],
    pub rows: u8,
    pub cols: u8,
    pub start: Cell,
    pub target: Cell,
}

impl FloorPuzzle {
    pub fn is_floor(&self, cell: Cell) -> bool {
        let (row, col) = (usize::from(cell.row), usize::from(cell.col));
        cell.row < self.rows && self.floor[row][col / 8] >> (col % 8) & 1 != 0
    }

    #[cfg(target_os = "none")]
    pub fn grid<const ROWS: usize, const COLS: usize, const WORDS: usize>(
        &self,
    ) -> Result<gridstep::Grid<ROWS, COLS, WORDS>, gridstep::InputError> {
        gridstep::Grid::from_fn(self.rows, self.cols, |pos| {
            self.is_floor(Cell::new(pos.row, pos.col))
        })
    }
}

/// The size of the self-test's wide grids, whose distance field must fit the 16 KB board.
pub const WIDE_ROWS: usize = 24;
pub const WIDE_COLS: usize = 65;

/// A walk with its answers, for the self-test.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct KnownFloor {
    pub floor: [[u8; WIDE_COLS.div_ceil(8)]; WIDE_ROWS],
    pub start: Cell,
    pub target: Cell,
    pub fewest: u32,
    /// The cells that have floor all round them.
    pub clear: u32,
}
