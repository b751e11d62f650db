//! The 0-1 search over (box, player): a walk costs 0 and a push costs 1.

use super::board::{Board, Dir, Table};
use super::rules::{State, StateTable};
use std::collections::VecDeque;

/// The fewest pushes that bring the box to each cell.
pub fn fewest_pushes(board: &Board, start: State) -> Table<Option<u64>> {
    let mut pushes = board.table(None);
    let mut settled = StateTable::new(board, false);
    let mut deque = VecDeque::from([(start, 0)]);
    while let Some((state, so_far)) = deque.pop_front() {
        if std::mem::replace(settled.at(state), true) {
            continue;
        }
        pushes[state.cargo()].get_or_insert(so_far);
        for dir in Dir::ALL {
            match state.after(board, dir) {
                Some(next) if *settled.at(next) => {}
                Some(next) if next.box_at == state.box_at => deque.push_front((next, so_far)),
                Some(next) => deque.push_back((next, so_far + 1)),
                None => {}
            }
        }
    }
    pushes
}
