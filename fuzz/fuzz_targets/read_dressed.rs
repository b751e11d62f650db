//! A known map in comments, remarks, headings and wrapping reads as that map, or is refused.

#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    support::dressed::check(data);
});
