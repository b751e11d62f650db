//! The lines of a table, without comments and declarations, each as a row or as text.

use super::comments::{Comments, is_remark};
use super::literal::has_quoted_row;
use crate::formats::fields::code;
use crate::formats::legend::Symbols;
use crate::formats::text::{around, characters, cut, first_line, span};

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

pub(super) fn lines<L: Symbols>(text: &[u8], legend: L) -> impl Iterator<Item = Line<'_>> + Clone {
    let (mut depth, mut section) = (0u32, 0u32);
    let lines = Comments::of(text, legend).strip(text);
    let parts = lines.filter(|line| !line.is_empty()).flat_map(move |line| {
        let is_bare = is_bare_row(text, line, legend);
        let value = declared_value(line, legend).filter(|_| !is_bare);
        let content = without_hash_comment(value.unwrap_or(line), legend);
        matlab_rows(content, legend).map(move |part| (line, part, value.is_some(), is_bare))
    });
    parts.map(move |(line, part, is_declared, is_bare)| {
        let before = depth;
        for (byte, _) in code(part).take_while(|_| !is_bare) {
            match byte {
                b'[' | b'{' if legend.separates(byte) => depth = depth.saturating_add(1),
                b']' | b'}' if legend.separates(byte) => depth = depth.saturating_sub(1),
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
        let item =
            item.filter(|item| !legend.takes(b"-") || matches!(item, [b'[' | b'"' | b'\'', ..]));
        let kind = if is_bare {
            LineKind::Row
        } else {
            kind_of(part.trim_ascii(), legend)
        };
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

pub(super) fn rows<L: Symbols>(text: &[u8], legend: L) -> impl Iterator<Item = Line<'_>> + Clone {
    lines(text, legend).filter(|line| line.kind == LineKind::Row)
}

/// Where any character is a cell, a line of `text` may also be a word, or the rule in a Markdown
/// table. Its neighbours tell.
fn is_bare_row(text: &[u8], line: &[u8], legend: impl Symbols) -> bool {
    let row = line.trim_ascii();
    if !legend.is_bare(row) {
        return false;
    }
    let (before, after) = around(text, line);
    let before = before.strip_suffix(b"\n").unwrap_or(before);
    let before = before.strip_suffix(b"\r").unwrap_or(before);
    let above = before
        .rsplit(|byte| b"\r\n".contains(byte))
        .next()
        .unwrap_or(before)
        .trim_ascii();
    if row.starts_with(b"|") && legend.separates(b'|') && is_rule(row, legend) {
        return above.is_empty() || legend.is_bare(above);
    }
    let is_as_long = |other: &[u8]| {
        legend.is_bare(other) && characters(other).count() == characters(row).count()
    };
    let below = first_line(first_line(after).1).0.trim_ascii();
    !legend.has_word(row)
        || match (is_as_long(above), is_as_long(below)) {
            (true, true) => true,
            (false, false) => false,
            _ => characters(row).any(|symbol| legend.names(symbol)),
        }
}

/// From the bracket or quote in `int m[] = {`, `m = """` or `let m = grid!("`.
fn declared_value(line: &[u8], legend: impl Symbols) -> Option<&[u8]> {
    let (name, value) = span(line.trim_ascii_start(), |byte| byte != b'=');
    name.first().filter(|first| first.is_ascii_alphabetic())?;
    let value = cut(value, 1).1.trim_ascii_start();
    match span(value, |byte| {
        !(b" \"'`[{".contains(&byte) && legend.separates(byte))
    })
    .1
    {
        [] | [b' ', ..] => None,
        opening => Some(opening),
    }
}

/// In the built-in legends, only among digits: among letters, `#` is a wall.
fn without_hash_comment<L: Symbols>(line: &[u8], legend: L) -> &[u8] {
    let mut hashes =
        code(line).filter(|(_, place)| matches!(place, [b' ' | b'\t', b'#', b' ', _, ..]));
    let comment = hashes.find(|(_, place)| is_remark(cut(place, 2).1, legend));
    let row = cut(line, line.len() - comment.map_or(0, |(_, rest)| rest.len())).0;
    let is_row = comment.is_some()
        && match L::IS_OWN {
            true => legend
                .fields(row)
                .next()
                .is_some_and(|first| !legend.has_word(first)),
            false => legend.is_numeric(row),
        };
    if is_row { row } else { line }
}

/// The rows of `[1 3; 3 2]`. Any other line is one row, `[1; 3; 2]` included.
fn matlab_rows(line: &[u8], legend: impl Symbols) -> impl Iterator<Item = &[u8]> + Clone {
    let first_row = span(line.trim_ascii_start(), |byte| byte != b';').0;
    let is_matlab = first_row.starts_with(b"[")
        && legend.separates(b'[')
        && legend.separates(b';')
        && legend.fields(first_row).nth(1).is_some();
    line.split(move |&byte| is_matlab && byte == b';')
}

fn kind_of(line: &[u8], legend: impl Symbols) -> LineKind {
    // `A =`, `N = 4` and `n=4`.
    let is_setting = |(_, rest): (u8, &[u8])| {
        matches!(
            rest,
            [b' ', b'='] | [b' ', b'=', b' ', ..] | [b'A'..=b'z', b'=', b'0'..=b'9', ..]
        )
    };
    let has_no_field = legend.fields(line).next().is_none();
    match line {
        // The end of a raw string in Rust, and the rule in a Markdown table.
        b"\"#;" => LineKind::Blank,
        [b'|', ..] if is_rule(line, legend) => LineKind::Blank,
        // A string of nothing but spaces.
        _ if has_no_field && legend.names(b" ") && has_quoted_row(line, legend) => LineKind::Row,
        _ if has_no_field => LineKind::Blank,
        // A Markdown fence with its language, and numbering: `# 1` and `; 1`.
        [b'`', b'`', b'`', ..] => LineKind::Text,
        [b'#', b' ', b'0'..=b'9', ..] if !legend.takes(b"#") => LineKind::Text,
        [b';', b' ', b'0'..=b'9', ..] if legend.separates(b';') => LineKind::Text,
        _ if legend.has_word(line) || is_rule(line, legend) => LineKind::Text,
        _ if !legend.names(b"=") && code(line).any(is_setting) => LineKind::Text,
        _ => LineKind::Row,
    }
}

pub(super) fn is_rule(line: &[u8], legend: impl Symbols) -> bool {
    let fields = legend.fields(line);
    let is_packed_row = |field| legend.is_bare(field);
    let is_row = match fields.clone().nth(1) {
        Some(_) => fields.clone().all(|field| legend.takes(field)),
        None => !line.starts_with(b"|") && fields.clone().any(is_packed_row),
    };
    !is_row && fields.flatten().all(|byte| b"-=~+:".contains(byte))
}
