//! Merges steps on the map into commands for the motors.

use crate::error::InputError;
use crate::geometry::{Pose, Step};
use crate::maps::Map;
use core::convert::Infallible;
use core::fmt;
use core::iter::{Fuse, FusedIterator};

/// One thing for the motors to do, relative to the robot's heading.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Command {
    /// Drive this many cells, at least 1.
    Forward(u16),
    /// Drive this many cells, at least 1, with the box in front.
    Push(u16),
    /// A quarter turn anticlockwise, on the spot.
    TurnLeft,
    /// A quarter turn clockwise, on the spot.
    TurnRight,
    /// A half turn on the spot, either way.
    TurnAround,
}

/// Prints as `forward 3`, `push 2`, `turn left`, `turn right` or `turn around`.
impl fmt::Display for Command {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Forward(cells) => write!(f, "forward {cells}"),
            Self::Push(cells) => write!(f, "push {cells}"),
            Self::TurnLeft => f.write_str("turn left"),
            Self::TurnRight => f.write_str("turn right"),
            Self::TurnAround => f.write_str("turn around"),
        }
    }
}

/// The motor commands for any route or plan, as an iterator with no buffer.
///
/// Equal steps merge into one run, which splits only at `u16::MAX` cells. No turn follows the
/// last run. To take one command a call with nothing borrowed in between, use a [`Pilot`].
///
/// ```
/// use gridstep::{Command, Commands, Direction::*, Pos, Pose};
///
/// let start = Pose::new(Pos::new(1, 0), Right);
/// let mut commands = Commands::new(start, [Right, Right, Right, Up]);
/// assert!(commands.by_ref().eq([Command::Forward(3), Command::TurnLeft, Command::Forward(1)]));
/// assert_eq!(commands.pose(), Pose::new(Pos::new(0, 3), Up));
/// ```
#[derive(Clone)]
pub struct Commands<I> {
    pilot: Pilot,
    steps: Fuse<I>,
}

impl<I: Iterator<Item: Into<Step>>> Commands<I> {
    /// The commands that take a robot from `start` through `steps`, which are each a
    /// [`Direction`](crate::Direction) or a [`Step`].
    pub fn new(start: Pose, steps: impl IntoIterator<IntoIter = I>) -> Self {
        Self {
            pilot: Pilot::new(start),
            steps: steps.into_iter().fuse(),
        }
    }
}

impl<I> Commands<I> {
    /// The robot's pose after the commands read so far; after the last, its final pose.
    ///
    /// No map checks the steps. If they lead off the top or the left, 255 comes before 0.
    pub const fn pose(&self) -> Pose {
        self.pilot.pose
    }
}

impl<I: Iterator<Item: Into<Step>>> Iterator for Commands<I> {
    type Item = Command;

    fn next(&mut self) -> Option<Command> {
        let read = || Ok::<_, Infallible>(self.steps.next().map(Into::into));
        let Ok(command) = self.pilot.merge(read);
        command
    }
}

impl<I: Iterator<Item: Into<Step>>> FusedIterator for Commands<I> {}

impl<I> fmt::Debug for Commands<I> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Pose { pos, heading } = self.pose();
        write!(f, "Commands(at {pos}, facing {heading})")
    }
}

/// Takes a solver's answer one motor command a call, and keeps track of the robot's pose.
///
/// It borrows nothing between calls, so it can live in a `static` beside the solver, and the map
/// may change meanwhile. Make a new pilot for each route or plan, and read that answer through
/// the pilot alone: to see where a run ends, it reads one step ahead.
///
/// ```
/// use gridstep::{Command, Direction, Grid, InputError, Pilot, Pos, Pose};
///
/// let mut floor: Grid = Grid::new(2, 3)?;
/// // In firmware this is `|| walker.next_move(&floor)`, or another solver's like method.
/// let mut moves = [Direction::Right, Direction::Right, Direction::Down].into_iter();
/// let mut read = || Ok(moves.next());
///
/// let mut pilot = Pilot::new(Pose::new(Pos::new(0, 0), Direction::Right));
/// assert_eq!(pilot.next_command(&floor, &mut read)?, Some(Command::Forward(2)));
///
/// floor.set_wall(Pos::new(1, 2))?;
/// let stopped = InputError::MapChanged(Pos::new(0, 2));
/// assert_eq!(pilot.next_command(&floor, &mut read), Err(stopped));
/// # Ok::<(), InputError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Pilot {
    pose: Pose,
    /// A step that has been read, and not yet driven.
    held: Option<Step>,
}

impl Pilot {
    /// A pilot for a robot at `start`, where the route or plan begins.
    pub const fn new(start: Pose) -> Self {
        Self {
            pose: start,
            held: None,
        }
    }

    /// The robot's pose after the commands and steps handed out so far.
    pub const fn pose(&self) -> Pose {
        self.pose
    }

    /// The next command, or `None` at the end. `read` gives the solver's next step on `map`.
    ///
    /// # Errors
    ///
    /// What `read` fails with, or [`InputError::MapChanged`] if a wall has come to block the
    /// step that was read ahead. The pose stays as it was, so solve again from [`Self::pose`].
    pub fn next_command<const ROWS: usize, const COLS: usize, S: Into<Step>>(
        &mut self,
        map: &impl Map<ROWS, COLS>,
        mut read: impl FnMut() -> Result<Option<S>, InputError>,
    ) -> Result<Option<Command>, InputError> {
        self.check_held(map)?;
        self.merge(|| Ok(read()?.map(Into::into)))
    }

    /// The next single step, or `None` at the end. Calls may mix with [`Self::next_command`].
    ///
    /// # Errors
    ///
    /// As for [`Self::next_command`].
    pub fn next_step<const ROWS: usize, const COLS: usize, S: Into<Step>>(
        &mut self,
        map: &impl Map<ROWS, COLS>,
        read: impl FnOnce() -> Result<Option<S>, InputError>,
    ) -> Result<Option<Step>, InputError> {
        self.check_held(map)?;
        let step = match self.held.take() {
            None => read()?.map(Into::into),
            held => held,
        };
        if let Some(direction) = step.map(Step::direction) {
            self.pose = Pose::new(self.pose.pos.ahead(direction), direction);
        }
        Ok(step)
    }

    /// The solver checked the held step on the map of an earlier call, which may differ.
    fn check_held<const ROWS: usize, const COLS: usize>(
        &self,
        map: &impl Map<ROWS, COLS>,
    ) -> Result<(), InputError> {
        let pos = self.pose.pos;
        let is_clear = match self.held {
            None => true,
            Some(Step::Walk(way)) => map.can_move(pos, way),
            Some(Step::Push(way)) => map.can_move(pos, way) && map.can_move(pos.ahead(way), way),
        };
        is_clear.then_some(()).ok_or(InputError::MapChanged(pos))
    }

    /// Turns toward the next step or, if the robot faces that way, drives all that equal it.
    fn merge<E>(
        &mut self,
        mut read: impl FnMut() -> Result<Option<Step>, E>,
    ) -> Result<Option<Command>, E> {
        if self.held.is_none() {
            self.held = read()?;
        }
        let Some(step) = self.held else {
            return Ok(None);
        };
        let direction = step.direction();
        let before = core::mem::replace(&mut self.pose.heading, direction);
        match before.clockwise_to(direction) {
            1 => return Ok(Some(Command::TurnRight)),
            2 => return Ok(Some(Command::TurnAround)),
            3 => return Ok(Some(Command::TurnLeft)),
            _ => {}
        }

        let (mut cells, mut end) = (0, self.pose.pos);
        // If `read` fails, the run is lost, and no step of it may stay behind.
        while cells < u16::MAX && self.held.take_if(|held| *held == step).is_some() {
            cells += 1;
            end = end.ahead(direction);
            self.held = read()?;
        }
        self.pose.pos = end;
        Ok(Some(match step {
            Step::Walk(_) => Command::Forward(cells),
            Step::Push(_) => Command::Push(cells),
        }))
    }
}
