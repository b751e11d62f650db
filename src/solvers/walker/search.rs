//! Counts a shortest route's detours, a row of cells at a time.
//!
//! Every move leads one cell toward the aim or one away, so a route with `k` moves away is `2k`
//! longer than the Manhattan distance. Level `k` is the cells that need exactly `k` of them.

use crate::bits::Row;
use crate::cell::Cell;
use crate::maps::Terrain;
use crate::solvers::aim::{Aim, Span};
use crate::solvers::queue::Proven;
use heapless::deque::DequeView;

/// The visited bits of one row. A floor cell starts with both of its bits set, and loses the one
/// for the parity of the level that reaches it. A wall has neither.
#[derive(Clone, Copy)]
pub(super) struct Marks([Row; 2]);

impl Marks {
    pub(super) const WALLS: Self = Self([0; 2]);

    #[inline]
    pub(super) fn fresh(floor: Row) -> Self {
        Self([floor; 2])
    }

    #[inline]
    fn unseen(self) -> Row {
        self.0[0] & self.0[1]
    }

    #[inline]
    fn seen(self) -> Row {
        self.0[0] ^ self.0[1]
    }

    /// Whether `cell` was reached by an odd level, or by an even one.
    #[inline]
    pub(super) fn has(self, cell: Cell, is_odd: bool) -> bool {
        cell.is_in(self.seen()) && cell.is_in(self.0[0]) == is_odd
    }

    #[inline]
    fn mark(&mut self, cells: Row, level: u16) {
        self.0[usize::from(level % 2)] &= !cells;
    }
}

/// The cells of one row at which a level begins. Packing shrinks the deque by a quarter.
#[derive(Clone, Copy)]
#[repr(C, packed(2))]
pub(super) struct Seeds {
    cells: Row,
    row: u8,
}

/// The level of `aim` in a search from `root`, or `None` if there is no way. `marks` is fresh.
#[inline(always)]
pub(super) fn detours(
    terrain: impl Terrain,
    marks: &mut [Marks],
    frontier: &mut DequeView<Seeds>,
    root: Cell,
    aim: Cell,
) -> Option<u16> {
    let aim = Aim::at(aim);
    let mut level = 0;
    let mut span = Span::EMPTY;
    let mut seeds = Seeds {
        row: root.row() as u8,
        cells: root.bit(),
    };
    frontier.clear();
    loop {
        if pour(terrain, marks, seeds, aim, level, &mut span) {
            return Some(level);
        }
        if frontier.is_empty() {
            queue_frontier(terrain, marks, span, frontier);
            (span, level) = (Span::EMPTY, level + 1);
        }
        seeds = frontier.pop_front()?;
    }
}

/// Marks all that `seeds` reach by moves toward the aim, and says whether the aim is among it.
#[inline(always)]
fn pour(
    terrain: impl Terrain,
    marks: &mut [Marks],
    seeds: Seeds,
    aim: Aim,
    level: u16,
    span: &mut Span,
) -> bool {
    let (mut row, mut cells) = (usize::from(seeds.row), seeds.cells);
    span.include(row);
    let step = if row < aim.row { 1 } else { -1 };
    while let Some(here) = marks.get_mut(row) {
        let (unseen, gates) = (here.unseen(), terrain.gates_right(row));
        cells &= unseen;
        if cells == 0 {
            break;
        }
        let walled_on_the_left = !gates << 1;
        cells = aim.slide_right(cells, unseen & !walled_on_the_left);
        cells = aim.slide_left(cells, unseen & gates);
        here.mark(cells, level);
        if row == aim.row {
            if aim.is_in(cells) {
                return true;
            }
            break;
        }
        let next = row.wrapping_add_signed(step);
        cells &= terrain.gates_down(row.min(next));
        row = next;
    }
    span.include(row);
    false
}

/// Queues the unseen neighbours of the level just finished. It has made every move toward the
/// aim, so each of them is one move away.
///
/// Capacity: the deque is empty, and gets at most one entry for each row.
#[inline(never)]
fn queue_frontier(
    terrain: impl Terrain,
    marks: &[Marks],
    span: Span,
    frontier: &mut DequeView<Seeds>,
) {
    let mut queue = |row: usize, cells| {
        if cells != 0 {
            let row = row as u8;
            frontier.put_back(Seeds { cells, row });
        }
    };
    // A row is queued once the row below has added its part.
    let rows = span.widened(marks.len());
    let (mut above, mut found) = (Marks::WALLS, 0);
    for (row, &here) in (rows.start..).zip(marks.get(rows.clone()).unwrap_or_default()) {
        let row_above = row.wrapping_sub(1);
        let (seen, right) = (here.seen(), terrain.gates_right(row));
        let gates_above = terrain.gates_down(row_above);
        queue(row_above, (found | seen & gates_above) & above.unseen());
        found = above.seen() & gates_above | (seen & right) << 1 | seen >> 1 & right;
        above = here;
    }
    queue(rows.end.wrapping_sub(1), found & above.unseen());
}
