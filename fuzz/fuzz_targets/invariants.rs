//! What must hold whatever the answer is, with no reference.

#![no_main]

use support::checks::{input::AnyInput, invariants};

gridstep_fuzz::target!(|input: AnyInput| invariants::check(&input.0));
