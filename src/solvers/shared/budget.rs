//! How much a search may do before it returns to its caller.

use crate::avr::out_of_line_on_avr;
use core::task::Poll;

/// A piece of work that is not interrupted, measured as a share of a slice.
///
/// Each piece does at most a pass or two over the rows, or a fixed number of cells, whatever the map
/// holds, and is charged for its slowest case. At 20×20 a slice is about 1,500 Cortex-M3
/// instructions, and twice that in the searches with prices.
#[derive(Clone, Copy)]
pub(crate) struct Work(u32);

impl Work {
    const SHARES: u32 = 60;
    pub(crate) const SLICE: Self = Self::fitting::<1>();

    /// Work of which `PIECES` make a slice. It is never more than a slice, so that every call with
    /// a slice to spend gets something done.
    #[inline(always)]
    pub(crate) const fn fitting<const PIECES: u32>() -> Self {
        const { assert!(1 <= PIECES && Self::SHARES / (Self::SHARES / PIECES) == PIECES) };
        Self(Self::SHARES / batch(PIECES as usize, 1) as u32)
    }
}

/// How many of something are done without a pause. A build for fuzzing has the `tiny` number, so that
/// small maps reach every pause.
#[inline(always)]
pub(crate) const fn batch(real: usize, tiny: usize) -> usize {
    if cfg!(fuzzing) { tiny } else { real }
}

/// What is left of a call's slices.
#[derive(Clone)]
pub struct Budget(u32);

impl Budget {
    #[inline]
    pub(crate) fn of(slices: u16) -> Self {
        const { assert!(Work::SHARES <= u16::MAX as u32) };
        Self(u32::from(slices) * Work::SHARES)
    }

    out_of_line_on_avr!(
        /// Pays for `work` before it is done, or is `Pending` if the search must pause here.
        ///
        /// A search must do the same work in the same order wherever it pauses. That is why sliced and
        /// blocking solves give the same route.
        #[inline(always)]
        pub(crate) fn spend(&mut self, work: Work) -> Poll<()> {
            match self.0.checked_sub(work.0) {
                Some(left) => {
                    self.0 = left;
                    Poll::Ready(())
                }
                None => Poll::Pending,
            }
        }
    );

    /// Pays for `work` that every call has done already. If that is a whole slice it goes unpaid, or
    /// a call with one slice would get nowhere.
    #[inline(always)]
    pub(crate) fn deduct(&mut self, work: Work) {
        self.0 = self.0.saturating_sub(work.0 % Work::SHARES);
    }
}

/// A blocking solve: calls `resume` until it is ready.
#[inline(always)]
pub(crate) fn block_on<T>(mut resume: impl FnMut(&mut Budget) -> Poll<T>) -> T {
    loop {
        if let Poll::Ready(outcome) = resume(&mut Budget(u32::MAX)) {
            return outcome;
        }
    }
}
