//! The user's own mazes, from a folder.

use super::contests;
use crate::puzzles::Cell;
use crate::puzzles::contest_maze::Contest;
use anyhow::{Context, Result};
use gridstep::formats::{MazePuzzle, read_maze_binary, read_maze_list, read_maze_text};
use gridstep::{Direction, Pos, Wall};
use std::fs;
use std::path::{Path, PathBuf};

/// The mazes of this side in `folder` and below it, in any format that gridstep reads. Unknown walls
/// count as open. It says how many files it left out.
pub fn read_mazes(folder: &Path, side: u8) -> Result<Vec<(String, Contest)>> {
    let paths = files_below(folder)?;
    let mut mazes = Vec::new();
    for path in &paths {
        let bytes = fs::read(path).with_context(|| path.display().to_string())?;
        let puzzle = read_maze_text(&bytes)
            .or_else(|_| read_maze_list(&bytes))
            .or_else(|_| read_maze_binary(&bytes));
        if let Ok(puzzle) = puzzle
            && (puzzle.maze.rows(), puzzle.maze.cols()) == (side, side)
        {
            mazes.push((path.display().to_string(), contest(&puzzle)));
        }
    }
    let (found, all) = (mazes.len(), paths.len());
    say!("{found} of {all} files are mazes of {side}x{side}.");
    Ok(mazes)
}

fn contest(puzzle: &MazePuzzle<32>) -> Contest {
    let start = Cell::new(puzzle.start.row, puzzle.start.col);
    let pos = |cell: Cell| Pos::new(cell.row, cell.col);
    let wall = |cell, way: u8| {
        puzzle
            .maze
            .wall(pos(cell), Direction::ALL[usize::from(way)])
    };
    let is_closed = |cell, way| wall(cell, way) == Ok(Wall::Closed);
    contests::from_fn(
        puzzle.maze.rows(),
        start,
        |it| puzzle.goals.contains(pos(it)),
        is_closed,
    )
}

fn files_below(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).with_context(|| folder.display().to_string())? {
        let entry = entry?;
        if entry.file_type()?.is_dir() {
            files.extend(files_below(&entry.path())?);
        } else {
            files.push(entry.path());
        }
    }
    files.sort();
    Ok(files)
}
