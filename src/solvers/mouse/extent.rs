//! The size of the maze that a solver owns, and all that follows from the size alone.

use crate::error::InputError;
use crate::geometry::{Direction, Pos, positions};
use crate::maps::{Maze, Wall};
use crate::row::Row;

/// It keeps the capacity less the size, so that all zero bytes are a maze of the full size.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Extent<const ROWS: usize, const COLS: usize> {
    spare_rows: u8,
    spare_cols: u8,
}

impl<const ROWS: usize, const COLS: usize> Extent<ROWS, COLS> {
    pub(super) const FULL: Self = Self::of(ROWS as u8, COLS as u8);

    /// The size must fit.
    pub(super) const fn of(rows: u8, cols: u8) -> Self {
        Self {
            spare_rows: ROWS as u8 - rows,
            spare_cols: COLS as u8 - cols,
        }
    }

    pub(super) const fn rows(self) -> u8 {
        ROWS as u8 - self.spare_rows
    }

    pub(super) const fn cols(self) -> u8 {
        COLS as u8 - self.spare_cols
    }

    #[inline]
    pub(super) fn positions(self) -> impl Iterator<Item = Pos> {
        positions(self.rows(), self.cols())
    }

    #[inline(always)]
    pub(super) fn check(self, pos: Pos) -> Result<(), InputError> {
        if pos.row < self.rows() && pos.col < self.cols() {
            Ok(())
        } else {
            Err(InputError::OffMap(pos))
        }
    }

    #[inline(always)]
    pub(super) fn check_goals(self, goals: impl Iterator<Item = Pos>) -> Result<(), InputError> {
        let mut outcome = Err(InputError::NoGoals);
        for goal in goals {
            outcome = Ok(self.check(goal)?);
        }
        outcome
    }

    /// Whether this side of a cell of the maze is its outer wall.
    #[inline(always)]
    pub(super) fn is_outer(self, pos: Pos, side: Direction) -> bool {
        match side {
            Direction::Up => pos.row == 0,
            Direction::Right => pos.col + 1 == self.cols(),
            Direction::Down => pos.row + 1 == self.rows(),
            Direction::Left => pos.col == 0,
        }
    }

    /// Calls `close` for each piece of the outer wall.
    #[inline(always)]
    pub(super) fn fence(self, mut close: impl FnMut(Pos, Direction)) {
        let (rows, cols) = (self.rows(), self.cols());
        for row in 0..rows {
            close(Pos::new(row, 0), Direction::Left);
            close(Pos::new(row, cols.wrapping_sub(1)), Direction::Right);
        }
        for col in 0..cols {
            close(Pos::new(0, col), Direction::Up);
            close(Pos::new(rows.wrapping_sub(1), col), Direction::Down);
        }
    }

    /// A maze of this size. `wall` is asked for the `Right` and `Down` sides of its cells, and must
    /// say that the outer wall is closed.
    #[inline]
    pub(super) fn maze(self, wall: impl Fn(Pos, Direction) -> Wall) -> Maze<ROWS, COLS> {
        let mut maze = Maze::NO_CELLS;
        (maze.rows, maze.cols) = (self.rows(), self.cols());
        let rows = maze.hoped.iter_mut().zip(&mut maze.known);
        for (row, (hoped, known)) in (0..self.rows()).zip(rows) {
            for col in 0..self.cols() {
                let pos = Pos::new(row, col);
                let (right, down) = (wall(pos, Direction::Right), wall(pos, Direction::Down));
                let cell_if = |is_in| if is_in { Row::only(col) } else { Row::EMPTY };
                hoped.right |= cell_if(right != Wall::Closed);
                hoped.down |= cell_if(down != Wall::Closed);
                known.right |= cell_if(right == Wall::Open);
                known.down |= cell_if(down == Wall::Open);
            }
        }
        maze
    }
}
