//! What the two pushers have in common: all but the search.

/// Defines a pusher round a [`Planner`](super::legs::Planner), with every call that reads a plan.
macro_rules! pusher {
    ($(#[$docs:meta])* pub struct $name:ident($search:ident);) => {
        $(#[$docs])*
        #[derive(Clone)]
        #[repr(C)]
        pub struct $name<const ROWS: usize = 20, const COLS: usize = ROWS> {
            playhead: $crate::solvers::shared::Playhead<$crate::Step>,
            legs: super::legs::Legs,
            search: $search<ROWS, COLS>,
        }

        solver_traits!($name<ROWS, COLS>);

        const _: () = {
            use super::legs::{Legs, Planner, last_stand};
            use core::task::Poll;
            use $crate::maps::{assert_small, check_task};
            use $crate::solvers::shared::answer::{self, Outcome};
            use $crate::solvers::shared::{Budget, Next, Playback, Playhead, Run, Solver};
            use $crate::{BoxTask, Command, Direction, Grid, InputError, Pos, Pose, Step};

            impl<const ROWS: usize, const COLS: usize> $name<ROWS, COLS> {
                /// A new solver. It is all zero bytes, so a `static` one takes no flash.
                pub const fn new() -> Self {
                    const { assert_small::<ROWS, COLS>() };
                    const { $crate::avr::assert_sound_multiplication::<Self>() };
                    // As a constant it is zeroed in place, and never built in parts on the stack.
                    const {
                        Self {
                            playhead: Playhead::idle(Step::Walk(Direction::Up)),
                            legs: Legs::START,
                            search: $search::new(),
                        }
                    }
                }

                /// Does at most `slices` pieces of the search, as in
                /// [`Search::resume`](crate::Search::resume). `Ready` holds the total of the whole
                /// plan, on the grid as it was at [`start`](Self::start).
                ///
                /// Each long walk of a plan is searched when it is read, so call this before every step.
                ///
                /// # Errors
                /// [`InputError::NothingToRead`] if no search has begun, and with prices
                /// [`InputError::CostOverflow`].
                #[inline]
                pub fn resume(
                    &mut self,
                    grid: &Grid<ROWS, COLS>,
                    slices: u16,
                ) -> Result<Poll<Option<u32>>, InputError> {
                    answer::resume(self, grid, slices)
                }

                /// The next step of the last [`plan`](Self::plan) or [`start`](Self::start), or
                /// `None` at its end. It goes on from wherever the iterator stopped, and no borrow is
                /// held between calls.
                ///
                /// # Errors
                /// [`InputError::MapChanged`] if `grid` has a new wall anywhere, since a push that is
                /// still legal might then strand the box. [`InputError::NothingToRead`] after that,
                /// or if the last solve gave no plan.
                #[inline]
                pub fn next_step(
                    &mut self,
                    grid: &Grid<ROWS, COLS>,
                ) -> Result<Option<Step>, InputError> {
                    answer::next_step(self, grid)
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
                    answer::next_command(self, grid, robot)
                }

                /// Goes back to the plan's start, so that it can be read again. It does nothing if
                /// there is no plan.
                pub fn rewind(&mut self) {
                    self.playhead.rewind();
                    self.legs = Legs::START;
                }

                /// The player's cell after the last push, or `None` if there is no plan, or none
                /// yet. This goes through all of the pushes in one call, but none of the walks.
                pub fn end(&self) -> Option<Pos> {
                    let has_plan = self.playhead.has_answer();
                    has_plan.then(|| last_stand(&self.search, self.playhead.start().into()))?
                }

                /// Ends any plan that is being read, and checks the task of the next.
                #[inline(always)]
                fn begin(&mut self, grid: &Grid<ROWS, COLS>, task: BoxTask) -> Result<(), InputError> {
                    self.playhead.clear();
                    check_task(grid, task)?;
                    self.playhead.begin(task.player);
                    self.legs = Legs::START;
                    Ok(())
                }
            }

            impl<const ROWS: usize, const COLS: usize, M> Playback<M> for $name<ROWS, COLS> {
                type Move = Step;

                #[inline(always)]
                fn playhead(&mut self) -> &mut Playhead<Step> {
                    &mut self.playhead
                }

                #[inline(always)]
                fn next_run(&mut self, _: &M, budget: &mut Budget) -> Poll<Next<Step>> {
                    self.legs.next_run(&mut self.search, &self.playhead, budget)
                }
            }

            impl<const ROWS: usize, const COLS: usize> Solver<Grid<ROWS, COLS>> for $name<ROWS, COLS> {
                #[inline(always)]
                fn search(&mut self, _: &Grid<ROWS, COLS>, budget: &mut Budget) -> Poll<Outcome> {
                    self.search.total(budget)
                }

                /// While all the floor that the search had is still there, so is the whole plan.
                #[inline]
                fn allows(&self, grid: &Grid<ROWS, COLS>, _: Pos, _: Run<Step>) -> bool {
                    let mut rows = self.search.floor().0.iter().zip(&grid.floor.rows);
                    rows.all(|(then, &now)| then.without(now).is_empty())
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
        };
    };
}
