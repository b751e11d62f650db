//! The cheapest plan for a robot that pays for its steps, pushes and turns.

mod agenda;
mod bends;
mod search;

use super::heading_walker::{Drive, HeadingWalker, NO_LIMIT, Robot};
use super::progress::{Legs, Progress};
use super::rewind::Rewind;
use super::sides::{Sides, WallLabels};
use crate::cell::Cell;
use crate::error::InputError;
use crate::geometry::{BoxTask, Costs, Direction, Step};
use crate::maps::{Floor, Grid, Sealed, check_task};
use agenda::{Agenda, Slots, State, TOO_DEAR};
use bends::Bends;
use core::iter::FusedIterator;
use search::{Found, Search};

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
pub struct HeadingPusher<const ROWS: usize = 20, const COLS: usize = ROWS> {
    slots: Slots<ROWS, COLS>,
    bends: [bends::Lane; ROWS],
    labels: WallLabels<ROWS, COLS>,
    walker: HeadingWalker<ROWS, COLS>,
    progress: Progress,
    outset: Outset,
}

/// What reading a plan needs beyond its [`Progress`], whose push starts as the first push.
#[derive(Clone, Copy)]
struct Outset {
    costs: Costs,
    heading: Option<Direction>,
    pushes: u16,
}

impl<const ROWS: usize, const COLS: usize> HeadingPusher<ROWS, COLS> {
    /// A new solver. It is all zero bytes, so a `static` one takes no flash.
    pub const fn new() -> Self {
        // As a constant it is zeroed in place, and never built in parts on the stack.
        const {
            Self {
                slots: Slots::new(),
                bends: [bends::Lane::EMPTY; ROWS],
                labels: WallLabels::NEW,
                walker: HeadingWalker::new(),
                progress: Progress::IDLE,
                outset: Outset {
                    costs: Costs::new(0, 0, 0),
                    // Unlike `None`, this is a zero byte.
                    heading: Some(Direction::Up),
                    pushes: 0,
                },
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
        let found = self.solve(grid, task, heading, costs)?;
        Ok(found.map(|found| found.cost))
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
        Ok(self.solve(grid, task, heading, costs)?.map(|found| {
            self.progress = Progress::new(task, found.first_push, found.pushes);
            self.outset = Outset {
                costs,
                heading,
                pushes: found.pushes,
            };
            HeadingPlan {
                pusher: self,
                grid,
                cost: found.cost,
            }
        }))
    }

    /// The next step of the last [`plan`](Self::plan), or `None` at its end. It goes on from
    /// wherever the [`HeadingPlan`] stopped, and no borrow is held between calls.
    ///
    /// # Errors
    /// [`InputError::MapChanged`] if `grid` no longer lets the plan go on, and
    /// [`InputError::NothingToRead`] after that or if the last solve gave no [`HeadingPlan`].
    pub fn next_step(&mut self, grid: &Grid<ROWS, COLS>) -> Result<Option<Step>, InputError> {
        let mut legs = LinkedLegs {
            floor: grid.terrain(),
            outset: self.outset,
            agenda: self.slots.agenda(),
            drive: self.walker.as_drive(),
        };
        self.progress.advance(legs.floor, &mut legs)
    }

    fn solve(
        &mut self,
        grid: &Grid<ROWS, COLS>,
        task: BoxTask,
        heading: Option<Direction>,
        costs: Costs,
    ) -> Result<Option<Found>, InputError> {
        self.progress = Progress::IDLE;
        check_task(grid, task)?;
        if task.box_at == task.target {
            return Ok(Some(Found {
                cost: 0,
                first_push: Direction::Up,
                pushes: 0,
            }));
        }
        let floor = grid.terrain();
        let (box_start, target) = (task.box_at.into(), task.target.into());
        let mut search = Search {
            floor,
            robot: Robot {
                at: task.player.into(),
                heading,
                costs,
            },
            box_start,
            target,
            agenda: self.slots.agenda(),
            drive: self.walker.as_drive(),
            walls: self.labels.for_map(floor, grid.rows(), grid.cols()),
            bends: Bends::count(&mut self.bends, floor, box_start, target),
            first_pushes: Sides::NONE,
        };
        match search.run() {
            Some(Found { cost: TOO_DEAR, .. }) => Err(InputError::CostOverflow),
            found => Ok(found),
        }
    }
}

solver_traits!(HeadingPusher);

impl<const ROWS: usize, const COLS: usize> Rewind for HeadingPusher<ROWS, COLS> {
    fn position(&self) -> Option<Cell> {
        self.progress.position()
    }

    fn put_back(&mut self, step: Step) {
        self.progress.retreat(step);
        if let Step::Walk(_) = step {
            self.walker.as_drive().retreat();
        }
    }
}

/// The legs that the search has linked. There is room for one walk, so each is searched again.
struct LinkedLegs<'a> {
    floor: Floor<'a>,
    outset: Outset,
    agenda: Agenda<'a>,
    drive: Drive<'a>,
}

impl Legs for LinkedLegs<'_> {
    fn start_leg(&mut self, progress: &Progress) -> Option<Direction> {
        let Progress {
            player,
            box_at,
            push,
            ..
        } = *progress;
        let (heading, push) = if progress.pushes_left == self.outset.pushes {
            (self.outset.heading, push)
        } else {
            (Some(push), self.agenda.note(State { box_at, push }).link)
        };
        let robot = Robot {
            at: player,
            heading,
            costs: self.outset.costs,
        };
        let way = (self.drive).way_to_side(self.floor, robot, box_at, push, NO_LIMIT)?;
        self.drive.follow(way);
        Some(push)
    }

    fn next_move(&mut self) -> Option<Direction> {
        self.drive.next_move()
    }
}

/// The steps of a cheapest plan, from [`HeadingPusher::plan`].
#[must_use]
pub struct HeadingPlan<'a, const ROWS: usize = 20, const COLS: usize = ROWS> {
    pusher: &'a mut HeadingPusher<ROWS, COLS>,
    grid: &'a Grid<ROWS, COLS>,
    cost: u32,
}

impl<const ROWS: usize, const COLS: usize> HeadingPlan<'_, ROWS, COLS> {
    /// The cost of the whole plan, read or not.
    pub fn cost(&self) -> u32 {
        self.cost
    }
}

impl<const ROWS: usize, const COLS: usize> Iterator for HeadingPlan<'_, ROWS, COLS> {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        // The grid is borrowed, so it cannot have changed.
        self.pusher.next_step(self.grid).ok()?
    }
}

impl<const ROWS: usize, const COLS: usize> FusedIterator for HeadingPlan<'_, ROWS, COLS> {}

opaque_debug!(HeadingPlan<'_>);

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::read_rows;

    /// The cost when every price is `price`.
    fn cost(picture: &str, price: u16) -> Result<Option<u32>, InputError> {
        let puzzle = read_rows::<6, 6>(picture.as_bytes()).unwrap();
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
        assert_eq!(cost(picture, 24_999), Ok(Some(TOO_DEAR - 20)));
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
