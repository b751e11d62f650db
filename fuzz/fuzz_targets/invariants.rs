//! What must hold whatever the answer is, with no reference.

#![no_main]

use support::checks::{input::AnyInput, invariants};

libfuzzer_sys::fuzz_target!(|input: AnyInput| {
    invariants::check(&input.0);
    gridstep_fuzz::climb();
});
