//! Maps, and sets of their cells.

mod cell_set;
mod grid;
mod maze;
mod terrain;

pub use cell_set::CellSet;
pub use grid::Grid;
pub use maze::{Maze, MazeView, Unknown, Wall};
pub(crate) use terrain::{Floor, Sealed, Terrain};

use crate::bits::{MAX_SIDE, columns};
use crate::error::InputError;
use crate::geometry::{BoxTask, Direction, Pos};

/// A map that can be walked: a [`Grid`], or a [`Maze`] through [`Maze::view`].
///
/// The trait is sealed, so no other type can implement it.
#[diagnostic::on_unimplemented(
    note = "a map is a `Grid` or a `maze.view(..)`, with the same capacity as the solver"
)]
pub trait Map<const ROWS: usize = 20, const COLS: usize = ROWS>: Sealed {
    /// The number of rows in use.
    fn rows(&self) -> u8;

    /// The number of columns in use.
    fn cols(&self) -> u8;

    /// Whether `pos` is on the map and is no wall. Every cell of a maze is floor.
    fn is_floor(&self, pos: Pos) -> bool {
        self.terrain().is_floor(pos.into())
    }

    /// Whether one move in `direction` leads from floor at `from` to floor, through no wall.
    fn can_move(&self, from: Pos, direction: Direction) -> bool {
        self.terrain().can_move(from.into(), direction)
    }
}

/// Stops the build when a type is given a capacity that a row word cannot hold.
pub(crate) const fn assert_capacity<const ROWS: usize, const COLS: usize>() {
    const {
        assert!(
            1 <= ROWS && ROWS <= MAX_SIDE && 1 <= COLS && COLS <= MAX_SIDE,
            "gridstep: ROWS and COLS must each be from 1 to 32"
        );
    }
}

const fn check_size<const ROWS: usize, const COLS: usize>(
    rows: u8,
    cols: u8,
) -> Result<(), InputError> {
    assert_capacity::<ROWS, COLS>();
    let (max_rows, max_cols) = (ROWS as u8, COLS as u8);
    if 1 <= rows && rows <= max_rows && 1 <= cols && cols <= max_cols {
        Ok(())
    } else {
        Err(InputError::BadSize {
            rows,
            cols,
            max_rows,
            max_cols,
        })
    }
}

/// Fails unless `pos` is floor.
#[inline]
pub(crate) fn check_floor<const ROWS: usize, const COLS: usize>(
    map: &impl Map<ROWS, COLS>,
    pos: Pos,
) -> Result<(), InputError> {
    if map.is_floor(pos) {
        Ok(())
    } else if pos.row < map.rows() && pos.col < map.cols() {
        Err(InputError::OnWall(pos))
    } else {
        Err(InputError::OffMap(pos))
    }
}

/// Fails unless there are goals, and all are floor.
pub(crate) fn check_goals<const ROWS: usize, const COLS: usize>(
    map: &impl Map<ROWS, COLS>,
    goals: &CellSet<ROWS, COLS>,
) -> Result<(), InputError> {
    let mut outcome = Err(InputError::NoGoals);
    for (&cells, row) in goals.rows.iter().zip(0..) {
        for col in columns(cells) {
            check_floor(map, Pos::new(row, col))?;
            outcome = Ok(());
        }
    }
    outcome
}

/// Fails unless the task's three cells are floor, and the player is not on the box.
#[inline]
pub(crate) fn check_task<const ROWS: usize, const COLS: usize>(
    grid: &Grid<ROWS, COLS>,
    task: BoxTask,
) -> Result<(), InputError> {
    for pos in [task.player, task.box_at, task.target] {
        check_floor(grid, pos)?;
    }
    if task.player == task.box_at {
        return Err(InputError::PlayerOnBox(task.player));
    }
    Ok(())
}
