//! Small grids and contest mazes, ready for gridstep and for the baselines.

use super::Input;
use crate::baselines::mazes::MazeCase;
use crate::baselines::{Case, SIDE};
use crate::puzzles::{GridPuzzle, MAZE_GOALS, MAZE_SIDE, MazePuzzle, PRICES};
use gridstep::{BoxTask, CellSet, Costs, Direction, Grid, InputError, Maze, Pose};

/// The heading of a robot on a grid, as in `full_dijkstra`.
pub const UP: Option<Direction> = Some(Direction::Up);

/// Hidden from the compiler, so that the code measured is the code that takes any prices.
#[inline]
pub fn costs() -> Costs {
    core::hint::black_box(Costs::new(PRICES[0], PRICES[1], PRICES[2]))
}

pub struct GridInput {
    pub grid: Grid<SIDE>,
    pub task: BoxTask,
    pub goals: CellSet<SIDE>,
    pub case: Case,
}

impl Input for GridInput {
    type Puzzle = GridPuzzle;

    fn new(puzzle: &GridPuzzle) -> Result<Self, InputError> {
        Ok(Self {
            grid: puzzle.grid()?,
            task: puzzle.task(),
            goals: CellSet::of(&[puzzle.target.into()])?,
            case: puzzle.into(),
        })
    }
}

pub struct MazeInput {
    pub maze: Maze<MAZE_SIDE>,
    pub pose: Pose,
    pub goals: CellSet<MAZE_SIDE>,
    pub case: MazeCase,
}

impl Input for MazeInput {
    type Puzzle = MazePuzzle;

    #[inline]
    fn new(puzzle: &MazePuzzle) -> Result<Self, InputError> {
        Ok(Self {
            maze: puzzle.maze()?,
            pose: puzzle.pose(),
            goals: CellSet::of(&MAZE_GOALS.map(Into::into))?,
            case: puzzle.into(),
        })
    }
}
