//! Any calls of `Explorer`, in any order, against a fresh flood.

#![no_main]

use support::checks::explorer::{self, Script};

gridstep_fuzz::target!(|script: Script| explorer::check(&script));
