//! Each solver and baseline as a function from a parsed map to an answer.
//!
//! The `bench` firmware counts these functions' instructions and stack. The `flash` firmware holds
//! a chosen few of them and nothing else.

#![no_std]

mod baselines;
mod cases;
mod maze_baselines;
pub mod meter;
mod solvers;

use cases::{Case, SIDE};
use gridstep::{BoxTask, CellSet, Grid, InputError, Maze, Pose};
use maze_baselines::MazeCase;
use puzzles::{GridPuzzle, MAZE_GOALS, MAZE_SIDE, MazePuzzle};
pub use solvers::{Solve, solver};

/// A number from the build's environment.
pub const fn setting(text: Option<&str>, default: usize) -> usize {
    match text {
        None => default,
        Some(text) => match usize::from_str_radix(text, 10) {
            Ok(number) => number,
            Err(_) => panic!("a setting is not a number"),
        },
    }
}

/// A grid puzzle, ready for gridstep and for the baselines.
pub struct GridInput {
    grid: Grid<SIDE>,
    task: BoxTask,
    goals: CellSet<SIDE>,
    case: Case,
}

impl GridInput {
    pub fn new(puzzle: &GridPuzzle) -> Result<Self, InputError> {
        Ok(Self {
            grid: puzzle.grid()?,
            task: puzzle.task(),
            goals: CellSet::of(&[puzzle.target.into()])?,
            case: puzzle.into(),
        })
    }
}

/// A maze puzzle, ready for gridstep and for the baselines.
pub struct MazeInput {
    maze: Maze<MAZE_SIDE>,
    pose: Pose,
    goals: CellSet<MAZE_SIDE>,
    case: MazeCase,
}

impl MazeInput {
    pub fn new(puzzle: &MazePuzzle) -> Result<Self, InputError> {
        Ok(Self {
            maze: puzzle.maze()?,
            pose: puzzle.pose(),
            goals: CellSet::of(&MAZE_GOALS.map(Into::into))?,
            case: puzzle.into(),
        })
    }
}

/// Where a probe leaves its steps or distances, for the host to check.
pub struct Details<'a> {
    pub buffer: &'a mut [u16],
    pub len: usize,
    /// The timer's reading, if the probe stopped it before writing.
    pub stopped_at: Option<u32>,
}

impl Details<'_> {
    #[inline(always)]
    fn stop_timer(&mut self) {
        self.stopped_at = Some(meter::read_timer());
    }

    /// Details cut short by a full buffer fail the host's check.
    #[inline(always)]
    fn write(&mut self, values: impl Iterator<Item = u16>) {
        let mut len = 0;
        for (slot, value) in self.buffer.iter_mut().zip(values) {
            *slot = value;
            len += 1;
        }
        self.len = len;
    }
}
