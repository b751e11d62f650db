//! Whether the lines of a table are surely the rows of its map.

use super::lines::{Line, is_rule, rows, uncommented};
use crate::formats::error::{Cause, Fault};
use crate::formats::fields::{code, fields, gaps_and_pieces, symbol};
use crate::formats::text::{around, count, number, trimmed_lines};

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
        if first.is_in_array && !self.is_packed {
            let mut widths = stated_widths(text, first_row).into_iter().flatten();
            if let Some(width) = widths.find(|width| number(width) != Some(cols)) {
                return Err(Cause::WrongSize { rows, cols }.at(width));
            }
        }
        let may_be_export = !self.has_size_line && !first.is_in_array && rows > 1 && cols > 1;
        if may_be_export && is_numbered(text, first_row) {
            return Err(Cause::HeadingOrCells.at(first_row));
        }
        Ok(())
    }
}

/// Whether the first row may number the columns, or the first column the rows.
fn is_numbered(text: &[u8], first_row: &[u8]) -> bool {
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
        && (count(fields(first_row)) > 2 && counts_from(b'0', fields(first_row))
            || count(index.clone()) > 2 && counts_from(b'0', index))
}

/// Each number in `text` that gives the width of the array which begins with `first_row`.
fn stated_widths<'a>(text: &'a [u8], first_row: &[u8]) -> [Option<&'a [u8]>; 3] {
    let is_key = |name: &[u8]| is_among(name, &["width", "cols", "columns"]);
    let declared =
        declared_width(around(text, first_row).0).and_then(|width| match number(width) {
            Some(_) => Some(width),
            None => setting(text, |name| name == width),
        });
    [declared, setting(text, is_key), reshaped_width(text)]
}

/// The 4 of `m[3][4]` or `m[3 * 4]`, or the `W` of `m[W * H]`, in the last line that has words.
fn declared_width(above: &[u8]) -> Option<&[u8]> {
    let declaration = uncommented(above)
        .filter(|line| words(line).next().is_some())
        .last()?;
    let mut pairs = words(declaration).zip(words(declaration).skip(1));
    let ((_, first), (_, second)) = pairs.find(|(_, (gap, _))| matches!(*gap, b"*" | b"]["))?;
    let ending = first.rsplit(|&byte| byte == b'_').next()?;
    let is_width = is_among(ending, &["w", "width", "cols", "columns"]);
    Some(if is_width { first } else { second })
}

/// The 4 of `#define NAME 4`, `NAME = 4`, `"NAME": 4` or `const NAME: usize = 4`.
fn setting(text: &[u8], is_name: impl Fn(&[u8]) -> bool) -> Option<&[u8]> {
    uncommented(text).find_map(|line| {
        let is_macro = line.trim_ascii_start().starts_with(b"#define");
        let from_name = words(line).skip_while(|(_, word)| !is_name(word));
        let (_, value) = from_name.skip(1).take(2).find(|(gap, word)| {
            number(word).is_some() && (is_macro || matches!(gap, [.., b'=' | b':']))
        })?;
        Some(value)
    })
}

/// The 4 of `reshape(3, 4)` or `"shape": [3, 4]`.
fn reshaped_width(text: &[u8]) -> Option<&[u8]> {
    uncommented(text).find_map(|line| {
        let mut from_name = words(line).skip_while(|(_, word)| !word.ends_with(b"shape"));
        let (gap, width) = from_name.nth(2)?;
        (gap == b"," && number(width).is_some()).then_some(width)
    })
}

/// Each name or number, after the punctuation that leads to it.
fn words(line: &[u8]) -> impl Iterator<Item = (&[u8], &[u8])> {
    gaps_and_pieces(line, |byte| !byte.is_ascii_alphanumeric() && byte != b'_')
        .map(|(gap, word)| (gap.trim_ascii(), word))
}

fn is_among(word: &[u8], names: &[&str]) -> bool {
    (names.iter()).any(|name| word.eq_ignore_ascii_case(name.as_bytes()))
}
