//! What a mouse believes of each wall, and how a reading changes that.
//!
//! ```text
//!          drives          sees it open ◀──  ──▶ sees it closed          is stopped
//! PROVEN ◀──────── SEEN_OPEN ⇄ UNKNOWN ⇄ SOFT ⇄ FIRM                 any ──────────▶ HIT
//! ```
//!
//! A reading moves a belief one place along the middle row. It changes neither `PROVEN` nor `HIT`:
//! wheels know better than sensors.

use crate::avr::out_of_line_on_avr;
use crate::geometry::{Direction, Pos};
use crate::maps::Wall;
use crate::solvers::mouse::extent::Extent;

/// Ordered from the open to the most surely closed.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Belief(u8);

impl Belief {
    pub(super) const UNKNOWN: Self = Self(0);
    pub(super) const SEEN_OPEN: Self = Self(1);
    pub(super) const PROVEN: Self = Self(2);
    pub(super) const SOFT: Self = Self(4);
    const FIRM: Self = Self(5);
    pub(super) const HIT: Self = Self(6);
    const OUTER: Self = Self(7);

    #[inline(always)]
    pub(super) fn is_closed(self) -> bool {
        self >= Self::SOFT
    }

    #[inline]
    pub(super) fn after(self, reading: Wall) -> Self {
        match (self, reading) {
            (Self::UNKNOWN, Wall::Open) => Self::SEEN_OPEN,
            (Self::SEEN_OPEN, Wall::Closed) | (Self::SOFT, Wall::Open) => Self::UNKNOWN,
            (Self::UNKNOWN, Wall::Closed) | (Self::FIRM, Wall::Open) => Self::SOFT,
            (Self::SOFT, Wall::Closed) => Self::FIRM,
            _ => self,
        }
    }
}

/// A cell's byte has the wall on its right in the low half, and the one below in the high half.
const BELIEF: u8 = 0b111;
const GOAL: u8 = 1 << 3;

/// The walls and the goals. Cells go by their place in reading order, within the capacity.
#[derive(Clone)]
#[repr(C)]
pub(super) struct Walls<const ROWS: usize, const COLS: usize> {
    pub(super) extent: Extent<ROWS, COLS>,
    cells: [[u8; COLS]; ROWS],
}

impl<const ROWS: usize, const COLS: usize> Walls<ROWS, COLS> {
    pub(super) const fn new() -> Self {
        Self {
            extent: Extent::FULL,
            cells: [[0; COLS]; ROWS],
        }
    }

    out_of_line_on_avr!(
        pub(super) fn cell(pos: Pos) -> usize {
            usize::from(pos.row) * COLS + usize::from(pos.col)
        }
    );

    out_of_line_on_avr!(
        /// Past the rim it is a cell that an outer wall shuts off, or none.
        pub(super) fn beside(cell: usize, side: Direction) -> usize {
            match side {
                Direction::Up => cell.wrapping_sub(COLS),
                Direction::Right => cell.wrapping_add(1),
                Direction::Down => cell.wrapping_add(COLS),
                Direction::Left => cell.wrapping_sub(1),
            }
        }
    );

    /// The cell whose byte has the wall on `side` of `cell`.
    #[inline(always)]
    fn owner(cell: usize, side: Direction) -> usize {
        match side {
            Direction::Right | Direction::Down => cell,
            Direction::Up | Direction::Left => Self::beside(cell, side),
        }
    }

    out_of_line_on_avr!(
        /// The outer wall is known only after [`fence`](Self::fence).
        pub(super) fn get(&self, cell: usize, side: Direction) -> Belief {
            match self.cells.as_flattened().get(Self::owner(cell, side)) {
                Some(byte) if side.is_vertical() => Belief(byte >> 4),
                Some(byte) => Belief(byte & BELIEF),
                None => Belief::OUTER,
            }
        }
    );

    #[inline(never)]
    pub(super) fn set(&mut self, cell: usize, side: Direction, Belief(belief): Belief) {
        match (self.cells.as_flattened_mut()).get_mut(Self::owner(cell, side)) {
            Some(byte) if side.is_vertical() => *byte = *byte & (GOAL | BELIEF) | belief << 4,
            Some(byte) => *byte = *byte & !BELIEF | belief,
            None => {}
        }
    }

    /// A wall as a maze has it: open only if it is proven.
    #[inline(never)]
    pub(super) fn known(&self, pos: Pos, side: Direction) -> Wall {
        match self.get(Self::cell(pos), side) {
            Belief::PROVEN => Wall::Open,
            belief if belief.is_closed() || self.extent.is_outer(pos, side) => Wall::Closed,
            _ => Wall::Unknown,
        }
    }

    #[inline]
    pub(super) fn is_goal(&self, cell: usize) -> bool {
        (self.cells.as_flattened().get(cell)).is_some_and(|byte| byte & GOAL != 0)
    }

    #[inline]
    pub(super) fn add_goal(&mut self, cell: usize) {
        if let Some(byte) = self.cells.as_flattened_mut().get_mut(cell) {
            *byte |= GOAL;
        }
    }

    #[inline]
    pub(super) fn drop_goals(&mut self) {
        for byte in self.cells.as_flattened_mut() {
            *byte &= !GOAL;
        }
    }

    /// Makes every inner wall unknown. The goals stay.
    #[inline]
    pub(super) fn reset(&mut self, extent: Extent<ROWS, COLS>) {
        self.extent = extent;
        for byte in self.cells.as_flattened_mut() {
            *byte &= GOAL;
        }
        self.fence();
    }

    /// Closes the outer wall. On the left it is the last wall of the row above, at full capacity.
    #[inline(never)]
    pub(super) fn fence(&mut self) {
        (self.extent).fence(|pos, side| self.set(Self::cell(pos), side, Belief::OUTER));
    }
}

/// As `Direction::ALL`, which would take RAM on an 8-bit chip.
#[inline(always)]
pub(super) fn sides() -> impl Iterator<Item = Direction> {
    (0..4).map(|quarters| Direction::Up.turned(quarters))
}
