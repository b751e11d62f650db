//! A map typed or exported one row a line, with perhaps a title, a size line and notes.

use crate::formats::error::{Cause, Fault};
use crate::formats::fields::{fields, is_numeric, push_row, symbol};
use crate::formats::puzzle::{Builder, Legend, Puzzle};
use crate::formats::text::{count, cut, has_word, number, span, suffixes, trimmed_lines};
use heapless::Vec;

pub(super) fn read<const ROWS: usize, const COLS: usize>(
    text: &[u8],
    legend: Legend,
) -> Result<Puzzle<ROWS, COLS>, Fault> {
    let mut lines = trimmed_lines(text)
        .map(content)
        .flat_map(matlab_rows)
        .filter(|line| fields(line).next().is_some());
    let mut fault = match read_rows(lines.clone(), legend, None) {
        Ok(puzzle) => {
            check_brackets(text, puzzle.grid.rows().into(), puzzle.grid.cols().into())?;
            return Ok(puzzle);
        }
        // Those rows are sound, and how a text reads must not depend on the capacity.
        Err(fault) if matches!(fault.cause, Cause::TooLarge { .. }) => return Err(fault),
        Err(fault) => fault,
    };

    // The first lines may be no rows but sizes: `4`, `4 5`, or a judge's count of tests and then those.
    let mut size = Vec::<u32, 3>::new();
    while let Some(line) = lines.find(|line| !is_text(line)) {
        let mut numbers = fields(line).flat_map(|field| field.split(|&byte| byte == b'x'));
        let is_packed_row = line.len() > 2 && number(line).is_some();
        if is_packed_row
            || !numbers.all(|digits| number(digits).is_some_and(|n| size.push(n).is_ok()))
        {
            break;
        }
        match read_sized(lines.clone(), legend, &size, line) {
            Ok(puzzle) => return Ok(puzzle),
            Err(next) if next.cause != Cause::Empty && may_be_due_to_size(fault) => fault = next,
            Err(_) => {}
        }
    }
    Err(fault)
}

/// A flat array has only its line breaks to show the rows, so all else must agree with them.
fn check_brackets(text: &[u8], rows: u32, cols: u32) -> Result<(), Fault> {
    let brackets = |kinds: &[u8]| count(text.iter().filter(|byte| kinds.contains(byte)));
    let opened = brackets(b"[{");
    // The 5 of `map[4][5]`.
    let width = suffixes(text).find_map(|(_, rest)| rest.strip_prefix(b"]["));
    let width = width.map(|rest| span(rest, |byte| byte.is_ascii_digit()).0);
    if opened > brackets(b"]}") {
        Err(Cause::CutOff.after(text.trim_ascii_end()))
    } else if opened > 0 && rows == 1 {
        Err(Cause::FlatList.at(text))
    } else if let Some(width) = width.filter(|width| number(width).is_some_and(|n| n != cols)) {
        Err(Cause::WrongSize { rows, cols }.at(width))
    } else {
        Ok(())
    }
}

/// Whether a size that is read as a row could cause `fault`.
fn may_be_due_to_size(fault: Fault) -> bool {
    matches!(
        fault.cause,
        Cause::UnknownCharacter(_) | Cause::BadCell | Cause::RaggedRow { .. } | Cause::MixedLegends
    )
}

fn read_sized<'a, const ROWS: usize, const COLS: usize>(
    lines: impl Iterator<Item = &'a [u8]> + Clone,
    legend: Legend,
    size: &[u32],
    size_line: &[u8],
) -> Result<Puzzle<ROWS, COLS>, Fault> {
    // After a size, judges put all the cells on one line.
    let is_flat = lines.clone().filter(|line| !is_text(line)).nth(1).is_none();
    let puzzle = read_rows(lines, legend, size.last().copied().filter(|_| is_flat))?;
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
        Err(Cause::WrongSize { rows, cols }.at(size_line))
    }
}

fn read_rows<'a, const ROWS: usize, const COLS: usize>(
    lines: impl Iterator<Item = &'a [u8]> + Clone,
    legend: Legend,
    wrap: Option<u32>,
) -> Result<Puzzle<ROWS, COLS>, Fault> {
    let mut builder = Builder::new(legend);
    let mut rest = lines.clone().skip_while(|line| is_text(line)).peekable();
    let first_row = *rest.peek().ok_or(Fault::EMPTY)?;
    // Not `next_if`, which has a panic path.
    while let Some(&row) = rest.peek().filter(|line| !is_text(line)) {
        rest.next();
        push_row(&mut builder, row, wrap)?;
    }
    let is_packed = fields(first_row).nth(1).is_none();
    for line in lines.take_while(|line| is_text(line)).chain(rest) {
        if !is_text(line) {
            return Err(Cause::SecondMap.at(line));
        }
        check_text(line, builder.legend, builder.cols, is_packed)?;
    }
    builder.finish().map_err(|cause| cause.at(first_row))
}

/// What may be cells in `line`.
fn content(line: &[u8]) -> &[u8] {
    match without_declaration(without_comment(line)) {
        // Markdown's fences and table rules, and the end of a raw string in Rust.
        [b'`', b'`', b'`', ..] | b"\"#;" => &[],
        rule @ [b'|', ..] if is_rule(rule) => &[],
        [b'-', b' ', item @ ..] if !is_rule(item) => item,
        code => code,
    }
}

/// The rows of `[1 3; 3 2]`. Any other line is one row, `[1; 3; 2]` included.
fn matlab_rows(line: &[u8]) -> impl Iterator<Item = &[u8]> + Clone {
    let first_row = span(line, |byte| byte != b';').0;
    let is_matlab = line.starts_with(b"[") && fields(first_row).nth(1).is_some();
    line.split(move |&byte| is_matlab && byte == b';')
}

fn without_comment(line: &[u8]) -> &[u8] {
    // Among letters, `#` is a wall.
    let is_numeric = is_numeric(line);
    let code = suffixes(line).take_while(|(_, rest)| match rest {
        [b'/', b'/', ..] | [b' ', b'/', b'*', ..] => false,
        [b' ', b'#', b' ', ..] => !is_numeric,
        _ => true,
    });
    cut(line, code.count()).0
}

/// From the bracket or quote in `int m[] = {`, `m = """` or `let m = grid!("`.
fn without_declaration(line: &[u8]) -> &[u8] {
    let ([b'A'..=b'Z' | b'a'..=b'z', ..], [_, value @ ..]) = span(line, |byte| byte != b'=') else {
        return line;
    };
    match span(value.trim_ascii_start(), |byte| !b" \"'`[{".contains(&byte)).1 {
        [] | [b' ', ..] => line,
        opening => opening,
    }
}

fn is_rule(line: &[u8]) -> bool {
    fields(line).flatten().all(|byte| b"-=~+:".contains(byte))
}

fn is_text(line: &[u8]) -> bool {
    // `A =`, `N = 4` and `n=4`; `# 1` and `; 1`.
    let is_setting = |(_, rest): (u8, &[u8])| {
        matches!(
            rest,
            [b' ', b'='] | [b' ', b'=', b' ', ..] | [b'A'..=b'z', b'=', b'0'..=b'9', ..]
        )
    };
    let is_numbering = matches!(line, [b'#' | b';', b' ', b'0'..=b'9', ..]);
    has_word(line) || is_rule(line) || is_numbering || suffixes(line).any(is_setting)
}

/// Refuses to skip a line of text that could be a row of this map with a typo in it.
fn check_text(line: &[u8], legend: Legend, cols: u32, is_packed: bool) -> Result<(), Fault> {
    let is_cell = |field: &&[u8]| symbol(field).is_some_and(|symbol| legend.read(symbol).is_ok());
    let (length, cells) = (count(fields(line)), count(fields(line).filter(is_cell)));
    let first = fields(line).next();
    let is_uniform = fields(line).all(|field| Some(field) == first);
    // `NaN,3,1,0,3` and `approx 3,3,1,0,3`; `NaN,NaN,NaN,0,3`; `wall wall wall`.
    let has_row_of_fields = cells.saturating_mul(2) >= cols.max(length)
        || length == cols && (cells > 1 || is_uniform && cols > 1);

    // `###### top wall`, `##oops###`, `#oops#` and `------`. Letters prove nothing: words have them.
    let has_packed_row = fields(line).any(|field| {
        let is_symbol = |byte: &&u8| !byte.is_ascii_alphabetic() && legend.read(**byte).is_ok();
        let symbols = count(field.iter().filter(is_symbol));
        let size = count(field.iter().filter(|byte| !matches!(byte, 0x80..0xc0)));
        let (is_as_wide, is_mostly_symbols) = (size == cols, symbols.saturating_mul(2) >= size);
        match length {
            1 => is_mostly_symbols || is_as_wide && (symbols > 0 || is_rule(field)),
            _ => is_mostly_symbols && is_as_wide,
        }
    });
    if has_row_of_fields || is_packed && has_packed_row {
        let stranger = fields(line).find(|field| !is_cell(field));
        return Err(Cause::TextOrRow.at(stranger.unwrap_or(line)));
    }
    Ok(())
}
