//! Where one reading of a text puts its cells.

use super::tokens::{TokenKind, rows_of, tokens};
use crate::formats::error::{Cause, Fault, expect};
use crate::formats::fields::{code, gaps_and_pieces};
use crate::formats::legend::{Symbols, Tile};
use crate::formats::puzzle::Tally;
use crate::formats::text::{characters, count};
use crate::geometry::Pos;

/// Gets each cell, with its symbol.
pub(super) type Sink<'a> = &'a mut dyn FnMut(Pos, Tile, &[u8]);

/// A reading that is only tried has no sink, and so does not depend on any capacity.
pub(super) struct Sheet<'a, L> {
    pub(super) legend: L,
    pub(super) tally: Tally,
    /// A hash of the tiles, which shows a map that is only written twice.
    pub(super) digest: u32,
    /// The length of a row, if a size cuts one line into several.
    pub(super) wrap: Option<u32>,
    sink: Option<Sink<'a>>,
    /// The empty cells before the last row.
    margin: Option<u32>,
}

impl<'a, L: Symbols> Sheet<'a, L> {
    pub(super) fn new(legend: L, sink: Option<Sink<'a>>) -> Self {
        Self {
            legend,
            tally: Tally::NEW,
            digest: 0,
            wrap: None,
            sink,
            margin: None,
        }
    }

    /// Adds one cell.
    pub(super) fn push(&mut self, symbol: &[u8]) -> Result<(), Cause> {
        if self.wrap == Some(self.tally.pending) {
            self.tally.end_row()?;
        }
        let tile;
        (tile, self.legend) = self.legend.read(symbol)?;
        let pos = self.tally.push(tile)?;
        self.digest = (self.digest ^ tile as u32)
            .wrapping_mul(0x0100_0193)
            .rotate_left(5);
        if let Some(sink) = &mut self.sink {
            sink(pos, tile, symbol);
        }
        Ok(())
    }

    /// Adds a cell for each character.
    pub(super) fn push_packed(&mut self, cells: &[u8]) -> Result<(), Fault> {
        characters(cells).try_for_each(|symbol| match (self.push(symbol), symbol) {
            (Err(Cause::BadCell), [first, ..]) => Err(Cause::UnknownCharacter(*first).at(symbol)),
            (outcome, _) => outcome.map_err(|cause| cause.at(symbol)),
        })
    }

    pub(super) fn end_row(&mut self, last: &[u8]) -> Result<(), Fault> {
        self.tally.end_row().map_err(|cause| cause.after(last))
    }

    /// Adds the row in `line`.
    pub(super) fn push_row(&mut self, line: &[u8]) -> Result<(), Fault> {
        let legend = self.legend;
        if legend.is_bare(line) {
            self.push_packed(line)?;
            return self.end_row(line);
        }
        if legend.names(b" ") {
            return self.push_quoted_row(line);
        }
        let is_alone = legend.fields(line).nth(1).is_none();
        let (mut last, mut style) = (line, None);
        let pieces = gaps_and_pieces(line, |byte| legend.separates(byte));
        for (index, (gap, field)) in pieces.enumerate() {
            if index > 0 {
                let this_style = style_of(gap)?;
                if *style.get_or_insert(this_style) != this_style {
                    return Err(Cause::MixedSeparators.at(gap));
                }
            }
            if is_alone && legend.is_packed(field) {
                self.push_packed(field)?;
            } else {
                expect(field, |byte| !byte.is_ascii_control())?;
                self.push(field).map_err(|cause| cause.at(field))?;
            }
            last = field;
        }
        self.end_row(last)
    }

    /// Where a space is a cell, quotes show which spaces are: `"A  #"` or `A," ",#`.
    fn push_quoted_row(&mut self, line: &[u8]) -> Result<(), Fault> {
        for token in tokens(line, self.legend) {
            if matches!(token.kind, TokenKind::Quoted | TokenKind::Word) {
                rows_of(token.text).try_for_each(|cells| self.push_packed(cells))?;
            }
        }
        self.end_row(line)
    }

    /// Sees that as many empty cells lead up to this row as to the last, or its cells would shift.
    pub(super) fn check_margin(&mut self, line: &[u8]) -> Result<(), Fault> {
        let legend = self.legend;
        if legend.names(b" ") || legend.is_bare(line.trim_ascii()) {
            return Ok(());
        }
        let mut gaps = gaps_and_pieces(line, |byte| legend.separates(byte)).map(|(gap, _)| gap);
        let (lead, between) = (gaps.next().unwrap_or(line), gaps.next().unwrap_or(&[]));
        let delimiters = delimiters(between);
        let empty_cells = count(code(lead).filter(|(byte, _)| delimiters.contains(byte)));
        if *self.margin.get_or_insert(empty_cells) != empty_cells {
            return Err(Cause::EmptyCell.at(line));
        }
        Ok(())
    }
}

/// The punctuation between two cells. It must be the same all along a row, or `3,0;1,0` with its
/// decimal commas would read as four cells.
fn style_of(gap: &[u8]) -> Result<[bool; 7], Fault> {
    let has = |mark| code(gap).any(|(byte, _)| byte == mark);
    let delimiters = delimiters(gap);
    match code(gap)
        .filter(|(byte, _)| delimiters.contains(byte))
        .nth(1)
    {
        Some((_, place)) => Err(Cause::EmptyCell.at(place)),
        None => Ok(b",;|\"]})".map(has)),
    }
}

/// What ends a cell in a row that has `gap`. Beside punctuation, a tab only aligns.
fn delimiters(gap: &[u8]) -> &'static [u8] {
    match gap.trim_ascii() {
        [] if gap.contains(&b'\t') => b"\t",
        _ => b",;|",
    }
}
