//! A map typed or exported one row a line, with perhaps a title, a size line and notes.

use super::lines::{Kind, Line, is_rule, lines};
use super::prose::RowForm;
use super::shape::stated_widths;
use crate::formats::error::{Cause, Fault};
use crate::formats::fields::{check_margin, code, fields, push_row, symbol};
use crate::formats::puzzle::{Builder, Legend, Puzzle};
use crate::formats::text::{around, count, number, trimmed_lines};
use heapless::Vec;

pub(super) fn read<const ROWS: usize, const COLS: usize, const WORDS: usize>(
    text: &[u8],
    legend: Legend,
) -> Result<Puzzle<ROWS, COLS, WORDS>, Fault> {
    let mut outcome = read_rows(text, legend, 0, None);
    // The first lines may be no rows but sizes: `4`, `4 5`, or a judge's count of tests and then those.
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
            // A size that passes for a row holds a mark. If the puzzle is whole with it, it is a row.
            Ok(puzzle) if puzzle.walk_ends().is_ok() => break,
            Ok(puzzle) => {
                let may_be_size = match sized() {
                    Ok(_) => puzzle.grid.cols() == 2,
                    // The rows that it counts may all have passed for text.
                    Err(fault) => {
                        let mut below = lines(around(text, line).1);
                        fault.cause == Cause::Empty && below.any(|line| line.kind == Kind::Text)
                    }
                };
                if may_be_size {
                    return Err(Cause::HeadingOrCells.at(line));
                }
            }
            // Those rows are sound, and how a text reads must not depend on the capacity.
            Err(fault) if matches!(fault.cause, Cause::TooLarge { .. } | Cause::TextOrRow) => break,
            Err(fault) => match sized() {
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

fn rows(text: &[u8]) -> impl Iterator<Item = Line<'_>> + Clone {
    lines(text).filter(|line| line.kind == Kind::Row)
}

/// Whether `cause` is a map that is too large, and has as many rows as `size` says.
fn has_as_many_rows(cause: Cause, size: &[u8]) -> bool {
    matches!(cause, Cause::TooLarge { rows, .. } if number(size) == Some(rows))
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

/// Reads the rows that follow the size lines, and then sees that nothing else could be meant.
fn read_rows<const ROWS: usize, const COLS: usize, const WORDS: usize>(
    text: &[u8],
    legend: Legend,
    size_lines: usize,
    wrap: Option<u32>,
) -> Result<Puzzle<ROWS, COLS, WORDS>, Fault> {
    let first = rows(text).nth(size_lines).ok_or(Fault::EMPTY)?;
    let first_row = first.content.trim_ascii();
    let is_above = |line: Line<'_>, other: Line<'_>| line.content.as_ptr() < other.content.as_ptr();
    let mut builder = Builder::new(legend);
    let (mut margin, mut has_ended, mut depth) = (None, false, 0);
    for line in lines(text).skip_while(|&line| is_above(line, first)) {
        depth = line.depth;
        match line.kind {
            Kind::Blank => {}
            Kind::Text => has_ended = true,
            Kind::Row if has_ended || line.frame != first.frame => {
                return Err(Cause::SecondMap.at(line.content.trim_ascii()));
            }
            Kind::Row => {
                push_row(&mut builder, line.content.trim_ascii(), wrap)?;
                // In an array, a comma may as well begin a line as end the last.
                if !line.is_in_array {
                    check_margin(&mut margin, line.content)?;
                }
            }
        }
    }
    let (height, cols) = (builder.rows, builder.cols);
    let form = RowForm {
        legend: builder.legend,
        cols: cols as usize,
        is_packed: fields(first_row).nth(1).is_none(),
        has_marks: builder.has_marks(),
    };
    // Above a size, text is no neighbour of the map.
    let size = size_lines.checked_sub(1).and_then(|n| rows(text).nth(n));
    lines(text)
        .filter(|&line| line.kind == Kind::Text && !size.is_some_and(|size| is_above(line, size)))
        .try_for_each(|line| form.check_text(line.content.trim_ascii()))?;

    let has = |marks: &[u8]| code(first_row).any(|(byte, _)| marks.contains(&byte));
    let is_one_line = height == 1 && (first.is_in_array || has(b"[{"));
    let is_one_a_line =
        cols == 1 && height > 1 && (first.is_in_array || first.is_item || has(b","));
    if depth > 0 {
        return Err(Cause::CutOff.after(text.trim_ascii_end()));
    }
    if wrap.is_none() && (is_one_line || is_one_a_line) {
        return Err(Cause::FlatList.at(text));
    }
    if first.is_in_array && !form.is_packed {
        let mut widths = stated_widths(text, first_row).into_iter().flatten();
        if let Some(width) = widths.find(|width| number(width) != Some(cols)) {
            return Err(Cause::WrongSize { rows: height, cols }.at(width));
        }
    }
    if size_lines == 0
        && !first.is_in_array
        && height > 1
        && cols > 1
        && is_numbered(text, first_row)
    {
        return Err(Cause::HeadingOrCells.at(first_row));
    }
    builder.finish().map_err(|cause| cause.at(first_row))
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
