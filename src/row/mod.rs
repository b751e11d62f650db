//! A row of cells, one bit each. No other module knows how wide a word is.
//!
//! Bit `c` is column `c`. The pictures show column 0 on the left, as the map does, so a move to the
//! right is a shift toward the high bits.

use crate::avr::{self, Word, out_of_line_on_avr};
use core::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not};

/// The columns that one word holds.
pub(crate) const WORD_COLS: usize = Word::BITS as usize;
const WORD_BYTES: usize = size_of::<Word>();

/// The `WORDS` that a capacity of `cols` columns needs. Stable Rust cannot work it out for you.
///
/// It is 1, the default, for up to 32 columns.
///
/// ```
/// use gridstep::{Grid, Walker, words};
///
/// type Screen = Grid<25, 80, { words(80) }>;
/// type ScreenWalker = Walker<25, 80, { words(80) }>;
/// ```
pub const fn words(cols: usize) -> usize {
    cols.div_ceil(WORD_COLS)
}

/// A set of the columns of one row. Any column may be asked about, and those past its end are absent.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Row<const WORDS: usize = 1>([Word; WORDS]);

/// Builds a row word by word, in a `const fn` too. A row of one word skips the loop, which the
/// compiler would not always remove when it optimises for size.
macro_rules! by_word {
    (|$index:ident| $word:expr) => {{
        let (mut words, mut $index) = ([0; WORDS], 0);
        while $index < WORDS {
            words[$index] = $word;
            if WORDS == 1 {
                break;
            }
            $index += 1;
        }
        Row(words)
    }};
}

impl<const WORDS: usize> Row<WORDS> {
    pub(crate) const EMPTY: Self = Self([0; WORDS]);
    pub(crate) const FULL: Self = Self([Word::MAX; WORDS]);

    /// Column `col` alone.
    #[inline(always)]
    pub(crate) const fn only(col: u8) -> Self {
        by_word!(|index| (1 as Word).unbounded_shl(bit_in_word(col, index)))
    }

    /// Every column left of `col`.
    #[inline(always)]
    pub(crate) const fn left_of(col: u8) -> Self {
        by_word!(|index| {
            let bits = (col as u32).saturating_sub(index as u32 * Word::BITS);
            !Word::MAX.unbounded_shl(bits)
        })
    }

    /// The same for a `col` that is one of the row's, which spares a one-word row the check.
    #[inline(always)]
    pub(crate) const fn left_of_own(col: u8) -> Self {
        Self::left_of(if WORDS == 1 {
            col % WORD_COLS as u8
        } else {
            col
        })
    }

    #[inline(always)]
    pub(crate) const fn has(&self, col: u8) -> bool {
        let index = col as usize / WORD_COLS;
        index < WORDS && self.0[index] >> (col as u32 % Word::BITS) & 1 != 0
    }

    /// Adds `col` if it is absent, and takes it out if it is present.
    #[inline(always)]
    pub(crate) const fn toggle(&mut self, col: u8) {
        let index = col as usize / WORD_COLS;
        if index < WORDS {
            self.0[index] ^= 1 << (col as u32 % Word::BITS);
        }
    }

    /// `|`, for a `const fn`.
    #[inline(always)]
    pub(crate) const fn union(self, other: Self) -> Self {
        by_word!(|index| self.0[index] | other.0[index])
    }

    /// `&`, for a `const fn`.
    #[inline(always)]
    pub(crate) const fn intersection(self, other: Self) -> Self {
        by_word!(|index| self.0[index] & other.0[index])
    }

    #[inline(always)]
    pub(crate) const fn without(self, other: Self) -> Self {
        by_word!(|index| self.0[index] & !other.0[index])
    }

    #[inline(always)]
    pub(crate) const fn is_empty(&self) -> bool {
        let (mut any, mut index) = (self.0[0], 1);
        while index < WORDS {
            any |= self.0[index];
            index += 1;
        }
        any == 0
    }

    #[inline]
    pub(crate) const fn len(&self) -> usize {
        let (mut count, mut index) = (0, 0);
        while index < WORDS {
            count += self.0[index].count_ones() as usize;
            index += 1;
        }
        count
    }

    /// Every cell one column further right.
    #[inline(always)]
    pub(crate) const fn moved_right(self) -> Self {
        by_word!(|index| {
            let before = if index > 0 { self.0[index - 1] } else { 0 };
            self.0[index] << 1 | before >> (Word::BITS - 1)
        })
    }

    /// Every cell one column further left.
    #[inline(always)]
    pub(crate) const fn moved_left(self) -> Self {
        by_word!(|index| {
            let has_next = index + 1 < WORDS;
            let after = if has_next { self.0[index + 1] } else { 0 };
            self.0[index] >> 1 | after << (Word::BITS - 1)
        })
    }

    /// These cells, and all that they reach by moving right. `exits` has the cells that may be left
    /// rightward.
    ///
    /// ```text
    /// exits   .####.##.
    /// self    ..#......
    /// result  ..####...
    /// ```
    #[inline(always)]
    pub(crate) const fn slide_right(self, exits: Self) -> Self {
        let mut carry = 0;
        by_word!(|index| {
            let cells = slide_right(self.0[index] | carry, exits.0[index]);
            carry = (cells & exits.0[index]) >> (Word::BITS - 1);
            cells
        })
    }

    /// The mirror image of [`slide_right`](Self::slide_right).
    #[inline(always)]
    pub(crate) const fn slide_left(mut self, exits: Self) -> Self {
        let (mut index, mut carry) = (WORDS, 0);
        while index > 1 {
            index -= 1;
            self.0[index] = slide_left(self.0[index] | carry, exits.0[index]);
            carry = (self.0[index] & exits.0[index]) << (Word::BITS - 1);
        }
        self.0[0] = slide_left(self.0[0] | carry, exits.0[0]);
        self
    }

    /// The leftmost column.
    #[inline(always)]
    pub(crate) fn first(&self) -> Option<u8> {
        if const { avr::COUNTS_ZEROS_BADLY && WORDS == 1 } {
            return avr::lowest_bit(self.0[0]);
        }
        let mut index = 0;
        while *self.0.get(index)? == 0 {
            index += 1;
        }
        Some((index as u32 * Word::BITS + self.0.get(index)?.trailing_zeros()) as u8)
    }

    /// The rightmost column.
    #[inline(always)]
    pub(crate) fn last(&self) -> Option<u8> {
        if const { avr::COUNTS_ZEROS_BADLY && WORDS == 1 } {
            return avr::highest_bit(self.0[0]);
        }
        let mut index = WORDS - 1;
        while *self.0.get(index)? == 0 {
            index = index.wrapping_sub(1);
        }
        Some((index as u32 * Word::BITS + self.0.get(index)?.checked_ilog2()?) as u8)
    }

    /// Takes the leftmost column out.
    #[inline(always)]
    pub(crate) fn pop_first(&mut self) -> Option<u8> {
        let col = self.first()?;
        let word = self.0.get_mut(usize::from(col) / WORD_COLS)?;
        *word &= word.wrapping_sub(1);
        Some(col)
    }

    /// The columns, from the left.
    #[inline]
    pub(crate) fn columns(mut self) -> impl Iterator<Item = u8> + Clone {
        core::iter::from_fn(move || self.pop_first())
    }

    /// Columns `4 * group` to `4 * group + 3`, each as the lowest bit of a byte.
    ///
    /// ```text
    /// group   ab.d
    /// result  a.......b...............d.......
    /// ```
    #[inline(always)]
    pub(crate) fn four_as_bytes(&self, group: usize) -> u32 {
        #[rustfmt::skip]
        const BYTES: [u32; 16] = [
            0x0000_0000, 0x0000_0001, 0x0000_0100, 0x0000_0101,
            0x0001_0000, 0x0001_0001, 0x0001_0100, 0x0001_0101,
            0x0100_0000, 0x0100_0001, 0x0100_0100, 0x0100_0101,
            0x0101_0000, 0x0101_0001, 0x0101_0100, 0x0101_0101,
        ];
        let word = self.0.get(4 * group / WORD_COLS).copied().unwrap_or(0);
        BYTES[(word >> (4 * group % WORD_COLS)) as usize % 16]
    }

    out_of_line_on_avr!(
        /// `checksum`, with the first word's columns stirred in. Each step can be undone, so no
        /// difference is lost.
        #[inline(always)]
        #[allow(clippy::useless_conversion)] // A word can be narrower.
        pub(crate) fn mixed_into(&self, checksum: u32) -> u32 {
            /// 2³² over the golden ratio. Being odd, it multiplies no two words to one.
            const STIR: u32 = 0x9E37_79B9;
            let product = (checksum ^ u32::from(self.0[0])).wrapping_mul(STIR);
            (product ^ product >> 16).wrapping_mul(STIR)
        }
    );

    /// Each word's columns as a row of their own, from the left.
    #[inline(always)]
    pub(crate) fn strips(self) -> [Row; WORDS] {
        self.0.map(|word| Row([word]))
    }

    /// One of those, which is empty past the row's end.
    #[inline(always)]
    pub(crate) fn strip(&self, index: usize) -> Row {
        Row([self.0.get(index).map_or(0, |&word| word)])
    }

    #[inline(always)]
    pub(crate) fn from_strips(strip: impl Fn(usize) -> Row) -> Self {
        by_word!(|index| strip(index).0[0])
    }

    /// Column `c` is bit `c % 8` of byte `c / 8`, whatever the target's word. Missing bytes are 0,
    /// and those past the row's end are ignored.
    pub(crate) const fn from_bytes(bytes: &[u8]) -> Self {
        let (mut row, mut index) = (Self::EMPTY, bytes.len());
        // From the last byte, so that every shift is by 8, which an 8-bit chip does for nothing.
        while index > 0 {
            index -= 1;
            if index < bytes.len() && index / WORD_BYTES < WORDS {
                let word = &mut row.0[index / WORD_BYTES];
                *word = *word << 8 | bytes[index] as Word;
            }
        }
        row
    }

    /// The same from an iterator.
    #[inline(always)]
    pub(crate) fn from_byte_iter(bytes: impl Iterator<Item = u8>) -> Self {
        let mut row = Self::EMPTY;
        for (index, byte) in bytes.enumerate() {
            if let Some(word) = row.0.get_mut(index / WORD_BYTES) {
                *word |= Word::from(byte) << (8 * (index % WORD_BYTES));
            }
        }
        row
    }

    /// The bytes that hold the first `cols` columns.
    pub(crate) fn bytes(self, cols: u8) -> impl ExactSizeIterator<Item = u8> + Clone {
        (0..cols.div_ceil(8)).map(move |index| self.byte(index.into()))
    }

    /// A byte as [`from_bytes`](Self::from_bytes) takes them. Past the row's end it is 0.
    pub(crate) const fn byte(&self, index: usize) -> u8 {
        if index / WORD_BYTES < WORDS {
            self.0[index / WORD_BYTES].to_le_bytes()[index % WORD_BYTES]
        } else {
            0
        }
    }
}

impl Row {
    /// The first column and the last.
    pub(crate) const ENDS: Self = Row([1 | 1 << (Word::BITS - 1)]);

    /// How many columns on end are present, from `col` rightward. `col` is one of the row's.
    #[inline(always)]
    pub(crate) fn run_right_from(self, col: u8) -> u8 {
        let gaps = Row([!self.0[0].wrapping_shr(col.into())]);
        gaps.first().unwrap_or(WORD_COLS as u8)
    }

    /// The same leftward.
    #[inline(always)]
    pub(crate) fn run_left_from(self, col: u8) -> u8 {
        let gaps = Row([!self.0[0].wrapping_shl(!u32::from(col))]);
        gaps.last()
            .map_or(WORD_COLS as u8, |gap| WORD_COLS as u8 - 1 - gap)
    }

    /// The first column if bit 0 of `ends` is set, and the last if bit 7 is.
    #[inline(always)]
    pub(crate) fn from_ends(ends: u8) -> Self {
        Row([ends as i8 as Word]) & Self::ENDS
    }

    /// Whether it has either of those. Turning the word spares a constant that takes two instructions.
    #[inline(always)]
    pub(crate) fn has_an_end(self) -> bool {
        self.0[0].rotate_left(1) & 3 != 0
    }

    /// What one move to the right, or else to the left, takes into the word beside this one.
    #[inline(always)]
    pub(crate) fn spilled(self, is_rightward: bool) -> Self {
        let far = Word::BITS - 1;
        Row([if is_rightward {
            self.0[0] >> far
        } else {
            self.0[0] << far
        }])
    }

    /// A word's worth of this word and the one to its `right`, from `first % WORD_COLS` on.
    ///
    /// ```text
    /// self, right   abcd efgh
    /// from 1         bcd e
    /// ```
    #[inline(always)]
    pub(crate) fn joined(self, right: Self, first: u8) -> Self {
        let shift = u32::from(first) % Word::BITS;
        Row([self.0[0] >> shift | right.0[0].unbounded_shl(Word::BITS - shift)])
    }

    /// The leftmost column alone. Negating flips every bit above the lowest one.
    #[inline(always)]
    pub(crate) const fn first_alone(self) -> Self {
        Self([self.0[0] & self.0[0].wrapping_neg()])
    }

    /// The same columns in a longer row.
    #[inline(always)]
    pub(crate) fn widened<const WORDS: usize>(self) -> Row<WORDS> {
        let mut row = Row::EMPTY;
        row.0[0] = self.0[0];
        row
    }
}

/// The place of `col` in word `index`. It is past the word's end if `col` lies in another.
#[inline(always)]
const fn bit_in_word(col: u8, index: usize) -> u32 {
    (col as u32).wrapping_sub(index as u32 * Word::BITS)
}

/// Adding a seed to a run of exits sends a carry along it, into the cell after.
#[inline(always)]
const fn slide_right(seeds: Word, exits: Word) -> Word {
    (exits.wrapping_add(seeds & exits) ^ exits) | seeds
}

#[inline(always)]
const fn slide_left(seeds: Word, exits: Word) -> Word {
    // Stable Rust cannot ask for `rbit`. Nearly all Arm cores with atomics have it.
    const REVERSES_BITS: bool = cfg!(any(
        target_arch = "aarch64",
        all(target_arch = "arm", target_has_atomic = "32")
    ));
    if REVERSES_BITS {
        slide_left_by_mirror(seeds, exits)
    } else {
        slide_left_by_doubling(seeds, exits)
    }
}

#[inline(always)]
const fn slide_left_by_mirror(seeds: Word, exits: Word) -> Word {
    slide_right(seeds.reverse_bits(), exits.reverse_bits()).reverse_bits()
}

/// Jumps 1, 2, 4… cells, and keeps in `exits` the cells that can jump that far.
#[inline]
const fn slide_left_by_doubling(mut seeds: Word, mut exits: Word) -> Word {
    let mut jump = 1;
    while seeds & exits != 0 && jump < Word::BITS {
        seeds |= (seeds & exits) >> jump;
        exits &= exits << jump;
        jump *= 2;
    }
    seeds
}

macro_rules! operator {
    ($trait:ident $method:ident, $assign_trait:ident $assign:ident, $operator:tt) => {
        impl<const WORDS: usize> $trait for Row<WORDS> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                by_word!(|index| self.0[index] $operator other.0[index])
            }
        }

        impl<const WORDS: usize> $assign_trait for Row<WORDS> {
            #[inline(always)]
            fn $assign(&mut self, other: Self) {
                *self = *self $operator other;
            }
        }
    };
}

operator!(BitAnd bitand, BitAndAssign bitand_assign, &);
operator!(BitOr bitor, BitOrAssign bitor_assign, |);
operator!(BitXor bitxor, BitXorAssign bitxor_assign, ^);

impl<const WORDS: usize> Not for Row<WORDS> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        by_word!(|index| !self.0[index])
    }
}

#[cfg(test)]
mod tests;
