//! Growing, the algebra of sets and rows of bits, against loops over the cells.

#![no_main]

use support::checks::sets::{self, SetsInput};

gridstep_fuzz::target!(|input: SetsInput| sets::check(&input));
