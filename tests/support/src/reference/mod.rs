//! The obvious solvers, in plain `std`. They import nothing from the crate, and are written to be
//! read and believed, not to be fast.
//!
//! Each search answers for every destination at once, so that one slow search here can judge many
//! fast ones there.

pub mod board;
pub mod explorer;
pub mod floors;
pub mod graph;
pub mod heading;
pub mod packed;
pub mod push;
pub mod questions;
pub mod race;
pub mod rules;
pub mod sets;
pub mod sight;
pub mod walk;
pub mod weighted;
