//! Maps as the text that their readers take back.

use super::{MazePuzzle, Puzzle};
use crate::geometry::{Direction, Pos};
use crate::maps::{Grid, Maze, Wall};
use core::fmt::{self, Write};

/// Rows of `.` and `#`, each with its line end. [`read_rows`](super::read_rows) reads them back.
impl<const ROWS: usize, const COLS: usize, const WORDS: usize> fmt::Display
    for Grid<ROWS, COLS, WORDS>
{
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_grid(f, self, |_| None)
    }
}

impl<const ROWS: usize, const COLS: usize, const WORDS: usize> fmt::Debug
    for Grid<ROWS, COLS, WORDS>
{
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\n{self}")
    }
}

impl<const ROWS: usize, const COLS: usize, const WORDS: usize> fmt::Display
    for Puzzle<ROWS, COLS, WORDS>
{
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let marks = [
            (self.source, b'S'),
            (self.box_at, b'B'),
            (self.target, b'T'),
        ];
        write_grid(f, &self.grid, |pos| {
            let mark = marks.iter().find(|(place, _)| *place == Some(pos));
            mark.map(|&(_, symbol)| symbol)
        })
    }
}

/// The micromouse text form. [`read_maze_text`](super::read_maze_text) reads it back.
impl<const ROWS: usize, const COLS: usize> fmt::Display for Maze<ROWS, COLS> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_maze(f, self, |_| *b"   ")
    }
}

impl<const ROWS: usize, const COLS: usize> fmt::Debug for Maze<ROWS, COLS> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\n{self}")
    }
}

impl<const ROWS: usize, const COLS: usize> fmt::Display for MazePuzzle<ROWS, COLS> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_maze(f, &self.maze, |pos| {
            match (pos == self.start, self.goals.contains(pos)) {
                (true, true) => *b"SG ",
                (true, false) => *b" S ",
                (false, true) => *b" G ",
                (false, false) => *b"   ",
            }
        })
    }
}

#[cfg(feature = "defmt")]
impl<const ROWS: usize, const COLS: usize, const WORDS: usize> defmt::Format
    for Grid<ROWS, COLS, WORDS>
{
    fn format(&self, f: defmt::Formatter<'_>) {
        defmt::write!(f, "\n{}", defmt::Display2Format(self));
    }
}

#[cfg(feature = "defmt")]
impl<const ROWS: usize, const COLS: usize> defmt::Format for Maze<ROWS, COLS> {
    fn format(&self, f: defmt::Formatter<'_>) {
        defmt::write!(f, "\n{}", defmt::Display2Format(self));
    }
}

pub(super) fn write_grid<const ROWS: usize, const COLS: usize, const WORDS: usize>(
    f: &mut fmt::Formatter<'_>,
    grid: &Grid<ROWS, COLS, WORDS>,
    mark_at: impl Fn(Pos) -> Option<u8>,
) -> fmt::Result {
    for row in 0..grid.rows() {
        for pos in (0..grid.cols()).map(|col| Pos::new(row, col)) {
            let plain = if grid.is_floor(pos) { b'.' } else { b'#' };
            f.write_char(mark_at(pos).unwrap_or(plain).into())?;
        }
        f.write_str("\n")?;
    }
    Ok(())
}

pub(super) fn write_maze<const ROWS: usize, const COLS: usize>(
    f: &mut fmt::Formatter<'_>,
    maze: &Maze<ROWS, COLS>,
    label: impl Fn(Pos) -> [u8; 3],
) -> fmt::Result {
    let cells = |row| (0..maze.cols()).map(move |col| Pos::new(row, col));
    let wall = |pos, side, [closed, unknown, open]: [&'static str; 3]| match maze.wall(pos, side) {
        Ok(Wall::Open) => open,
        Ok(Wall::Unknown) => unknown,
        _ => closed,
    };
    cells(0).try_for_each(|_| f.write_str("+---"))?;
    f.write_str("+\n")?;
    for row in 0..maze.rows() {
        for pos in cells(row) {
            f.write_str(wall(pos, Direction::Left, ["|", ".", " "]))?;
            label(pos)
                .iter()
                .try_for_each(|&byte| f.write_char(byte.into()))?;
        }
        f.write_str("|\n")?;
        for pos in cells(row) {
            f.write_str(wall(pos, Direction::Down, ["+---", "+ . ", "+   "]))?;
        }
        f.write_str("+\n")?;
    }
    Ok(())
}
