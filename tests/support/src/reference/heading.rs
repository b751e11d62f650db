//! Dijkstra's search over (box, player, heading). Without a box it is the priced walk.

use super::board::{Board, Dir, Table};
use super::rules::{Prices, State, StateTable};
use std::collections::BTreeMap;

/// The least cost of bringing the box, or with no box the player, to each cell.
pub fn least_cost(
    board: &Board,
    start: State,
    heading: Option<Dir>,
    prices: Prices,
) -> Table<Option<u64>> {
    let mut costs = board.table(None);
    let mut best = StateTable::new(board, [u64::MAX; 4]);
    let mut waiting = BTreeMap::from([(0, vec![(start, heading)])]);
    while let Some((so_far, cheapest)) = waiting.pop_first() {
        for (state, heading) in cheapest {
            if heading.is_some_and(|dir| best.at(state)[dir as usize] < so_far) {
                continue;
            }
            costs[state.cargo()].get_or_insert(so_far);
            for dir in Dir::ALL {
                let Some(next) = state.after(board, dir) else {
                    continue;
                };
                let cost = so_far + prices.of_move(heading, dir, next.box_at != state.box_at);
                let known = &mut best.at(next)[dir as usize];
                if cost < *known {
                    *known = cost;
                    waiting.entry(cost).or_default().push((next, Some(dir)));
                }
            }
        }
    }
    costs
}
