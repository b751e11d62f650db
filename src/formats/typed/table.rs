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
use crate::formats::text::characters;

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
                sheet.push_row(line.content.trim_ascii())?;
                // In an array, a comma may as well begin a line as end the last.
                if !line.is_in_array {
                    sheet.check_margin(line.content)?;
                }
            }
        }
    }
    if L::IS_OWN && !legend.names(b" ") {
        check_one_form(rows(text, legend).skip(size_lines), legend)?;
    }
    let is_alone = legend.fields(first_row).nth(1).is_none();
    let form = RowForm {
        legend: sheet.legend,
        map: sheet.tally,
        is_packed: is_alone || legend.is_bare(first_row) || legend.names(b" "),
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
    check_shape(text, first, sheet, form.is_packed)?;
    Ok(first_row)
}

/// With a tile for all else, any scrap of the map's width passes for a row. One that has no named
/// symbol, and is packed where others are spaced or the other way round, is more likely a remark or a size.
fn check_one_form<'a>(
    rows: impl Iterator<Item = Line<'a>>,
    legend: impl Symbols,
) -> Result<(), Fault> {
    let (mut scraps, mut has_form) = ([None; 2], [false; 2]);
    for row in rows.map(|line| line.content.trim_ascii()) {
        let is_packed = legend.is_bare(row);
        if is_packed || legend.fields(row).nth(1).is_some() {
            let is_named = |symbol| legend.names(symbol);
            has_form[usize::from(is_packed)] = true;
            if !characters(row).any(is_named) && !legend.fields(row).any(is_named) {
                scraps[usize::from(is_packed)].get_or_insert(row);
            }
        }
    }
    match scraps[0].or(scraps[1]) {
        Some(row) if has_form == [true; 2] => Err(Cause::TextOrRow.at(row)),
        _ => Ok(()),
    }
}
