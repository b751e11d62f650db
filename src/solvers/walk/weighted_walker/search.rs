//! A*, from all the goals at once back to the robot's cell, which is its *aim*.
//!
//! ```text
//! open each goal, with its estimate as its key
//! until the aim is settled, or no cell is open:
//!     settle an open cell of least key, and ask for its weight
//!     for each unsettled neighbour that may move onto it:
//!         offer it that key + price × weight + its own estimate − the cell's estimate
//!         if that is its best so far, point its arrow at the cell
//! ```
//!
//! Going backward, there is one aim however many goals there are, all moves onto a cell share one
//! call for its weight, and the arrows read forward.
//!
//! The estimate is consistent, so keys never fall and a cell is settled with its least key. That of
//! the aim is the total. Once keys saturate they are all equal, and the search goes on as a plain
//! flood, which tells a total that does not fit from no way at all.
//!
//! A cell is settled once and its weight is asked for only then, so even a function that changes its
//! answers describes one table of weights. An arrow points at a cell that was settled earlier, so
//! the arrows lead to a goal.

use super::block::{Arrow, Block};
use super::estimate::Estimate;
use super::open_set::{OpenSet, SATURATED, Strip, entry};
use crate::bearing::{Bearing, MovePrices};
use crate::error::InputError;
use crate::geometry::Pos;
use crate::maps::{CellSet, MAX_SIDE};
use crate::solvers::shared::{Budget, Run, Work};
use core::ops::Range;
use core::task::{Poll, ready};

const _: () = assert!(
    MAX_SIDE as u32 * MAX_SIDE as u32 <= u16::MAX as u32,
    "the arrows enter no cell twice, so a route's moves fit 16 bits"
);
const _: () = assert!(
    u16::MAX as u64 * (u8::MAX as u64 + 2 * MAX_SIDE as u64) <= SATURATED as u64,
    "a move's cost and an estimate fit a key together"
);

/// The state of one search. The small fields come first, where short offsets reach them.
#[derive(Clone)]
#[repr(C)]
pub(super) struct Search<const ROWS: usize, const COLS: usize, const WORDS: usize> {
    estimate: Estimate,
    prices: MovePrices,
    /// The strips whose goals have no keys yet.
    unseeded: Range<Strip>,
    is_aim_settled: bool,
    /// How far the arrows have been followed from the aim. In the end, the route's goal.
    pub(super) end: Pos,
    /// The moves from the aim to `end`.
    pub(super) moves: u16,
    open: OpenSet<ROWS, COLS, WORDS>,
    /// For each cell that is reached, the first move of its best route so far.
    arrows: [[Arrow; COLS]; ROWS],
}

impl<const ROWS: usize, const COLS: usize, const WORDS: usize> Search<ROWS, COLS, WORDS> {
    pub(super) const fn new() -> Self {
        Self {
            estimate: Estimate::ZERO,
            prices: MovePrices::straight(0),
            unseeded: 0..0,
            is_aim_settled: false,
            end: Pos::new(0, 0),
            moves: 0,
            open: OpenSet::new(),
            arrows: [[Arrow::UP_LEFT; COLS]; ROWS],
        }
    }

    /// `aim` and `goals` are in `floor`.
    #[inline]
    pub(super) fn start(
        &mut self,
        floor: &CellSet<ROWS, COLS, WORDS>,
        aim: Pos,
        goals: &CellSet<ROWS, COLS, WORDS>,
        prices: MovePrices,
    ) {
        (self.estimate, self.prices) = (Estimate::new(aim, prices), prices);
        (self.is_aim_settled, self.end, self.moves) = (false, aim, 0);
        self.unseeded = self.open.start(floor, goals);
    }

    /// The least cost from the aim to a goal, or `None` if there is no way.
    #[inline(never)]
    pub(super) fn resume(
        &mut self,
        weights: &impl Fn(Pos) -> u8,
        budget: &mut Budget,
    ) -> Poll<Result<Option<u32>, InputError>> {
        ready!(self.seed(budget));
        while !self.is_aim_settled {
            while !self.open.has_due() {
                ready!(budget.spend(Work::fitting::<3>()));
                if !self.open.advance() {
                    return Poll::Ready(Ok(None));
                }
            }
            ready!(budget.spend(Work::fitting::<2>()));
            match self.open.settle() {
                Some(cell) if cell != self.estimate.aim => match weights(cell) {
                    0 => return Poll::Ready(Err(InputError::ZeroWeight(cell))),
                    weight => self.expand(cell, weight),
                },
                _ => self.is_aim_settled = true,
            }
        }
        if self.open.now() == SATURATED {
            return Poll::Ready(Err(InputError::CostOverflowFrom(self.estimate.aim)));
        }
        ready!(self.follow_arrows(budget));
        Poll::Ready(Ok(Some(self.open.now())))
    }

    /// The run of arrows that begins at `at`, or `None` at a goal.
    pub(super) fn run_from(&self, mut at: Pos) -> Option<Run<Bearing>> {
        let (arrow, mut len) = (self.arrow(at), 0);
        let step = arrow.bearing()?;
        while self.arrow(at) == arrow {
            (at, len) = (arrow.lead_from(at), len + 1);
        }
        Some(Run { step, len })
    }

    #[inline(always)]
    fn seed(&mut self, budget: &mut Budget) -> Poll<()> {
        while self.unseeded.start < self.unseeded.end {
            let strip = self.unseeded.start.into();
            let has_goals = self.open.open_cells(strip).next().is_some();
            ready!(budget.spend(if has_goals {
                Work::SLICE
            } else {
                Work::fitting::<30>()
            }));
            self.open.seed(strip, |goal| {
                if let Some(arrow) = entry(&mut self.arrows, goal) {
                    *arrow = Arrow::STAY;
                }
                self.estimate.at(goal)
            });
            self.unseeded.start += 1;
        }
        Poll::Ready(())
    }

    /// Offers the neighbours of `cell`, which has just been settled, the move onto it.
    #[inline(always)]
    fn expand(&mut self, cell: Pos, weight: u8) {
        let unsettled = self.open.unsettled_around(cell);
        let reached = self.open.reached_around(cell);
        let (legal, diagonal) = match self.prices.diagonal {
            Some(price) => (
                Block::STRAIGHT.or(unsettled.or(reached).uncut_corners()),
                price,
            ),
            None => (Block::STRAIGHT, 0),
        };
        let here = self.estimate.at(cell);
        for arrow in unsettled.and(legal) {
            let is_straight = Block::STRAIGHT.has(arrow);
            let price = if is_straight {
                self.prices.straight
            } else {
                diagonal
            };
            let neighbor = arrow.lead_from(cell);
            let rise = u32::from(price) * u32::from(weight) + self.estimate.at(neighbor) - here;
            if self.open.offer(neighbor, reached.has(arrow), rise)
                && let Some(best) = entry(&mut self.arrows, neighbor)
            {
                *best = arrow.reversed();
            }
        }
    }

    /// Finds the route's goal, and counts its moves.
    #[inline(always)]
    fn follow_arrows(&mut self, budget: &mut Budget) -> Poll<()> {
        while self.arrow(self.end) != Arrow::STAY {
            ready!(budget.spend(Work::fitting::<30>()));
            self.end = self.arrow(self.end).lead_from(self.end);
            self.moves += 1;
        }
        Poll::Ready(())
    }

    #[inline(always)]
    fn arrow(&self, at: Pos) -> Arrow {
        let row = self.arrows.get(usize::from(at.row));
        (row.and_then(|row| row.get(usize::from(at.col)))).map_or(Arrow::STAY, |&arrow| arrow)
    }
}
