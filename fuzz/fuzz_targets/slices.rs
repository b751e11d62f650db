//! Sliced solves against blocking ones, with walls that change in the middle of a search.

#![no_main]

use support::checks::session;

libfuzzer_sys::fuzz_target!(|script: session::Interrupted| {
    session::check_interrupted(&script);
    gridstep_fuzz::climb();
});
