//! What a maze mouse usually runs, written with care but without tricks.
//!
//! A cell is the `u8` `row * 16 + col`, so no table lookup needs a bounds check. The outer wall is
//! closed, so no step needs one either.

use crate::puzzles::{MAZE_GOALS, MAZE_SIDE, MazePuzzle, PRICES, protocol::NO_DISTANCE};
use heapless::{BinaryHeap, binary_heap::Min};

const CELLS: usize = MAZE_SIDE * MAZE_SIDE;
/// Up, right, down, left.
const STEPS: [i8; 4] = [-16, 1, 16, -1];
const GOAL: u8 = 1 << 4;

pub struct MazeCase {
    /// A bit for each closed wall, and [`GOAL`].
    cells: [u8; CELLS],
    goals: [u8; MAZE_GOALS.len()],
    pub start: u8,
    heading: u8,
}

impl From<&MazePuzzle> for MazeCase {
    fn from(puzzle: &MazePuzzle) -> Self {
        let pack = |cell: crate::puzzles::Cell| cell.row * 16 + cell.col;
        let goals = MAZE_GOALS.map(pack);
        let mut cells: [u8; CELLS] = bytemuck::cast(puzzle.closed);
        for goal in goals {
            cells[usize::from(goal)] |= GOAL;
        }
        Self {
            cells,
            goals,
            start: pack(puzzle.start),
            heading: puzzle.heading,
        }
    }
}

/// The distances of all cells, by breadth-first search from the goals. They start as
/// `NO_DISTANCE`.
pub fn queue_flood(case: &MazeCase, distances: &mut [u16; CELLS]) {
    // Each cell enters once, so the queue never wraps and its ends fit a byte.
    let mut queue = [0; CELLS];
    let (mut head, mut tail) = (0_u8, 0_u8);
    for goal in case.goals {
        distances[usize::from(goal)] = 0;
        queue[usize::from(tail)] = goal;
        tail += 1;
    }
    while head != tail {
        let cell = queue[usize::from(head)];
        head = head.wrapping_add(1);
        let walls = case.cells[usize::from(cell)];
        let next = distances[usize::from(cell)] + 1;
        for (direction, step) in STEPS.into_iter().enumerate() {
            let to = cell.wrapping_add_signed(step);
            if walls >> direction & 1 == 0 && distances[usize::from(to)] == NO_DISTANCE {
                distances[usize::from(to)] = next;
                queue[usize::from(tail)] = to;
                tail = tail.wrapping_add(1);
            }
        }
    }
}

/// Dijkstra over (cell, heading) with a binary heap, stopping at the first goal.
///
/// Its prices are constants, which lets it keep 16-bit costs and one-word heap entries. The heap's
/// capacity is ample rather than proven.
pub fn heap_dijkstra(case: &MazeCase) -> Option<u32> {
    const STEP: u16 = PRICES[0];
    const TURN: u16 = PRICES[2];
    const TURN_AND_STEP: [u16; 4] = [STEP, TURN + STEP, 2 * TURN + STEP, TURN + STEP];
    let pack = |cost: u16, cell: u8, heading: usize| {
        u32::from(cost) << 16 | u32::from(cell) << 8 | heading as u32
    };

    let mut best = [[u16::MAX; 4]; CELLS];
    let mut heap = BinaryHeap::<u32, Min, { 2 * CELLS }>::new();
    let heading = usize::from(case.heading % 4);
    best[usize::from(case.start)][heading] = 0;
    heap.push(pack(0, case.start, heading)).unwrap();
    while let Some(entry) = heap.pop() {
        let (cost, cell, heading) = ((entry >> 16) as u16, (entry >> 8) as u8, entry as usize % 4);
        let walls = case.cells[usize::from(cell)];
        if walls & GOAL != 0 {
            return Some(cost.into());
        }
        if cost > best[usize::from(cell)][heading] {
            continue;
        }
        for (direction, step) in STEPS.into_iter().enumerate() {
            if walls >> direction & 1 != 0 {
                continue;
            }
            let to = cell.wrapping_add_signed(step);
            let cost = cost + TURN_AND_STEP[(4 + direction - heading) % 4];
            let known = &mut best[usize::from(to)][direction];
            if cost < *known {
                *known = cost;
                heap.push(pack(cost, to, direction)).unwrap();
            }
        }
    }
    None
}
