//! `--weights`: from a table of numbers to a weight for each cell of a map.

use crate::failure::{Failure, printable};
use crate::input::number_table::{self, Field, number};
use gridstep::Pos;

/// Longer fields are cut short in a message.
const SHOWN_CHARACTERS: usize = 24;

/// The default is 1 everywhere.
#[derive(Default)]
pub struct Weights(Vec<Vec<u8>>);

impl Weights {
    /// Reads the table for a map of this size. Any number may stand on a wall.
    pub fn read(
        text: &str,
        (rows, cols): (u8, u8),
        is_floor: impl Fn(Pos) -> bool,
    ) -> Result<Self, Failure> {
        let table = table_of_size(text, rows.into(), cols.into())?;
        let read_row = |(fields, row): (Vec<Field>, u8)| {
            let cells = fields
                .into_iter()
                .zip((0..cols).map(|col| Pos::new(row, col)));
            cells
                .map(|(field, pos)| weight(text, field, pos, is_floor(pos)))
                .collect()
        };
        let weights = table.into_iter().zip(0..rows).map(read_row);
        weights.collect::<Result<_, _>>().map(Self)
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

fn table_of_size(text: &str, rows: usize, cols: usize) -> Result<Vec<Vec<Field>>, Failure> {
    let mut table = number_table::rows(text)?;
    let is_size = |row: &[Field]| {
        let numbers = row.iter().map(|field| text[field.clone()].parse());
        numbers.eq([Ok(rows), Ok(cols)])
    };
    if table.len() == rows + 1 && cols != 2 && is_size(&table[0]) {
        table.remove(0);
    }
    // Rows such as `1191` have a digit a cell.
    if table
        .iter()
        .all(|row| matches!(&row[..], [digits] if is_digits(&text[digits.clone()], cols)))
    {
        for row in &mut table {
            *row = row[0].clone().map(|digit| digit..digit + 1).collect();
        }
    }

    let hint = "give a number for every cell, walls too, and no row or column numbers";
    if table.len() != rows {
        let message = format!(
            "the table has {} of numbers, but the map has {rows}",
            counted(table.len(), "row")
        );
        return Err(Failure::new(message).hint(hint));
    }
    if let Some((fields, row)) = table
        .iter()
        .zip(0..)
        .find(|(fields, _)| fields.len() != cols)
    {
        let message = format!(
            "row {row} has {}, but the map has {}",
            counted(fields.len(), "field"),
            counted(cols, "column")
        );
        let place = fields
            .get(cols)
            .map_or(fields[fields.len() - 1].end, |extra| extra.start);
        return Err(Failure::at(text, place, message).hint(hint));
    }
    Ok(table)
}

fn is_digits(field: &str, count: usize) -> bool {
    field.len() == count && field.bytes().all(|byte| byte.is_ascii_digit())
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

fn weight(text: &str, field: Field, pos: Pos, is_floor: bool) -> Result<u8, Failure> {
    let written = &text[field.clone()];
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
        None if written.is_empty() => (
            format!("{pos} has no weight"),
            "give a number for every cell, walls too",
        ),
        None => (format!("{pos} has '{}', which is no number", shown()), ""),
    };
    Err(Failure::at(text, field.start, message).hint(hint))
}
