//! The packed form against the reference: whole, torn, cut, flipped and forged.

#![no_main]

use support::checks::packed::{self, Case};

libfuzzer_sys::fuzz_target!(|case: Case| {
    packed::check(&case);
    gridstep_fuzz::climb();
});
