//! One row as people type it: `3310`, `3 3 1 0`, `"3";"3";"1";"0"` or `[3.0, 3.0, 1.0, 0.0],`.

use super::error::{Cause, Fault, expect};
use super::puzzle::Builder;
use super::text::{count, cut, span, suffixes};
use core::iter;

fn is_separator(byte: u8) -> bool {
    let is_bracket = matches!(byte, b'(' | b')' | b'[' | b']' | b'{' | b'}');
    is_bracket
        || matches!(
            byte,
            b' ' | b'\t' | b',' | b';' | b'|' | b'"' | b'\'' | b'`' | b'\\'
        )
}

/// What follows the `/* comment */` that `text` begins with, if it is closed.
pub(super) fn block_comment(text: &[u8]) -> Option<&[u8]> {
    suffixes(cut(text, 2).1).find_map(|(_, rest)| rest.strip_prefix(b"*/"))
}

/// Each byte of `line` with its place, where a `/* comment */` is one space.
pub(super) fn code(mut line: &[u8]) -> impl Iterator<Item = (u8, &[u8])> + Clone {
    iter::from_fn(move || {
        let (place, byte);
        (place, (byte, line)) = match line {
            [] => return None,
            [b'/', b'*', ..] => (line, (b' ', block_comment(line).unwrap_or_default())),
            [byte, rest @ ..] => (line, (*byte, rest)),
        };
        Some((byte, place))
    })
}

/// Each piece of `line`, after the gap of separators and comments that leads to it.
pub(super) fn gaps_and_pieces(
    mut line: &[u8],
    separates: impl Fn(u8) -> bool + Clone,
) -> impl Iterator<Item = (&[u8], &[u8])> + Clone {
    iter::from_fn(move || {
        // The letters of `\r\n` at the end of a quoted row belong to the gap.
        let mut is_escaped = false;
        let (_, start) = code(line).find(|&(byte, _)| {
            let is_gap = separates(byte) || is_escaped && matches!(byte, b'r' | b'n');
            is_escaped = byte == b'\\';
            !is_gap
        })?;
        let end = code(start).find(|&(byte, _)| separates(byte));
        let gap = cut(line, line.len() - start.len()).0;
        let piece;
        (piece, line) = cut(start, start.len() - end.map_or(0, |(_, rest)| rest.len()));
        Some((gap, piece))
    })
}

pub(super) fn fields(line: &[u8]) -> impl Iterator<Item = &[u8]> + Clone {
    gaps_and_pieces(line, is_separator).map(|(_, field)| field)
}

/// Whether the first field of `line` begins with a digit.
pub(super) fn is_numeric(line: &[u8]) -> bool {
    matches!(fields(line).next(), Some([b'0'..=b'9', ..]))
}

/// The symbol of a field that is one cell: `#`, `3`, `3.0`, `3.00e+00`, `3u8` or `0x03`.
pub(super) fn symbol(field: &[u8]) -> Option<u8> {
    let zeros = |text| span(text, |byte| byte == b'0').1;
    let (digit, suffix) = match field {
        [symbol]
        | [b'0', b'x', symbol @ b'0'..=b'9']
        | [b'0', b'x', b'0', symbol @ b'0'..=b'9'] => {
            return Some(*symbol);
        }
        [digit @ b'0'..=b'9', b'.', fraction @ ..] => (digit, zeros(fraction)),
        [digit @ b'0'..=b'9', suffix @ ..] => (digit, suffix),
        _ => return None,
    };
    let is_whole = match suffix {
        [b'e' | b'E', b'+', power @ ..] | [b'e' | b'E', power @ ..] => zeros(power).is_empty(),
        _ => matches!(
            suffix,
            b"" | b"u" | b"U" | b"L" | b"f" | b"u8" | b"_u8" | b"i32"
        ),
    };
    is_whole.then_some(*digit)
}

/// Adds the row in `line`. With `wrap`, the line is several rows of that length.
pub(super) fn push_row<const ROWS: usize, const COLS: usize, const WORDS: usize>(
    builder: &mut Builder<ROWS, COLS, WORDS>,
    line: &[u8],
    wrap: Option<u32>,
) -> Result<(), Fault> {
    let mut push = |symbol, place| {
        if wrap == Some(builder.pending) {
            builder.end_row().map_err(|cause| cause.at(place))?;
        }
        builder.push(symbol).map_err(|cause| cause.at(place))
    };
    let is_packed = fields(line).nth(1).is_none();
    let (mut last, mut style) = (line, None);
    for (index, (gap, field)) in gaps_and_pieces(line, is_separator).enumerate() {
        if index > 0 {
            let this_style = style_of(gap)?;
            if *style.get_or_insert(this_style) != this_style {
                return Err(Cause::MixedSeparators.at(gap));
            }
        }
        match symbol(field) {
            Some(symbol) => push(symbol, field)?,
            None if is_packed => suffixes(field).try_for_each(|(byte, place)| push(byte, place))?,
            None => {
                expect(field, |byte| !byte.is_ascii_control())?;
                return Err(Cause::BadCell.at(field));
            }
        }
        last = field;
    }
    builder.end_row().map_err(|cause| cause.after(last))
}

/// The punctuation between two cells. It must be the same all along a row, or `3,0;1,0` with its
/// decimal commas would read as four cells.
fn style_of(gap: &[u8]) -> Result<[bool; 7], Fault> {
    let has = |mark| code(gap).any(|(byte, _)| byte == mark);
    let delimiters = delimiters(gap);
    match code(gap)
        .filter(|(byte, _)| delimiters.contains(byte))
        .nth(1)
    {
        Some((_, place)) => Err(Cause::EmptyCell.at(place)),
        None => Ok(b",;|\"]})".map(has)),
    }
}

/// What ends a cell in a row that has `gap`. Beside punctuation, a tab only aligns.
fn delimiters(gap: &[u8]) -> &'static [u8] {
    match gap.trim_ascii() {
        [] if gap.contains(&b'\t') => b"\t",
        _ => b",;|",
    }
}

/// Sees that as many empty cells lead up to this row as to the last, or its cells would shift.
pub(super) fn check_margin(margin: &mut Option<u32>, line: &[u8]) -> Result<(), Fault> {
    let mut gaps = gaps_and_pieces(line, is_separator).map(|(gap, _)| gap);
    let (lead, between) = (gaps.next().unwrap_or(line), gaps.next().unwrap_or(&[]));
    let delimiters = delimiters(between);
    let empty_cells = count(code(lead).filter(|(byte, _)| delimiters.contains(byte)));
    if *margin.get_or_insert(empty_cells) != empty_cells {
        return Err(Cause::EmptyCell.at(line));
    }
    Ok(())
}
