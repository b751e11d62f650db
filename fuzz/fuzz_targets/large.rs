//! `Walker` and `DistanceField` against breadth-first search, on maps of up to 255 by 255.

#![no_main]

use support::checks::large::{self, LargeWalk};

gridstep_fuzz::target!(|walk: LargeWalk| large::check(&walk.0));
