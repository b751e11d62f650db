//! A [`Mouse`]'s maze, packed and loaded with no [`Maze`] beside it.

use super::PackedError;
use super::record::{Header, MAZE};
use super::walls::{PackedWalls, pack_walls};
use crate::maps::Maze;
use crate::solvers::Mouse;

impl<const ROWS: usize, const COLS: usize> Mouse<ROWS, COLS> {
    /// The most bytes that [`pack`](Self::pack) writes at this capacity. It is 136 at 16×16.
    pub const PACKED_LEN: usize = Maze::<ROWS, COLS>::PACKED_LEN;

    /// The bytes that [`pack`](Self::pack) writes for a maze of this size.
    pub const fn packed_len(&self) -> usize {
        let (kind, rows, cols) = (MAZE, self.rows(), self.cols());
        Header { kind, rows, cols }.record_len()
    }

    /// Writes the bytes that [`Maze::pack`] would for its [`maze`](Self::maze), and says how many
    /// they are. Neither the start nor the goals are among them.
    ///
    /// # Errors
    /// [`PackedError::ShortBuffer`], and nothing is written.
    pub fn pack(&self, buffer: &mut [u8]) -> Result<usize, PackedError> {
        let size = (self.rows(), self.cols());
        pack_walls(size, |pos, side| self.known(pos, side), buffer)
    }

    /// Takes the maze that is packed at the start of `bytes`, in place, and says how many bytes that
    /// was. The start and the goals stay if the size does.
    ///
    /// **Every open wall counts as proven.** So load what a mouse has packed, or a maze that you know
    /// to be true, and never what an [`Explorer`](crate::Explorer) has only seen.
    ///
    /// # Errors
    /// Any [`PackedError`]. The mouse then stays as it was.
    pub fn load(&mut self, bytes: &[u8]) -> Result<usize, PackedError> {
        let walls = PackedWalls::open::<ROWS, COLS>(bytes)?;
        let (rows, cols) = walls.size();
        self.take_walls(rows, cols, |pos, side| walls.wall(pos, side));
        Ok(walls.record_len())
    }
}
