//! Holds a loop to its proven number of steps, in debug builds and so in the tests and fuzzers.

/// The steps that are left. In a release build it is nothing.
#[derive(Clone, Copy)]
pub(crate) struct Tally([usize; cfg!(debug_assertions) as usize]);

impl Tally {
    pub(crate) const ZERO: Self = Self([0; cfg!(debug_assertions) as usize]);

    #[inline(always)]
    pub(crate) fn of(steps: impl Fn() -> usize) -> Self {
        Self(Self::ZERO.0.map(|_| steps()))
    }

    #[inline(always)]
    pub(crate) fn count_step(&mut self) {
        for left in &mut self.0 {
            *left = left.checked_sub(1).expect("a step within the bound");
        }
    }
}
