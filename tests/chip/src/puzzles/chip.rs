//! Puzzles in gridstep's types.

use crate::puzzles::{Cell, GridPuzzle, MAZE_SIDE, MazePuzzle, maze_cells};
use gridstep::{BoxTask, Direction, Grid, InputError, Maze, Pos, Pose, Wall};

impl From<Cell> for Pos {
    fn from(cell: Cell) -> Self {
        Self::new(cell.row, cell.col)
    }
}

impl GridPuzzle {
    pub fn grid<const ROWS: usize, const COLS: usize>(
        &self,
    ) -> Result<Grid<ROWS, COLS>, InputError> {
        Grid::from_fn(self.rows, self.cols, |pos| {
            self.is_floor(Cell::new(pos.row, pos.col))
        })
    }

    pub fn task(&self) -> BoxTask {
        BoxTask {
            player: self.start.into(),
            box_at: self.box_at.into(),
            target: self.target.into(),
        }
    }
}

impl MazePuzzle {
    /// Inline, as its callers here are. At `opt-level = "s"` a probe would otherwise borrow this
    /// crate's copy of `Maze::new`, and weigh more than in firmware of one crate.
    #[inline]
    pub fn maze(&self) -> Result<Maze<MAZE_SIDE>, InputError> {
        let mut maze = Maze::new(MAZE_SIDE as u8, MAZE_SIDE as u8, Wall::Open)?;
        for cell in maze_cells() {
            for (side, direction) in (0..).zip(Direction::ALL) {
                if self.is_closed(cell, side) {
                    maze.set_wall(cell.into(), direction, Wall::Closed)?;
                } else if self.is_unknown(cell, side) {
                    maze.set_wall(cell.into(), direction, Wall::Unknown)?;
                }
            }
        }
        Ok(maze)
    }

    pub fn wall(&self, pos: Pos, side: Direction) -> Wall {
        match self.is_closed(Cell::new(pos.row, pos.col), side as u8) {
            true => Wall::Closed,
            false => Wall::Open,
        }
    }

    /// To the left, in front and to the right.
    pub fn sense(&self, Pose { pos, heading }: Pose) -> [Wall; 3] {
        [heading.turned_left(), heading, heading.turned_right()].map(|side| self.wall(pos, side))
    }

    pub fn drive(&self, pos: Pos, way: Direction) -> Pose {
        assert!(self.wall(pos, way) == Wall::Open, "a mouse hits a wall");
        Pose::new(pos.neighbor(way).unwrap(), way)
    }

    pub fn pose(&self) -> Pose {
        Pose::new(self.start.into(), Direction::ALL[usize::from(self.heading)])
    }
}
