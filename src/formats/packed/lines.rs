//! A record's body: lines of bits, each a row of cells in whole bytes.

use crate::row::Row;

/// The bytes of a line of `cols` columns.
pub(super) const fn line_len(cols: u8) -> usize {
    cols.div_ceil(8) as usize
}

/// The lines that are left to read.
#[derive(Clone, Copy)]
pub(super) struct Reader<'a> {
    pub(super) rest: &'a [u8],
    pub(super) cols: u8,
}

impl Reader<'_> {
    /// The next line. Past the last they are empty, which clears the capacity that is not in use.
    pub(super) const fn take<const WORDS: usize>(&mut self) -> Row<WORDS> {
        let Some((line, rest)) = self.rest.split_at_checked(line_len(self.cols)) else {
            return Row::EMPTY;
        };
        self.rest = rest;
        Row::from_bytes(line)
    }
}

/// The lines, and how many of their bytes are written.
pub(super) struct Writer<'a> {
    pub(super) body: &'a mut [u8],
    pub(super) written: usize,
    pub(super) cols: u8,
}

impl Writer<'_> {
    /// Writes the next line. Past the last it does nothing.
    pub(super) const fn put<const WORDS: usize>(&mut self, row: &Row<WORDS>) {
        let mut index = 0;
        while index < line_len(self.cols) && self.written < self.body.len() {
            self.body[self.written] = row.byte(index);
            self.written += 1;
            index += 1;
        }
    }

    /// Writes the next eight columns of a line. Past the last line it does nothing.
    #[inline]
    pub(super) fn put_byte(&mut self, cells: u8) {
        if let Some(byte) = self.body.get_mut(self.written) {
            (*byte, self.written) = (cells, self.written + 1);
        }
    }
}
