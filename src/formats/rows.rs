//! Clean rows of `0123` or `.#SBT`, at run time and at compile time.

use super::error::{Cause, ParseError};
use super::puzzle::{Builder, Legend, Puzzle};
use super::text::without_bom;
use crate::maps::assert_capacity;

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
/// let error = read_rows::<20, 20>(b"S.#\n.?T").unwrap_err();
/// assert_eq!(error.to_string(), "2:2: unknown character '?'");
/// # Ok::<(), gridstep::ParseError>(())
/// ```
///
/// # Errors
/// An unknown character, a repeated mark, a ragged row, no row, or a map over capacity.
pub const fn read_rows<const ROWS: usize, const COLS: usize>(
    text: &[u8],
) -> Result<Puzzle<ROWS, COLS>, ParseError> {
    Puzzle::read_rows(text)
}

impl<const ROWS: usize, const COLS: usize, const WORDS: usize> Puzzle<ROWS, COLS, WORDS> {
    /// [`read_rows`], for any capacity.
    ///
    /// ```
    /// use gridstep::{formats::Puzzle, words};
    ///
    /// let screen = Puzzle::<25, 80, { words(80) }>::read_rows(&[b'.'; 80])?;
    /// assert_eq!(screen.grid.cols(), 80);
    /// # Ok::<(), gridstep::ParseError>(())
    /// ```
    ///
    /// # Errors
    /// As for [`read_rows`].
    pub const fn read_rows(text: &[u8]) -> Result<Self, ParseError> {
        const { assert_capacity::<ROWS, COLS, WORDS>() };
        let mut builder = Builder::new(Legend::Either);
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
/// capacity comes from the type that is asked for.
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
            match $crate::formats::Puzzle::read_rows(::core::primitive::str::as_bytes($text)) {
                ::core::result::Result::Ok(puzzle) => puzzle.grid,
                ::core::result::Result::Err(error) => {
                    ::core::panic!("{}", error.__const_message(&mut [0; 100]))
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

    /// The message of `grid!`. Constant evaluation cannot format, so this spells it out in `buffer`.
    #[doc(hidden)]
    pub const fn __const_message(self, buffer: &mut [u8; 100]) -> &str {
        let free = append(buffer, b"grid!: line ");
        let free = append(append_number(free, self.line), b", column ");
        let free = append(append_number(free, self.column), b": ");
        let unused = append(free, self.cause.summary().as_bytes()).len();
        match str::from_utf8(buffer.split_at(buffer.len() - unused).0) {
            Ok(message) => message,
            Err(_) => self.cause.summary(),
        }
    }
}

/// Writes as much of `text` as fits, and returns the rest of `free`.
const fn append<'a>(mut free: &'a mut [u8], mut text: &[u8]) -> &'a mut [u8] {
    while let [byte, more @ ..] = text {
        let [slot, rest @ ..] = free else { break };
        *slot = *byte;
        (free, text) = (rest, more);
    }
    free
}

const fn append_number(mut free: &mut [u8], number: u32) -> &mut [u8] {
    let mut unit = 1_000_000_000;
    while let Some(digits) = number.checked_div(unit) {
        if digits != 0 {
            free = append(free, &[b'0' + (digits % 10) as u8]);
        }
        unit /= 10;
    }
    free
}
