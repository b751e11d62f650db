//! What a C program that only walks a grid is held against: the same calls, in Rust.

#![no_std]
#![no_main]

use core::hint::black_box;
use gridstep::{Grid, InputError, Pos, Walker};

#[unsafe(no_mangle)]
fn _start(walker: &mut Walker, grid: &mut Grid, from: Pos, to: Pos) -> Result<(), InputError> {
    grid.reset(black_box(20), black_box(20))?;
    grid.set_wall(black_box(from))?;
    grid.set_floor(black_box(to))?;
    black_box(walker.route(grid, from, to)?.map(|route| route.moves()));
    while let Some(direction) = walker.next_move(black_box(&*grid))? {
        black_box(direction);
    }
    Ok(())
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    loop {}
}
