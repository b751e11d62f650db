//! The states of the search, and the legs between them.

use super::maneuver::{Course, Side, Turn};
use crate::cell::Cell;
use crate::geometry::Direction;
use crate::maps::MAX_SMALL_SIDE;

/// The mouse as it enters a cell in which it begins a turn, or a goal.
#[derive(Clone, Copy)]
pub(super) struct State {
    pub(super) cell: Cell,
    pub(super) slot: Slot,
}

impl State {
    pub(super) const ZERO: Self = Self {
        cell: Cell::ORIGIN,
        slot: Slot(0),
    };

    #[inline]
    pub(super) fn pack(self) -> u16 {
        const { assert!(MAX_SMALL_SIDE <= 1 << 5 && Slot::COUNT <= 1 << 4) };
        (self.cell.row() as u16) << 9 | u16::from(self.cell.col()) << 4 | u16::from(self.slot.0)
    }

    #[inline]
    pub(super) fn unpack(bits: u16) -> Self {
        Self {
            cell: Cell::new((bits >> 9).into(), (bits >> 4) as u8 % 32),
            slot: Slot(bits as u8 % 16),
        }
    }
}

/// Which of a cell's states: one of four headings, off a straight or due to turn to a given side.
#[derive(Clone, Copy)]
pub(super) struct Slot(pub(super) u8);

impl Slot {
    pub(super) const COUNT: usize = 12;

    #[inline]
    pub(super) fn off_straight(heading: Direction) -> Self {
        Self(8 + heading as u8)
    }

    #[inline]
    pub(super) fn in_zigzag(heading: Direction, side: Side) -> Self {
        Self(4 * side as u8 + heading as u8)
    }

    #[inline]
    pub(super) const fn heading(self) -> Direction {
        Direction::Up.turned(self.0)
    }

    /// The way that a zigzag must turn next. Off a straight, either will do.
    #[inline]
    pub(super) fn side(self) -> Option<Side> {
        match self.0 / 4 {
            0 => Some(Side::Left),
            1 => Some(Side::Right),
            _ => None,
        }
    }
}

/// A turn, and the straight or the diagonal after it: the way from one state to the next.
#[derive(Clone, Copy)]
pub(super) struct Leg {
    /// `None` for the first leg, which is a straight from the start.
    pub(super) turn: Option<Turn>,
    /// The cells after the turn. A goal is one of them, and the cell of any other state is not.
    pub(super) stretch: u8,
}

impl Leg {
    #[inline]
    pub(super) fn course(self) -> Course {
        self.turn.map_or(Course::Straight, |turn| turn.to)
    }

    #[inline]
    pub(super) fn turn_cells(self) -> u8 {
        self.turn.map_or(0, Turn::cells)
    }

    #[inline]
    pub(super) fn cells(self) -> u8 {
        self.turn_cells() + self.stretch
    }

    /// The way that the route turns in the leg's `nth` cell, from 0.
    #[inline]
    pub(super) fn side_in(self, nth: u8) -> Option<Side> {
        let turn = self.turn?;
        match nth.checked_sub(turn.cells()) {
            None => Some(turn.side),
            Some(_) if turn.to == Course::Straight => None,
            Some(along) => Some(turn.side.opposite().alternated(along)),
        }
    }
}

/// The leg that led to a state, in one byte. The state's [`Slot`] tells the rest.
///
/// ```text
/// off a straight   side, stretch (5 bits), from, is_double
/// in a zigzag            stretch (6 bits), from, is_double
/// ```
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Link(u8);

const _: () = assert!(
    MAX_SMALL_SIDE - 1 < 1 << 5 && 2 * MAX_SMALL_SIDE - 1 < 1 << 6,
    "a straight shares its line with a turn, and a zigzag gains a row or a column with each cell"
);

impl Link {
    /// For the first leg. No other reads so, since a straight has at least one cell.
    pub(super) const FIRST: Self = Self(0);

    /// For `turn` and no stretch.
    #[inline]
    pub(super) fn of(turn: Turn) -> Self {
        let side = match turn.to {
            Course::Straight => turn.side as u8,
            Course::Zigzag => 0,
        };
        Self(side << 7 | (turn.from as u8) << 1 | u8::from(turn.is_double))
    }

    #[inline]
    pub(super) fn stretched(self, cells: u8) -> Self {
        Self(self.0 | cells << 2)
    }

    /// The leg into `slot`, or `None` for the first.
    #[inline]
    pub(super) fn leg(self, slot: Slot) -> Option<Leg> {
        let bits = self.0;
        let (to, stretch, side) = match slot.side() {
            Some(next) => (
                Course::Zigzag,
                bits >> 2,
                next.opposite().alternated(bits >> 2),
            ),
            None if self == Self::FIRST => return None,
            None => (
                Course::Straight,
                (bits >> 2) % 32,
                Side::Left.alternated(bits >> 7),
            ),
        };
        let turn = Some(Turn {
            side,
            is_double: bits & 1 != 0,
            from: [Course::Straight, Course::Zigzag][usize::from(bits & 2 != 0)],
            to,
        });
        Some(Leg { turn, stretch })
    }
}
