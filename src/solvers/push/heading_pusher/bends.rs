//! The fewest times that a box must change direction on its way to the target.
//!
//! The player is assumed to reach any side that is floor, so the true number is never lower.
//!
//! ```text
//! the target needs no bend
//! in round n, the new cells from which straight pushes lead to a counted one need n bends
//! ```

use crate::cell::Cell;
use crate::geometry::Direction;
use crate::maps::Floor;
use crate::row::Row;
use crate::solvers::push::sides::{ByPush, DOWN, LEFT, RIGHT, UP, any, either, stands, without};
use crate::solvers::shared::{Budget, Work};
use core::task::{Poll, ready};

const COUNT_BITS: usize = 4;
/// Counting stops here at the latest, so that every count fits its bits.
const MAX_ROUNDS: u8 = 1 << COUNT_BITS;
/// Counting goes this far past the box's own count. The search seldom strays further.
const EXTRA_ROUNDS: u8 = 1;

/// The counts of one row.
#[derive(Clone, Copy)]
struct RowBends {
    counted: Row,
    /// Each cell's count in binary, one plane for each digit.
    digits: [Row; COUNT_BITS],
    /// The first pushes that achieve the count. Any other heading needs one bend more.
    best: ByPush,
}

impl RowBends {
    const EMPTY: Self = Self {
        counted: Row::EMPTY,
        digits: [Row::EMPTY; COUNT_BITS],
        best: [Row::EMPTY; 4],
    };
}

#[derive(Clone)]
#[repr(C)]
pub(super) struct Bends<const ROWS: usize> {
    /// The rounds done, which is also what a cell with no count needs at least.
    rounds: u8,
    last_round: u8,
    /// Whether a round found nothing, so that cells with no count cannot reach the target.
    is_complete: bool,
    rows: [RowBends; ROWS],
}

impl<const ROWS: usize> Bends<ROWS> {
    pub(super) const fn new() -> Self {
        Self {
            rounds: 0,
            last_round: 0,
            is_complete: false,
            rows: [RowBends::EMPTY; ROWS],
        }
    }

    pub(super) fn start(&mut self, target: Cell) {
        self.rows.fill(RowBends::EMPTY);
        if let Some(row) = self.rows.get_mut(target.row()) {
            row.counted = target.bit();
            row.best = [row.counted; 4];
        }
        (self.rounds, self.last_round, self.is_complete) = (0, MAX_ROUNDS, false);
    }

    /// Counts outward from the target, until a little past `box_at`.
    pub(super) fn resume(
        &mut self,
        floor: Floor<'_>,
        box_at: Cell,
        budget: &mut Budget,
    ) -> Poll<()> {
        while self.rounds < self.last_round && !self.is_complete {
            ready!(budget.spend(Work::SLICE));
            self.is_complete = !self.pull_straight(floor);
            self.rounds += 1;
            high_water!(PRICED_PUSH_ROUNDS, self.rounds);
            if (self.rows.get(box_at.row())).is_some_and(|row| box_at.is_in(row.counted)) {
                self.last_round = self.last_round.min(self.rounds + EXTRA_ROUNDS);
            }
        }
        Poll::Ready(())
    }

    /// The fewest bends for a box that `push` has brought to `cell`, or `None` if it has no way.
    #[inline]
    pub(super) fn at(&self, cell: Cell, push: Direction) -> Option<u32> {
        let row = self.rows.get(cell.row())?;
        if !cell.is_in(row.counted) {
            return self.uncounted();
        }
        let digit = |plane: Row| u32::from(cell.is_in(plane));
        let count = (row.digits.iter().rev()).fold(0, |count, &plane| 2 * count + digit(plane));
        Some(count + digit(!row.best[push.index()]))
    }

    #[inline]
    fn uncounted(&self) -> Option<u32> {
        (!self.is_complete).then_some(self.rounds.into())
    }

    /// One round, in a pass down the rows and a pass up. Says whether it found any cell.
    fn pull_straight(&mut self, floor: Floor<'_>) -> bool {
        let mut from_above = Row::EMPTY;
        for ((row, &here), &below) in self
            .rows
            .iter_mut()
            .zip(floor.0)
            .zip(floor.0.iter().skip(1))
        {
            from_above &= here & below;
            row.best[UP] |= from_above.without(row.counted);
            from_above |= row.counted;
        }
        let (mut from_below, mut has_found) = (Row::EMPTY, false);
        for (index, row) in self.rows.iter_mut().enumerate().rev() {
            let (stands, counted) = (stands(floor, index), row.counted);
            from_below &= stands[DOWN];
            let pulled = [
                row.best[UP],
                counted.slide_left(stands[RIGHT].moved_right()),
                from_below,
                counted.slide_right(stands[LEFT].moved_left()),
            ];
            from_below |= counted;

            let fresh = without(pulled, [counted; 4]);
            let cells = any(fresh);
            if !cells.is_empty() {
                row.best = either(row.best, fresh);
                row.counted |= cells;
                for (digit, plane) in row.digits.iter_mut().enumerate() {
                    if self.rounds >> digit & 1 != 0 {
                        *plane |= cells;
                    }
                }
                has_found = true;
            }
        }
        has_found
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::Pos;
    use crate::maps::{Grid, Sealed};
    use crate::solvers::shared::block_on;

    const SIDE: u8 = 7;
    const NO_WAY: u32 = 1000;

    fn cells() -> impl Iterator<Item = Cell> {
        (0..SIDE).flat_map(|row| (0..SIDE).map(move |col| Pos::new(row, col).into()))
    }

    /// The bends for each last push, by relaxing every push until nothing changes.
    fn cell_by_cell(floor: Floor<'_>, target: Cell) -> impl Fn(Cell) -> [u32; 4] {
        let index = |cell: Cell| cell.row() * usize::from(SIDE) + usize::from(cell.col());
        let mut bends = [[NO_WAY; 4]; (SIDE * SIDE) as usize];
        bends[index(target)] = [0; 4];
        loop {
            let before = bends;
            for (cell, push) in cells().flat_map(|cell| Direction::ALL.map(|push| (cell, push))) {
                if floor.has(cell) && floor.can_push(cell, push) {
                    let rest = bends[index(cell.ahead(push))][push.index()];
                    for (best, last) in bends[index(cell)].iter_mut().zip(Direction::ALL) {
                        *best = (rest + u32::from(last != push)).min(*best);
                    }
                }
            }
            if bends == before {
                return move |cell| bends[index(cell)];
            }
        }
    }

    /// The answers would not show a count that is too low: the search would only take longer.
    #[test]
    fn counts_match_the_obvious_loop_to_a_round_past_the_box() {
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..300 {
            let ends = [(); 2].map(|()| Pos::new(rng.u8(..SIDE), rng.u8(..SIDE)));
            let is_floor = |pos| ends.contains(&pos) || rng.u8(..7) > 0;
            let grid = Grid::<7>::from_fn(SIDE, SIDE, is_floor).unwrap();
            let (floor, [box_at, target]) = (grid.terrain(), ends.map(Cell::from));
            let mut bends = Bends::<7>::new();
            bends.start(target);
            block_on(|budget| bends.resume(floor, box_at, budget));

            let expected = cell_by_cell(floor, target);
            let least = |cell| expected(cell).into_iter().fold(NO_WAY, u32::min);
            let last_round = least(box_at) + u32::from(EXTRA_ROUNDS);
            for cell in cells() {
                let found = Direction::ALL.map(|push| bends.at(cell, push));
                match least(cell) {
                    NO_WAY => assert_eq!(found, [bends.uncounted(); 4]),
                    least if least > last_round => assert_eq!(found, [Some(last_round + 1); 4]),
                    _ => assert_eq!(found, expected(cell).map(Some), "{ends:?}\n{grid}"),
                }
            }
        }
    }
}
