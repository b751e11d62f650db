//! Firmware that calls all of gridstep's public API, and links only if none of it can panic.
//!
//! It is never run. `measure no-panic` links it for each chip, and fails if it leaves a public
//! function out. It has no allocator either, so any use of one also fails the link.

#![no_std]
#![no_main]

mod formats;
mod maps;

use chip::opaque::{any, keep};
#[allow(
    unused_imports,
    reason = "for the types that a subject's sections share"
)]
use chip::puzzles;

include!(concat!(env!("OUT_DIR"), "/subjects.rs"));

board::entry!(main);

fn main() {
    if cfg!(planted) {
        return keep(gridstep::Direction::ALL[any::<usize>()]);
    }
    if cfg!(not(only)) {
        maps::link();
        formats::link();
    }
    keep(of_each_subject!(no_panic::link as fn()));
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
