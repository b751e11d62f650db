//! Compares the fewest moves and the cheapest weighted routes with those of the `pathfinding` crate.

use gridstep::{Grid, InputError, WeightedWalker};
use pathfinding::prelude::{self as theirs, bfs, dijkstra};
use support::at_large_capacity;
use support::checks::ShowOnPanic;
use support::checks::convert::{cell, grid_of, pos, set_of};
use support::checks::puzzle::Puzzle;
use support::checks::rig::{Solver, rig_for};
use support::checks::weighted::{Script, as_total, prices_of};
use support::reference::board::{Board, Cell, Table};

/// Its own grid type decides which cells are neighbours.
fn their_grid(board: &Board) -> theirs::Grid {
    let mut grid = theirs::Grid::new(board.rows, board.cols);
    for cell in board.floor_cells() {
        grid.add_vertex(cell);
    }
    grid
}

/// Returns whether there is a way.
pub fn compare(walk: &Puzzle) -> bool {
    let _shown = ShowOnPanic(walk);
    let grid = their_grid(&walk.board);
    let path = bfs(
        &walk.start.player,
        |&cell| grid.neighbours(cell),
        |cell| walk.aims().contains(cell),
    );
    let moves = path.map(|cells| cells.len() - 1);
    let route = rig_for(Solver::Walker, walk).open(walk, usize::MAX);
    let ours = route.unwrap().map(|route| route.steps.len());
    assert_eq!(ours, moves, "moves; pathfinding is on the right");
    moves.is_some()
}

/// Returns whether there is a way.
pub fn compare_weighted(mut script: Script) -> bool {
    script.weights.exceptions.retain(|&(_, weight)| weight != 0);
    let _shown = ShowOnPanic(&script);
    let walk = &script.walk;
    let (board, from, goals) = (&walk.board, &walk.start.player, &walk.goals);
    let (weights, tariff) = (script.weights.table(board), script.tariff);

    // Its diagonals would cut corners.
    let mut grid = their_grid(board);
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
    let ours = at_large_capacity!(walk.capacity, cost(&script, &weights));
    assert_eq!(ours, as_total(least), "cost; pathfinding is on the right");
    least.is_some()
}

fn cost<const ROWS: usize, const COLS: usize, const WORDS: usize>(
    Script { walk, tariff, .. }: &Script,
    weights: &Table<u8>,
) -> Result<Option<u32>, InputError> {
    let (grid, goals): (Grid<ROWS, COLS, WORDS>, _) = (grid_of(&walk.board), set_of(&walk.goals));
    let weights = |at| weights[cell(at)];
    let (from, prices) = (pos(walk.start.player), prices_of(*tariff));
    WeightedWalker::new().cost(&grid, &weights, from, &goals, prices)
}
