//! Two bytes a cell hold the maze, the flood's marks and its queue.
//!
//! Stable Rust can neither size a deque by `ROWS * COLS` nor choose an entry's width by it. So up to
//! 256 cells, the cells' bytes come first, row by row, and then a byte for each entry of the queue.
//! Beyond that, the `n`th cell shares 16 bits with the `n`th entry:
//!
//! ```text
//! bits   15 to 6        5 4          3 2          1 0
//!        queue entry    wall below   wall right   mark
//! ```
//!
//! Either way, a cell's *number* is the place of its byte.

use super::sides::CellWalls;
use crate::geometry::{Direction, Pos};
use crate::maps::Wall;
use crate::solvers::mouse::extent::Extent;

const MARK: u8 = 0b11;
/// A cell keeps its own two walls where [`CellWalls`] has them.
const RIGHT: u8 = CellWalls::bits_of(Direction::Right);
const DOWN: u8 = CellWalls::bits_of(Direction::Down);
const CELL_BITS: u32 = 6;
const _: () = assert!(MARK | RIGHT | DOWN == (1 << CELL_BITS) - 1);

/// A cell's distance modulo 3. Neighbours differ by at most 1, so that tells which is nearer.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Mark(u8);

impl Mark {
    pub(super) const NONE: Self = Self(0);
    pub(super) const GOAL: Self = Self(3);

    /// The mark of the next wave.
    #[inline(always)]
    pub(super) fn further(self) -> Self {
        match self.0.wrapping_sub(1) {
            0 => Self(3),
            mark => Self(mark),
        }
    }

    /// The mark of the wave before.
    #[inline(always)]
    pub(super) fn nearer(self) -> Self {
        Self(if self.0 == 3 { 1 } else { self.0 + 1 })
    }
}

/// A cell, and its byte as it was read.
#[derive(Clone, Copy)]
pub(super) struct Snapshot {
    number: usize,
    byte: u8,
}

impl Snapshot {
    #[inline(always)]
    pub(super) fn mark(self) -> Mark {
        Mark(self.byte & MARK)
    }
}

/// Aligned as a `u16` is, so that a pair of bytes is one load.
#[derive(Clone)]
pub(super) struct MazeBytes<const ROWS: usize, const COLS: usize>(
    [[[u8; 2]; COLS]; ROWS],
    [u16; 0],
);

impl<const ROWS: usize, const COLS: usize> MazeBytes<ROWS, COLS> {
    pub(super) const COUNT: usize = ROWS * COLS;
    const IS_PAIRED: bool = Self::COUNT > 1 << u8::BITS;
    /// From one cell's number to the next.
    const STEP: usize = if Self::IS_PAIRED { 2 } else { 1 };
    const END: usize = Self::COUNT * Self::STEP;

    pub(super) const fn new() -> Self {
        const { assert!(Self::COUNT <= 1 << (u16::BITS - CELL_BITS)) };
        Self([[[0; 2]; COLS]; ROWS], [])
    }

    #[inline(always)]
    pub(super) fn number(pos: Pos) -> usize {
        Self::wrap((usize::from(pos.row) * COLS + usize::from(pos.col)) * Self::STEP)
    }

    /// The next cell on `side`. Past the rim it is a number that the fence shuts off.
    #[inline(always)]
    pub(super) fn beside(cell: usize, side: Direction) -> usize {
        let stride = Self::STEP * if side.is_vertical() { COLS } else { 1 };
        match side {
            // The queue's bytes lie beyond, so this is within bounds as it is.
            Direction::Right | Direction::Down if !Self::IS_PAIRED => cell.wrapping_add(stride),
            Direction::Right | Direction::Down => Self::wrap(cell.wrapping_add(stride)),
            Direction::Up | Direction::Left => Self::wrap(cell.wrapping_sub(stride)),
        }
    }

    /// At the contests' sizes this spares a bounds check, and at 16×16 it makes a number a byte.
    #[inline(always)]
    pub(super) fn wrap(number: usize) -> usize {
        if Self::END.is_power_of_two() {
            number % Self::END
        } else {
            number
        }
    }

    #[inline(always)]
    fn byte(&self, cell: usize) -> u8 {
        let byte = self.0.as_flattened().as_flattened().get(cell);
        byte.copied()
            .unwrap_or(CellWalls::all(Wall::Closed).0 & !MARK)
    }

    #[inline(always)]
    fn change(&mut self, cell: usize, change: impl FnOnce(u8) -> u8) {
        let bytes = self.0.as_flattened_mut().as_flattened_mut();
        if let Some(byte) = bytes.get_mut(cell) {
            *byte = change(*byte);
        }
    }

    /// The outer wall is unknown until it is fenced.
    #[inline(always)]
    pub(super) fn sides(&self, cell: usize) -> CellWalls {
        let theirs = |side| self.byte(Self::beside(cell, side));
        let neighbors = theirs(Direction::Up) & DOWN | theirs(Direction::Left) & RIGHT;
        // Half a turn makes their walls this cell's.
        CellWalls(self.byte(cell) & (RIGHT | DOWN) | neighbors.rotate_left(4))
    }

    /// The cell that keeps the wall on `side` of `cell`, and the bits that it has there.
    #[inline(always)]
    fn owner(cell: usize, side: Direction) -> (usize, u8) {
        let owner = match side {
            Direction::Right | Direction::Down => cell,
            Direction::Up | Direction::Left => Self::beside(cell, side),
        };
        (owner, if side.is_vertical() { DOWN } else { RIGHT })
    }

    #[inline(always)]
    pub(super) fn wall(&self, cell: usize, side: Direction) -> Wall {
        let (owner, bits) = Self::owner(cell, side);
        CellWalls(self.byte(owner) & bits).only_wall()
    }

    #[inline(always)]
    pub(super) fn set_wall(&mut self, cell: usize, side: Direction, wall: Wall) {
        let (owner, bits) = Self::owner(cell, side);
        self.change(owner, |byte| byte & !bits | CellWalls::all(wall).0 & bits);
    }

    /// Makes every wall unknown, and takes away every mark.
    pub(super) fn forget_walls(&mut self) {
        self.clear_all(MARK | RIGHT | DOWN);
    }

    pub(super) fn unmark_all(&mut self) {
        self.clear_all(MARK);
    }

    #[inline(never)]
    fn clear_all(&mut self, bits: u8) {
        (0..Self::COUNT).for_each(|nth| self.change(nth * Self::STEP, |byte| byte & !bits));
    }

    /// Closes the outer wall of the maze, and that of the capacity, where numbers wrap round.
    #[inline(never)]
    pub(super) fn fence(&mut self, extent: Extent<ROWS, COLS>) {
        extent.fence(|pos, side| self.set_wall(Self::number(pos), side, Wall::Closed));
    }

    #[inline(always)]
    pub(super) fn mark(&self, cell: usize) -> Mark {
        self.read(cell).mark()
    }

    #[inline(always)]
    pub(super) fn unmark(&mut self, cell: usize) {
        self.change(cell, |byte| byte & !MARK);
    }

    /// Reads a cell's byte once, for several questions.
    #[inline(always)]
    pub(super) fn read(&self, number: usize) -> Snapshot {
        let byte = self.byte(number);
        Snapshot { number, byte }
    }

    /// The neighbour on `side`, if the wall may be open and the neighbour has `mark`.
    #[inline(always)]
    pub(super) fn neighbor(&self, cell: Snapshot, side: Direction, mark: Mark) -> Option<usize> {
        let next = Self::beside(cell.number, side);
        let closed = CellWalls::all(Wall::Closed).0 & if side.is_vertical() { DOWN } else { RIGHT };
        let is_match = match side {
            Direction::Right | Direction::Down => {
                cell.byte & closed == 0 && self.mark(next) == mark
            }
            // The neighbour keeps the wall, so one test does for both.
            Direction::Up | Direction::Left => self.byte(next) & (closed | MARK) == mark.0,
        };
        is_match.then_some(next)
    }

    /// Entry `nth` of the queue.
    #[inline(always)]
    pub(super) fn queued(&self, nth: usize) -> usize {
        let pairs = self.0.as_flattened();
        if Self::IS_PAIRED {
            let pair = pairs.get(nth).map_or(0, |&pair| u16::from_le_bytes(pair));
            usize::from(pair >> CELL_BITS) * Self::STEP
        } else {
            let entry = pairs
                .as_flattened()
                .get(Self::COUNT.wrapping_add(Self::wrap(nth)));
            usize::from(entry.copied().unwrap_or_default())
        }
    }

    /// Gives an unmarked cell its mark, and makes it entry `nth` of the queue.
    #[inline(always)]
    pub(super) fn enqueue(&mut self, nth: usize, cell: usize, mark: Mark) {
        debug_assert!(nth < Self::COUNT, "a queue of proven capacity is full");
        self.change(cell, |byte| byte | mark.0);
        let pairs = self.0.as_flattened_mut();
        if !Self::IS_PAIRED {
            let bytes = pairs.as_flattened_mut();
            if let Some(entry) = bytes.get_mut(Self::COUNT.wrapping_add(Self::wrap(nth))) {
                *entry = cell as u8;
            }
        } else if let Some(pair) = pairs.get_mut(nth) {
            let kept = u16::from(pair[0] & (MARK | RIGHT | DOWN));
            *pair = (((cell / Self::STEP) as u16) << CELL_BITS | kept).to_le_bytes();
        }
    }
}
