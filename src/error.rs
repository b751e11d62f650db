//! What a map or a solver says of input that it cannot use.

use crate::geometry::{Direction, Pos};
use core::fmt;

/// A request that has no answer. "No route" is not one of these: that is `Ok(None)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum InputError {
    /// The position is outside the map, or beyond the capacity of a set of cells.
    OffMap(Pos),
    /// The position is a wall.
    OnWall(Pos),
    /// The player and the box share this cell.
    PlayerOnBox(Pos),
    /// This side of this cell is the maze's outer wall, which stays closed.
    OuterWall(Pos, Direction),
    /// The set of goals is empty.
    NoGoals,
    /// A map would be empty, or larger than its type holds.
    BadSize {
        /// The rows asked for.
        rows: u8,
        /// The columns asked for.
        cols: u8,
        /// The most rows that fit.
        max_rows: u8,
        /// The most columns that fit.
        max_cols: u8,
    },
    /// There is a plan or a route, but the cheapest costs more than `u32::MAX - 2`.
    CostOverflow,
    /// The map has changed since the solve, and the answer cannot go on. The position is the
    /// robot's: solve again from there.
    MapChanged(Pos),
    /// The robot is here, but the steps read so far have led elsewhere. They can still be read on.
    OffRoute(Pos),
    /// The solver holds no route, plan or distances to read, or no search to go on with.
    NothingToRead,
    /// This cell was given the weight 0. Weights are from 1 to 255.
    ZeroWeight(Pos),
    /// The walker is still choosing where its route ends, which only
    /// [`resume_to_any`](crate::Walker::resume_to_any) or
    /// [`resume_toward`](crate::Walker::resume_toward) goes on with. Nothing is lost.
    GoalNotChosen,
}

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OffMap(pos) => write!(f, "{pos} is off the map"),
            Self::OnWall(pos) => write!(f, "{pos} is a wall"),
            Self::PlayerOnBox(pos) => write!(f, "the player stands on the box at {pos}"),
            Self::OuterWall(pos, side) => {
                f.write_str(match side {
                    Direction::Up => "the outer wall above",
                    Direction::Right => "the outer wall right of",
                    Direction::Down => "the outer wall below",
                    Direction::Left => "the outer wall left of",
                })?;
                write!(f, " {pos} must stay closed")
            }
            Self::NoGoals => f.write_str("the set of goals is empty"),
            Self::BadSize {
                rows,
                cols,
                max_rows,
                max_cols,
            } => write!(
                f,
                "the map is {rows} rows by {cols} columns, \
                 but must be from 1 by 1 to {max_rows} by {max_cols}"
            ),
            Self::CostOverflow => f.write_str("the total cost does not fit in 32 bits"),
            Self::MapChanged(pos) => {
                write!(f, "the map has changed: solve again from {pos}")
            }
            Self::OffRoute(pos) => {
                write!(f, "the robot is at {pos}, but the way goes on elsewhere")
            }
            Self::NothingToRead => f.write_str("the solver holds no answer to read"),
            Self::ZeroWeight(pos) => write!(f, "{pos} has weight 0, but weights are from 1 to 255"),
            Self::GoalNotChosen => {
                f.write_str("no goal is chosen yet: go on with resume_to_any or resume_toward")
            }
        }
    }
}

impl core::error::Error for InputError {}
