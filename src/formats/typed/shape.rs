//! Whether the lines of a table are surely the rows of its map.

use super::declared::contradiction;
use super::lines::{Line, LineKind, is_rule, lines, rows};
use super::sheet::Sheet;
use crate::formats::error::{Cause, Fault};
use crate::formats::fields::{code, digit};
use crate::formats::legend::Symbols;
use crate::formats::text::{around, cut, trimmed_lines};

/// Fails if `text`, whose first row is `first`, may have another shape than `sheet` has been given.
pub(super) fn check_shape<L: Symbols>(
    text: &[u8],
    first: Line<'_>,
    sheet: &Sheet<L>,
    is_packed: bool,
) -> Result<(), Fault> {
    let (rows, cols) = (sheet.tally.rows, sheet.tally.cols);
    let (legend, first_row) = (sheet.legend, first.content.trim_ascii());
    let has = |marks: &[u8]| {
        !legend.is_bare(first_row)
            && code(first_row).any(|(byte, _)| marks.contains(&byte) && legend.separates(byte))
    };
    let is_one_line = rows == 1 && (first.is_in_array || has(b"[{"));
    let is_one_a_line = cols == 1 && rows > 1 && (first.is_in_array || first.is_item || has(b","));
    if sheet.wrap.is_none() && (is_one_line || is_one_a_line) {
        return Err(Cause::FlatList.at(text));
    }
    // A formatter may have wrapped a flat array at any width.
    if first.is_in_array
        && !is_packed
        && let Some(side) = contradiction(text, head(text, first, legend), rows, cols)
    {
        return Err(Cause::WrongSize { rows, cols }.at(side));
    }
    Ok(())
}

/// `text` up to the opening of the array that holds `first`, without any remark inside it.
fn head<'a>(text: &'a [u8], first: Line<'a>, legend: impl Symbols) -> &'a [u8] {
    let opening = (lines(text, legend).find(|line| line.frame == first.frame)).unwrap_or(first);
    let (above, below) = around(text, opening.content);
    match opening.kind {
        LineKind::Row => above,
        _ => cut(text, text.len() - below.len()).0,
    }
}

/// Whether the first row may number the columns, or the first column the rows.
pub(super) fn is_numbered<L: Symbols>(text: &[u8], first_row: &[u8], legend: L) -> bool {
    let has = |marks: &[u8]| code(first_row).any(|(byte, _)| marks.contains(&byte));
    let heading = legend.fields(first_row);
    if legend.is_bare(first_row) || heading.clone().nth(1).is_none() {
        return false;
    }
    let is_lettered = (heading.clone().zip(b'a'..=b'z'))
        .all(|(cell, letter)| cell.eq_ignore_ascii_case(&[letter]));
    let below = trimmed_lines(around(text, first_row).1).next();
    if below.is_some_and(|line| line.contains(&b'-') && is_rule(line, legend)) {
        return is_lettered || counts_from(b'0', heading.clone()) || counts_from(b'1', heading);
    }
    // As pandas and spreadsheets write them. `0,1` is too common a row to be doubted.
    let index = rows(text, legend).filter_map(|line| legend.fields(line.content).next());
    let is_export = !has(b"[{(") && has(b",;\t") && index.clone().nth(1).is_some();
    is_export
        && (heading.clone().nth(2).is_some() && (is_lettered || counts_from(b'0', heading))
            || index.clone().nth(2).is_some() && counts_from(b'0', index))
}

fn counts_from<'a>(start: u8, cells: impl Iterator<Item = &'a [u8]>) -> bool {
    // Ten are proof enough.
    (cells.zip(start..=b'9')).all(|(cell, next)| digit(cell) == Some(next))
}
