//! The speed run by Dijkstra's search with a binary heap, written with care but without tricks.
//!
//! It has `Racer`'s states, twelve a cell, and like it queues only those in which a turn can begin.
//! It knows only a mouse with diagonals, and its heap's capacity is ample rather than proven.

use crate::puzzles::contest_maze::Contest;
use crate::puzzles::race::RacePuzzle;
use heapless::{BinaryHeap, binary_heap::Min};

pub const SIDE: usize = chip::probing::setting(option_env!("CONTEST_SIDE"), 16);
const CELLS: usize = SIDE * SIDE;
/// Up, right, down, left.
const STEPS: [isize; 4] = [-(SIDE as isize), 1, SIDE as isize, -1];
const NO_STATE: u16 = u16::MAX;

/// A state is `12 * cell + 4 * kind + heading`.
const DUE_RIGHT: usize = 0;
const DUE_LEFT: usize = 1;
const OFF_STRAIGHT: usize = 2;

pub struct RaceCase {
    /// A bit for each open side. A goal has only [`Contest::GOAL`].
    exits: [u8; CELLS],
    start: usize,
    puzzle: RacePuzzle,
}

impl From<&RacePuzzle> for RaceCase {
    fn from(puzzle: &RacePuzzle) -> Self {
        let exits = |cell: usize| match puzzle.maze.cells[cell / SIDE][cell % SIDE] {
            Contest::GOAL.. => Contest::GOAL,
            walls => walls ^ 0b1111,
        };
        let start = puzzle.maze.start;
        Self {
            exits: core::array::from_fn(exits),
            start: usize::from(start.row) * SIDE + usize::from(start.col),
            puzzle: *puzzle,
        }
    }
}

struct Search<'a> {
    case: &'a RaceCase,
    times: &'a mut [u32; 12 * CELLS],
    parents: &'a mut [u16; 12 * CELLS],
    heap: &'a mut BinaryHeap<(u32, u16), Min, { 16 * CELLS }>,
    from: u16,
}

/// The least time. It calls `visit` with each state of the run, from the last to the first.
pub fn heap_race(case: &RaceCase, mut visit: impl FnMut(u16)) -> Option<u32> {
    if case.exits[case.start] == Contest::GOAL {
        return Some(0);
    }
    let mut search = Search {
        case,
        times: &mut [u32::MAX; 12 * CELLS],
        parents: &mut [0; 12 * CELLS],
        heap: &mut BinaryHeap::new(),
        from: NO_STATE,
    };
    for heading in 0..4 {
        search.straight(case.start, heading, 0);
    }
    while let Some((time, mut state)) = search.heap.pop() {
        let (cell, slot) = (usize::from(state / 12), usize::from(state % 12));
        if time > search.times[usize::from(state)] {
            continue;
        }
        if search.exits(cell) == Contest::GOAL {
            while state != NO_STATE {
                visit(state);
                state = search.parents[usize::from(state)];
            }
            return Some(time);
        }
        search.from = state;
        let is_off_straight = slot / 4 == OFF_STRAIGHT;
        for side in [DUE_RIGHT, DUE_LEFT] {
            if is_off_straight || slot / 4 == side {
                search.turn(cell, slot % 4, side, is_off_straight, time);
            }
        }
    }
    None
}

fn turned(heading: usize, side: usize) -> usize {
    (heading + 1 + 2 * side) % 4
}

impl Search<'_> {
    fn exits(&self, cell: usize) -> u8 {
        self.case.exits[cell % CELLS]
    }

    fn step(&self, cell: usize, heading: usize) -> Option<usize> {
        (self.exits(cell) >> heading & 1 != 0).then(|| cell.wrapping_add_signed(STEPS[heading % 4]))
    }

    fn turn(
        &mut self,
        mut cell: usize,
        mut heading: usize,
        side: usize,
        is_off_straight: bool,
        time: u32,
    ) {
        let turns = &self.case.puzzle.turns;
        for size in 0..2 {
            heading = turned(heading, side);
            let Some(next) = self.step(cell, heading) else {
                return;
            };
            cell = next;
            let after = |turn: usize| time + u32::from(turns[turn]);
            if is_off_straight {
                self.straight(cell, heading, after(size));
                self.diagonal(cell, heading, side ^ 1, after(2 + size));
            } else {
                self.straight(cell, heading, after(4 + size));
                if size == 1 {
                    self.diagonal(cell, heading, side ^ 1, after(6));
                }
            }
        }
    }

    fn straight(&mut self, mut cell: usize, heading: usize, time: u32) {
        let table = &self.case.puzzle.straight;
        let mut so_far = None;
        for &with_this_cell in table {
            let exits = self.exits(cell);
            if exits == Contest::GOAL {
                so_far = Some(with_this_cell);
            }
            if let Some(so_far) = so_far
                && exits & !(0b101 << (heading % 2)) != 0
            {
                self.relax(cell, OFF_STRAIGHT, heading, time + u32::from(so_far));
            }
            let Some(next) = self.step(cell, heading) else {
                return;
            };
            (cell, so_far) = (next, Some(with_this_cell));
        }
    }

    fn diagonal(&mut self, mut cell: usize, mut heading: usize, mut side: usize, time: u32) {
        let mut so_far = 0;
        for &with_this_cell in &self.case.puzzle.diagonal {
            let across = turned(heading, side);
            let Some(next) = self.step(cell, across) else {
                return;
            };
            if self.exits(next) & !(1 << heading | 1 << (across ^ 2)) != 0 {
                self.relax(cell, side, heading, time + u32::from(so_far));
            }
            (cell, heading, side, so_far) = (next, across, side ^ 1, with_this_cell);
        }
    }

    #[inline(always)]
    fn relax(&mut self, cell: usize, kind: usize, heading: usize, time: u32) {
        let state = 12 * cell + 4 * kind + heading;
        if time < self.times[state] {
            (self.times[state], self.parents[state]) = (time, self.from);
            self.heap.push((time, state as u16)).unwrap();
        }
    }
}
