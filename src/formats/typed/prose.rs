//! Which text round a map may be skipped: only what could not be one more row of it.

use super::lines::is_rule;
use super::literal::has_quoted_row;
use crate::formats::error::{Cause, Fault};
use crate::formats::fields::{code, gaps_and_pieces};
use crate::formats::legend::{Symbols, Tile};
use crate::formats::puzzle::Tally;
use crate::formats::text::{characters, cut};

/// In bytes, of a cell that is looked for inside a field. It keeps the time linear.
const LONGEST_CELL: usize = 24;

/// What a row of the map looks like.
pub(super) struct RowForm<L> {
    pub(super) legend: L,
    /// Its width, and the marks that no other row can hold.
    pub(super) map: Tally,
    /// `S.#`, rather than `S . #`.
    pub(super) is_packed: bool,
}

impl<L: Symbols> RowForm<L> {
    /// Between the brackets of the map's own array, a row may be cut short by wrapping.
    pub(super) fn check_text(&self, line: &[u8], is_among_rows: bool) -> Result<(), Fault> {
        let mut fields = self.legend.fields(line);
        let is_setting = fields.nth(1) == Some(b"=") && fields.count() == 1;
        if L::IS_OWN && is_setting && !self.legend.names(b"=") {
            return Ok(());
        }
        let has_string = self.legend.names(b" ") && has_quoted_row(line, self.legend);
        if has_string
            || self.is_in(line)
            || L::IS_OWN && self.is_between_remarks(line)
            || L::IS_OWN && self.is_packed && self.is_among_signs(line)
            || self.is_mistyped_in(line)
            || is_among_rows && self.has_items(line)
        {
            let stranger = (self.legend.fields(line)).find(|field| !self.legend.is_cell(field));
            return Err(Cause::TextOrRow.at(stranger.unwrap_or(line)));
        }
        Ok(())
    }

    /// Whether a whole row stands anywhere in `line`, set off from the rest by punctuation or space.
    /// The length of the rest plays no part.
    fn is_in(&self, line: &[u8]) -> bool {
        let (legend, cols) = (self.legend, self.map.cols as usize);
        let is_free = |symbol| {
            legend
                .read(symbol)
                .is_ok_and(|(tile, _)| !self.map.has(tile))
        };
        let mut run = 0;
        self.pieces(line).any(|piece| {
            run = if is_free(piece) { run + 1 } else { 0 };
            let mut cells = characters(piece).take(cols);
            let (row, rest) = cut(piece, cells.clone().map(<[u8]>::len).sum());
            // A `#` may begin a remark, even where it is the wall too. So may any sign that is a
            // cell without being named.
            let is_set_off = matches!(rest, [] | [b'#'] | [b'#', b'A'..=b'z', ..])
                || cells.clone().any(|symbol| legend.names(symbol))
                    && !characters(rest)
                        .next()
                        .is_some_and(|next| legend.names(next));
            let is_packed_row = cells.clone().count() == cols && cells.all(is_free);
            run == cols || self.is_packed && is_packed_row && is_set_off && !legend.has_word(row)
        })
    }

    /// As in `top<--1,0,7<-top`, where the signs that set a row off may be cells or parts of them.
    fn is_between_remarks(&self, line: &[u8]) -> bool {
        let mut run = 0u32;
        self.legend.fields(line).any(|field| {
            let (with_it, [at_start, at_end]) =
                (run.saturating_add(1), self.has_cell_at_ends(field));
            run = if self.legend.is_cell(field) {
                with_it
            } else {
                at_end.into()
            };
            at_start && with_it == self.map.cols && with_it > 1
        })
    }

    /// As in `door<-.+<-door`, where the legend takes a sign that sets a row off for one more cell.
    fn is_among_signs(&self, line: &[u8]) -> bool {
        let (legend, mut run, mut has_sign) = (self.legend, 0u32, false);
        characters(line).any(|symbol| {
            let is_named = legend.names(symbol);
            let is_sign = matches!(symbol, [byte] if byte.is_ascii_punctuation());
            (run, has_sign) = if is_named || is_sign && legend.is_cell(symbol) {
                (run.saturating_add(1), has_sign || is_sign)
            } else {
                (0, false)
            };
            has_sign && run > self.map.cols
        })
    }

    /// Whether `field` begins and ends with a cell, with any sign between that and the rest.
    fn has_cell_at_ends(&self, field: &[u8]) -> [bool; 2] {
        let is_set_off = |cell, next: Option<&u8>| {
            next.is_none_or(u8::is_ascii_punctuation) && self.legend.is_cell(cell)
        };
        let lengths = || 1..=field.len().min(LONGEST_CELL);
        let mut starts = lengths().map(|length| cut(field, length));
        let mut ends = lengths().map(|length| cut(field, field.len() - length));
        [
            starts.any(|(cell, rest)| is_set_off(cell, rest.first())),
            ends.any(|(rest, cell)| is_set_off(cell, rest.last())),
        ]
    }

    /// Whether `line` has a cell and a comma, and is no comment and no part of a declaration.
    fn has_items(&self, line: &[u8]) -> bool {
        let end = code(line).find(|(byte, _)| b"[]{}".contains(byte));
        let items = cut(line, line.len() - end.map_or(0, |(_, rest)| rest.len())).0;
        let mut pieces = self.legend.fields(items).chain(self.pieces(items));
        (!line.starts_with(b"#") || line.starts_with(b"#,"))
            && !matches!(end, Some((b'[' | b'{', _)))
            && code(items).any(|(byte, _)| byte == b',')
            && pieces.any(|piece| match L::IS_OWN {
                true => self.has_cell_at_ends(piece).contains(&true),
                false => self.legend.is_cell(piece),
            })
    }

    /// What punctuation or space sets off.
    fn pieces<'a>(&self, line: &'a [u8]) -> impl Iterator<Item = &'a [u8]> {
        let (legend, is_packed) = (self.legend, self.is_packed);
        let is_inside = move |byte: u8| match byte {
            _ if byte.is_ascii_alphanumeric() => true,
            _ if legend.separates(byte) => false,
            0x80.. if L::IS_OWN => true,
            // Between separators, these may be parts of a number, and other signs are no cells.
            _ if L::IS_OWN && !is_packed => b"-.".contains(&byte) || legend.names(&[byte]),
            _ => legend.is_cell(&[byte]),
        };
        gaps_and_pieces(line, move |byte| !is_inside(byte)).map(|(_, piece)| piece)
    }

    /// Whether `line` may be a row with a typo.
    fn is_mistyped_in(&self, line: &[u8]) -> bool {
        let fields = || self.legend.fields(line);
        let (cols, length) = (self.map.cols as usize, fields().count());
        let cells_among = |first, how_many| {
            let stretch = fields().skip(first).take(how_many);
            stretch.filter(|field| self.legend.is_cell(field)).count()
        };
        let cells = cells_among(0, length);
        let at_an_end = cells_among(0, cols).max(cells_among(length.saturating_sub(cols), cols));
        let first = fields().next();
        let is_uniform = || fields().all(|field| Some(field) == first);
        // `3,3,x,3 and a remark`; `approx 3,3,1,0,3`; `NaN,NaN,NaN,0,3`; `wall wall wall`.
        cols > 2 && at_an_end >= cols - (cols - 1) / 3
            || cells >= cols.max(length).div_ceil(2)
            || length == cols && (cells > 1 || cols > 1 && is_uniform())
            || self.is_packed && fields().any(|field| self.is_mistyped(field, length == 1))
    }

    /// `##x### top wall`, `##oops###`, `#oops#` and `------`.
    fn is_mistyped(&self, field: &[u8], is_alone: bool) -> bool {
        let (legend, all) = (self.legend, characters(field));
        // Letters prove nothing where words have them.
        let do_letters_count = L::IS_OWN && !legend.has_word(field);
        let is_letter = |symbol: &[u8]| match symbol {
            [byte] => byte.is_ascii_alphabetic(),
            _ => !legend.names(symbol),
        };
        let symbols = all
            .clone()
            .filter(|symbol| do_letters_count || !is_letter(symbol));
        let symbols = symbols.filter(|symbol| legend.is_cell(symbol)).count();
        let size = all.clone().count();
        let is_as_wide = size == self.map.cols as usize;
        let is_mostly_symbols = symbols >= size.div_ceil(2);
        if is_alone {
            let may_be_row = symbols > 0 || is_rule(field, legend) || legend.is_bare(field);
            return is_mostly_symbols || is_as_wide && may_be_row;
        }
        // The number in `Room 101` would have two sources.
        let digits = all.filter(|symbol| matches!(symbol, [b'0'..=b'9']));
        let tiles = digits.filter_map(|symbol| Some(legend.read(symbol).ok()?.0));
        let is_repeated = |mark| tiles.clone().filter(|&tile| tile == mark).count() > 1;
        is_as_wide && is_mostly_symbols && !is_repeated(Tile::Source) && !is_repeated(Tile::Target)
    }
}
