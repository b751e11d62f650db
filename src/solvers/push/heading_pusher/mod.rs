//! The cheapest plan for a robot that pays for its steps, pushes and turns.

mod bends;
mod estimate;
mod open_set;
mod plan;
mod search;

pub use plan::HeadingPlan;

use super::legs::{Legs, last_stand};
use crate::error::InputError;
use crate::geometry::{BoxTask, Costs, Direction, Pos, Pose, Step};
use crate::maps::{Floor, Grid, Sealed, assert_small, check_task};
use crate::motion::Command;
use crate::solvers::shared::{Budget, Next, Playhead, Solver, answer};
use core::task::Poll;
use search::PricedPushSearch;

/// Finds the cheapest way to bring a box to its target, for a robot that pays for each step, push
/// and quarter turn. The robot faces the way that it moves, and need not turn at the end.
///
/// It owns all of its working memory, and no answer depends on what it solved before.
///
/// ```
/// use gridstep::{BoxTask, Costs, Direction, Grid, HeadingPusher, Pos, grid};
///
/// const FLOOR: Grid = grid!("...\n...");
/// let task = BoxTask {
///     player: Pos::new(1, 1),
///     box_at: Pos::new(0, 1),
///     target: Pos::new(0, 2),
/// };
/// let costs = Costs::new(10, 40, 15);
///
/// let mut pusher: HeadingPusher = HeadingPusher::new();
/// let plan = pusher.plan(&FLOOR, task, Some(Direction::Up), costs)?.expect("there is a plan");
/// assert_eq!(plan.cost(), 2 * 10 + 40 + 3 * 15);
/// assert_eq!(plan.map(|step| step.to_string()).collect::<String>(), "luR");
/// # Ok::<(), gridstep::InputError>(())
/// ```
#[derive(Clone)]
#[repr(C)]
pub struct HeadingPusher<const ROWS: usize = 20, const COLS: usize = ROWS> {
    playhead: Playhead<Step>,
    legs: Legs,
    search: PricedPushSearch<ROWS, COLS>,
}

impl<const ROWS: usize, const COLS: usize> HeadingPusher<ROWS, COLS> {
    /// A new solver. It is all zero bytes, so a `static` one takes no flash.
    pub const fn new() -> Self {
        const { assert_small::<ROWS, COLS>() };
        crate::solvers::shared::avr::assert_sound_multiplication::<ROWS>();
        // As a constant it is zeroed in place, and never built in parts on the stack.
        const {
            Self {
                playhead: Playhead::idle(Step::Walk(Direction::Up)),
                legs: Legs::START,
                search: PricedPushSearch::new(),
            }
        }
    }

    /// The cost of the cheapest plan for `task`, or `None` if the box cannot reach its target.
    /// The robot starts facing `heading`, or with `None` whichever way suits it.
    ///
    /// # Errors
    /// [`InputError::OffMap`] or [`InputError::OnWall`] if one of the task's cells is not floor,
    /// [`InputError::PlayerOnBox`], and [`InputError::CostOverflow`].
    pub fn cost(
        &mut self,
        grid: &Grid<ROWS, COLS>,
        task: BoxTask,
        heading: Option<Direction>,
        costs: Costs,
    ) -> Result<Option<u32>, InputError> {
        self.start(grid, task, heading, costs)?;
        answer::total(self, grid.terrain())
    }

    /// A cheapest plan, or `None` if the box cannot reach its target. The arguments are those of
    /// [`cost`](Self::cost).
    ///
    /// # Errors
    /// As for [`cost`](Self::cost).
    pub fn plan<'a>(
        &'a mut self,
        grid: &'a Grid<ROWS, COLS>,
        task: BoxTask,
        heading: Option<Direction>,
        costs: Costs,
    ) -> Result<Option<HeadingPlan<'a, ROWS, COLS>>, InputError> {
        self.start(grid, task, heading, costs)?;
        let cost = answer::finish(self, grid.terrain())?;
        Ok(cost.map(|_| HeadingPlan { pusher: self, grid }))
    }

    /// Begins what [`plan`](Self::plan) does, for [`resume`](Self::resume) to go on with.
    ///
    /// # Errors
    /// As for [`cost`](Self::cost), except that an overflow is found by `resume`.
    pub fn start(
        &mut self,
        grid: &Grid<ROWS, COLS>,
        task: BoxTask,
        heading: Option<Direction>,
        costs: Costs,
    ) -> Result<(), InputError> {
        self.playhead.clear();
        check_task(grid, task)?;
        self.playhead.begin(task.player);
        self.legs = Legs::START;
        self.search.start(grid, task, heading, costs);
        Ok(())
    }

    /// Does at most `slices` pieces of the search, as in [`Pusher::resume`](crate::Pusher::resume).
    /// `Ready` holds the cost of the whole plan, on the grid as it was at [`start`](Self::start).
    ///
    /// # Errors
    /// [`InputError::CostOverflow`], and [`InputError::NothingToRead`] if no search has begun.
    pub fn resume(
        &mut self,
        grid: &Grid<ROWS, COLS>,
        slices: u16,
    ) -> Result<Poll<Option<u32>>, InputError> {
        answer::resume(self, grid.terrain(), slices)
    }

    /// The next step of the last [`plan`](Self::plan) or [`start`](Self::start), or `None` at its
    /// end. It goes on from wherever the [`HeadingPlan`] stopped, and no borrow is held between calls.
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

solver_traits!(HeadingPusher<ROWS, COLS>);

impl<const ROWS: usize, const COLS: usize> Solver<Floor<'_>> for HeadingPusher<ROWS, COLS> {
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
        self.search.resume(budget).map(|cost| match cost {
            Some(open_set::SATURATED) => Err(InputError::CostOverflow),
            cost => Ok(cost),
        })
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::read_rows;

    /// The cost when every price is `price`.
    fn cost(picture: &str, price: u16) -> Result<Option<u32>, InputError> {
        let puzzle = read_rows::<6, 6, 1>(picture.as_bytes()).unwrap();
        let (task, costs) = (puzzle.box_task().unwrap(), Costs::new(price, price, price));
        HeadingPusher::new().cost(&puzzle.grid, task, Some(Direction::Left), costs)
    }

    #[test]
    fn a_total_is_exact_up_to_the_limit_and_an_error_from_there() {
        // 13 moves and 7 turns, with one long way round.
        let picture = "
            #T####
            #..B.#
            #.##.#
            #...S#";
        assert_eq!(cost(picture, 1), Ok(Some(20)));
        assert_eq!(cost(picture, 24_999), Ok(Some(open_set::SATURATED - 20)));
        for price in (25_000..=u16::MAX).step_by(5_000) {
            assert_eq!(cost(picture, price), Err(InputError::CostOverflow));
        }
    }

    #[test]
    fn a_search_that_passes_the_limit_still_proves_that_there_is_no_plan() {
        let picture = "
            #T####
            #..B.#
            #.##.#
            ##..S#";
        assert_eq!(cost(picture, u16::MAX), Ok(None));
    }
}
