//! `--weights`: from a table of numbers to a weight for each cell of a map.

use super::legend::cells;
use crate::chart::{self, AnyGrid};
use crate::failure::{Failure, printable};
use crate::input::{Input, number};
use gridstep::Pos;
use gridstep::formats::{Legend, Tile};

/// The default is 1 everywhere.
#[derive(Default, PartialEq)]
pub struct Weights {
    cols: usize,
    cells: Vec<(Pos, u8)>,
}

impl Weights {
    /// Any number may stand on a wall.
    pub fn read(file: &Input, map: &AnyGrid) -> Result<Self, Failure> {
        file.check_table_size()?;
        let text = file.text.as_str();
        let has_number = |line: &str| {
            let mut fields = line.split([',', ';', '|', '\t', ' ', '"']);
            fields.any(|field| number(field).is_some())
        };
        let heading = text.lines().next().filter(|line| !has_number(line));
        let below = &text[heading.map_or(0, str::len)..];
        // The size is known, so a wrong guess at the heading or the comma cannot go unnoticed.
        let written = table(text, false, map).or_else(|failure| {
            let others = [(text, true), (below, false), (below, true)];
            let read = |(text, has_decimal_commas)| table(text, has_decimal_commas, map).ok();
            others.into_iter().find_map(read).ok_or(failure)
        })?;
        let mut cells = Vec::new();
        for (pos, written) in chart::cells(map.rows(), map.cols()).zip(written) {
            cells.push((pos, weight(text, written, pos, map.is_floor(pos))?));
        }
        let cols = map.cols().into();
        Ok(Self { cols, cells })
    }

    pub fn at(&self, pos: Pos) -> u8 {
        let index = usize::from(pos.row) * self.cols + usize::from(pos.col);
        self.cells.get(index).map_or(1, |&(_, weight)| weight)
    }

    /// The floor cells that weigh more than 1.
    pub fn slow_cells(&self) -> impl Iterator<Item = (Pos, u8)> {
        self.cells.iter().copied().filter(|&(_, weight)| weight > 1)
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

/// Each cell of a table as large as `map`, as it is written.
fn table<'a>(
    text: &'a str,
    has_decimal_commas: bool,
    map: &AnyGrid,
) -> Result<Vec<&'a str>, Failure> {
    let hint = "give a number for every cell, walls too, and no row or column numbers";
    let legend = Numbers {
        is_one_column: map.cols() == 1,
        has_decimal_commas,
    };
    let (table, cells) = cells(text, &legend).map_err(|error| Failure::from(error).hint(hint))?;
    let [found, size] = [&table.grid, map].map(|it| format!("{}x{}", it.rows(), it.cols()));
    if found != size {
        let message = format!("the table is {found} (rows x columns), but the map is {size}");
        return Err(Failure::new(message).hint(hint));
    }
    Ok(cells)
}

fn weight(text: &str, written: &str, pos: Pos, is_floor: bool) -> Result<u8, Failure> {
    let hint = match number(written) {
        Some(_) if !is_floor => return Ok(1),
        Some(whole @ 1.0..=255.0) if whole.fract() == 0.0 => return Ok(whole as u8),
        Some(0.0) => "plain floor weighs 1; to bar a cell, make it a wall in the map",
        Some(0.0..255.0) => "multiply all weights by one factor that makes them whole",
        _ => "",
    };
    let message =
        format!("{pos} has weight {written:.24}, but weights are whole numbers from 1 to 255");
    Err(Failure::at(text, written, printable(&message)).hint(hint))
}
