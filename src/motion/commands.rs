//! Merges steps on the map into commands for the motors.

use crate::geometry::{Direction, Pose, Step};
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
/// last run.
///
/// To see where a run ends it reads one step ahead, as `Peekable` does, and that step is lost if it
/// is dropped half read. To stop and go on later, use the solver's
/// [`next_command`](crate::Walker::next_command) instead.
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
    pose: Pose,
    /// A step that has been read, and not yet driven.
    held: Option<Step>,
    steps: Fuse<I>,
}

impl<I: Iterator<Item: Into<Step>>> Commands<I> {
    /// The commands that take a robot from `start` through `steps`, which are each a
    /// [`Direction`] or a [`Step`].
    pub fn new(start: Pose, steps: impl IntoIterator<IntoIter = I>) -> Self {
        Self {
            pose: start,
            held: None,
            steps: steps.into_iter().fuse(),
        }
    }
}

impl<I> Commands<I> {
    /// The robot's pose after the commands read so far; after the last, its final pose.
    ///
    /// No map checks the steps. If they lead off the top or the left, 255 comes before 0.
    pub const fn pose(&self) -> Pose {
        self.pose
    }
}

impl<I: Iterator<Item: Into<Step>>> Iterator for Commands<I> {
    type Item = Command;

    fn next(&mut self) -> Option<Command> {
        let mut fresh = || self.steps.next().map(Into::into);
        let Ok(command) = merge::<_, Infallible>(
            &mut self.pose,
            &mut self.held,
            |held| Ok(held.take().or_else(&mut fresh)),
            |held, step| *held = Some(step),
        );
        command
    }
}

impl<I: Iterator<Item: Into<Step>>> FusedIterator for Commands<I> {}

impl<I> fmt::Debug for Commands<I> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Pose { pos, heading } = self.pose();
        write!(f, "Commands(at {pos}, facing {heading:?})")
    }
}

/// Turns `robot` toward the next of `steps` or, if it faces that way, drives all that equal it.
/// A step that is read and not driven is put back. After an error, `robot` is as it was.
pub(super) fn merge<S: ?Sized, E>(
    robot: &mut Pose,
    steps: &mut S,
    mut read: impl FnMut(&mut S) -> Result<Option<Step>, E>,
    put_back: impl FnOnce(&mut S, Step),
) -> Result<Option<Command>, E> {
    let Some(first) = read(steps)? else {
        return Ok(None);
    };
    let direction = first.direction();
    if let Some(turn) = turn_between(robot.heading, direction) {
        put_back(steps, first);
        robot.heading = direction;
        return Ok(Some(turn));
    }

    let (mut cells, mut end) = (1, robot.pos.ahead(direction));
    while cells < u16::MAX
        && let Some(step) = read(steps)?
    {
        if step != first {
            put_back(steps, step);
            break;
        }
        (cells, end) = (cells + 1, end.ahead(direction));
    }
    robot.pos = end;
    Ok(Some(match first {
        Step::Walk(_) => Command::Forward(cells),
        Step::Push(_) => Command::Push(cells),
    }))
}

fn turn_between(from: Direction, to: Direction) -> Option<Command> {
    match from.clockwise_to(to) {
        1 => Some(Command::TurnRight),
        2 => Some(Command::TurnAround),
        3 => Some(Command::TurnLeft),
        _ => None,
    }
}
