//! The textbook search over weighted cells. It gives the route.

use super::probes::{SIDE, Walk};
use chip::probing::Details;
use heapless::{BinaryHeap, binary_heap::Min};

/// What each bearing adds to the row, and to the column.
const OFFSETS: [(isize, isize); 8] = [
    (-1, 0),
    (-1, 1),
    (0, 1),
    (1, 1),
    (1, 0),
    (1, -1),
    (0, -1),
    (-1, -1),
];

/// A* from the route's end, with the octile distance and a binary heap. Ties go to the cell nearest
/// to the aim. The heap's capacity is ample rather than proven, and no total is checked for overflow.
pub fn weighted_astar(walk: &Walk, details: &mut Details) -> Option<u32> {
    let [root, aim] = [walk.to, walk.from].map(|at| (usize::from(at.row), usize::from(at.col)));
    let straight = u32::from(walk.prices.straight);
    let diagonal = walk.prices.diagonal.map_or(2 * straight, u32::from);
    let estimate = |(row, col): (usize, usize)| {
        let (rows, cols) = (row.abs_diff(aim.0) as u32, col.abs_diff(aim.1) as u32);
        rows.max(cols) * straight + rows.min(cols) * (diagonal - straight)
    };
    let pack = |cost: u32, cell: (usize, usize)| {
        let ahead = estimate(cell);
        u64::from(cost + ahead) << 32 | u64::from(ahead << 16 | (cell.0 << 8 | cell.1) as u32)
    };
    let after = |(row, col): (usize, usize), bearing: usize| {
        let (down, right) = OFFSETS[bearing];
        (
            row.wrapping_add_signed(down),
            col.wrapping_add_signed(right),
        )
    };

    let (mut costs, mut arrows) = ([[u32::MAX; SIDE]; SIDE], walk.arrows.borrow_mut());
    let mut heap = BinaryHeap::<u64, Min, { SIDE * SIDE }>::new();
    costs[root.0][root.1] = 0;
    heap.push(pack(0, root)).unwrap();
    loop {
        let entry = heap.pop()?;
        let cell = (usize::from((entry >> 8) as u8), usize::from(entry as u8));
        let cost = costs[cell.0][cell.1];
        if cell == aim {
            break;
        }
        // An entry is stale if its cell has since been reached more cheaply.
        if (entry >> 32) as u32 - (entry as u32 >> 16) != cost {
            continue;
        }
        let weight = u32::from(walk.weight(cell.0, cell.1));
        let mut relax = |bearing: usize, price: u32| {
            let ((row, col), onward) = (after(cell, bearing), cost + price * weight);
            let is_floor = walk.weight(row, col) != 0;
            if is_floor && onward < costs[row][col] {
                (costs[row][col], arrows[row][col]) = (onward, bearing as u8 ^ 4);
                heap.push(pack(onward, (row, col))).unwrap();
            }
            is_floor
        };
        let mut is_open = [false; 4];
        for (side, is_open) in is_open.iter_mut().enumerate() {
            *is_open = relax(2 * side, straight);
        }
        if walk.prices.diagonal.is_some() {
            for side in 0..4 {
                if is_open[side] && is_open[(side + 1) % 4] {
                    relax(2 * side + 1, diagonal);
                }
            }
        }
    }
    let mut at = aim;
    details.write(core::iter::from_fn(|| {
        (at != root).then(|| {
            let arrow = arrows[at.0][at.1] % 8;
            at = after(at, arrow.into());
            arrow.into()
        })
    }));
    Some(costs[aim.0][aim.1])
}
