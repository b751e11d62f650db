//! What gridstep is measured against, and grids in the form that those take. A baseline that reads
//! its size from the build is compiled with its subject, as `race.rs` is, so that this crate is not.

pub mod flood_mouse;
pub mod grids;
pub mod mazes;

use crate::puzzles::GridPuzzle;

/// The capacity of the grid solvers: 20, unless the build's environment sets `SIDE`.
pub const SIDE: usize = crate::probing::setting(option_env!("SIDE"), 20);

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
        let pack = |cell: crate::puzzles::Cell| Cell::from(cell.row) * 32 + Cell::from(cell.col);
        Self {
            floor: core::array::from_fn(|row| puzzle.floor[row]),
            start: pack(puzzle.start),
            box_at: pack(puzzle.box_at),
            target: pack(puzzle.target),
        }
    }
}
