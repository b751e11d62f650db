//! The cheapest route over weighted cells, with or without diagonals.

mod estimate;
mod marks;
mod open_set;
mod search;
mod tariff;
mod tournament;

use crate::bearing::{Bearing, MovePrices};
use crate::error::InputError;
use crate::geometry::Pos;
use crate::maps::{CellSet, Grid, assert_capacity, check_floor, check_goals};
use crate::solvers::shared::answer::{self, Move, Outcome};
use crate::solvers::shared::{Budget, Next, Playback, Playhead, Run, Solver, Steps, Work};
use core::task::{Poll, ready};
use search::WeightedSearch;

/// Finds the cheapest route on a [`Grid`] with slow zones, or diagonal moves, or both.
///
/// A move costs its [price](MovePrices) times the *weight* of the cell that it enters. Weights, from
/// 1 to 255, come from your function, so they can be a table in flash, a [`CellSet`] or a formula.
/// Give plain floor the weight 1: the search counts on no more than that for the way ahead, so it is
/// slower if every cell weighs more.
///
/// It takes about 6 bytes a cell, so keep a large one in a `static`.
///
/// ```
/// use gridstep::{CellSet, Grid, MovePrices, Pos, WeightedWalker, grid};
///
/// const FLOOR: Grid = grid!(".....\n.....");
/// let weights = |pos: Pos| if pos == Pos::new(0, 2) { 9 } else { 1 };
/// let (from, goals) = (Pos::new(0, 1), CellSet::of(&[Pos::new(0, 3)])?);
///
/// let mut walker: WeightedWalker = WeightedWalker::new();
/// assert_eq!(walker.cost(&FLOOR, &weights, from, &goals, MovePrices::straight(1))?, Some(4));
///
/// let prices = MovePrices::with_diagonals(5, 7);
/// let route = walker.route(&FLOOR, &weights, from, &goals, prices)?.expect("there is a way");
/// assert_eq!(route.cost(), 14);
/// assert_eq!(route.map(|bearing| bearing.to_string()).collect::<String>(), "39");
/// # Ok::<(), gridstep::InputError>(())
/// ```
#[derive(Clone)]
#[repr(C)]
pub struct WeightedWalker<const ROWS: usize = 20, const COLS: usize = ROWS, const WORDS: usize = 1>
{
    playhead: Playhead<Bearing>,
    /// The moves after the present run.
    moves_left: u16,
    search: WeightedSearch<ROWS, COLS, WORDS>,
}

impl<const ROWS: usize, const COLS: usize, const WORDS: usize> WeightedWalker<ROWS, COLS, WORDS> {
    /// A new solver. It is all zero bytes, so a `static` one takes no flash.
    pub const fn new() -> Self {
        const { crate::avr::assert_sound_multiplication::<Self>() };
        const { assert_capacity::<ROWS, COLS, WORDS>() };
        // As a constant it is zeroed in place, and never built in parts on the stack.
        const {
            Self {
                playhead: Playhead::idle(Bearing::Up),
                moves_left: 0,
                search: WeightedSearch::new(),
            }
        }
    }

    /// The least cost from `from` to any of `goals`, or `None` if there is no way.
    ///
    /// `weights` is asked only about floor cells that the search needs, and about each at most once.
    /// The answer holds whatever the other cells weigh.
    ///
    /// # Errors
    /// - [`InputError::OffMap`] or [`InputError::OnWall`] if `from` or a goal is not floor, and
    ///   [`InputError::NoGoals`].
    /// - [`InputError::ZeroWeight`] if `weights` answers 0.
    /// - [`InputError::CostOverflow`] if there is a way, but it costs more than `u32::MAX - 2`.
    #[inline]
    pub fn cost(
        &mut self,
        grid: &Grid<ROWS, COLS, WORDS>,
        weights: &impl Fn(Pos) -> u8,
        from: Pos,
        goals: &CellSet<ROWS, COLS, WORDS>,
        prices: MovePrices,
    ) -> Result<Option<u32>, InputError> {
        self.start(grid, from, goals, prices)?;
        answer::total(self, &(grid, weights))
    }

    /// A cheapest route from `from` to any of `goals`, or `None` if there is no way. It ends at the
    /// first goal that it enters, and enters no cell twice.
    ///
    /// If the two prices are equal and not 0, no cheapest route has fewer diagonals. At a capacity
    /// over 64×64, that is promised only where fewer than 80 will do.
    ///
    /// # Errors
    /// As for [`cost`](Self::cost).
    #[inline]
    pub fn route<'a>(
        &'a mut self,
        grid: &'a Grid<ROWS, COLS, WORDS>,
        weights: &impl Fn(Pos) -> u8,
        from: Pos,
        goals: &CellSet<ROWS, COLS, WORDS>,
        prices: MovePrices,
    ) -> Result<Option<WeightedRoute<'a, ROWS, COLS, WORDS>>, InputError> {
        self.start(grid, from, goals, prices)?;
        self.finish(grid, weights)
    }

    /// As [`route`](Self::route), to the goals and at the prices of the last search. It goes on with
    /// that search, finished or not, so many units that chase one target share the work.
    ///
    /// No weight is asked for twice: a cell keeps the one that it was given. When weights or goals
    /// change, call `route` again. Which of several cheapest routes you get depends on the earlier calls.
    ///
    /// ```
    /// use gridstep::{CellSet, Grid, MovePrices, Pos, WeightedWalker, grid};
    ///
    /// const CAVE: Grid = grid!(".....\n.###.\n...#.");
    /// let (player, weights) = (Pos::new(2, 2), |_| 1);
    ///
    /// let mut walker: WeightedWalker = WeightedWalker::new();
    /// walker.start(&CAVE, player, &CellSet::of(&[player])?, MovePrices::straight(1))?;
    /// for (monster, cost) in [(Pos::new(0, 3), 7), (Pos::new(1, 0), 3), (Pos::new(2, 4), 10)] {
    ///     let route = walker.route_from(&CAVE, &weights, monster)?;
    ///     assert_eq!(route.map(|route| route.cost()), Some(cost));
    /// }
    /// # Ok::<(), gridstep::InputError>(())
    /// ```
    ///
    /// # Errors
    /// Those of [`start_from`](Self::start_from), and [`InputError::ZeroWeight`] and
    /// [`InputError::CostOverflow`] as for [`cost`](Self::cost).
    #[inline]
    pub fn route_from<'a>(
        &'a mut self,
        grid: &'a Grid<ROWS, COLS, WORDS>,
        weights: &impl Fn(Pos) -> u8,
        from: Pos,
    ) -> Result<Option<WeightedRoute<'a, ROWS, COLS, WORDS>>, InputError> {
        self.start_from(grid, from)?;
        self.finish(grid, weights)
    }

    /// Begins what [`route`](Self::route) does, for [`resume`](Self::resume) to go on with.
    ///
    /// # Errors
    /// [`InputError::OffMap`] or [`InputError::OnWall`] if `from` or a goal is not floor, and
    /// [`InputError::NoGoals`].
    pub fn start(
        &mut self,
        grid: &Grid<ROWS, COLS, WORDS>,
        from: Pos,
        goals: &CellSet<ROWS, COLS, WORDS>,
        prices: MovePrices,
    ) -> Result<(), InputError> {
        self.playhead.clear();
        self.search.forget();
        check_floor(grid, from)?;
        check_goals(grid, goals)?;
        self.playhead.begin(from);
        self.search.start(&grid.floor, from, goals, prices);
        Ok(())
    }

    /// Begins what [`route_from`](Self::route_from) does, for [`resume`](Self::resume) to go on with.
    ///
    /// # Errors
    /// Each ends the last route, and leaves the search as it was.
    /// - [`InputError::NothingToRead`] if there is no search to go on with: none has begun, the last
    ///   was refused, or it has met a weight of 0, or costs too near to overflow (over 4 billion).
    /// - [`InputError::MapChanged`] if any cell of `grid` is not as it was when the search began.
    /// - [`InputError::OffMap`] or [`InputError::OnWall`] if `from` is not floor.
    pub fn start_from(
        &mut self,
        grid: &Grid<ROWS, COLS, WORDS>,
        from: Pos,
    ) -> Result<(), InputError> {
        self.playhead.clear();
        if !self.search.can_go_on() {
            return Err(InputError::NothingToRead);
        }
        if !self.search.is_on(&grid.floor) {
            return Err(InputError::MapChanged(from));
        }
        check_floor(grid, from)?;
        self.playhead.begin(from);
        self.search.aim_at(from);
        Ok(())
    }

    /// Does at most `slices` pieces of the search, as in [`Walker::resume`](crate::Walker::resume).
    /// A slice asks for at most two weights. `Ready` holds the cost of the whole route.
    ///
    /// The grid is solved as it was at [`start`](Self::start). If weights change meanwhile, the route
    /// is the cheapest for the answers that `weights` gave. The search is compiled once for each
    /// type of `weights`, so pass the same function to every call.
    ///
    /// # Errors
    /// [`InputError::ZeroWeight`] and [`InputError::CostOverflow`] as for [`cost`](Self::cost),
    /// and [`InputError::NothingToRead`] after those or if no search has begun.
    #[inline]
    pub fn resume(
        &mut self,
        grid: &Grid<ROWS, COLS, WORDS>,
        weights: &impl Fn(Pos) -> u8,
        slices: u16,
    ) -> Result<Poll<Option<u32>>, InputError> {
        answer::resume(self, &(grid, weights), slices)
    }

    /// The next move of the last [`route`](Self::route) or [`start`](Self::start), or `None` at its
    /// end, as in [`Walker::next_move`](crate::Walker::next_move). `weights` serves only to finish a
    /// search that is not yet ready.
    ///
    /// # Errors
    /// [`InputError::MapChanged`] if `grid` no longer allows the move, and
    /// [`InputError::NothingToRead`] after that or if the last solve gave no route. Also those of
    /// [`resume`](Self::resume), if it finishes the search.
    #[inline]
    pub fn next_move(
        &mut self,
        grid: &Grid<ROWS, COLS, WORDS>,
        weights: &impl Fn(Pos) -> u8,
    ) -> Result<Option<Bearing>, InputError> {
        answer::next_step(self, &(grid, weights))
    }

    /// Goes back to the start of the route, to read it again with no new search.
    pub fn rewind(&mut self) {
        self.playhead.rewind();
        self.moves_left = self.search.moves;
    }

    /// The goal at which the route ends, or `None` if there is no route, or none yet.
    pub fn end(&self) -> Option<Pos> {
        self.playhead.has_answer().then_some(self.search.end)
    }

    #[inline(always)]
    fn finish<'a>(
        &'a mut self,
        grid: &'a Grid<ROWS, COLS, WORDS>,
        weights: &impl Fn(Pos) -> u8,
    ) -> Result<Option<WeightedRoute<'a, ROWS, COLS, WORDS>>, InputError> {
        let cost = answer::finish(self, &(grid, weights))?;
        Ok(cost.map(|_| Steps {
            solver: self,
            map: grid,
        }))
    }
}

solver_traits!(WeightedWalker<ROWS, COLS, WORDS>);

/// The moves of a cheapest route, from [`WeightedWalker::route`].
pub type WeightedRoute<
    'a,
    const ROWS: usize = 20,
    const COLS: usize = ROWS,
    const WORDS: usize = 1,
> = Steps<'a, WeightedWalker<ROWS, COLS, WORDS>, Grid<ROWS, COLS, WORDS>>;

impl<const ROWS: usize, const COLS: usize, const WORDS: usize>
    WeightedRoute<'_, ROWS, COLS, WORDS>
{
    /// The cost of the whole route, read or not.
    pub fn cost(&self) -> u32 {
        self.solver.playhead.total()
    }
}

impl<const ROWS: usize, const COLS: usize, const WORDS: usize> ExactSizeIterator
    for WeightedRoute<'_, ROWS, COLS, WORDS>
{
    // The provided method asserts, which would be a panic path.
    fn len(&self) -> usize {
        self.size_hint().0
    }
}

impl Move for Bearing {
    #[inline]
    fn repeat_from(self, from: Pos, count: u8) -> Pos {
        self.lead_from(from, count)
    }
}

impl<const ROWS: usize, const COLS: usize, const WORDS: usize, M> Playback<M>
    for WeightedWalker<ROWS, COLS, WORDS>
{
    type Move = Bearing;

    #[inline(always)]
    fn playhead(&mut self) -> &mut Playhead<Bearing> {
        &mut self.playhead
    }

    #[inline(always)]
    fn next_run(&mut self, _: &M, budget: &mut Budget) -> Poll<Next<Bearing>> {
        ready!(budget.spend(Work::SLICE));
        let run = self.search.run_from(self.playhead.run_end());
        Poll::Ready(run.map_or(Next::End, |run| {
            self.moves_left -= u16::from(run.len);
            Next::Run(run)
        }))
    }

    #[inline]
    fn steps_left(&self) -> Option<usize> {
        Some(usize::from(self.moves_left) + usize::from(self.playhead.unread().len))
    }
}

impl<const ROWS: usize, const COLS: usize, const WORDS: usize, W: Fn(Pos) -> u8>
    Solver<(&Grid<ROWS, COLS, WORDS>, &W)> for WeightedWalker<ROWS, COLS, WORDS>
{
    #[inline(always)]
    fn search(
        &mut self,
        &(_, weights): &(&Grid<ROWS, COLS, WORDS>, &W),
        budget: &mut Budget,
    ) -> Poll<Outcome> {
        let outcome = ready!(self.search.resume(weights, budget));
        self.moves_left = self.search.moves;
        Poll::Ready(outcome)
    }

    /// For a straight move, the two cells beside it are its own ends.
    #[inline]
    fn allows(
        &self,
        (grid, _): &(&Grid<ROWS, COLS, WORDS>, &W),
        from: Pos,
        run: Run<Bearing>,
    ) -> bool {
        run.all(from, |from, step| {
            let to = step.lead_from(from, 1);
            let beside = [Pos::new(from.row, to.col), Pos::new(to.row, from.col)];
            ([from, to].into_iter().chain(beside)).all(|cell| grid.is_floor(cell))
        })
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
