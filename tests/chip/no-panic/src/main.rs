//! Firmware that calls all of gridstep's public API, and links only if none of it can panic.
//!
//! It is never run. `measure no-panic` links it for each chip, and fails if it leaves a public
//! function out. It has no allocator either, so any use of one also fails the link.

#![no_std]
#![no_main]

mod explorer;
mod formats;
mod large;
mod maps;
mod motion;
mod opaque;
mod packed;
mod questions;
mod race;
mod slices;
mod solvers;
mod weighted;

board::entry!(main);

fn main() {
    maps::values();
    motion::values();
    formats::values();
    packed::values();
    race::values();
    questions::values();
    solvers::values();
    explorer::values();
    weighted::values();
    large::all();
    at_capacity::<20, 20>();
    #[cfg(feature = "capacities")]
    {
        at_capacity::<32, 32>();
        at_capacity::<1, 3>();
    }

    #[cfg(feature = "planted")]
    opaque::keep(gridstep::Direction::ALL[opaque::any::<usize>()]);
}

fn at_capacity<const ROWS: usize, const COLS: usize>() {
    maps::sized::<ROWS, COLS>();
    solvers::sized::<ROWS, COLS>();
    slices::sized::<ROWS, COLS>();
    explorer::sized::<ROWS, COLS>();
    motion::sized::<ROWS, COLS>();
    formats::sized::<ROWS, COLS>();
    packed::sized::<ROWS, COLS>();
    race::sized::<ROWS, COLS>();
    questions::sized::<ROWS, COLS>();
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    unsafe extern "C" {
        /// Defined nowhere. The linker asks for it only if something can reach this handler.
        safe fn a_panic_path_is_left() -> !;
    }
    // Unoptimised code is full of panics, and is built only to list its functions.
    if cfg!(debug_assertions) {
        board::exit(1)
    }
    a_panic_path_is_left()
}
