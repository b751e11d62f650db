//! Growing and searching sets of cells, by the obvious loops.

use super::board::{Board, Cell};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outline {
    Square,
    Round,
    Diamond,
}

/// Whether a robot covers the cell this many rows and columns from its own.
pub fn covers(outline: Outline, radius: u8, (rows, cols): (usize, usize)) -> bool {
    let gap = |cells: usize| (cells as f64 - 0.5).max(0.0);
    match outline {
        Outline::Square => rows.max(cols) <= radius.into(),
        Outline::Round => gap(rows).hypot(gap(cols)) < f64::from(radius) + 0.5,
        Outline::Diamond => rows + cols <= radius.into(),
    }
}

/// The rows and columns from a robot's own cell to each that it covers.
pub fn offsets(outline: Outline, radius: u8) -> Vec<(isize, isize)> {
    let span = -isize::from(radius)..=isize::from(radius);
    let square = (span.clone()).flat_map(|down| span.clone().map(move |right| (down, right)));
    let is_covered = |&(down, right): &(isize, isize)| {
        covers(outline, radius, (down.unsigned_abs(), right.unsigned_abs()))
    };
    square.filter(is_covered).collect()
}

/// For each offset from `cell`, whether it leads to floor.
fn under(board: &Board, cell: Cell, offsets: &[(isize, isize)]) -> impl Iterator<Item = bool> {
    let moved = move |&(down, right): &(isize, isize)| {
        (
            cell.0.wrapping_add_signed(down),
            cell.1.wrapping_add_signed(right),
        )
    };
    offsets.iter().map(moved).map(|cell| board.is_floor(cell))
}

/// The cells at which the robot stands wholly on floor.
pub fn clear(board: &Board, offsets: &[(isize, isize)]) -> Vec<Cell> {
    let is_clear = |&cell: &Cell| under(board, cell, offsets).all(|is_floor| is_floor);
    board.cells().filter(is_clear).collect()
}

/// The cells, within `size`, at which the robot touches floor.
pub fn touching(board: &Board, size: (usize, usize), offsets: &[(isize, isize)]) -> Vec<Cell> {
    let touches = |&cell: &Cell| under(board, cell, offsets).any(|is_floor| is_floor);
    Board::new(size.0, size.1).cells().filter(touches).collect()
}

pub fn nearest_floor(board: &Board, to: Cell) -> Option<Cell> {
    super::questions::nearest(board.floor_cells(), to)
}

/// `cols` cells of one row, eight to a byte, with the first in the lowest bit.
pub fn row_bits(board: &Board, row: usize, cols: usize) -> Vec<u8> {
    let mut bytes = vec![0; cols.div_ceil(8)];
    for col in (0..cols).filter(|&col| board.is_floor((row, col))) {
        bytes[col / 8] |= 1 << (col % 8);
    }
    bytes
}
