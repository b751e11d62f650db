//! A second Rust static library, as raw as `rustc` writes it, to link beside ours.

#![no_std]

#[unsafe(no_mangle)]
pub extern "C" fn neighbor_divide(dividend: u64, divisor: u64) -> u64 {
    dividend / divisor
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    loop {}
}
