//! Sliced solves against blocking ones, with walls that change in the middle of a search.

#![no_main]

use support::checks::session;

gridstep_fuzz::target!(|script: session::Interrupted| session::check_interrupted(&script));
