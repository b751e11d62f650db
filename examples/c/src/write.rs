//! Maps as text. AVR has none of this: `core::fmt` needs an aligned stack, and is wrong there.

use crate::map::{AnyMap, gridstep_map};
use crate::memory::{Buffer, open};
use crate::status::*;
use core::ffi::c_char;
use core::fmt::{self, Write};

/// Writes the map as a string that reads back equal. `length` counts the terminating zero.
/// In a buffer that is too short, the string is cut off, but still terminated.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_map_write(
    map: *const gridstep_map,
    text: *mut c_char,
    capacity: usize,
    length: *mut usize,
) -> gridstep_status {
    status(|| {
        let mut text = unsafe { Buffer::new(text.cast::<u8>(), capacity, length) }?;
        // Writing to a `Buffer` cannot fail.
        let _ = match unsafe { open(map) }? {
            AnyMap::Grid(grid) => write!(text, "{grid}"),
            AnyMap::Maze(_, maze) => write!(text, "{maze}"),
        };
        text.push_last(0);
        text.finish()
    })
}

impl Write for Buffer<'_, u8> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        text.bytes().for_each(|byte| self.push(byte));
        Ok(())
    }
}
