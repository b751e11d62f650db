//! Comments in the style of C, and those of MATLAB.

use crate::formats::fields::{block_comment, code};
use crate::formats::legend::Symbols;
use crate::formats::text::{cut, first_line, has_word, lines, span, suffixes};
use core::iter;

/// Which signs begin a comment.
#[derive(Clone, Copy)]
pub(super) struct Comments {
    slash: bool,
    percent: bool,
    is_percent_a_cell: bool,
}

impl Comments {
    pub(super) const ALL: Self = Self {
        slash: true,
        percent: true,
        is_percent_a_cell: false,
    };

    /// `%` counts only beside a matrix in square brackets. Elsewhere it is more likely a wall.
    pub(super) fn of(text: &[u8], legend: impl Symbols) -> Self {
        let opens_matrix = |line: &[u8]| {
            let (name, value) = span(line, |byte| byte != b'=');
            cut(value, 1).1.trim_ascii_start().starts_with(b"[") && legend.separates(b'[')
                || name.trim_ascii_start().starts_with(b"[") && !legend.takes(b"%")
        };
        Self {
            slash: !legend.names(b"/"),
            percent: text.contains(&b'%') && !legend.names(b"%") && lines(text).any(opens_matrix),
            is_percent_a_cell: legend.takes(b"%"),
        }
    }

    /// Each line up to its comment, unless that is a `/* */` within it. What follows the end of a
    /// longer comment is the next line.
    pub(super) fn strip(self, mut text: &[u8]) -> impl Iterator<Item = &[u8]> + Clone {
        // One search in vain is enough, and more would take quadratic time.
        let mut may_close = true;
        iter::from_fn(move || {
            text.first()?;
            let (line, mut rest) = first_line(text);
            let comment = self.find(line);
            let (line, tail) = cut(text, line.len() - comment.map_or(0, <[u8]>::len));
            let after = match tail {
                _ if !may_close => None,
                // `maps/*.txt` in a title opens nothing.
                [b'/', b'*', ..] if !line.last().is_some_and(u8::is_ascii_alphabetic) => {
                    Some(block_comment(tail))
                }
                [b'%', b'{', ..] => percent_block(tail),
                _ => None,
            };
            if let Some(after) = after {
                (may_close, rest) = (after.is_some(), after.unwrap_or(rest));
            }
            text = rest;
            Some(line)
        })
    }

    fn find(self, line: &[u8]) -> Option<&[u8]> {
        let (mut before, mut is_quoted) = (None, false);
        let comment = code(line).find(|&(byte, place)| {
            let is_comment = match place {
                [b'/', b'/', ..] => self.slash,
                [b'/', b'*', ..] => self.slash && block_comment(place).is_none(),
                [b'%', ..] => {
                    self.percent
                        && !is_quoted
                        && is_percent_comment(before, place)
                        && (!self.is_percent_a_cell || is_plainly_comment(place))
                }
                _ => false,
            };
            is_quoted |= matches!(byte, b'"' | b'\'');
            before = Some(byte)
                .filter(|byte| !byte.is_ascii_whitespace())
                .or(before);
            is_comment
        });
        comment.map(|(_, place)| place)
    }
}

/// Whether the `%` that begins `rest`, after the sign `before`, is no operator and no mistyped cell.
fn is_percent_comment(before: Option<u8>, rest: &[u8]) -> bool {
    let is_row =
        |text: &[u8]| !text.is_empty() && text.iter().all(|byte| b"0123.#SBT".contains(byte));
    // The sign comes first, or each of a long run of `%` would be followed to its end.
    before.is_none_or(|sign| sign.is_ascii_digit() || b"[],;.".contains(&sign))
        && match span(rest, |byte| byte == b'%').1 {
            [b',' | b']', ..] => false,
            text => before.is_some() || !is_row(text.trim_ascii_end()),
        }
}

/// Where `%` may be a cell, it takes a word, a statement or a number after it to show a comment.
pub(super) fn is_plainly_comment(text: &[u8]) -> bool {
    let (start, _) = first_line(cut(text, 20).0);
    match span(start, |byte| b"% \t[-".contains(&byte)).1 {
        [b'0'..=b'9' | b'{', ..] => true,
        rest => {
            rest.first().is_some_and(u8::is_ascii_alphabetic)
                && (rest.contains(&b'=') || has_word(rest.iter().copied()))
        }
    }
}

/// If `text` begins with a `%{` alone on its line: what follows its `%}`, if it has one.
pub(super) fn percent_block(text: &[u8]) -> Option<Option<&[u8]>> {
    let (line, rest) = first_line(text);
    (line.trim_ascii_end() == b"%{")
        .then(|| suffixes(rest).find_map(|(_, rest)| rest.strip_prefix(b"%}")))
}

/// Whether `text`, after a `#`, is a comment. Where that sign is a cell, it takes a word to show one.
pub(super) fn is_remark(text: &[u8], legend: impl Symbols) -> bool {
    let (line, _) = first_line(cut(text, 40).0);
    let mut words = line
        .trim_ascii_start()
        .split(u8::is_ascii_whitespace)
        .take(2);
    !legend.takes(b"#")
        || matches!(line, [b' ', b'A'..=b'Z' | b'a'..=b'z' | 0x80.., ..])
            && words.any(|word| legend.has_word(word))
}
