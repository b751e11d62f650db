//! Clean rows of `0123` or `.#SBT`, at run time and at compile time.

use super::error::{Cause, ParseError};
use super::legend::BuiltIn;
use super::puzzle::{Builder, Puzzle};
use super::text::without_bom;
use crate::maps::{MAX_SIDE, assert_capacity};
use crate::message::Message;

/// Reads one row a line, in either legend. This is the smallest reader, and what a [`Puzzle`] or a
/// [`Grid`](crate::Grid) prints reads back equal.
///
/// | | Wall | Floor | Source | Box | Target |
/// |---|---|---|---|---|---|
/// | Digits | `0` | `3` | `1` | | `2` |
/// | Letters, in either case | `#` | `.` | `S` | `B` | `T` |
///
/// Blank lines, and white space before and after a row, are ignored.
///
/// ```
/// use gridstep::Pos;
/// use gridstep::formats::{Puzzle, read_rows};
///
/// let puzzle: Puzzle = read_rows(b"S.#\n..T")?;
/// assert_eq!(puzzle.walk_ends()?, [Pos::new(0, 0), Pos::new(1, 2)]);
///
/// let error = read_rows::<20, 20, 1>(b"S.#\n.?T").unwrap_err();
/// assert_eq!(error.to_string(), "2:2: unknown character '?'");
/// # Ok::<(), gridstep::ParseError>(())
/// ```
///
/// # Errors
/// An unknown character, a repeated mark, a ragged row, no row, or a map over capacity.
pub const fn read_rows<const ROWS: usize, const COLS: usize, const WORDS: usize>(
    text: &[u8],
) -> Result<Puzzle<ROWS, COLS, WORDS>, ParseError> {
    const { assert_capacity::<ROWS, COLS, WORDS>() };
    let mut builder = Builder::new(BuiltIn::Either);
    let mut rest = without_bom(text).trim_ascii_start();
    while let [symbol, after @ ..] = rest {
        if let Err(cause) = builder.push(*symbol) {
            return Err(ParseError::before(rest, text, cause));
        }
        rest = after;
        if is_line_end(rest) {
            if let Err(cause) = builder.end_row() {
                return Err(ParseError::before(rest, text, cause));
            }
            rest = rest.trim_ascii_start();
        }
    }
    match builder.finish() {
        Ok(puzzle) => Ok(puzzle),
        Err(cause) => Err(ParseError::new(cause)),
    }
}

/// Whether only white space is left of the line.
const fn is_line_end(mut text: &[u8]) -> bool {
    while let [b' ' | b'\t', rest @ ..] = text {
        text = rest;
    }
    matches!(text, [] | [b'\r' | b'\n', ..])
}

/// A [`Grid`](crate::Grid) from rows of `.#` or `03`, read at compile time.
///
/// The text is that of [`read_rows`](crate::formats::read_rows), and marks count as floor. The
/// capacity comes from the type that is asked for. If that is too small, the error names one that fits.
///
/// ```
/// use gridstep::{Grid, Pos, grid};
///
/// const FLOOR: Grid = grid!(
///     "..#.
///      ...."
/// );
/// assert!(!FLOOR.is_floor(Pos::new(0, 2)));
/// ```
///
/// A typo is a compile error, here "grid!: line 2, column 2: unknown character":
///
/// ```compile_fail,E0080
/// const FLOOR: gridstep::Grid = gridstep::grid!("..#.\n.o..");
/// ```
#[macro_export]
macro_rules! grid {
    ($text:expr $(,)?) => {
        const {
            match $crate::formats::read_rows(::core::primitive::str::as_bytes($text)) {
                ::core::result::Result::Ok(puzzle) => puzzle.grid,
                ::core::result::Result::Err(error) => {
                    ::core::panic!("{}", error.__const_message().__as_str())
                }
            }
        }
    };
}

impl ParseError {
    /// The fault just before `rest`, which is the end of `text`.
    const fn before(rest: &[u8], text: &[u8], cause: Cause) -> Self {
        Self::at(text, text.len() - rest.len(), cause)
    }

    /// The message of `grid!`.
    #[doc(hidden)]
    pub const fn __const_message(self) -> Message {
        let Cause::TooLarge {
            rows,
            cols,
            max_rows,
            max_cols,
        } = self.cause
        else {
            let line = Message::new("grid!: line ").number(self.line);
            let place = line.text(", column ").number(self.column);
            return place.text(": ").text(self.cause.summary());
        };
        let map = Message::new("grid!: the map is ").size(rows, cols);
        let map = map.text(" (rows x columns), but ");
        if rows > MAX_SIDE as u32 || cols > MAX_SIDE as u32 {
            return map.text("no `Grid` holds more than 255x255");
        }
        let limit = map
            .text("its type holds ")
            .size(max_rows as u32, max_cols as u32);
        limit.text("; it fits `Grid").capacity(rows, cols).text("`")
    }
}
