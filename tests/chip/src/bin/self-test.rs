//! Checks every solver on the chip against known answers, and exits with 1 if any is wrong.
//!
//! Each test keeps one solver on the stack and reuses it for all its cases. So the solvers take
//! turns in the Cortex-M0's 16 KB, and overflowing that is a fault, which also fails the run.

#![no_std]
#![no_main]

use chip::{puzzles, score::Test};

include!(concat!(env!("OUT_DIR"), "/subjects.rs"));

board::entry!(main);

fn main() {
    // Called through opaque pointers, the tests cannot be merged into one large stack frame.
    let subjects = core::hint::black_box(of_each_subject!(self_test::TESTS as &[Test]));
    let tests = subjects.into_iter().flat_map(|(_, tests)| tests);
    if tests.filter(|test| !test().report()).count() > 0 {
        board::fail("self-test failed");
    }
    board::println!("self-test passed");
}

#[panic_handler]
fn panic(info: &core::panic::PanicInfo) -> ! {
    board::fail(info)
}
