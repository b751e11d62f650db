//! The `.map` files of the Moving AI benchmarks.

use super::error::{Cause, Fault, ParseError};
use super::legend::BuiltIn;
use super::puzzle::{Builder, fit};
use super::text::{number, span, suffixes, trimmed_lines};
use crate::maps::{Grid, assert_capacity};

/// Reads a Moving AI map: the lines `type`, `height`, `width` and `map`, then the rows.
///
/// `.`, `G` and `S` are floor, and `@`, `O`, `T` and `W` are walls. The format has no marks.
/// It lets a unit move from water to water, so reading `W` as a wall departs from it.
///
/// ```
/// use gridstep::{Grid, formats::read_movingai};
///
/// let grid: Grid = read_movingai(b"type octile\nheight 2\nwidth 3\nmap\n.T.\n..@\n")?;
/// assert_eq!(grid.to_string(), ".#.\n..#\n");
/// # Ok::<(), gridstep::ParseError>(())
/// ```
///
/// # Errors
/// A broken header, an unknown character, rows that do not have the size in the header, or a map
/// over capacity.
pub fn read_movingai<const ROWS: usize, const COLS: usize, const WORDS: usize>(
    text: &[u8],
) -> Result<Grid<ROWS, COLS, WORDS>, ParseError> {
    const { assert_capacity::<ROWS, COLS, WORDS>() };
    read(text).map_err(|fault| fault.within(text))
}

fn read<const ROWS: usize, const COLS: usize, const WORDS: usize>(
    text: &[u8],
) -> Result<Grid<ROWS, COLS, WORDS>, Fault> {
    // A Markdown fence is no row.
    let mut lines = trimmed_lines(text).filter(|line| !line.starts_with(b"```"));
    let (mut height, mut width) = (None, None);
    let (size, size_line) = loop {
        let line = lines.next().ok_or(Cause::BadHeader.at(text))?;
        let (key, value) = span(line, |byte| byte.is_ascii_alphabetic());
        let value = number(value.trim_ascii());
        if key.eq_ignore_ascii_case(b"height") {
            height = value.zip(Some(line));
        } else if key.eq_ignore_ascii_case(b"width") {
            width = value;
        } else if line.eq_ignore_ascii_case(b"map") {
            let ((rows, size_line), cols) = height.zip(width).ok_or(Cause::BadHeader.at(line))?;
            break ((rows, cols), size_line);
        }
    };
    fit::<ROWS, COLS>(size.0, size.1).map_err(|cause| cause.at(size_line))?;

    let mut builder = Builder::new(BuiltIn::Letters);
    for line in lines {
        for (byte, place) in suffixes(line) {
            let outcome = match byte {
                b'.' | b'G' | b'S' => builder.push(b'.'),
                b'@' | b'O' | b'T' | b'W' => builder.push(b'#'),
                _ => Err(Cause::UnknownCharacter(byte)),
            };
            outcome.map_err(|cause| cause.at(place))?;
        }
        builder.end_row().map_err(|cause| cause.after(line))?;
    }
    let (rows, cols) = (builder.tally.rows, builder.tally.cols);
    if (rows, cols) != size {
        return Err(Cause::WrongSize { rows, cols }.at(size_line));
    }
    let puzzle = builder.finish().map_err(|cause| cause.at(size_line))?;
    Ok(puzzle.grid)
}
