//! A packed [`CellSet`], a line for each row, and a packed [`Grid`], which is the set of its floor.

use super::record::{Draft, GRID, Header, SET, open};
use super::{PackedError, attempt};
use crate::maps::{CellSet, Grid, assert_capacity};
use crate::row::Row;

impl<const ROWS: usize, const COLS: usize, const WORDS: usize> Grid<ROWS, COLS, WORDS> {
    /// The most bytes that [`pack`](Self::pack) writes at this capacity. It is 72 at 20×20.
    pub const PACKED_LEN: usize = Header::at_capacity::<ROWS, COLS>(GRID).record_len();

    /// The bytes that [`pack`](Self::pack) writes for this grid. Only its size matters.
    pub const fn packed_len(&self) -> usize {
        self.header().record_len()
    }

    /// Writes the grid at the start of `buffer`, and says how many bytes that took. They are the
    /// same on every target, and every later release opens them.
    ///
    /// # Errors
    /// [`PackedError::ShortBuffer`], and nothing is written.
    pub const fn pack(&self, buffer: &mut [u8]) -> Result<usize, PackedError> {
        pack_rows(&self.floor.rows, self.header(), buffer)
    }

    /// Becomes the grid that is packed at the start of `bytes`, size and all, and says how many
    /// bytes it took. It works in place, and the grid may have been packed at any capacity.
    ///
    /// # Errors
    /// Any [`PackedError`]. The grid then stays as it was.
    pub const fn load(&mut self, bytes: &[u8]) -> Result<usize, PackedError> {
        let largest = Header::at_capacity::<ROWS, COLS>(GRID);
        let header = attempt!(load_rows(&mut self.floor.rows, largest, bytes));
        (self.rows, self.cols) = (header.rows, header.cols);
        Ok(header.record_len())
    }

    /// The grid that is packed at the start of `bytes`. It can be a constant.
    ///
    /// ```
    /// use gridstep::{Grid, grid};
    ///
    /// const BYTES: &[u8] = b"G\x01\x02\x04\x34\x73\x1E\x13\x0B\x0F\xCA\x16\xB4\x40";
    /// const YARD: Grid = match Grid::from_packed(BYTES) {
    ///     Ok(grid) => grid,
    ///     Err(_) => panic!("the bytes are no packed grid"),
    /// };
    /// assert_eq!(YARD, grid!("..#.\n...."));
    /// ```
    ///
    /// # Errors
    /// Any [`PackedError`].
    pub const fn from_packed(bytes: &[u8]) -> Result<Self, PackedError> {
        const { assert_capacity::<ROWS, COLS, WORDS>() };
        let mut grid = Self {
            floor: CellSet::new(),
            rows: 0,
            cols: 0,
        };
        attempt!(grid.load(bytes));
        Ok(grid)
    }

    /// What [`load`](Self::load) would say, with no grid to load into.
    ///
    /// # Errors
    /// Any [`PackedError`].
    pub const fn check_packed(bytes: &[u8]) -> Result<usize, PackedError> {
        let largest = Header::at_capacity::<ROWS, COLS>(GRID);
        Ok(attempt!(load_rows::<WORDS>(&mut [], largest, bytes)).record_len())
    }

    const fn header(&self) -> Header {
        Header {
            kind: GRID,
            rows: self.rows,
            cols: self.cols,
        }
    }
}

impl<const ROWS: usize, const COLS: usize, const WORDS: usize> CellSet<ROWS, COLS, WORDS> {
    /// The most bytes that [`pack`](Self::pack) writes at this capacity. It is 72 at 20×20.
    pub const PACKED_LEN: usize = Header::at_capacity::<ROWS, COLS>(SET).record_len();

    /// The bytes that [`pack`](Self::pack) writes for this set. They reach to its last row and its
    /// last column, so the number changes with the cells.
    pub const fn packed_len(&self) -> usize {
        self.header().record_len()
    }

    /// Writes the set at the start of `buffer`, and says how many bytes that took. They are the
    /// same on every target, and every later release opens them.
    ///
    /// # Errors
    /// [`PackedError::ShortBuffer`], and nothing is written.
    pub const fn pack(&self, buffer: &mut [u8]) -> Result<usize, PackedError> {
        pack_rows(&self.rows, self.header(), buffer)
    }

    /// Becomes the set that is packed at the start of `bytes`, and says how many bytes it took. It
    /// works in place, at any capacity that holds the cells.
    ///
    /// # Errors
    /// Any [`PackedError`]. The set then stays as it was.
    pub const fn load(&mut self, bytes: &[u8]) -> Result<usize, PackedError> {
        let largest = Header::at_capacity::<ROWS, COLS>(SET);
        Ok(attempt!(load_rows(&mut self.rows, largest, bytes)).record_len())
    }

    /// The set that is packed at the start of `bytes`. It can be a constant.
    ///
    /// # Errors
    /// Any [`PackedError`].
    pub const fn from_packed(bytes: &[u8]) -> Result<Self, PackedError> {
        const { assert_capacity::<ROWS, COLS, WORDS>() };
        let mut set = Self::new();
        attempt!(set.load(bytes));
        Ok(set)
    }

    /// A set has no size, so it takes the least that holds its cells.
    const fn header(&self) -> Header {
        let (mut rows, mut cols, mut row) = (0, 0, 0);
        while row < ROWS {
            let cells = self.rows[row];
            row += 1;
            if !cells.is_empty() {
                rows = row as u8;
            }
            while cols < COLS as u8 && !cells.without(Row::left_of(cols)).is_empty() {
                cols += 1;
            }
        }
        let kind = SET;
        Header { kind, rows, cols }
    }
}

const fn pack_rows<const WORDS: usize>(
    mut rows: &[Row<WORDS>],
    header: Header,
    buffer: &mut [u8],
) -> Result<usize, PackedError> {
    let mut draft = attempt!(Draft::new(buffer, header));
    let mut lines = draft.lines();
    while let [row, rest @ ..] = rows {
        lines.put(row);
        rows = rest;
    }
    Ok(draft.seal())
}

const fn load_rows<const WORDS: usize>(
    mut rows: &mut [Row<WORDS>],
    largest: Header,
    bytes: &[u8],
) -> Result<Header, PackedError> {
    let (header, mut lines) = attempt!(open(bytes, largest));

    // Solvers rely on there being no cell past the last column.
    let (mut unchecked, inside) = (lines, Row::<WORDS>::left_of(header.cols));
    while !unchecked.rest.is_empty() {
        if !unchecked.take().without(inside).is_empty() {
            return Err(PackedError::Damaged);
        }
    }

    while let [row, rest @ ..] = rows {
        *row = lines.take();
        rows = rest;
    }
    Ok(header)
}
