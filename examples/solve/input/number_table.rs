//! A table of numbers, as a spreadsheet, a program or a person writes one.
//!
//! A *record* is a line or, in a nested list, what stands between two brackets. It is a row if most
//! of its fields are numbers, and otherwise text, which may stand only above and below the rows.
//! The caller knows how large the table must be, so a row that is taken for text cannot go unnoticed.

use super::offset;
use crate::failure::Failure;
use std::ops::Range;

const OPENING: [char; 3] = ['[', '{', '('];
const BRACKETS: [char; 6] = ['[', '{', '(', ']', '}', ')'];

/// A field, as a range of bytes of the text.
pub type Field = Range<usize>;

/// The fields of each row, without the empty columns on either side.
pub fn rows(text: &str) -> Result<Vec<Vec<Field>>, Failure> {
    let mut bare = without_asides(text);
    let is_nested = (bare.split(OPENING).skip(1)).any(|inside| inside.trim().is_empty());
    if !is_nested {
        bare = bare.replace(BRACKETS, " ");
    }
    let ends_record = |character| match is_nested {
        true => BRACKETS.contains(&character),
        false => character == '\n',
    };
    let (mut rows, mut text_below) = (Vec::new(), None);
    for record in pieces(&bare, 0..bare.len(), ends_record) {
        if !bare[record.clone()].contains(char::is_alphanumeric) {
            continue;
        }
        let fields = fields(&bare, record);
        let filled = || fields.iter().filter(|field| field.start != field.end);
        let numbers = filled().filter(|&field| number(&bare[field.clone()]).is_some());
        if 2 * numbers.count() <= filled().count() {
            let start = filled().next().filter(|_| !rows.is_empty());
            text_below = text_below.or(start.map(|field| field.start));
        } else if let Some(start) = text_below {
            let failure = Failure::at(text, start, "text between two rows of numbers");
            return Err(failure.hint("if it is a remark, put // before it"));
        } else {
            rows.push(fields);
        }
    }
    let margin = |row: &Vec<Field>| {
        row.iter()
            .take_while(|field| field.start == field.end)
            .count()
    };
    let left = rows.iter().map(margin).min().unwrap_or(0);
    for row in &mut rows {
        row.drain(..left);
        while row.pop_if(|field| field.start == field.end).is_some() {}
    }
    Ok(rows)
}

/// In decimal, with a point or a comma, or in hexadecimal or binary, and perhaps with a type.
pub fn number(field: &str) -> Option<f64> {
    let types = ["_u8", "u8", "u", "U"];
    let field = types
        .iter()
        .find_map(|name| field.strip_suffix(name))
        .unwrap_or(field);
    let whole = |digits, radix| u32::from_str_radix(digits, radix).ok().map(f64::from);
    match field.split_at_checked(2) {
        Some(("0x" | "0X", digits)) => whole(digits, 16),
        Some(("0b", digits)) => whole(digits, 2),
        _ => field.replace(',', ".").parse().ok(),
    }
}

/// `text` with spaces in place of its comments and of a declaration, byte for byte.
fn without_asides(text: &str) -> String {
    let (mut bare, mut rest) = (String::new(), text);
    while let Some(first) = rest.chars().next() {
        let comment = if rest.starts_with("/*") {
            rest.find("*/").map_or(rest.len(), |end| end + 2)
        } else if rest.starts_with("//") || first == '#' {
            rest.find('\n').unwrap_or(rest.len())
        } else {
            0
        };
        match comment {
            0 => bare.push(first),
            _ => bare += &" ".repeat(comment),
        }
        rest = &rest[comment.max(first.len_utf8())..];
    }
    // The brackets of a type, as in `int w[2][3] = {`, hold no rows.
    let has_list = |&at: &usize| {
        let mut values = bare[at + 1..].split(['=', ';']);
        values
            .next()
            .is_some_and(|value| value.contains(['[', '{']))
    };
    if let Some(at) = bare.match_indices('=').map(|(at, _)| at).find(has_list) {
        bare.replace_range(..=at, &" ".repeat(at + 1));
    }
    bare
}

fn fields(text: &str, record: Range<usize>) -> Vec<Field> {
    let inner = text[record.clone()].trim().trim_end_matches(';');
    // Beside another separator, a comma is a decimal one. A tab after a comma only aligns.
    let separator = [";", "|", ",\t", "\t", ","]
        .into_iter()
        .find(|mark| inner.contains(mark));
    let separator = separator.and_then(|mark| mark.chars().next());
    let is_separator = |it: char| separator.map_or(it.is_whitespace(), |mark| it == mark);
    let is_padding = |it: char| it.is_whitespace() || "\"';".contains(it);
    let trimmed = pieces(text, record, is_separator).map(|field| {
        let start = field.end - text[field.clone()].trim_start_matches(is_padding).len();
        start..start + text[field].trim_matches(is_padding).len()
    });
    trimmed
        .filter(|field| separator.is_some() || !field.is_empty())
        .collect()
}

/// As `str::split`, but for the places of the pieces.
fn pieces(
    text: &str,
    within: Range<usize>,
    is_end: impl Fn(char) -> bool,
) -> impl Iterator<Item = Range<usize>> {
    text[within].split(is_end).map(move |piece| {
        let start = offset(text, piece);
        start..start + piece.len()
    })
}
