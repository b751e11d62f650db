//! Maps, and sets of their cells.

/// A `for` over the rows of the capacity, which a `const fn` may use.
macro_rules! for_each_row {
    ($row:ident, $body:block) => {
        let mut $row = 0;
        while $row < ROWS {
            $body
            $row += 1;
        }
    };
}

mod capacity;
mod cell_set;
mod cells;
mod footprint;
mod grid;
mod maze;
mod terrain;
mod wide_view;

pub(crate) use capacity::{MAX_SIDE, MAX_SMALL_SIDE, assert_capacity, assert_small};
pub use cell_set::CellSet;
pub(crate) use cell_set::nearest_by;
pub use cells::Cells;
pub use footprint::Footprint;
pub use grid::Grid;
pub use maze::{Maze, MazeView, Unknown, Wall};
pub(crate) use terrain::{Floor, InnerWalls, Openings, Sealed, Terrain};
pub use wide_view::WideView;

use crate::error::InputError;
use crate::geometry::{BoxTask, Direction, Pos};

/// A map that can be walked: a [`Grid`], or a [`Maze`] through [`Maze::view`].
///
/// The trait is sealed, so no other type can implement it.
#[diagnostic::on_unimplemented(
    note = "a map is a `Grid` or a `maze.view(..)`, with the same capacity as the solver",
    note = "over 32 columns, both need `{{ words(COLS) }}` after `COLS`, and `HeadingWalker` takes no such map"
)]
pub trait Map<const ROWS: usize = 20, const COLS: usize = ROWS, const WORDS: usize = 1>:
    Sealed<WORDS>
{
    /// The number of rows in use.
    fn rows(&self) -> u8;

    /// The number of columns in use.
    fn cols(&self) -> u8;

    /// Whether `pos` is on the map and is no wall. Every cell of a maze is floor.
    fn is_floor(&self, pos: Pos) -> bool {
        self.terrain().is_floor(pos)
    }

    /// Whether one move in `direction` leads from floor at `from` to floor, through no wall.
    fn can_move(&self, from: Pos, direction: Direction) -> bool {
        self.terrain().can_move(from, direction)
    }
}

pub(crate) const fn check_size<const ROWS: usize, const COLS: usize>(
    rows: u8,
    cols: u8,
) -> Result<(), InputError> {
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
pub(crate) fn check_floor<const ROWS: usize, const COLS: usize, const WORDS: usize>(
    map: &impl Map<ROWS, COLS, WORDS>,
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
pub(crate) fn check_goals<const ROWS: usize, const COLS: usize, const WORDS: usize>(
    map: &impl Map<ROWS, COLS, WORDS>,
    goals: &CellSet<ROWS, COLS, WORDS>,
) -> Result<(), InputError> {
    let mut outcome = Err(InputError::NoGoals);
    for (row, cells) in goals.rows.iter().enumerate() {
        if cells.is_empty() {
            continue;
        }
        if let Some(col) = cells.without(map.terrain().floor(row)).first() {
            return check_floor(map, Pos::new(row as u8, col));
        }
        outcome = Ok(());
    }
    outcome
}

/// Fails unless the task's three cells are floor, and the player is not on the box.
#[inline]
pub(crate) fn check_task<const ROWS: usize, const COLS: usize, const WORDS: usize>(
    grid: &Grid<ROWS, COLS, WORDS>,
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
