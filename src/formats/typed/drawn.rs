//! A map in which a space is a cell. Each line is then a row as it stands, with no separators.

use super::sheet::Sheet;
use crate::formats::error::{Cause, Fault};
use crate::formats::legend::{Symbols, Tile};
use crate::formats::text::{around, between, characters, count, cut, lines, number, suffixes};
use crate::maps::MAX_SIDE;

/// Returns the first row.
pub(super) fn read<'a, L: Symbols>(
    text: &'a [u8],
    sheet: &mut Sheet<L>,
) -> Result<&'a [u8], Fault> {
    let legend = sheet.legend;
    let is_text = |line| {
        let is_aside = |(_, rest): (u8, &[u8])| match rest {
            [b'/', b'/' | b'*', b' ', b'a'..=b'z', ..] => !legend.names(b"/"),
            _ => matches!(cut(rest, 3).0, b"```" | b"\"\"\"" | b"'''"),
        };
        suffixes(line).any(is_aside) || legend.has_word(line)
    };
    let mut visible = lines(text).filter(|line| !line.trim_ascii().is_empty() && !is_text(line));
    let first = visible.next().ok_or(Fault::EMPTY)?;
    let is_number = |field: &[u8]| {
        field.len() <= 3
            && number(field).is_some()
            && !characters(field).any(|digit| legend.names(digit))
    };
    if legend.fields(first).nth(2).is_none()
        && legend.fields(first).all(is_number)
        && legend.is_numeric(first)
    {
        return Err(Cause::HeadingOrCells.at(first));
    }
    let core = between(text, first, visible.last().unwrap_or(first));
    let width = width(core, legend)?;
    let (above, below) = around(text, core);
    if let Some(line) = lines(core).find(|line| line.is_empty()) {
        return Err(Cause::FloorOrGap.at(line));
    }
    let beside =
        (lines(above).chain(lines(below))).filter(|line| may_hold_row(line, width, legend));
    if let Some(line) = lines(core).chain(beside).find(|line| is_text(line)) {
        return Err(Cause::TextOrRow.at(line));
    }

    // Lines of spaces next to the rest are rows too, if they have its width.
    let is_spaces = |line: &&[u8]| length(line) == width && line.iter().all(|&byte| byte == b' ');
    let last_other = lines(above)
        .zip(1..=usize::MAX)
        .filter(|(line, _)| !is_spaces(line))
        .last();
    let rows = lines(above).skip(last_other.map_or(0, |(_, number)| number));
    let rows = rows
        .chain(lines(core))
        .chain(lines(below).skip(1).take_while(is_spaces));
    // Filling up short rows would take quadratic time, and no capacity holds this.
    if width > MAX_SIDE as u32 {
        (sheet.tally.rows, sheet.tally.cols) = (count(rows), width);
        return Ok(first);
    }
    for row in rows {
        let cells = row.trim_ascii_end();
        sheet.push_packed(cells)?;
        // Editors drop the spaces at the end of a line.
        for _ in length(cells)..width {
            sheet.push(b" ").map_err(|cause| cause.after(cells))?;
        }
        sheet.end_row(row)?;
    }
    Ok(first)
}

fn length(line: &[u8]) -> u32 {
    count(characters(line))
}

/// Spaces beyond all else that can be seen are cells only if every row has them.
fn width(core: &[u8], legend: impl Symbols) -> Result<u32, Fault> {
    let (rows, lengths) = (lines(core), lines(core).map(length));
    if lengths.clone().min() == lengths.clone().max() {
        return Ok(lengths.max().unwrap_or(0));
    }
    let mut visible = rows.clone().map(<[u8]>::trim_ascii_end);
    let expected = visible.clone().map(length).max().unwrap_or(0);
    let is_wall = |symbol| matches!(legend.read(symbol), Ok((Tile::Wall, _)));
    let is_closed = visible.all(|row| characters(row).last().is_some_and(is_wall));
    match rows.clone().find(|row| length(row) > expected) {
        Some(row) if !is_closed => {
            let found = length(row);
            Err(Cause::RaggedRow { expected, found }.after(row.trim_ascii_end()))
        }
        _ => Ok(expected),
    }
}

/// Whether a line with words has a whole row beside them, or is one with a typo.
fn may_hold_row(line: &[u8], width: u32, legend: impl Symbols) -> bool {
    let is_letter = |symbol: &[u8]| symbol.iter().all(u8::is_ascii_alphanumeric);
    let is_cell =
        |symbol: &[u8]| legend.names(symbol) || !is_letter(symbol) && legend.is_cell(symbol);
    let mut run = 0u32;
    let has_run = characters(line).any(|symbol| {
        run = if is_cell(symbol) {
            run.saturating_add(1)
        } else {
            0
        };
        run >= width
    });
    let signs =
        characters(line).filter(|&symbol| symbol != b" " && !is_letter(symbol) && is_cell(symbol));
    let has_only_cells = characters(line).all(|symbol| legend.is_cell(symbol));
    has_run || length(line) == width && (has_only_cells || count(signs) > 1)
}
