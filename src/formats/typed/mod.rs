//! Maps as people type, paste and export them.

mod declared;
mod lines;
mod literal;
mod prose;
mod shape;
mod size_lines;
mod table;
mod tokens;

use crate::formats::error::{Cause, Fault, ParseError};
use crate::formats::puzzle::{Legend, Puzzle};
use crate::formats::text::{around, first_line, without_bom};
use crate::maps::{Grid, assert_capacity};
use size_lines::read_table;

/// Reads a map of `0123` or `.#SBT` from a table, or from a literal in source code.
///
/// It takes all that [`read_rows`](crate::formats::read_rows) takes, and also cells between spaces, tabs,
/// commas or semicolons; titles, size lines and notes; and JSON, Python, C or Rust arrays with their
/// declarations and comments. A line that may be a row with a typo is an error, and is never skipped.
/// The text is ASCII or UTF-8. Time is linear in its length, and nesting uses no stack.
///
/// ```
/// use gridstep::formats::{Puzzle, read_typed};
///
/// let from_c: Puzzle = read_typed(b"int map[2][3] = { {1, 3, 0}, {3, 3, 2} }; // 0 is a wall")?;
/// let from_csv: Puzzle = read_typed(b"Ground floor;;\r\nS;.;#\r\n.;.;T\r\n")?;
/// assert_eq!(from_c, from_csv);
/// # Ok::<(), gridstep::ParseError>(())
/// ```
///
/// # Errors
/// Those of `read_rows`, and any doubt about which cells make the map.
pub fn read_typed<const ROWS: usize, const COLS: usize, const WORDS: usize>(
    text: &[u8],
) -> Result<Puzzle<ROWS, COLS, WORDS>, ParseError> {
    const { assert_capacity::<ROWS, COLS, WORDS>() };
    read(without_bom(text), Legend::Either).map_err(|fault| fault.within(text))
}

/// Reads a map in which 0 is free and 1 is a wall, in any form that [`read_typed`] takes.
///
/// ```
/// use gridstep::{Grid, formats::read_occupancy};
///
/// let grid: Grid = read_occupancy(b"[[0, 1, 0], [0, 0, 0]]")?;
/// assert_eq!(grid.to_string(), ".#.\n...\n");
/// # Ok::<(), gridstep::ParseError>(())
/// ```
///
/// # Errors
/// Those of `read_typed`.
pub fn read_occupancy<const ROWS: usize, const COLS: usize, const WORDS: usize>(
    text: &[u8],
) -> Result<Grid<ROWS, COLS, WORDS>, ParseError> {
    const { assert_capacity::<ROWS, COLS, WORDS>() };
    let puzzle = read(without_bom(text), Legend::Occupancy);
    Ok(puzzle.map_err(|fault| fault.within(text))?.grid)
}

fn read<const ROWS: usize, const COLS: usize, const WORDS: usize>(
    text: &[u8],
    legend: Legend,
) -> Result<Puzzle<ROWS, COLS, WORDS>, Fault> {
    let Some(column) = literal::find(text, 1) else {
        return read_table(text, legend);
    };
    // Wide rows come first, since a list of coordinates looks like a map of two columns.
    let Some(literal) = literal::find(text, 3).or_else(|| literal::find(text, 2)) else {
        // A single column comes last, since any flat list of cells looks like one.
        return read_table(text, legend).or_else(|fault| match column.read(legend) {
            Ok((puzzle, _))
                if !column.may_be_flat() && !matches!(fault.cause, Cause::RaggedRow { .. }) =>
            {
                Ok(puzzle)
            }
            _ => Err(fault),
        });
    };
    let outcome = literal.read(legend);
    let size = true_size(outcome.as_ref().map(|(puzzle, _)| puzzle));
    if matches!(size, Some((1, _))) && literal.may_wrap_flat_list() {
        return read_table(text, legend);
    }
    let (puzzle, after) = outcome?;
    // The literal may be a note on a table, such as the cells of its route.
    let above = around(text, literal.source).0;
    let declaration = above.rsplit(|byte| b"\r\n".contains(byte)).next();
    for other in [
        around(above, declaration.unwrap_or(above)).0,
        first_line(after).1,
    ] {
        let table = read_table(other, legend);
        let is_same = table.as_ref().is_ok_and(|table| *table == puzzle);
        if matches!(true_size(table.as_ref()), Some((2.., 3..))) && !is_same {
            return Err(Cause::SecondMap.at(literal.source));
        }
    }
    Ok(puzzle)
}

/// The rows and columns of a sound map. How a text reads must not depend on whether they fit.
fn true_size<const ROWS: usize, const COLS: usize, const WORDS: usize>(
    outcome: Result<&Puzzle<ROWS, COLS, WORDS>, &Fault>,
) -> Option<(u32, u32)> {
    match outcome.map_err(|fault| fault.cause) {
        Ok(Puzzle { grid, .. }) => Some((grid.rows().into(), grid.cols().into())),
        Err(Cause::TooLarge { rows, cols, .. }) => Some((rows, cols)),
        Err(_) => None,
    }
}
