//! `WeightedWalker`, beside a heap A*. Both give the route, and read their weights from a table.
//!
//! Firmware keeps memory this large in a `static`, so what either can reuse as it is lies in the
//! input, and zeroing it is not counted. The sliced probe has its solver on the stack, to weigh it.

#![no_std]
#![no_main]

use core::cell::RefCell;
use core::task::Poll;
use gridstep::{CellSet, Grid, InputError, MovePrices, Pos, WeightedWalker, words};
use heapless::{BinaryHeap, binary_heap::Min};
use probes::{Details, Input};
use puzzles::weighted::WeightedPuzzle;

probes::firmware!(weighted_route, weighted_sliced, weighted_astar);

const SIDE: usize = probes::setting(option_env!("WEIGHTED_SIDE"), 20);
const WORDS: usize = words(SIDE);

struct Walk {
    from: Pos,
    to: Pos,
    prices: MovePrices,
    grid: Grid<SIDE, SIDE, WORDS>,
    goals: CellSet<SIDE, SIDE, WORDS>,
    /// 0 on walls, so that it is the baseline's whole map.
    weights: [[u8; SIDE]; SIDE],
    arrows: RefCell<[[u8; SIDE]; SIDE]>,
    walker: RefCell<WeightedWalker<SIDE, SIDE, WORDS>>,
}

impl Input for Walk {
    type Puzzle = WeightedPuzzle;

    fn new(puzzle: &WeightedPuzzle) -> Result<Self, InputError> {
        let (grid, to) = (puzzle.walk.grid()?, puzzle.walk.target.into());
        let weight = |row: usize, col: usize| {
            puzzle.weights[row][col] * u8::from(grid.is_floor(Pos::new(row as u8, col as u8)))
        };
        Ok(Self {
            from: puzzle.walk.start.into(),
            to,
            prices: MovePrices {
                straight: puzzle.straight.into(),
                diagonal: (puzzle.diagonal != 0).then_some(puzzle.diagonal.into()),
            },
            goals: CellSet::of(&[to])?,
            weights: core::array::from_fn(|row| core::array::from_fn(|col| weight(row, col))),
            grid,
            arrows: RefCell::new([[0; SIDE]; SIDE]),
            walker: RefCell::default(),
        })
    }
}

impl Walk {
    /// 0 off the map too.
    #[inline(always)]
    fn weight(&self, row: usize, col: usize) -> u8 {
        let weight = self.weights.get(row).and_then(|row| row.get(col));
        weight.copied().unwrap_or(0)
    }
}

fn weighted_route(walk: &Walk, details: &mut Details) -> Option<u32> {
    let weights = |at: Pos| walk.weight(at.row.into(), at.col.into());
    let mut walker = walk.walker.borrow_mut();
    let route = walker.route(&walk.grid, &weights, walk.from, &walk.goals, walk.prices);
    let route = route.ok()??;
    let cost = route.cost();
    details.write(route.map(|bearing| bearing as u16));
    Some(cost)
}

fn weighted_sliced(walk: &Walk, details: &mut Details) -> Option<u32> {
    let weights = |at: Pos| walk.weight(at.row.into(), at.col.into());
    let (mut walker, grid) = (WeightedWalker::new(), &walk.grid);
    // `start` makes one pass over the rows, as every solver's does, and is not a slice.
    walker
        .start(grid, walk.from, &walk.goals, walk.prices)
        .ok()?;
    loop {
        if let Poll::Ready(cost) = details.time(|| walker.resume(grid, &weights, 1)).ok()? {
            match details.time(|| walker.next_move(grid, &weights)).ok()? {
                Some(bearing) => details.push(bearing as u16),
                None => return cost,
            }
        }
    }
}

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
fn weighted_astar(walk: &Walk, details: &mut Details) -> Option<u32> {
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
