//! Any readings, bumps and calls of `Mouse`, against a true maze.

#![no_main]

use support::checks::contest::{self, Contest};

gridstep_fuzz::target!(|contest: Contest| contest::check(&contest));
