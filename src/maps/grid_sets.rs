//! A grid's floor and walls as sets, and a grid from a set.

use super::{CellSet, Grid, assert_capacity, check_size};
use crate::error::InputError;
use crate::geometry::Pos;
use crate::row::Row;

impl<const ROWS: usize, const COLS: usize, const WORDS: usize> Grid<ROWS, COLS, WORDS> {
    /// A grid that fills its capacity and is all floor. This cannot fail, so it suits a `static`.
    ///
    /// ```
    /// use gridstep::{Grid, words};
    ///
    /// static HALL: Grid<40, 60, { words(60) }> = Grid::open();
    /// assert_eq!(HALL.floor().len(), 40 * 60);
    /// ```
    pub const fn open() -> Self {
        const { assert_capacity::<ROWS, COLS, WORDS>() };
        Self {
            floor: CellSet {
                rows: [Row::left_of(COLS as u8); ROWS],
            },
            rows: ROWS as u8,
            cols: COLS as u8,
        }
    }

    /// A grid whose floor is those of `floor` that lie within its size.
    ///
    /// # Errors
    /// [`InputError::BadSize`] if a side is 0 or over capacity.
    pub const fn from_floor(
        rows: u8,
        cols: u8,
        floor: &CellSet<ROWS, COLS, WORDS>,
    ) -> Result<Self, InputError> {
        if let Err(error) = check_size::<ROWS, COLS>(rows, cols) {
            return Err(error);
        }
        let floor = floor.intersection(&Self::oblong(rows, cols));
        Ok(Self { floor, rows, cols })
    }

    /// The cells that are floor.
    pub const fn floor(&self) -> &CellSet<ROWS, COLS, WORDS> {
        &self.floor
    }

    /// The cells on the map that are walls.
    pub const fn walls(&self) -> CellSet<ROWS, COLS, WORDS> {
        Self::oblong(self.rows, self.cols).difference(&self.floor)
    }

    /// The floor cell nearest to `pos` in a straight line, as by [`CellSet::nearest`].
    ///
    /// On a grid [`with_margin`](Self::with_margin), that is where a robot is clear of the walls
    /// again. Walls do not block the line, so get there by a route on the grid without the margin.
    pub fn nearest_floor(&self, pos: Pos) -> Option<Pos> {
        self.floor.nearest(pos)
    }

    /// All cells of a map of this size.
    const fn oblong(rows: u8, cols: u8) -> CellSet<ROWS, COLS, WORDS> {
        let mut cells = CellSet::new();
        for_each_row!(row, {
            if row < rows as usize {
                cells.rows[row] = Row::left_of(cols);
            }
        });
        cells
    }
}
