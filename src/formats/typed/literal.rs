//! A map pasted from source code: a list of strings, or a list of lists of cells.

use super::sheet::Sheet;
use super::tokens::{Token, TokenKind, rows_of, tokens};
use crate::formats::error::{Cause, Fault};
use crate::formats::legend::Symbols;
use crate::formats::text::{between, characters, count, first_line, lines};

/// An expression that holds a row of a map.
#[derive(Clone, Copy)]
pub(super) struct Literal<'a> {
    /// The input from its outermost bracket on.
    source: &'a [u8],
    pub(super) rows_are_strings: bool,
    /// The cells that it took to be sure of a row.
    least: u32,
}

/// The first expression with a clean row of at least `least` cells.
///
/// One clean row is only the evidence. [`Literal::read`] goes back to the outermost bracket, so a
/// typo in an earlier row is an error.
pub(super) fn find(source: &[u8], least: u32, legend: impl Symbols) -> Option<Literal<'_>> {
    find_within(source, least, 0, legend)
}

/// Brackets are counted and never stacked, so nesting costs no memory.
fn find_within(
    source: &[u8],
    least: u32,
    mut depth: usize,
    legend: impl Symbols,
) -> Option<Literal<'_>> {
    let legend = legend.widest();
    let mut literal = Literal {
        source,
        rows_are_strings: false,
        least,
    };
    // The cells since the last opening bracket, while there has been nothing else.
    let mut cells: Option<u32> = None;
    for token in tokens(source, legend) {
        if depth == 0 {
            literal.source = token.from;
        }
        match token.kind {
            TokenKind::Open => (depth, cells) = (depth + 1, Some(0)),
            TokenKind::Close if depth >= 2 && cells >= Some(least) => return Some(literal),
            TokenKind::Close => (depth, cells) = (depth.saturating_sub(1), None),
            TokenKind::Break => (depth, cells) = (0, None),
            TokenKind::Comma => {}
            TokenKind::Quoted if holds_rows(token, least, depth > 0, legend) => {
                literal.rows_are_strings = true;
                return Some(literal);
            }
            TokenKind::Quoted | TokenKind::Word => {
                let cells_before = cells.filter(|_| legend.is_cell(token.text));
                cells = cells_before.map(|cells| cells.saturating_add(1));
            }
        }
    }
    None
}

/// Whether any line has cells in quotes.
pub(super) fn has_quoted_row(text: &[u8], legend: impl Symbols) -> bool {
    let mut tokens = lines(text).flat_map(|line| tokens(line, legend));
    tokens.any(|token| token.kind == TokenKind::Quoted && holds_rows(token, 1, true, legend))
}

/// Outside brackets, only a string of several rows is a map.
fn holds_rows(string: Token, least: u32, is_in_list: bool, legend: impl Symbols) -> bool {
    let is_key = string.rest.trim_ascii_start().starts_with(b":");
    let mut rows = rows_of(string.text);
    !is_key
        && (is_in_list || rows.clone().nth(1).is_some())
        && rows.any(|row| cells_in(row, legend) >= Some(least))
}

/// How many cells `row` has, if it has nothing else.
fn cells_in(row: &[u8], legend: impl Symbols) -> Option<u32> {
    let packed = |cells| {
        let is_sound = characters(cells).all(|symbol| legend.is_cell(symbol));
        (is_sound && !legend.has_word(cells)).then(|| count(characters(cells)))
    };
    if legend.names(b" ") {
        return packed(row);
    }
    let is_alone = legend.fields(row).nth(1).is_none();
    legend.fields(row).try_fold(0u32, |cells, field| {
        let is_one = legend.is_cell(field);
        let more = match legend.is_packed(field) && (is_alone || !is_one) {
            true => packed(field),
            false => is_one.then_some(1),
        };
        Some(cells.saturating_add(more?))
    })
}

impl<'a> Literal<'a> {
    /// Whether rows of one cell may as well be the cells of a flat list: quoted, and in braces or
    /// over several lines.
    pub(super) fn may_be_flat(self, legend: impl Symbols) -> bool {
        let mut first_line = tokens(first_line(self.source).0, legend);
        let is_one_line = first_line.any(|token| token.kind == TokenKind::Close);
        let mut cells =
            tokens(self.source, legend).skip_while(|token| token.kind == TokenKind::Open);
        let has_own_brackets = cells
            .nth(1)
            .is_some_and(|token| token.kind == TokenKind::Close);
        self.rows_are_strings
            && !has_own_brackets
            && (self.source.starts_with(b"{") || !is_one_line)
    }

    /// Whether the brackets round its first row may be no list of rows, but a call as in
    /// `np.array([..])`, or the second pair of braces that C++ puts round a flat array.
    pub(super) fn may_wrap_flat_list(self, legend: impl Symbols) -> bool {
        let openings =
            tokens(self.source, legend).take_while(|token| token.kind == TokenKind::Open);
        let (outer, inner) = openings.fold((self.source, self.source), |(_, last), token| {
            (last, token.from)
        });
        let is_one_line =
            tokens(first_line(inner).0, legend).any(|token| token.kind == TokenKind::Close);
        let is_list = outer.starts_with(b"[") || outer.first() == inner.first() && is_one_line;
        !self.rows_are_strings && !is_list
    }

    /// Returns the whole expression.
    pub(super) fn read<L: Symbols>(self, sheet: &mut Sheet<L>) -> Result<&'a [u8], Fault> {
        let legend = sheet.legend;
        // The comma or bracket after the first row shows which bracket is the list's. What follows
        // that one's end, such as a call's other arguments, is not part of the map.
        let (mut depth, mut list_depth) = (0usize, None);
        let mut last = TokenKind::Open;
        for token in tokens(self.source, legend) {
            let is_in_row = sheet.tally.pending > 0;
            match token.kind {
                TokenKind::Comma
                    if matches!(last, TokenKind::Open | TokenKind::Comma)
                        && !self.rows_are_strings =>
                {
                    return Err(Cause::EmptyCell.at(token.text));
                }
                TokenKind::Open if !is_in_row => {
                    list_depth = list_depth.or(Some(depth).filter(|_| sheet.tally.rows > 0));
                    depth += 1;
                }
                TokenKind::Close => {
                    if is_in_row {
                        sheet
                            .tally
                            .end_row()
                            .map_err(|cause| cause.at(token.text))?;
                    }
                    depth = depth.saturating_sub(1);
                }
                TokenKind::Comma if sheet.tally.rows > 0 => list_depth = list_depth.or(Some(depth)),
                TokenKind::Comma => {}
                _ => self.push(sheet, token)?,
            }
            last = token.kind;
            if depth < list_depth.unwrap_or(1) {
                // Starting inside a bracket also catches rows after one `]` too many.
                return match find_within(token.rest, self.least, 1, legend) {
                    Some(other) => Err(Cause::SecondMap.at(other.source.trim_ascii_start())),
                    None => Ok(between(self.source, self.source, token.text)),
                };
            }
        }
        Err(Cause::CutOff.after(self.source.trim_ascii_end()))
    }

    fn push<L: Symbols>(self, sheet: &mut Sheet<L>, token: Token<'_>) -> Result<(), Fault> {
        if !self.rows_are_strings {
            return sheet.push(token.text).map_err(|cause| match cause {
                Cause::BadCell => cause.at(token.from),
                _ => cause.at(token.text),
            });
        }
        if token.kind != TokenKind::Quoted {
            return Err(Cause::BadCell.at(token.from));
        }
        rows_of(token.text).try_for_each(|row| match row {
            _ if sheet.legend.names(b" ") => {
                sheet.push_packed(row).and_then(|()| sheet.end_row(row))
            }
            // Inside quotes a space is no indentation, and may be meant as floor.
            [b' ', ..] => Err(Cause::UnknownCharacter(b' ').at(row)),
            [cells @ .., b' '] => Err(Cause::UnknownCharacter(b' ').after(cells)),
            _ => sheet.push_row(row).and_then(|()| sheet.check_margin(row)),
        })
    }
}
