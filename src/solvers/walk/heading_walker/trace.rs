//! Reads a route out of the list of settled states.
//!
//! Each state was settled from one listed before it, so one pass backward meets all of the route's.
//! The pass gathers the moves at the list's end, in order. Its writing never overtakes its reading.

use super::state::{AxisState, Settled};
use crate::cell::Cell;
use crate::geometry::Direction;
use crate::solvers::shared::{Budget, Run, Work, batch};
use core::task::{Poll, ready};

const ENTRIES_A_SLICE: usize = batch(96, 3);

/// A route. Most are only priced, so the pass waits for the first read.
#[derive(Clone, Copy)]
pub(super) struct Trace {
    /// The step into the goal, which is in no list. It is blank for a route with no move.
    last_move: Settled,
    /// The state that the pass is looking for, in the list's first `unscanned` entries.
    wanted: AxisState,
    unscanned: u16,
    /// The other moves lie in the list from `first` up to `end`, and `next` is the next to be read.
    first: u16,
    next: u16,
    end: u16,
}

impl Trace {
    pub(super) const NO_MOVES: Self = Self {
        last_move: Settled::BLANK,
        wanted: AxisState::ORIGIN,
        unscanned: 0,
        first: 0,
        next: 0,
        end: 0,
    };

    /// The route that `last_move` ends, when the list has `len` entries.
    #[inline]
    pub(super) fn ending_with(last_move: Settled, len: usize) -> Self {
        let len = len as u16;
        Self {
            last_move,
            wanted: last_move.previous(),
            unscanned: len,
            first: len,
            next: len,
            end: len,
        }
    }

    pub(super) fn goal(&self) -> Option<Cell> {
        (self.last_move.direction()).map(|_| self.last_move.state().cell())
    }

    pub(super) fn rewind(&mut self) {
        self.next = self.first;
    }

    #[inline(never)]
    pub(super) fn next_run(
        &mut self,
        settled: &mut [Settled],
        budget: &mut Budget,
    ) -> Poll<Option<Run<Direction>>> {
        while self.unscanned != 0 {
            ready!(budget.spend(Work::SLICE));
            self.gather(settled);
        }
        let Some(step) = self.move_at(settled, self.next) else {
            return Poll::Ready(None);
        };
        let first = self.next;
        self.next += 1;
        while self.move_at(settled, self.next) == Some(step) {
            self.next += 1;
        }
        let len = (self.next - first) as u8;
        Poll::Ready(Some(Run { step, len }))
    }

    /// One slice of the pass.
    #[inline(always)]
    fn gather(&mut self, settled: &mut [Settled]) {
        let (mut wanted, mut first) = (self.wanted, usize::from(self.first));
        let end = usize::from(self.unscanned).min(settled.len());
        let start = end.saturating_sub(ENTRIES_A_SLICE);
        for index in (start..end).rev() {
            if let Some(&entry) = settled.get(index)
                && entry.state() == wanted
            {
                wanted = entry.previous();
                if entry.direction().is_some()
                    && let Some(slot) = settled.get_mut(first.wrapping_sub(1))
                {
                    (*slot, first) = (entry, first - 1);
                }
            }
        }
        (self.wanted, self.unscanned) = (wanted, start as u16);
        (self.first, self.next) = (first as u16, first as u16);
    }

    #[inline(always)]
    fn move_at(&self, settled: &[Settled], index: u16) -> Option<Direction> {
        if index < self.end {
            settled.get(usize::from(index))?.direction()
        } else {
            self.last_move.direction().filter(|_| index == self.end)
        }
    }
}
