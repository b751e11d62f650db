//! Micromouse mazes, in their three formats.

mod cells;
mod text;

pub use cells::{read_maze_binary, read_maze_list};
pub use text::{MazeText, read_maze_text};

use crate::formats::error::Cause;
use crate::formats::puzzle::fit;
use crate::geometry::Pos;
use crate::maps::{CellSet, Maze, Wall};

/// A micromouse maze with its start and its goals. It prints in the text form, with `S` and `G`.
/// That reads back equal, if the start and at least one goal are in the maze.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct MazePuzzle<const ROWS: usize = 20, const COLS: usize = ROWS> {
    /// The walls. North is up.
    pub maze: Maze<ROWS, COLS>,
    /// The cell marked `S`, or else the bottom left one.
    pub start: Pos,
    /// The cells marked `G`, or else the centre: the middle two of an even side, one of an odd.
    pub goals: CellSet<ROWS, COLS>,
}

impl<const ROWS: usize, const COLS: usize> MazePuzzle<ROWS, COLS> {
    /// `maze` with a contest's start and goals: bottom left, and the centre.
    pub fn new(maze: Maze<ROWS, COLS>) -> Self {
        let (start, goals) = contest_marks(maze.rows(), maze.cols());
        Self { maze, start, goals }
    }

    /// A maze of the size that a reader has measured, with no wall known yet.
    fn blank(rows: u32, cols: u32) -> Result<Self, Cause> {
        let (rows, cols) = fit::<ROWS, COLS>(rows, cols)?;
        let maze = Maze::new(rows, cols, Wall::Unknown).map_err(|_| Cause::Empty)?;
        Ok(Self::new(maze))
    }
}

/// The bottom left cell, and the centre.
fn contest_marks<const ROWS: usize, const COLS: usize>(
    rows: u8,
    cols: u8,
) -> (Pos, CellSet<ROWS, COLS>) {
    let middle = |side: u8| [side.saturating_sub(1) / 2, side / 2];
    let mut goals = CellSet::new();
    for row in middle(rows) {
        for col in middle(cols) {
            // The centre of a maze is within its capacity.
            _ = goals.insert(Pos::new(row, col));
        }
    }
    (Pos::new(rows.saturating_sub(1), 0), goals)
}
