//! The three maze formats: no panic on any bytes, and a maze reads back equal.

#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| support::formats::read_maze(data));
