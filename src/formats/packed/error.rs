//! Why a record could not be written or opened.

use core::fmt;

/// Why `pack`, `load` or `from_packed` failed. The map and the buffer are then as they were.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum PackedError {
    /// Nothing has been saved here: the first 8 bytes are all `0xFF`, or all 0.
    Erased,
    /// The bytes are not those that were packed, as after a torn write or a flipped bit.
    Damaged,
    /// A later release of gridstep wrote the record.
    LaterVersion {
        /// The version of the packed form that it has.
        version: u8,
    },
    /// The record holds something else, such as a grid where a maze is asked for.
    WrongKind {
        /// `b'M'` for a maze, `b'G'` for a grid and `b'S'` for a set of cells.
        found: u8,
    },
    /// What the record holds is larger than the type's capacity.
    TooLarge {
        /// The rows that it needs.
        rows: u8,
        /// The columns that it needs.
        cols: u8,
        /// The most rows that fit.
        max_rows: u8,
        /// The most columns that fit.
        max_cols: u8,
    },
    /// The buffer ends before the record does.
    ShortBuffer {
        /// The record's length, or 8 if the buffer is too short even to tell it.
        needed: usize,
    },
}

impl fmt::Display for PackedError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Erased => f.write_str("the memory is erased, and holds no record"),
            Self::Damaged => f.write_str("the bytes are damaged, or are no packed record"),
            Self::LaterVersion { version } => write!(
                f,
                "the record is of version {version}, and needs a later release of gridstep"
            ),
            Self::WrongKind { found } => {
                let kind = match *found {
                    super::record::MAZE => "a maze",
                    super::record::GRID => "a grid",
                    super::record::SET => "a set of cells",
                    _ => "an unknown kind of value",
                };
                write!(f, "the record holds {kind}, which this type cannot open")
            }
            Self::TooLarge {
                rows,
                cols,
                max_rows,
                max_cols,
            } => write!(
                f,
                "the record is {rows} rows by {cols} columns, \
                 but at most {max_rows} by {max_cols} fit"
            ),
            Self::ShortBuffer { needed } => {
                write!(f, "the buffer is too short: it needs {needed} bytes")
            }
        }
    }
}

impl core::error::Error for PackedError {}
