//! What only the static library has.

use crate::capacity::{COLS, Cells, Grid, Maze, ROWS, SMALL_COLS, SMALL_ROWS};

/// Rust asks for a handler, but nothing calls it: `make test` finds no trace of it in any archive.
#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    loop {}
}

/// Rust's own `memcpy` and `memset` take 1 KB of flash to be fast on long runs, and ours are short.
/// The builder hides these names from the firmware.
#[cfg(all(target_arch = "arm", target_os = "none"))]
mod small_memcpy {
    use core::mem::MaybeUninit;

    /// Were this not volatile, the compiler would turn it into a call to `memcpy`.
    unsafe fn copy<T>(to: *mut MaybeUninit<T>, from: *const MaybeUninit<T>, count: usize) {
        for index in 0..count {
            unsafe { to.add(index).write_volatile(from.add(index).read()) };
        }
    }

    #[unsafe(no_mangle)]
    unsafe extern "aapcs" fn __aeabi_memcpy(to: *mut u8, from: *const u8, length: usize) {
        unsafe { copy::<u8>(to.cast(), from.cast(), length) }
    }

    #[unsafe(no_mangle)]
    unsafe extern "aapcs" fn __aeabi_memcpy4(to: *mut u32, from: *const u32, length: usize) {
        let words = length / 4;
        unsafe {
            copy::<u32>(to.cast(), from.cast(), words);
            __aeabi_memcpy(to.add(words).cast(), from.add(words).cast(), length % 4);
        }
    }

    #[unsafe(no_mangle)]
    unsafe extern "aapcs" fn __aeabi_memclr4(to: *mut u32, length: usize) {
        unsafe {
            (0..length / 4).for_each(|index| to.add(index).write_volatile(0));
            (length & !3..length).for_each(|index| to.cast::<u8>().add(index).write_volatile(0));
        }
    }
}

/// The interface has no float, so the archive suits firmware with any `-mfloat-abi`. 3 says that.
#[cfg(all(target_arch = "arm", target_abi = "eabi", target_os = "none"))]
mod any_float_abi {
    core::arch::global_asm!(".eabi_attribute Tag_ABI_VFP_args, 3");
}

/// Stores each value under a name. The builder copies them into the header and drops them, which is
/// how it learns them for a target that it cannot run.
macro_rules! tell_the_header {
    ($($name:ident = $value:expr,)*) => {$(
        const _: () = {
            #[unsafe(export_name = concat!("define_", stringify!($name)))]
            static VALUE: [u8; 4] = ($value as u32).to_le_bytes();
        };
    )*};
}
pub(crate) use tell_the_header;

tell_the_header! {
    GRIDSTEP_POINTER_BITS = usize::BITS,
    GRIDSTEP_MAX_ROWS = ROWS,
    GRIDSTEP_MAX_COLS = COLS,
    GRIDSTEP_MAX_SMALL_ROWS = SMALL_ROWS,
    GRIDSTEP_MAX_SMALL_COLS = SMALL_COLS,
    GRIDSTEP_GRID_PACKED_LEN = Grid::PACKED_LEN,
    GRIDSTEP_MAZE_PACKED_LEN = Maze::PACKED_LEN,
    GRIDSTEP_CELL_SET_PACKED_LEN = Cells::PACKED_LEN,
    GRIDSTEP_EXPLORER_PACKED_LEN = Maze::PACKED_LEN,
}
