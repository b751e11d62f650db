//! Several goals, a final heading, and the reach of a walk or a box, against the reference.

#![no_main]

use support::checks::questions::{self, Case};

gridstep_fuzz::target!(|case: Case| questions::check(&case));
