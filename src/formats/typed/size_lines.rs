//! The first lines of a table may be no rows but sizes: `4`, `4 5`, or a judge's count of tests and
//! then those. The table is read both ways.

use super::lines::{LineKind, lines, rows};
use super::table::read_rows;
use crate::formats::error::{Cause, Fault};
use crate::formats::fields::fields;
use crate::formats::puzzle::{Legend, Puzzle};
use crate::formats::text::{around, number};
use heapless::Vec;

pub(super) fn read_table<const ROWS: usize, const COLS: usize, const WORDS: usize>(
    text: &[u8],
    legend: Legend,
) -> Result<Puzzle<ROWS, COLS, WORDS>, Fault> {
    let mut outcome = read_rows(text, legend, 0, None);
    let are_cells_sound = !(outcome.as_ref()).is_err_and(|fault| is_about_cells(fault.cause));
    let mut size = Vec::<u32, 3>::new();
    for (line, size_lines) in rows(text).map(|line| line.content.trim_ascii()).zip(1..=3) {
        let mut numbers = fields(line).flat_map(|field| field.split(|&byte| byte == b'x'));
        // Three digits may be a row, or the size of a large map. A size is the last resort.
        let may_be_row = line.len() > 2 && number(line).is_some();
        let may_be_large = line.len() == 3 && !line.starts_with(b"0") && outcome.is_err();
        if may_be_row && !may_be_large
            || !numbers.all(|digits| number(digits).is_some_and(|n| size.push(n).is_ok()))
        {
            break;
        }
        let sized = || read_sized(text, legend, &size, size_lines, line);
        match &outcome {
            // A row that the size counts may have passed for text, by a mark that the size took.
            Ok(puzzle)
                if counts_more_rows(&size, puzzle.grid.rows().into())
                    && sized().is_err_and(|fault| fault.cause == Cause::TextOrRow) =>
            {
                return Err(Cause::HeadingOrCells.at(line));
            }
            // A size that passes for a row holds a mark. If the puzzle is whole with it, it is a row.
            Ok(puzzle) if puzzle.walk_ends().is_ok() => break,
            Ok(puzzle) => {
                let may_be_size = match sized() {
                    Ok(_) => puzzle.grid.cols() == 2,
                    // The rows that it counts may all have passed for text.
                    Err(fault) => {
                        let mut below = lines(around(text, line).1);
                        fault.cause == Cause::Empty && below.any(|line| line.kind == LineKind::Text)
                    }
                };
                if may_be_size {
                    return Err(Cause::HeadingOrCells.at(line));
                }
            }
            // Those rows are sound, and how a text reads must not depend on the capacity.
            Err(fault) if matches!(fault.cause, Cause::TooLarge { .. } | Cause::TextOrRow) => break,
            Err(fault) => match sized() {
                // The line may as well be a row that holds the missing mark.
                Ok(puzzle)
                    if are_cells_sound
                        && puzzle.walk_ends().is_err()
                        && is_as_wide_as_next_row(text, line, size_lines) =>
                {
                    break;
                }
                Ok(puzzle) => return Ok(puzzle),
                Err(next) if may_be_row && !has_as_many_rows(next.cause, line) => break,
                Err(next) if next.cause != Cause::Empty && may_be_due_to_size(fault.cause) => {
                    outcome = Err(next);
                }
                Err(_) => {}
            },
        }
    }
    outcome
}

/// Whether `cause` is a map that is too large, and has as many rows as `size` says.
fn has_as_many_rows(cause: Cause, size: &[u8]) -> bool {
    matches!(cause, Cause::TooLarge { rows, .. } if number(size) == Some(rows))
}

/// Whether `size`, the first of so many `rows`, has its own width and counts more rows than follow.
fn counts_more_rows(size: &[u32], rows: u32) -> bool {
    matches!(*size, [2, height] | [height, 2] | [1, height, 3] if height >= rows)
}

fn is_as_wide_as_next_row(text: &[u8], line: &[u8], size_lines: usize) -> bool {
    let (width, next) = (fields(line).count(), rows(text).nth(size_lines));
    width > 1 && next.is_some_and(|next| fields(next.content).count() == width)
}

fn is_about_cells(cause: Cause) -> bool {
    may_be_due_to_size(cause) || matches!(cause, Cause::RepeatedSource | Cause::RepeatedTarget)
}

/// Whether a size that is read as a row could be the cause.
fn may_be_due_to_size(cause: Cause) -> bool {
    matches!(
        cause,
        Cause::UnknownCharacter(_) | Cause::BadCell | Cause::RaggedRow { .. } | Cause::MixedLegends
    )
}

fn read_sized<const ROWS: usize, const COLS: usize, const WORDS: usize>(
    text: &[u8],
    legend: Legend,
    size: &[u32],
    size_lines: usize,
    last_size_line: &[u8],
) -> Result<Puzzle<ROWS, COLS, WORDS>, Fault> {
    // After a size, judges put all the cells on one line.
    let is_flat = rows(text).skip(size_lines).nth(1).is_none();
    let wrap = size.last().copied().filter(|_| is_flat);
    let puzzle = read_rows(text, legend, size_lines, wrap)?;
    let (rows, cols) = (puzzle.grid.rows().into(), puzzle.grid.cols().into());
    let forms: [&[u32]; 5] = [
        &[rows],
        &[rows, cols],
        &[cols, rows],
        &[1, rows],
        &[1, rows, cols],
    ];
    if forms.contains(&size) {
        Ok(puzzle)
    } else {
        Err(Cause::WrongSize { rows, cols }.at(last_size_line))
    }
}
