//! A walk on a grid whose cells have weights.

use crate::puzzles::floor::FloorPuzzle;
use bytemuck::{Pod, Zeroable};

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct WeightedPuzzle {
    pub walk: FloorPuzzle,
    pub weights: [[u8; 255]; 255],
    pub straight: u8,
    /// 0 if there are no diagonals.
    pub diagonal: u8,
}

/// A walk that fits the smallest chip, with its answer.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct KnownWeighted {
    /// 0 on walls. A row takes two words.
    pub weights: [[u8; KnownWeighted::COLS]; KnownWeighted::ROWS],
    pub start: crate::puzzles::Cell,
    pub goals: [crate::puzzles::Cell; 2],
    pub straight: u16,
    pub diagonal: u16,
    pub has_diagonals: u16,
    /// `NO_WAY`, or `TOO_DEAR`, or the total.
    pub cost: u32,
}

impl KnownWeighted {
    pub const ROWS: usize = 18;
    pub const COLS: usize = 34;
    pub const TOO_DEAR: u32 = u32::MAX - 1;
}
