//! Compares the cheapest weighted routes with those of the `pathfinding` crate.

use gridstep::{Grid, InputError, WeightedWalker};
use pathfinding::prelude::{self as theirs, dijkstra};
use support::at_large_capacity;
use support::checks::ShowOnPanic;
use support::checks::large::{LargeWalk, grid_of, set_of};
use support::checks::rig::{cell, pos};
use support::checks::weighted::{Script, prices_of};
use support::reference::board::{Cell, Table};

/// Returns whether there is a way.
pub fn compare(mut script: Script) -> bool {
    script.weights.exceptions.retain(|&(_, weight)| weight != 0);
    let _shown = ShowOnPanic(&script);
    let LargeWalk {
        board, from, goals, ..
    } = &script.walk;
    let (weights, tariff) = (script.weights.table(board), script.tariff);

    // Its own grid type decides which cells are neighbours, but would cut corners.
    let mut grid = theirs::Grid::new(board.rows, board.cols);
    for cell in board.floor_cells() {
        grid.add_vertex(cell);
    }
    grid.enable_diagonal_mode();
    let price = |from: Cell, to: Cell| match from.0 == to.0 || from.1 == to.1 {
        true => Some(tariff.straight),
        false => (tariff.diagonal)
            .filter(|_| grid.has_vertex((from.0, to.1)) && grid.has_vertex((to.0, from.1))),
    };
    let moves = |&from: &Cell| {
        let cost = |to| Some((to, u64::from(price(from, to)?) * u64::from(weights[to])));
        Vec::from_iter(grid.neighbours(from).into_iter().filter_map(cost))
    };
    let least = dijkstra(from, moves, |cell| goals.contains(cell)).map(|(_, cost)| cost);
    let right = match least {
        Some(cost) if cost > u64::from(u32::MAX - 2) => Err(InputError::CostOverflow),
        _ => Ok(least.map(|cost| cost as u32)),
    };

    let ours = match script.walk.capacity {
        (..=32, ..=32) => cost::<32, 32, 1>(&script, &weights),
        large => at_large_capacity!(large, cost(&script, &weights)),
    };
    assert_eq!(ours, right, "cost; pathfinding is on the right");
    least.is_some()
}

fn cost<const ROWS: usize, const COLS: usize, const WORDS: usize>(
    Script { walk, tariff, .. }: &Script,
    weights: &Table<u8>,
) -> Result<Option<u32>, InputError> {
    let (grid, goals): (Grid<ROWS, COLS, WORDS>, _) = (grid_of(&walk.board), set_of(&walk.goals));
    let weights = |at| weights[cell(at)];
    WeightedWalker::new().cost(&grid, &weights, pos(walk.from), &goals, prices_of(*tariff))
}
