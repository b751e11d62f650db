//! Micromouse mazes given a cell at a time: the `x y N E S W` list, and the binary form.

use super::MazePuzzle;
use crate::formats::error::{Cause, Fault, ParseError};
use crate::formats::legend::{BuiltIn, Symbols};
use crate::formats::text::{number, trimmed_lines};
use crate::geometry::{Direction, Pos};
use crate::maps::{CellSet, Wall, assert_small};

/// Reads a maze from lines of `x y N E S W`, with 1 for a wall and 0 for none.
///
/// `x` runs east and `y` north from the bottom left cell. Every cell is listed once, in any order.
/// Spaces, tabs, commas or semicolons separate the numbers. A line that does not begin with a digit
/// is text.
///
/// ```
/// use gridstep::formats::{MazePuzzle, read_maze_list};
///
/// let puzzle: MazePuzzle = read_maze_list(b"0 0 1 0 1 1\n1 0 1 1 1 0\n")?;
/// assert_eq!(puzzle.maze.to_string(), "+---+---+\n|       |\n+---+---+\n");
/// # Ok::<(), gridstep::ParseError>(())
/// ```
///
/// # Errors
/// A line of another form, a missing or repeated cell, a wall that only one of its two cells has,
/// a gap in the outer wall, or a maze over capacity.
pub fn read_maze_list<const ROWS: usize, const COLS: usize>(
    text: &[u8],
) -> Result<MazePuzzle<ROWS, COLS>, ParseError> {
    const { assert_small::<ROWS, COLS>() };
    read_list(text).map_err(|fault| fault.within(text))
}

fn read_list<const ROWS: usize, const COLS: usize>(
    text: &[u8],
) -> Result<MazePuzzle<ROWS, COLS>, Fault> {
    let lines = trimmed_lines(text).filter(|line| BuiltIn::Either.is_numeric(line));
    let (mut rows, mut cols, mut last) = (0, 0, text);
    for line in lines.clone() {
        let (x, y, _) = list_line(line)?;
        rows = y.saturating_add(1).max(rows);
        cols = x.saturating_add(1).max(cols);
        last = line;
    }
    let mut puzzle = MazePuzzle::blank(rows, cols).map_err(|cause| cause.at(text))?;
    // Walls come last, so that a matrix of six columns fails as what it is: no full list.
    let mut listed = CellSet::<ROWS, COLS>::new();
    for line in lines.clone() {
        let (x, y, _) = list_line(line)?;
        if listed.insert(puzzle.pos_of(x as u8, y as u8)) != Ok(true) {
            return Err(Cause::RepeatedCell.at(line));
        }
    }
    if listed.len() as u32 != rows * cols {
        return Err(Cause::MissingCell.at(last));
    }
    for line in lines {
        let (x, y, walls) = list_line(line)?;
        let outcome = puzzle.set_walls(x as u8, y as u8, walls);
        outcome.map_err(|cause| cause.at(line))?;
    }
    Ok(puzzle)
}

/// `x`, `y`, and the walls as the bits of the binary form.
fn list_line(line: &[u8]) -> Result<(u32, u32, u8), Fault> {
    let fault = Cause::BadListLine.at(line);
    let mut numbers = BuiltIn::Either.fields(line).map(number);
    let mut next = || numbers.next().flatten().ok_or(fault);
    let (x, y, mut walls) = (next()?, next()?, 0);
    for bit in WALL_BITS {
        match next()? {
            0 => {}
            1 => walls += bit,
            _ => return Err(fault),
        }
    }
    numbers.next().map_or(Ok((x, y, walls)), |_| Err(fault))
}

/// North, east, south and west, which is the order of [`Direction::ALL`].
const WALL_BITS: [u8; 4] = [1, 2, 4, 8];

/// Reads a 16×16 maze from 256 bytes, or a 32×32 one from 1,024.
///
/// The cell `x` east and `y` north of the bottom left is at `x * side + y`. Its walls are the bits
/// N 1, E 2, S 4 and W 8. Higher bits are ignored.
///
/// # Errors
/// Another length, a wall that only one of its two cells has, a gap in the outer wall, or a maze
/// over capacity. The line is 1, and the column counts bytes from 1.
pub fn read_maze_binary<const ROWS: usize, const COLS: usize>(
    bytes: &[u8],
) -> Result<MazePuzzle<ROWS, COLS>, ParseError> {
    const { assert_small::<ROWS, COLS>() };
    let side: u8 = match bytes.len() {
        256 => 16,
        1024 => 32,
        _ => return Err(ParseError::new(Cause::BadLength)),
    };
    let mut puzzle = MazePuzzle::blank(side.into(), side.into()).map_err(ParseError::new)?;
    let cells = (0..side).flat_map(|x| (0..side).map(move |y| (x, y)));
    for (((x, y), &walls), column) in cells.zip(bytes).zip(1..=1024) {
        puzzle.set_walls(x, y, walls).map_err(|cause| ParseError {
            column,
            ..ParseError::new(cause)
        })?;
    }
    Ok(puzzle)
}

impl<const ROWS: usize, const COLS: usize> MazePuzzle<ROWS, COLS> {
    fn pos_of(&self, x: u8, y: u8) -> Pos {
        Pos::new(self.start.row.wrapping_sub(y), x)
    }

    /// An inner wall is unknown until the first of its two cells sets it. The second must agree.
    fn set_walls(&mut self, x: u8, y: u8, walls: u8) -> Result<(), Cause> {
        let pos = self.pos_of(x, y);
        for (side, bit) in Direction::ALL.into_iter().zip(WALL_BITS) {
            let wall = if walls & bit == 0 {
                Wall::Open
            } else {
                Wall::Closed
            };
            let before = self.maze.wall(pos, side);
            self.maze.set_wall(pos, side, wall).map_err(Cause::Input)?;
            if before != Ok(Wall::Unknown) && before != Ok(wall) {
                return Err(Cause::WallsDisagree);
            }
        }
        Ok(())
    }
}
