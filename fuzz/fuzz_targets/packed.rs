//! The packed form against the reference: whole, torn, cut, flipped and forged.

#![no_main]

use support::checks::packed::{self, Case};

gridstep_fuzz::target!(|case: Case| packed::check(&case));
