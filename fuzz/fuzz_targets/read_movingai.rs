//! Moving AI maps: no panic on any bytes, and a map reads back equal.

#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| support::formats::read_movingai(data));
