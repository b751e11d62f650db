//! A newcomer's first firmware: the two classic calls. `.ci/firmware profile` builds it as a project
//! of its own, with the README's profile.

#![no_std]
#![no_main]

use core::hint::black_box;

#[unsafe(no_mangle)]
extern "C" fn reset() -> ! {
    loop {
        let _ = black_box(gridstep::min_moves(black_box(&[[1, 3], [0, 2]])));
        let _ = black_box(gridstep::min_pushes(black_box(&["SB.T"])));
    }
}

/// In a release build it calls a symbol that nothing defines, so that no panic path links.
#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    unsafe extern "C" {
        safe fn a_panic_path_is_left() -> !;
    }
    if cfg!(not(debug_assertions)) {
        a_panic_path_is_left();
    }
    loop {}
}
