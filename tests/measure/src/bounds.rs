//! The most instructions that a search can take on the Cortex-M3 at `opt-level = 3`: the proven counts
//! of its steps, times their measured prices. docs/performance.md explains them.

use crate::group::Trial;
use crate::puzzles::{Cell, GridPuzzle, floor::FloorPuzzle};
use bytemuck::pod_read_unaligned;

#[derive(Clone, Copy)]
pub enum Bound {
    /// `Walker::route` at this capacity, on a `GridPuzzle`.
    Walk(u8),
    /// The same, on a `FloorPuzzle`.
    LargeWalk(u8),
    /// `Pusher::pushes`.
    Push,
}

impl Bound {
    /// For this map's own floor and answer.
    pub fn for_trial(self, trial: &Trial, answer: Option<u32>) -> u64 {
        // In one strip a route with no detour makes no visit, so it checks the rest of the bound alone.
        let route = |side, floor: &[u8], start: Cell, target: Cell| {
            let least = [
                start.row.abs_diff(target.row),
                start.col.abs_diff(target.col),
            ];
            let has_detour = answer != Some(least.map(u32::from).iter().sum());
            walk(
                side,
                (has_detour || side > 32).then(|| ones(floor)),
                answer.unwrap_or(0).into(),
            )
        };
        match self {
            Self::Walk(side) => {
                let it: GridPuzzle = pod_read_unaligned(&trial.puzzle);
                route(side, bytemuck::bytes_of(&it.floor), it.start, it.target)
            }
            Self::LargeWalk(side) => {
                let it: FloorPuzzle = pod_read_unaligned(&trial.puzzle);
                route(side, it.floor.as_flattened(), it.start, it.target)
            }
            Self::Push => {
                let it: GridPuzzle = pod_read_unaligned(&trial.puzzle);
                let firsts = it.floor.map(|row| !row & !(!row << 1));
                let runs = ones(bytemuck::cast_slice(&firsts[..it.rows.into()]));
                push(it.rows, it.cols, ones(bytemuck::bytes_of(&it.floor)), runs)
            }
        }
    }

    /// For any square map of this side. Open floor is the worst for both.
    pub fn for_any_map(self, side: u8) -> u64 {
        let cells = u64::from(side).pow(2);
        match self {
            Self::Walk(_) | Self::LargeWalk(_) => walk(side, Some(cells), cells),
            Self::Push => push(side, side, cells, side.into()),
        }
    }
}

/// Without `floor_cells`, it makes no visit.
fn walk(side: u8, floor_cells: Option<u64>, moves: u64) -> u64 {
    let words = u64::from(side) * u64::from(side).div_ceil(32);
    let (gain, empty, a_move) = match side {
        ..=32 => (170, 90, 100),
        _ => (300, 130, 250),
    };
    let visits = floor_cells.map_or(0, |cells| gain * cells + empty * (2 * cells + words));
    visits + a_move * moves + 60 * words + 500
}

fn push(rows: u8, cols: u8, floor_cells: u64, runs_of_wall: u64) -> u64 {
    1480 * floor_cells + 450 * runs_of_wall + 750 * u64::from(rows) + 120 * u64::from(cols) + 1600
}

fn ones(bytes: &[u8]) -> u64 {
    bytes.iter().map(|byte| u64::from(byte.count_ones())).sum()
}
