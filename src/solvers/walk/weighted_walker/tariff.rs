//! The prices at which the search counts, and how it breaks ties.
//!
//! Where a diagonal costs the same as a straight move, most cheapest routes zigzag. So the search
//! counts in a unit of its own, with the diagonals as the remainder:
//!
//! ```text
//! cost = UNIT × the weights entered + the diagonals taken
//! key  = cost + UNIT × the moves + the diagonals that open floor would still need
//! ```
//!
//! A remainder never adds up to a unit, so the least cost has the least weight, and then the fewest
//! diagonals. To keep it so, the count of diagonals stops at a limit that only large maps reach.

use super::estimate::{MAX_SAFE_KEY, SATURATED};
use crate::bearing::MovePrices;
use crate::maps::MAX_SIDE;

const _: () = assert!(Tariff::<MAX_SIDE, MAX_SIDE>::MOST_COUNTED >= 80);
const _: () = assert!(Tariff::<64, 64>::MOST_COUNTED >= Tariff::<64, 64>::LONGEST_ROUTE);

/// The first is the all-zero value, and the quickest to test for.
#[derive(Clone, Copy)]
#[repr(u8)]
enum Diagonal {
    Priced(u16),
    None,
    /// At this price, as a straight move is.
    Tied(u16),
}

#[derive(Clone, Copy)]
pub(super) struct Tariff<const ROWS: usize, const COLS: usize> {
    straight: u16,
    diagonal: Diagonal,
}

impl<const ROWS: usize, const COLS: usize> Tariff<ROWS, COLS> {
    pub(super) const ZERO: Self = Self {
        straight: 0,
        diagonal: Diagonal::Priced(0),
    };

    /// In cells. A cheapest route never has all four of a square: it would go from first to last at once.
    const LONGEST_ROUTE: u32 = 3 * ROWS.div_ceil(2) as u32 * COLS.div_ceil(2) as u32;

    /// So small that no key saturates. Where there is room it is a power of two, which needs no division.
    const UNIT: u32 = min(4096, MAX_SAFE_KEY / (255 * (Self::LONGEST_ROUTE + 1)));

    /// The estimate adds fewer diagonals than the shorter side has cells.
    const MOST_COUNTED: u32 = Self::UNIT - min(ROWS as u32, COLS as u32);

    #[inline]
    pub(super) fn new(MovePrices { straight, diagonal }: MovePrices) -> Self {
        let (straight, diagonal) = match diagonal {
            None => (straight, Diagonal::None),
            Some(price) if price == straight => (Self::UNIT as u16, Diagonal::Tied(price)),
            Some(price) => (straight, Diagonal::Priced(price)),
        };
        Self { straight, diagonal }
    }

    /// What the moves add to a cost on floor of weight 1.
    #[inline]
    pub(super) fn on_plain_floor(self) -> MovePrices {
        match self.diagonal {
            Diagonal::None => MovePrices::straight(self.straight),
            Diagonal::Priced(price) => MovePrices::with_diagonals(self.straight, price),
            Diagonal::Tied(_) => MovePrices::with_diagonals(self.straight, self.straight + 1),
        }
    }

    /// `cost`, and a straight move onto a cell of this `weight`.
    #[inline(always)]
    pub(super) fn after_straight(&self, cost: u32, weight: u8) -> u32 {
        after_move(cost, self.straight, weight)
    }

    /// The same for a diagonal, if there are any.
    #[inline(always)]
    pub(super) fn after_diagonal(&self, cost: u32, weight: u8) -> Option<u32> {
        match self.diagonal {
            Diagonal::None => None,
            Diagonal::Priced(price) => Some(after_move(cost, price, weight)),
            Diagonal::Tied(_) => {
                let is_counted = cost % Self::UNIT < Self::MOST_COUNTED;
                Some(cost + Self::UNIT * u32::from(weight) + u32::from(is_counted))
            }
        }
    }

    /// What `cost` comes to at the caller's prices, if that fits.
    #[inline]
    pub(super) fn total(&self, cost: u32) -> Option<u32> {
        let total = match self.diagonal {
            Diagonal::Tied(price) => (cost / Self::UNIT).checked_mul(price.into())?,
            _ => cost,
        };
        (total < SATURATED).then_some(total)
    }
}

#[inline(always)]
fn after_move(cost: u32, price: u16, weight: u8) -> u32 {
    cost.saturating_add(u32::from(price) * u32::from(weight))
}

const fn min(a: u32, b: u32) -> u32 {
    if a < b { a } else { b }
}
