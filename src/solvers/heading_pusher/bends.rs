//! The fewest times that a box must change direction on its way to the target.
//!
//! The player is assumed to reach any side that is floor, so the true number is never lower.

use crate::bits::{Row, slide_left, slide_right};
use crate::cell::Cell;
use crate::geometry::Direction;
use crate::maps::Floor;
use crate::solvers::ring::{ByPush, DOWN, LEFT, RIGHT, Ring, UP, any, either, without};

const COUNT_BITS: usize = 4;
/// Counting goes this far past the box's own count. The search seldom strays further.
const EXTRA_ROUNDS: u8 = 1;

/// The counts of one row.
#[derive(Clone, Copy)]
pub(super) struct Lane {
    counted: Row,
    /// Each cell's count in binary, one plane for each digit.
    digits: [Row; COUNT_BITS],
    /// The first pushes that achieve the count. Any other heading needs one bend more.
    best: ByPush,
}

impl Lane {
    pub(super) const EMPTY: Self = Self {
        counted: 0,
        digits: [0; COUNT_BITS],
        best: [0; 4],
    };
}

pub(super) struct Bends<'a> {
    lanes: &'a [Lane],
    /// What cells that have no count need at least, or `None` if they cannot reach the target.
    uncounted: Option<u32>,
}

impl<'a> Bends<'a> {
    /// Counts outward from `target`. Round `n` finds the cells that need `n` bends.
    pub(super) fn count(
        lanes: &'a mut [Lane],
        floor: Floor<'_>,
        box_at: Cell,
        target: Cell,
    ) -> Self {
        lanes.fill(Lane::EMPTY);
        if let Some(lane) = lanes.get_mut(target.row()) {
            lane.counted = target.bit();
            lane.best = [lane.counted; 4];
        }
        let (mut round, mut rounds) = (0, 1 << COUNT_BITS);
        let uncounted = loop {
            if !pull_straight(lanes, floor, round) {
                break None;
            }
            round += 1;
            let box_lane = lanes.get(box_at.row());
            if box_lane.is_some_and(|lane| box_at.is_in(lane.counted)) {
                rounds = rounds.min(round + EXTRA_ROUNDS);
            }
            if round == rounds {
                break Some(round.into());
            }
        };
        Self { lanes, uncounted }
    }

    /// The fewest bends for a box that `push` has brought to `cell`.
    #[inline]
    pub(super) fn at(&self, cell: Cell, push: Direction) -> Option<u32> {
        let lane = self.lanes.get(cell.row())?;
        if !cell.is_in(lane.counted) {
            return self.uncounted;
        }
        let digit = |plane: Row| u32::from(cell.is_in(plane));
        let count = (lane.digits.iter().rev()).fold(0, |count, &plane| 2 * count + digit(plane));
        Some(count + digit(!lane.best[push.index()]))
    }
}

/// Gives `count` to the new cells from which straight pushes lead to a counted one, and says
/// whether there were any.
fn pull_straight(lanes: &mut [Lane], floor: Floor<'_>, count: u8) -> bool {
    let mut from_above = 0;
    for ((lane, &here), &below) in lanes.iter_mut().zip(floor.0).zip(floor.0.iter().skip(1)) {
        from_above &= here & below;
        lane.best[UP] |= from_above & !lane.counted;
        from_above |= lane.counted;
    }
    let (mut from_below, mut found) = (0, 0);
    for (row, lane) in lanes.iter_mut().enumerate().rev() {
        let (stands, counted) = (Ring::of(floor, row).stands(), lane.counted);
        from_below &= stands[DOWN];
        let pulled = [
            lane.best[UP],
            slide_left(counted, stands[RIGHT] << 1),
            from_below,
            slide_right(counted, stands[LEFT] >> 1),
        ];
        from_below |= counted;

        let fresh = without(pulled, [counted; 4]);
        let cells = any(fresh);
        if cells != 0 {
            lane.best = either(lane.best, fresh);
            lane.counted |= cells;
            for (digit, plane) in lane.digits.iter_mut().enumerate() {
                *plane |= cells * Row::from(count >> digit & 1);
            }
            found |= cells;
        }
    }
    found != 0
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::Pos;
    use crate::maps::{Grid, Sealed, Terrain};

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
                if floor.can_move(cell, push) && floor.can_push(cell, push) {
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
            let mut lanes = [Lane::EMPTY; 7];
            let bends = Bends::count(&mut lanes, floor, box_at, target);

            let expected = cell_by_cell(floor, target);
            let least = |cell| expected(cell).into_iter().fold(NO_WAY, u32::min);
            let last_round = least(box_at) + u32::from(EXTRA_ROUNDS);
            for cell in cells() {
                let found = Direction::ALL.map(|push| bends.at(cell, push));
                match least(cell) {
                    NO_WAY => assert_eq!(found, [bends.uncounted; 4]),
                    least if least > last_round => assert_eq!(found, [Some(last_round + 1); 4]),
                    _ => assert_eq!(found, expected(cell).map(Some), "{ends:?}\n{grid}"),
                }
            }
        }
    }
}
