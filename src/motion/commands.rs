//! Merges steps on the map into commands for the motors.

use crate::geometry::{Direction, Pose, Step};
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

impl Command {
    /// The turn between two headings, unless they are the same.
    #[inline]
    pub(crate) fn turn(from: Direction, to: Direction) -> Option<Self> {
        match from.clockwise_to(to) {
            1 => Some(Self::TurnRight),
            2 => Some(Self::TurnAround),
            3 => Some(Self::TurnLeft),
            _ => None,
        }
    }

    /// `step`, `cells` times over, for a robot that faces its way.
    #[inline]
    pub(crate) fn drive(step: Step, cells: u16) -> Self {
        match step {
            Step::Walk(_) => Self::Forward(cells),
            Step::Push(_) => Self::Push(cells),
        }
    }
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
        let mut steps = self.steps.by_ref().map(Into::into);
        let first = self.held.take().or_else(|| steps.next())?;
        let direction = first.direction();
        if let Some(turn) = Command::turn(self.pose.heading, direction) {
            (self.pose.heading, self.held) = (direction, Some(first));
            return Some(turn);
        }

        let mut cells = 1;
        while cells < u16::MAX
            && let Some(step) = steps.next()
        {
            if step != first {
                self.held = Some(step);
                break;
            }
            cells += 1;
        }
        // A position wraps at 256, so the low byte is enough.
        self.pose.pos = self.pose.pos.ahead_by(direction, cells as u8);
        Some(Command::drive(first, cells))
    }
}

impl<I: Iterator<Item: Into<Step>>> FusedIterator for Commands<I> {}

impl<I> fmt::Debug for Commands<I> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Pose { pos, heading } = self.pose();
        write!(f, "Commands(at {pos}, facing {heading:?})")
    }
}
