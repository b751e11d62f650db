//! Any calls of `Explorer`, in any order, against a fresh flood.

#![no_main]

use support::checks::explorer::{self, Script};

libfuzzer_sys::fuzz_target!(|script: Script| {
    explorer::check(&script);
    gridstep_fuzz::climb();
});
