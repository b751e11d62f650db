//! The further questions that are asked about a grid, each with one number for its answer.

use crate::puzzles::{Cell, GridPuzzle, cells};
use bytemuck::{Pod, Zeroable};

/// How many moves a range has.
pub const RANGE: u32 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Query {
    /// The moves to the nearest of the [`goals`].
    NearestGoal,
    /// The cost of ending on the target, facing down, from a start facing up.
    Docking,
    /// The [`digest`] of the cells within [`RANGE`] moves.
    Range,
    /// That of the reachable cell nearest to the [`blocked_goal`].
    NearestReachable,
    /// That of the cells to which the box can be pushed.
    Reachable,
    /// That of the cells from which it cannot be pushed to the target.
    Dead,
}

impl Query {
    pub fn about(puzzle: &GridPuzzle) -> &'static [Self] {
        use Query::*;
        match puzzle.has_box() {
            true => &[Reachable, Dead],
            false => &[NearestGoal, Docking, Range, NearestReachable],
        }
    }
}

/// A puzzle and the answer to each query [`about`](Query::about) it, for the self-test.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct KnownAnswers {
    pub puzzle: GridPuzzle,
    pub answers: [u32; 4],
}

/// The target, and the floor among eight cells that are spread over a grid of 20x20.
pub fn goals(puzzle: &GridPuzzle) -> impl Iterator<Item = Cell> {
    let spread = cells(puzzle.rows, puzzle.cols).skip(11).step_by(53);
    spread
        .filter(|&cell| puzzle.is_floor(cell))
        .chain([puzzle.target])
}

/// The last wall in reading order, or the target if there is none.
pub fn blocked_goal(puzzle: &GridPuzzle) -> Cell {
    let walls = cells(puzzle.rows, puzzle.cols).filter(|&cell| !puzzle.is_floor(cell));
    walls.last().unwrap_or(puzzle.target)
}

/// Stands for a list of rows and columns. It is below 2³¹, and so is never "no way".
pub fn digest(cells: impl IntoIterator<Item = (u8, u8)>) -> u32 {
    let mix = |sum: u32, (row, col)| {
        (sum ^ u32::from_le_bytes([row, col, 0, 0])).wrapping_mul(0x0100_0193)
    };
    cells.into_iter().fold(0x811C_9DC5, mix) & u32::MAX >> 1
}
