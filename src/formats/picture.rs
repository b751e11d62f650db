//! Maps as text, with marks and routes drawn on them.

use super::print::{write_grid, write_maze};
use crate::geometry::{BoxTask, Direction, Pos, Step};
use crate::maps::{Grid, Maze};
use core::fmt;

/// A map to draw on and print, from [`Grid::picture`] or [`Maze::picture`]. It takes a byte a cell.
///
/// Each cell of a track shows the way out of it as one of `^>v<`. A later mark covers an earlier,
/// and what falls off the map is left out.
///
/// ```
/// use gridstep::{Direction::*, Grid, Pos, grid};
///
/// let floor: Grid = grid!("..#.\n....");
/// let picture = floor.picture().route(Pos::new(0, 0), [Right, Down, Right, Right, Up]);
/// assert_eq!(picture.to_string(), "Sv#T\n.>>^\n");
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Picture<'a, const ROWS: usize = 20, const COLS: usize = ROWS, const WORDS: usize = 1> {
    subject: Subject<'a, ROWS, COLS, WORDS>,
    /// Zero where there is none.
    marks: [[u8; COLS]; ROWS],
}

#[derive(Clone, Debug)]
enum Subject<'a, const ROWS: usize, const COLS: usize, const WORDS: usize> {
    Grid(&'a Grid<ROWS, COLS, WORDS>),
    Maze(&'a Maze<ROWS, COLS>),
}

impl<const ROWS: usize, const COLS: usize, const WORDS: usize> Grid<ROWS, COLS, WORDS> {
    /// The grid as text that can be drawn on.
    pub const fn picture(&self) -> Picture<'_, ROWS, COLS, WORDS> {
        Picture {
            subject: Subject::Grid(self),
            marks: [[0; COLS]; ROWS],
        }
    }
}

impl<const ROWS: usize, const COLS: usize> Maze<ROWS, COLS> {
    /// The maze as text that can be drawn on.
    pub const fn picture(&self) -> Picture<'_, ROWS, COLS> {
        Picture {
            subject: Subject::Maze(self),
            marks: [[0; COLS]; ROWS],
        }
    }
}

impl<const ROWS: usize, const COLS: usize, const WORDS: usize> Picture<'_, ROWS, COLS, WORDS> {
    /// Shows `symbol` in the cell `pos`, or `?` if it is no printable ASCII character.
    pub fn mark(mut self, pos: Pos, symbol: u8) -> Self {
        self.put(pos, symbol);
        self
    }

    /// In place, since a large picture is too much to move for every mark.
    fn put(&mut self, pos: Pos, symbol: u8) {
        let row = self.marks.get_mut(usize::from(pos.row));
        if let Some(cell) = row.and_then(|row| row.get_mut(usize::from(pos.col))) {
            *cell = if matches!(symbol, b' '..=b'~') {
                symbol
            } else {
                b'?'
            };
        }
    }

    /// Draws a route, with `S` at its start and `T` at its end, or `G` in a maze.
    pub fn route(mut self, from: Pos, route: impl IntoIterator<Item = Direction>) -> Self {
        let goal = match self.subject {
            Subject::Grid(_) => b'T',
            Subject::Maze(_) => b'G',
        };
        let end = self.track(from, route);
        self.put(end, goal);
        self.mark(from, b'S')
    }

    /// Draws the track of the box, with `S`, `B` and `T` where the task has them.
    pub fn plan(mut self, task: BoxTask, plan: impl IntoIterator<Item = Step>) -> Self {
        let pushes = plan.into_iter().filter_map(|step| match step {
            Step::Push(direction) => Some(direction),
            Step::Walk(_) => None,
        });
        self.track(task.box_at, pushes);
        self.put(task.target, b'T');
        self.put(task.box_at, b'B');
        self.mark(task.player, b'S')
    }

    /// Returns where the moves end.
    fn track(&mut self, mut pos: Pos, moves: impl IntoIterator<Item = Direction>) -> Pos {
        for direction in moves {
            let arrow = match direction {
                Direction::Up => b'^',
                Direction::Right => b'>',
                Direction::Down => b'v',
                Direction::Left => b'<',
            };
            self.put(pos, arrow);
            pos = pos.ahead(direction);
        }
        pos
    }

    fn mark_at(&self, pos: Pos) -> Option<u8> {
        let row = self.marks.get(usize::from(pos.row))?;
        row.get(usize::from(pos.col))
            .copied()
            .filter(|&mark| mark != 0)
    }
}

impl<const ROWS: usize, const COLS: usize, const WORDS: usize> fmt::Display
    for Picture<'_, ROWS, COLS, WORDS>
{
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.subject {
            Subject::Grid(grid) => write_grid(f, grid, |pos| self.mark_at(pos)),
            Subject::Maze(maze) => write_maze(f, maze, |pos| {
                [b' ', self.mark_at(pos).unwrap_or(b' '), b' ']
            }),
        }
    }
}

#[cfg(feature = "defmt")]
impl<const ROWS: usize, const COLS: usize, const WORDS: usize> defmt::Format
    for Picture<'_, ROWS, COLS, WORDS>
{
    fn format(&self, f: defmt::Formatter<'_>) {
        defmt::write!(f, "\n{}", defmt::Display2Format(self));
    }
}
