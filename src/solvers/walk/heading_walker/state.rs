//! A state of the priced walk, and its entry in the queue, packed into one word.
//!
//! ```text
//! 31              15  14    13  12    8  7   6  5   1     0
//! |      key       | away | turn | col | via  | row | axis |
//! ```

use crate::cell::Cell;
use crate::geometry::Direction;
use crate::maps::MAX_SMALL_SIDE;
use crate::row::Row;

/// Above every key.
pub(in crate::solvers) const NO_LIMIT: u32 = u32::MAX;

const AXIS: i32 = 1;
const ROW: i32 = 1 << 1;
const COLUMN: i32 = 1 << 8;
const VIA_SHIFT: u32 = 6;
const KEY_SHIFT: u32 = 15;
/// The last row or column, and a mask for either.
const LAST: i32 = MAX_SMALL_SIDE as i32 - 1;

const _: () = {
    assert!(MAX_SMALL_SIDE.is_power_of_two());
    assert!(LAST * ROW < 1 << VIA_SHIFT && 3 << VIA_SHIFT < COLUMN);
    assert!(((LAST * COLUMN) as u32) < Settled::MAY_TURN);
    assert!(Settled::MAY_STEP_AWAY < 1 << KEY_SHIFT);
    let dearest_edge = 2 * u16::MAX as u32;
    assert!(
        dearest_edge < 1 << (u32::BITS - KEY_SHIFT),
        "see `Settled::key`"
    );
};

/// A cell, and whether the robot faces along its column or its row.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct AxisState(i32);

/// One step along an axis.
#[derive(Clone, Copy)]
pub(super) struct Stride(i32);

impl Stride {
    #[inline]
    pub(super) fn reversed(self) -> Self {
        Self(-self.0)
    }

    #[inline]
    pub(super) fn of(direction: Direction) -> Self {
        Self([-ROW, COLUMN, ROW, -COLUMN][direction.index()])
    }

    /// Up or left.
    #[inline]
    pub(super) fn is_backward(self) -> bool {
        self.0 < 0
    }

    #[inline]
    pub(super) fn via(self) -> Via {
        if self.is_backward() {
            Via::Backward
        } else {
            Via::Forward
        }
    }
}

impl AxisState {
    pub(super) const ORIGIN: Self = Self(0);

    /// Up and down are even directions, so the low bit of `along` is its axis.
    #[inline]
    pub(super) fn new(cell: Cell, along: Direction) -> Self {
        Self(i32::from(cell.col()) * COLUMN + cell.row() as i32 * ROW + (along as i32 & AXIS))
    }

    #[inline]
    pub(super) fn cell(self) -> Cell {
        Cell::new(self.row(), self.col())
    }

    /// As with a [`Cell`], it is huge beyond any edge.
    #[inline]
    pub(super) fn row(self) -> usize {
        usize::try_from((self.0 & !(LAST * COLUMN)) as u32 >> 1).unwrap_or(usize::MAX)
    }

    /// 0 along a column, 1 along a row.
    #[inline]
    pub(super) fn axis(self) -> usize {
        (self.0 & AXIS) as usize
    }

    #[inline]
    fn col(self) -> u8 {
        (self.0 >> COLUMN.ilog2() & LAST) as u8
    }

    #[inline]
    pub(super) fn bit(self) -> Row {
        Row::only(self.col())
    }

    #[inline]
    pub(super) fn turned(self) -> Self {
        Self(self.0 ^ AXIS)
    }

    #[inline]
    pub(super) fn after(self, stride: Stride) -> Self {
        Self(self.0 + stride.0)
    }

    /// The state along this one's axis that is level with `other`, and the stride toward it.
    #[inline]
    pub(super) fn level_with(self, other: Self) -> (Self, Stride) {
        let unit = self.unit();
        let level = self.0 & !(LAST * unit) | other.0 & (LAST * unit);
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

/// How a state was reached.
#[derive(Clone, Copy)]
pub(super) enum Via {
    Turn,
    /// A step down or right.
    Forward,
    /// A step up or left.
    Backward,
}

/// A settled state.
#[derive(Clone, Copy)]
pub(super) struct Settled(u32);

impl Settled {
    pub(super) const BLANK: Self = Self(0);
    /// Flags for the two scanners, which skip the entries that have nothing for them.
    pub(super) const MAY_TURN: u32 = 1 << 13;
    pub(super) const MAY_STEP_AWAY: u32 = 1 << 14;

    #[inline]
    pub(super) fn new(key: u32, flags: u32, via: Via, state: AxisState) -> Self {
        Self(key << KEY_SHIFT | flags | (via as u32) << VIA_SHIFT | state.0 as u32)
    }

    #[inline]
    pub(super) fn add(&mut self, flags: u32) {
        self.0 |= flags;
    }

    #[inline]
    pub(super) fn has(self, flag: u32) -> bool {
        self.0 & flag != 0
    }

    #[inline]
    pub(super) fn state(self) -> AxisState {
        AxisState(self.0 as i32 & (LAST * COLUMN + LAST * ROW + AXIS))
    }

    /// The whole key, from its low 17 bits. They are enough, because an entry that waits for a
    /// scanner is at most two steps' price behind `now`.
    #[inline]
    pub(super) fn key(self, now: u32) -> u32 {
        now - (now.wrapping_sub(self.0 >> KEY_SHIFT) % (1 << (u32::BITS - KEY_SHIFT)))
    }

    /// The step that reached this state, or `None` if a turn did.
    #[inline]
    pub(super) fn direction(self) -> Option<Direction> {
        const FORWARD: u32 = Via::Forward as u32;
        const BACKWARD: u32 = Via::Backward as u32;
        let is_vertical = self.state().0 & AXIS == 0;
        let forward = if is_vertical {
            Direction::Down
        } else {
            Direction::Right
        };
        match self.0 >> VIA_SHIFT & 3 {
            FORWARD => Some(forward),
            BACKWARD => Some(forward.opposite()),
            _ => None,
        }
    }

    /// The state from which this one was reached.
    #[inline]
    pub(super) fn previous(self) -> AxisState {
        match self.direction() {
            Some(direction) => self.state().after(Stride::of(direction).reversed()),
            None => self.state().turned(),
        }
    }
}
