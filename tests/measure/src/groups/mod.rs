//! Everything that is measured. A new group is a file here, a file in `probes/src/bin`, and its two
//! lines below.

mod explore;
pub mod growth;
mod large;
mod margins;
mod packed;
mod questions;
mod race;
mod slices;
mod solvers;
pub mod trials;
mod weighted;

use crate::group::Group;

/// One a line, so that two additions seldom clash.
#[rustfmt::skip]
const GROUPS: &[fn() -> Group] = &[
    solvers::group,
    slices::group,
    packed::group,
    questions::group,
    growth::group,
    race::group,
    explore::group,
    large::group,
    margins::group,
    weighted::group,
];

pub fn all() -> Vec<Group> {
    GROUPS.iter().map(|group| group()).collect()
}
