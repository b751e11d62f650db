//! Dijkstra's search over weighted cells, forward from the start.

use super::board::{Board, Cell, Table};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// What a move adds to the row, and to the column.
pub type Offset = (isize, isize);

/// The eight moves, clockwise from up.
pub const OFFSETS: [Offset; 8] = [
    (-1, 0),
    (-1, 1),
    (0, 1),
    (1, 1),
    (1, 0),
    (1, -1),
    (0, -1),
    (-1, -1),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tariff {
    pub straight: u16,
    pub diagonal: Option<u16>,
}

impl Tariff {
    pub const KING: Self = Self {
        straight: 1,
        diagonal: Some(1),
    };
}

/// Where one move leads and its price, if it is legal.
pub fn step(
    board: &Board,
    tariff: Tariff,
    from: Cell,
    (down, right): Offset,
) -> Option<(Cell, u64)> {
    let to = (
        from.0.checked_add_signed(down)?,
        from.1.checked_add_signed(right)?,
    );
    let price = if down == 0 || right == 0 {
        tariff.straight
    } else if board.is_floor((from.0, to.1)) && board.is_floor((to.0, from.1)) {
        tariff.diagonal?
    } else {
        return None;
    };
    (board.is_floor(from) && board.is_floor(to)).then_some((to, price.into()))
}

/// The least cost from `from` to each cell.
pub fn least_cost(
    board: &Board,
    weights: &Table<u8>,
    tariff: Tariff,
    from: Cell,
) -> Table<Option<u64>> {
    least(board, tariff, from, |_, price, next| {
        price * u64::from(weights[next])
    })
}

/// The fewest diagonals of the routes to `goals` that enter the least weight.
pub fn fewest_diagonals(
    board: &Board,
    weights: &Table<u8>,
    from: Cell,
    goals: &[Cell],
) -> Option<usize> {
    let costs = least(board, Tariff::KING, from, |(down, right), _, next| {
        u64::from(weights[next]) << 32 | u64::from(down != 0 && right != 0)
    });
    let least = goals.iter().filter_map(|&goal| costs[goal]).min();
    least.map(|cost| cost as u32 as usize)
}

/// `cost_of` takes a move, its price and the cell that it enters.
fn least(
    board: &Board,
    tariff: Tariff,
    from: Cell,
    cost_of: impl Fn(Offset, u64, Cell) -> u64,
) -> Table<Option<u64>> {
    let mut costs = board.table(None);
    costs[from] = Some(0);
    let mut waiting = BinaryHeap::from([(Reverse(0), from)]);
    while let Some((Reverse(so_far), cell)) = waiting.pop() {
        if costs[cell] != Some(so_far) {
            continue;
        }
        let moves = OFFSETS.map(|offset| Some((offset, step(board, tariff, cell, offset)?)));
        for (offset, (next, price)) in moves.into_iter().flatten() {
            let cost = so_far + cost_of(offset, price, next);
            if costs[next].is_none_or(|known| cost < known) {
                costs[next] = Some(cost);
                waiting.push((Reverse(cost), next));
            }
        }
    }
    costs
}
