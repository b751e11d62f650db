//! Puzzles with their answers, for the self-test.

use crate::puzzles::{Cell, GridPuzzle, MazePuzzle, cells};
use bytemuck::{Pod, Zeroable};

/// The room for a case's name.
pub const NAME_BYTES: usize = 64;

/// The prices of a step, a push and a turn that give the fewest pushes with the least walking.
pub const PUSHES_FIRST: [u16; 3] = [1, u16::MAX, 0];

/// The rows and columns of the largest `HeadingPusher` that the 16 KB board runs.
pub const SMALL_FLOOR: [u8; 2] = [12, 16];

/// Each answer is [`NO_WAY`](crate::puzzles::protocol::NO_WAY) if there is none.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct KnownGrid {
    pub puzzle: GridPuzzle,
    /// The fewest moves, or with a box the fewest pushes.
    pub fewest: u32,
    /// The least cost at [`PUSHES_FIRST`].
    pub pushes_first: u32,
    /// The least cost at [`PRICES`](crate::puzzles::PRICES), starting face up.
    pub with_turns: u32,
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, packed)]
pub struct KnownMaze {
    pub puzzle: MazePuzzle,
    pub fewest: u32,
    pub with_turns: u32,
}

impl GridPuzzle {
    /// The puzzle turned and mirrored in all eight ways, each with the direction that was up.
    pub fn orientations(&self) -> impl Iterator<Item = (Self, u8)> {
        (0..8).map(|way| self.oriented([way & 1 != 0, way & 2 != 0, way & 4 != 0]))
    }

    fn oriented(&self, [flip_rows, flip_cols, transpose]: [bool; 3]) -> (Self, u8) {
        let swap = |row, col| if transpose { (col, row) } else { (row, col) };
        let moved = |cell: Cell| {
            let flip = |is_flipped, at, len: u8| if is_flipped { len - 1 - at } else { at };
            let row = flip(flip_rows, cell.row, self.rows);
            let (row, col) = swap(row, flip(flip_cols, cell.col, self.cols));
            Cell::new(row, col)
        };
        let (rows, cols) = swap(self.rows, self.cols);
        let mut puzzle = Self {
            floor: [0; 32],
            rows,
            cols,
            start: moved(self.start),
            box_at: if self.has_box() {
                moved(self.box_at)
            } else {
                Self::NO_BOX
            },
            target: moved(self.target),
        };
        for cell in cells(self.rows, self.cols).filter(|&cell| self.is_floor(cell)) {
            let Cell { row, col } = moved(cell);
            puzzle.floor[usize::from(row)] |= 1 << col;
        }
        let up = match (transpose, flip_rows) {
            (false, false) => 0,
            (true, true) => 1,
            (false, true) => 2,
            (true, false) => 3,
        };
        (puzzle, up)
    }
}
