//! Maps whose walls are cells.

use super::{CellSet, Floor, Footprint, Map, Sealed, assert_capacity, check_size};
use crate::error::InputError;
use crate::geometry::Pos;
use crate::row::Row;

/// A map of cells that are floor or wall, one bit each. Beyond its edge all is wall.
///
/// It holds any map of up to `ROWS` rows and `COLS` columns. Each is from 1 to 255. Over 32 columns,
/// `WORDS` must be given too, as [`words`](crate::words)`(COLS)`:
///
/// ```
/// use gridstep::{Grid, words};
///
/// assert!(Grid::<20, 33, { words(33) }>::new(20, 33).is_ok());
/// ```
///
/// ```compile_fail
/// let too_wide = gridstep::Grid::<20, 33>::new(1, 1);
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Grid<const ROWS: usize = 20, const COLS: usize = ROWS, const WORDS: usize = 1> {
    /// Never has a cell outside `rows` and `cols`, so solvers need not know the size.
    pub(crate) floor: CellSet<ROWS, COLS, WORDS>,
    pub(crate) rows: u8,
    pub(crate) cols: u8,
}

impl<const ROWS: usize, const COLS: usize, const WORDS: usize> Grid<ROWS, COLS, WORDS> {
    /// A grid that is all floor.
    ///
    /// # Errors
    /// [`InputError::BadSize`] if a side is 0 or over capacity.
    pub const fn new(rows: u8, cols: u8) -> Result<Self, InputError> {
        const { assert_capacity::<ROWS, COLS, WORDS>() };
        let mut grid = Self {
            floor: CellSet::new(),
            rows,
            cols,
        };
        match grid.reset(rows, cols) {
            Ok(()) => Ok(grid),
            Err(error) => Err(error),
        }
    }

    /// Becomes what [`new`](Self::new) makes, with no second grid on the stack.
    ///
    /// # Errors
    /// As for `new`. The grid then stays as it was.
    pub const fn reset(&mut self, rows: u8, cols: u8) -> Result<(), InputError> {
        if let Err(error) = check_size::<ROWS, COLS>(rows, cols) {
            return Err(error);
        }
        let mut row = 0;
        while row < ROWS {
            self.floor.rows[row] = Row::left_of(if row < rows as usize { cols } else { 0 });
            row += 1;
        }
        (self.rows, self.cols) = (rows, cols);
        Ok(())
    }

    /// A grid that has floor where `is_floor` says so. It is asked once a cell, in reading order.
    ///
    /// ```
    /// use gridstep::{Grid, Pos};
    ///
    /// let pillars: Grid = Grid::from_fn(5, 9, |pos| pos.row % 2 == 0 || pos.col % 2 == 0)?;
    /// assert!(!pillars.is_floor(Pos::new(1, 3)));
    /// # Ok::<(), gridstep::InputError>(())
    /// ```
    ///
    /// # Errors
    /// [`InputError::BadSize`] if a side is 0 or over capacity.
    pub fn from_fn(
        rows: u8,
        cols: u8,
        mut is_floor: impl FnMut(Pos) -> bool,
    ) -> Result<Self, InputError> {
        const { assert_capacity::<ROWS, COLS, WORDS>() };
        let mut grid = Self::new(rows, cols)?;
        for row in 0..rows {
            for col in 0..cols {
                let pos = Pos::new(row, col);
                if !is_floor(pos) {
                    grid.floor.remove(pos);
                }
            }
        }
        Ok(grid)
    }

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

    /// The number of rows in use.
    pub const fn rows(&self) -> u8 {
        self.rows
    }

    /// The number of columns in use.
    pub const fn cols(&self) -> u8 {
        self.cols
    }

    /// Whether `pos` is on the map and is no wall.
    pub const fn is_floor(&self, pos: Pos) -> bool {
        self.floor.contains(pos)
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
    /// It suits a goal that has been put on a wall. The line may cross walls: for the cell that is
    /// the fewest moves away, use [`Walker::route_to_any`](crate::Walker::route_to_any).
    pub fn nearest_floor(&self, pos: Pos) -> Option<Pos> {
        self.floor.nearest(pos)
    }

    /// Makes `pos` a wall.
    ///
    /// # Errors
    /// [`InputError::OffMap`] if `pos` is outside the map.
    pub const fn set_wall(&mut self, pos: Pos) -> Result<(), InputError> {
        if !self.covers(pos) {
            return Err(InputError::OffMap(pos));
        }
        self.floor.remove(pos);
        Ok(())
    }

    /// Makes `pos` floor.
    ///
    /// # Errors
    /// [`InputError::OffMap`] if `pos` is outside the map.
    pub const fn set_floor(&mut self, pos: Pos) -> Result<(), InputError> {
        if self.covers(pos) && self.floor.insert(pos).is_ok() {
            Ok(())
        } else {
            Err(InputError::OffMap(pos))
        }
    }

    /// A copy in which `cells` are walls too. This is how other boxes stand still while one moves.
    #[must_use]
    pub const fn with_walls(&self, cells: &CellSet<ROWS, COLS, WORDS>) -> Self {
        let floor = self.floor.difference(cells);
        Self { floor, ..*self }
    }

    /// A copy with the walls grown by a robot's radius. Its floor is where the robot's middle can
    /// be, so a route on it keeps the whole robot off the walls, between cells too. The legs of
    /// [`waypoints`](Self::waypoints) need a radius of one more.
    ///
    /// The edge of the map grows like any wall. To leave it open, use
    /// `grid.with_walls(&grid.walls().grown(footprint))`.
    ///
    /// ```
    /// use gridstep::{Footprint, Grid, grid};
    ///
    /// const FLOOR: Grid = grid!("......\n......\n......\n.....#");
    /// const CLEAR: Grid = FLOOR.with_margin(Footprint::Round(1));
    /// assert_eq!(CLEAR.to_string(), "######\n#....#\n#...##\n######\n");
    /// ```
    #[must_use]
    pub const fn with_margin(&self, footprint: Footprint) -> Self {
        let floor = footprint.sweep::<true, ROWS, COLS, WORDS>(&self.floor);
        Self { floor, ..*self }
    }

    /// One row, in `cols().div_ceil(8)` bytes, laid out as by [`CellSet::row_bits`]. Floor is 1.
    pub fn row_bits(&self, row: u8) -> impl ExactSizeIterator<Item = u8> + Clone {
        self.floor.row(row.into()).bytes(self.cols)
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

    const fn covers(&self, pos: Pos) -> bool {
        pos.row < self.rows && pos.col < self.cols
    }
}

impl<const ROWS: usize, const COLS: usize, const WORDS: usize> Map<ROWS, COLS, WORDS>
    for Grid<ROWS, COLS, WORDS>
{
    fn rows(&self) -> u8 {
        self.rows
    }

    fn cols(&self) -> u8 {
        self.cols
    }
}

impl<const ROWS: usize, const COLS: usize, const WORDS: usize> Sealed<WORDS>
    for Grid<ROWS, COLS, WORDS>
{
    type Terrain<'a> = Floor<'a, WORDS>;

    #[inline]
    fn terrain(&self) -> Floor<'_, WORDS> {
        Floor(&self.floor.rows)
    }
}
