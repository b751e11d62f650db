//! The three by three cells round a cell, a bit each.
//!
//! ```text
//! 0  1  2
//! 4  5  6
//! 8  9 10
//! ```

use crate::bearing::Bearing;
use crate::geometry::Pos;
use crate::row::Row;

/// The distance in bits between two rows of a block.
const ROW_BITS: u8 = 4;

/// One cell of a block, by its bit: the move from the centre to that cell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Arrow(u8);

impl Arrow {
    /// The all-zero value.
    pub(super) const UP_LEFT: Self = Self(0);
    pub(super) const STAY: Self = Self(ROW_BITS + 1);

    #[inline(always)]
    pub(super) fn lead_from(self, from: Pos) -> Pos {
        Pos::new(
            from.row.wrapping_add(self.0 / ROW_BITS).wrapping_sub(1),
            from.col.wrapping_add(self.0 % ROW_BITS).wrapping_sub(1),
        )
    }

    #[inline(always)]
    pub(super) fn reversed(self) -> Self {
        Self(2 * Self::STAY.0 - self.0)
    }

    /// `None` for [`STAY`](Self::STAY).
    #[inline]
    pub(super) fn bearing(self) -> Option<Bearing> {
        match self.0 {
            0 => Some(Bearing::UpLeft),
            1 => Some(Bearing::Up),
            2 => Some(Bearing::UpRight),
            4 => Some(Bearing::Left),
            6 => Some(Bearing::Right),
            8 => Some(Bearing::DownLeft),
            9 => Some(Bearing::Down),
            10 => Some(Bearing::DownRight),
            _ => None,
        }
    }
}

/// A set of the cells of a block. As an iterator, it hands them out in reading order.
#[derive(Clone, Copy)]
pub(super) struct Block(u32);

impl Block {
    const ABOVE_AND_BELOW: u32 = 0b0010_0000_0010;
    const LEFT_AND_RIGHT: u32 = 0b0000_0101_0000;
    pub(super) const STRAIGHT: Self = Self(Self::ABOVE_AND_BELOW | Self::LEFT_AND_RIGHT);

    /// The cells round `centre` that are in the set whose rows `row` gives.
    #[inline(always)]
    pub(super) fn around<'a, const WORDS: usize>(
        centre: Pos,
        row: impl Fn(usize) -> Option<&'a Row<WORDS>>,
    ) -> Self {
        let three = |index| row(index).map_or(0, |cells| cells.three_around(centre.col));
        let middle = usize::from(centre.row);
        let (above, below) = (three(middle.wrapping_sub(1)), three(middle + 1));
        Self(above | three(middle) << ROW_BITS | below << (2 * ROW_BITS))
    }

    /// With these cells as the floor, the corners that have floor on both cells beside them.
    #[inline(always)]
    pub(super) fn uncut_corners(self) -> Self {
        let vertical = self.0 & Self::ABOVE_AND_BELOW;
        let sideways = self.0 & Self::LEFT_AND_RIGHT;
        let by_row = vertical << 1 | vertical >> 1;
        let by_column = sideways << ROW_BITS | sideways >> ROW_BITS;
        Self(by_row & by_column)
    }

    #[inline(always)]
    pub(super) fn has(self, cell: Arrow) -> bool {
        self.0 >> cell.0 & 1 != 0
    }

    #[inline(always)]
    pub(super) fn or(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    #[inline(always)]
    pub(super) fn and(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Iterator for Block {
    type Item = Arrow;

    #[inline(always)]
    fn next(&mut self) -> Option<Arrow> {
        let first = (self.0 != 0).then(|| Arrow(self.0.trailing_zeros() as u8))?;
        self.0 &= self.0 - 1;
        Some(first)
    }
}
