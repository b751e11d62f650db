//! A map typed or exported one row a line.
//!
//! The map is the one block of lines that are not text. It is refused if any text round it could be
//! one more row (`prose`), or if its lines may not be its rows (`shape`).

use super::lines::{Line, LineKind, lines, rows};
use super::prose::RowForm;
use super::shape::{check_shape, is_numbered};
use super::sheet::Sheet;
use crate::formats::error::{Cause, Fault};
use crate::formats::legend::Symbols;

/// Reads the rows that follow the size lines, and returns the first.
pub(super) fn read<'a, L: Symbols>(
    text: &'a [u8],
    sheet: &mut Sheet<L>,
    size_lines: usize,
) -> Result<&'a [u8], Fault> {
    let legend = sheet.legend;
    let first = rows(text, legend).nth(size_lines).ok_or(Fault::EMPTY)?;
    let first_row = first.content.trim_ascii();
    if size_lines == 0 && !first.is_in_array && is_numbered(text, first_row, legend) {
        return Err(Cause::HeadingOrCells.at(first_row));
    }
    let is_above = |line: Line<'_>, other: Line<'_>| line.content.as_ptr() < other.content.as_ptr();
    let is_packed = is_packed_row(first_row, legend);
    let (mut has_ended, mut depth) = (false, 0);
    for line in lines(text, legend).skip_while(|&line| is_above(line, first)) {
        depth = line.depth;
        match line.kind {
            LineKind::Blank => {}
            LineKind::Text => has_ended = true,
            LineKind::Row if has_ended || line.frame != first.frame => {
                return Err(Cause::SecondMap.at(line.content.trim_ascii()));
            }
            LineKind::Row => {
                let row = line.content.trim_ascii();
                sheet.push_row(row)?;
                // A user's legend may take a size, or a scrap of a remark, for cells.
                if L::IS_OWN && is_packed_row(row, legend) != is_packed {
                    return Err(Cause::UnlikeRows.at(row));
                }
                // In an array, a comma may as well begin a line as end the last.
                if !line.is_in_array {
                    sheet.check_margin(line.content)?;
                }
            }
        }
    }
    let form = RowForm {
        legend: sheet.legend,
        map: sheet.tally,
        is_packed,
    };
    // Above a size, text is no neighbour of the map.
    let size = size_lines
        .checked_sub(1)
        .and_then(|n| rows(text, legend).nth(n));
    lines(text, legend)
        .filter(|&line| {
            line.kind == LineKind::Text && !size.is_some_and(|size| is_above(line, size))
        })
        .try_for_each(|line| {
            let is_among_rows = line.is_in_array && line.frame == first.frame;
            form.check_text(line.content.trim_ascii(), is_among_rows)
        })?;

    if depth > 0 {
        return Err(Cause::CutOff.after(text.trim_ascii_end()));
    }
    check_shape(text, first, sheet, is_packed)?;
    Ok(first_row)
}

/// `S.#`, rather than `S . #`.
fn is_packed_row(row: &[u8], legend: impl Symbols) -> bool {
    legend.fields(row).nth(1).is_none() || legend.is_bare(row) || legend.names(b" ")
}
