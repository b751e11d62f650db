//! A row as bytes, whatever the target's word: column `c` is bit `c % 8` of byte `c / 8`.

use super::{Row, Word};

const WORD_BYTES: usize = size_of::<Word>();

impl<const WORDS: usize> Row<WORDS> {
    /// Missing bytes are 0, and those past the row's end are ignored.
    pub(crate) const fn from_bytes(bytes: &[u8]) -> Self {
        let (mut row, mut index) = (Self::EMPTY, bytes.len());
        // From the last byte, so that every shift is by 8, which an 8-bit chip does for nothing.
        while index > 0 {
            index -= 1;
            if index < bytes.len() && index / WORD_BYTES < WORDS {
                let word = &mut row.0[index / WORD_BYTES];
                *word = *word << 8 | bytes[index] as Word;
            }
        }
        row
    }

    /// Past the row's end it is 0.
    pub(crate) const fn byte(&self, index: usize) -> u8 {
        if index / WORD_BYTES < WORDS {
            self.0[index / WORD_BYTES].to_le_bytes()[index % WORD_BYTES]
        } else {
            0
        }
    }
}
