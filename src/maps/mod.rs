//! Maps, and sets of their cells.

mod cell_set;
mod grid;
mod maze;
mod terrain;

pub use cell_set::CellSet;
pub use grid::Grid;
pub use maze::{Maze, MazeView, Unknown, Wall};
pub(crate) use terrain::{Floor, Openings, Sealed, Terrain};

use crate::error::InputError;
use crate::geometry::{BoxTask, Direction, Pos};
use crate::row::words;

/// A map that can be walked: a [`Grid`], or a [`Maze`] through [`Maze::view`].
///
/// The trait is sealed, so no other type can implement it.
#[diagnostic::on_unimplemented(
    note = "a map is a `Grid` or a `maze.view(..)`, with the same capacity as the solver"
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

/// The most rows or columns of any map. A coordinate is a byte, and 255 stands for "off the map".
pub(crate) const MAX_SIDE: usize = u8::MAX as usize;

/// The most rows or columns of a maze, and for the solvers that keep a row in one word.
pub(crate) const MAX_SMALL_SIDE: usize = 32;
const _: () = assert!(words(MAX_SMALL_SIDE) == 1);

/// Stops the build when a type that takes large maps is given a capacity that it cannot have.
pub(crate) const fn assert_capacity<const ROWS: usize, const COLS: usize, const WORDS: usize>() {
    const {
        assert!(
            1 <= ROWS && ROWS <= MAX_SIDE && 1 <= COLS && COLS <= MAX_SIDE,
            "gridstep: ROWS and COLS must each be from 1 to 255"
        );
        assert!(
            WORDS == words(COLS),
            "gridstep: WORDS must be `words(COLS)`, as in `Grid<25, 80, {{ words(80) }}>`"
        );
    }
}

/// The same for a type that takes only small maps.
pub(crate) const fn assert_small<const ROWS: usize, const COLS: usize>() {
    const {
        assert!(
            1 <= ROWS && ROWS <= MAX_SMALL_SIDE && 1 <= COLS && COLS <= MAX_SMALL_SIDE,
            "gridstep: for a maze, a pusher or HeadingWalker, ROWS and COLS must each be from 1 to 32"
        );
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
