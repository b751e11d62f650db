//! Questions about several goals, a final heading, or every cell at once.

use super::board::{Board, Cell, Dir, Table};
use super::push::fewest_pushes;
use super::rules::{Prices, State, StateTable};
use super::walk::fewest_moves;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// The moves to the nearest goal, and the first such goal in reading order.
pub fn nearest_goal(board: &Board, from: Cell, goals: &[Cell]) -> Option<(u64, Cell)> {
    let moves = fewest_moves(board, &[from], None);
    goals
        .iter()
        .filter_map(|&goal| Some((moves[goal]?, goal)))
        .min()
}

/// The cells whose total is at most `most`.
pub fn within(board: &Board, totals: &Table<Option<u64>>, most: u64) -> Vec<Cell> {
    let mut cells = board.floor_cells();
    cells.retain(|&cell| totals[cell].is_some_and(|total| total <= most));
    cells
}

pub fn cells_within(board: &Board, from: Cell, most: u64) -> Vec<Cell> {
    within(board, &fewest_moves(board, &[from], None), most)
}

/// In a straight line. Of several, the first.
pub fn nearest(cells: Vec<Cell>, to: Cell) -> Option<Cell> {
    let square = |&(row, col): &Cell| row.abs_diff(to.0).pow(2) + col.abs_diff(to.1).pow(2);
    cells.into_iter().min_by_key(square)
}

/// Of the cells that have `moves`, the nearest to `to`. Of several, the one of the fewest moves.
pub fn nearest_in_reach(board: &Board, moves: &Table<Option<u64>>, to: Cell) -> Cell {
    let mut cells = within(board, moves, u64::MAX);
    cells.sort_by_key(|&cell| moves[cell]);
    nearest(cells, to).expect("the start is reachable")
}

pub fn nearest_reachable(board: &Board, from: Cell, to: Cell) -> Cell {
    nearest_in_reach(board, &fewest_moves(board, &[from], None), to)
}

/// The least cost of ending on each cell, facing `last`. It is Dijkstra's search over (cell, heading),
/// in which turning on the spot is a move of its own.
pub fn least_cost_to_face(
    board: &Board,
    (from, heading): (Cell, Option<Dir>),
    last: Dir,
    prices: Prices,
) -> Table<Option<u64>> {
    let headings = heading.map_or(Dir::ALL.to_vec(), |heading| vec![heading]);
    let mut waiting = BinaryHeap::from_iter(headings.iter().map(|&dir| Reverse((0, from, dir))));
    let (mut costs, mut is_settled) = (board.table(None), board.table([false; 4]));
    while let Some(Reverse((cost, cell, dir))) = waiting.pop() {
        if std::mem::replace(&mut is_settled[cell][dir as usize], true) {
            continue;
        }
        if dir == last {
            costs[cell] = Some(cost);
        }
        let ahead = board.step(cell, dir).map(|next| (prices.step, next, dir));
        let turns = [1, 3].map(|by| (prices.turn, cell, Dir::ALL[(dir as usize + by) % 4]));
        for (price, cell, dir) in turns.into_iter().chain(ahead) {
            if !is_settled[cell][dir as usize] {
                waiting.push(Reverse((cost + price, cell, dir)));
            }
        }
    }
    costs
}

pub fn least_cost_to_pose(
    board: &Board,
    from: (Cell, Option<Dir>),
    (goal, last): (Cell, Dir),
    prices: Prices,
) -> Option<u64> {
    least_cost_to_face(board, from, last, prices)[goal]
}

/// The cells to which the box can be pushed.
pub fn reachable_cells(board: &Board, start: State) -> Vec<Cell> {
    within(board, &fewest_pushes(board, start), u64::MAX)
}

/// The floor from which a box reaches no goal, wherever the player is: a search back over
/// (box, player) from every state with the box on a goal.
pub fn dead_cells(board: &Board, goals: &[Cell]) -> Vec<Cell> {
    let floor = board.floor_cells();
    let (mut is_live, mut seen) = (board.table(false), StateTable::new(board, false));
    let mut waiting = Vec::new();
    for &goal in goals {
        is_live[goal] = true;
        let players = floor.iter().filter(|&&player| player != goal);
        waiting.extend(players.map(|&player| (player, goal)));
    }
    while let Some((player, cargo)) = waiting.pop() {
        let box_at = Some(cargo);
        if std::mem::replace(seen.at(State { player, box_at }), true) {
            continue;
        }
        is_live[cargo] = true;
        for dir in Dir::ALL {
            if let Some(before) = board.step(player, dir).filter(|&cell| cell != cargo) {
                waiting.push((before, cargo));
                if board.step(cargo, dir) == Some(player) {
                    waiting.push((before, player));
                }
            }
        }
    }
    floor.into_iter().filter(|&cell| !is_live[cell]).collect()
}
