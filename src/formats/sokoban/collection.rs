//! Finds the levels among the titles and comments of a file.

use super::{BOXES, PLAYERS, SYMBOLS, WALLS};
use crate::formats::text::{count, cut, first_line, has_word, is_garbled, span, without_bom};
use core::iter;

/// A `::` comment of SOK may stand anywhere, and counts as an empty line.
pub(super) fn is_blank(line: &[u8]) -> bool {
    matches!(line.trim_ascii(), [] | [b':', b':', ..])
}

/// `line` without the quotes of source code, or the white space after its last wall.
pub(super) fn row_of(line: &[u8]) -> &[u8] {
    match line.trim_ascii() {
        [quote @ (b'"' | b'\''), rest @ ..] => span(rest, |byte| byte != *quote).0,
        [.., b'#'] => line.trim_ascii_end(),
        _ => line,
    }
}

/// Whether `line` is meant as a row. One with a typo is, so that it gets an error.
pub(super) fn is_row(line: &[u8]) -> bool {
    let row = row_of(line).trim_ascii();
    let is_symbol = |byte: u8| SYMBOLS.contains(&byte) && !byte.is_ascii_alphabetic();
    let is_mostly_symbols = row.iter().filter(|&&byte| is_symbol(byte)).count() > row.len() / 2;
    let bytes = || row.iter().copied();
    match row {
        // Spaces in quotes.
        [] => !is_blank(line) && !row_of(line).is_empty(),
        [b';', ..] | [b':', b':', ..] => false,
        // `#  oops #`, or `#  $ # a note`; but not `## A title`.
        [b'#', .., last] if has_word(bytes()) => {
            *last == b'#' && is_mostly_symbols || span(row, is_symbol).0.len() > 4
        }
        _ if is_numbering(row) => false,
        // A title in another encoding has one such sign at most, as in `#1`.
        _ if is_garbled(bytes()) && count(bytes().filter(|byte| b"#@$".contains(byte))) < 2 => {
            false
        }
        _ => !has_word(bytes()) && (row.contains(&b'#') || is_mostly_symbols),
    }
}

/// Whether `row` is a title such as `#1.2`, `# 3a` or `- 1 -`.
fn is_numbering(row: &[u8]) -> bool {
    let (before, rest) = span(row, |byte| !byte.is_ascii_digit());
    let is_inside = |byte: u8| byte.is_ascii_alphanumeric() || b".-/ ".contains(&byte);
    match before.trim_ascii() {
        _ if rest.is_empty() => false,
        b"#" => rest.iter().all(|&byte| is_inside(byte)),
        _ => {
            row.iter()
                .all(|&byte| is_inside(byte) || b"_*=".contains(&byte))
                && row.first() == row.last()
        }
    }
}

/// The text of each level.
pub(super) fn boards(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    let has = |part: &[u8], symbols: &[u8]| part.iter().any(|byte| symbols.contains(byte));
    let holds = move |part| [WALLS, PLAYERS, BOXES].map(|symbols| has(part, symbols));
    let mut rest = without_bom(text);
    let candidates = iter::from_fn(move || {
        let start = split_lines(rest, |line| !is_row(line)).1;
        start.first()?;
        let first;
        (first, rest) = split_lines(start, is_row);
        // A blank line ends a level only where another begins: a stray one must not cut it short.
        let mut held = holds(first);
        loop {
            let after_blanks = split_lines(rest, is_blank).1;
            let (more, after) = split_lines(after_blanks, is_row);
            let ([wall, player, boxes], [more_wall, more_player, more_boxes]) = (held, holds(more));
            if !(wall && more_wall) || player && more_player || boxes && more_boxes {
                return Some(cut(start, start.len() - rest.len()).0);
            }
            (held, rest) = ([true, player || more_player, boxes || more_boxes], after);
        }
    });
    // Rules and frames have `*` too, and `+` at their corners.
    candidates.filter(move |board| {
        has(board, b"@$pP") || board.iter().filter(|&&byte| byte == b'+').count() == 1
    })
}

/// Splits `text` after the first lines that `keep` accepts.
fn split_lines(text: &[u8], keep: impl Fn(&[u8]) -> bool) -> (&[u8], &[u8]) {
    let mut rest = text;
    while let (line, after) = first_line(rest)
        && !rest.is_empty()
        && keep(line)
    {
        rest = after;
    }
    cut(text, text.len() - rest.len())
}
