//! Typed maps: no panic on any bytes, and a map written in any style reads back equal.

#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| support::formats::read_typed(data));
