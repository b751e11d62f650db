//! Where a walk can lead, read from the marks that a search leaves.

use super::Walker;
use crate::error::InputError;
use crate::geometry::Pos;
use crate::maps::{CellSet, Map, check_floor, nearest_by};
use crate::solvers::shared::block_on;

impl<const ROWS: usize, const COLS: usize, const WORDS: usize> Walker<ROWS, COLS, WORDS> {
    /// The cells that are at most `moves` moves from `from`, that one included. With `u32::MAX`
    /// they are all that can be reached. It ends any route that is being read.
    ///
    /// ```
    /// use gridstep::{CellSet, Grid, Pos, Walker, grid};
    ///
    /// const FLOOR: Grid = grid!(".#.\n...");
    /// let range = Walker::new().cells_within(&FLOOR, Pos::new(0, 0), 2)?;
    /// assert_eq!(range, CellSet::of(&[Pos::new(0, 0), Pos::new(1, 0), Pos::new(1, 1)])?);
    /// # Ok::<(), gridstep::InputError>(())
    /// ```
    ///
    /// # Errors
    /// [`InputError::OffMap`] or [`InputError::OnWall`] if `from` is not floor.
    pub fn cells_within(
        &mut self,
        map: &impl Map<ROWS, COLS, WORDS>,
        from: Pos,
        moves: u32,
    ) -> Result<CellSet<ROWS, COLS, WORDS>, InputError> {
        self.playhead.clear();
        check_floor(map, from)?;
        self.search.start_wave(map.terrain(), from);
        while u32::from(self.search.level) < moves && !self.search.wave_is_over() {
            self.search.advance_wave(map.terrain(), |_, _| {});
        }
        let mut cells = CellSet::new();
        for (row, cells) in cells.rows.iter_mut().enumerate() {
            *cells = self.search.seen(row);
        }
        Ok(cells)
    }

    /// Of the cells that can be reached from `from`, the nearest to `to`, which may be a wall or be
    /// cut off. If there is a way to `to`, that is the answer. It ends any route that is being read.
    ///
    /// Nearness is as in [`CellSet::nearest`]: in a straight line, with ties in reading order.
    ///
    /// ```
    /// use gridstep::{Grid, Pos, Walker, grid};
    ///
    /// const FLOOR: Grid = grid!("..#.\n..#.");
    /// let stop = Walker::new().nearest_reachable(&FLOOR, Pos::new(0, 0), Pos::new(1, 3))?;
    /// assert_eq!(stop, Pos::new(1, 1));
    /// # Ok::<(), gridstep::InputError>(())
    /// ```
    ///
    /// # Errors
    /// [`InputError::OffMap`] if either is outside the map, and [`InputError::OnWall`] if `from` is
    /// a wall.
    pub fn nearest_reachable(
        &mut self,
        map: &impl Map<ROWS, COLS, WORDS>,
        from: Pos,
        to: Pos,
    ) -> Result<Pos, InputError> {
        self.playhead.clear();
        check_floor(map, from)?;
        if to.row >= map.rows() || to.col >= map.cols() {
            return Err(InputError::OffMap(to));
        }
        // A search gives up on its aim only when it has seen all that its root can reach.
        self.search.start(map.terrain(), None, from, to);
        if block_on(|budget| self.search.resume(map.terrain(), budget)).is_some() {
            return Ok(to);
        }
        let seen = (0..ROWS).map(|row| self.search.seen(row));
        Ok(nearest_by(seen, to, Pos::squared_distance).unwrap_or(from))
    }
}
