//! The fewest pushes that bring a box to its target.

mod cells;
mod flood;
mod plan;
mod search;
mod states;
mod trap;

pub use plan::Plan;

use super::legs::{Legs, last_stand};
use crate::error::InputError;
use crate::geometry::{BoxTask, Direction, Pos, Pose, Step};
use crate::maps::{Floor, Grid, Sealed, assert_small, check_task};
use crate::motion::Command;
use crate::solvers::shared::{Budget, Next, Playhead, Solver, answer};
use core::task::Poll;
use search::PullSearch;

/// Finds the fewest pushes that bring a box to its target. Walking is free.
///
/// It owns all of its working memory, and no answer depends on what it solved before.
///
/// ```
/// use gridstep::{BoxTask, Grid, Pos, Pusher, grid};
///
/// const FLOOR: Grid = grid!("...\n...");
/// let task = BoxTask {
///     player: Pos::new(1, 1),
///     box_at: Pos::new(0, 1),
///     target: Pos::new(0, 2),
/// };
///
/// let mut pusher: Pusher = Pusher::new();
/// assert_eq!(pusher.pushes(&FLOOR, task)?, Some(1));
///
/// let plan = pusher.plan(&FLOOR, task)?.expect("there is a plan");
/// assert_eq!(plan.map(|step| step.to_string()).collect::<String>(), "luR");
/// # Ok::<(), gridstep::InputError>(())
/// ```
///
/// A box needs walls that are cells, so a maze is refused when the program is compiled:
///
/// ```compile_fail,E0308
/// use gridstep::{BoxTask, MazeView, Pusher};
///
/// fn solve(pusher: &mut Pusher, maze: MazeView, task: BoxTask) {
///     pusher.pushes(&maze, task);
/// }
/// ```
#[derive(Clone)]
#[repr(C)]
pub struct Pusher<const ROWS: usize = 20, const COLS: usize = ROWS> {
    playhead: Playhead<Step>,
    legs: Legs,
    search: PullSearch<ROWS, COLS>,
}

impl<const ROWS: usize, const COLS: usize> Pusher<ROWS, COLS> {
    /// A new solver. It is all zero bytes, so a `static` one takes no flash.
    pub const fn new() -> Self {
        const { assert_small::<ROWS, COLS>() };
        crate::solvers::shared::avr::assert_sound_multiplication::<ROWS>();
        // As a constant it is zeroed in place, and never built in parts on the stack.
        const {
            Self {
                playhead: Playhead::idle(Step::Walk(Direction::Up)),
                legs: Legs::START,
                search: PullSearch::new(),
            }
        }
    }

    /// The fewest pushes for `task`, or `None` if the box cannot reach its target.
    ///
    /// # Errors
    /// [`InputError::OffMap`] or [`InputError::OnWall`] if one of the task's cells is not floor,
    /// and [`InputError::PlayerOnBox`].
    #[inline]
    pub fn pushes(
        &mut self,
        grid: &Grid<ROWS, COLS>,
        task: BoxTask,
    ) -> Result<Option<u32>, InputError> {
        self.start(grid, task)?;
        answer::total(self, grid.terrain())
    }

    /// A plan with the fewest pushes, or `None` if the box cannot reach its target. Each walk
    /// before a push is a shortest one.
    ///
    /// # Errors
    /// As for [`pushes`](Self::pushes).
    #[inline]
    pub fn plan<'a>(
        &'a mut self,
        grid: &'a Grid<ROWS, COLS>,
        task: BoxTask,
    ) -> Result<Option<Plan<'a, ROWS, COLS>>, InputError> {
        self.start(grid, task)?;
        let pushes = answer::finish(self, grid.terrain())?;
        Ok(pushes.map(|_| Plan { pusher: self, grid }))
    }

    /// Begins what [`plan`](Self::plan) does, for [`resume`](Self::resume) to go on with.
    ///
    /// # Errors
    /// As for [`pushes`](Self::pushes).
    #[inline]
    pub fn start(&mut self, grid: &Grid<ROWS, COLS>, task: BoxTask) -> Result<(), InputError> {
        self.playhead.clear();
        check_task(grid, task)?;
        self.playhead.begin(task.player);
        self.legs = Legs::START;
        self.search.start(grid, task);
        Ok(())
    }

    /// Does at most `slices` pieces of the search, as in [`Walker::resume`](crate::Walker::resume).
    /// `Ready` holds the pushes of the whole plan, on the grid as it was at [`start`](Self::start).
    ///
    /// Each long walk of a plan is searched when it is read, so call this before every step:
    ///
    /// ```
    /// use gridstep::{BoxTask, Grid, Pos, Pusher, grid};
    ///
    /// const FLOOR: Grid = grid!("...\n...");
    /// let task = BoxTask { player: Pos::new(1, 1), box_at: Pos::new(0, 1), target: Pos::new(0, 2) };
    /// let mut pusher: Pusher = Pusher::new();
    /// pusher.start(&FLOOR, task)?;
    /// let mut plan = String::new();
    /// loop {
    ///     while pusher.resume(&FLOOR, 1)?.is_pending() {
    ///         // Serve the motors, or yield to the executor.
    ///     }
    ///     let Some(step) = pusher.next_step(&FLOOR)? else { break };
    ///     plan += &step.to_string();
    /// }
    /// assert_eq!(plan, "luR");
    /// # Ok::<(), gridstep::InputError>(())
    /// ```
    ///
    /// # Errors
    /// [`InputError::NothingToRead`] if no search has begun.
    #[inline]
    pub fn resume(
        &mut self,
        grid: &Grid<ROWS, COLS>,
        slices: u16,
    ) -> Result<Poll<Option<u32>>, InputError> {
        answer::resume(self, grid.terrain(), slices)
    }

    /// The next step of the last [`plan`](Self::plan) or [`start`](Self::start), or `None` at its
    /// end. It goes on from wherever the [`Plan`] stopped, and no borrow is held between calls.
    ///
    /// # Errors
    /// [`InputError::MapChanged`] if `grid` no longer allows the step, and
    /// [`InputError::NothingToRead`] after that or if the last solve gave no plan.
    #[inline]
    pub fn next_step(&mut self, grid: &Grid<ROWS, COLS>) -> Result<Option<Step>, InputError> {
        answer::next_step(self, grid.terrain())
    }

    /// The next motor command of the plan, as in
    /// [`Walker::next_command`](crate::Walker::next_command).
    ///
    /// # Errors
    /// Those of [`next_step`](Self::next_step), and [`InputError::OffRoute`].
    pub fn next_command(
        &mut self,
        grid: &Grid<ROWS, COLS>,
        robot: &mut Pose,
    ) -> Result<Option<Command>, InputError> {
        answer::next_command(self, grid.terrain(), robot)
    }

    /// Goes back to the plan's start, so that it can be read again. It does nothing if there is no
    /// plan.
    pub fn rewind(&mut self) {
        self.playhead.rewind();
        self.legs = Legs::START;
    }

    /// The player's cell after the last push, or `None` if there is no plan, or none yet. This goes
    /// through all of the pushes in one call, though through none of the walks.
    pub fn end(&self) -> Option<Pos> {
        let has_plan = self.playhead.has_answer();
        has_plan.then(|| last_stand(&self.search, self.playhead.start().into()))?
    }
}

solver_traits!(Pusher<ROWS, COLS>);

impl<const ROWS: usize, const COLS: usize> Solver<Floor<'_>> for Pusher<ROWS, COLS> {
    type Move = Step;

    #[inline(always)]
    fn playhead(&mut self) -> &mut Playhead<Step> {
        &mut self.playhead
    }

    #[inline(always)]
    fn search(
        &mut self,
        _: Floor<'_>,
        budget: &mut Budget,
    ) -> Poll<Result<Option<u32>, InputError>> {
        self.search.resume(budget).map(Ok)
    }

    #[inline(always)]
    fn next_run(&mut self, _: Floor<'_>, budget: &mut Budget) -> Poll<Next<Step>> {
        self.legs.next_run(&mut self.search, &self.playhead, budget)
    }

    #[inline]
    fn allows(&self, floor: Floor<'_>, from: Pos, step: Step) -> bool {
        self.legs.allows(floor, from, step)
    }
}
