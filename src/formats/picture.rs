//! Maps as text, with marks and routes drawn on them.

use super::maze::MazePuzzle;
use super::puzzle::Puzzle;
use crate::geometry::{BoxTask, Direction, Pos, Step};
use crate::maps::{Grid, Maze, Wall};
use core::fmt::{self, Write};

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

/// Rows of `.` and `#`, each with its line end. [`read_rows`](super::read_rows) reads them back.
impl<const ROWS: usize, const COLS: usize, const WORDS: usize> fmt::Display
    for Grid<ROWS, COLS, WORDS>
{
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_grid(f, self, |_| None)
    }
}

impl<const ROWS: usize, const COLS: usize, const WORDS: usize> fmt::Debug
    for Grid<ROWS, COLS, WORDS>
{
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\n{self}")
    }
}

impl<const ROWS: usize, const COLS: usize, const WORDS: usize> fmt::Display
    for Puzzle<ROWS, COLS, WORDS>
{
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let marks = [
            (self.source, b'S'),
            (self.box_at, b'B'),
            (self.target, b'T'),
        ];
        write_grid(f, &self.grid, |pos| {
            let mark = marks.iter().find(|(place, _)| *place == Some(pos));
            mark.map(|&(_, symbol)| symbol)
        })
    }
}

/// The micromouse text form. [`read_maze_text`](super::read_maze_text) reads it back.
impl<const ROWS: usize, const COLS: usize> fmt::Display for Maze<ROWS, COLS> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_maze(f, self, |_| *b"   ")
    }
}

impl<const ROWS: usize, const COLS: usize> fmt::Debug for Maze<ROWS, COLS> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\n{self}")
    }
}

impl<const ROWS: usize, const COLS: usize> fmt::Display for MazePuzzle<ROWS, COLS> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_maze(f, &self.maze, |pos| {
            match (pos == self.start, self.goals.contains(pos)) {
                (true, true) => *b"SG ",
                (true, false) => *b" S ",
                (false, true) => *b" G ",
                (false, false) => *b"   ",
            }
        })
    }
}

#[cfg(feature = "defmt")]
impl<const ROWS: usize, const COLS: usize, const WORDS: usize> defmt::Format
    for Grid<ROWS, COLS, WORDS>
{
    fn format(&self, f: defmt::Formatter<'_>) {
        defmt::write!(f, "\n{}", defmt::Display2Format(self));
    }
}

#[cfg(feature = "defmt")]
impl<const ROWS: usize, const COLS: usize> defmt::Format for Maze<ROWS, COLS> {
    fn format(&self, f: defmt::Formatter<'_>) {
        defmt::write!(f, "\n{}", defmt::Display2Format(self));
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

pub(super) fn write_grid<const ROWS: usize, const COLS: usize, const WORDS: usize>(
    f: &mut fmt::Formatter<'_>,
    grid: &Grid<ROWS, COLS, WORDS>,
    mark_at: impl Fn(Pos) -> Option<u8>,
) -> fmt::Result {
    for row in 0..grid.rows() {
        for pos in (0..grid.cols()).map(|col| Pos::new(row, col)) {
            let plain = if grid.is_floor(pos) { b'.' } else { b'#' };
            f.write_char(mark_at(pos).unwrap_or(plain).into())?;
        }
        f.write_str("\n")?;
    }
    Ok(())
}

fn write_maze<const ROWS: usize, const COLS: usize>(
    f: &mut fmt::Formatter<'_>,
    maze: &Maze<ROWS, COLS>,
    label: impl Fn(Pos) -> [u8; 3],
) -> fmt::Result {
    let cells = |row| (0..maze.cols()).map(move |col| Pos::new(row, col));
    let wall = |pos, side, [closed, unknown, open]: [&'static str; 3]| match maze.wall(pos, side) {
        Ok(Wall::Open) => open,
        Ok(Wall::Unknown) => unknown,
        _ => closed,
    };
    cells(0).try_for_each(|_| f.write_str("+---"))?;
    f.write_str("+\n")?;
    for row in 0..maze.rows() {
        for pos in cells(row) {
            f.write_str(wall(pos, Direction::Left, ["|", ".", " "]))?;
            label(pos)
                .iter()
                .try_for_each(|&byte| f.write_char(byte.into()))?;
        }
        f.write_str("|\n")?;
        for pos in cells(row) {
            f.write_str(wall(pos, Direction::Down, ["+---", "+ . ", "+   "]))?;
        }
        f.write_str("+\n")?;
    }
    Ok(())
}
