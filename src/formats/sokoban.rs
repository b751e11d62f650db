//! Sokoban levels and collections, in the XSB and SOK formats.

use super::error::{Cause, Fault, ParseError, expect};
use super::picture::write_grid;
use super::puzzle::fit;
use super::text::{
    around, count, cut, first_line, has_word, is_garbled, lines, number, span, suffixes,
    without_bom,
};
use crate::geometry::Pos;
use crate::maps::{CellSet, Grid};
use crate::solvers::Walker;
use core::{fmt, iter};

/// A Sokoban level. It prints as XSB, with `-` for floor, and reads back equal.
///
/// To push one box while the rest stand still, make them walls with [`Grid::with_walls`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct SokobanLevel<const ROWS: usize = 20, const COLS: usize = ROWS> {
    /// The walls and the floor. Short rows are filled up with floor.
    pub grid: Grid<ROWS, COLS>,
    /// Where the player starts.
    pub player: Pos,
    /// The boxes: any number.
    pub boxes: CellSet<ROWS, COLS>,
    /// The goals: any number.
    pub goals: CellSet<ROWS, COLS>,
}

/// Reads the level at position `level`, from 1, of an XSB or SOK file.
///
/// | Wall | Floor | Goal | Player | on a goal | Box | on a goal |
/// |---|---|---|---|---|---|---|
/// | `#` | space, `-`, `_` | `.` | `@`, `p` | `+`, `P` | `$`, `b` | `*`, `B` |
///
/// Titles and comments may be in any encoding that extends ASCII. Run-length encoding is refused.
///
/// ```
/// use gridstep::Pos;
/// use gridstep::formats::{SokobanLevel, read_sokoban};
///
/// let level: SokobanLevel = read_sokoban(b"; First\n#####\n#@$.#\n#####\n", 1)?;
/// assert_eq!(level.player, Pos::new(1, 1));
/// assert!(level.boxes.iter().eq([Pos::new(1, 2)]));
/// # Ok::<(), gridstep::ParseError>(())
/// ```
///
/// # Errors
/// No such level; or, in that level, an unknown character, no player or two, a line that may or may
/// not be a row of floor, or a size over capacity.
pub fn read_sokoban<const ROWS: usize, const COLS: usize>(
    text: &[u8],
    level: u32,
) -> Result<SokobanLevel<ROWS, COLS>, ParseError> {
    let mut numbered = boards(text).zip(1..=u32::MAX);
    match numbered.find(|&(_, position)| position == level) {
        Some((board, _)) => read_level(text, board).map_err(|fault| fault.within(text)),
        None => Err(ParseError::new(match count_sokoban_levels(text) {
            0 => Cause::Empty,
            levels => Cause::NoSuchLevel { levels },
        })),
    }
}

/// The number of levels in an XSB or SOK file, broken ones included.
pub fn count_sokoban_levels(text: &[u8]) -> u32 {
    count(boards(text))
}

/// Reads `board`, which is a part of `text`. A line of nothing but floor is a rule or a gap where a
/// wall shuts it out, and matters only where the player could step on it.
fn read_level<const ROWS: usize, const COLS: usize>(
    text: &[u8],
    board: &[u8],
) -> Result<SokobanLevel<ROWS, COLS>, Fault> {
    let is_bare = |line: &[u8]| row_of(line).iter().all(|byte| b" \t-_".contains(byte));
    let mut solid = lines(board).filter(|line| !is_bare(line));
    let top = solid.next().unwrap_or(board);
    let bottom = solid.last().unwrap_or(top);
    let core = between(board, top, bottom);
    let level = read_board::<ROWS, COLS>(core)?;

    // One space is a slip, and as many as indent every row are an editor's.
    let indents = lines(core).filter(|line| !is_blank(line));
    let indent = indents
        .map(|line| span(line, |byte| byte == b' ').0.len())
        .min();
    let is_spaces = |line: &[u8]| {
        line.len() > indent.unwrap_or(0).max(1) && line.iter().all(|&byte| byte == b' ')
    };
    if let Some(line) = lines(core).find(|line| is_spaces(line)) {
        return Err(Cause::FloorOrGap.at(line));
    }
    let (before, after) = around(text, core);
    let edges = [
        (top, lines(before).last(), 0),
        (
            bottom,
            lines(after).nth(1),
            level.grid.rows().saturating_sub(1),
        ),
    ];
    let mut is_floor = [false; 2];
    for ((edge, neighbour, row), is_floor) in edges.into_iter().zip(&mut is_floor) {
        let Some(line) = neighbour.filter(|line| is_spaces(line) || is_row(line) && is_bare(line))
        else {
            continue;
        };
        // A level prints its floor as dashes, outside the wall too, and that must read back.
        let is_printed = !is_blank(line) && line.len() == edge.len() && edge.contains(&b'-');
        let is_open = || {
            let mut walker = Walker::new();
            let mut cells = (0..level.grid.cols()).map(|col| Pos::new(row, col));
            cells.any(|pos| matches!(walker.moves(&level.grid, level.player, pos), Ok(Some(_))))
        };
        *is_floor = is_printed || is_open();
        let tabs = span(row_of(line), |byte| byte == b'\t').0.len();
        let is_as_wide = row_of(line).len() - tabs == level.grid.cols().into();
        if *is_floor && (is_blank(line) || !is_printed && !is_as_wide) {
            return Err(Cause::FloorOrGap.at(line));
        }
    }
    match is_floor {
        [false, false] => Ok(level),
        [above, below] => read_board(between(
            board,
            if above { board } else { top },
            if below { board } else { bottom },
        )),
    }
}

/// The part of `text` from the start of `first` to the end of `last`.
fn between<'a>(text: &'a [u8], first: &[u8], last: &[u8]) -> &'a [u8] {
    let up_to_last = cut(text, text.len() - around(text, last).1.len()).0;
    cut(up_to_last, around(text, first).0.len()).1
}

fn is_blank(line: &[u8]) -> bool {
    line.trim_ascii().is_empty()
}

fn read_board<const ROWS: usize, const COLS: usize>(
    board: &[u8],
) -> Result<SokobanLevel<ROWS, COLS>, Fault> {
    let rows = lines(board).filter(|line| !is_blank(line)).map(row_of);
    let rows = rows.filter(|row| !row.is_empty());
    // Spaces are floor, even before the first wall. Tabs can only be indentation, if every row has them.
    let margins = rows
        .clone()
        .map(|row| span(row, |byte| byte == b'\t').0.len());
    let margin = margins.min().unwrap_or(0);
    let rows = rows.map(|row| cut(row, margin).1);
    rows.clone()
        .try_for_each(|row| expect(row, |byte| SYMBOLS.contains(&byte)))?;
    let width = rows.clone().map(|row| count(row.iter())).max().unwrap_or(0);
    let at_board = |cause: Cause| cause.at(board);
    let (height, width) = fit::<ROWS, COLS>(count(rows.clone()), width).map_err(at_board)?;

    let (mut walls, mut boxes, mut goals) = (CellSet::new(), CellSet::new(), CellSet::new());
    let mut player = None;
    for (cells, row) in rows.zip(0..height) {
        for ((byte, place), col) in suffixes(cells).zip(0..width) {
            let pos = Pos::new(row, col);
            if PLAYERS.contains(&byte) && player.replace(pos).is_some() {
                return Err(Cause::RepeatedSource.at(place));
            }
            for (set, symbols) in [
                (&mut walls, WALLS),
                (&mut boxes, BOXES),
                (&mut goals, GOALS),
            ] {
                if symbols.contains(&byte) {
                    set.insert(pos)
                        .map_err(|error| Cause::Input(error).at(place))?;
                }
            }
        }
    }
    let floor = Grid::new(height, width)
        .map_err(Cause::Input)
        .map_err(at_board)?;
    Ok(SokobanLevel {
        grid: floor.with_walls(&walls),
        player: player.ok_or(at_board(Cause::MissingSource))?,
        boxes,
        goals,
    })
}

const SYMBOLS: &[u8] = b"# -_.@+pP$*bB";
const WALLS: &[u8] = b"#";
const GOALS: &[u8] = b".+P*B";
const PLAYERS: &[u8] = b"@+pP";
const BOXES: &[u8] = b"$*bB";

/// `line` without the quotes of source code, or the white space after its last wall.
fn row_of(line: &[u8]) -> &[u8] {
    match line.trim_ascii() {
        [quote @ (b'"' | b'\''), rest @ ..] => span(rest, |byte| byte != *quote).0,
        [.., b'#'] => line.trim_ascii_end(),
        _ => line,
    }
}

/// Whether `line` is meant as a row. One with a typo is, so that it gets an error.
fn is_row(line: &[u8]) -> bool {
    let row = row_of(line).trim_ascii();
    let is_symbol = |byte: u8| SYMBOLS.contains(&byte) && !byte.is_ascii_alphabetic();
    let is_mostly_symbols = row.iter().filter(|&&byte| is_symbol(byte)).count() > row.len() / 2;
    let bytes = || row.iter().copied();
    match row {
        // Spaces in quotes.
        [] => !is_blank(line) && !row_of(line).is_empty(),
        [b';', ..] => false,
        // `#  oops #`, or `#  $ # a note`; but not `## A title`.
        [b'#', .., last] if has_word(bytes()) => {
            *last == b'#' && is_mostly_symbols || span(row, is_symbol).0.len() > 4
        }
        [b'#', title @ ..] if number(title.trim_ascii()).is_some() => false,
        // A title in another encoding has one such sign at most, as in `#1`.
        _ if is_garbled(bytes()) && count(bytes().filter(|byte| b"#@$".contains(byte))) < 2 => {
            false
        }
        _ => !has_word(bytes()) && (row.contains(&b'#') || is_mostly_symbols),
    }
}

/// The text of each level.
fn boards(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    let has = |part: &[u8], symbols: &[u8]| part.iter().any(|byte| symbols.contains(byte));
    let holds = move |part| [WALLS, PLAYERS, BOXES].map(|symbols| has(part, symbols));
    let mut rest = without_bom(text);
    let candidates = iter::from_fn(move || {
        let start = split_lines(rest, |line| !is_row(line)).1;
        start.first()?;
        let first;
        (first, rest) = split_lines(start, is_row);
        // A blank line ends a level only where another begins: a stray one must not cut it short.
        let mut held = holds(first);
        loop {
            let after_blanks = split_lines(rest, is_blank).1;
            let (more, after) = split_lines(after_blanks, is_row);
            let ([wall, player, boxes], [more_wall, more_player, more_boxes]) = (held, holds(more));
            if !(wall && more_wall) || player && more_player || boxes && more_boxes {
                return Some(cut(start, start.len() - rest.len()).0);
            }
            (held, rest) = ([true, player || more_player, boxes || more_boxes], after);
        }
    });
    // Rules and frames have `*` too, and `+` at their corners.
    candidates.filter(move |board| {
        has(board, b"@$pP") || board.iter().filter(|&&byte| byte == b'+').count() == 1
    })
}

/// Splits `text` after the first lines that `keep` accepts.
fn split_lines(text: &[u8], keep: impl Fn(&[u8]) -> bool) -> (&[u8], &[u8]) {
    let mut rest = text;
    while let (line, after) = first_line(rest)
        && !rest.is_empty()
        && keep(line)
    {
        rest = after;
    }
    cut(text, text.len() - rest.len())
}

impl<const ROWS: usize, const COLS: usize> fmt::Display for SokobanLevel<ROWS, COLS> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_grid(f, &self.grid, |pos| {
            let [plain, on_goal] = match (pos == self.player, self.boxes.contains(pos)) {
                (true, _) => *b"@+",
                (_, true) => *b"$*",
                _ => *b"-.",
            };
            let symbol = if self.goals.contains(pos) {
                on_goal
            } else {
                plain
            };
            self.grid.is_floor(pos).then_some(symbol)
        })
    }
}
