//! Questions about a whole route, by which a mouse decides when exploring can stop.

use super::{Explorer, MazeBytes};
use crate::error::InputError;
use crate::geometry::{Direction, Pos, Pose};
use crate::maps::{CellSet, Wall};

impl<const ROWS: usize, const COLS: usize> Explorer<ROWS, COLS> {
    /// The fewest moves from `from` to a goal if unknown walls are open, or `None` if there is no
    /// way. It counts them, so it takes time in proportion.
    ///
    /// # Errors
    /// As for [`next_move`](Self::next_move).
    pub fn moves(&mut self, from: Pos) -> Result<Option<u32>, InputError> {
        let cell = self.settle(from)?;
        let moves = cell.map(|cell| self.route(cell, Direction::Up).count() as u32);
        high_water!(EXPLORER_MOVES, moves.unwrap_or(0));
        Ok(moves)
    }

    /// The cells beside the unknown walls that a mouse would pass, if it followed
    /// [`next_move`](Self::next_move) from `start` to a goal. It is `None` if there is no way.
    ///
    /// Unknown walls can only hide a longer route. So once the set is empty, that route is safe to
    /// drive and none has fewer moves. Until then, make these cells the goals.
    ///
    /// ```
    /// use gridstep::{CellSet, Direction, Explorer, Pos, Pose, Wall};
    ///
    /// let mut explorer: Explorer<1, 3> = Explorer::new();
    /// explorer.set_goals(&CellSet::of(&[Pos::new(0, 2)])?)?;
    /// let start = Pose::new(Pos::new(0, 0), Direction::Right);
    /// explorer.sense(start, Wall::Closed, Wall::Open, Wall::Closed)?;
    ///
    /// let cells = explorer.unexplored(start)?.expect("there may be a way");
    /// assert!(cells.iter().eq([Pos::new(0, 1), Pos::new(0, 2)]));
    /// # Ok::<(), gridstep::InputError>(())
    /// ```
    ///
    /// # Errors
    /// As for [`next_move`](Self::next_move).
    pub fn unexplored(&mut self, start: Pose) -> Result<Option<CellSet<ROWS, COLS>>, InputError> {
        let Some(cell) = self.settle(start.pos)? else {
            return Ok(None);
        };
        let route = self.route(cell, start.heading);
        self.unexplored_along(start.pos, route).map(Some)
    }

    /// The same for any route from `from`, such as the fastest run that a racer hopes for.
    ///
    /// # Errors
    /// [`InputError::OffMap`] if `from` is outside the maze, and [`InputError::MapChanged`] with the
    /// cell from which the route runs into a closed wall.
    pub fn unexplored_along(
        &self,
        from: Pos,
        route: impl IntoIterator<Item = Direction>,
    ) -> Result<CellSet<ROWS, COLS>, InputError> {
        self.extent.check(from)?;
        let (mut cells, mut at) = (CellSet::new(), from);
        for way in route {
            match self.known(at, way) {
                Wall::Open => {}
                Wall::Closed => return Err(InputError::MapChanged(at)),
                Wall::Unknown => {
                    cells.insert(at)?;
                    cells.insert(at.ahead(way))?;
                }
            }
            at = at.ahead(way);
        }
        Ok(cells)
    }

    /// The moves downhill from a cell that has settled.
    #[inline]
    fn route(&self, mut cell: usize, mut heading: Direction) -> impl Iterator<Item = Direction> {
        core::iter::from_fn(move || {
            heading = self.flood.downhill(cell, heading)?;
            cell = MazeBytes::<ROWS, COLS>::beside(cell, heading);
            Some(heading)
        })
    }
}
