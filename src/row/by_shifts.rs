//! A word's first and last column, by loops. On AVR, counting its leading or trailing zeros is
//! written out, in hundreds of bytes a use.

use super::Word;

#[inline(always)]
pub(super) fn first(word: Word) -> Option<u8> {
    shifts_to_empty(word, |word| word << 1).map(|shifts| Word::BITS as u8 - shifts)
}

#[inline(always)]
pub(super) fn last(word: Word) -> Option<u8> {
    shifts_to_empty(word, |word| word >> 1).map(|shifts| shifts - 1)
}

/// `None` if the word is empty already.
#[inline(always)]
fn shifts_to_empty(mut word: Word, shift: impl Fn(Word) -> Word) -> Option<u8> {
    let mut shifts = 0;
    while word != 0 {
        // Hidden, or the compiler would turn the loop back into the count.
        (word, shifts) = (shift(word), core::hint::black_box(shifts) + 1);
    }
    (shifts != 0).then_some(shifts)
}
