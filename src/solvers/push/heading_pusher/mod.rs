//! The cheapest plan for a robot that pays for its steps, pushes and turns.

mod bends;
mod estimate;
mod open_set;
mod search;

use crate::error::InputError;
use crate::geometry::{BoxTask, Costs, Direction};
use crate::maps::Grid;
use crate::solvers::shared::{Steps, answer};
use search::PricedPushSearch;

pusher! {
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
    pub struct HeadingPusher(PricedPushSearch);
}

impl<const ROWS: usize, const COLS: usize> HeadingPusher<ROWS, COLS> {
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
        answer::total(self, grid)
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
        Steps::found_by(self, grid)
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
        self.begin(grid, task)?;
        self.search.start(grid, task, heading, costs);
        Ok(())
    }
}

/// The steps of a cheapest plan, from [`HeadingPusher::plan`].
pub type HeadingPlan<'a, const ROWS: usize = 20, const COLS: usize = ROWS> =
    Steps<'a, HeadingPusher<ROWS, COLS>, Grid<ROWS, COLS>>;

impl<const ROWS: usize, const COLS: usize> HeadingPlan<'_, ROWS, COLS> {
    /// The cost of the whole plan, read or not.
    pub fn cost(&self) -> u32 {
        self.solver.playhead.total()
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
