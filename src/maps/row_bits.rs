//! Whole rows of a set or a grid, in and out as packed bits.

use super::{CellSet, Grid};
use crate::error::InputError;
use crate::geometry::Pos;
use crate::row::Row;

impl<const ROWS: usize, const COLS: usize, const WORDS: usize> CellSet<ROWS, COLS, WORDS> {
    /// One row, in `COLS.div_ceil(8)` bytes. Column `c` is bit `c % 8` of byte `c / 8`, as
    /// `to_le_bytes` has the bits of any integer. A row beyond the capacity is all 0.
    pub fn row_bits(&self, row: u8) -> impl ExactSizeIterator<Item = u8> + Clone {
        bytes_of(self.row(row.into()), COLS as u8)
    }

    /// Replaces one row with bits as [`row_bits`](Self::row_bits) gives them. Missing bytes are 0,
    /// and the spare bits in the last column's byte are ignored.
    ///
    /// # Errors
    /// [`InputError::OffMap`] if `row` is beyond the capacity, or a later byte has a bit set.
    pub const fn set_row_bits(&mut self, row: u8, bits: &[u8]) -> Result<(), InputError> {
        self.set_row_within(Pos::new(ROWS as u8, COLS as u8), row, bits)
    }

    const fn set_row_within(&mut self, end: Pos, row: u8, bits: &[u8]) -> Result<(), InputError> {
        let cells = match self.rows.split_at_mut_checked(row as usize) {
            Some((_, [cells, ..])) if row < end.row => cells,
            _ => return Err(InputError::OffMap(Pos::new(row, 0))),
        };
        let mut index = end.col.div_ceil(8) as usize;
        while index < bits.len() {
            if bits[index] != 0 {
                let first = if index < 32 { index as u8 * 8 } else { u8::MAX };
                let col = first.saturating_add(bits[index].trailing_zeros() as u8);
                return Err(InputError::OffMap(Pos::new(row, col)));
            }
            index += 1;
        }
        *cells = Row::from_bytes(bits).intersection(Row::left_of(end.col));
        Ok(())
    }
}

impl<const ROWS: usize, const COLS: usize, const WORDS: usize> Grid<ROWS, COLS, WORDS> {
    /// One row, in `cols().div_ceil(8)` bytes, laid out as by [`CellSet::row_bits`]. Floor is 1.
    pub fn row_bits(&self, row: u8) -> impl ExactSizeIterator<Item = u8> + Clone {
        bytes_of(self.floor.row(row.into()), self.cols)
    }

    /// Replaces one row with bits as [`row_bits`](Self::row_bits) gives them. Missing bytes are
    /// wall, and the spare bits in the last column's byte are ignored.
    ///
    /// ```
    /// use gridstep::Grid;
    ///
    /// let mut grid: Grid = Grid::new(1, 10)?;
    /// let sensed_walls: u16 = 0b10_0000_0110;
    /// grid.set_row_bits(0, &(!sensed_walls).to_le_bytes())?;
    /// assert_eq!(grid.to_string(), ".##......#\n");
    /// assert!(grid.row_bits(0).eq([0b1111_1001, 0b01]));
    /// # Ok::<(), gridstep::InputError>(())
    /// ```
    ///
    /// # Errors
    /// [`InputError::OffMap`] if `row` is outside the map, or a later byte has a bit set.
    pub const fn set_row_bits(&mut self, row: u8, bits: &[u8]) -> Result<(), InputError> {
        let end = Pos::new(self.rows, self.cols);
        self.floor.set_row_within(end, row, bits)
    }
}

fn bytes_of<const WORDS: usize>(
    cells: Row<WORDS>,
    cols: u8,
) -> impl ExactSizeIterator<Item = u8> + Clone {
    (0..cols.div_ceil(8)).map(move |index| cells.byte(index.into()))
}
