//! Maps as people type, paste and export them.
//!
//! A text may have several layouts. Each is tried with nothing stored, and then the one that holds
//! is read again, into the map.

mod comments;
mod declared;
mod drawn;
mod lines;
mod literal;
mod prose;
mod shape;
mod sheet;
mod size_lines;
mod table;
mod tokens;

use crate::formats::error::{Cause, Fault, ParseError};
use crate::formats::legend::{BuiltIn, Legend, Own, Symbols, Tile};
use crate::formats::puzzle::{Puzzle, Tally, fit_within};
use crate::formats::text::{around, first_line, without_bom};
use crate::geometry::Pos;
use crate::maps::{CellSet, Grid, assert_capacity};
use literal::Literal;
use sheet::{Sheet, Sink};
use size_lines::read_table;

/// Reads a map of `0123` or `.#SBT` from a table, or from a literal in source code.
///
/// It takes all that [`read_rows`](crate::formats::read_rows) takes, and also cells between spaces, tabs,
/// commas or semicolons; titles, size lines and notes; and JSON, Python, C or Rust arrays with their
/// declarations and comments. A line that may be a row with a typo is an error, and is never skipped.
/// The text is ASCII or UTF-8. Time is linear in its length, and nesting uses no stack.
///
/// ```
/// use gridstep::formats::{Puzzle, read_typed};
///
/// let from_c: Puzzle = read_typed(b"int map[2][3] = { {1, 3, 0}, {3, 3, 2} }; // 0 is a wall")?;
/// let from_csv: Puzzle = read_typed(b"Ground floor;;\r\nS;.;#\r\n.;.;T\r\n")?;
/// assert_eq!(from_c, from_csv);
/// # Ok::<(), gridstep::ParseError>(())
/// ```
///
/// # Errors
/// Those of `read_rows`, and any doubt about which cells make the map.
pub fn read_typed<const ROWS: usize, const COLS: usize, const WORDS: usize>(
    text: &[u8],
) -> Result<Puzzle<ROWS, COLS, WORDS>, ParseError> {
    const { assert_capacity::<ROWS, COLS, WORDS>() };
    read(text, BuiltIn::Either, scan_built_in, |_, _| {})
}

/// Reads a map in which 0 is free and 1 is a wall, in any form that [`read_typed`] takes.
///
/// ```
/// use gridstep::{Grid, formats::read_occupancy};
///
/// let grid: Grid = read_occupancy(b"[[0, 1, 0], [0, 0, 0]]")?;
/// assert_eq!(grid.to_string(), ".#.\n...\n");
/// # Ok::<(), gridstep::ParseError>(())
/// ```
///
/// # Errors
/// Those of `read_typed`.
pub fn read_occupancy<const ROWS: usize, const COLS: usize, const WORDS: usize>(
    text: &[u8],
) -> Result<Grid<ROWS, COLS, WORDS>, ParseError> {
    const { assert_capacity::<ROWS, COLS, WORDS>() };
    Ok(read(text, BuiltIn::Occupancy, scan_built_in, |_, _| {})?.grid)
}

/// Reads a map with symbols of your own, in any form that [`read_typed`] takes.
///
/// If the text holds a map, `on_cell` gets each of its cells once, in reading order, with its symbol
/// as a part of `text`. That is the way to weights, or to marks of your own.
///
/// If the legend names a space, each line or string is a row as it stands. A short line is filled up
/// with spaces, and those are no part of `text`.
///
/// ```
/// use gridstep::formats::{Legend, Puzzle, Tile, read_with_legend};
///
/// struct Cave;
///
/// impl Legend for Cave {
///     fn tile(&self, symbol: &str) -> Option<Tile> {
///         match symbol {
///             "X" => Some(Tile::Wall),
///             "-" | "$" => Some(Tile::Floor),
///             "@" => Some(Tile::Source),
///             _ => None,
///         }
///     }
/// }
///
/// let mut coins = 0;
/// let count = |_, symbol: &str| coins += u8::from(symbol == "$");
/// let cave: Puzzle = read_with_legend(b"2 3\n@-X\n$-$", &Cave, count)?;
/// assert_eq!((cave.to_string().as_str(), coins), ("S.#\n...\n", 2));
/// # Ok::<(), gridstep::ParseError>(())
/// ```
///
/// # Errors
/// Those of `read_typed`.
pub fn read_with_legend<const ROWS: usize, const COLS: usize, const WORDS: usize>(
    text: &[u8],
    legend: &dyn Legend,
    mut on_cell: impl FnMut(Pos, &str),
) -> Result<Puzzle<ROWS, COLS, WORDS>, ParseError> {
    const { assert_capacity::<ROWS, COLS, WORDS>() };
    // The legend has taken the symbol, so it is text.
    let on_cell = |pos, symbol: &[u8]| on_cell(pos, str::from_utf8(symbol).unwrap_or_default());
    read(text, legend, scan_own, on_cell)
}

fn read<L, const ROWS: usize, const COLS: usize, const WORDS: usize>(
    text: &[u8],
    legend: L,
    scan: impl FnOnce(&[u8], L, [u8; 2], Sink) -> Result<Tally, Fault>,
    mut on_cell: impl FnMut(Pos, &[u8]),
) -> Result<Puzzle<ROWS, COLS, WORDS>, ParseError> {
    let (capacity, mut walls) = ([ROWS as u8, COLS as u8], CellSet::new());
    let mut store = |pos, tile, symbol: &[u8]| {
        if tile == Tile::Wall {
            // The map fits.
            _ = walls.insert(pos);
        }
        on_cell(pos, symbol);
    };
    let tally = scan(without_bom(text), legend, capacity, &mut store);
    let tally = tally.map_err(|fault| fault.within(text))?;
    tally.puzzle(&walls).map_err(ParseError::new)
}

// The reader is large. These two are not generic, so a host compiles it once and not in every
// crate that calls it. For a chip, `inline` leaves it uncompiled until it is called.
#[cfg_attr(target_os = "none", inline)]
fn scan_built_in(text: &[u8], legend: BuiltIn, most: [u8; 2], sink: Sink) -> Result<Tally, Fault> {
    scan(text, legend, most, sink)
}

#[cfg_attr(target_os = "none", inline)]
fn scan_own(text: &[u8], legend: &dyn Legend, most: [u8; 2], sink: Sink) -> Result<Tally, Fault> {
    scan(text, &Own::new(legend), most, sink)
}

/// Gives `sink` each cell of the map, if that has at `most` so many rows and columns.
fn scan(text: &[u8], legend: impl Symbols, most: [u8; 2], sink: Sink) -> Result<Tally, Fault> {
    let map = find(text, legend)?;
    fit_within(map.tally.rows, map.tally.cols, most).map_err(|cause| cause.at(map.place))?;
    Ok(map.layout.read(text, legend, Some(sink))?.tally)
}

#[derive(Clone, Copy)]
enum Layout<'a> {
    Table {
        size_lines: usize,
        wrap: Option<u32>,
    },
    Literal(Literal<'a>),
    Drawn,
}

/// A layout in which the text is a sound map, of whatever size.
#[derive(Clone, Copy)]
struct Reading<'a> {
    layout: Layout<'a>,
    tally: Tally,
    digest: u32,
    /// The first row, or a literal's whole expression.
    place: &'a [u8],
}

impl<'a> Layout<'a> {
    fn read<L: Symbols>(
        self,
        text: &'a [u8],
        legend: L,
        sink: Option<Sink>,
    ) -> Result<Reading<'a>, Fault> {
        let sheet = &mut Sheet::new(legend, sink);
        let place = match self {
            Self::Table { size_lines, wrap } => {
                sheet.wrap = wrap;
                table::read(text, sheet, size_lines)
            }
            Self::Literal(literal) => literal.read(sheet),
            Self::Drawn if L::IS_OWN => drawn::read(text, sheet),
            Self::Drawn => Err(Fault::EMPTY),
        }?;
        Ok(Reading {
            layout: self,
            tally: sheet.tally,
            digest: sheet.digest,
            place,
        })
    }
}

impl Reading<'_> {
    fn has_ends(&self) -> bool {
        self.tally.has(Tile::Source) && self.tally.has(Tile::Target)
    }
}

fn find<L: Symbols>(text: &[u8], legend: L) -> Result<Reading<'_>, Fault> {
    if legend.names(b" ") && !literal::has_quoted_row(text, legend) {
        return Layout::Drawn.read(text, legend, None);
    }
    // Brackets that are cells hold no list.
    let is_picture = L::IS_OWN && {
        let mut rows = lines::rows(text, legend).peekable();
        rows.peek().is_some() && rows.all(|row| legend.is_bare(row.content.trim_ascii()))
    };
    let find = |least| literal::find(text, least, legend);
    let Some(column) = find(1).filter(|literal| !is_picture || literal.rows_are_strings) else {
        return read_table(text, legend);
    };
    let read = |literal| Layout::Literal(literal).read(text, legend, None);
    // Wide rows come first, since a list of coordinates looks like a map of two columns.
    let Some(literal) = find(3).or_else(|| find(2)) else {
        // A single column comes last, since any flat list of cells looks like one.
        return read_table(text, legend).or_else(|fault| match read(column) {
            Ok(map)
                if !column.may_be_flat(legend)
                    && !matches!(fault.cause, Cause::RaggedRow { .. }) =>
            {
                Ok(map)
            }
            _ => Err(fault),
        });
    };
    let map = read(literal)?;
    if map.tally.rows == 1 && literal.may_wrap_flat_list(legend) {
        return read_table(text, legend);
    }
    // The literal may be a note on a table, such as the cells of its route.
    let (above, below) = around(text, map.place);
    let declaration = above.rsplit(|byte| b"\r\n".contains(byte)).next();
    let is_other_map = |table: Reading| {
        let is_same = (table.tally, table.digest) == (map.tally, map.digest);
        table.tally.rows >= 2 && table.tally.cols >= 3 && !is_same
    };
    let others = [
        around(above, declaration.unwrap_or(above)).0,
        first_line(below).1,
    ];
    if others
        .iter()
        .any(|other| read_table(other, legend).is_ok_and(is_other_map))
    {
        return Err(Cause::SecondMap.at(map.place));
    }
    Ok(map)
}
