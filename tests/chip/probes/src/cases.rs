//! Grids in the form that the baselines take.

use puzzles::GridPuzzle;

/// The capacity of the grid solvers: 20, unless the build's environment sets `SIDE`.
pub const SIDE: usize = crate::setting(option_env!("SIDE"), 20);

pub type Rows = [u32; SIDE];
pub type Cell = u16;

pub struct Case {
    pub floor: Rows,
    pub start: Cell,
    pub box_at: Cell,
    pub target: Cell,
}

impl From<&GridPuzzle> for Case {
    fn from(puzzle: &GridPuzzle) -> Self {
        let pack = |cell: puzzles::Cell| Cell::from(cell.row) * 32 + Cell::from(cell.col);
        Self {
            floor: core::array::from_fn(|row| puzzle.floor[row]),
            start: pack(puzzle.start),
            box_at: pack(puzzle.box_at),
            target: pack(puzzle.target),
        }
    }
}
