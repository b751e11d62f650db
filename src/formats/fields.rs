//! The pieces of one row as people type it: `3310`, `3 3 1 0`, `"3";"3";"1";"0"` or `[3.0, 3.0, 1.0, 0.0],`.

use super::text::{cut, span, suffixes};
use core::iter;

pub(super) fn is_separator(byte: u8) -> bool {
    let is_bracket = matches!(byte, b'(' | b')' | b'[' | b']' | b'{' | b'}');
    is_bracket
        || matches!(
            byte,
            b' ' | b'\t' | b',' | b';' | b'|' | b'"' | b'\'' | b'`' | b'\\'
        )
}

/// What follows the `/* comment */` that `text` begins with, if it is closed.
pub(super) fn block_comment(text: &[u8]) -> Option<&[u8]> {
    suffixes(cut(text, 2).1).find_map(|(_, rest)| rest.strip_prefix(b"*/"))
}

/// Each byte of `line` with its place, where a `/* comment */` is one space.
pub(super) fn code(mut line: &[u8]) -> impl Iterator<Item = (u8, &[u8])> + Clone {
    iter::from_fn(move || {
        let (place, byte);
        (place, (byte, line)) = match line {
            [] => return None,
            [b'/', b'*', ..] => (line, (b' ', block_comment(line).unwrap_or_default())),
            [byte, rest @ ..] => (line, (*byte, rest)),
        };
        Some((byte, place))
    })
}

/// Each piece of `line`, after the gap of separators and comments that leads to it.
pub(super) fn gaps_and_pieces(
    mut line: &[u8],
    separates: impl Fn(u8) -> bool + Clone,
) -> impl Iterator<Item = (&[u8], &[u8])> + Clone {
    iter::from_fn(move || {
        // The letters of `\r\n` at the end of a quoted row belong to the gap.
        let mut is_escaped = false;
        let (_, start) = code(line).find(|&(byte, _)| {
            let is_gap = separates(byte) || is_escaped && matches!(byte, b'r' | b'n');
            is_escaped = byte == b'\\';
            !is_gap
        })?;
        let end = code(start).find(|&(byte, _)| separates(byte));
        let gap = cut(line, line.len() - start.len()).0;
        let piece;
        (piece, line) = cut(start, start.len() - end.map_or(0, |(_, rest)| rest.len()));
        Some((gap, piece))
    })
}

/// The digit of a field that is one: `3`, `3.0`, `3.00e+00`, `3u8` or `0x03`.
pub(super) fn digit(field: &[u8]) -> Option<u8> {
    let zeros = |text| span(text, |byte| byte == b'0').1;
    let (digit, suffix) = match field {
        [b'0', b'x', digit @ b'0'..=b'9'] | [b'0', b'x', b'0', digit @ b'0'..=b'9'] => {
            return Some(*digit);
        }
        [digit @ b'0'..=b'9', b'.', fraction @ ..] => (digit, zeros(fraction)),
        [digit @ b'0'..=b'9', suffix @ ..] => (digit, suffix),
        _ => return None,
    };
    let is_whole = match suffix {
        [b'e' | b'E', b'+', power @ ..] | [b'e' | b'E', power @ ..] => zeros(power).is_empty(),
        _ => matches!(
            suffix,
            b"" | b"u" | b"U" | b"L" | b"f" | b"u8" | b"_u8" | b"i32"
        ),
    };
    is_whole.then_some(*digit)
}
