//! Growing the walls by a robot's radius, on whole rows and cell by cell.

#![no_std]
#![no_main]

use core::hint::black_box;
use gridstep::{Footprint, Grid, InputError, Pos, words};
use probes::{Details, Input};
use puzzles::floor::FloorPuzzle;

probes::firmware!(margin_rows, margin_cells);

const SIDE: usize = probes::setting(option_env!("MARGIN_SIDE"), 20);
const RADIUS: u8 = probes::setting(option_env!("MARGIN_RADIUS"), 1) as u8;

struct Floor(Grid<SIDE, SIDE, { words(SIDE) }>);

impl Input for Floor {
    type Puzzle = FloorPuzzle;

    fn new(puzzle: &FloorPuzzle) -> Result<Self, InputError> {
        puzzle.grid().map(Self)
    }
}

/// The answer is the number of cells that are left.
fn margin_rows(Floor(grid): &Floor, details: &mut Details) -> Option<u32> {
    let clear = grid.with_margin(Footprint::Square(RADIUS));
    black_box(&clear);
    details.stop_timer();
    Some(clear.floor().len() as u32)
}

fn margin_cells(Floor(grid): &Floor, details: &mut Details) -> Option<u32> {
    let around = |line: u8| (0..2 * RADIUS + 1).map(move |nth| (line + nth).wrapping_sub(RADIUS));
    let is_clear = |pos: Pos| {
        around(pos.row).all(|row| around(pos.col).all(|col| grid.is_floor(Pos::new(row, col))))
    };
    let clear = Floor(Grid::from_fn(grid.rows(), grid.cols(), is_clear).ok()?);
    black_box(&clear);
    details.stop_timer();
    Some(clear.0.floor().len() as u32)
}
