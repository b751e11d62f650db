//! Sliced solves against blocking ones, with changes of map, restarts and rewinds between the calls.

#![no_main]

use support::checks::slices;

libfuzzer_sys::fuzz_target!(|script: slices::Script| {
    slices::check(&script);
    gridstep_fuzz::climb();
});
