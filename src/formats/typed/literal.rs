//! A map pasted from source code: a list of strings, or a list of lists of cells.

use super::tokens::{Token, TokenKind, tokens};
use crate::formats::error::{Cause, Fault};
use crate::formats::fields::{check_margin, fields, push_row, symbol};
use crate::formats::puzzle::{Builder, Legend, Puzzle};
use crate::formats::text::{count, cut, first_line, suffixes};
use core::iter;

/// An expression that holds a row of a map.
#[derive(Clone, Copy)]
pub(super) struct Literal<'a> {
    /// The input from its outermost bracket on.
    pub(super) source: &'a [u8],
    rows_are_strings: bool,
    /// The cells that it took to be sure of a row.
    least: u32,
}

/// The first expression with a clean row of at least `least` cells.
///
/// One clean row is only the evidence. [`Literal::read`] goes back to the outermost bracket, so a
/// typo in an earlier row is an error.
pub(super) fn find(source: &[u8], least: u32) -> Option<Literal<'_>> {
    find_within(source, least, 0)
}

/// Brackets are counted and never stacked, so nesting costs no memory.
fn find_within(source: &[u8], least: u32, mut depth: usize) -> Option<Literal<'_>> {
    let mut literal = Literal {
        source,
        rows_are_strings: false,
        least,
    };
    // The cells since the last opening bracket, while there has been nothing else.
    let mut cells: Option<u32> = None;
    for token in tokens(source) {
        if depth == 0 {
            literal.source = token.from;
        }
        match token.kind {
            TokenKind::Open => (depth, cells) = (depth + 1, Some(0)),
            TokenKind::Close if depth >= 2 && cells >= Some(least) => return Some(literal),
            TokenKind::Close => (depth, cells) = (depth.saturating_sub(1), None),
            TokenKind::Break => (depth, cells) = (0, None),
            TokenKind::Comma => {}
            TokenKind::Quoted if holds_rows(token.text, least, depth > 0) => {
                literal.rows_are_strings = true;
                return Some(literal);
            }
            TokenKind::Quoted | TokenKind::Word => {
                let cells_before = cells.filter(|_| is_cell(token.text));
                cells = cells_before.map(|cells| cells.saturating_add(1));
            }
        }
    }
    None
}

fn is_cell(field: &[u8]) -> bool {
    symbol(field).is_some_and(is_symbol)
}

fn is_symbol(byte: u8) -> bool {
    Legend::Either.read(byte).is_ok()
}

/// Outside brackets, only a string of several rows is a map.
fn holds_rows(string: &[u8], least: u32, is_in_list: bool) -> bool {
    let is_row = |row| {
        let mut symbols = fields(row).flatten();
        let cells = if is_cell(row) {
            1
        } else {
            count(symbols.clone())
        };
        cells >= least && symbols.all(|&byte| is_symbol(byte))
    };
    let mut rows = rows_of(string);
    (is_in_list || rows.clone().nth(1).is_some()) && rows.any(is_row)
}

/// The parts of `string` between its `\n` escapes.
fn rows_of(mut string: &[u8]) -> impl Iterator<Item = &[u8]> + Clone {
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

impl<'a> Literal<'a> {
    /// Whether rows of one cell may as well be the cells of a flat list: quoted, and in braces or
    /// over several lines.
    pub(super) fn may_be_flat(self) -> bool {
        let mut first_line = tokens(first_line(self.source).0);
        let is_one_line = first_line.any(|token| token.kind == TokenKind::Close);
        let mut cells = tokens(self.source).skip_while(|token| token.kind == TokenKind::Open);
        let has_own_brackets = cells
            .nth(1)
            .is_some_and(|token| token.kind == TokenKind::Close);
        self.rows_are_strings
            && !has_own_brackets
            && (self.source.starts_with(b"{") || !is_one_line)
    }

    /// Whether the brackets round its first row may be no list of rows, but a call as in
    /// `np.array([..])`, or the second pair of braces that C++ puts round a flat array.
    pub(super) fn may_wrap_flat_list(self) -> bool {
        let openings = tokens(self.source).take_while(|token| token.kind == TokenKind::Open);
        let (outer, inner) = openings.fold((self.source, self.source), |(_, last), token| {
            (last, token.from)
        });
        let is_one_line = tokens(first_line(inner).0).any(|token| token.kind == TokenKind::Close);
        let is_list = outer.starts_with(b"[") || outer.first() == inner.first() && is_one_line;
        !self.rows_are_strings && !is_list
    }

    /// The map, and the input after it.
    pub(super) fn read<const ROWS: usize, const COLS: usize, const WORDS: usize>(
        self,
        legend: Legend,
    ) -> Result<(Puzzle<ROWS, COLS, WORDS>, &'a [u8]), Fault> {
        let mut builder = Builder::new(legend);
        // The comma after the first row shows which bracket is the list's. What follows that
        // bracket's end, such as a call's other arguments, is not part of the map.
        let (mut depth, mut list_depth) = (0usize, None);
        let (mut margin, mut last) = (None, TokenKind::Open);
        for token in tokens(self.source) {
            let is_in_row = builder.pending > 0;
            match token.kind {
                TokenKind::Comma
                    if matches!(last, TokenKind::Open | TokenKind::Comma)
                        && !self.rows_are_strings =>
                {
                    return Err(Cause::EmptyCell.at(token.text));
                }
                TokenKind::Open if !is_in_row => depth += 1,
                TokenKind::Close => {
                    if is_in_row {
                        builder.end_row().map_err(|cause| cause.at(token.text))?;
                    }
                    depth = depth.saturating_sub(1);
                }
                TokenKind::Comma if builder.rows > 0 => list_depth = list_depth.or(Some(depth)),
                TokenKind::Comma => {}
                _ => self.push(&mut builder, &mut margin, token)?,
            }
            last = token.kind;
            if depth < list_depth.unwrap_or(1) {
                // Starting inside a bracket also catches rows after one `]` too many.
                return match find_within(token.rest, self.least, 1) {
                    Some(other) => Err(Cause::SecondMap.at(other.source.trim_ascii_start())),
                    None => match builder.finish() {
                        Ok(puzzle) => Ok((puzzle, token.rest)),
                        Err(cause) => Err(cause.at(self.source)),
                    },
                };
            }
        }
        Err(Cause::CutOff.after(self.source.trim_ascii_end()))
    }

    fn push<const ROWS: usize, const COLS: usize, const WORDS: usize>(
        self,
        builder: &mut Builder<ROWS, COLS, WORDS>,
        margin: &mut Option<u32>,
        token: Token<'_>,
    ) -> Result<(), Fault> {
        let bad_cell = Cause::BadCell.at(token.from);
        if !self.rows_are_strings {
            let symbol = symbol(token.text).ok_or(bad_cell)?;
            return builder.push(symbol).map_err(|cause| cause.at(token.text));
        }
        if token.kind != TokenKind::Quoted {
            return Err(bad_cell);
        }
        rows_of(token.text).try_for_each(|row| match row {
            // Inside quotes a space is no indentation, and may be meant as floor.
            [b' ', ..] => Err(Cause::UnknownCharacter(b' ').at(row)),
            [cells @ .., b' '] => Err(Cause::UnknownCharacter(b' ').after(cells)),
            _ => push_row(builder, row, None).and_then(|()| check_margin(margin, row)),
        })
    }
}
