//! Exploring a maze whose walls are learned on the way.

mod cells;
mod flood;
mod sides;
mod survey;

use super::extent::Extent;
use crate::error::InputError;
use crate::geometry::{Direction, Pos, Pose};
use crate::maps::{CellSet, Maze, Wall, assert_small, check_size};
use crate::solvers::NextMove;
use cells::{Mark, MazeBytes};
use core::task::Poll;
use flood::{BATCHES_IN_A_SLICE, PartialFlood};
use sides::CellWalls;

/// What a reading told an [`Explorer`]. Both are false if it knew all of it already.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Sensed {
    /// A wall that was unknown is now known.
    pub learned: bool,
    /// A wall was known to be otherwise, so this reading or an earlier one is wrong.
    pub contradicted: bool,
}

/// Leads a mouse through a maze that it learns as it goes, hoping that unknown walls are open.
///
/// Every move is one that a fresh flood fill would allow, but it floods again only as much as a new
/// wall requires. It owns its maze, so no wall can change behind its back. The mouse may be put
/// down in any cell.
///
/// ```
/// use gridstep::{CellSet, Direction, Explorer, NextMove, Pos, Pose, Wall};
///
/// let mut explorer: Explorer<16> = Explorer::new();
/// explorer.set_goals(&CellSet::of(&[Pos::new(7, 7)])?)?;
///
/// let mouse = Pose::new(Pos::new(14, 0), Direction::Up);
/// assert_eq!(explorer.next_move(mouse)?, NextMove::Go(Direction::Up));
/// assert!(explorer.sense(mouse, Wall::Closed, Wall::Closed, Wall::Open)?.learned);
/// assert_eq!(explorer.next_move(mouse)?, NextMove::Go(Direction::Right));
/// # Ok::<(), gridstep::InputError>(())
/// ```
#[derive(Clone)]
#[repr(C)] // The small fields come first, where short instructions reach them.
pub struct Explorer<const ROWS: usize = 20, const COLS: usize = ROWS> {
    extent: Extent<ROWS, COLS>,
    flood: PartialFlood<ROWS, COLS>,
    visited: CellSet<ROWS, COLS>,
}

impl<const ROWS: usize, const COLS: usize> Explorer<ROWS, COLS> {
    /// An explorer with no goals, in a maze of `ROWS` by `COLS` whose inner walls are all unknown.
    /// It is all zero bytes, so a `static` one takes no flash.
    pub const fn new() -> Self {
        const { crate::avr::assert_sound_multiplication::<Self>() };
        const { assert_small::<ROWS, COLS>() };
        // As a constant it is zeroed in place, and never built in parts on the stack.
        const {
            Self {
                flood: PartialFlood::new(),
                visited: CellSet::new(),
                extent: Extent::FULL,
            }
        }
    }

    /// Starts afresh, in place, with no wall known and no cell visited. The goals stay if the size
    /// does.
    ///
    /// # Errors
    /// [`InputError::BadSize`] if a side is 0 or over capacity. Nothing changes then.
    pub fn reset(&mut self, rows: u8, cols: u8) -> Result<(), InputError> {
        check_size::<ROWS, COLS>(rows, cols)?;
        self.forget(rows, cols);
        Ok(())
    }

    /// Takes a copy of `maze`, in place of all that it knew. The goals stay if the size does.
    pub fn set_maze(&mut self, maze: &Maze<ROWS, COLS>) {
        let wall = |pos, side| maze.wall(pos, side).unwrap_or(Wall::Closed);
        self.take_walls(maze.rows(), maze.cols(), wall);
    }

    /// A copy of what it knows, for the other solvers or to print.
    pub fn maze(&self) -> Maze<ROWS, COLS> {
        self.extent.maze(|pos, side| self.known(pos, side))
    }

    /// The number of rows in use.
    pub const fn rows(&self) -> u8 {
        self.extent.rows()
    }

    /// The number of columns in use.
    pub const fn cols(&self) -> u8 {
        self.extent.cols()
    }

    /// The wall on one `side` of the cell `pos`.
    ///
    /// # Errors
    /// [`InputError::OffMap`] if `pos` is outside the maze.
    pub fn wall(&self, pos: Pos, side: Direction) -> Result<Wall, InputError> {
        self.extent.check(pos)?;
        Ok(self.known(pos, side))
    }

    /// Closes, opens or forgets any wall, wherever the mouse is.
    ///
    /// # Errors
    /// As for [`Maze::set_wall`].
    pub fn set_wall(&mut self, pos: Pos, side: Direction, wall: Wall) -> Result<(), InputError> {
        self.extent.check(pos)?;
        if wall != Wall::Closed && self.extent.is_outer(pos, side) {
            return Err(InputError::OuterWall(pos, side));
        }
        self.replace(pos, side, wall);
        Ok(())
    }

    /// Notes what the mouse sees from its cell, which becomes [`visited`](Self::visited).
    /// [`Wall::Unknown`] leaves a wall as it was.
    ///
    /// Where a reading contradicts a known wall, the reading wins, but the outer wall stays closed.
    ///
    /// # Errors
    /// [`InputError::OffMap`] if the mouse is outside the maze.
    pub fn sense(
        &mut self,
        mouse: Pose,
        left: Wall,
        front: Wall,
        right: Wall,
    ) -> Result<Sensed, InputError> {
        self.extent.check(mouse.pos)?;
        self.visited.insert(mouse.pos)?;
        let known = self
            .flood
            .cells
            .sides(MazeBytes::<ROWS, COLS>::number(mouse.pos));
        let news = CellWalls::seen(mouse.heading, left, front, right).news_to(known);
        let mut sensed = Sensed::default();
        each_side!(rolled up on a small chip |side| {
            if let wall @ (Wall::Open | Wall::Closed) = news.wall(side) {
                match self.replace(mouse.pos, side, wall) {
                    Wall::Unknown => sensed.learned = true,
                    before => sensed.contradicted |= before != wall,
                }
            }
        });
        Ok(sensed)
    }

    /// The cells in which the mouse has sensed. A maze does not record them, so after
    /// [`set_maze`](Self::set_maze) or [`load`](Self::load) they are the cells that have no unknown wall.
    pub const fn visited(&self) -> &CellSet<ROWS, COLS> {
        &self.visited
    }

    /// Heads for the nearest of `goals` from now on.
    ///
    /// # Errors
    /// [`InputError::OffMap`] if a goal is outside the maze, and [`InputError::NoGoals`]. The old
    /// goals then stay.
    pub fn set_goals(&mut self, goals: &CellSet<ROWS, COLS>) -> Result<(), InputError> {
        self.set_goal_list(goals.iter())
    }

    /// The same for a list, which may repeat a cell. On an 8-bit chip that takes less flash than a set.
    ///
    /// # Errors
    /// As for [`set_goals`](Self::set_goals).
    #[inline]
    pub fn set_goal_list(
        &mut self,
        goals: impl Iterator<Item = Pos> + Clone,
    ) -> Result<(), InputError> {
        self.extent.check_goals(goals.clone())?;
        if self.flood.has_goals() {
            self.flood.clear();
        } else {
            // All zero bytes have no outer wall, and only a flood needs one.
            self.flood.cells.fence(self.extent);
        }
        goals.map(MazeBytes::<ROWS, COLS>::number).for_each(|cell| {
            if self.flood.cells.mark(cell) == Mark::NONE {
                self.flood.add_goal(cell);
            }
        });
        Ok(())
    }

    /// A move that brings `mouse` nearer to a goal, if unknown walls are open: straight ahead if that
    /// will do, and about only if nothing else will.
    ///
    /// # Errors
    /// [`InputError::OffMap`] if the mouse is outside the maze, and [`InputError::NoGoals`].
    pub fn next_move(&mut self, mouse: Pose) -> Result<NextMove, InputError> {
        let Some(cell) = self.settle(mouse.pos)? else {
            return Ok(NextMove::NoWay);
        };
        let way = self.flood.downhill(cell, mouse.heading);
        Ok(way.map_or(NextMove::Arrived, NextMove::Go))
    }

    /// Does at most `slices` short, bounded pieces of the work that a mouse at `pos` needs, so that a
    /// control loop can go on between calls. `Ready` says that [`next_move`](Self::next_move) there
    /// answers at once. Walls and goals may change between calls.
    ///
    /// # Errors
    /// As for [`next_move`](Self::next_move).
    pub fn resume(&mut self, pos: Pos, slices: u16) -> Result<Poll<()>, InputError> {
        let cell = self.check_ready_to_flood(pos)?;
        let mut slices = 0..slices;
        while !self.flood.has_settled(cell) {
            if slices.next().is_none() {
                return Ok(Poll::Pending);
            }
            self.flood.advance(cell, BATCHES_IN_A_SLICE);
        }
        Ok(Poll::Ready(()))
    }

    /// Floods as far as `pos`, and gives its cell if that has a way to a goal.
    #[inline(always)]
    fn settle(&mut self, pos: Pos) -> Result<Option<usize>, InputError> {
        let cell = self.check_ready_to_flood(pos)?;
        while !self.flood.has_settled(cell) {
            self.flood.advance(cell, u8::MAX);
        }
        Ok((self.flood.cells.mark(cell) != Mark::NONE).then_some(cell))
    }

    #[inline(always)]
    fn check_ready_to_flood(&self, pos: Pos) -> Result<usize, InputError> {
        self.extent.check(pos)?;
        if !self.flood.has_goals() {
            return Err(InputError::NoGoals);
        }
        Ok(MazeBytes::<ROWS, COLS>::number(pos))
    }

    /// As [`wall`](Self::wall), for a cell of the maze.
    #[inline(never)]
    pub(crate) fn known(&self, pos: Pos, side: Direction) -> Wall {
        if self.extent.is_outer(pos, side) {
            return Wall::Closed;
        }
        self.flood
            .cells
            .wall(MazeBytes::<ROWS, COLS>::number(pos), side)
    }

    /// Sets a wall of a cell of the maze, unless it is the outer wall, and returns what it was.
    #[inline(always)]
    fn replace(&mut self, pos: Pos, side: Direction, wall: Wall) -> Wall {
        if self.extent.is_outer(pos, side) {
            return Wall::Closed;
        }
        self.flood
            .replace_wall(MazeBytes::<ROWS, COLS>::number(pos), side, wall)
    }

    /// As [`reset`](Self::reset), for a size that fits.
    #[inline(never)]
    fn forget(&mut self, rows: u8, cols: u8) {
        let extent = Extent::of(rows, cols);
        if core::mem::replace(&mut self.extent, extent) != extent {
            self.flood.clear();
        }
        self.visited = CellSet::new();
        self.flood.forget_walls();
        self.flood.cells.fence(extent);
    }

    /// Takes a maze of a size that fits. `wall` is asked for the `Right` and `Down` sides of its cells,
    /// and must say that the outer wall is closed.
    #[inline]
    pub(crate) fn take_walls(&mut self, rows: u8, cols: u8, wall: impl Fn(Pos, Direction) -> Wall) {
        self.forget(rows, cols);
        for pos in self.extent.positions() {
            let mut is_known = true;
            for quarters in 0..4 {
                let side = Direction::Up.turned(quarters);
                // The cells before this one have set its other two sides.
                if matches!(side, Direction::Right | Direction::Down) {
                    let cell = MazeBytes::<ROWS, COLS>::number(pos);
                    self.flood.cells.set_wall(cell, side, wall(pos, side));
                }
                is_known &= self.known(pos, side) != Wall::Unknown;
            }
            if is_known {
                _ = self.visited.insert(pos);
            }
        }
    }
}

solver_traits!(Explorer<ROWS, COLS>);
