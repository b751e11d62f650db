//! What a probe reports beside its answer.

use super::meter;
use crate::puzzles::protocol::NO_DISTANCE;
use core::hint::black_box;
use core::task::Poll;
use gridstep::{DistanceField, InputError, Search};

/// Where a probe leaves its steps or distances, for the host to check.
pub struct Details<'a> {
    pub(crate) buffer: &'a mut [u16],
    pub(crate) len: usize,
    /// The timer's reading, if the probe stopped it before writing.
    pub(crate) stopped_at: Option<u32>,
    /// In ticks of the timer.
    pub(crate) longest_call: u32,
}

impl Details<'_> {
    /// What the probe does after this is not counted.
    #[inline(always)]
    pub fn stop_timer(&mut self) {
        self.stopped_at = Some(meter::read_timer());
    }

    /// Makes a call, and keeps its length if it is the longest yet. The few instructions that this
    /// takes count toward the probe's total.
    #[inline(always)]
    pub fn time<T>(&mut self, call: impl FnOnce() -> T) -> T {
        let start = meter::read_timer();
        // Opaque at both ends, so that none of the work can move past a reading.
        let result = black_box(black_box(call)());
        self.longest_call = self.longest_call.max(start - meter::read_timer());
        result
    }

    /// Calls `resume` until it is ready, and times each call.
    #[inline(always)]
    pub fn finish<T>(
        &mut self,
        mut resume: impl FnMut() -> Result<Poll<T>, InputError>,
    ) -> Option<T> {
        loop {
            if let Poll::Ready(outcome) = self.time(&mut resume).ok()? {
                return Some(outcome);
            }
        }
    }

    /// Finishes a search that has been started and reads its answer, as a real-time caller does: one
    /// slice a call, and `resume` until it is ready before each step. Every call is timed.
    #[inline(always)]
    pub fn in_slices<M, S: Search<M>>(
        &mut self,
        solver: &mut S,
        map: &M,
        number: impl Fn(S::Step) -> u16,
    ) -> Option<u32> {
        loop {
            let total = self.finish(|| solver.resume(map, 1))??;
            match self.time(|| solver.next_step(map)).ok()? {
                Some(step) => self.push(number(step)),
                None => return Some(total),
            }
        }
    }

    /// Replaces the details. Those cut short by a full buffer fail the host's check.
    #[inline(always)]
    pub fn write(&mut self, values: impl Iterator<Item = u16>) {
        let mut len = 0;
        for (slot, value) in self.buffer.iter_mut().zip(values) {
            *slot = value;
            len += 1;
        }
        self.len = len;
    }

    /// Adds one detail.
    #[inline(always)]
    pub fn push(&mut self, value: u16) {
        if let Some(slot) = self.buffer.get_mut(self.len) {
            *slot = value;
            self.len += 1;
        }
    }

    /// Stops the timer, and writes each cell's distance.
    #[inline(always)]
    pub fn write_field<const N: usize>(&mut self, field: &DistanceField<N>, rows: u8, cols: u8) {
        self.stop_timer();
        let distance = |cell: crate::puzzles::Cell| match field.moves(cell.into()) {
            Ok(Some(moves)) => moves as u16,
            _ => NO_DISTANCE,
        };
        self.write(crate::puzzles::cells(rows, cols).map(distance));
    }
}
