//! A*, from all the goals at once back to the robot's cell, which is its *aim*.
//!
//! A cell's *cost* is that of its best route to a goal so far. Its *key* is that and its estimate.
//!
//! ```text
//! open each goal, at no cost
//! until the aim is settled, or no cell is open:
//!     settle an open cell of least key, and ask for its weight
//!     for each new or open neighbour that may move onto it:
//!         if the cell's cost + price × weight is the neighbour's best so far:
//!             open the neighbour at that cost, and point its arrow at the cell
//! ```
//!
//! Going backward, there is one aim however many goals there are, all moves onto a cell share one
//! call for its weight, and the arrows read forward.
//!
//! The estimate is consistent, so keys never fall and a cell is settled at its least cost. That of
//! the aim is the total. Once keys saturate they are all equal, and the search goes on as a plain
//! flood, which tells a total that does not fit from no way at all.
//!
//! A cell is expanded once and its weight is asked for only then, so even a function that changes its
//! answers describes one table of weights. An arrow points at a cell that was settled earlier, so
//! the arrows lead to a goal.
//!
//! No cost depends on the aim, so the search can go on toward another. Only the keys change.

use super::estimate::{Estimate, MAX_SAFE_KEY, SATURATED};
use super::marks::{Mark, Marks};
use super::open_set::WeightedOpenSet;
use super::tariff::Tariff;
use crate::bearing::{Bearing, MovePrices};
use crate::error::InputError;
use crate::geometry::Pos;
use crate::maps::{CellSet, MAX_SIDE};
use crate::solvers::shared::{Budget, Run, Work, batch};
use core::ops::Range;
use core::task::{Poll, ready};

const _: () = assert!(
    MAX_SIDE as u32 * MAX_SIDE as u32 <= u16::MAX as u32,
    "the arrows enter no cell twice, so a route's moves fit 16 bits"
);

/// The open cells that get their keys as soon as there is a new aim. Any others get them in slices.
const KEYED_AT_ONCE: usize = batch(128, 3);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    /// There is no search to go on with. It comes first, to be the all-zero value.
    Idle,
    Seeking,
    /// The aim has left the open set, but has not been expanded.
    AimTaken,
    /// The aim was settled on the way to an earlier one.
    AimKnown,
}

/// The state of one search. The small fields come first, where short offsets reach them.
#[derive(Clone)]
#[repr(C)]
pub(super) struct WeightedSearch<const ROWS: usize, const COLS: usize, const WORDS: usize> {
    estimate: Estimate,
    tariff: Tariff<ROWS, COLS>,
    /// The strips whose goals have no costs yet.
    unseeded: Range<usize>,
    stage: Stage,
    /// How far the arrows have been followed from the aim. In the end, the route's goal.
    pub(super) end: Pos,
    /// The moves from the aim to `end`.
    pub(super) moves: u16,
    open: WeightedOpenSet<ROWS, COLS, WORDS>,
    marks: Marks<ROWS, COLS, WORDS>,
    /// Meaningless for a new cell, so a search need not clear them.
    costs: [[u32; COLS]; ROWS],
}

impl<const ROWS: usize, const COLS: usize, const WORDS: usize> WeightedSearch<ROWS, COLS, WORDS> {
    pub(super) const fn new() -> Self {
        Self {
            estimate: Estimate::ZERO,
            tariff: Tariff::ZERO,
            unseeded: 0..0,
            stage: Stage::Idle,
            end: Pos::new(0, 0),
            moves: 0,
            open: WeightedOpenSet::new(),
            marks: Marks::new(),
            costs: [[0; COLS]; ROWS],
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
        self.tariff = Tariff::new(prices);
        self.estimate = Estimate::new(aim, self.tariff.on_plain_floor());
        (self.stage, self.end, self.moves) = (Stage::Seeking, aim, 0);
        self.unseeded = self.open.start(goals);
        self.marks.start(floor, self.unseeded.start / WORDS);
    }

    #[inline]
    pub(super) fn forget(&mut self) {
        self.stage = Stage::Idle;
    }

    /// Whether there is a search, and its costs are exact. A key that saturates cuts a cost short.
    #[inline]
    pub(super) fn can_go_on(&self) -> bool {
        self.stage != Stage::Idle && self.open.now() <= MAX_SAFE_KEY
    }

    #[inline]
    pub(super) fn is_on(&self, floor: &CellSet<ROWS, COLS, WORDS>) -> bool {
        self.marks.are_of(floor)
    }

    /// Turns a search that [`can_go_on`](Self::can_go_on) toward another cell of its floor.
    #[inline]
    pub(super) fn aim_at(&mut self, aim: Pos) {
        if self.stage == Stage::AimTaken {
            self.open.put_back(self.estimate.aim);
        }
        (self.estimate.aim, self.end, self.moves) = (aim, aim, 0);
        let key_of = |row, col| cost_at(&self.costs, row, col) + self.estimate.at(row, col);
        if self.marks.is_settled(aim) {
            self.stage = Stage::AimKnown;
            self.open
                .forget_keys(key_of(aim.row.into(), aim.col.into()));
        } else {
            self.stage = Stage::Seeking;
            self.open.forget_keys(0);
            // A goal that is not yet seeded has no cost to ask for.
            let is_seeded = self.unseeded.is_empty();
            self.open
                .rekey(if is_seeded { KEYED_AT_ONCE } else { 0 }, key_of);
        }
    }

    /// The least cost from the aim to a goal, or `None` if there is no way.
    #[inline(never)]
    pub(super) fn resume(
        &mut self,
        weights: &impl Fn(Pos) -> u8,
        budget: &mut Budget,
    ) -> Poll<Result<Option<u32>, InputError>> {
        ready!(self.seed(budget));
        while self.stage == Stage::Seeking {
            let cell = if self.open.has_due() {
                ready!(budget.spend(Work::fitting::<2>()));
                self.open.take_due()
            } else if self.open.is_exhausted() {
                return Poll::Ready(Ok(None));
            } else {
                ready!(budget.spend(Work::SLICE));
                self.advance()
            };
            let Some(cell) = cell else { continue };
            if cell == self.estimate.aim {
                self.stage = Stage::AimTaken;
                break;
            }
            if !self.marks.is_ready_around(cell.row.into()) {
                self.marks.spread_toward(cell.row.into());
                self.open.put_back(cell);
                continue;
            }
            match weights(cell) {
                0 => {
                    self.forget();
                    return Poll::Ready(Err(InputError::ZeroWeight(cell)));
                }
                weight => self.expand(cell, weight),
            }
        }
        let Some(total) = self.tariff.total(self.open.now()) else {
            return Poll::Ready(Err(InputError::CostOverflow));
        };
        ready!(self.follow_arrows(budget));
        high_water!(WEIGHTED_COST, total);
        high_water!(WEIGHTED_MOVES, self.moves);
        Poll::Ready(Ok(Some(total)))
    }

    /// The run of arrows that begins at `at`, or `None` at a goal.
    pub(super) fn run_from(&self, mut at: Pos) -> Option<Run<Bearing>> {
        let (step, mut len) = (self.arrow(at)?, 0);
        while self.arrow(at) == Some(step) {
            (at, len) = (step.lead_from(at, 1), len + 1);
        }
        Some(Run { step, len })
    }

    #[inline(never)]
    fn seed(&mut self, budget: &mut Budget) -> Poll<()> {
        while self.unseeded.start < self.unseeded.end {
            let strip = self.unseeded.start;
            while !self.marks.is_ready_around(strip / WORDS) {
                ready!(budget.spend(Work::fitting::<2>()));
                self.marks.spread_toward(strip / WORDS);
            }
            for (row, col) in self.open.waiting_in(strip) {
                if self.marks.get(row, col) == Mark::NEW {
                    ready!(budget.spend(Work::fitting::<6>()));
                    self.open_at(row, col, 0, Mark::OPEN_GOAL);
                }
            }
            ready!(budget.spend(Work::fitting::<20>()));
            self.unseeded.start += 1;
        }
        Poll::Ready(())
    }

    /// Settles the cells of the next strip that have the least key. Returns one of them.
    #[inline(always)]
    fn advance(&mut self) -> Option<Pos> {
        let (estimate, costs) = (self.estimate, &self.costs);
        self.open.advance(
            |row, col| cost_at(costs, row, col) + estimate.at(row, col),
            |row, col| self.marks.settle(row, col),
        )
    }

    /// Offers the neighbours of a settled `cell` the move onto it.
    #[inline(always)]
    fn expand(&mut self, cell: Pos, weight: u8) {
        let cost = cost_at(&self.costs, cell.row.into(), cell.col.into());

        let straight = self.tariff.after_straight(cost, weight);
        let above = self.offer(cell, Bearing::Up, straight);
        let right = self.offer(cell, Bearing::Right, straight);
        let below = self.offer(cell, Bearing::Down, straight);
        let left = self.offer(cell, Bearing::Left, straight);

        let Some(diagonal) = self.tariff.after_diagonal(cost, weight) else {
            return;
        };
        if above && right {
            self.offer(cell, Bearing::UpRight, diagonal);
        }
        if below && right {
            self.offer(cell, Bearing::DownRight, diagonal);
        }
        if below && left {
            self.offer(cell, Bearing::DownLeft, diagonal);
        }
        if above && left {
            self.offer(cell, Bearing::UpLeft, diagonal);
        }
    }

    /// Offers the neighbour on that `side` of `cell` a route at `cost`. Says whether it is floor.
    #[inline(always)]
    fn offer(&mut self, cell: Pos, side: Bearing, cost: u32) -> bool {
        let (down, right) = side.change();
        let row = usize::from(cell.row).wrapping_add_signed(down.into());
        let col = usize::from(cell.col).wrapping_add_signed(right.into());
        let mark = self.marks.get(row, col);
        if mark.is_new_or_open() && (mark == Mark::NEW || cost < cost_at(&self.costs, row, col)) {
            self.open_at(row, col, cost, Mark::open(side.turned(4)));
        }
        mark != Mark::WALL
    }

    /// A cell that falls due is settled at once, as no later route to it has a lower key.
    #[inline]
    fn open_at(&mut self, row: usize, col: usize, cost: u32, mark: Mark) {
        let Some(best) = self.costs.get_mut(row).and_then(|costs| costs.get_mut(col)) else {
            return;
        };
        let ahead = self.estimate.at(row, col);
        high_water!(WEIGHTED_ESTIMATE, ahead);
        *best = cost.min(SATURATED - ahead);
        let key = *best + ahead;
        if key == self.open.now() {
            self.marks.set(row, col, mark.settled());
            self.open.make_due(row, col);
        } else {
            self.marks.set(row, col, mark);
            self.open.wait(row, col, key);
        }
    }

    /// Finds the route's goal, and counts its moves.
    #[inline(always)]
    fn follow_arrows(&mut self, budget: &mut Budget) -> Poll<()> {
        while let Some(arrow) = self.arrow(self.end) {
            ready!(budget.spend(Work::fitting::<30>()));
            self.end = arrow.lead_from(self.end, 1);
            self.moves += 1;
        }
        Poll::Ready(())
    }

    #[inline(always)]
    fn arrow(&self, at: Pos) -> Option<Bearing> {
        self.marks.get(at.row.into(), at.col.into()).arrow()
    }
}

#[inline(always)]
fn cost_at<const COLS: usize>(costs: &[[u32; COLS]], row: usize, col: usize) -> u32 {
    let cost = costs.get(row).and_then(|costs| costs.get(col));
    cost.copied().unwrap_or(0)
}
