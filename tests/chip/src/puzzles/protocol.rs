//! What the host and the benchmark firmware say to each other.
//!
//! The host writes to the chip's standard input a `u32`, the bytes of stack to paint, and a puzzle. The
//! chip writes back a [`Reply`] and its details. Both ends are taken to be little-endian.

use bytemuck::{Pod, Zeroable};

/// The answer when there is no way.
pub const NO_WAY: u32 = u32::MAX;

/// A field's details are the distances of all cells, row by row, with this for walls and for
/// cells that are cut off.
pub const NO_DISTANCE: u16 = u16::MAX;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Reply {
    pub answer: u32,
    pub instructions: u32,
    /// The most instructions of any call that the probe timed apart, or 0.
    pub longest_call: u32,
    pub stack_bytes: u32,
    /// How many `u16` follow.
    pub details: u32,
}
