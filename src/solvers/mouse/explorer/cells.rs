//! Two bytes a cell hold the maze, the flood's marks and its queue.
//!
//! ```text
//! a cell's byte:   7 6          5     4        3     2        1 0
//!                  queue        down  right    down  right    mark
//!                  (high bits)  known open     closed
//! ```
//!
//! A cell is numbered `row * COLS + col`. Stable Rust can neither size a deque by that product nor
//! choose an entry's width by it. So entry `n` of the queue is a byte, and where a capacity has more
//! than 256 cells, its two high bits lodge in the byte of cell `n`.

use crate::geometry::{Direction, Pos};
use crate::maps::Wall;

const MARK: u8 = 0b11;
const RIGHT: u8 = 0b01_0100;
const DOWN: u8 = 0b10_1000;
const CLOSED: u8 = 0b00_1100;
const OPEN: u8 = 0b11_0000;
const HIGH_BITS: u8 = 0b1100_0000;
const HIGH_SHIFT: u32 = u8::BITS - HIGH_BITS.trailing_zeros();

/// A cell's distance modulo 3. Neighbours differ by at most 1, so that tells which is nearer.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Mark(u8);

impl Mark {
    pub(super) const NONE: Self = Self(0);
    pub(super) const GOAL: Self = Self(1);

    /// The mark of the next wave.
    #[inline(always)]
    pub(super) fn further(self) -> Self {
        Self(if self.0 == 3 { 1 } else { self.0 + 1 })
    }

    /// The mark of the wave before.
    #[inline(always)]
    pub(super) fn nearer(self) -> Self {
        Self(if self.0 <= 1 { 3 } else { self.0 - 1 })
    }
}

/// Where a wall is stored: right of or below the cell that owns it.
#[derive(Clone, Copy)]
pub(super) struct Place {
    pub(super) owner: usize,
    bits: u8,
}

#[derive(Clone)]
pub(super) struct Cells<const ROWS: usize, const COLS: usize> {
    bytes: [[u8; COLS]; ROWS],
    queue: [[u8; COLS]; ROWS],
}

impl<const ROWS: usize, const COLS: usize> Cells<ROWS, COLS> {
    const HAS_HIGH_BITS: bool = ROWS * COLS > 1 << u8::BITS;

    pub(super) const fn new() -> Self {
        const { assert!(ROWS * COLS <= 1 << (u8::BITS + HIGH_SHIFT)) };
        Self {
            bytes: [[0; COLS]; ROWS],
            queue: [[0; COLS]; ROWS],
        }
    }

    #[inline(always)]
    pub(super) fn number(pos: Pos) -> usize {
        usize::from(pos.row) * COLS + usize::from(pos.col)
    }

    /// The next cell on `side`. Past the rim it is one that the fence shuts off, or none at all.
    #[inline(always)]
    pub(super) fn beside(cell: usize, side: Direction) -> usize {
        Self::wrap(match side {
            Direction::Up => cell.wrapping_sub(COLS),
            Direction::Right => cell.wrapping_add(1),
            Direction::Down => cell.wrapping_add(COLS),
            Direction::Left => cell.wrapping_sub(1),
        })
    }

    /// At 16×16 this makes a number a byte, which needs no bounds check.
    #[inline(always)]
    fn wrap(number: usize) -> usize {
        if ROWS * COLS == 1 << u8::BITS {
            usize::from(number as u8)
        } else {
            number
        }
    }

    #[inline(always)]
    fn byte(&self, cell: usize) -> u8 {
        let byte = self.bytes.as_flattened().get(Self::wrap(cell));
        byte.copied().unwrap_or(CLOSED)
    }

    #[inline(always)]
    fn set_bits(&mut self, cell: usize, mask: u8, bits: u8) {
        if let Some(byte) = self.bytes.as_flattened_mut().get_mut(Self::wrap(cell)) {
            *byte = *byte & !mask | bits & mask;
        }
    }

    #[inline(always)]
    pub(super) fn place(cell: usize, side: Direction) -> Place {
        let (owner, bits) = match side {
            Direction::Up => (Self::beside(cell, side), DOWN),
            Direction::Right => (cell, RIGHT),
            Direction::Down => (cell, DOWN),
            Direction::Left => (Self::beside(cell, side), RIGHT),
        };
        Place { owner, bits }
    }

    /// The cell that shares a wall with its owner.
    #[inline(always)]
    pub(super) fn across(Place { owner, bits }: Place) -> usize {
        owner.wrapping_add(if bits == RIGHT { 1 } else { COLS })
    }

    #[inline(always)]
    pub(super) fn wall(&self, Place { owner, bits }: Place) -> Wall {
        match self.byte(owner) & bits {
            0 => Wall::Unknown,
            known if known & OPEN != 0 => Wall::Open,
            _ => Wall::Closed,
        }
    }

    #[inline(always)]
    pub(super) fn set_wall(&mut self, Place { owner, bits }: Place, wall: Wall) {
        let known = if wall == Wall::Open { OPEN } else { CLOSED };
        self.set_bits(owner, bits, if wall == Wall::Unknown { 0 } else { known });
    }

    /// Makes every wall unknown, and takes away every mark.
    pub(super) fn forget_walls(&mut self) {
        for byte in self.bytes.as_flattened_mut() {
            *byte &= HIGH_BITS;
        }
    }

    /// Closes the outer wall of the maze, and that of the capacity, where numbers wrap round.
    pub(super) fn fence(&mut self, rows: u8, cols: u8) {
        let last_row = usize::from(rows).wrapping_sub(1);
        for (row, bytes) in self.bytes.iter_mut().enumerate() {
            for byte in bytes.iter_mut().skip(usize::from(cols).wrapping_sub(1)) {
                *byte |= RIGHT & CLOSED;
            }
            if row >= last_row {
                bytes.iter_mut().for_each(|byte| *byte |= DOWN & CLOSED);
            }
        }
    }

    #[inline(always)]
    pub(super) fn mark(&self, cell: usize) -> Mark {
        Mark(self.byte(cell) & MARK)
    }

    #[inline(always)]
    pub(super) fn set_mark(&mut self, cell: usize, mark: Mark) {
        self.set_bits(cell, MARK, mark.0);
    }

    /// Whether a move to `side` may be possible, and leads to a cell with `mark`.
    #[inline(always)]
    pub(super) fn leads_to(&self, cell: usize, side: Direction, mark: Mark) -> bool {
        let (place, next) = (Self::place(cell, side), Self::beside(cell, side));
        let closed = place.bits & CLOSED;
        match side {
            // The neighbour owns the wall, so one test does for both.
            Direction::Up | Direction::Left => self.byte(next) & (closed | MARK) == mark.0,
            _ => self.byte(cell) & closed == 0 && self.mark(next) == mark,
        }
    }

    /// Entry `nth` of the queue.
    #[inline(always)]
    pub(super) fn queued(&self, nth: usize) -> usize {
        let low = self.queue.as_flattened().get(Self::wrap(nth));
        let low = usize::from(low.copied().unwrap_or(0));
        if Self::HAS_HIGH_BITS {
            usize::from(self.byte(nth) & HIGH_BITS) << HIGH_SHIFT | low
        } else {
            low
        }
    }

    #[inline(always)]
    pub(super) fn set_queued(&mut self, nth: usize, cell: usize) {
        debug_assert!(nth < ROWS * COLS, "a queue of proven capacity is full");
        if let Some(low) = self.queue.as_flattened_mut().get_mut(Self::wrap(nth)) {
            *low = cell as u8;
        }
        if Self::HAS_HIGH_BITS {
            self.set_bits(nth, HIGH_BITS, (cell >> HIGH_SHIFT) as u8);
        }
    }
}
