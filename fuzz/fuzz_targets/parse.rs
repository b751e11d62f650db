//! Clean rows against the obvious reader, and the one-call solvers against the others.

#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| support::formats::parse(data));
