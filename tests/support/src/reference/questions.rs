//! Questions about several goals, a final heading, or every cell at once.

use super::board::{Board, Cell, Dir};
use super::push::fewest_pushes;
use super::rules::{Prices, State, StateTable};
use super::walk::fewest_moves;
use std::collections::BTreeSet;

/// The moves to the nearest goal, and the first such goal in reading order.
pub fn nearest_goal(board: &Board, from: Cell, goals: &[Cell]) -> Option<(u64, Cell)> {
    let moves = fewest_moves(board, &[from], None);
    goals
        .iter()
        .filter_map(|&goal| Some((moves[goal]?, goal)))
        .min()
}

pub fn cells_within(board: &Board, from: Cell, most: u64) -> Vec<Cell> {
    let moves = fewest_moves(board, &[from], None);
    let is_near = |&cell: &Cell| moves[cell].is_some_and(|moves| moves <= most);
    board.cells().filter(is_near).collect()
}

/// In a straight line, with ties in reading order.
pub fn nearest_reachable(board: &Board, from: Cell, to: Cell) -> Cell {
    let square = |&(row, col): &Cell| row.abs_diff(to.0).pow(2) + col.abs_diff(to.1).pow(2);
    let reachable = cells_within(board, from, u64::MAX);
    reachable.into_iter().min_by_key(square).unwrap()
}

/// Dijkstra's search over (cell, heading), in which turning on the spot is a move of its own.
pub fn least_cost_to_pose(
    board: &Board,
    (from, heading): (Cell, Option<Dir>),
    to: (Cell, Dir),
    prices: Prices,
) -> Option<u64> {
    let headings = heading.map_or(Dir::ALL.to_vec(), |heading| vec![heading]);
    let mut waiting = BTreeSet::from_iter(headings.into_iter().map(|dir| (0, from, dir)));
    let mut settled = BTreeSet::new();
    while let Some((cost, cell, dir)) = waiting.pop_first() {
        if (cell, dir) == to {
            return Some(cost);
        }
        if settled.insert((cell, dir)) {
            waiting.extend(
                board
                    .step(cell, dir)
                    .map(|next| (cost + prices.step, next, dir)),
            );
            let turned = |other| {
                (
                    cost + prices.turn * dir.quarter_turns_to(other),
                    cell,
                    other,
                )
            };
            waiting.extend(Dir::ALL.map(turned));
        }
    }
    None
}

/// The cells to which the box can be pushed.
pub fn reachable_cells(board: &Board, start: State) -> Vec<Cell> {
    let pushes = fewest_pushes(board, start);
    board
        .cells()
        .filter(|&cell| pushes[cell].is_some())
        .collect()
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
