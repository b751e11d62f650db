//! What the search knows of each cell, in a byte.

use crate::bearing::Bearing;
use crate::geometry::Pos;
use crate::maps::CellSet;
use crate::row::Row;
use core::ops::Range;

/// A cell is a wall, settled, open or new, in rising order of marks. One that is settled or open is a
/// goal, or has an *arrow*: the first move of its best route so far.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Mark(u8);

impl Mark {
    const HAS_ARROW: u8 = 8;
    const IS_OPEN: u8 = 16;
    pub(super) const WALL: Self = Self(0);
    pub(super) const OPEN_GOAL: Self = Self(Self::IS_OPEN | 1);
    pub(super) const NEW: Self = Self(32);

    #[inline(always)]
    pub(super) fn open(arrow: Bearing) -> Self {
        Self(Self::IS_OPEN | Self::HAS_ARROW | arrow as u8)
    }

    #[inline(always)]
    pub(super) fn settled(self) -> Self {
        Self(self.0 & !Self::IS_OPEN)
    }

    #[inline(always)]
    pub(super) fn is_new_or_open(self) -> bool {
        self.0 >= Self::IS_OPEN
    }

    #[inline(always)]
    pub(super) fn arrow(self) -> Option<Bearing> {
        (self.0 & Self::HAS_ARROW != 0).then(|| Bearing::Up.turned(self.0))
    }
}

/// The marks of a map. A row gets its own only when the search comes near, so that a short route on
/// a large map is cheap.
#[derive(Clone)]
#[repr(C)]
pub(super) struct Marks<const ROWS: usize, const COLS: usize, const WORDS: usize> {
    /// The other rows hold whatever an earlier search left.
    ready: Range<usize>,
    marks: [[u8; COLS]; ROWS],
    floor: [Row<WORDS>; ROWS],
}

impl<const ROWS: usize, const COLS: usize, const WORDS: usize> Marks<ROWS, COLS, WORDS> {
    pub(super) const fn new() -> Self {
        Self {
            ready: 0..0,
            marks: [[0; COLS]; ROWS],
            floor: [Row::EMPTY; ROWS],
        }
    }

    /// Takes a copy of `floor`. The rows that are ready will spread from `row`.
    #[inline]
    pub(super) fn start(&mut self, floor: &CellSet<ROWS, COLS, WORDS>, row: usize) {
        self.floor = floor.rows;
        self.ready = row..row;
    }

    /// Whether `floor` is still what [`start`](Self::start) was given.
    #[inline]
    pub(super) fn are_of(&self, floor: &CellSet<ROWS, COLS, WORDS>) -> bool {
        // `==` would call `memcmp`, which goes byte by byte.
        (self.floor.iter().zip(&floor.rows)).all(|(&then, &now)| (then ^ now).is_empty())
    }

    /// `cell` is floor.
    #[inline]
    pub(super) fn is_settled(&self, cell: Pos) -> bool {
        let (row, col) = (cell.row.into(), cell.col.into());
        self.ready.contains(&row) && !self.get(row, col).is_new_or_open()
    }

    /// Whether a row is ready, and those on either side.
    #[inline(always)]
    pub(super) fn is_ready_around(&self, row: usize) -> bool {
        self.ready.start <= row.saturating_sub(1) && row + 1 < self.ready.end
    }

    /// Makes one more row ready, on the side where `row` lacks one.
    #[inline(never)]
    pub(super) fn spread_toward(&mut self, row: usize) {
        let next = if row.saturating_sub(1) < self.ready.start {
            self.ready.start -= 1;
            self.ready.start
        } else {
            self.ready.end += 1;
            self.ready.end - 1
        };
        let (Some(marks), Some(floor)) = (self.marks.get_mut(next), self.floor.get(next)) else {
            return;
        };
        const { assert!(Mark::WALL.0 == 0) };
        let fresh = |group| (floor.four_as_bytes(group) * u32::from(Mark::NEW.0)).to_le_bytes();
        let (groups, rest) = marks.as_chunks_mut();
        for (group, four) in groups.iter_mut().enumerate() {
            *four = fresh(group);
        }
        for (mark, byte) in rest.iter_mut().zip(fresh(COLS / 4)) {
            *mark = byte;
        }
    }

    /// Beyond the capacity all is wall.
    #[inline(always)]
    pub(super) fn get(&self, row: usize, col: usize) -> Mark {
        let mark = self.marks.get(row).and_then(|marks| marks.get(col));
        mark.map_or(Mark::WALL, |&mark| Mark(mark))
    }

    #[inline(always)]
    pub(super) fn set(&mut self, row: usize, col: usize, mark: Mark) {
        if let Some(byte) = self.marks.get_mut(row).and_then(|marks| marks.get_mut(col)) {
            *byte = mark.0;
        }
    }

    #[inline(always)]
    pub(super) fn settle(&mut self, row: usize, col: usize) {
        self.set(row, col, self.get(row, col).settled());
    }
}
