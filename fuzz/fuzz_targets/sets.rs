//! Growing, the algebra of sets and rows of bits, against loops over the cells.

#![no_main]

use support::checks::sets::{self, SetsInput};

libfuzzer_sys::fuzz_target!(|input: SetsInput| {
    sets::check(&input);
    gridstep_fuzz::climb();
});
