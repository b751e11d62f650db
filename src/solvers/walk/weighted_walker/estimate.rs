//! A lower bound on the cost from a cell to the aim.

use super::tournament::NO_KEY;
use crate::bearing::MovePrices;
use crate::geometry::Pos;
use crate::maps::MAX_SIDE;

/// Keys saturate here, so that a total too large is noticed and never wraps.
pub(super) const SATURATED: u32 = NO_KEY - 1;

/// While no cell with a higher key has been expanded, no key has saturated.
pub(super) const MAX_SAFE_KEY: u32 = 4_200_000_000;

const _: () = assert!(SATURATED < NO_KEY, "a saturated key is still a key");
const _: () = assert!(
    (255 + 2 * MAX_SIDE as u32) * (u16::MAX as u32) < SATURATED - MAX_SAFE_KEY,
    "there is room for a move and an estimate"
);

/// What the way to the aim would cost on open floor of weight 1, or less.
///
/// It has a price for each cell that a rook would cross, and one for each that a king would. A straight
/// move changes either count by at most 1, and a diagonal the rook's by at most 2. The prices are the
/// highest for which the estimate then changes by no more than that move's own price. Weights are at
/// least 1, so it is consistent for all prices.
#[derive(Clone, Copy)]
pub(super) struct Estimate {
    pub(super) aim: Pos,
    by_rook: u16,
    by_king: u16,
}

impl Estimate {
    pub(super) const ZERO: Self = Self {
        aim: Pos::new(0, 0),
        by_rook: 0,
        by_king: 0,
    };

    #[inline]
    pub(super) fn new(aim: Pos, prices: MovePrices) -> Self {
        let straight = prices.straight;
        let (by_rook, by_king) = prices.diagonal.map_or((straight, 0), |diagonal| {
            let by_rook = diagonal.saturating_sub(straight).min(straight);
            (by_rook, straight.min(diagonal) - by_rook)
        });
        Self {
            aim,
            by_rook,
            by_king,
        }
    }

    #[inline(always)]
    pub(super) fn at(self, row: usize, col: usize) -> u32 {
        let apart = |line: usize, aim: u8| (line as i32 - i32::from(aim)).unsigned_abs();
        let (rows, cols) = (apart(row, self.aim.row), apart(col, self.aim.col));
        (rows + cols) * u32::from(self.by_rook) + rows.max(cols) * u32::from(self.by_king)
    }
}
