//! The pusher's visited set: a bit for each place of the box and each side of it.

use crate::cell::Cell;
use crate::geometry::Direction;
use crate::row::Row;
use crate::solvers::push::ring::{ByPush, LEFT, RIGHT, Ring, any, either, without};
use crate::solvers::push::sides::{Sides, Surroundings};
use crate::solvers::shared::Aim;

/// The states whose box is in one row.
#[derive(Clone, Copy)]
pub(super) struct RowStates {
    /// The states from which a plan is known.
    pub(super) reached: ByPush,
    /// The states that a pull has found, where pushing at once is best. Those not yet reached are
    /// the work that waits in this row.
    pub(super) pulled: ByPush,
    /// Cells with one side reached and another not, which a long way round may join.
    pub(super) split: Row,
}

impl RowStates {
    pub(super) const EMPTY: Self = Self {
        reached: [Row::EMPTY; 4],
        pulled: [Row::EMPTY; 4],
        split: Row::EMPTY,
    };

    /// The cells that have a state waiting.
    #[inline(always)]
    pub(super) fn waiting(&self) -> Row {
        any(without(self.pulled, self.reached))
    }

    /// Reaches the waiting states, and all in this row that the ring and pulls toward the aim add.
    #[inline(always)]
    pub(super) fn grow(&mut self, ring: Ring, aim: Aim) {
        self.split |= self.waiting();
        self.spread(ring);

        // A box that will be pushed left is pulled to the right.
        let (stands, reached) = (ring.stands(), self.reached);
        let left = aim
            .slide_right(reached[LEFT], stands[LEFT])
            .without(reached[LEFT]);
        let right = aim
            .slide_left(reached[RIGHT], stands[RIGHT].without(reached[RIGHT]))
            .without(reached[RIGHT]);
        if !(left | right).is_empty() {
            self.pulled = either(self.pulled, [Row::EMPTY, right, Row::EMPTY, left]);
            self.split |= left | right;
            self.spread(ring);
        }
    }

    /// The sides that the ring joins to one `side` of a box.
    #[inline]
    pub(super) fn round_the_ring(ring: Ring, box_at: Cell, side: Direction) -> ByPush {
        let mut states = Self::EMPTY;
        states.reached[side.index()] = box_at.bit();
        states.spread(ring);
        states.reached
    }

    /// Kept out of line: inlined, it runs out of registers.
    #[inline(never)]
    fn spread(&mut self, ring: Ring) {
        self.reached = ring.spread(either(self.reached, self.pulled));
        self.split &= any(without(ring.stands(), self.reached));
    }

    /// Reaches the sides of a split cell that are joined to reached ones, and says whether there
    /// were any.
    #[inline(always)]
    pub(super) fn join(&mut self, box_at: Cell, surroundings: &Surroundings) -> bool {
        self.split = self.split.without(box_at.bit());
        let mut joined = Sides::NONE;
        for (&reached, push) in self.reached.iter().zip(Direction::ALL) {
            if box_at.is_in(reached) && !joined.contains(push) {
                joined = joined.union(surroundings.joined_to(push));
            }
        }
        let mut has_gained = false;
        for (reached, push) in self.reached.iter_mut().zip(Direction::ALL) {
            if joined.contains(push) && !box_at.is_in(*reached) {
                *reached |= box_at.bit();
                has_gained = true;
            }
        }
        has_gained
    }
}
