//! Maps whose walls lie between cells.

use super::terrain::{Corridors, Openings};
use super::{Map, Sealed, assert_small, check_size};
use crate::avr::{inlined_on_avr, out_of_line_on_avr};
use crate::error::InputError;
use crate::geometry::{Direction, Pos};
use crate::row::Row;
use core::fmt;

/// What is known of the place between two cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Wall {
    /// There is no wall.
    Open,
    /// There is a wall.
    Closed,
    /// Not sensed yet.
    Unknown,
}

/// How a solver should treat the walls that have not been sensed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Unknown {
    /// Hope for a way through: for exploring.
    Open,
    /// Trust only what has been seen: for racing.
    Closed,
}

/// A map with walls between its cells, each open, closed or unknown. The outer wall is closed.
///
/// It holds any maze of up to `ROWS` rows and `COLS` columns, each from 1 to 32. Solvers take its
/// [`view`](Self::view).
///
/// ```
/// use gridstep::{Direction, Map, Maze, Pos, Unknown, Wall};
///
/// let mut maze: Maze<16> = Maze::new(16, 16, Wall::Unknown)?;
/// let start = Pos::new(15, 0);
/// maze.set_wall(start, Direction::Right, Wall::Closed)?;
///
/// assert_eq!(maze.wall(Pos::new(15, 1), Direction::Left)?, Wall::Closed);
/// assert!(maze.view(Unknown::Open).can_move(start, Direction::Up));
/// assert!(!maze.view(Unknown::Closed).can_move(start, Direction::Up));
/// # Ok::<(), gridstep::InputError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Maze<const ROWS: usize = 20, const COLS: usize = ROWS> {
    /// The sides that are open or unknown.
    pub(crate) hoped: [Openings; ROWS],
    /// The sides that are open.
    pub(crate) known: [Openings; ROWS],
    pub(crate) rows: u8,
    pub(crate) cols: u8,
}

/// Each inner wall is stored once, right of or below the cell that owns it.
#[derive(Clone, Copy)]
struct Place {
    owner: Pos,
    is_below: bool,
}

impl Place {
    const fn is_open<const ROWS: usize>(self, openings: &[Openings; ROWS]) -> bool {
        (self.owner.row as usize) < ROWS && {
            let Openings { down, right } = openings[self.owner.row as usize];
            (if self.is_below { down } else { right }).has(self.owner.col)
        }
    }

    const fn set_open<const ROWS: usize>(self, openings: &mut [Openings; ROWS], open: bool) {
        if (self.owner.row as usize) < ROWS {
            let Openings { down, right } = &mut openings[self.owner.row as usize];
            let (row, cell) = (
                if self.is_below { down } else { right },
                Row::only(self.owner.col),
            );
            *row = if open {
                row.union(cell)
            } else {
                row.without(cell)
            };
        }
    }
}

impl<const ROWS: usize, const COLS: usize> Maze<ROWS, COLS> {
    /// A maze in which every inner wall is `inner`.
    ///
    /// # Errors
    /// [`InputError::BadSize`] if a side is 0 or over capacity.
    pub const fn new(rows: u8, cols: u8, inner: Wall) -> Result<Self, InputError> {
        const { assert_small::<ROWS, COLS>() };
        let mut maze = Self::NO_CELLS;
        match maze.reset(rows, cols, inner) {
            Ok(()) => Ok(maze),
            Err(error) => Err(error),
        }
    }

    /// A place for [`reset`](Self::reset) to fill.
    pub(crate) const NO_CELLS: Self = Self {
        hoped: [Openings::NONE; ROWS],
        known: [Openings::NONE; ROWS],
        rows: 0,
        cols: 0,
    };

    inlined_on_avr!(
        /// Becomes what [`new`](Self::new) makes, with no second maze on the stack.
        ///
        /// # Errors
        /// As for `new`. The maze then stays as it was.
        pub const fn reset(&mut self, rows: u8, cols: u8, inner: Wall) -> Result<(), InputError> {
            const { assert_small::<ROWS, COLS>() };
            if let Err(error) = check_size::<ROWS, COLS>(rows, cols) {
                return Err(error);
            }
            let cells = Row::left_of(cols);
            for_each_row!(row, {
                (self.hoped[row], self.known[row]) = (Openings::NONE, Openings::NONE);
                if (row as u8) < rows && !matches!(inner, Wall::Closed) {
                    self.hoped[row].right = cells.moved_left();
                    if row as u8 + 1 < rows {
                        self.hoped[row].down = cells;
                    }
                    if matches!(inner, Wall::Open) {
                        self.known[row] = self.hoped[row];
                    }
                }
            });
            (self.rows, self.cols) = (rows, cols);
            Ok(())
        }
    );

    /// The number of rows in use.
    pub const fn rows(&self) -> u8 {
        self.rows
    }

    /// The number of columns in use.
    pub const fn cols(&self) -> u8 {
        self.cols
    }

    /// The wall on one `side` of the cell `pos`.
    ///
    /// # Errors
    /// [`InputError::OffMap`] if `pos` is outside the maze.
    pub const fn wall(&self, pos: Pos, side: Direction) -> Result<Wall, InputError> {
        if !self.covers(pos) {
            return Err(InputError::OffMap(pos));
        }
        Ok(match self.place(pos, side) {
            Some(place) if place.is_open(&self.known) => Wall::Open,
            Some(place) if place.is_open(&self.hoped) => Wall::Unknown,
            _ => Wall::Closed,
        })
    }

    inlined_on_avr!(
        /// Sets the wall on one `side` of the cell `pos`, for the neighbour there as well.
        ///
        /// # Errors
        /// [`InputError::OffMap`] if `pos` is outside the maze, and [`InputError::OuterWall`] if the
        /// outer wall would be anything but closed. The maze then stays as it was.
        pub const fn set_wall(
            &mut self,
            pos: Pos,
            side: Direction,
            wall: Wall,
        ) -> Result<(), InputError> {
            let is_closed = matches!(wall, Wall::Closed);
            if !self.covers(pos) {
                return Err(InputError::OffMap(pos));
            }
            if let Some(place) = self.place(pos, side) {
                place.set_open(&mut self.hoped, !is_closed);
                place.set_open(&mut self.known, matches!(wall, Wall::Open));
            } else if !is_closed {
                return Err(InputError::OuterWall(pos, side));
            }
            Ok(())
        }
    );

    /// The maze as a [`Map`], with its unknown walls all open or all closed. Nothing is copied.
    pub const fn view(&self, unknown: Unknown) -> MazeView<'_, ROWS, COLS> {
        MazeView {
            maze: self,
            unknown,
        }
    }

    /// For a cell of the maze. `None` for the outer wall.
    const fn place(&self, pos: Pos, side: Direction) -> Option<Place> {
        let neighbor = pos.ahead(side);
        if !self.covers(neighbor) {
            return None;
        }
        let owner = match side {
            Direction::Right | Direction::Down => pos,
            Direction::Up | Direction::Left => neighbor,
        };
        let is_below = neighbor.row != pos.row;
        Some(Place { owner, is_below })
    }

    const fn covers(&self, pos: Pos) -> bool {
        pos.row < self.rows && pos.col < self.cols
    }
}

/// A [`Maze`] with its unknown walls decided, from [`Maze::view`].
#[derive(Clone, Copy)]
pub struct MazeView<'a, const ROWS: usize = 20, const COLS: usize = ROWS> {
    maze: &'a Maze<ROWS, COLS>,
    unknown: Unknown,
}

impl<const ROWS: usize, const COLS: usize> Map<ROWS, COLS> for MazeView<'_, ROWS, COLS> {
    fn rows(&self) -> u8 {
        self.maze.rows
    }

    fn cols(&self) -> u8 {
        self.maze.cols
    }

    #[inline]
    fn is_floor(&self, pos: Pos) -> bool {
        self.maze.covers(pos)
    }
}

impl<const ROWS: usize, const COLS: usize> Sealed for MazeView<'_, ROWS, COLS> {
    type Terrain<'a>
        = Corridors<'a>
    where
        Self: 'a;

    out_of_line_on_avr!(
        fn terrain(&self) -> Corridors<'_> {
            let openings = match self.unknown {
                Unknown::Open => &self.maze.hoped,
                Unknown::Closed => &self.maze.known,
            };
            Corridors {
                openings: openings.get(..self.maze.rows.into()).unwrap_or_default(),
                floor: Row::left_of(self.maze.cols),
            }
        }
    );
}

impl<const ROWS: usize, const COLS: usize> fmt::Debug for MazeView<'_, ROWS, COLS> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("MazeView { .. }")
    }
}
