//! A maze's record, for any type that keeps walls.
//!
//! Each row is four lines: the cells whose right side is open or unknown, those whose right side is
//! open, and the same two for the side below.

use super::lines::{Reader, line_len};
use super::record::{Draft, Header, MAZE, open};
use super::{PackedError, attempt};
use crate::geometry::{Direction, Pos};
use crate::maps::Wall;

/// A maze's record that has passed every check.
pub(crate) struct PackedWalls<'a> {
    header: Header,
    pub(super) lines: Reader<'a>,
}

impl<'a> PackedWalls<'a> {
    #[inline]
    pub(crate) const fn open<const ROWS: usize, const COLS: usize>(
        bytes: &'a [u8],
    ) -> Result<Self, PackedError> {
        let (header, lines) = attempt!(open(bytes, Header::at_capacity::<ROWS, COLS>(MAZE)));
        if are_walls(lines) {
            Ok(Self { header, lines })
        } else {
            Err(PackedError::Damaged)
        }
    }

    /// Rows and columns.
    pub(crate) const fn size(&self) -> (u8, u8) {
        (self.header.rows, self.header.cols)
    }

    pub(crate) const fn record_len(&self) -> usize {
        self.header.record_len()
    }

    /// The wall on one side of a cell of the maze. `side` is `Right` or `Down`.
    pub(crate) fn wall(&self, pos: Pos, side: Direction) -> Wall {
        let len = line_len(self.header.cols);
        let line = 4 * usize::from(pos.row) + if side.is_vertical() { 2 } else { 0 };
        let hoped = line * len + usize::from(pos.col / 8);
        let mask = 1 << (pos.col % 8);
        let is_set = |index| matches!(self.lines.rest.get(index), Some(byte) if byte & mask != 0);
        if is_set(hoped + len) {
            Wall::Open
        } else if is_set(hoped) {
            Wall::Unknown
        } else {
            Wall::Closed
        }
    }
}

/// Packs a maze from its walls. `wall` is asked for the `Right` and `Down` sides of its cells, and
/// must say that the outer wall is closed.
pub(crate) fn pack_walls(
    (rows, cols): (u8, u8),
    wall: impl Fn(Pos, Direction) -> Wall,
    buffer: &mut [u8],
) -> Result<usize, PackedError> {
    let kind = MAZE;
    let mut draft = Draft::new(buffer, Header { kind, rows, cols })?;
    let mut lines = draft.lines();
    for line in 0..rows.wrapping_mul(4) {
        let side = if line & 2 == 0 {
            Direction::Right
        } else {
            Direction::Down
        };
        // A byte at a time, since shifting a whole row is long work for an 8-bit chip.
        let (mut cells, mut bit) = (0, 1u8);
        for col in 0..cols {
            match wall(Pos::new(line / 4, col), side) {
                Wall::Open => cells |= bit,
                Wall::Unknown if line & 1 == 0 => cells |= bit,
                _ => {}
            }
            bit = bit.rotate_left(1);
            if bit == 1 || col + 1 == cols {
                lines.put_byte(core::mem::take(&mut cells));
            }
        }
    }
    Ok(draft.seal())
}

/// Whether all beyond the inner walls is closed, and every open side is in both of its lines. The
/// solvers rely on both, and a right checksum does not prove that `pack` wrote the record.
const fn are_walls(Reader { mut rest, cols }: Reader<'_>) -> bool {
    let (len, mut is_below) = (line_len(cols), false);
    // A byte at a time, as in `pack_walls`.
    while let Some((mut hoped, after)) = rest.split_at_checked(len)
        && let Some((mut known, after)) = after.split_at_checked(len)
    {
        let mut inner = if is_below { cols } else { cols.wrapping_sub(1) };
        while let ([may_be, more_hoped @ ..], [is, more_known @ ..]) = (hoped, known) {
            if (inner < 8 && *may_be >> inner != 0) || *is & !*may_be != 0 {
                return false;
            }
            (hoped, known, inner) = (more_hoped, more_known, inner.saturating_sub(8));
        }
        (rest, is_below) = (after, !is_below);
    }
    true
}
