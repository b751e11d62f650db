//! The cheapest route for a robot that pays for its turns.

mod edges;
mod robot;
mod search;
mod state;
mod to_pose;
mod trace;

pub(in crate::solvers) use robot::Robot;
pub(in crate::solvers) use search::PricedWalkSearch;
pub(in crate::solvers) use state::NO_LIMIT;

use crate::error::InputError;
use crate::geometry::{Costs, Direction, Pos, Pose};
use crate::maps::{CellSet, Grid, Map, Terrain, assert_small, check_floor, check_goals};
use crate::motion::Command;
use crate::solvers::shared::answer::{self, Outcome};
use crate::solvers::shared::{Budget, Next, Playback, Playhead, Run, Solver, Steps};
use core::task::Poll;

/// Finds the cheapest route to any of a set of goals, for a robot that pays for each step and each
/// quarter turn. The robot faces the way that it moves, and need not turn on arrival, unless it
/// [docks](Self::route_to_pose).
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
#[repr(C)]
pub struct HeadingWalker<const ROWS: usize = 20, const COLS: usize = ROWS> {
    playhead: Playhead<Direction>,
    search: PricedWalkSearch<ROWS, COLS>,
}

impl<const ROWS: usize, const COLS: usize> HeadingWalker<ROWS, COLS> {
    /// A new solver. It is all zero bytes, so a `static` one takes no flash.
    pub const fn new() -> Self {
        const { assert_small::<ROWS, COLS>() };
        const { crate::avr::assert_sound_multiplication::<Self>() };
        // As a constant it is zeroed in place, and never built in parts on the stack.
        const {
            Self {
                playhead: Playhead::idle(Direction::Up),
                search: PricedWalkSearch::new(),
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
        self.start(map, from, heading, goals, costs)?;
        answer::total(self, map)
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
        self.start(map, from, heading, goals, costs)?;
        Steps::found_by(self, map)
    }

    /// Begins what [`route`](Self::route) does, for [`resume`](Self::resume) to go on with.
    ///
    /// # Errors
    /// As for [`cost`](Self::cost).
    pub fn start(
        &mut self,
        map: &impl Map<ROWS, COLS>,
        from: Pos,
        heading: Option<Direction>,
        goals: &CellSet<ROWS, COLS>,
        costs: Costs,
    ) -> Result<(), InputError> {
        self.playhead.clear();
        check_floor(map, from)?;
        check_goals(map, goals)?;
        self.playhead.begin(from);
        let robot = Robot {
            at: from.into(),
            heading,
            costs,
        };
        self.search.start_to_any(map.terrain(), robot, &goals.rows);
        Ok(())
    }

    /// Does at most `slices` pieces of the search, as in [`Walker::resume`](crate::Walker::resume).
    /// `Ready` holds the cost of the whole route, on the map as it was at [`start`](Self::start).
    ///
    /// # Errors
    /// [`InputError::NothingToRead`] if no search has begun.
    pub fn resume(
        &mut self,
        map: &impl Map<ROWS, COLS>,
        slices: u16,
    ) -> Result<Poll<Option<u32>>, InputError> {
        answer::resume(self, map, slices)
    }

    /// The next move of the last [`route`](Self::route) or [`start`](Self::start), or `None` at its
    /// end. It goes on from wherever the [`HeadingRoute`] stopped, and no borrow is held between
    /// calls.
    ///
    /// # Errors
    /// [`InputError::MapChanged`] if `map` no longer allows the move, and
    /// [`InputError::NothingToRead`] after that or if the last solve gave no route.
    pub fn next_move(
        &mut self,
        map: &impl Map<ROWS, COLS>,
    ) -> Result<Option<Direction>, InputError> {
        answer::next_step(self, map)
    }

    /// The next motor command of the route, as in
    /// [`Walker::next_command`](crate::Walker::next_command). After
    /// [`route_to_pose`](Self::route_to_pose), the last is any turn to the pose's heading.
    ///
    /// # Errors
    /// Those of [`next_move`](Self::next_move), and [`InputError::OffRoute`].
    pub fn next_command(
        &mut self,
        map: &impl Map<ROWS, COLS>,
        robot: &mut Pose,
    ) -> Result<Option<Command>, InputError> {
        answer::next_command(self, map, robot)
    }

    /// Goes back to the route's start, so that it can be read again with no new search. It does
    /// nothing if there is no route.
    pub fn rewind(&mut self) {
        self.playhead.rewind();
        self.search.rewind();
    }

    /// The goal at which the route ends, or `None` if there is no route, or none yet.
    pub fn end(&self) -> Option<Pos> {
        let end = self.search.goal().map_or(self.playhead.start(), Pos::from);
        self.playhead.has_answer().then_some(end)
    }
}

solver_traits!(HeadingWalker<ROWS, COLS>);

/// The moves of a cheapest route, from [`HeadingWalker::route`].
pub type HeadingRoute<'a, const ROWS: usize = 20, const COLS: usize = ROWS, M = Grid<ROWS, COLS>> =
    Steps<'a, HeadingWalker<ROWS, COLS>, M>;

impl<const ROWS: usize, const COLS: usize, M> HeadingRoute<'_, ROWS, COLS, M> {
    /// The cost of the whole route, read or not.
    pub fn cost(&self) -> u32 {
        self.solver.playhead.total()
    }
}

impl<const ROWS: usize, const COLS: usize, M> Playback<M> for HeadingWalker<ROWS, COLS> {
    type Move = Direction;

    #[inline(always)]
    fn playhead(&mut self) -> &mut Playhead<Direction> {
        &mut self.playhead
    }

    #[inline(always)]
    fn next_run(&mut self, _: &M, budget: &mut Budget) -> Poll<Next<Direction>> {
        (self.search.next_run(budget)).map(|run| run.map_or(Next::End, Next::Run))
    }
}

impl<const ROWS: usize, const COLS: usize, M: Map<ROWS, COLS>> Solver<M>
    for HeadingWalker<ROWS, COLS>
{
    #[inline(always)]
    fn search(&mut self, _: &M, budget: &mut Budget) -> Poll<Outcome> {
        self.search.resume(budget).map(Ok)
    }

    #[inline]
    fn allows(&self, map: &M, from: Pos, run: Run<Direction>) -> bool {
        let terrain = map.terrain();
        run.all(from, |at, step| terrain.can_move(at, step))
    }

    #[inline(always)]
    fn last_heading(&self) -> Option<Direction> {
        self.search.last_heading
    }

    #[inline]
    fn rewind(&mut self) {
        self.rewind();
    }

    #[inline]
    fn end(&self) -> Option<Pos> {
        self.end()
    }
}
