//! The textbook solvers, written with care but without tricks: what the speed ratios are taken against.
//!
//! `SIDE` is 20. `Rows` is `[u32; SIDE]`, one bit a cell. A `Cell` is the `u16` `row * 32 + col`.
//! A `Case` has `floor: Rows` and the cells `start`, `box_at` and `target`.

use super::{Case, Cell, Rows, SIDE};
use heapless::{BinaryHeap, Deque, Vec, binary_heap::Min};

const CELLS: usize = SIDE * SIDE;
/// Up, right, down, left.
const STEPS: [i16; 4] = [-32, 1, 32, -1];

fn ahead(cell: Cell, direction: usize) -> Cell {
    cell.wrapping_add_signed(STEPS[direction])
}

fn behind(cell: Cell, direction: usize) -> Cell {
    ahead(cell, direction ^ 2)
}

/// `row * SIDE + col`, for tables with no spare columns.
fn index(cell: Cell) -> usize {
    usize::from(cell / 32) * SIDE + usize::from(cell % 32)
}

fn contains(set: &Rows, cell: Cell) -> bool {
    set.get(usize::from(cell / 32))
        .is_some_and(|row| row >> (cell % 32) & 1 != 0)
}

/// Whether `cell` was in the set.
fn remove(set: &mut Rows, cell: Cell) -> bool {
    let present = contains(set, cell);
    if present {
        set[usize::from(cell / 32)] ^= 1 << (cell % 32);
    }
    present
}

/// Whether `cell` is new to the set.
fn insert(set: &mut Rows, cell: Cell) -> bool {
    let absent = !contains(set, cell);
    set[usize::from(cell / 32)] |= 1 << (cell % 32);
    absent
}

/// Walk: breadth-first over cells, stopping at first sight of the target.
pub fn queue_bfs(case: &Case) -> Option<u32> {
    if case.start == case.target {
        return Some(0);
    }
    let mut unseen = case.floor;
    let mut queue = Deque::<Cell, CELLS>::new();
    remove(&mut unseen, case.start);
    queue.push_back(case.start).unwrap();
    let mut moves = 0;
    while !queue.is_empty() {
        moves += 1;
        for _ in 0..queue.len() {
            let cell = queue.pop_front()?;
            for direction in 0..4 {
                let to = ahead(cell, direction);
                if remove(&mut unseen, to) {
                    if to == case.target {
                        return Some(moves);
                    }
                    queue.push_back(to).unwrap();
                }
            }
        }
    }
    None
}

/// Push: 0-1 breadth-first over (box, player). The deque's free end is the stack `walked`.
pub fn pair_bfs(case: &Case) -> Option<u32> {
    if case.box_at == case.target {
        return Some(0);
    }
    let mut seen = [[0; SIDE]; CELLS];
    let mut pushed = Deque::<(Cell, Cell, u16), { 4 * CELLS }>::new();
    let mut walked = Vec::<Cell, CELLS>::new();
    pushed.push_back((case.box_at, case.start, 0)).unwrap();
    while let Some((box_at, player, pushes)) = pushed.pop_front() {
        let seen = &mut seen[index(box_at)];
        if insert(seen, player) {
            walked.push(player).unwrap();
        }
        while let Some(player) = walked.pop() {
            for direction in 0..4 {
                let to = ahead(player, direction);
                if to == box_at {
                    let moved = ahead(to, direction);
                    if moved == case.target {
                        return Some(u32::from(pushes) + 1);
                    }
                    if contains(&case.floor, moved) {
                        pushed.push_back((moved, to, pushes + 1)).unwrap();
                    }
                } else if contains(&case.floor, to) && insert(seen, to) {
                    walked.push(to).unwrap();
                }
            }
        }
    }
    None
}

/// The biconnected components of the floor, from one depth-first search that starts at the box.
struct Blocks {
    /// When the search reached each cell, from 1; 0 if it never did. It indexes the other tables.
    order: [u16; CELLS],
    parent: [u16; CELLS + 1],
    /// The block of the edge to the parent. During the search, Tarjan's low link.
    block: [u16; CELLS + 1],
}

impl Blocks {
    const ROOT: u16 = 1;

    fn label(&mut self, floor: &Rows, root: Cell) {
        let Self {
            order,
            parent,
            block: low,
        } = self;
        let mut trail = Vec::<(Cell, u8), CELLS>::new();
        let (mut cell, mut direction) = (root, 0);
        let (mut here, mut count) = (Self::ROOT, Self::ROOT);
        order[index(root)] = here;
        loop {
            if direction < 4 {
                let to = ahead(cell, usize::from(direction));
                direction += 1;
                if !contains(floor, to) {
                    continue;
                }
                let there = order[index(to)];
                if there == 0 {
                    count += 1;
                    order[index(to)] = count;
                    parent[usize::from(count)] = here;
                    low[usize::from(count)] = count;
                    trail.push((cell, direction)).unwrap();
                    (cell, direction, here) = (to, 0, count);
                } else {
                    low[usize::from(here)] = low[usize::from(here)].min(there);
                }
            } else if let Some(resume) = trail.pop() {
                let child = usize::from(here);
                ((cell, direction), here) = (resume, parent[child]);
                low[usize::from(here)] = low[usize::from(here)].min(low[child]);
            } else {
                break;
            }
        }
        for node in Self::ROOT + 1..=count {
            let (at, above) = (usize::from(node), parent[usize::from(node)]);
            low[at] = if low[at] >= above {
                node
            } else {
                low[usize::from(above)]
            };
        }
    }

    /// The block of the edge between two neighbouring floor cells.
    fn between(&self, a: Cell, b: Cell) -> u16 {
        self.block[usize::from(self.order[index(a)].max(self.order[index(b)]))]
    }

    /// The block through which `cell` reaches the root.
    fn towards_root(&self, cell: Cell) -> Option<u16> {
        let mut node = usize::from(self.order[index(cell)]);
        while node != 0 && self.parent[node] != Self::ROOT {
            node = usize::from(self.parent[node]);
        }
        (node != 0).then(|| self.block[node])
    }
}

/// Push: breadth-first over (box, side). The player can get from one side of the box to another
/// exactly when the edges to those two sides are in one biconnected component.
pub fn biconnected(case: &Case) -> Option<u32> {
    if case.box_at == case.target {
        return Some(0);
    }
    let mut blocks = Blocks {
        order: [0; CELLS],
        parent: [0; CELLS + 1],
        block: [0; CELLS + 1],
    };
    blocks.label(&case.floor, case.box_at);
    let mut unseen = [case.floor; 4];
    let mut queue = Deque::<(Cell, u16), { 4 * CELLS }>::new();
    queue
        .push_back((case.box_at, blocks.towards_root(case.start)?))
        .unwrap();
    let mut pushes = 0;
    while !queue.is_empty() {
        pushes += 1;
        for _ in 0..queue.len() {
            let (box_at, block) = queue.pop_front()?;
            for (direction, unseen) in unseen.iter_mut().enumerate() {
                let (stand, moved) = (behind(box_at, direction), ahead(box_at, direction));
                if contains(unseen, moved)
                    && contains(&case.floor, stand)
                    && blocks.between(box_at, stand) == block
                {
                    if moved == case.target {
                        return Some(pushes);
                    }
                    remove(unseen, moved);
                    queue
                        .push_back((moved, blocks.between(moved, box_at)))
                        .unwrap();
                }
            }
        }
    }
    None
}

/// Drive: Dijkstra over (box, player, heading) with a binary heap.
///
/// The heap's capacity and the 16-bit costs are ample rather than proven; passing either panics,
/// as some of `hard.jsonl` does. Run it on `bench.jsonl`.
pub fn full_dijkstra(case: &Case) -> Option<u32> {
    const STEP_OR_PUSH: u16 = 10;
    const TURNS: [u16; 4] = [0, 15, 30, 15];
    let pack = |cost: u16, box_at: Cell, player: Cell, heading: usize| {
        u64::from(cost) << 32 | u64::from(box_at) << 16 | u64::from(player) << 2 | heading as u64
    };

    let mut best = [[[u16::MAX; 4]; CELLS]; CELLS];
    let mut heap = BinaryHeap::<u64, Min, { 1 << 16 }>::new();
    best[index(case.box_at)][index(case.start)][0] = 0;
    heap.push(pack(0, case.box_at, case.start, 0)).unwrap();
    while let Some(entry) = heap.pop() {
        let (cost, box_at) = ((entry >> 32) as u16, (entry >> 16) as Cell);
        let (player, heading) = (entry as Cell >> 2, entry as usize % 4);
        if box_at == case.target {
            return Some(cost.into());
        }
        if cost > best[index(box_at)][index(player)][heading] {
            continue;
        }
        for direction in 0..4 {
            let to = ahead(player, direction);
            let moved = if to == box_at {
                ahead(to, direction)
            } else {
                box_at
            };
            if !contains(&case.floor, if to == box_at { moved } else { to }) {
                continue;
            }
            let cost = cost
                .checked_add(STEP_OR_PUSH + TURNS[(4 + direction - heading) % 4])
                .unwrap();
            let known = &mut best[index(moved)][index(to)][direction];
            if cost < *known {
                *known = cost;
                heap.push(pack(cost, moved, to, direction)).unwrap();
            }
        }
    }
    None
}
