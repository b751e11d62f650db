//! The fewest pushes that bring a box to its target.

mod search;

use super::progress::{Legs, Progress};
use super::queue::RowQueue;
use super::rewind::Rewind;
use super::sides::WallLabels;
use super::walker::Walker;
use crate::cell::Cell;
use crate::error::InputError;
use crate::geometry::{BoxTask, Direction, Step};
use crate::maps::{Floor, Grid, Sealed, check_task};
use core::iter::FusedIterator;
use heapless::Deque;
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
    lanes: [Lane; ROWS],
    rows: Deque<u8, ROWS>,
    labels: WallLabels<ROWS, COLS>,
    walker: Walker<ROWS, COLS>,
    progress: Progress,
}

impl<const ROWS: usize, const COLS: usize> Pusher<ROWS, COLS> {
    /// A new solver. It is all zero bytes, so a `static` one takes no flash.
    pub const fn new() -> Self {
        // As a constant it is zeroed in place, and never built in parts on the stack.
        const {
            Self {
                lanes: [Lane::EMPTY; ROWS],
                rows: Deque::new(),
                labels: WallLabels::NEW,
                walker: Walker::new(),
                progress: Progress::IDLE,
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
            grid,
            lanes: &self.lanes,
            walker: &mut self.walker,
        };
        self.progress.advance(grid.terrain(), &mut legs)
    }

    #[inline]
    fn solve(
        &mut self,
        grid: &Grid<ROWS, COLS>,
        task: BoxTask,
    ) -> Result<Option<Progress>, InputError> {
        self.progress = Progress::IDLE;
        self.lanes.fill(Lane::EMPTY);
        check_task(grid, task)?;
        let mut start = Progress::new(task, Direction::Up, 0);
        Ok(self.count(grid, &mut start).map(|()| start))
    }

    /// Fills in the pushes that `start` has left, and a push that the player can get ready for.
    fn count(&mut self, grid: &Grid<ROWS, COLS>, start: &mut Progress) -> Option<()> {
        let (floor, box_at, target) = (grid.terrain(), start.box_at, start.target);
        if box_at == target {
            return Some(());
        }
        if is_trapped(floor, box_at, target) {
            return None;
        }
        // A shortest route from the box to the player leaves by a side that the player can reach.
        self.walker.start_walk(grid, None, box_at, start.player)?;
        start.push = self.walker.advance(floor)?.opposite();
        let mut search = Search {
            floor,
            lanes: &mut self.lanes,
            queue: RowQueue::new(&mut self.rows),
            walls: self.labels.for_map(floor, grid.rows(), grid.cols()),
        };
        let detours = search.detours(box_at, start.push, target)?;
        // At most 4,096, as a best plan passes through no state twice.
        start.pushes_left = box_at.manhattan(target) as u16 + 2 * detours;
        Some(())
    }
}

solver_traits!(Pusher);

impl<const ROWS: usize, const COLS: usize> Rewind for Pusher<ROWS, COLS> {
    fn position(&self) -> Option<Cell> {
        self.progress.position()
    }

    fn put_back(&mut self, step: Step) {
        self.progress.retreat(step);
        if let Step::Walk(_) = step {
            self.walker.put_back(step);
        }
    }
}

/// Whether no straight run of pushes takes the box to the target, or to a cell where it can turn.
/// A search from the target would learn that a box is in a corner, or along a wall, last of all.
fn is_trapped(floor: Floor<'_>, box_at: Cell, target: Cell) -> bool {
    (0..4).all(|quarters| {
        let (push, mut cell) = (Direction::Up.turned(quarters), box_at);
        while floor.can_push(cell, push) {
            cell = cell.ahead(push);
            if cell == target || floor.can_push(cell, push.turned_right()) {
                return false;
            }
        }
        true
    })
}

/// The legs that the search's pulls give. Sides that the player can walk between are equally far
/// from the target, so any pulled side in reach is a best one.
struct PulledLegs<'a, const ROWS: usize, const COLS: usize> {
    grid: &'a Grid<ROWS, COLS>,
    lanes: &'a [Lane; ROWS],
    walker: &'a mut Walker<ROWS, COLS>,
}

impl<const ROWS: usize, const COLS: usize> Legs for PulledLegs<'_, ROWS, COLS> {
    fn start_leg(&mut self, progress: &Progress) -> Option<Direction> {
        let Progress { player, box_at, .. } = *progress;
        let pulled = &self.lanes.get(box_at.row())?.pulled;
        progress.push.straight_first(|push| {
            let stand = box_at.behind(push);
            if !box_at.is_in(pulled[push.index()]) {
                return None;
            }
            if stand != player {
                self.walker
                    .start_walk(self.grid, Some(box_at), player, stand)?;
            }
            Some(push)
        })
    }

    fn next_move(&mut self) -> Option<Direction> {
        self.walker.advance(self.grid.terrain())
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::read_rows;

    /// The answers would not show it if the shortcut missed a trap: the search would fail too.
    #[test]
    fn a_box_is_trapped_in_a_corner_or_along_a_wall() {
        for (picture, expected) in [
            ("B..\n.T.\nS..", true),
            (".B..\n..T.\nS...", true),
            (".B.T\n....\nS...", false),
            ("###.\n.B..\n#.##\nST##", true),
            ("##.#\n.B..\n##.#\nST##", false),
        ] {
            let puzzle = read_rows::<4, 4>(picture.as_bytes()).unwrap();
            let BoxTask { box_at, target, .. } = puzzle.box_task().unwrap();
            let found = is_trapped(puzzle.grid.terrain(), box_at.into(), target.into());
            assert_eq!(found, expected, "\n{picture}");
        }
    }
}
