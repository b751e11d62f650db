//! The first lines of a table may be no rows but sizes: `4`, `4 5`, or a judge's count of tests and
//! then those. The table is read both ways.

use super::lines::{LineKind, lines, rows};
use super::{Layout, Reading};
use crate::formats::error::{Cause, Fault};
use crate::formats::legend::Symbols;
use crate::formats::text::{around, number};
use heapless::Vec;

pub(super) fn read_table<L: Symbols>(text: &[u8], legend: L) -> Result<Reading<'_>, Fault> {
    let (size_lines, wrap) = (0, None);
    let mut outcome = Layout::Table { size_lines, wrap }.read(text, legend, None);
    let are_cells_sound = !outcome.is_err_and(|fault| is_about_cells(fault.cause));
    let mut size = Vec::<u32, 3>::new();
    for (row, size_lines) in rows(text, legend).zip(1..=3) {
        let line = row.content.trim_ascii();
        let mut numbers = (legend.fields(line)).flat_map(|field| field.split(|&byte| byte == b'x'));
        // Three digits may be a row, or the size of a large map. A size is the last resort.
        let may_be_row = line.len() > 2 && number(line).is_some();
        let may_be_large = line.len() == 3 && !line.starts_with(b"0") && outcome.is_err();
        if may_be_row && !may_be_large
            || !numbers.all(|digits| number(digits).is_some_and(|n| n > 0 && size.push(n).is_ok()))
        {
            break;
        }
        let sized = || read_sized(text, legend, &size, size_lines, line);
        let doubt = Err(Cause::HeadingOrCells.at(line));
        match outcome {
            // A row that the size counts may have passed for text, by a mark that the size took.
            Ok(map)
                if counts_more_rows(&size, map.tally.rows)
                    && sized().is_err_and(|fault| fault.cause == Cause::TextOrRow) =>
            {
                return doubt;
            }
            // In a user's legend, any number may be a cell.
            Ok(_) if L::IS_OWN && !row.is_in_array && size.len() < 3 && sized().is_ok() => {
                return doubt;
            }
            // A size that passes for a row holds a mark. If the puzzle is whole with it, it is a row.
            Ok(map) if map.has_ends() => break,
            Ok(map) => {
                let may_be_size = match sized() {
                    Ok(_) => map.tally.cols == 2,
                    // The rows that it counts may all have passed for text.
                    Err(fault) => {
                        let mut below = lines(around(text, line).1, legend);
                        fault.cause == Cause::Empty && below.any(|line| line.kind == LineKind::Text)
                    }
                };
                if may_be_size {
                    return doubt;
                }
            }
            Err(fault) if fault.cause == Cause::TextOrRow => break,
            Err(fault) => match sized() {
                // The line may as well be a row that holds the missing mark.
                Ok(map)
                    if are_cells_sound
                        && !map.has_ends()
                        && is_as_wide_as_next_row(text, legend, line, size_lines) =>
                {
                    break;
                }
                Ok(map) => return Ok(map),
                Err(_) if may_be_row => break,
                Err(next) if next.cause != Cause::Empty && may_be_due_to_size(fault.cause) => {
                    outcome = Err(next);
                }
                Err(_) => {}
            },
        }
    }
    outcome
}

/// Whether `size`, the first of so many `rows`, has its own width and counts more rows than follow.
fn counts_more_rows(size: &[u32], rows: u32) -> bool {
    matches!(*size, [2, height] | [height, 2] | [1, height, 3] if height >= rows)
}

fn is_as_wide_as_next_row(
    text: &[u8],
    legend: impl Symbols,
    line: &[u8],
    size_lines: usize,
) -> bool {
    let (width, next) = (
        legend.fields(line).count(),
        rows(text, legend).nth(size_lines),
    );
    width > 1 && next.is_some_and(|next| legend.fields(next.content).count() == width)
}

fn is_about_cells(cause: Cause) -> bool {
    may_be_due_to_size(cause)
        || matches!(
            cause,
            Cause::RepeatedSource | Cause::RepeatedBox | Cause::RepeatedTarget
        )
}

/// Whether a size that is read as a row could be the cause.
fn may_be_due_to_size(cause: Cause) -> bool {
    matches!(
        cause,
        Cause::UnknownCharacter(_)
            | Cause::BadCell
            | Cause::RaggedRow { .. }
            | Cause::UnlikeRows
            | Cause::MixedLegends
    )
}

fn read_sized<'a>(
    text: &'a [u8],
    legend: impl Symbols,
    size: &[u32],
    size_lines: usize,
    last_size_line: &[u8],
) -> Result<Reading<'a>, Fault> {
    // After a size, judges put all the cells on one line.
    let is_flat = rows(text, legend).skip(size_lines).nth(1).is_none();
    let wrap = size.last().copied().filter(|_| is_flat);
    let map = Layout::Table { size_lines, wrap }.read(text, legend, None)?;
    let (rows, cols) = (map.tally.rows, map.tally.cols);
    let forms: [&[u32]; 5] = [
        &[rows],
        &[rows, cols],
        &[cols, rows],
        &[1, rows],
        &[1, rows, cols],
    ];
    if forms.contains(&size) {
        Ok(map)
    } else {
        Err(Cause::WrongSize { rows, cols }.at(last_size_line))
    }
}
