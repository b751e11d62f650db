//! What a C program that only walks a grid is held against: `Walker::route` and its moves, in Rust.

#![no_std]
#![no_main]

use core::hint::black_box;
use gridstep::{Grid, Pos, Walker};

#[unsafe(no_mangle)]
extern "C" fn _start(walker: &mut Walker, grid: &Grid, from: &Pos, to: &Pos) {
    if let Ok(Some(route)) = walker.route(grid, *from, *to) {
        black_box(route.moves());
        route.for_each(|direction| _ = black_box(direction));
    }
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    loop {}
}
