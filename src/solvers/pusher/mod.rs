//! The fewest pushes that bring a box to its target.

mod search;

use super::progress::{Legs, Progress};
use super::queue::RowQueue;
use super::sides::WallLabels;
use super::walker::{Walk, Walker};
use crate::cell::Cell;
use crate::error::InputError;
use crate::geometry::{BoxTask, Direction, Step};
use crate::maps::{Floor, Grid, Sealed, check_task};
use core::iter::FusedIterator;
use heapless::{Deque, Vec};
use search::{Lane, Search};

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
pub struct Pusher<const ROWS: usize = 20, const COLS: usize = ROWS> {
    /// A `Vec` spares `new` from zeroing what each solve clears anyway.
    lanes: Vec<Lane, ROWS>,
    rows: Deque<u8, ROWS>,
    labels: WallLabels<ROWS, COLS>,
    walker: Walker<ROWS, COLS>,
    progress: Progress,
}

impl<const ROWS: usize, const COLS: usize> Pusher<ROWS, COLS> {
    /// A new solver. It is all zero bytes, so a `static` one takes no flash.
    pub const fn new() -> Self {
        Self {
            lanes: Vec::new(),
            rows: Deque::new(),
            labels: WallLabels::NEW,
            walker: Walker::new(),
            progress: Progress::IDLE,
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
        Ok(self
            .solve(grid, task)?
            .map(|start| start.pushes_left.into()))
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
        Ok(self.solve(grid, task)?.map(|start| {
            self.progress = start;
            Plan {
                pusher: self,
                grid,
                pushes: start.pushes_left,
            }
        }))
    }

    /// The next step of the last [`plan`](Self::plan), or `None` at its end. It goes on from
    /// wherever the [`Plan`] stopped, and no borrow is held between calls.
    ///
    /// # Errors
    /// [`InputError::MapChanged`] if `grid` no longer lets the plan go on, and
    /// [`InputError::NothingToRead`] after that or if the last solve gave no [`Plan`].
    #[inline]
    pub fn next_step(&mut self, grid: &Grid<ROWS, COLS>) -> Result<Option<Step>, InputError> {
        let mut legs = PulledLegs {
            floor: grid.terrain(),
            lanes: &self.lanes,
            walk: self.walker.as_walk(),
        };
        legs.next_step(&mut self.progress)
    }

    #[inline]
    fn solve(
        &mut self,
        grid: &Grid<ROWS, COLS>,
        task: BoxTask,
    ) -> Result<Option<Progress>, InputError> {
        self.progress = Progress::IDLE;
        check_task(grid, task)?;
        self.lanes.clear();
        while self.lanes.push(Lane::EMPTY).is_ok() {}
        let floor = grid.terrain();
        let mut search = Search {
            floor,
            lanes: &mut self.lanes,
            queue: RowQueue::new(&mut self.rows),
            walls: self.labels.for_map(floor, grid.rows(), grid.cols()),
        };
        Ok(start_of_plan(&mut search, &mut self.walker.as_walk(), task))
    }
}

solver_traits!(Pusher);

fn start_of_plan(search: &mut Search<'_>, walk: &mut Walk<'_>, task: BoxTask) -> Option<Progress> {
    if task.box_at == task.target {
        return Some(Progress::new(task, Direction::Up, 0));
    }
    // A shortest route from the box to the player leaves by a side that the player can reach.
    let floor = search.floor;
    let (box_at, target) = (Cell::from(task.box_at), Cell::from(task.target));
    walk.start(floor, None, box_at, task.player.into())?;
    let push = walk.next_move(floor)?.opposite();
    let detours = search.detours(box_at, push, target)?;
    // At most 4,096, as a best plan passes through no state twice.
    let pushes = box_at.manhattan(target) as u16 + 2 * detours;
    Some(Progress::new(task, push, pushes))
}

/// The legs that the search's pulls give. Sides that the player can walk between are equally far
/// from the target, so any pulled side in reach is a best one.
struct PulledLegs<'a> {
    floor: Floor<'a>,
    lanes: &'a [Lane],
    walk: Walk<'a>,
}

impl PulledLegs<'_> {
    fn next_step(&mut self, progress: &mut Progress) -> Result<Option<Step>, InputError> {
        progress.advance(self.floor, self)
    }
}

impl Legs for PulledLegs<'_> {
    fn start_leg(&mut self, progress: &Progress) -> Option<Direction> {
        let Progress { player, box_at, .. } = *progress;
        let pulled = &self.lanes.get(box_at.row())?.pulled;
        progress.push.straight_first(|push| {
            let stand = box_at.behind(push);
            if !box_at.is_in(pulled[push as usize]) {
                return None;
            }
            if stand != player {
                self.walk.start(self.floor, Some(box_at), player, stand)?;
            }
            Some(push)
        })
    }

    fn next_move(&mut self) -> Option<Direction> {
        self.walk.next_move(self.floor)
    }
}

/// The steps of a plan with the fewest pushes, from [`Pusher::plan`].
#[must_use]
pub struct Plan<'a, const ROWS: usize = 20, const COLS: usize = ROWS> {
    pusher: &'a mut Pusher<ROWS, COLS>,
    grid: &'a Grid<ROWS, COLS>,
    pushes: u16,
}

impl<const ROWS: usize, const COLS: usize> Plan<'_, ROWS, COLS> {
    /// The pushes of the whole plan, read or not.
    pub fn pushes(&self) -> u32 {
        self.pushes.into()
    }
}

impl<const ROWS: usize, const COLS: usize> Iterator for Plan<'_, ROWS, COLS> {
    type Item = Step;

    #[inline]
    fn next(&mut self) -> Option<Step> {
        // The grid is borrowed, so it cannot have changed.
        self.pusher.next_step(self.grid).ok()?
    }
}

impl<const ROWS: usize, const COLS: usize> FusedIterator for Plan<'_, ROWS, COLS> {}

opaque_debug!(Plan<'_>);
