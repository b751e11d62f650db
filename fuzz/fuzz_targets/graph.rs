//! `Graph` against breadth-first search over an adjacency list.

#![no_main]

use support::checks::graph::{self, GraphInput};

gridstep_fuzz::target!(|input: GraphInput| graph::check(&input));
