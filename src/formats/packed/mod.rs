//! The packed form of mazes, grids and sets, for EEPROM, flash and serial lines.
//!
//! This is a stored format: `docs/packed.md` defines the bytes. It has to fit an 8-bit chip, so
//! there is no table and no copy of the map, and a record is checked whole before any of it is kept.

mod cells;
mod checksum;
mod error;
mod lines;
mod maze;
mod mice;
mod record;
pub(crate) mod walls;

pub use error::PackedError;

/// The `?` operator, which a `const fn` may not use.
macro_rules! attempt {
    ($result:expr) => {
        match $result {
            Ok(value) => value,
            Err(error) => return Err(error),
        }
    };
}
use attempt;
