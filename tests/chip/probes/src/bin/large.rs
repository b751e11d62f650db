//! `Walker` on large grids, beside the textbook searches. All of them give the route.

#![no_std]
#![no_main]

use core::cmp::Ordering;
use gridstep::{Grid, InputError, Pos, Walker, words};
use heapless::{BinaryHeap, Deque, binary_heap::Min};
use probes::{Details, Input};
use puzzles::floor::FloorPuzzle;

probes::firmware!(large_walker, large_queue, large_astar);

const SIDE: usize = probes::setting(option_env!("LARGE_SIDE"), 64);

/// The baselines number a cell `row * STRIDE + col`.
const STRIDE: usize = SIDE.next_power_of_two();
const CELLS: usize = SIDE * STRIDE;
/// Up, right, down, left.
const STEPS: [isize; 4] = [-(STRIDE as isize), 1, STRIDE as isize, -1];

struct Walk {
    grid: Grid<SIDE, SIDE, { words(SIDE) }>,
    /// One bit a cell.
    floor: [u32; CELLS / 32],
    from: Pos,
    to: Pos,
}

impl Input for Walk {
    type Puzzle = FloorPuzzle;

    fn new(puzzle: &FloorPuzzle) -> Result<Self, InputError> {
        let word = |index| {
            let (row, first_byte) = (index / (STRIDE / 32), index % (STRIDE / 32) * 4);
            let bytes: &[u8; 32] = &puzzle.floor[row];
            u32::from_le_bytes(*bytes[first_byte..].first_chunk().unwrap())
        };
        Ok(Self {
            grid: puzzle.grid()?,
            floor: core::array::from_fn(word),
            from: puzzle.start.into(),
            to: puzzle.target.into(),
        })
    }
}

fn large_walker(walk: &Walk, details: &mut Details) -> Option<u32> {
    let mut walker = Walker::new();
    let route = walker.route(&walk.grid, walk.from, walk.to).ok()??;
    let moves = route.moves();
    details.write(route.map(|direction| direction as u16));
    Some(moves)
}

fn index(pos: Pos) -> usize {
    usize::from(pos.row) * STRIDE + usize::from(pos.col)
}

/// The next cell, if it is in `set`.
#[inline(always)]
fn neighbor_in(set: &[u32; CELLS / 32], cell: usize, direction: usize) -> Option<usize> {
    let leaves_the_row = match direction {
        1 => cell % STRIDE == STRIDE - 1,
        3 => cell.is_multiple_of(STRIDE),
        _ => false,
    };
    let next = cell.wrapping_add_signed(STEPS[direction]);
    (!leaves_the_row && set.get(next / 32)? >> (next % 32) & 1 != 0).then_some(next)
}

/// Follows the arrows that a search from the route's end has left.
fn write_route(walk: &Walk, arrows: &[u8; CELLS], details: &mut Details) -> u32 {
    let (mut at, end) = (index(walk.from), index(walk.to));
    let mut moves = 0;
    details.write(core::iter::from_fn(|| {
        (at != end).then(|| {
            let arrow = arrows[at] % 4;
            at = at.wrapping_add_signed(STEPS[usize::from(arrow)]);
            moves += 1;
            arrow.into()
        })
    }));
    moves
}

/// Breadth-first over cells, stopping at first sight of the other end.
fn large_queue(walk: &Walk, details: &mut Details) -> Option<u32> {
    let (root, aim) = (index(walk.to), index(walk.from));
    let (mut unseen, mut arrows) = (walk.floor, [0; CELLS]);
    let mut queue = Deque::<u16, CELLS>::new();
    unseen[root / 32] ^= 1 << (root % 32);
    let mut cell = root;
    'search: while cell != aim {
        for direction in 0..4 {
            if let Some(next) = neighbor_in(&unseen, cell, direction) {
                unseen[next / 32] ^= 1 << (next % 32);
                arrows[next] = direction as u8 ^ 2;
                if next == aim {
                    break 'search;
                }
                queue.push_back(next as u16).unwrap();
            }
        }
        cell = queue.pop_front()?.into();
    }
    Some(write_route(walk, &arrows, details))
}

/// A cell in the heap.
#[derive(PartialEq, Eq)]
struct Open {
    /// The estimate of the whole route in the high half. Ties go to the cell nearest to the aim.
    key: u32,
    cell: u16,
}

impl Ord for Open {
    fn cmp(&self, other: &Self) -> Ordering {
        self.key.cmp(&other.key)
    }
}

impl PartialOrd for Open {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// A* with the Manhattan distance and a binary heap, stopping at first sight of the other end.
fn large_astar(walk: &Walk, details: &mut Details) -> Option<u32> {
    let (root, aim) = (index(walk.to), index(walk.from));
    let estimate = |cell: usize| {
        ((cell / STRIDE).abs_diff(aim / STRIDE) + (cell % STRIDE).abs_diff(aim % STRIDE)) as u32
    };
    let (mut moves, mut arrows) = ([u16::MAX; CELLS], [0; CELLS]);
    let mut heap = BinaryHeap::<Open, Min, CELLS>::new();
    moves[root] = 0;
    let mut cell = root;
    'search: while cell != aim {
        let onward = moves[cell] + 1;
        for direction in 0..4 {
            if let Some(next) = neighbor_in(&walk.floor, cell, direction)
                && onward < moves[next]
            {
                (moves[next], arrows[next]) = (onward, direction as u8 ^ 2);
                if next == aim {
                    break 'search;
                }
                let key = (u32::from(onward) + estimate(next)) << 16 | estimate(next);
                let cell = next as u16;
                assert!(heap.push(Open { key, cell }).is_ok());
            }
        }
        // An entry is stale if its cell has since been reached in fewer moves.
        cell = loop {
            let Open { key, cell } = heap.pop()?;
            if (key >> 16) - (key & 0xFFFF) == moves[usize::from(cell)].into() {
                break cell.into();
            }
        };
    }
    Some(write_route(walk, &arrows, details))
}
