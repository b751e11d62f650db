//! All that is peculiar to AVR. Each item says when it can go, and docs/arduino.md has the faults.

const IS_AVR: bool = cfg!(target_arch = "avr");

// Older compilers know no feature of AVR's, not even `lpm`, and so cannot say that `mul` is off.
#[allow(unexpected_cfgs)]
const LOSES_PRODUCTS: bool =
    IS_AVR && cfg!(any(target_feature = "mul", not(target_feature = "lpm")));

/// For a `const` block in the `new` of a solver that multiplies. Whether a product is lost depends
/// on the stack frame that the code is inlined into, so no test could clear such a solver. Its type
/// delays the assertion until a program makes one.
///
/// It can go when the oldest supported Rust keeps the product of `mul` across an access to the frame.
pub(crate) const fn assert_sound_multiplication<Solver>() {
    assert!(
        size_of::<Solver>() == 0 || !LOSES_PRODUCTS,
        "gridstep: LLVM miscompiles this solver for AVR unless `mul` is off; see docs/arduino.md"
    );
}

/// What holds the cells of a row. The C builder asks for 16 bits in an AVR archive of at most 16×16,
/// where the upper half would double each operation and each row. No small map can then be larger.
///
/// It can go when stable Rust can pick a type by `COLS`.
#[cfg(gridstep_word = "16")]
pub(crate) type Word = u16;
#[cfg(not(gridstep_word = "16"))]
pub(crate) type Word = u32;

/// Whether a long loop that is not hot should stay rolled up. It can go with the 32 KB chips.
pub(crate) const IS_SHORT_OF_FLASH: bool = IS_AVR;

/// Keeps a function out of line. It can go when LLVM's inliner knows that a 32-bit shift is a loop.
macro_rules! out_of_line_on_avr {
    ($(#[doc = $line:expr])* #[inline(always)] $function:item) => {
        $(#[doc = $line])*
        #[cfg_attr(target_arch = "avr", inline(never))]
        #[cfg_attr(not(target_arch = "avr"), inline(always))]
        $function
    };
    ($function:item) => {
        #[cfg_attr(target_arch = "avr", inline(never))]
        #[cfg_attr(not(target_arch = "avr"), inline)]
        $function
    };
}
pub(crate) use out_of_line_on_avr;

/// Inlines a function that a program calls from few places, and whose error would be returned through
/// a stack frame. It can go when LLVM's inliner knows how much code such a frame takes.
macro_rules! inlined_on_avr {
    ($function:item) => {
        #[cfg_attr(target_arch = "avr", inline(always))]
        $function
    };
}
pub(crate) use inlined_on_avr;

/// For a default that LLVM would load through a pointer, which on AVR keeps the constant in RAM. It
/// can go when constants are read from flash.
#[inline(always)]
pub(crate) fn built_in_place<T>(value: T) -> T {
    if IS_AVR {
        core::hint::black_box(value)
    } else {
        value
    }
}

/// Whether to find a word's ends with [`lowest_bit`] and [`highest_bit`]. LLVM writes out a count of
/// zeros, in hundreds of bytes a use. All three can go when it calls a routine instead.
pub(crate) const COUNTS_ZEROS_BADLY: bool = IS_AVR;

#[inline(always)]
pub(crate) fn lowest_bit(word: Word) -> Option<u8> {
    shifts_to_empty(word, |word| word << 1).map(|shifts| Word::BITS as u8 - shifts)
}

#[inline(always)]
pub(crate) fn highest_bit(word: Word) -> Option<u8> {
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
