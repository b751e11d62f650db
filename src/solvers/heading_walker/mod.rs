//! The cheapest route for a robot that pays for its turns.

mod entry;
mod search;

pub(super) use search::{NO_LIMIT, Robot};

use crate::bits::{Row, columns};
use crate::cell::Cell;
use crate::error::InputError;
use crate::geometry::{Costs, Direction, Pos};
use crate::maps::{CellSet, Floor, Grid, Map, Terrain, assert_capacity, check_floor, check_goals};
use core::iter::FusedIterator;
use entry::{Entry, State};
use search::{Cursor, Search};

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
    fresh: [[Row; 2]; ROWS],
    queue: [[[Entry; 2]; COLS]; ROWS],
    cursor: Cursor,
    is_reading: bool,
}

impl<const ROWS: usize, const COLS: usize> HeadingWalker<ROWS, COLS> {
    /// A new solver. It is all zero bytes, so a `static` one takes no flash.
    pub const fn new() -> Self {
        assert_capacity::<ROWS, COLS>();
        Self {
            fresh: [[0; 2]; ROWS],
            queue: [[[Entry::BLANK; 2]; COLS]; ROWS],
            cursor: Cursor::END,
            is_reading: false,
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
        let route = self.route(map, from, heading, goals, costs)?;
        let cost = route.map(|route| route.cost);
        self.is_reading = false;
        Ok(cost)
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
        self.is_reading = false;
        check_floor(map, from)?;
        check_goals(map, goals)?;
        let robot = Robot {
            at: from.into(),
            heading,
            costs,
        };
        let cost = if goals.contains(from) {
            self.cursor = Cursor::END;
            Some(0)
        } else {
            self.as_drive()
                .start_to_any(map.terrain(), robot, &goals.rows)
        };
        self.is_reading = cost.is_some();
        Ok(cost.map(|cost| HeadingRoute {
            walker: self,
            map,
            cost,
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
        let from = self.cursor.at();
        let direction = self.as_drive().next_move();
        if direction.is_some_and(|direction| !map.terrain().can_move(from, direction)) {
            self.is_reading = false;
            return Err(InputError::MapChanged(from.into()));
        }
        Ok(direction)
    }

    #[inline]
    pub(super) fn as_drive(&mut self) -> Drive<'_> {
        Drive {
            fresh: &mut self.fresh,
            queue: self.queue.as_flattened_mut().as_flattened_mut(),
            cursor: &mut self.cursor,
        }
    }
}

solver_traits!(HeadingWalker);

/// A [`HeadingWalker`] without its capacity.
pub(super) struct Drive<'a> {
    fresh: &'a mut [[Row; 2]],
    queue: &'a mut [Entry],
    cursor: &'a mut Cursor,
}

impl Drive<'_> {
    /// Starts the cheapest route to one of `goals`, and gives its cost. The robot is on none.
    fn start_to_any(&mut self, terrain: impl Terrain, robot: Robot, goals: &[Row]) -> Option<u32> {
        let excluded = |row| Floor(goals).floor(row);
        let mut search = Search::new(terrain, self.fresh, self.queue, excluded, robot, NO_LIMIT);
        // Goals join by rising key. Each pass adds those that are due, and finds the next key.
        let mut due = None;
        loop {
            let mut next = NO_LIMIT;
            for (row, &cells) in goals.iter().enumerate() {
                for goal in columns(cells).map(|col| Cell::new(row, col)) {
                    let key = robot.steps_to(goal);
                    if Some(key) == due {
                        search.add_goal(State::new(goal, Direction::Up));
                        search.add_goal(State::new(goal, Direction::Right));
                    } else if Some(key) > due {
                        next = next.min(key);
                    }
                }
            }
            if !search.run_to(next) {
                break;
            }
            due = Some(next);
        }
        let (cursor, cost) = search.finish()?;
        *self.cursor = cursor;
        Some(cost)
    }

    /// Starts the cheapest walk that gets the robot ready for `push`, and gives its cost with the
    /// last turn, if that is under `limit`.
    pub(super) fn start_to_side(
        &mut self,
        floor: Floor<'_>,
        robot: Robot,
        box_at: Cell,
        push: Direction,
        limit: u32,
    ) -> Option<u32> {
        let stand = box_at.behind(push);
        if stand == robot.at {
            return Some(robot.turn_to(push)).filter(|&cost| cost < limit);
        }
        let goal = State::new(stand, push);
        let the_box = |row| if row == box_at.row() { box_at.bit() } else { 0 };
        let mut search = Search::new(floor, self.fresh, self.queue, the_box, robot, limit);
        if search.run_to(robot.steps_to(stand)) {
            search.add_goal(goal);
            search.run_to(NO_LIMIT);
        }
        let (cursor, cost) = search.finish()?;
        *self.cursor = cursor;
        Some(cost)
    }

    pub(super) fn next_move(&mut self) -> Option<Direction> {
        self.cursor.advance(self.queue)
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
