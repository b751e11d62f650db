//! A map typed or exported one row a line.
//!
//! The map is the one block of lines that are not text. It is refused if any text round it could be
//! one more row (`prose`), or if its lines may not be its rows (`shape`).

use super::lines::{Line, LineKind, lines, rows};
use super::prose::RowForm;
use super::shape::Shape;
use crate::formats::error::{Cause, Fault};
use crate::formats::fields::{check_margin, fields, push_row};
use crate::formats::puzzle::{Builder, Legend, Puzzle};

/// Reads the rows that follow the size lines.
pub(super) fn read_rows<const ROWS: usize, const COLS: usize, const WORDS: usize>(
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
            LineKind::Blank => {}
            LineKind::Text => has_ended = true,
            LineKind::Row if has_ended || line.frame != first.frame => {
                return Err(Cause::SecondMap.at(line.content.trim_ascii()));
            }
            LineKind::Row => {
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
    let shape = Shape {
        rows: height,
        cols,
        is_packed: form.is_packed,
        has_size_line: size_lines > 0,
        is_wrapped: wrap.is_some(),
    };
    shape.check(text, first)?;
    builder.finish().map_err(|cause| cause.at(first_row))
}
