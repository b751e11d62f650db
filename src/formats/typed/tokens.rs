//! Just enough of JSON, Python, C, Rust and their kin to find an array in them.

use super::comments::{is_plainly_comment, is_remark, percent_block};
use crate::formats::fields::block_comment;
use crate::formats::legend::Symbols;
use crate::formats::text::{cut, first_line, span, suffixes};
use core::iter;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum TokenKind {
    /// `[`, `{` or `(`.
    Open,
    /// `]`, `}` or `)`.
    Close,
    Comma,
    /// `=`, `:` or `;`, none of which stands inside an array.
    Break,
    /// What is between two quotes.
    Quoted,
    Word,
}

#[derive(Clone, Copy)]
pub(super) struct Token<'a> {
    pub(super) kind: TokenKind,
    pub(super) text: &'a [u8],
    /// The input from this token on, and after it.
    pub(super) from: &'a [u8],
    pub(super) rest: &'a [u8],
}

/// The tokens of `source`. Comments and wrappers such as `vec!`, `np.array` and `b` are left out.
pub(super) fn tokens<L: Symbols>(mut source: &[u8], legend: L) -> impl Iterator<Item = Token<'_>> {
    iter::from_fn(move || {
        loop {
            let from = source.trim_ascii_start();
            let (kind, (text, rest)) = match from {
                [] => return None,
                [b'#', rest @ ..] if !is_remark(rest, legend) => {
                    (Some(TokenKind::Word), cut(from, 1))
                }
                [sign, ..] if *sign != b'#' && is_punctuation(*sign) && legend.names(&[*sign]) => {
                    (Some(TokenKind::Word), cut(from, 1))
                }
                [b'[' | b'{' | b'(', ..] => (Some(TokenKind::Open), cut(from, 1)),
                [b']' | b'}' | b')', ..] => (Some(TokenKind::Close), cut(from, 1)),
                [b',', ..] => (Some(TokenKind::Comma), cut(from, 1)),
                [b'=' | b':' | b';', ..] => (Some(TokenKind::Break), cut(from, 1)),
                // A wall without quotes, as Java prints it.
                [b'#', b',' | b']', ..] => (Some(TokenKind::Word), cut(from, 1)),
                // No comment: which rows C's preprocessor keeps is not known.
                [b'#', b'i', b'f', ..] | [b'#', b'e', b'l', b's' | b'i', ..] => {
                    (Some(TokenKind::Word), first_line(from))
                }
                [b'#', ..] | [b'/', b'/', ..] => (None, first_line(from)),
                [b'%', b',' | b']', ..] => (Some(TokenKind::Word), cut(from, 1)),
                [b'%', ..] if !legend.takes(b"%") || is_plainly_comment(from) => {
                    match percent_block(from) {
                        Some(after) => (None, (from, after.unwrap_or_default())),
                        None => (None, first_line(from)),
                    }
                }
                [b'/', b'*', ..] => (None, (from, block_comment(from).unwrap_or_default())),
                [b'\'', ..] if from.starts_with(b"'static") => (None, cut(from, 1)),
                [quote @ (b'"' | b'\''), inside @ ..] => match string(inside, *quote) {
                    (text, [end, rest @ ..]) if end == quote => {
                        (Some(TokenKind::Quoted), (text, rest))
                    }
                    // Left open, it is no string: only a stray quote.
                    (_, rest) => (Some(TokenKind::Word), (cut(from, 1).0, rest)),
                },
                _ => {
                    let (word, rest) = word(from);
                    (
                        (!is_wrapper(word, rest)).then_some(TokenKind::Word),
                        (word, rest),
                    )
                }
            };
            source = rest;
            if let Some(kind) = kind {
                return Some(Token {
                    kind,
                    text,
                    from,
                    rest,
                });
            }
        }
    })
}

/// Up to the closing quote or the end of the line, so an apostrophe in a title hides no more than that.
fn string(text: &[u8], quote: u8) -> (&[u8], &[u8]) {
    let mut is_escaped = false;
    span(text, |byte| {
        let is_end = byte == quote && !is_escaped || matches!(byte, b'\r' | b'\n');
        is_escaped = byte == b'\\' && !is_escaped;
        !is_end
    })
}

/// The first byte of `text` and those that go with it, `::` included.
fn word(text: &[u8]) -> (&[u8], &[u8]) {
    let mut rest = cut(text, 1).1;
    loop {
        rest = match rest {
            [b':', b':', more @ ..] => more,
            [] | [b'/', b'/' | b'*', ..] => break,
            [byte, ..] if byte.is_ascii_whitespace() || *byte != b'/' && is_punctuation(*byte) => {
                break;
            }
            [_, more @ ..] => more,
        };
    }
    cut(text, text.len() - rest.len())
}

fn is_punctuation(byte: u8) -> bool {
    b"[]{}(),=:;\"'#%/".contains(&byte)
}

fn is_wrapper(word: &[u8], rest: &[u8]) -> bool {
    let is_applied = matches!(
        rest,
        [b'[' | b'{' | b'(' | b'"' | b'\'', ..] | [b' ', b'{', ..]
    );
    // A backslash continues a line, and `NULL` ends a C array of strings.
    is_applied && !matches!(word, [b'0'..=b'9', ..]) || matches!(word, b"new" | b"\\" | b"NULL")
}

/// The parts of `string` between its `\n` escapes.
pub(super) fn rows_of(mut string: &[u8]) -> impl Iterator<Item = &[u8]> + Clone {
    let parts = iter::from_fn(move || {
        string.first()?;
        let inside =
            suffixes(string).take_while(|(_, rest)| !matches!(rest, [b'\\', b'n' | b'r', ..]));
        let (row, rest) = cut(string, inside.count());
        string = cut(rest, 2).1;
        Some(row)
    });
    parts.filter(|row| !row.is_empty())
}
