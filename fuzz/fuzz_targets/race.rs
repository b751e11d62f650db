//! `Racer` against a search straight from the rules, with any times and any order of calls.

#![no_main]

use support::checks::race::{self, RaceInput};

gridstep_fuzz::target!(|input: RaceInput| race::check(&input));
