//! What the operators do, for a `const fn`.

use super::Row;

impl<const WORDS: usize> Row<WORDS> {
    #[inline(always)]
    pub(crate) const fn union(self, other: Self) -> Self {
        by_word!(|index| self.0[index] | other.0[index])
    }

    #[inline(always)]
    pub(crate) const fn intersection(self, other: Self) -> Self {
        by_word!(|index| self.0[index] & other.0[index])
    }
}
