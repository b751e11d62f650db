//! The maze of a [`Mouse`] or an [`Explorer`], packed and loaded with no [`Maze`] beside it.

use super::PackedError;
use super::record::{Header, MAZE};
use super::walls::{PackedWalls, pack_walls};
use crate::maps::Maze;
use crate::solvers::{Explorer, Mouse};

/// The docs are for `load`.
macro_rules! keeps_a_maze {
    ($(#[$docs:meta])* $name:ident) => {
        impl<const ROWS: usize, const COLS: usize> $name<ROWS, COLS> {
            /// The most bytes that [`pack`](Self::pack) writes at this capacity. It is 136 at 16×16.
            pub const PACKED_LEN: usize = Maze::<ROWS, COLS>::PACKED_LEN;

            /// The bytes that [`pack`](Self::pack) writes for a maze of this size.
            pub const fn packed_len(&self) -> usize {
                let (kind, rows, cols) = (MAZE, self.rows(), self.cols());
                Header { kind, rows, cols }.record_len()
            }

            /// Writes the bytes that [`Maze::pack`] would for its [`maze`](Self::maze), and says how
            /// many they are. The goals are not among them.
            ///
            /// # Errors
            /// [`PackedError::ShortBuffer`], and nothing is written.
            pub fn pack(&self, buffer: &mut [u8]) -> Result<usize, PackedError> {
                let size = (self.rows(), self.cols());
                pack_walls(size, |pos, side| self.known(pos, side), buffer)
            }

            /// Takes the maze that is packed at the start of `bytes`, in place of all that it knew,
            /// and says how many bytes that was. The goals stay if the size does.
            ///
            $(#[$docs])*
            ///
            /// # Errors
            /// Any [`PackedError`]. Nothing changes then.
            pub fn load(&mut self, bytes: &[u8]) -> Result<usize, PackedError> {
                let walls = PackedWalls::open::<ROWS, COLS>(bytes)?;
                let (rows, cols) = walls.size();
                self.take_walls(rows, cols, |pos, side| walls.wall(pos, side));
                Ok(walls.record_len())
            }
        }
    };
}

keeps_a_maze! {
    /// **Every open wall counts as proven.** So load what a mouse has packed, or a maze that you know
    /// to be true, and never what an [`Explorer`] has only seen.
    Mouse
}

keeps_a_maze! {
    /// ```
    /// use gridstep::{Direction, Explorer, Pos, Wall};
    ///
    /// let mut explorer: Explorer<16> = Explorer::new();
    /// explorer.set_wall(Pos::new(15, 0), Direction::Right, Wall::Closed)?;
    /// let mut eeprom = [0; Explorer::<16>::PACKED_LEN];
    /// explorer.pack(&mut eeprom)?;
    ///
    /// let mut after_reset: Explorer<16> = Explorer::new();
    /// after_reset.load(&eeprom)?;
    /// assert_eq!(after_reset.wall(Pos::new(15, 1), Direction::Left)?, Wall::Closed);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    Explorer
}
