//! Firmware that holds only the probes whose bits are set in the build's `PROBES`.
//!
//! It is weighed, not run: the probes' flash is its size less its size with no probe.

#![no_std]
#![no_main]

use probes::{Solve, setting, solver};
use puzzles::protocol::Probe;

const CHOSEN: usize = setting(option_env!("PROBES"), 0);

/// The same length whatever is chosen, so the table itself drops out of the difference.
static KEPT: [Option<Solve>; Probe::ALL.len()] = {
    let mut kept = [None; Probe::ALL.len()];
    let mut index = 0;
    while index < kept.len() {
        if CHOSEN >> index & 1 != 0 {
            kept[index] = Some(solver(Probe::ALL[index]));
        }
        index += 1;
    }
    kept
};

board::entry!(main);

fn main() {
    core::hint::black_box(&KEPT);
}

/// Prints nothing, so that the baselines are not charged for formatting their panics.
#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    board::exit(1)
}
