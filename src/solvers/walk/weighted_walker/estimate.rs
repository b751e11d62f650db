//! A lower bound on the cost from a cell to the aim.

use crate::bearing::MovePrices;
use crate::geometry::Pos;

/// A price for each cell of the longer side of the rectangle between a cell and the aim, and one
/// for each cell of the shorter.
///
/// A straight move changes one side by 1, and so the estimate by at most `long`, as `short` is no
/// more. A diagonal changes it by at most `long + short`. Neither is over that move's price, and
/// weights are at least 1, so the estimate is consistent for all prices.
#[derive(Clone, Copy)]
pub(super) struct Estimate {
    pub(super) aim: Pos,
    long: u16,
    short: u16,
}

impl Estimate {
    pub(super) const ZERO: Self = Self {
        aim: Pos::new(0, 0),
        long: 0,
        short: 0,
    };

    #[inline]
    pub(super) fn new(aim: Pos, prices: MovePrices) -> Self {
        let straight = prices.straight;
        let (long, short) = prices.diagonal.map_or((straight, straight), |diagonal| {
            let long = straight.min(diagonal);
            (long, long.min(diagonal - long))
        });
        Self { aim, long, short }
    }

    /// It is under 2²⁵.
    #[inline(always)]
    pub(super) fn at(self, cell: Pos) -> u32 {
        let apart = |a: u8, b: u8| (i32::from(a) - i32::from(b)).unsigned_abs();
        let (rows, cols) = (apart(cell.row, self.aim.row), apart(cell.col, self.aim.col));
        let (long, short) = (rows.max(cols), rows.min(cols));
        long * u32::from(self.long) + short * u32::from(self.short)
    }
}
