//! The types that hold any grid, and the way down to those of the solvers that stay small.

use crate::failure::Failure;
use gridstep::formats::{Cause, Puzzle};
use gridstep::{Grid, words};

pub const SIDE: usize = 255;

pub type AnyGrid = Grid<SIDE, SIDE, { words(SIDE) }>;
pub type AnyPuzzle = Puzzle<SIDE, SIDE, { words(SIDE) }>;

/// The capacity for mazes, boxes, turns and races.
pub const SMALL: usize = 32;

/// `needed_by` is what cannot have a larger grid.
pub fn small(grid: &AnyGrid, needed_by: &str) -> Result<Grid<SMALL>, Failure> {
    Grid::from_fn(grid.rows(), grid.cols(), |pos| grid.is_floor(pos)).map_err(|_| {
        let cause = Cause::TooLarge {
            rows: grid.rows().into(),
            cols: grid.cols().into(),
            max_rows: SMALL as u8,
            max_cols: SMALL as u8,
        };
        Failure::new(format!("{cause} with {needed_by}")).hint(LIMITS)
    })
}

/// The refusal of a map of this size, unless it fits.
pub fn too_large(rows: usize, cols: usize) -> Option<Failure> {
    let cause = Cause::TooLarge {
        rows: rows.try_into().unwrap_or(u32::MAX),
        cols: cols.try_into().unwrap_or(u32::MAX),
        max_rows: SIDE as u8,
        max_cols: SIDE as u8,
    };
    (rows.max(cols) > SIDE).then(|| cause.into())
}

pub const LIMITS: &str =
    "a walk on a grid takes up to 255x255; mazes, boxes, --costs and --race take up to 32x32";
