//! Micromouse mazes drawn with posts and walls.

use super::{MazePuzzle, contest_marks};
use crate::error::InputError;
use crate::formats::error::{Cause, Fault, ParseError, expect};
use crate::formats::puzzle::fit;
use crate::formats::text::{count, cut, span, trimmed_lines};
use crate::geometry::{Direction, Pos};
use crate::maps::{CellSet, Maze, Wall, assert_small};
use core::iter;

/// Reads a maze in text. What a [`Maze`] or a [`MazePuzzle`] prints reads back equal.
///
/// Posts are `+` or `o`, walls `-` and `|`, and unknown walls `.`. A cell may hold `S` for the
/// start and `G` for a goal. Cells have any one width, and text may come before and after.
///
/// ```
/// use gridstep::formats::{MazePuzzle, read_maze_text};
/// use gridstep::{Direction, Wall};
///
/// let text = "+---+---+\n\
///             |     G |\n\
///             + . +---+\n\
///             | S     |\n\
///             +---+---+\n";
/// let puzzle: MazePuzzle<16> = read_maze_text(text.as_bytes())?;
/// assert_eq!(puzzle.maze.wall(puzzle.start, Direction::Up), Ok(Wall::Unknown));
/// assert_eq!(puzzle.to_string(), text);
/// # Ok::<(), gridstep::ParseError>(())
/// ```
///
/// # Errors
/// A character out of place, a second `S`, a gap in the outer wall, a ragged row, a maze that is
/// cut off, or one over capacity.
pub fn read_maze_text<const ROWS: usize, const COLS: usize>(
    text: &[u8],
) -> Result<MazePuzzle<ROWS, COLS>, ParseError> {
    const { assert_small::<ROWS, COLS>() };
    let mut maze = Maze::NO_CELLS;
    let (start, goals) = read(text, Some(&mut maze)).map_err(|fault| fault.within(text))?;
    Ok(MazePuzzle { maze, start, goals })
}

/// [`read_maze_text`] in two steps, for a stack that has no room for a second maze. The text is
/// checked first and then read in place, so a bad one leaves the old maze whole.
///
/// ```
/// use gridstep::formats::MazeText;
/// use gridstep::{Maze, Wall};
///
/// let mut maze: Maze<16> = Maze::new(16, 16, Wall::Unknown)?;
/// let text = MazeText::check(b"+-+-+\n|S G|\n+-+-+")?;
/// text.read_into(&mut maze);
/// assert_eq!((maze.rows(), maze.cols(), text.start.col), (1, 2, 0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct MazeText<'a, const ROWS: usize = 20, const COLS: usize = ROWS> {
    text: &'a [u8],
    /// As in [`MazePuzzle`].
    pub start: Pos,
    /// As in [`MazePuzzle`].
    pub goals: CellSet<ROWS, COLS>,
}

impl<'a, const ROWS: usize, const COLS: usize> MazeText<'a, ROWS, COLS> {
    /// Goes through the whole text, and finds its marks.
    ///
    /// # Errors
    /// Those of [`read_maze_text`].
    pub fn check(text: &'a [u8]) -> Result<Self, ParseError> {
        const { assert_small::<ROWS, COLS>() };
        let (start, goals) = read(text, None).map_err(|fault| fault.within(text))?;
        Ok(Self { text, start, goals })
    }

    /// Gives `maze` the text's size and walls.
    pub fn read_into(&self, maze: &mut Maze<ROWS, COLS>) {
        // No fault depends on `maze`, and `check` found none.
        _ = read(self.text, Some(maze));
    }
}

/// Returns the start and the goals, and writes the walls into `maze` if there is one.
fn read<const ROWS: usize, const COLS: usize>(
    text: &[u8],
    mut maze: Option<&mut Maze<ROWS, COLS>>,
) -> Result<(Pos, CellSet<ROWS, COLS>), Fault> {
    let lines = trimmed_lines(text).skip_while(|line| !is_drawing(line));
    let top = lines.clone().next().ok_or(Fault::EMPTY)?;
    let numbered = lines.clone().zip(1..=usize::MAX);
    let (bottom, height) =
        (numbered.filter(|(line, _)| is_drawing(line)).last()).unwrap_or((top, 1));
    let lines = lines.take(height);
    let width = span(cut(top, 1).1, |byte| !is_post(byte)).0.len();
    let cols = count(cells(top, width));
    let rows = count(lines.clone().skip(1).step_by(2));
    let (rows, cols) = fit::<ROWS, COLS>(rows, cols).map_err(|cause| cause.at(top))?;
    if rows == 0 || cols == 0 {
        return Err(Cause::Empty.at(top));
    }
    if let Some(maze) = &mut maze {
        _ = maze.reset(rows, cols, Wall::Unknown);
    }
    let (mut start, mut goals) = (None, CellSet::new());

    for (line, index) in lines.zip(0..=u8::MAX) {
        let (row, is_posts) = (index / 2, index % 2 == 0);
        let mut set_wall = |pos: Pos, side, wall, place| {
            let beyond = pos.ahead(side);
            if (beyond.row >= rows || beyond.col >= cols) && wall != Wall::Closed {
                return Err(Cause::Input(InputError::OuterWall(pos, side)).at(place));
            }
            if let Some(maze) = &mut maze {
                _ = maze.set_wall(pos, side, wall);
            }
            Ok(())
        };
        // Either kind of line begins and ends with the outer wall.
        let end = cut(line, line.len().saturating_sub(1)).1;
        let is_edge = |byte| {
            if is_posts {
                is_post(byte)
            } else {
                byte == b'|'
            }
        };
        expect(cut(line, 1).0, is_edge)?;
        expect(end, is_edge)?;
        if line.len() != top.len() {
            let (expected, found) = (count(top.iter()), count(line.iter()));
            return Err(Cause::RaggedRow { expected, found }.at(end));
        }
        for ((edge, inside), col) in cells(line, width).zip(0..=u8::MAX) {
            let pos = Pos::new(row, col);
            if is_posts {
                expect(edge, is_post)?;
                let (pos, side) = match row {
                    0 => (pos, Direction::Up),
                    _ => (pos.ahead(Direction::Up), Direction::Down),
                };
                set_wall(pos, side, wall(inside, b'-')?, inside)?;
                continue;
            }
            set_wall(pos, Direction::Left, wall(edge, b'|')?, edge)?;
            expect(inside, |byte| b" SsGg".contains(&byte))?;
            let has = |mark| inside.iter().any(|byte| byte.eq_ignore_ascii_case(&mark));
            if has(b'S') && start.replace(pos).is_some() {
                return Err(Cause::RepeatedSource.at(inside.trim_ascii_start()));
            }
            if has(b'G') {
                goals
                    .insert(pos)
                    .map_err(|error| Cause::Input(error).at(inside))?;
            }
        }
    }
    if height % 2 == 0 {
        return Err(Cause::CutOff.at(bottom));
    }
    let (corner, centre) = contest_marks(rows, cols);
    let goals = if goals.is_empty() { centre } else { goals };
    Ok((start.unwrap_or(corner), goals))
}

fn is_post(byte: u8) -> bool {
    matches!(byte, b'+' | b'o')
}

/// Either end will do, so that a line with a typo at the other is not taken for text.
fn is_drawing(line: &[u8]) -> bool {
    matches!(
        line,
        [b'+' | b'o', b'-', ..] | [.., b'-', b'+' | b'o'] | [b'|', ..] | [.., b'|']
    )
}

/// For each cell of a line: the post or wall on its left, and the `width` bytes after that.
fn cells(mut line: &[u8], width: usize) -> impl Iterator<Item = (&[u8], &[u8])> {
    iter::from_fn(move || {
        let (edge, rest) = cut(line, 1);
        rest.first()?;
        let inside;
        (inside, line) = cut(rest, width);
        Some((edge, inside))
    })
}

fn wall(place: &[u8], stroke: u8) -> Result<Wall, Fault> {
    match place.trim_ascii() {
        [] => Ok(Wall::Open),
        [b'.'] => Ok(Wall::Unknown),
        _ => expect(place, |byte| byte == stroke).map(|()| Wall::Closed),
    }
}
