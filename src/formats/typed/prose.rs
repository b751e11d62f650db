//! Which text round a map may be skipped: only what could not be one more row of it.

use super::lines::is_rule;
use crate::formats::error::{Cause, Fault};
use crate::formats::fields::{code, fields, gaps_and_pieces, symbol};
use crate::formats::puzzle::Legend;
use crate::formats::text::{count, cut};

/// What a row of the map looks like.
pub(super) struct RowForm {
    pub(super) legend: Legend,
    pub(super) cols: usize,
    /// `S.#`, rather than `S . #`.
    pub(super) is_packed: bool,
    /// Whether the map has its source, box and target, which no other row can then hold.
    pub(super) has_marks: [bool; 3],
}

impl RowForm {
    /// Between the brackets of the map's own array, a row may be cut short by wrapping.
    pub(super) fn check_text(&self, line: &[u8], is_among_rows: bool) -> Result<(), Fault> {
        if self.is_in(line) || self.is_mistyped_in(line) || is_among_rows && self.has_items(line) {
            let stranger = fields(line).find(|field| !self.is_cell(field));
            return Err(Cause::TextOrRow.at(stranger.unwrap_or(line)));
        }
        Ok(())
    }

    /// Whether a whole row stands anywhere in `line`, set off from the rest by punctuation or space.
    /// The length of the rest plays no part.
    fn is_in(&self, line: &[u8]) -> bool {
        let is_free = |symbol: u8| match self.legend.read(symbol) {
            Ok((letter, _)) => !(b"SBT".iter().zip(self.has_marks))
                .any(|(&mark, is_taken)| is_taken && mark == letter),
            Err(_) => false,
        };
        let mut run = 0;
        self.pieces(line).any(|piece| {
            run = if symbol(piece).is_some_and(is_free) {
                run + 1
            } else {
                0
            };
            let (row, rest) = cut(piece, self.cols);
            // A `#` may begin a remark, even where it is the wall too.
            let is_set_off = matches!(rest, [] | [b'#'] | [b'#', b'A'..=b'z', ..]);
            let is_packed_row = row.len() == self.cols && row.iter().all(|&byte| is_free(byte));
            run == self.cols || self.is_packed && is_packed_row && is_set_off
        })
    }

    /// Whether `line` has a cell and a comma, and is no comment and no part of a declaration.
    fn has_items(&self, line: &[u8]) -> bool {
        let end = code(line).find(|(byte, _)| b"[]{}".contains(byte));
        let items = cut(line, line.len() - end.map_or(0, |(_, rest)| rest.len())).0;
        (!line.starts_with(b"#") || line.starts_with(b"#,"))
            && !matches!(end, Some((b'[' | b'{', _)))
            && code(items).any(|(byte, _)| byte == b',')
            && (fields(items).chain(self.pieces(items))).any(|piece| self.is_cell(piece))
    }

    /// What punctuation or space sets off.
    fn pieces<'a>(&self, line: &'a [u8]) -> impl Iterator<Item = &'a [u8]> {
        let sets_off = |byte: u8| !byte.is_ascii_alphanumeric() && !self.is_symbol(byte);
        gaps_and_pieces(line, sets_off).map(|(_, piece)| piece)
    }

    /// Whether `line` may be a row with a typo.
    fn is_mistyped_in(&self, line: &[u8]) -> bool {
        let (cols, length) = (self.cols, fields(line).count());
        let cells_among = |first, how_many| {
            let stretch = fields(line).skip(first).take(how_many);
            stretch.filter(|field| self.is_cell(field)).count()
        };
        let cells = cells_among(0, length);
        let at_an_end = cells_among(0, cols).max(cells_among(length.saturating_sub(cols), cols));
        let first = fields(line).next();
        let is_uniform = || fields(line).all(|field| Some(field) == first);
        // `3,3,x,3 and a remark`; `approx 3,3,1,0,3`; `NaN,NaN,NaN,0,3`; `wall wall wall`.
        cols > 2 && at_an_end >= cols - (cols - 1) / 3
            || cells >= cols.max(length).div_ceil(2)
            || length == cols && (cells > 1 || cols > 1 && is_uniform())
            || self.is_packed && fields(line).any(|field| self.is_mistyped(field, length == 1))
    }

    /// `##x### top wall`, `##oops###`, `#oops#` and `------`.
    fn is_mistyped(&self, field: &[u8], is_alone: bool) -> bool {
        // Letters prove nothing: words have them.
        let is_symbol = |&&byte: &&u8| !byte.is_ascii_alphabetic() && self.is_symbol(byte);
        let symbols = field.iter().filter(is_symbol).count();
        let is_start = |byte: &&u8| !matches!(byte, 0x80..0xc0);
        let size = field.iter().filter(is_start).count();
        let (is_as_wide, is_mostly_symbols) = (size == self.cols, symbols >= size.div_ceil(2));
        if is_alone {
            return is_mostly_symbols || is_as_wide && (symbols > 0 || is_rule(field));
        }
        // The number in `Room 101` would have two sources.
        let is_repeated = |mark| count(field.iter().filter(|&&byte| byte == mark)) > 1;
        let is_number = self.legend == Legend::Digits && (is_repeated(b'1') || is_repeated(b'2'));
        is_as_wide && is_mostly_symbols && !is_number
    }

    fn is_cell(&self, field: &[u8]) -> bool {
        symbol(field).is_some_and(|symbol| self.is_symbol(symbol))
    }

    fn is_symbol(&self, byte: u8) -> bool {
        self.legend.read(byte).is_ok()
    }
}
