//! The cheapest route for a robot that pays for its turns.

mod drive;
mod entry;
mod search;

pub(super) use drive::Drive;
pub(super) use search::{NO_LIMIT, Robot};

use super::rewind::Rewind;
use crate::cell::Cell;
use crate::error::InputError;
use crate::geometry::{Costs, Direction, Pos, Step};
use crate::maps::{CellSet, Grid, Map, Terrain, assert_capacity, check_floor, check_goals};
use core::iter::FusedIterator;
use drive::Cursor;
use entry::Entry;
use search::{Lane, Way};

/// Finds the cheapest route to any of a set of goals, for a robot that pays for each step and each
/// quarter turn. The robot faces the way that it moves, and need not turn on arrival.
///
/// It owns all of its working memory, and no answer depends on what it solved before.
///
/// ```
/// use gridstep::{CellSet, Costs, Direction, Grid, HeadingWalker, Pos, grid};
///
/// const FLOOR: Grid = grid!("...\n...\n...");
/// let (from, goals) = (Pos::new(2, 0), CellSet::of(&[Pos::new(0, 2)])?);
/// let costs = Costs::new(10, 0, 15);
///
/// let mut walker: HeadingWalker = HeadingWalker::new();
/// let route = walker.route(&FLOOR, from, Some(Direction::Up), &goals, costs)?;
/// let route = route.expect("there is a way");
/// assert_eq!(route.cost(), 4 * 10 + 15);
/// assert_eq!(route.map(|direction| direction.to_string()).collect::<String>(), "uurr");
/// # Ok::<(), gridstep::InputError>(())
/// ```
#[derive(Clone)]
pub struct HeadingWalker<const ROWS: usize = 20, const COLS: usize = ROWS> {
    lanes: [Lane; ROWS],
    queue: [[[Entry; 2]; COLS]; ROWS],
    cursor: Cursor,
    /// Where the moves read so far have led.
    at: Cell,
    is_reading: bool,
}

impl<const ROWS: usize, const COLS: usize> HeadingWalker<ROWS, COLS> {
    /// A new solver. It is all zero bytes, so a `static` one takes no flash.
    pub const fn new() -> Self {
        assert_capacity::<ROWS, COLS>();
        // As a constant it is zeroed in place, and never built in parts on the stack.
        const {
            Self {
                lanes: [Lane::EMPTY; ROWS],
                queue: [[[Entry::BLANK; 2]; COLS]; ROWS],
                cursor: Cursor::END,
                at: Cell::ORIGIN,
                is_reading: false,
            }
        }
    }

    /// The cost of the cheapest route from `from` to one of `goals`, or `None` if there is no way.
    /// The robot starts facing `heading`, or with `None` whichever way suits it.
    ///
    /// # Errors
    /// [`InputError::OffMap`] or [`InputError::OnWall`] if `from` or a goal is not floor, and
    /// [`InputError::NoGoals`]. A route's cost always fits.
    pub fn cost(
        &mut self,
        map: &impl Map<ROWS, COLS>,
        from: Pos,
        heading: Option<Direction>,
        goals: &CellSet<ROWS, COLS>,
        costs: Costs,
    ) -> Result<Option<u32>, InputError> {
        let way = self.solve(map, from, heading, goals, costs)?;
        Ok(way.map(|way| way.cost))
    }

    /// A cheapest route, or `None` if there is no way. The arguments are those of
    /// [`cost`](Self::cost).
    ///
    /// # Errors
    /// As for [`cost`](Self::cost).
    pub fn route<'a, M: Map<ROWS, COLS>>(
        &'a mut self,
        map: &'a M,
        from: Pos,
        heading: Option<Direction>,
        goals: &CellSet<ROWS, COLS>,
        costs: Costs,
    ) -> Result<Option<HeadingRoute<'a, ROWS, COLS, M>>, InputError> {
        Ok(self.solve(map, from, heading, goals, costs)?.map(|way| {
            self.as_drive().follow(way);
            (self.at, self.is_reading) = (from.into(), true);
            HeadingRoute {
                walker: self,
                map,
                cost: way.cost,
            }
        }))
    }

    /// The next move of the last [`route`](Self::route), or `None` at its end. It goes on from
    /// wherever the [`HeadingRoute`] stopped, and no borrow is held between calls.
    ///
    /// # Errors
    /// [`InputError::MapChanged`] if `map` no longer lets the route go on, and
    /// [`InputError::NothingToRead`] after that or if the last solve gave no [`HeadingRoute`].
    pub fn next_move(
        &mut self,
        map: &impl Map<ROWS, COLS>,
    ) -> Result<Option<Direction>, InputError> {
        if !self.is_reading {
            return Err(InputError::NothingToRead);
        }
        let Some(direction) = self.as_drive().next_move() else {
            return Ok(None);
        };
        if !map.terrain().can_move(self.at, direction) {
            self.is_reading = false;
            return Err(InputError::MapChanged(self.at.into()));
        }
        self.at = self.at.ahead(direction);
        Ok(Some(direction))
    }

    fn solve(
        &mut self,
        map: &impl Map<ROWS, COLS>,
        from: Pos,
        heading: Option<Direction>,
        goals: &CellSet<ROWS, COLS>,
        costs: Costs,
    ) -> Result<Option<Way>, InputError> {
        self.is_reading = false;
        check_floor(map, from)?;
        check_goals(map, goals)?;
        if goals.contains(from) {
            return Ok(Some(Way::in_place(0)));
        }
        let robot = Robot {
            at: from.into(),
            heading,
            costs,
        };
        Ok((self.as_drive()).way_to_any(map.terrain(), robot, &goals.rows))
    }

    #[inline]
    pub(super) fn as_drive(&mut self) -> Drive<'_> {
        Drive {
            lanes: &mut self.lanes,
            queue: self.queue.as_flattened_mut().as_flattened_mut(),
            cursor: &mut self.cursor,
        }
    }
}

solver_traits!(HeadingWalker);

impl<const ROWS: usize, const COLS: usize> Rewind for HeadingWalker<ROWS, COLS> {
    fn position(&self) -> Option<Cell> {
        self.is_reading.then_some(self.at)
    }

    fn put_back(&mut self, step: Step) {
        self.as_drive().retreat();
        self.at = self.at.behind(step.direction());
    }
}

/// The moves of a cheapest route, from [`HeadingWalker::route`].
#[must_use]
pub struct HeadingRoute<'a, const ROWS: usize = 20, const COLS: usize = ROWS, M = Grid<ROWS, COLS>>
{
    walker: &'a mut HeadingWalker<ROWS, COLS>,
    map: &'a M,
    cost: u32,
}

impl<const ROWS: usize, const COLS: usize, M> HeadingRoute<'_, ROWS, COLS, M> {
    /// The cost of the whole route, read or not.
    pub fn cost(&self) -> u32 {
        self.cost
    }
}

impl<const ROWS: usize, const COLS: usize, M: Map<ROWS, COLS>> Iterator
    for HeadingRoute<'_, ROWS, COLS, M>
{
    type Item = Direction;

    fn next(&mut self) -> Option<Direction> {
        // The map is borrowed, so it cannot have changed.
        self.walker.next_move(self.map).ok()?
    }
}

impl<const ROWS: usize, const COLS: usize, M: Map<ROWS, COLS>> FusedIterator
    for HeadingRoute<'_, ROWS, COLS, M>
{
}

opaque_debug!(HeadingRoute<'_, M>);
