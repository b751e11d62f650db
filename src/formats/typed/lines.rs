//! The lines of a table, without comments and declarations, each as a row or as text.

use crate::formats::fields::{block_comment, code, fields, is_numeric};
use crate::formats::text::{cut, first_line, has_word, is_garbled, span};
use core::iter;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum LineKind {
    Blank,
    Text,
    /// Whatever is not plainly text, so that a typo gets an error.
    Row,
}

#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub(super) kind: LineKind,
    /// The cells of a row, or the whole of a text.
    pub(super) content: &'a [u8],
    /// Whether it is an item of a list, as in YAML.
    pub(super) is_item: bool,
    /// Whether an array that spans lines holds it.
    pub(super) is_in_array: bool,
    /// The brackets that are open after it.
    pub(super) depth: u32,
    /// The rows of one map agree in this.
    pub(super) frame: Frame,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Frame {
    /// The line is a whole statement, such as `size = [3, 3]`.
    Statement,
    /// So many arrays have begun or ended above it.
    Section(u32),
}

pub(super) fn lines(text: &[u8]) -> impl Iterator<Item = Line<'_>> + Clone {
    let (mut depth, mut section) = (0u32, 0u32);
    let parts = uncommented(text)
        .filter(|line| !line.is_empty())
        .flat_map(|line| {
            let value = declared_value(line);
            let content = without_hash_comment(value.unwrap_or(line));
            matlab_rows(content).map(move |part| (line, part, value.is_some()))
        });
    parts.map(move |(line, part, is_declared)| {
        let before = depth;
        for (byte, _) in code(part) {
            match byte {
                b'[' | b'{' => depth = depth.saturating_add(1),
                b']' | b'}' => depth = depth.saturating_sub(1),
                _ => {}
            }
        }
        section = section.wrapping_add((depth > before).into());
        let frame = match part {
            [b'[' | b'{', ..] if is_declared && depth == before => Frame::Statement,
            _ => Frame::Section(section),
        };
        section = section.wrapping_add((depth < before).into());

        let item = part.trim_ascii_start().strip_prefix(b"- ");
        let kind = kind_of(part.trim_ascii());
        Line {
            kind,
            content: match kind {
                // What passed for a declaration may have been a row: `S.#, door="open"`.
                LineKind::Text if is_declared => line,
                LineKind::Row => item.unwrap_or(part),
                _ => part,
            },
            is_item: item.is_some(),
            is_in_array: before > 0 || depth > 0,
            depth,
            frame,
        }
    })
}

pub(super) fn rows(text: &[u8]) -> impl Iterator<Item = Line<'_>> + Clone {
    lines(text).filter(|line| line.kind == LineKind::Row)
}

/// Each line up to its `//`, or up to a `/*` that it does not close. What follows the `*/` is then
/// the next line.
pub(super) fn uncommented(mut text: &[u8]) -> impl Iterator<Item = &[u8]> + Clone {
    // One search in vain is enough, and more would take quadratic time.
    let mut may_close = true;
    iter::from_fn(move || {
        text.first()?;
        let (line, mut rest) = first_line(text);
        let comment = code(line).map(|(_, place)| place).find(|place| {
            place.starts_with(b"//") || place.starts_with(b"/*") && block_comment(place).is_none()
        });
        let (line, tail) = cut(text, line.len() - comment.map_or(0, <[u8]>::len));
        // `maps/*.txt` in a title opens nothing.
        if may_close && tail.starts_with(b"/*") && !line.last().is_some_and(u8::is_ascii_alphabetic)
        {
            let after = block_comment(tail);
            (may_close, rest) = (after.is_some(), after.unwrap_or(rest));
        }
        text = rest;
        Some(line)
    })
}

/// From the bracket or quote in `int m[] = {`, `m = """` or `let m = grid!("`.
fn declared_value(line: &[u8]) -> Option<&[u8]> {
    let (name, value) = span(line.trim_ascii_start(), |byte| byte != b'=');
    name.first().filter(|first| first.is_ascii_alphabetic())?;
    let value = cut(value, 1).1.trim_ascii_start();
    match span(value, |byte| !b" \"'`[{".contains(&byte)).1 {
        [] | [b' ', ..] => None,
        opening => Some(opening),
    }
}

/// Only among digits: among letters, `#` is a wall.
fn without_hash_comment(line: &[u8]) -> &[u8] {
    let comment = code(line).find(|(_, place)| matches!(place, [b' ' | b'\t', b'#', b' ', _, ..]));
    let comment = comment.filter(|_| is_numeric(line));
    cut(line, line.len() - comment.map_or(0, |(_, rest)| rest.len())).0
}

/// The rows of `[1 3; 3 2]`. Any other line is one row, `[1; 3; 2]` included.
fn matlab_rows(line: &[u8]) -> impl Iterator<Item = &[u8]> + Clone {
    let first_row = span(line.trim_ascii_start(), |byte| byte != b';').0;
    let is_matlab = first_row.starts_with(b"[") && fields(first_row).nth(1).is_some();
    line.split(move |&byte| is_matlab && byte == b';')
}

fn kind_of(line: &[u8]) -> LineKind {
    // `A =`, `N = 4` and `n=4`.
    let is_setting = |(_, rest): (u8, &[u8])| {
        matches!(
            rest,
            [b' ', b'='] | [b' ', b'=', b' ', ..] | [b'A'..=b'z', b'=', b'0'..=b'9', ..]
        )
    };
    let bytes = code(line).map(|(byte, _)| byte);
    match line {
        // The end of a raw string in Rust, and the rule in a Markdown table.
        b"\"#;" => LineKind::Blank,
        [b'|', ..] if is_rule(line) => LineKind::Blank,
        _ if fields(line).next().is_none() => LineKind::Blank,
        // A Markdown fence with its language, and numbering: `# 1` and `; 1`.
        [b'`', b'`', b'`', ..] | [b'#' | b';', b' ', b'0'..=b'9', ..] => LineKind::Text,
        _ if has_word(bytes.clone()) || is_garbled(bytes) => LineKind::Text,
        _ if is_rule(line) || code(line).any(is_setting) => LineKind::Text,
        _ => LineKind::Row,
    }
}

pub(super) fn is_rule(line: &[u8]) -> bool {
    fields(line).flatten().all(|byte| b"-=~+:".contains(byte))
}
