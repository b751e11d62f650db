//! Moves that may be diagonal, and their prices.

use crate::geometry::{Direction, Pos};
use core::fmt::{self, Write};

/// One of the eight ways to move: a [`Direction`], or a diagonal between two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Bearing {
    /// Toward row 0.
    Up,
    /// Up and right at once.
    UpRight,
    /// Away from column 0.
    Right,
    /// Down and right at once.
    DownRight,
    /// Away from row 0.
    Down,
    /// Down and left at once.
    DownLeft,
    /// Toward column 0.
    Left,
    /// Up and left at once.
    UpLeft,
}

impl Bearing {
    /// All eight, clockwise from `Up`. `bearing as u8` is its place here, in eighths of a turn.
    pub const ALL: [Self; 8] = [
        Self::Up,
        Self::UpRight,
        Self::Right,
        Self::DownRight,
        Self::Down,
        Self::DownLeft,
        Self::Left,
        Self::UpLeft,
    ];

    /// The same move as a [`Direction`], or `None` if it is diagonal.
    pub const fn direction(self) -> Option<Direction> {
        if self.is_diagonal() {
            None
        } else {
            Some(Direction::Up.turned(self as u8 / 2))
        }
    }

    /// Whether it changes both the row and the column.
    pub const fn is_diagonal(self) -> bool {
        self as u8 % 2 == 1
    }

    /// The bearing after `eighths` eighths of a turn clockwise.
    #[inline]
    pub(crate) const fn turned(self, eighths: u8) -> Self {
        match (self as u8).wrapping_add(eighths) % 8 {
            0 => Self::Up,
            1 => Self::UpRight,
            2 => Self::Right,
            3 => Self::DownRight,
            4 => Self::Down,
            5 => Self::DownLeft,
            6 => Self::Left,
            _ => Self::UpLeft,
        }
    }

    /// What it adds to the row, and to the column.
    #[inline]
    pub(crate) const fn change(self) -> (i8, i8) {
        match self {
            Self::Up => (-1, 0),
            Self::UpRight => (-1, 1),
            Self::Right => (0, 1),
            Self::DownRight => (1, 1),
            Self::Down => (1, 0),
            Self::DownLeft => (1, -1),
            Self::Left => (0, -1),
            Self::UpLeft => (-1, -1),
        }
    }

    /// The cell after `moves` such moves. It wraps, as [`Pos::ahead`] does.
    #[inline]
    pub(crate) const fn lead_from(self, from: Pos, moves: u8) -> Pos {
        let (down, right) = self.change();
        Pos::new(
            from.row.wrapping_add(moves.wrapping_mul(down as u8)),
            from.col.wrapping_add(moves.wrapping_mul(right as u8)),
        )
    }
}

impl From<Direction> for Bearing {
    fn from(direction: Direction) -> Self {
        match direction {
            Direction::Up => Self::Up,
            Direction::Right => Self::Right,
            Direction::Down => Self::Down,
            Direction::Left => Self::Left,
        }
    }
}

/// A straight move prints as its [`Direction`] does, and a diagonal as its digit on a keypad.
///
/// ```text
/// 7 u 9
/// l   r
/// 1 d 3
/// ```
impl fmt::Display for Bearing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char(b"u9r3d1l7"[*self as usize].into())
    }
}

impl Pos {
    /// The next cell on `bearing`, or `None` where a coordinate would leave `0..=255`.
    ///
    /// ```
    /// use gridstep::{Bearing, Pos};
    ///
    /// assert_eq!(Pos::new(0, 3).neighbor_at(Bearing::DownLeft), Some(Pos::new(1, 2)));
    /// assert_eq!(Pos::new(0, 3).neighbor_at(Bearing::UpLeft), None);
    /// ```
    pub const fn neighbor_at(self, bearing: Bearing) -> Option<Self> {
        let (down, right) = bearing.change();
        let row = self.row.checked_add_signed(down);
        match (row, self.col.checked_add_signed(right)) {
            (Some(row), Some(col)) => Some(Self::new(row, col)),
            _ => None,
        }
    }
}

/// What a move onto a cell of weight 1 costs, in a unit of your choice. Any price may be 0.
///
/// | Prices | A diagonal is |
/// |---|---|
/// | `straight(1)` | not allowed |
/// | `with_diagonals(1, 1)` | a move like any other, as for a king in chess |
/// | `with_diagonals(5, 7)` | √2 times as dear, within 1.1% |
/// | `with_diagonals(33461, 47321)` | √2 times as dear, to nine digits |
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct MovePrices {
    /// A move up, right, down or left.
    pub straight: u16,
    /// A diagonal move, or `None` if there are none.
    pub diagonal: Option<u16>,
}

impl MovePrices {
    /// Four directions, each at `price`.
    pub const fn straight(price: u16) -> Self {
        Self {
            straight: price,
            diagonal: None,
        }
    }

    /// Eight bearings. A diagonal move cuts no corner: it needs floor on both cells beside it.
    pub const fn with_diagonals(straight: u16, diagonal: u16) -> Self {
        Self {
            straight,
            diagonal: Some(diagonal),
        }
    }
}
