//! Moving AI maps: no panic on any bytes, and a map reads back equal.

#![no_main]

#[path = "../../tests/formats/checks.rs"]
#[allow(dead_code)]
mod checks;

libfuzzer_sys::fuzz_target!(|data: &[u8]| checks::read_movingai(data));
