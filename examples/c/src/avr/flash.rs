//! Texts that stay in an AVR's flash. Any other constant is copied to its 2 KB of RAM at start-up.

use core::ffi::c_char;
use gridstep::formats::Cause;

/// The address in flash of a C string with these bytes. Only avr-libc's `_P` functions can read it.
macro_rules! in_flash {
    ($bytes:expr) => {{
        #[unsafe(link_section = concat!(".progmem.data.", module_path!()))]
        static TEXT: [u8; $bytes.len() + 1] = $crate::flash::terminated($bytes);
        (&raw const TEXT).cast::<core::ffi::c_char>()
    }};
}
pub(crate) use in_flash;

pub(crate) const fn terminated<const LENGTH: usize>(bytes: &[u8]) -> [u8; LENGTH] {
    let mut text = [0; LENGTH];
    text.split_at_mut(bytes.len()).0.copy_from_slice(bytes);
    text
}

unsafe extern "C" {
    fn strncpy_P(to: *mut c_char, in_flash: *const c_char, length: usize) -> *mut c_char;
}

/// Writes the summary of a cause that one of the two C readers can give.
pub(crate) fn spell(cause: Cause, letters: &mut [c_char]) {
    macro_rules! summary_of {
        ($($name:ident $(($byte:expr))? $({ $($fields:tt)* })?),*) => {
            match cause {
                $(Cause::$name { .. } => {
                    const CAUSE: Cause = Cause::$name $(($byte))? $({ $($fields)* })?;
                    in_flash!(CAUSE.summary().as_bytes())
                })*
                _ => in_flash!(b"invalid map"),
            }
        };
    }
    let text = summary_of! {
        Empty, UnknownCharacter(0), MixedLegends, RepeatedSource, RepeatedBox, RepeatedTarget,
        CutOff, RaggedRow { expected: 0, found: 0 },
        TooLarge { rows: 0, cols: 0, max_rows: 0, max_cols: 0 }
    };
    // SAFETY: the text ends in a zero, and the length is that of `letters`.
    unsafe { strncpy_P(letters.as_mut_ptr(), text, letters.len()) };
}
