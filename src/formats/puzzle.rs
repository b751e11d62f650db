//! A grid with its marks, and how it is put together a cell at a time.

use super::error::{Cause, ParseError};
use super::legend::{BuiltIn, Tile};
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

/// Where the next cell goes, and the marks so far. It counts on past any capacity, so that an error
/// can tell the true size.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Tally {
    /// The finished rows, and their length.
    pub(super) rows: u32,
    pub(super) cols: u32,
    /// The cells so far in the next row.
    pub(super) pending: u32,
    source: Option<Pos>,
    box_at: Option<Pos>,
    target: Option<Pos>,
}

impl Tally {
    pub(super) const NEW: Self = Self {
        rows: 0,
        cols: 0,
        pending: 0,
        source: None,
        box_at: None,
        target: None,
    };

    /// Past 255 the position that this returns is wrong, but then `puzzle` fails.
    pub(super) const fn push(&mut self, tile: Tile) -> Result<Pos, Cause> {
        let pos = Pos::new(self.rows as u8, self.pending as u8);
        self.pending = match tile {
            Tile::Source if self.source.replace(pos).is_some() => {
                return Err(Cause::RepeatedSource);
            }
            Tile::Box if self.box_at.replace(pos).is_some() => return Err(Cause::RepeatedBox),
            Tile::Target if self.target.replace(pos).is_some() => {
                return Err(Cause::RepeatedTarget);
            }
            _ => self.pending.saturating_add(1),
        };
        Ok(pos)
    }

    /// Ends the row, which must have a cell.
    pub(super) const fn end_row(&mut self) -> Result<(), Cause> {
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

    /// Whether `tile` is a mark that has been seen.
    pub(super) fn has(&self, tile: Tile) -> bool {
        match tile {
            Tile::Source => self.source.is_some(),
            Tile::Box => self.box_at.is_some(),
            Tile::Target => self.target.is_some(),
            Tile::Wall | Tile::Floor => false,
        }
    }

    pub(super) const fn puzzle<const ROWS: usize, const COLS: usize, const WORDS: usize>(
        &self,
        walls: &CellSet<ROWS, COLS, WORDS>,
    ) -> Result<Puzzle<ROWS, COLS, WORDS>, Cause> {
        let (rows, cols) = match fit::<ROWS, COLS>(self.rows, self.cols) {
            Ok(size) => size,
            Err(cause) => return Err(cause),
        };
        match Grid::new(rows, cols) {
            Ok(floor) => Ok(Puzzle {
                grid: floor.with_walls(walls),
                source: self.source,
                box_at: self.box_at,
                target: self.target,
            }),
            Err(_) => Err(Cause::Empty),
        }
    }
}

/// Takes the symbols of a built-in legend in reading order.
pub(crate) struct Builder<const ROWS: usize, const COLS: usize, const WORDS: usize> {
    legend: BuiltIn,
    pub(super) tally: Tally,
    walls: CellSet<ROWS, COLS, WORDS>,
}

impl<const ROWS: usize, const COLS: usize, const WORDS: usize> Builder<ROWS, COLS, WORDS> {
    pub(crate) const fn new(legend: BuiltIn) -> Self {
        Self {
            legend,
            tally: Tally::NEW,
            walls: CellSet::new(),
        }
    }

    pub(crate) const fn push(&mut self, symbol: u8) -> Result<(), Cause> {
        let tile;
        (tile, self.legend) = match self.legend.read_byte(symbol) {
            Ok(cell) => cell,
            Err(cause) => return Err(cause),
        };
        match (self.tally.push(tile), tile) {
            (Err(cause), _) => return Err(cause),
            // Past the capacity a wall is lost, but then `finish` fails.
            (Ok(pos), Tile::Wall) => _ = self.walls.insert(pos),
            _ => {}
        }
        Ok(())
    }

    pub(crate) const fn end_row(&mut self) -> Result<(), Cause> {
        self.tally.end_row()
    }

    /// For input that is no text, where rows and cells stand in for lines and columns.
    pub(crate) const fn error_at_next_cell(&self, cause: Cause) -> ParseError {
        ParseError {
            line: self.tally.rows.saturating_add(1),
            column: self.tally.pending.saturating_add(1),
            cause,
        }
    }

    pub(crate) const fn finish(&self) -> Result<Puzzle<ROWS, COLS, WORDS>, Cause> {
        self.tally.puzzle(&self.walls)
    }
}

/// The size of a map, if it is within the capacity.
pub(super) const fn fit<const ROWS: usize, const COLS: usize>(
    rows: u32,
    cols: u32,
) -> Result<(u8, u8), Cause> {
    fit_within(rows, cols, [ROWS as u8, COLS as u8])
}

#[inline]
pub(super) const fn fit_within(
    rows: u32,
    cols: u32,
    [max_rows, max_cols]: [u8; 2],
) -> Result<(u8, u8), Cause> {
    if rows <= max_rows as u32 && cols <= max_cols as u32 {
        return Ok((rows as u8, cols as u8));
    }
    Err(Cause::TooLarge {
        rows,
        cols,
        max_rows,
        max_cols,
    })
}
