//! Each solver under any calls in any order, with bad input and changing maps.

#![no_main]

use support::checks::session;

gridstep_fuzz::target!(|script: session::Script| session::check(&script));
