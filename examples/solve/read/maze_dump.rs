//! A drawn maze with any posts, with costs or arrows in its cells, or with other signs for its
//! walls. It is redrawn in the library's signs, character for character, so errors keep their place.

use crate::chart::{SMALL, sides};
use crate::failure::Failure;
use crate::input::offset;
use gridstep::formats::{self, MazePuzzle};
use gridstep::{Unknown, Wall};

const BARS: &str = "|│┃║";
const STROKES: &str = "-─━═=_";
const UNKNOWN: &str = ".:·•?¦";
/// What a mouse notes in a cell, beside numbers.
const NOTES: &str = "^>vV<←↑→↓▲►▶▼◄◀*.·•-?@xXo";
/// The width that `mms` gives a cell, for a drawing whose posts do not show it.
const USUAL_WIDTH: usize = 3;

/// Bars as posts would be a Markdown table, and bars of any other sign a grid.
pub fn is_drawing(text: &str) -> bool {
    Frame::find(text).is_some_and(|frame| BARS.contains(frame.bar) && !BARS.contains(frame.post))
}

/// Some programs draw each open side as dots. A maze with no other open side may be one of theirs,
/// so `unknown` must say.
pub fn read(text: &str, unknown: Option<Unknown>) -> Result<MazePuzzle<SMALL>, Failure> {
    let mut puzzle = read_signs(text)?;
    let has = |kind| sides(&puzzle.maze).any(|(.., wall)| wall == kind);
    let mut drawing = text
        .lines()
        .filter(|line| line.contains(|it| BARS.contains(it)));
    if has(Wall::Open) || !has(Wall::Unknown) || drawing.any(|line| line.contains('?')) {
        return Ok(puzzle);
    }
    let unknown = unknown.ok_or_else(|| {
        Failure::new(
            "no side in this maze is blank, so its dots may be open sides or unknown walls",
        )
        .hint("pass --unknown open if they are open, or --unknown closed to keep them unknown")
    })?;
    for (pos, side, wall) in Vec::from_iter(sides(&puzzle.maze)) {
        if (wall, unknown) == (Wall::Unknown, Unknown::Open) {
            puzzle.maze.set_wall(pos, side, Wall::Open)?;
        }
    }
    Ok(puzzle)
}

fn read_signs(text: &str) -> Result<MazePuzzle<SMALL>, Failure> {
    let as_it_is = formats::read_maze_text(text.as_bytes());
    let (Err(_), Some(frame)) = (&as_it_is, Frame::find(text)) else {
        return Ok(as_it_is?);
    };
    let puzzle = formats::read_maze_text(frame.redraw(text)?.as_bytes())?;
    let drawing = &text[frame.start..];
    if sides(&puzzle.maze).all(|(.., wall)| wall == Wall::Closed)
        && drawing.contains(|it: char| it.is_ascii_digit() || it == '.')
    {
        let message = "this may be a table with borders, since no wall is open";
        let hint = "for a grid, remove the lines between its rows, and pass --format typed";
        return Err(Failure::at(text, drawing, message).hint(hint));
    }
    Ok(puzzle)
}

/// What the top wall and the line below it show of a drawing.
struct Frame {
    /// The offset of the top line.
    start: usize,
    /// In characters: before the drawing, of a line of it, and between two posts.
    margin: usize,
    length: usize,
    width: usize,
    post: char,
    stroke: char,
    bar: char,
}

impl Frame {
    fn find(text: &str) -> Option<Self> {
        let lines = text.lines().filter(|line| !line.trim().is_empty());
        let pairs = lines.clone().zip(lines.skip(1));
        let mut frames = pairs.filter_map(|(top, below)| Self::of(offset(text, top), top, below));
        // A banner above the maze may be a frame too, but of other signs.
        frames
            .clone()
            .find(|frame| BARS.contains(frame.bar))
            .or_else(|| frames.next())
    }

    fn of(start: usize, top: &str, below: &str) -> Option<Self> {
        let row = below.trim();
        let bar = row.chars().next().filter(|&bar| row.ends_with(bar))?;
        let (margin, length) = (
            below[..offset(below, row)].chars().count(),
            row.chars().count(),
        );
        let top = top.trim_end().chars().skip(margin);
        let (post, stroke) = (top.clone().next()?, top.clone().nth(1)?);
        let width = match top.clone().skip(1).take_while(|&it| it == stroke).count() {
            _ if post == stroke => USUAL_WIDTH,
            run => run,
        };
        let is_closed = top
            .clone()
            .enumerate()
            .all(|(at, it)| at % (width + 1) == 0 || it == stroke);
        let fits = top.count() + usize::from(post == ' ') == length && length % (width + 1) == 1;
        let is_sign = |it: char| !it.is_whitespace() && !it.is_ascii_digit();
        (is_closed && fits && is_sign(stroke) && is_sign(bar)).then_some(Self {
            start,
            margin,
            length,
            width,
            post,
            stroke,
            bar,
        })
    }

    fn redraw(&self, text: &str) -> Result<String, Failure> {
        let (mut redrawn, mut is_posts) = (text[..self.start].to_owned(), true);
        for line in text[self.start..].lines() {
            let row = line.trim();
            // Where the posts are spaces, a blank line is one of open walls.
            if row.is_empty() && self.post != ' ' {
                redrawn += "\n";
                continue;
            }
            if !is_posts && !row.starts_with(self.bar) && !row.ends_with(self.bar) {
                let rest = &text[offset(text, line)..];
                let Some(next) = Self::find(rest) else {
                    return Ok(redrawn + rest);
                };
                let hint = "put each in a file of its own; --skip-lines N skips to the last";
                return Err(Failure::at(text, &rest[next.start..], "a second maze").hint(hint));
            }
            self.redraw_line(&mut redrawn, line.trim_end(), is_posts);
            is_posts = !is_posts;
        }
        Ok(redrawn)
    }

    fn redraw_line(&self, redrawn: &mut String, line: &str, is_posts: bool) {
        let margin = line.chars().take(self.margin);
        let indent = margin.take_while(|it| it.is_whitespace()).count();
        let mut signs = Vec::from_iter(line.chars().skip(indent).take(self.length + 1));
        if is_posts && self.post == ' ' && signs.len() < self.length {
            signs.resize(self.length, ' ');
        }
        *redrawn += &" ".repeat(indent);
        for cell in signs.chunks(self.width + 1) {
            redrawn.push(match cell[0] {
                _ if is_posts => '+',
                edge if edge == self.bar || BARS.contains(edge) => '|',
                edge if UNKNOWN.contains(edge) => '.',
                edge => edge,
            });
            let mut shown = cell[1..].iter().filter(|&&sign| sign != ' ');
            let is_unknown = shown.clone().next().is_some()
                && shown.all(|&sign| sign != self.stroke && UNKNOWN.contains(sign));
            for (index, &sign) in cell[1..].iter().enumerate() {
                redrawn.push(match is_posts {
                    true if is_unknown && index == 0 => '.',
                    true if is_unknown => ' ',
                    true if sign == self.stroke || STROKES.contains(sign) => '-',
                    false if sign.is_ascii_digit() || NOTES.contains(sign) => ' ',
                    _ => sign,
                });
            }
        }
        redrawn.push('\n');
    }
}
