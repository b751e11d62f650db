//! Clean rows against the obvious reader, and the one-call solvers against the others.

#![no_main]

#[path = "../../tests/formats/checks.rs"]
#[allow(dead_code)]
mod checks;

libfuzzer_sys::fuzz_target!(|data: &[u8]| checks::parse(data));
