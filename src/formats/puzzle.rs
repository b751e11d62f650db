//! A grid with its marks, and how it is put together a cell at a time.

use super::error::{Cause, ParseError};
use crate::geometry::{BoxTask, Pos};
use crate::maps::{CellSet, Grid};

/// A grid with the marks that stood on it. It prints as rows of `.#SBT`.
///
/// A map may lack any mark. [`walk_ends`](Self::walk_ends) and [`box_task`](Self::box_task)
/// insist on those that a puzzle needs.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Puzzle<const ROWS: usize = 20, const COLS: usize = ROWS, const WORDS: usize = 1> {
    /// The walls and the floor. Every mark stands on floor.
    pub grid: Grid<ROWS, COLS, WORDS>,
    /// `S` or `1`: where the walk or the player starts.
    pub source: Option<Pos>,
    /// `B`. Without a box, the puzzle is a walk.
    pub box_at: Option<Pos>,
    /// `T` or `2`: where the walk or the box ends.
    pub target: Option<Pos>,
}

impl<const ROWS: usize, const COLS: usize, const WORDS: usize> Puzzle<ROWS, COLS, WORDS> {
    /// The source and the target.
    ///
    /// # Errors
    /// [`Cause::MissingSource`] or [`Cause::MissingTarget`].
    pub const fn walk_ends(&self) -> Result<[Pos; 2], ParseError> {
        match (self.source, self.target) {
            (Some(source), Some(target)) => Ok([source, target]),
            (None, _) => Err(ParseError::new(Cause::MissingSource)),
            (_, None) => Err(ParseError::new(Cause::MissingTarget)),
        }
    }

    /// The source, the box and the target.
    ///
    /// # Errors
    /// [`Cause::MissingSource`], [`Cause::MissingBox`] or [`Cause::MissingTarget`].
    pub const fn box_task(&self) -> Result<BoxTask, ParseError> {
        match (self.walk_ends(), self.box_at) {
            (Ok([player, target]), Some(box_at)) => Ok(BoxTask {
                player,
                box_at,
                target,
            }),
            (Err(error), _) => Err(error),
            (_, None) => Err(ParseError::new(Cause::MissingBox)),
        }
    }
}

/// What the symbols of a map mean.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Legend {
    /// Digits or letters: the first cell decides.
    Either,
    /// `0123`
    Digits,
    /// `.#SBT`, in either case.
    Letters,
    /// `0` is free and `1` is a wall.
    Occupancy,
}

impl Legend {
    /// The letter that `symbol` stands for, and the legend from then on.
    pub(super) const fn read(self, symbol: u8) -> Result<(u8, Self), Cause> {
        let cell = match (self, symbol.to_ascii_uppercase()) {
            (Self::Occupancy, b'0') => (b'.', self),
            (Self::Occupancy, b'1') => (b'#', self),
            (Self::Occupancy, _) => return Err(Cause::UnknownCharacter(symbol)),
            (_, b'0') => (b'#', Self::Digits),
            (_, b'1') => (b'S', Self::Digits),
            (_, b'2') => (b'T', Self::Digits),
            (_, b'3') => (b'.', Self::Digits),
            (_, letter @ (b'.' | b'#' | b'S' | b'B' | b'T')) => (letter, Self::Letters),
            _ => return Err(Cause::UnknownCharacter(symbol)),
        };
        match (self, cell.1) {
            (Self::Digits, Self::Letters) | (Self::Letters, Self::Digits) => {
                Err(Cause::MixedLegends)
            }
            _ => Ok(cell),
        }
    }
}

/// Takes cells in reading order. It counts on past the capacity, so as to report the true size.
pub(crate) struct Builder<const ROWS: usize, const COLS: usize, const WORDS: usize> {
    pub(super) legend: Legend,
    /// The finished rows, and their length.
    pub(super) rows: u32,
    pub(super) cols: u32,
    /// The cells so far in the next row.
    pub(super) pending: u32,
    walls: CellSet<ROWS, COLS, WORDS>,
    source: Option<Pos>,
    box_at: Option<Pos>,
    target: Option<Pos>,
}

impl<const ROWS: usize, const COLS: usize, const WORDS: usize> Builder<ROWS, COLS, WORDS> {
    pub(crate) const fn new(legend: Legend) -> Self {
        Self {
            legend,
            rows: 0,
            cols: 0,
            pending: 0,
            walls: CellSet::new(),
            source: None,
            box_at: None,
            target: None,
        }
    }

    pub(crate) const fn push(&mut self, symbol: u8) -> Result<(), Cause> {
        let letter;
        (letter, self.legend) = match self.legend.read(symbol) {
            Ok(cell) => cell,
            Err(cause) => return Err(cause),
        };
        // Past the capacity this position is wrong and a wall is lost, but then `finish` fails.
        let pos = Pos::new(self.rows as u8, self.pending as u8);
        match letter {
            b'S' if self.source.replace(pos).is_some() => return Err(Cause::RepeatedSource),
            b'B' if self.box_at.replace(pos).is_some() => return Err(Cause::RepeatedBox),
            b'T' if self.target.replace(pos).is_some() => return Err(Cause::RepeatedTarget),
            b'#' => _ = self.walls.insert(pos),
            _ => {}
        }
        self.pending = self.pending.saturating_add(1);
        Ok(())
    }

    /// Ends the row, which must have a cell.
    pub(crate) const fn end_row(&mut self) -> Result<(), Cause> {
        let (expected, found) = (self.cols, self.pending);
        if self.rows != 0 && found != expected {
            return Err(Cause::RaggedRow { expected, found });
        }
        if found == 0 {
            return Err(Cause::Empty);
        }
        (self.rows, self.cols, self.pending) = (self.rows.saturating_add(1), found, 0);
        Ok(())
    }

    /// Whether the source, the box and the target have been seen.
    pub(super) const fn has_marks(&self) -> [bool; 3] {
        [
            self.source.is_some(),
            self.box_at.is_some(),
            self.target.is_some(),
        ]
    }

    /// For input that is no text, where rows and cells stand in for lines and columns.
    pub(crate) const fn error_at_next_cell(&self, cause: Cause) -> ParseError {
        ParseError {
            line: self.rows.saturating_add(1),
            column: self.pending.saturating_add(1),
            cause,
        }
    }

    pub(crate) const fn finish(&self) -> Result<Puzzle<ROWS, COLS, WORDS>, Cause> {
        let (rows, cols) = match fit::<ROWS, COLS>(self.rows, self.cols) {
            Ok(size) => size,
            Err(cause) => return Err(cause),
        };
        match Grid::new(rows, cols) {
            Ok(floor) => Ok(Puzzle {
                grid: floor.with_walls(&self.walls),
                source: self.source,
                box_at: self.box_at,
                target: self.target,
            }),
            Err(_) => Err(Cause::Empty),
        }
    }
}

/// The size of a map, if it is within the capacity.
pub(super) const fn fit<const ROWS: usize, const COLS: usize>(
    rows: u32,
    cols: u32,
) -> Result<(u8, u8), Cause> {
    if rows <= ROWS as u32 && cols <= COLS as u32 {
        return Ok((rows as u8, cols as u8));
    }
    Err(Cause::TooLarge {
        rows,
        cols,
        max_rows: ROWS as u8,
        max_cols: COLS as u8,
    })
}
