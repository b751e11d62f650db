//! Sokoban files: no panic on any bytes, and a level reads back equal.

#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| support::formats::read_sokoban(data));
