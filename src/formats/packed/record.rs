//! What surrounds the lines: a header, and a checksum for each of the two.
//!
//! ```text
//! kind  version  rows  cols  CRC-32 of the header  lines...  CRC-32 of the header and the lines
//! ```
//!
//! The header has its own checksum because it says where the other one is. Without that, a flipped
//! bit could pass for a later version, a larger map or a short buffer.

use super::PackedError;
use super::checksum::crc32;
use super::lines::{Reader, Writer, line_len};

pub(super) const MAZE: u8 = b'M';
pub(super) const GRID: u8 = b'G';
pub(super) const SET: u8 = b'S';

const VERSION: u8 = 1;
const CHECKSUM_LEN: usize = 4;
/// The header and its checksum, which every version has in the same place.
const HEAD_LEN: usize = 8;

/// What a record holds.
#[derive(Clone, Copy)]
pub(super) struct Header {
    pub(super) kind: u8,
    pub(super) rows: u8,
    pub(super) cols: u8,
}

impl Header {
    /// The largest record that a type holds.
    pub(super) const fn at_capacity<const ROWS: usize, const COLS: usize>(kind: u8) -> Self {
        let (rows, cols) = (ROWS as u8, COLS as u8);
        Self { kind, rows, cols }
    }

    /// At most 8,172 within any capacity, so 16 bits are enough.
    pub(super) const fn record_len(self) -> usize {
        HEAD_LEN + self.body_len() + CHECKSUM_LEN
    }

    const fn body_len(self) -> usize {
        let lines = match self.kind {
            // Four for each row, but only the outer wall lies below the last.
            MAZE => (4 * self.rows as usize).saturating_sub(2),
            _ => self.rows as usize,
        };
        lines * line_len(self.cols)
    }

    const fn short_buffer(self) -> PackedError {
        let needed = self.record_len();
        PackedError::ShortBuffer { needed }
    }
}

/// Checks the record at the start of `bytes`, which must be of the kind of `largest`, and no larger.
#[inline]
pub(super) const fn open(
    bytes: &[u8],
    largest: Header,
) -> Result<(Header, Reader<'_>), PackedError> {
    let Some((head, rest)) = bytes.split_first_chunk::<HEAD_LEN>() else {
        return Err(PackedError::ShortBuffer { needed: HEAD_LEN });
    };
    // First, since four bytes of `0xFF` are their own checksum.
    if is_erased(head) {
        return Err(PackedError::Erased);
    }
    let (fields, stored_checksum) = head.split_at(HEAD_LEN - CHECKSUM_LEN);
    let header_checksum = crc32(0, fields);
    let [kind, version, rows, cols, ..] = *head;
    if !starts_with(stored_checksum, header_checksum) || version < VERSION {
        return Err(PackedError::Damaged);
    }
    if version > VERSION {
        return Err(PackedError::LaterVersion { version });
    }
    if kind != largest.kind {
        return Err(PackedError::WrongKind { found: kind });
    }
    if rows > largest.rows || cols > largest.cols {
        return Err(PackedError::TooLarge {
            rows,
            cols,
            max_rows: largest.rows,
            max_cols: largest.cols,
        });
    }
    if kind != SET && (rows == 0 || cols == 0) {
        return Err(PackedError::Damaged);
    }

    let header = Header { kind, rows, cols };
    match rest.split_at_checked(header.body_len()) {
        Some((body, tail)) if tail.len() >= CHECKSUM_LEN => {
            if starts_with(tail, crc32(header_checksum, body)) {
                Ok((header, Reader { rest: body, cols }))
            } else {
                Err(PackedError::Damaged)
            }
        }
        _ => Err(header.short_buffer()),
    }
}

const fn is_erased(head: &[u8; HEAD_LEN]) -> bool {
    let mut rest = head.as_slice();
    while let [byte, others @ ..] = rest {
        if *byte != head[0] {
            return false;
        }
        rest = others;
    }
    matches!(head[0], 0 | 0xFF)
}

const fn starts_with(bytes: &[u8], checksum: u32) -> bool {
    matches!(bytes.first_chunk(), Some(stored) if u32::from_le_bytes(*stored) == checksum)
}

/// A record that is being written: fill its [`lines`](Self::lines), and [`seal`](Self::seal) it.
pub(super) struct Draft<'a> {
    header: Header,
    head: &'a mut [u8; HEAD_LEN],
    body: &'a mut [u8],
    checksum: &'a mut [u8; CHECKSUM_LEN],
}

impl<'a> Draft<'a> {
    #[inline]
    pub(super) const fn new(buffer: &'a mut [u8], header: Header) -> Result<Self, PackedError> {
        if let Some((head, rest)) = buffer.split_first_chunk_mut()
            && let Some((body, tail)) = rest.split_at_mut_checked(header.body_len())
            && let Some(checksum) = tail.first_chunk_mut()
        {
            Ok(Self {
                header,
                head,
                body,
                checksum,
            })
        } else {
            Err(header.short_buffer())
        }
    }

    #[inline]
    pub(super) const fn lines(&mut self) -> Writer<'_> {
        Writer {
            body: self.body,
            written: 0,
            cols: self.header.cols,
        }
    }

    /// Gives the record's length.
    #[inline]
    pub(super) const fn seal(self) -> usize {
        let Header { kind, rows, cols } = self.header;
        let header_checksum = crc32(0, &[kind, VERSION, rows, cols]);
        let [a, b, c, d] = header_checksum.to_le_bytes();
        *self.head = [kind, VERSION, rows, cols, a, b, c, d];
        // The first checksum is left out of the second, in which it would cancel the header.
        *self.checksum = crc32(header_checksum, self.body).to_le_bytes();
        self.header.record_len()
    }
}
