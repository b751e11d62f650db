//! One set of solvers through changing maps and half-read routes.

#![no_main]

use gridstep_fuzz::checks::reuse;

libfuzzer_sys::fuzz_target!(|script: reuse::Script| reuse::check(&script));
