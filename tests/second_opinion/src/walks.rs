//! Compares the fewest moves on large maps with those of the `pathfinding` crate.

use gridstep::{Grid, Walker};
use pathfinding::prelude::{self as theirs, bfs};
use support::at_large_capacity;
use support::checks::ShowOnPanic;
use support::checks::large::{LargeWalk, grid_of};
use support::checks::rig::pos;

/// Returns whether there is a way.
pub fn compare(walk: &LargeWalk) -> bool {
    let _shown = ShowOnPanic(walk);
    // Its own grid type decides which cells are neighbours.
    let mut grid = theirs::Grid::new(walk.board.rows, walk.board.cols);
    for cell in walk.board.floor_cells() {
        grid.add_vertex(cell);
    }
    let path = bfs(
        &walk.from,
        |&cell| grid.neighbours(cell),
        |&cell| cell == walk.goals[0],
    );
    let moves = path.map(|cells| cells.len() - 1);
    let ours = at_large_capacity!(walk.capacity, route_length(walk));
    assert_eq!(ours, moves, "moves; pathfinding is on the right");
    moves.is_some()
}

fn route_length<const ROWS: usize, const COLS: usize, const WORDS: usize>(
    walk: &LargeWalk,
) -> Option<usize> {
    let (grid, mut walker): (Grid<ROWS, COLS, WORDS>, _) = (grid_of(&walk.board), Walker::new());
    let route = walker.route(&grid, pos(walk.from), pos(walk.goals[0]));
    route.unwrap().map(Iterator::count)
}
