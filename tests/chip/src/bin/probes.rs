//! Measures one solver or baseline for `measure`, or holds some so that their flash can be weighed.

#![no_std]
#![no_main]

use chip::puzzles;

include!(concat!(env!("OUT_DIR"), "/subjects.rs"));

board::entry!(main);

fn main() {
    for (_, main) in of_each_subject!(probes::main as fn()) {
        main();
    }
}

#[panic_handler]
fn panic(info: &core::panic::PanicInfo) -> ! {
    // The baselines are not charged for formatting their panics.
    match option_env!("SERVED") {
        None => board::exit(1),
        Some(_) => board::fail(info),
    }
}
