//! The textbook searches on large grids. Both give the route.

use super::probes::{SIDE, Walk};
use chip::probing::Details;
use core::cmp::Ordering;
use gridstep::Pos;
use heapless::{BinaryHeap, Deque, binary_heap::Min};

/// The baselines number a cell `row * STRIDE + col`.
pub const STRIDE: usize = SIDE.next_power_of_two();
pub const CELLS: usize = SIDE * STRIDE;
/// Up, right, down, left.
const STEPS: [isize; 4] = [-(STRIDE as isize), 1, STRIDE as isize, -1];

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
pub fn large_queue(walk: &Walk, details: &mut Details) -> Option<u32> {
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
pub fn large_astar(walk: &Walk, details: &mut Details) -> Option<u32> {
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
