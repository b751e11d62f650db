//! Each solver under any calls in any order, with bad input and changing maps.

#![no_main]

use support::checks::session;

libfuzzer_sys::fuzz_target!(|script: session::Script| {
    session::check(&script);
    gridstep_fuzz::climb();
});
