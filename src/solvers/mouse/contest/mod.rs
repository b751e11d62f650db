//! A whole contest, on sensors that misread.

mod flood;
mod judge;
mod slots;
mod strategy;
mod walls;

pub use judge::Judge;

use super::extent::Extent;
use crate::error::InputError;
use crate::geometry::{Direction, Pos, Pose};
use crate::maps::{CellSet, Maze, Wall, assert_small, check_size};
use crate::solvers::NextMove;
use core::task::Poll;
use flood::{Aim, Flood, Lead};
use strategy::{Stage, Turn};
use walls::{Belief, Walls};

/// What a [`Mouse`] should do next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Advice {
    /// Turn this way and drive one cell. If a wall stops you, stay in your cell.
    Go(Direction),
    /// Turn this way on the spot, if need be, and sense again.
    Face(Direction),
    /// It is home, and has driven every passage of the best run.
    Ready,
    /// It has looked again and again, and there is no way to a goal, or home.
    NoWay,
}

/// Leads a maze mouse through a whole contest: to a goal, on until it is sure of the best run, home,
/// and along that run. It takes about 810 bytes at 16×16.
///
/// Sensors may misread. No reading can lead the run into a wall, since the run takes only passages
/// that are *proven*: the mouse has driven through them.
///
/// ```
/// use gridstep::{Advice, CellSet, Direction, Mouse, NextMove, Pos, Pose, Wall};
///
/// // This maze is one straight corridor.
/// let read_sensors = |_: Pose| [Wall::Closed, Wall::Open, Wall::Closed];
///
/// let mut pose = Pose::new(Pos::new(15, 0), Direction::Up);
/// let mut mouse: Mouse<16> = Mouse::new();
/// mouse.begin(pose, &CellSet::of(&[Pos::new(12, 0)])?)?;
/// // With a dead sensor, the mouse would look again for ever.
/// for _ in 0..10_000 {
///     let [left, front, right] = read_sensors(pose);
///     match mouse.step(pose, left, front, right)? {
///         Advice::Go(way) => pose = Pose::new(pose.pos.neighbor(way).unwrap(), way),
///         Advice::Face(way) => pose.heading = way,
///         _ => break,
///     }
/// }
/// assert_eq!(pose.pos, Pos::new(15, 0));
/// assert_eq!(mouse.run_move(pose)?, NextMove::Go(Direction::Up));
/// # Ok::<(), gridstep::InputError>(())
/// ```
#[derive(Clone)]
#[repr(C)] // The small fields come first, where short instructions reach them.
pub struct Mouse<const ROWS: usize = 20, const COLS: usize = ROWS> {
    stage: Stage,
    turn: Turn,
    /// How often it has been cut off since it last proved a passage.
    doubts: u8,
    /// Whether a judge chose the hoped-for run.
    is_judged: bool,
    /// How far the judge's run has been taken down.
    run_end: Pos,
    start: Pose,
    /// Where it last sensed.
    pose: Pose,
    flood: Flood<ROWS, COLS>,
    walls: Walls<ROWS, COLS>,
}

impl<const ROWS: usize, const COLS: usize> Mouse<ROWS, COLS> {
    /// A mouse in a maze of `ROWS` by `COLS` whose inner walls are all unknown. It is all zero bytes,
    /// so a `static` one takes no flash.
    pub const fn new() -> Self {
        const { crate::avr::assert_sound_multiplication::<Self>() };
        const { assert_small::<ROWS, COLS>() };
        // As a constant it is zeroed in place, and never built in parts on the stack.
        const {
            let nowhere = Pose::new(Pos::new(0, 0), Direction::Up);
            Self {
                stage: Stage::NotBegun,
                turn: Turn::NotSensed,
                doubts: 0,
                is_judged: false,
                run_end: nowhere.pos,
                start: nowhere,
                pose: nowhere,
                flood: Flood::new(),
                walls: Walls::new(),
            }
        }
    }

    /// Forgets every wall, in place, and takes a maze of this size. The start and the goals stay if
    /// the size does.
    ///
    /// # Errors
    /// [`InputError::BadSize`] if a side is 0 or over capacity. Nothing changes then.
    pub fn reset(&mut self, rows: u8, cols: u8) -> Result<(), InputError> {
        check_size::<ROWS, COLS>(rows, cols)?;
        self.forget(rows, cols);
        Ok(())
    }

    /// The number of rows in use.
    pub const fn rows(&self) -> u8 {
        self.walls.extent.rows()
    }

    /// The number of columns in use.
    pub const fn cols(&self) -> u8 {
        self.walls.extent.cols()
    }

    /// Where it was at its last step, and so the pose that its advice is for.
    pub const fn pose(&self) -> Pose {
        self.pose
    }

    /// Sets out from `start` for `goals`, with all that it knows of the maze.
    ///
    /// Call it again whenever the mouse has been picked up: that cancels the last [`Advice::Go`].
    ///
    /// # Errors
    /// [`InputError::OffMap`] if the start or a goal is outside the maze, and
    /// [`InputError::NoGoals`]. Nothing changes then.
    pub fn begin(&mut self, start: Pose, goals: &CellSet<ROWS, COLS>) -> Result<(), InputError> {
        self.begin_with_goal_list(start, goals.iter())
    }

    /// The same for a list of goals. On an 8-bit chip that takes less flash than a set.
    ///
    /// # Errors
    /// As for [`begin`](Self::begin).
    #[inline]
    pub fn begin_with_goal_list(
        &mut self,
        start: Pose,
        goals: impl Iterator<Item = Pos> + Clone,
    ) -> Result<(), InputError> {
        self.walls.extent.check(start.pos)?;
        self.walls.extent.check_goals(goals.clone())?;
        self.walls.fence();
        self.walls.drop_goals();
        goals.for_each(|goal| self.walls.add_goal(Walls::<ROWS, COLS>::cell(goal)));
        self.start = start;
        self.set_out();
        Ok(())
    }

    /// Takes what the mouse sees at `pose`, and says what it should do. A sensor that is unsure
    /// reads [`Wall::Unknown`].
    ///
    /// Call it once after each piece of advice has been followed. After [`Advice::Go`], `pose` is the
    /// next cell, facing that way, which proves the passage; or the same cell, which closes it.
    ///
    /// The best run is one with the fewest moves. For the quickest, see [`step_with`](Self::step_with).
    ///
    /// # Errors
    /// [`InputError::OffMap`] if `pose` is outside the maze, and [`InputError::NoGoals`] before
    /// [`begin`](Self::begin). Nothing changes then.
    pub fn step(
        &mut self,
        pose: Pose,
        left: Wall,
        front: Wall,
        right: Wall,
    ) -> Result<Advice, InputError> {
        self.start_step(pose, left, front, right)?;
        loop {
            if let Poll::Ready(advice) = self.think() {
                return Ok(advice);
            }
        }
    }

    /// Begins what [`step`](Self::step) does, for [`resume`](Self::resume) to go on with.
    ///
    /// # Errors
    /// As for [`step`](Self::step).
    #[inline(never)]
    pub fn start_step(
        &mut self,
        pose: Pose,
        left: Wall,
        front: Wall,
        right: Wall,
    ) -> Result<(), InputError> {
        self.check_begun(pose.pos)?;
        if let Turn::Said(Advice::Go(way)) = self.turn {
            let from = Walls::<ROWS, COLS>::cell(self.pose.pos);
            if pose.pos == self.pose.pos {
                self.believe(from, way, Belief::HIT);
            } else if pose == Pose::new(self.pose.pos.ahead(way), way) {
                self.believe(from, way, Belief::PROVEN);
            }
        }
        (self.pose, self.turn) = (pose, Turn::Thinking);
        self.read(pose.heading.turned_left(), left);
        self.read(pose.heading, front);
        self.read(pose.heading.turned_right(), right);
        Ok(())
    }

    /// Does at most `slices` short, bounded pieces of a step, so that a control loop can go on
    /// between calls. The advice is the one that [`step`](Self::step) gives.
    ///
    /// # Errors
    /// [`InputError::NothingToRead`] if no step has been started.
    pub fn resume(&mut self, slices: u16) -> Result<Poll<Advice>, InputError> {
        self.think_for(slices, |mouse| Ok(mouse.think()))
    }

    /// The next move of a shortest run from `pose` to a goal, through proven passages only. It can be
    /// asked at any time. After [`Advice::Ready`] from [`step`](Self::step), no run is shorter, unless a
    /// sensor has misread an open side as a wall.
    ///
    /// Only the first call of a run searches. The others take constant time.
    ///
    /// # Errors
    /// As for [`step`](Self::step).
    pub fn run_move(&mut self, pose: Pose) -> Result<NextMove, InputError> {
        loop {
            if let Poll::Ready(next) = self.resume_run(pose, u16::MAX)? {
                return Ok(next);
            }
        }
    }

    /// Does at most `slices` pieces of what [`run_move`](Self::run_move) does.
    ///
    /// # Errors
    /// As for [`step`](Self::step).
    #[inline]
    pub fn resume_run(&mut self, pose: Pose, slices: u16) -> Result<Poll<NextMove>, InputError> {
        self.check_begun(pose.pos)?;
        let mouse = (Walls::<ROWS, COLS>::cell(pose.pos), pose.heading);
        if self.walls.is_goal(mouse.0) {
            return Ok(Poll::Ready(NextMove::Arrived));
        }
        for _ in 0..slices {
            match self.flood.lead(&self.walls, Aim::SafeRun, mouse, 0) {
                Lead::Pending => {}
                Lead::Go(way) => return Ok(Poll::Ready(NextMove::Go(way))),
                Lead::Finished | Lead::CutOff => return Ok(Poll::Ready(NextMove::NoWay)),
            }
        }
        Ok(Poll::Pending)
    }

    /// A copy of what it knows, for the other solvers or to print. A wall is open only if it is
    /// proven, so any route on its view with unknown walls closed is safe to race.
    pub fn maze(&self) -> Maze<ROWS, COLS> {
        self.walls.extent.maze(|pos, side| self.known(pos, side))
    }

    /// A wall of a cell of the maze, as [`maze`](Self::maze) has it.
    #[inline(always)]
    pub(crate) fn known(&self, pos: Pos, side: Direction) -> Wall {
        self.walls.known(pos, side)
    }

    /// Takes a maze of a size that fits, and its open walls as proven. `wall` is asked for the
    /// `Right` and `Down` sides of its cells.
    #[inline]
    pub(crate) fn take_walls(&mut self, rows: u8, cols: u8, wall: impl Fn(Pos, Direction) -> Wall) {
        self.forget(rows, cols);
        for pos in self.walls.extent.positions() {
            for side in (1..3).map(|quarters| Direction::Up.turned(quarters)) {
                let belief = match wall(pos, side) {
                    Wall::Open => Belief::PROVEN,
                    Wall::Closed => Belief::SOFT,
                    Wall::Unknown => Belief::UNKNOWN,
                };
                self.walls.set(Walls::<ROWS, COLS>::cell(pos), side, belief);
            }
        }
        self.walls.fence();
        if self.stage != Stage::NotBegun {
            self.set_out();
        }
    }

    #[inline(never)]
    fn forget(&mut self, rows: u8, cols: u8) {
        let extent = Extent::of(rows, cols);
        let keeps_task = self.stage != Stage::NotBegun && extent == self.walls.extent;
        self.walls.reset(extent);
        self.set_out();
        if !keeps_task {
            self.stage = Stage::NotBegun;
        }
    }

    #[inline(never)]
    fn read(&mut self, side: Direction, reading: Wall) {
        let cell = Walls::<ROWS, COLS>::cell(self.pose.pos);
        self.believe(cell, side, self.walls.get(cell, side).after(reading));
    }

    /// Changes a belief, and drops whatever rested on the old one.
    #[inline(never)]
    fn believe(&mut self, cell: usize, side: Direction, belief: Belief) {
        let before = self.walls.get(cell, side);
        self.walls.set(cell, side, belief);
        if belief == Belief::PROVEN && before != Belief::PROVEN {
            self.doubts = 0;
            self.flood.note_change();
            if self.flood.slots.strike_off(cell, side) && self.stage == Stage::ProveRun {
                self.flood.discard();
            }
        } else if belief.is_closed() != before.is_closed() {
            self.flood.note_change();
            let is_on_run = self.flood.slots.strike_off(cell, side) || before == Belief::PROVEN;
            // A wall that opens can make any route shorter.
            if is_on_run || before.is_closed() || self.stage == Stage::Judging {
                self.think_again();
            }
        }
    }

    #[inline(always)]
    fn check_begun(&self, pos: Pos) -> Result<(), InputError> {
        self.walls.extent.check(pos)?;
        (self.stage != Stage::NotBegun)
            .then_some(())
            .ok_or(InputError::NoGoals)
    }
}

solver_traits!(Mouse<ROWS, COLS>);
