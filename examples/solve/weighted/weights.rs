//! `--weights`: from a table of numbers to a weight for each cell of a map.

use crate::chart::AnyPuzzle;
use crate::failure::{Failure, printable};
use crate::input::{number, offset};
use gridstep::Pos;
use gridstep::formats::{self, Legend, Tile};

/// Longer fields are cut short in a message.
const SHOWN_CHARACTERS: usize = 24;

/// The default is 1 everywhere.
#[derive(Default, PartialEq)]
pub struct Weights(Vec<Vec<u8>>);

impl Weights {
    /// Reads the table for a map of this size. Any number may stand on a wall.
    pub fn read(
        text: &str,
        (rows, cols): (u8, u8),
        is_floor: impl Fn(Pos) -> bool,
    ) -> Result<Self, Failure> {
        // The size is known, so a wrong guess at the heading or the comma cannot go unnoticed.
        let is_heading = |line: &&str| {
            !line
                .split([',', ';', '|', '\t', ' ', '"'])
                .any(|field| number(field).is_some())
        };
        let heading = text.lines().next().filter(is_heading).unwrap_or("");
        let tables = [text, &text[heading.len()..]].into_iter();
        let mut readings = tables
            .flat_map(|table| [(table, false), (table, true)])
            .map(|(table, has_decimal_commas)| {
                let is_one_column = cols == 1;
                cells(
                    table,
                    &Numbers {
                        is_one_column,
                        has_decimal_commas,
                    },
                    (rows, cols),
                )
            });
        let first = readings.next().expect("there are four");
        let cells = first.or_else(|failure| readings.flatten().next().ok_or(failure))?;
        let weights = cells
            .into_iter()
            .map(|(pos, written)| weight(text, written, pos, is_floor(pos)));
        let weights = weights.collect::<Result<Vec<_>, _>>()?;
        Ok(Self(weights.chunks(cols.into()).map(Vec::from).collect()))
    }

    pub fn at(&self, pos: Pos) -> u8 {
        let row = self.0.get(usize::from(pos.row));
        row.map_or(1, |row| row[usize::from(pos.col)])
    }

    /// The floor cells that weigh more than 1.
    pub fn slow_cells(&self) -> impl Iterator<Item = (Pos, u8)> {
        let cells = self.0.iter().zip(0..=u8::MAX).flat_map(|(weights, row)| {
            (0..=u8::MAX)
                .zip(weights)
                .map(move |(col, &weight)| (Pos::new(row, col), weight))
        });
        cells.filter(|&(_, weight)| weight > 1)
    }
}

/// A legend in which every number is a cell, and so is what looks like a mistyped one.
struct Numbers {
    /// Otherwise rows such as `1191` have a digit a cell.
    is_one_column: bool,
    has_decimal_commas: bool,
}

impl Legend for Numbers {
    fn tile(&self, symbol: &str) -> Option<Tile> {
        let is_cell =
            symbol.starts_with(|first: char| first.is_ascii_digit()) || number(symbol).is_some();
        is_cell.then_some(Tile::Floor)
    }

    fn names(&self, symbol: &str) -> bool {
        self.has_decimal_commas && symbol == "," || self.tile(symbol).is_some()
    }

    fn needs_separators(&self) -> bool {
        self.is_one_column
    }
}

/// Each cell of a table of this size, as it is written.
fn cells<'a>(
    text: &'a str,
    legend: &Numbers,
    (rows, cols): (u8, u8),
) -> Result<Vec<(Pos, &'a str)>, Failure> {
    let hint = "give a number for every cell, walls too, and no row or column numbers";
    let mut cells = Vec::new();
    let keep = |pos, symbol: &str| cells.push((pos, &text[offset(text, symbol)..][..symbol.len()]));
    let table: AnyPuzzle = formats::read_with_legend(text.as_bytes(), legend, keep)
        .map_err(|error| Failure::from(error).hint(hint))?;
    for (found, expected, noun) in [
        (table.grid.rows(), rows, "row"),
        (table.grid.cols(), cols, "column"),
    ] {
        if found != expected {
            let found = counted(found.into(), noun);
            let message = format!("the table has {found} of numbers, but the map has {expected}");
            return Err(Failure::new(message).hint(hint));
        }
    }
    Ok(cells)
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

fn weight(text: &str, written: &str, pos: Pos, is_floor: bool) -> Result<u8, Failure> {
    let shown = || printable(&String::from_iter(written.chars().take(SHOWN_CHARACTERS)));
    let (message, hint) = match number(written) {
        Some(_) if !is_floor => return Ok(1),
        Some(whole @ 1.0..=255.0) if whole.fract() == 0.0 => return Ok(whole as u8),
        Some(value) => (
            format!(
                "{pos} has weight {}, but weights are whole numbers from 1 to 255",
                shown()
            ),
            match value {
                0.0 => "plain floor weighs 1; to bar a cell, make it a wall in the map",
                0.0..255.0 => "multiply all weights by one factor that makes them whole",
                _ => "",
            },
        ),
        None => (format!("{pos} has '{}', which is no number", shown()), ""),
    };
    Err(Failure::at(text, offset(text, written), message).hint(hint))
}
