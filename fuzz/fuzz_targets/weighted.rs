//! `WeightedWalker` against Dijkstra's search, under any order of calls.

#![no_main]

use support::checks::weighted::{Script, check};

gridstep_fuzz::target!(|script: Script| check(&script));
