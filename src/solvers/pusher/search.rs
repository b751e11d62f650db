//! Counts a best plan's detours, pulling the box back from the target a row at a time.
//!
//! A state is the box's cell and the side that the player stands on. It is *won* once a plan from
//! it is known. As in the walk, level `k` is the states whose plans take `k` detours.

use crate::bits::{Row, columns};
use crate::cell::Cell;
use crate::geometry::Direction;
use crate::maps::{Floor, Terrain};
use crate::solvers::aim::{Aim, Span};
use crate::solvers::queue::RowQueue;
use crate::solvers::ring::{ByPush, DOWN, LEFT, RIGHT, Ring, UP, any, both, either, without};
use crate::solvers::sides::{Sides, Walls};
use core::cmp::Ordering;

/// The states of one row.
#[derive(Clone, Copy)]
pub(super) struct Lane {
    won: ByPush,
    /// The states that a pull has found, where pushing at once is best. Those not yet won are the
    /// work that waits in this row.
    pub(super) pulled: ByPush,
    /// Cells with a side won and another not, that a long way round may join.
    doubts: Row,
}

impl Lane {
    pub(super) const EMPTY: Self = Self {
        won: [0; 4],
        pulled: [0; 4],
        doubts: 0,
    };

    /// Wins the waiting states, and all in this row that the ring and pulls toward the aim add.
    #[inline]
    fn win(&mut self, ring: Ring, aim: Aim) {
        self.doubts |= any(without(self.pulled, self.won));
        self.spread(ring);

        // A box that will be pushed left is pulled to the right.
        let (stands, won) = (ring.stands(), self.won);
        let left = aim.slide_right(won[LEFT], stands[LEFT]) & !won[LEFT];
        let right = aim.slide_left(won[RIGHT], stands[RIGHT] & !won[RIGHT]) & !won[RIGHT];
        if left | right != 0 {
            self.pulled = either(self.pulled, [0, right, 0, left]);
            self.doubts |= left | right;
            self.spread(ring);
        }
    }

    /// Kept out of line: inlined, it runs out of registers.
    #[inline(never)]
    fn spread(&mut self, ring: Ring) {
        self.won = ring.spread(either(self.won, self.pulled));
        self.doubts &= any(without(ring.stands(), self.won));
    }
}

/// One search, on empty lanes.
pub(super) struct Search<'a> {
    pub(super) floor: Floor<'a>,
    pub(super) lanes: &'a mut [Lane],
    pub(super) queue: RowQueue<'a>,
    pub(super) walls: Walls<'a>,
}

impl Search<'_> {
    /// The level of the box at `box_at` with the player ready for `push`, or `None` if it has none.
    pub(super) fn detours(&mut self, box_at: Cell, push: Direction, target: Cell) -> Option<u16> {
        let aim = Aim::at(box_at);
        let row = target.row();
        let stands = Ring::of(self.floor, row).stands();
        self.lanes.get_mut(row)?.pulled = both(stands, [target.bit(); 4]);
        self.queue.put_front(row);

        let mut level = 0;
        loop {
            let mut span = Span::EMPTY;
            while let Some(row) = self.queue.pop_front() {
                self.pour(row, aim, &mut span);
                if aim.is_in(self.lanes.get(aim.row)?.won[push.index()]) {
                    return Some(level);
                }
            }
            self.queue_frontier(span);
            if self.queue.is_empty() {
                return None;
            }
            level += 1;
        }
    }

    /// Does the work that waits in `row`, and follows it by pulls toward the aim.
    #[inline]
    fn pour(&mut self, mut row: usize, aim: Aim, span: &mut Span) {
        let Some(mut lane) = self.lanes.get_mut(row) else {
            return;
        };
        let has_gained = lane.doubts != 0 && settle_doubts(lane, row, &mut self.walls);
        if !has_gained && any(without(lane.pulled, lane.won)) == 0 {
            return;
        }
        span.include(row);
        loop {
            lane.win(Ring::of(self.floor, row), aim);
            if lane.doubts != 0 {
                self.queue.put_front(row);
            }
            let (push, next, beyond) = match row.cmp(&aim.row) {
                Ordering::Less => (UP, row + 1, row + 2),
                Ordering::Greater => (DOWN, row - 1, row.wrapping_sub(2)),
                Ordering::Equal => break,
            };
            let cells = lane.won[push] & self.floor.floor(beyond);
            match self.lanes.get_mut(next) {
                Some(next) if cells & !next.won[push] != 0 => lane = next,
                _ => break,
            }
            lane.pulled[push] |= cells & !lane.won[push];
            row = next;
        }
        span.include(row);
    }

    /// Pulls once more from the level just finished. It has made every pull toward the aim, so
    /// each new state is one detour further.
    #[inline]
    fn queue_frontier(&mut self, span: Span) {
        for row in span.widened(self.lanes.len()) {
            let won =
                |row: usize, push: usize| self.lanes.get(row).map_or(0, |lane| lane.won[push]);
            let pulls = [
                won(row.wrapping_sub(1), UP),
                won(row, RIGHT) >> 1,
                won(row + 1, DOWN),
                won(row, LEFT) << 1,
            ];
            let Some(lane) = self.lanes.get_mut(row) else {
                break;
            };
            let fresh = without(both(pulls, Ring::of(self.floor, row).stands()), lane.won);
            if any(fresh) != 0 {
                lane.pulled = either(lane.pulled, fresh);
                self.queue.put_front(row);
            }
        }
    }
}

/// Wins the sides that a long way round joins to won ones, and says whether there were any.
fn settle_doubts(lane: &mut Lane, row: usize, walls: &mut Walls<'_>) -> bool {
    let mut has_gained = false;
    for box_at in columns(core::mem::take(&mut lane.doubts)).map(|col| Cell::new(row, col)) {
        let mut joined = Sides::NONE;
        for (&won, push) in lane.won.iter().zip(Direction::ALL) {
            if box_at.is_in(won) && !joined.contains(push) {
                joined = joined.union(walls.sides_joined(box_at, push));
            }
        }
        for (won, push) in lane.won.iter_mut().zip(Direction::ALL) {
            if joined.contains(push) && !box_at.is_in(*won) {
                *won |= box_at.bit();
                has_gained = true;
            }
        }
    }
    has_gained
}
