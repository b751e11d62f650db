//! Compares the fewest moves on large maps with those of the `pathfinding` crate.

use pathfinding::prelude::{self as theirs, bfs};
use support::checks::ShowOnPanic;
use support::checks::puzzle::Puzzle;
use support::checks::rig::{Solver, rig_for};

/// Returns whether there is a way.
pub fn compare(walk: &Puzzle) -> bool {
    let _shown = ShowOnPanic(walk);
    // Its own grid type decides which cells are neighbours.
    let mut grid = theirs::Grid::new(walk.board.rows, walk.board.cols);
    for cell in walk.board.floor_cells() {
        grid.add_vertex(cell);
    }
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
