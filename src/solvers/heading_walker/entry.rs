//! A state of the priced walk, and its entry in the queue, packed into one word.
//!
//! ```text
//! 31              15  14    13  12    8  7   6  5   1     0
//! |      key       | away | turn | col | exit | row | axis |
//! ```

use crate::bits::Row;
use crate::cell::Cell;
use crate::geometry::Direction;

const AXIS: i32 = 1;
const ROW: i32 = 1 << 1;
const COLUMN: i32 = 1 << 8;
const EXIT_SHIFT: u32 = 6;
const KEY_SHIFT: u32 = 15;

/// A cell, and whether it is left vertically or horizontally.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::solvers) struct State(i32);

/// One step along an axis.
#[derive(Clone, Copy)]
pub(super) struct Stride(i32);

impl Stride {
    #[inline]
    pub(super) fn reversed(self) -> Self {
        Self(-self.0)
    }

    /// How the route leaves a state that the search has entered by this stride.
    #[inline]
    pub(super) fn exit(self) -> Exit {
        if self.0 < 0 {
            Exit::Higher
        } else {
            Exit::Lower
        }
    }
}

impl State {
    #[inline]
    pub(in crate::solvers) fn new(cell: Cell, along: Direction) -> Self {
        Self(i32::from(cell.col()) * COLUMN + cell.row() as i32 * ROW + (along as i32 & AXIS))
    }

    #[inline]
    pub(super) fn cell(self) -> Cell {
        Cell::new(self.line() / 2, self.col())
    }

    /// Twice the row, plus the axis. As with a [`Cell`], it is huge beyond any edge.
    #[inline]
    pub(super) fn line(self) -> usize {
        usize::try_from((self.0 & !(31 * COLUMN)) as u32).unwrap_or(usize::MAX)
    }

    #[inline]
    fn col(self) -> u8 {
        (self.0 >> 8 & 31) as u8
    }

    #[inline]
    pub(super) fn bit(self) -> Row {
        1 << self.col()
    }

    #[inline]
    pub(super) fn turned(self) -> Self {
        Self(self.0 ^ AXIS)
    }

    #[inline]
    pub(super) fn shares_cell_with(self, other: Self) -> bool {
        self.0 | AXIS == other.0 | AXIS
    }

    #[inline]
    pub(super) fn after(self, stride: Stride) -> Self {
        Self(self.0 + stride.0)
    }

    /// Of two neighbours, the one above or on the left, which holds the gate between them.
    #[inline]
    pub(super) fn lower(self, other: Self) -> Self {
        Self(self.0.min(other.0))
    }

    /// The state along this one's axis that is level with `other`, and the stride toward it.
    #[inline]
    pub(super) fn level_with(self, other: Self) -> (Self, Stride) {
        let unit = self.unit();
        let level = self.0 & !(31 * unit) | other.0 & (31 * unit);
        (
            Self(level),
            Stride(if level < self.0 { -unit } else { unit }),
        )
    }

    #[inline]
    fn unit(self) -> i32 {
        if self.0 & AXIS == 0 { ROW } else { COLUMN }
    }
}

/// How the route goes on from a state.
#[derive(Clone, Copy)]
pub(super) enum Exit {
    Goal,
    Turn,
    /// Up or left.
    Lower,
    /// Down or right.
    Higher,
}

/// A settled state.
#[derive(Clone, Copy)]
pub(super) struct Entry(u32);

impl Entry {
    pub(super) const BLANK: Self = Self(0);
    /// Flags for the two readers, which skip the entries that have nothing for them.
    pub(super) const MAY_TURN: u32 = 1 << 13;
    pub(super) const MAY_STEP_AWAY: u32 = 1 << 14;

    #[inline]
    pub(super) fn new(key: u32, flags: u32, exit: Exit, state: State) -> Self {
        Self(key << KEY_SHIFT | flags | (exit as u32) << EXIT_SHIFT | state.0 as u32)
    }

    #[inline]
    pub(super) fn has(self, flag: u32) -> bool {
        self.0 & flag != 0
    }

    #[inline]
    pub(super) fn state(self) -> State {
        State(self.0 as i32 & (31 * COLUMN + 31 * ROW + AXIS))
    }

    /// The whole key, from its low 17 bits. They are enough, because an entry that waits for a
    /// reader is at most two steps' price behind `now`.
    #[inline]
    pub(super) fn key(self, now: u32) -> u32 {
        now - (now.wrapping_sub(self.0 >> KEY_SHIFT) % (1 << (u32::BITS - KEY_SHIFT)))
    }

    /// The route's next state, and the move to it unless it is a turn. `None` at a goal.
    #[inline]
    pub(super) fn follow(self) -> Option<(State, Option<Direction>)> {
        const TURN: u32 = Exit::Turn as u32;
        const LOWER: u32 = Exit::Lower as u32;
        const HIGHER: u32 = Exit::Higher as u32;
        let state = self.state();
        let (unit, is_vertical) = (state.unit(), state.0 & AXIS == 0);
        let (stride, direction) = match (self.0 >> EXIT_SHIFT & 3, is_vertical) {
            (TURN, _) => return Some((state.turned(), None)),
            (LOWER, true) => (-unit, Direction::Up),
            (LOWER, false) => (-unit, Direction::Left),
            (HIGHER, true) => (unit, Direction::Down),
            (HIGHER, false) => (unit, Direction::Right),
            _ => return None,
        };
        Some((state.after(Stride(stride)), Some(direction)))
    }
}
