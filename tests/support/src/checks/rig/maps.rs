//! The map of a rig. One walker may meet a grid and then a maze, which are of different types.

use crate::checks::convert::{grid_of, maze_of, unknown};
use crate::checks::puzzle::Puzzle;
use gridstep::{Grid, Maze, MazeView, Unknown};

pub trait Maps: 'static {
    type Grid;
    type Maze<'a>;

    fn of_puzzle(puzzle: &Puzzle) -> Self;
    fn either(&self) -> Result<&Self::Grid, Self::Maze<'_>>;
}

/// Evaluates `$body` with `$map` as the grid, or as the maze's view.
macro_rules! with_map {
    ($maps:expr, $map:ident => $body:expr) => {
        match $maps.either() {
            Ok($map) => $body,
            Err(ref $map) => $body,
        }
    };
}
pub(super) use with_map;

/// For solvers and capacities that take no maze.
impl<const R: usize, const C: usize, const W: usize> Maps for Grid<R, C, W> {
    type Grid = Self;
    type Maze<'a> = Self;

    fn of_puzzle(puzzle: &Puzzle) -> Self {
        assert!(!puzzle.is_maze);
        grid_of(&puzzle.board)
    }

    fn either(&self) -> Result<&Self, Self> {
        Ok(self)
    }
}

pub enum GridOrMaze<const R: usize, const C: usize> {
    Grid(Grid<R, C>),
    Maze(Maze<R, C>, Unknown),
}

impl<const R: usize, const C: usize> Maps for GridOrMaze<R, C> {
    type Grid = Grid<R, C>;
    type Maze<'a> = MazeView<'a, R, C>;

    fn of_puzzle(Puzzle { board, is_maze, .. }: &Puzzle) -> Self {
        match is_maze {
            true => GridOrMaze::Maze(maze_of(board), unknown(board)),
            false => GridOrMaze::Grid(grid_of(board)),
        }
    }

    fn either(&self) -> Result<&Grid<R, C>, MazeView<'_, R, C>> {
        match self {
            GridOrMaze::Grid(grid) => Ok(grid),
            GridOrMaze::Maze(maze, unknown) => Err(maze.view(*unknown)),
        }
    }
}
