//! Any readings, bumps and calls of `Mouse`, against a true maze.

#![no_main]

use support::checks::contest::{self, Contest};

libfuzzer_sys::fuzz_target!(|contest: Contest| {
    contest::check(&contest);
    gridstep_fuzz::climb();
});
