//! The fewest moves between two cells.

mod cursor;
mod direct;
mod search;

use super::rewind::Rewind;
use crate::cell::Cell;
use crate::error::InputError;
use crate::geometry::{Direction, Pos, Step};
use crate::maps::{Grid, Map, Sealed, Terrain, assert_capacity, check_floor};
use core::iter::FusedIterator;
use cursor::Cursor;
use direct::has_direct_route;
use heapless::Deque;
use search::{Marks, Seeds};

/// Finds the fewest moves between two cells of a [`Grid`] or a [`Maze`](crate::Maze).
///
/// It owns all of its working memory, and no answer depends on what it solved before.
///
/// ```
/// use gridstep::{Grid, Pos, Walker, grid};
///
/// const FLOOR: Grid = grid!("..#.\n....");
/// let (from, to) = (Pos::new(0, 1), Pos::new(0, 3));
///
/// let mut walker: Walker = Walker::new();
/// assert_eq!(walker.moves(&FLOOR, from, to)?, Some(4));
///
/// let route = walker.route(&FLOOR, from, to)?.expect("there is a way");
/// assert_eq!(route.map(|direction| direction.to_string()).collect::<String>(), "drru");
/// # Ok::<(), gridstep::InputError>(())
/// ```
#[derive(Clone)]
pub struct Walker<const ROWS: usize = 20, const COLS: usize = ROWS> {
    marks: [Marks; ROWS],
    frontier: Deque<Seeds, ROWS>,
    cursor: Cursor,
    /// Where the route that is being read ends.
    end: Cell,
    is_reading: bool,
}

impl<const ROWS: usize, const COLS: usize> Walker<ROWS, COLS> {
    /// A new solver. It is all zero bytes, so a `static` one takes no flash.
    pub const fn new() -> Self {
        assert_capacity::<ROWS, COLS>();
        Self {
            marks: [Marks::WALLS; ROWS],
            frontier: Deque::new(),
            cursor: Cursor::IDLE,
            end: Cell::ORIGIN,
            is_reading: false,
        }
    }

    /// The fewest moves from `from` to `to`, or `None` if there is no way.
    ///
    /// # Errors
    /// [`InputError::OffMap`] or [`InputError::OnWall`] if either end is not floor.
    #[inline]
    pub fn moves(
        &mut self,
        map: &impl Map<ROWS, COLS>,
        from: Pos,
        to: Pos,
    ) -> Result<Option<u32>, InputError> {
        let (terrain, [from, to]) = (map.terrain(), self.begin(map, from, to)?);
        if has_direct_route(terrain, from, to) {
            return Ok(Some(from.manhattan(to)));
        }
        self.reset(terrain);
        let detours = self.search(terrain, from, to);
        Ok(detours.map(|detours| moves_between(from, to, detours).into()))
    }

    /// A shortest route from `from` to `to`, or `None` if there is no way.
    ///
    /// # Errors
    /// As for [`moves`](Self::moves).
    #[inline]
    pub fn route<'a, M: Map<ROWS, COLS>>(
        &'a mut self,
        map: &'a M,
        from: Pos,
        to: Pos,
    ) -> Result<Option<Route<'a, ROWS, COLS, M>>, InputError> {
        let (terrain, [from, to]) = (map.terrain(), self.begin(map, from, to)?);
        self.reset(terrain);
        Ok(self.search(terrain, from, to).map(|detours| {
            self.cursor = cursor_between(from, to, detours);
            (self.end, self.is_reading) = (to, true);
            Route {
                moves: self.cursor.moves_left,
                walker: self,
                map,
            }
        }))
    }

    /// The next move of the last [`route`](Self::route), or `None` at its end. It goes on from
    /// wherever the [`Route`] stopped, and no borrow is held between calls.
    ///
    /// # Errors
    /// [`InputError::MapChanged`] if `map` no longer lets the route go on, and
    /// [`InputError::NothingToRead`] after that or if the last solve gave no [`Route`].
    #[inline]
    pub fn next_move(
        &mut self,
        map: &impl Map<ROWS, COLS>,
    ) -> Result<Option<Direction>, InputError> {
        if !self.is_reading {
            return Err(InputError::NothingToRead);
        }
        let (terrain, from) = (map.terrain(), self.cursor.at);
        if from == self.end {
            return Ok(None);
        }
        // A maze wall that has opened can lead the cursor astray, until its moves run out.
        match self.advance(terrain) {
            Some(direction) if terrain.can_move(from, direction) => Ok(Some(direction)),
            _ => {
                self.is_reading = false;
                Err(InputError::MapChanged(from.into()))
            }
        }
    }

    /// Ends any route that is being read, and checks the ends of the next.
    #[inline(always)]
    fn begin(
        &mut self,
        map: &impl Map<ROWS, COLS>,
        from: Pos,
        to: Pos,
    ) -> Result<[Cell; 2], InputError> {
        self.is_reading = false;
        check_floor(map, from)?;
        check_floor(map, to)?;
        Ok([from.into(), to.into()])
    }

    /// Starts one of the pusher's walks, if there is a way that avoids `obstacle`.
    pub(super) fn start_walk(
        &mut self,
        grid: &Grid<ROWS, COLS>,
        obstacle: Option<Cell>,
        from: Cell,
        to: Cell,
    ) -> Option<()> {
        let floor = grid.terrain();
        self.reset(floor);
        if let Some(obstacle) = obstacle {
            let row = obstacle.row();
            *self.marks.get_mut(row)? = Marks::fresh(floor.floor(row) & !obstacle.bit());
        }
        self.cursor = cursor_between(from, to, self.search(floor, from, to)?);
        Some(())
    }

    /// The next move of the route or walk, on a map that has not changed.
    pub(super) fn advance(&mut self, terrain: impl Terrain) -> Option<Direction> {
        self.cursor.advance(terrain, &self.marks)
    }

    #[inline]
    fn reset(&mut self, terrain: impl Terrain) {
        for (row, marks) in self.marks.iter_mut().enumerate() {
            *marks = Marks::fresh(terrain.floor(row));
        }
    }

    /// Each capacity gets its own copy of the search: it is short, and constant bounds make it a
    /// tenth faster.
    #[inline]
    fn search(&mut self, terrain: impl Terrain, from: Cell, to: Cell) -> Option<u16> {
        search::detours(terrain, &mut self.marks, &mut self.frontier, to, from)
    }
}

solver_traits!(Walker);

impl<const ROWS: usize, const COLS: usize> Rewind for Walker<ROWS, COLS> {
    fn position(&self) -> Option<Cell> {
        self.is_reading.then_some(self.cursor.at)
    }

    fn put_back(&mut self, _: Step) {
        self.cursor.retreat();
    }
}

/// At most 1,023, as a shortest route enters no cell twice.
#[inline]
fn moves_between(from: Cell, to: Cell, detours: u16) -> u16 {
    from.manhattan(to) as u16 + 2 * detours
}

#[inline]
fn cursor_between(from: Cell, to: Cell, detours: u16) -> Cursor {
    Cursor::new(from, moves_between(from, to, detours), detours)
}

/// The moves of a shortest route, from [`Walker::route`].
#[must_use]
pub struct Route<'a, const ROWS: usize = 20, const COLS: usize = ROWS, M = Grid<ROWS, COLS>> {
    walker: &'a mut Walker<ROWS, COLS>,
    map: &'a M,
    moves: u16,
}

impl<const ROWS: usize, const COLS: usize, M> Route<'_, ROWS, COLS, M> {
    /// The moves of the whole route, read or not.
    pub fn moves(&self) -> u32 {
        self.moves.into()
    }
}

impl<const ROWS: usize, const COLS: usize, M: Map<ROWS, COLS>> Iterator
    for Route<'_, ROWS, COLS, M>
{
    type Item = Direction;

    #[inline]
    fn next(&mut self) -> Option<Direction> {
        // The map is borrowed, so it cannot have changed. Unlike `Walker::advance`, which the
        // pusher shares, this must be inlined into the caller's loop.
        let Walker { cursor, marks, .. } = self.walker;
        cursor.advance(self.map.terrain(), marks)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.len(), Some(self.len()))
    }
}

impl<const ROWS: usize, const COLS: usize, M: Map<ROWS, COLS>> ExactSizeIterator
    for Route<'_, ROWS, COLS, M>
{
    // The provided method asserts, which would be a panic path.
    fn len(&self) -> usize {
        self.walker.cursor.moves_left.into()
    }
}

impl<const ROWS: usize, const COLS: usize, M: Map<ROWS, COLS>> FusedIterator
    for Route<'_, ROWS, COLS, M>
{
}

opaque_debug!(Route<'_, M>);
