//! Whether the lines of a table are surely the rows of its map.

use super::declared::contradiction;
use super::lines::{Line, LineKind, is_rule, lines, rows};
use crate::formats::error::{Cause, Fault};
use crate::formats::fields::{code, fields, symbol};
use crate::formats::text::{around, count, cut, trimmed_lines};

/// How a table has been read.
#[derive(Clone, Copy)]
pub(super) struct Shape {
    pub(super) rows: u32,
    pub(super) cols: u32,
    /// `S.#`, rather than `S . #`.
    pub(super) is_packed: bool,
    pub(super) has_size_line: bool,
    /// Whether that size has cut one line into rows.
    pub(super) is_wrapped: bool,
}

impl Shape {
    /// Fails if `text`, whose first row is `first`, may as well have another shape.
    pub(super) fn check(&self, text: &[u8], first: Line<'_>) -> Result<(), Fault> {
        let (Self { rows, cols, .. }, first_row) = (*self, first.content.trim_ascii());
        let has = |marks: &[u8]| code(first_row).any(|(byte, _)| marks.contains(&byte));
        let is_one_line = rows == 1 && (first.is_in_array || has(b"[{"));
        let is_one_a_line =
            cols == 1 && rows > 1 && (first.is_in_array || first.is_item || has(b","));
        if !self.is_wrapped && (is_one_line || is_one_a_line) {
            return Err(Cause::FlatList.at(text));
        }
        // A formatter may have wrapped a flat array at any width.
        if first.is_in_array
            && !self.is_packed
            && let Some(side) = contradiction(text, head(text, first), rows, cols)
        {
            return Err(Cause::WrongSize { rows, cols }.at(side));
        }
        let may_be_export = !self.has_size_line && !first.is_in_array && cols > 1;
        if may_be_export && is_numbered(text, first_row, rows) {
            return Err(Cause::HeadingOrCells.at(first_row));
        }
        Ok(())
    }
}

/// `text` up to the opening of the array that holds `first`, without any remark inside it.
fn head<'a>(text: &'a [u8], first: Line<'a>) -> &'a [u8] {
    let opening = (lines(text).find(|line| line.frame == first.frame)).unwrap_or(first);
    let (above, below) = around(text, opening.content);
    match opening.kind {
        LineKind::Row => above,
        _ => cut(text, text.len() - below.len()).0,
    }
}

/// Whether the first row may number the columns, or the first column the rows.
fn is_numbered(text: &[u8], first_row: &[u8], height: u32) -> bool {
    fn counts_from<'a>(start: u8, cells: impl Iterator<Item = &'a [u8]>) -> bool {
        (cells.zip(start..=u8::MAX)).all(|(cell, digit)| symbol(cell) == Some(digit))
    }
    let below = trimmed_lines(around(text, first_row).1).next();
    let is_markdown_heading = below.is_some_and(|line| line.contains(&b'-') && is_rule(line));
    if is_markdown_heading {
        return counts_from(b'0', fields(first_row)) || counts_from(b'1', fields(first_row));
    }
    // As pandas writes them. `0,1` is too common a row to be doubted.
    let index = rows(text).filter_map(|line| fields(line.content).next());
    let is_bare = !code(first_row).any(|(byte, _)| b"[{(".contains(&byte));
    let is_export = is_bare && code(first_row).any(|(byte, _)| b",;\t".contains(&byte));
    is_export
        && height > 1
        && (count(fields(first_row)) > 2 && counts_from(b'0', fields(first_row))
            || count(index.clone()) > 2 && counts_from(b'0', index))
}
