//! Sokoban levels and collections, in the XSB and SOK formats.

mod bare_floor;
mod collection;

use super::error::{Cause, Fault, ParseError, expect};
use super::print::write_grid;
use super::puzzle::fit;
use super::text::{count, cut, lines, span, suffixes};
use crate::geometry::Pos;
use crate::maps::{CellSet, Grid, assert_small};
use collection::{boards, is_blank, row_of};
use core::fmt;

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
    const { assert_small::<ROWS, COLS>() };
    let mut numbered = boards(text).zip(1..=u32::MAX);
    match numbered.find(|&(_, position)| position == level) {
        Some((board, _)) => bare_floor::read_level(text, board).map_err(|fault| fault.within(text)),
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
