//! Dijkstra's search over (box, player, heading). Without a box it is the priced walk.

use super::board::{Board, Dir, Table};
use super::rules::{Prices, State};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// The least cost of bringing the box, or with no box the player, to each cell.
pub fn least_cost(
    board: &Board,
    start: State,
    heading: Option<Dir>,
    prices: Prices,
) -> Table<Option<u64>> {
    let mut costs = board.table(None);
    let mut best = vec![[u64::MAX; 4]; start.count(board)];
    let mut heap = BinaryHeap::from([(Reverse(0), start, heading)]);
    while let Some((Reverse(so_far), state, heading)) = heap.pop() {
        if heading.is_some_and(|dir| best[state.index(board)][dir as usize] < so_far) {
            continue;
        }
        costs[state.cargo()].get_or_insert(so_far);
        for dir in Dir::ALL {
            let Some(next) = state.after(board, dir) else {
                continue;
            };
            let cost = so_far + prices.of_move(heading, dir, next.box_at != state.box_at);
            let known = &mut best[next.index(board)][dir as usize];
            if cost < *known {
                *known = cost;
                heap.push((Reverse(cost), next, Some(dir)));
            }
        }
    }
    costs
}
