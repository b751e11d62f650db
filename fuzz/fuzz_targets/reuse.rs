//! One set of solvers through changing maps and half-read routes.

#![no_main]

use support::checks::reuse;

libfuzzer_sys::fuzz_target!(|script: reuse::Script| {
    reuse::check(&script);
    gridstep_fuzz::climb();
});
