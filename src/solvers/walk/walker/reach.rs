//! Where a walk can lead, and how near it can get.

use super::Walker;
use super::choice::Choice;
use super::pour::has_direct_route;
use super::search::Watcher;
use super::word::Word;
use crate::error::InputError;
use crate::geometry::Pos;
use crate::maps::{CellSet, Map, Terrain, check_floor};
use crate::row::Row;
use crate::solvers::shared::block_on;
use core::task::{Poll, ready};

/// Ends a wave after so many moves.
struct Within(u32);

impl Watcher for Within {
    const IS_AIMED: bool = false;

    #[inline(always)]
    fn goes_past(&self, level: u16) -> bool {
        u32::from(level) < self.0
    }
}

/// Of the cells that a search has marked, the best stand-in for its aim, and that cell's level.
#[derive(Clone, Copy)]
pub(super) struct Nearest {
    cell: Pos,
    level: u16,
}

impl Nearest {
    /// Less is better. The second part is the moves from the root, less a constant.
    #[inline(always)]
    fn rank(self, aim: Pos) -> (u32, i32, Pos) {
        let moves = 2 * i32::from(self.level) - self.cell.manhattan(aim) as i32;
        (self.cell.squared_distance(aim), moves, self.cell)
    }
}

struct Approach<'a> {
    aim: Pos,
    nearest: &'a mut Nearest,
    /// The squared distance of that cell, and the least that any can have if the aim is out of reach.
    distance: u32,
    least: u32,
}

impl<'a> Approach<'a> {
    #[inline(always)]
    fn new<T: Terrain<WORDS>, const WORDS: usize>(aim: Pos, nearest: &'a mut Nearest) -> Self {
        // In a grid, a level that gets beside the aim reaches it too, unless it is a wall.
        let (distance, least) = (nearest.cell.squared_distance(aim), (!T::IS_MAZE).into());
        Self {
            aim,
            nearest,
            distance,
            least,
        }
    }
}

impl Watcher for Approach<'_> {
    const IS_SLOW: bool = true;

    /// Only the two cells on either side of the aim's column can be the nearest.
    #[inline(always)]
    fn see(&mut self, word: Word, cells: Row, level: u16) {
        if (word.row.abs_diff(self.aim.row.into()) as u32).pow(2) > self.distance {
            return;
        }
        let left = word.left_of(self.aim.col);
        for col in [(cells & left).last(), cells.without(left).first()] {
            if let Some(new) = col.map(|col| Nearest {
                cell: word.pos(col),
                level,
            }) && new.cell.squared_distance(self.aim) <= self.distance
                && new.rank(self.aim) < self.nearest.rank(self.aim)
            {
                (*self.nearest, self.distance) = (new, new.cell.squared_distance(self.aim));
            }
        }
    }

    /// A later level could only find another cell beside the aim, and more moves away.
    #[inline(always)]
    fn goes_past(&self, _: u16) -> bool {
        self.distance > self.least
    }
}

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
        self.begin_watched(map, from, from);
        let walls = map.terrain().inner_walls();
        block_on(|budget| {
            self.search
                .resume_watched(walls, &mut Within(moves), budget)
        });
        let mut cells = CellSet::new();
        for (row, cells) in cells.rows.iter_mut().enumerate() {
            *cells = self.search.seen(row);
        }
        Ok(cells)
    }

    /// Of the cells that can be reached from `from`, the nearest to `to`, which may be a wall or be
    /// cut off. If there is a way to `to`, that is the answer. It ends any route that is being read.
    ///
    /// Nearness is in a straight line. Of cells that are equally near, it takes the one that is the
    /// fewest moves from `from`, and of those the first in reading order.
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
    pub fn nearest_reachable<M: Map<ROWS, COLS, WORDS>>(
        &mut self,
        map: &M,
        from: Pos,
        to: Pos,
    ) -> Result<Pos, InputError> {
        if self.is_direct(map, from, to)? {
            return Ok(to);
        }
        self.begin_watched(map, from, to);
        let (walls, mut nearest) = (
            map.terrain().inner_walls(),
            Nearest {
                cell: from,
                level: 0,
            },
        );
        let approach = &mut Approach::new::<M::Terrain<'_>, WORDS>(to, &mut nearest);
        block_on(|budget| self.search.resume_watched(walls, approach, budget));
        Ok(nearest.cell)
    }

    /// Begins what [`nearest_reachable`](Self::nearest_reachable) does, and then the search for a
    /// route to that cell, for [`resume_toward`](Self::resume_toward) to go on with.
    ///
    /// ```
    /// use gridstep::{Direction, Grid, Pos, Walker, grid};
    ///
    /// const FLOOR: Grid = grid!("..#.\n..#.");
    /// let mut walker: Walker = Walker::new();
    /// walker.start_toward(&FLOOR, Pos::new(1, 0), Pos::new(1, 3))?;
    /// while walker.resume_toward(&FLOOR, 1)?.is_pending() {
    ///     // Serve the motors, or yield to the executor.
    /// }
    /// assert_eq!(walker.end(), Some(Pos::new(1, 1)));
    /// assert_eq!(walker.next_move(&FLOOR)?, Some(Direction::Right));
    /// # Ok::<(), gridstep::InputError>(())
    /// ```
    ///
    /// # Errors
    /// As for `nearest_reachable`.
    pub fn start_toward(
        &mut self,
        map: &impl Map<ROWS, COLS, WORDS>,
        from: Pos,
        to: Pos,
    ) -> Result<(), InputError> {
        self.choice = if self.is_direct(map, from, to)? {
            Choice::Made(to)
        } else {
            Choice::Nearing(Nearest {
                cell: from,
                level: 0,
            })
        };
        self.begin_watched(map, from, to);
        self.playhead.begin_choosing(from);
        self.note_walls(map.terrain());
        Ok(())
    }

    /// As [`resume`](Self::resume), after [`start_toward`](Self::start_toward). There is always a
    /// route, though it may have no move, and [`end`](Self::end) is the cell. Until that is chosen,
    /// the other calls fail with [`InputError::GoalNotChosen`].
    ///
    /// # Errors
    /// As for [`resume`](Self::resume).
    pub fn resume_toward<M: Map<ROWS, COLS, WORDS>>(
        &mut self,
        map: &M,
        slices: u16,
    ) -> Result<Poll<Option<u32>>, InputError> {
        let terrain = map.terrain();
        self.resume_choosing(map, slices, |walker, budget| {
            if let Choice::Nearing(nearest) = &mut walker.choice {
                let approach =
                    &mut Approach::new::<M::Terrain<'_>, WORDS>(walker.search.aim, nearest);
                ready!(
                    walker
                        .search
                        .resume_watched(terrain.inner_walls(), approach, budget)
                );
                walker.choice = Choice::found(Some(nearest.cell), u16::MAX);
            }
            walker.head_for_choice(terrain, None, budget)
        })
    }

    /// Checks the question, and says whether a route with no detour leads to `to` itself.
    fn is_direct(
        &mut self,
        map: &impl Map<ROWS, COLS, WORDS>,
        from: Pos,
        to: Pos,
    ) -> Result<bool, InputError> {
        self.playhead.clear();
        check_floor(map, from)?;
        if to.row >= map.rows() || to.col >= map.cols() {
            return Err(InputError::OffMap(to));
        }
        Ok(has_direct_route(map, from, to))
    }
}
