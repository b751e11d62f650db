//! The fewest pushes that bring a box to its target.

mod cells;
mod direct;
mod levels;
mod reach;
mod search;
mod tables;
mod trap;

use crate::error::InputError;
use crate::geometry::BoxTask;
use crate::maps::Grid;
use crate::solvers::shared::{Steps, answer};
use search::PullSearch;

pusher! {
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
    pub struct Pusher(PullSearch);
}

impl<const ROWS: usize, const COLS: usize> Pusher<ROWS, COLS> {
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
        answer::total(self, grid)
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
        Steps::found_by(self, grid)
    }

    /// Begins what [`plan`](Self::plan) does, for [`resume`](Self::resume) to go on with.
    ///
    /// # Errors
    /// As for [`pushes`](Self::pushes).
    #[inline]
    pub fn start(&mut self, grid: &Grid<ROWS, COLS>, task: BoxTask) -> Result<(), InputError> {
        self.begin(grid, task)?;
        self.search.start(grid, task);
        Ok(())
    }
}

/// The steps of a plan with the fewest pushes, from [`Pusher::plan`].
pub type Plan<'a, const ROWS: usize = 20, const COLS: usize = ROWS> =
    Steps<'a, Pusher<ROWS, COLS>, Grid<ROWS, COLS>>;

impl<const ROWS: usize, const COLS: usize> Plan<'_, ROWS, COLS> {
    /// The pushes of the whole plan, read or not.
    pub fn pushes(&self) -> u32 {
        self.solver.playhead.total()
    }
}
