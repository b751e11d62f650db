//! One motor command a call, straight from a solver.

use super::commands::{Command, merge};
use crate::cell::Cell;
use crate::error::InputError;
use crate::geometry::{Pose, Step};
use crate::maps::{Grid, Map};
use crate::solvers::{HeadingPusher, HeadingWalker, Pusher, Rewind, Walker};

impl<const ROWS: usize, const COLS: usize> Walker<ROWS, COLS> {
    /// The next motor command of the last [`route`](Self::route), or `None` at its end. No borrow
    /// is held between calls, and they may mix with [`next_move`](Self::next_move).
    ///
    /// `robot` is the pose before the command, and becomes the pose after it.
    ///
    /// ```
    /// use gridstep::{Command, Direction, Grid, Pos, Pose, Walker, grid};
    ///
    /// const FLOOR: Grid = grid!("...\n##.");
    /// let mut robot = Pose::new(Pos::new(0, 0), Direction::Right);
    /// let mut walker: Walker = Walker::new();
    /// assert!(walker.route(&FLOOR, robot.pos, Pos::new(1, 2))?.is_some());
    ///
    /// assert_eq!(walker.next_command(&FLOOR, &mut robot)?, Some(Command::Forward(2)));
    /// assert_eq!(walker.next_command(&FLOOR, &mut robot)?, Some(Command::TurnRight));
    /// assert_eq!(robot, Pose::new(Pos::new(0, 2), Direction::Down));
    /// # Ok::<(), gridstep::InputError>(())
    /// ```
    ///
    /// # Errors
    /// Those of `next_move`, and [`InputError::OffRoute`] if `robot` is not where the moves read so
    /// far have led. After an error, `robot` is as it was.
    pub fn next_command(
        &mut self,
        map: &impl Map<ROWS, COLS>,
        robot: &mut Pose,
    ) -> Result<Option<Command>, InputError> {
        pilot(self, robot, |walker| {
            Ok(walker.next_move(map)?.map(Step::Walk))
        })
    }
}

impl<const ROWS: usize, const COLS: usize> HeadingWalker<ROWS, COLS> {
    /// The next motor command of the last [`route`](Self::route), as in [`Walker::next_command`].
    ///
    /// # Errors
    /// Those of [`next_move`](Self::next_move), and [`InputError::OffRoute`].
    pub fn next_command(
        &mut self,
        map: &impl Map<ROWS, COLS>,
        robot: &mut Pose,
    ) -> Result<Option<Command>, InputError> {
        pilot(self, robot, |walker| {
            Ok(walker.next_move(map)?.map(Step::Walk))
        })
    }
}

impl<const ROWS: usize, const COLS: usize> Pusher<ROWS, COLS> {
    /// The next motor command of the last [`plan`](Self::plan), as in [`Walker::next_command`].
    ///
    /// # Errors
    /// Those of [`next_step`](Self::next_step), and [`InputError::OffRoute`].
    pub fn next_command(
        &mut self,
        grid: &Grid<ROWS, COLS>,
        robot: &mut Pose,
    ) -> Result<Option<Command>, InputError> {
        pilot(self, robot, |pusher| pusher.next_step(grid))
    }
}

impl<const ROWS: usize, const COLS: usize> HeadingPusher<ROWS, COLS> {
    /// The next motor command of the last [`plan`](Self::plan), as in [`Walker::next_command`].
    ///
    /// # Errors
    /// Those of [`next_step`](Self::next_step), and [`InputError::OffRoute`].
    pub fn next_command(
        &mut self,
        grid: &Grid<ROWS, COLS>,
        robot: &mut Pose,
    ) -> Result<Option<Command>, InputError> {
        pilot(self, robot, |pusher| pusher.next_step(grid))
    }
}

fn pilot<S: Rewind>(
    solver: &mut S,
    robot: &mut Pose,
    read: impl Fn(&mut S) -> Read<Step>,
) -> Read<Command> {
    let position = solver.position();
    drive(position, &mut Reader { solver, read }, robot)
}

type Read<T> = Result<Option<T>, InputError>;

/// It takes `dyn`, so that all solvers and maps share one copy in flash.
#[inline(never)]
fn drive(position: Option<Cell>, steps: &mut dyn Steps, robot: &mut Pose) -> Read<Command> {
    if position.ok_or(InputError::NothingToRead)? != robot.pos.into() {
        return Err(InputError::OffRoute(robot.pos));
    }
    // Only a changed map can fail a read now. The solver would name a cell further along the run.
    merge(robot, steps, Steps::read, Steps::put_back).map_err(|_| InputError::MapChanged(robot.pos))
}

trait Steps {
    fn read(&mut self) -> Read<Step>;
    fn put_back(&mut self, step: Step);
}

/// A solver, and how to read it on one map.
struct Reader<'a, S, F> {
    solver: &'a mut S,
    read: F,
}

impl<S: Rewind, F: Fn(&mut S) -> Read<Step>> Steps for Reader<'_, S, F> {
    fn read(&mut self) -> Read<Step> {
        (self.read)(self.solver)
    }

    fn put_back(&mut self, step: Step) {
        self.solver.put_back(step);
    }
}
