//! A map in which a space is a cell. Each line is then a row as it stands, with no separators.

use super::{Legend, Role};
use crate::capacity::too_large;
use crate::failure::Failure;
use crate::input::{Rewrite, characters, offset};
use gridstep::formats::Cause;

pub fn in_digits<'a>(
    legend: &Legend,
    text: &'a str,
    digit: fn(Role) -> char,
) -> Result<Rewrite<'a>, Failure> {
    let (rows, width) = rows(legend, text)?;
    let mut digits = Rewrite::of(text);
    for row in rows {
        let end = &row[row.len()..];
        // Editors drop the spaces at the end of a line.
        let cells = characters(row).chain(std::iter::repeat((' ', end)));
        for (symbol, place) in cells.take(width) {
            let role = legend.role(symbol.encode_utf8(&mut [0; 4]));
            let role = role.filter(|_| !symbol.is_control() && symbol != '\u{fffd}');
            let unknown = || Failure::of(Cause::UnknownCharacter(symbol as u8), text, place);
            digits.put_char(digit(role.ok_or_else(unknown)?), place);
        }
        digits.put("\n", end);
    }
    Ok(digits)
}

/// The rows, and the map's width.
fn rows<'a>(legend: &Legend, text: &'a str) -> Result<(Vec<&'a str>, usize), Failure> {
    let is_text = |line: &str| {
        let is_quote = |mark| line.contains(mark);
        ["```", "\"\"\"", "'''"].into_iter().any(is_quote) || legend.has_word(line)
    };
    let mut visible = (text.lines()).filter(|line| !line.trim().is_empty() && !is_text(line));
    let first = visible.next().ok_or(Failure::from(Cause::Empty))?;
    let last = visible.next_back().unwrap_or(first);
    let (start, end) = (offset(text, first), offset(text, last) + last.len());
    let core = text[start..end].lines();
    let width = width(legend, text, core.clone())?;
    if let Some(failure) = too_large(core.clone().count(), width) {
        return Err(failure);
    }

    if let Some(line) = core.clone().find(|line| line.is_empty()) {
        let failure = Failure::of(Cause::FloorOrGap, text, line);
        return Err(failure.only_hint("for a row, fill it with spaces; otherwise remove the line"));
    }
    let mut lines_of_text = text.lines().filter(|line| is_text(line));
    if let Some(line) = lines_of_text.find(|line| {
        (start..end).contains(&offset(text, line)) || may_hold_row(legend, line, width)
    }) {
        return Err(Failure::of(Cause::TextOrRow, text, line));
    }
    let is_spaces = |line: &&str| line.len() == width && line.bytes().all(|byte| byte == b' ');
    let above = text[..start].lines().rev().take_while(is_spaces);
    let below = text[end..].lines().skip(1).take_while(is_spaces);
    let mut rows = Vec::from_iter(above);
    rows.reverse();
    rows.extend(core.chain(below));
    too_large(rows.len(), width).map_or(Ok((rows, width)), Err)
}

/// Spaces beyond all else that can be seen are cells only if every row has them.
fn width<'a>(
    legend: &Legend,
    text: &str,
    rows: impl Iterator<Item = &'a str> + Clone,
) -> Result<usize, Failure> {
    let length = |row: &str| row.chars().count();
    let lengths = rows.clone().map(length);
    let visible = rows.clone().map(|row| length(row.trim_end())).max();
    let visible = visible.unwrap_or(0);
    if lengths.clone().min() == lengths.clone().max() {
        return Ok(lengths.max().unwrap_or(0));
    }
    let is_closed = rows.clone().all(|row| {
        let last = characters(row.trim_end()).last();
        last.is_some_and(|(_, symbol)| legend.role(symbol) == Some(Role::Wall))
    });
    match rows.clone().find(|row| length(row) > visible) {
        Some(row) if !is_closed => {
            let spaces = offset(text, row) + row.trim_end().len();
            let failure = Failure::at(text, spaces, "these spaces may be cells, or stray");
            Err(failure.hint("make all the rows equally long"))
        }
        _ => Ok(visible),
    }
}

/// Whether a line with words has a whole row beside them, or is one with a typo.
fn may_hold_row(legend: &Legend, line: &str, width: usize) -> bool {
    let is_cell =
        |symbol: char| legend.names(symbol) || legend.other.is_some() && !symbol.is_alphanumeric();
    let mut runs = line.split(|symbol| !is_cell(symbol));
    let is_sign = |&symbol: &char| symbol != ' ' && !symbol.is_alphabetic() && is_cell(symbol);
    runs.any(|run| run.chars().count() >= width)
        || line.chars().count() == width
            && (legend.other.is_some() || line.chars().filter(is_sign).count() > 1)
}
