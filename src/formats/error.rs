//! Why a text is no map, and where.

use super::text::{cut, span, without_bom};
use crate::error::InputError;
use core::fmt;

/// A fault in the input of a reader. It prints as `LINE:COLUMN: cause`.
///
/// A fault of the whole input, such as a missing mark, is at line 1, column 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct ParseError {
    /// The line, from 1. Binary input is one line.
    pub line: u32,
    /// The column, from 1, in UTF-8 characters. In binary input it counts bytes.
    pub column: u32,
    /// What is wrong there.
    pub cause: Cause,
}

/// The cause of a [`ParseError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Cause {
    /// The input is empty, or holds no map.
    Empty,
    /// This byte means nothing in this place.
    UnknownCharacter(u8),
    /// A cell of `0123` stands in a map of `.#SBT`, or the reverse.
    MixedLegends,
    /// A row is not as long as the map is wide.
    RaggedRow {
        /// The length that a row should have: in cells, or in characters for a text maze.
        expected: u32,
        /// The length of this row.
        found: u32,
    },
    /// The map is larger than its type holds.
    TooLarge {
        /// The rows in the input.
        rows: u32,
        /// The columns in the input.
        cols: u32,
        /// The most rows that fit.
        max_rows: u8,
        /// The most columns that fit.
        max_cols: u8,
    },
    /// No cell is marked as the source: the player, or the start.
    MissingSource,
    /// No cell holds a box.
    MissingBox,
    /// No cell is marked as the target.
    MissingTarget,
    /// A second cell is marked as the source.
    RepeatedSource,
    /// A second cell holds a box.
    RepeatedBox,
    /// A second cell is marked as the target.
    RepeatedTarget,
    /// A value in a list is not one cell, or not a row where the others are.
    BadCell,
    /// There is nothing between two separators.
    EmptyCell,
    /// The cells of one row are separated in different ways.
    MixedSeparators,
    /// A line has words, but is also much like a row.
    TextOrRow,
    /// A list of cells is not divided into rows.
    FlatList,
    /// More rows follow the end of the map.
    SecondMap,
    /// The input ends before the map does.
    CutOff,
    /// The size that the input declares is not that of its map.
    WrongSize {
        /// The rows that the map has.
        rows: u32,
        /// The columns that the map has.
        cols: u32,
    },
    /// A Moving AI header lacks its `height`, `width` or `map` line.
    BadHeader,
    /// A line of a maze list is not `x y N E S W`.
    BadListLine,
    /// A maze list leaves a cell out.
    MissingCell,
    /// A maze list has this cell twice.
    RepeatedCell,
    /// One cell of a maze has a wall where its neighbour has none.
    WallsDisagree,
    /// A binary maze is neither 256 nor 1,024 bytes long.
    BadLength,
    /// A collection does not have the level asked for.
    NoSuchLevel {
        /// The levels that it has.
        levels: u32,
    },
    /// The map's own type refuses what the input says, such as a gap in a maze's outer wall.
    Input(InputError),
    /// The first row or column reads as cells, but also as a size, or as numbering.
    HeadingOrCells,
    /// A line of spaces or dashes beside or inside a Sokoban level may be a row of floor, or none.
    FloorOrGap,
    /// Under a legend of your own, one row has separators and another has none.
    UnlikeRows,
}

impl Cause {
    /// The cause in a few words, without its figures.
    pub const fn summary(self) -> &'static str {
        match self {
            Self::Empty => "the input is empty, or holds no map",
            Self::UnknownCharacter(_) => "unknown character",
            Self::MixedLegends => "the map mixes the legends 0123 and .#SBT",
            Self::RaggedRow { .. } => "ragged row",
            Self::TooLarge { .. } => "the map is too large",
            Self::MissingSource => "the map has no source",
            Self::MissingBox => "the map has no box",
            Self::MissingTarget => "the map has no target",
            Self::RepeatedSource => "a second source",
            Self::RepeatedBox => "a second box",
            Self::RepeatedTarget => "a second target",
            Self::BadCell => "this value is no cell or row of the map",
            Self::EmptyCell => "an empty cell",
            Self::MixedSeparators => "the row mixes separators",
            Self::TextOrRow => "this line may be text, or a row with a typo",
            Self::FlatList => "a flat list does not show where its rows end",
            Self::SecondMap => "a second map, or text inside the first",
            Self::CutOff => "the map is cut off",
            Self::WrongSize { .. } => "the declared size is wrong",
            Self::BadHeader => "expected the lines `height N`, `width N` and `map`",
            Self::BadListLine => "expected `x y N E S W`, with 0 or 1 for each wall",
            Self::MissingCell => "the list leaves a cell out",
            Self::RepeatedCell => "this cell is listed twice",
            Self::WallsDisagree => "this cell and its neighbour disagree on their wall",
            Self::BadLength => "a binary maze is 256 or 1024 bytes long",
            Self::NoSuchLevel { .. } => "no such level",
            Self::Input(_) => "invalid map",
            Self::HeadingOrCells => "these may be cells, or a size or numbering",
            Self::FloorOrGap => "this line may be a row of floor, or no part of the level",
            Self::UnlikeRows => "only some rows have separators",
        }
    }

    /// The fault at the start of `place`, which is a part of the input.
    pub(super) fn at(self, place: &[u8]) -> Fault {
        Fault {
            address: place.as_ptr().addr(),
            cause: self,
        }
    }

    /// The fault just past the end of `place`.
    pub(super) fn after(self, place: &[u8]) -> Fault {
        self.at(cut(place, place.len()).1)
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.summary())?;
        match *self {
            Self::UnknownCharacter(byte @ b' '..=b'~') => {
                f.write_str(" '")?;
                fmt::Write::write_char(f, byte.into())?;
                f.write_str("'")
            }
            Self::UnknownCharacter(byte) => write!(f, " (byte {byte})"),
            Self::RaggedRow { expected, found } => {
                write!(f, ": its length is {found}, not {expected}")
            }
            Self::TooLarge {
                rows,
                cols,
                max_rows,
                max_cols,
            } => write!(
                f,
                ": {rows}x{cols} (rows x columns), and the limit is {max_rows}x{max_cols}"
            ),
            Self::WrongSize { rows, cols } => {
                write!(f, ": the map is {rows}x{cols} (rows x columns)")
            }
            Self::NoSuchLevel { levels } => write!(f, ": they go from 1 to {levels}"),
            Self::Input(error) => write!(f, ": {error}"),
            _ => Ok(()),
        }
    }
}

impl ParseError {
    /// A fault of the whole input.
    pub(crate) const fn new(cause: Cause) -> Self {
        Self {
            line: 1,
            column: 1,
            cause,
        }
    }

    /// The fault `offset` bytes into `text`. Lines are counted only here, once a reader has failed.
    pub(super) const fn at(text: &[u8], offset: usize, cause: Cause) -> Self {
        let mut error = Self::new(cause);
        let mut before = without_bom(match text.split_at_checked(offset) {
            Some((before, _)) => before,
            None => text,
        });
        loop {
            before = match before {
                [] => return error,
                [b'\r', b'\n', rest @ ..] | [b'\r' | b'\n', rest @ ..] => {
                    error.line = error.line.saturating_add(1);
                    error.column = 1;
                    rest
                }
                [0x80..0xc0, rest @ ..] => rest,
                [_, rest @ ..] => {
                    error.column = error.column.saturating_add(1);
                    rest
                }
            };
        }
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}: {}", self.line, self.column, self.cause)
    }
}

impl core::error::Error for ParseError {}

/// A cause and its place in memory, so that a reader's parts need not carry line numbers.
#[derive(Clone, Copy)]
pub(super) struct Fault {
    address: usize,
    pub(super) cause: Cause,
}

impl Fault {
    /// No map was found, which is a fault of the whole input.
    pub(super) const EMPTY: Self = Self {
        address: 0,
        cause: Cause::Empty,
    };

    /// The error, given the whole input.
    pub(super) fn within(self, text: &[u8]) -> ParseError {
        let offset = self.address.saturating_sub(text.as_ptr().addr());
        ParseError::at(text, offset, self.cause)
    }
}

/// Fails at the first of `bytes` that is not allowed.
pub(super) fn expect(bytes: &[u8], is_allowed: impl Fn(u8) -> bool) -> Result<(), Fault> {
    match span(bytes, is_allowed).1 {
        [] => Ok(()),
        place @ [byte, ..] => Err(Cause::UnknownCharacter(*byte).at(place)),
    }
}
