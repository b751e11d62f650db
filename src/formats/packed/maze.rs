//! A packed [`Maze`], whose rows are the lines that [`walls`](super::walls) describes.

use super::record::{Draft, Header, MAZE};
use super::walls::PackedWalls;
use super::{PackedError, attempt};
use crate::maps::{Maze, Wall};

impl<const ROWS: usize, const COLS: usize> Maze<ROWS, COLS> {
    /// The most bytes that [`pack`](Self::pack) writes at this capacity. It is 136 at 16×16.
    pub const PACKED_LEN: usize = Header::at_capacity::<ROWS, COLS>(MAZE).record_len();

    /// The bytes that [`pack`](Self::pack) writes for this maze. Only its size matters.
    pub const fn packed_len(&self) -> usize {
        self.header().record_len()
    }

    /// Writes the maze, unknown walls and all, at the start of `buffer`, and says how many bytes
    /// that took. They are the same on every target, and every later release opens them.
    ///
    /// ```
    /// use gridstep::{Maze, PackedError, Wall};
    ///
    /// let mut eeprom = [0xFF; 1024];
    /// let mut maze: Maze<16> = Maze::new(16, 16, Wall::Unknown)?;
    /// assert_eq!(maze.load(&eeprom), Err(PackedError::Erased));
    ///
    /// assert_eq!(maze.pack(&mut eeprom), Ok(136));
    /// assert_eq!(maze.load(&eeprom), Ok(136));
    /// # Ok::<(), gridstep::InputError>(())
    /// ```
    ///
    /// # Errors
    /// [`PackedError::ShortBuffer`], and nothing is written.
    pub const fn pack(&self, buffer: &mut [u8]) -> Result<usize, PackedError> {
        let mut draft = attempt!(Draft::new(buffer, self.header()));
        let mut lines = draft.lines();
        let mut row = 0;
        while row < ROWS {
            lines.put(&self.hoped[row].right);
            lines.put(&self.known[row].right);
            lines.put(&self.hoped[row].down);
            lines.put(&self.known[row].down);
            row += 1;
        }
        Ok(draft.seal())
    }

    /// Becomes the maze that is packed at the start of `bytes`, size and all, and says how many
    /// bytes it took. It works in place, and the maze may have been packed at any capacity.
    ///
    /// # Errors
    /// Any [`PackedError`]. The maze then stays as it was.
    pub const fn load(&mut self, bytes: &[u8]) -> Result<usize, PackedError> {
        let walls = attempt!(PackedWalls::open::<ROWS, COLS>(bytes));
        (self.rows, self.cols) = walls.size();
        let mut lines = walls.lines;
        let mut row = 0;
        while row < ROWS {
            self.hoped[row].right = lines.take();
            self.known[row].right = lines.take();
            self.hoped[row].down = lines.take();
            self.known[row].down = lines.take();
            row += 1;
        }
        Ok(walls.record_len())
    }

    /// The maze that is packed at the start of `bytes`. It can be a constant.
    ///
    /// # Errors
    /// Any [`PackedError`].
    pub const fn from_packed(bytes: &[u8]) -> Result<Self, PackedError> {
        let mut maze = const {
            match Self::new(1, 1, Wall::Closed) {
                Ok(maze) => maze,
                Err(_) => panic!("every capacity holds one cell"),
            }
        };
        attempt!(maze.load(bytes));
        Ok(maze)
    }

    /// What [`load`](Self::load) would say, with no maze to load into.
    ///
    /// ```
    /// use gridstep::{Maze, PackedError, Wall};
    ///
    /// let mut slots = [[0xFF; Maze::<16>::PACKED_LEN]; 2];
    /// Maze::<16>::new(16, 16, Wall::Unknown)?.pack(&mut slots[1])?;
    /// let checks = slots.map(|slot| Maze::<16>::check_packed(&slot));
    /// assert_eq!(checks, [Err(PackedError::Erased), Ok(136)]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// Any [`PackedError`].
    pub const fn check_packed(bytes: &[u8]) -> Result<usize, PackedError> {
        Ok(attempt!(PackedWalls::open::<ROWS, COLS>(bytes)).record_len())
    }

    const fn header(&self) -> Header {
        Header {
            kind: MAZE,
            rows: self.rows,
            cols: self.cols,
        }
    }
}
