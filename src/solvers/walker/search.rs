//! Counts a shortest route's detours, a row of cells at a time.
//!
//! Every move leads one cell toward the aim or one away, so a route with `k` moves away is `2k`
//! longer than the Manhattan distance. Level `k` is the cells that need exactly `k` of them.

use crate::bits::{Row, slide_left, slide_right};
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

    /// The cells reached by the odd levels, or by the even ones.
    #[inline]
    pub(super) fn seen_at(self, is_odd: bool) -> Row {
        self.seen() & !self.0[usize::from(is_odd)]
    }

    #[inline]
    fn mark(&mut self, cells: Row, level: u16) {
        self.0[usize::from(level % 2)] &= !cells;
    }
}

/// The cells of one row at which a level begins.
#[derive(Clone, Copy)]
pub(super) struct Seeds {
    row: usize,
    cells: Row,
}

/// The level of `aim` in a search from `root`, or `None` if there is no way. `marks` is fresh.
pub(super) fn detours(
    terrain: impl Terrain,
    marks: &mut [Marks],
    frontier: &mut DequeView<Seeds>,
    root: Cell,
    aim: Cell,
) -> Option<u16> {
    let aim = Aim::at(aim);
    let mut level = 0;
    let mut changed = Span::EMPTY;
    let mut seeds = Seeds {
        row: root.row(),
        cells: root.bit(),
    };
    frontier.clear();
    loop {
        if pour(terrain, marks, seeds, aim, level, &mut changed) {
            return Some(level);
        }
        if frontier.is_empty() {
            queue_frontier(terrain, marks, changed, aim, frontier);
            changed = Span::EMPTY;
            level += 1;
        }
        seeds = frontier.pop_front()?;
    }
}

/// Marks all that `seeds` reach by moves toward the aim, and says whether the aim is among it.
#[inline]
fn pour(
    terrain: impl Terrain,
    marks: &mut [Marks],
    Seeds { mut row, mut cells }: Seeds,
    aim: Aim,
    level: u16,
    changed: &mut Span,
) -> bool {
    changed.include(row);
    while let Some(here) = marks.get_mut(row) {
        let unseen = here.unseen();
        cells &= unseen;
        if cells == 0 {
            break;
        }
        let gates = terrain.gates_right(row);
        cells = slide_right(cells, unseen >> 1 & gates & aim.left_of);
        if cells & aim.right_of != 0 {
            cells = slide_left(cells, (unseen & gates) << 1 & aim.right_of);
        }
        here.mark(cells, level);

        if row < aim.row {
            cells &= terrain.gates_down(row);
            row += 1;
        } else if row > aim.row {
            row -= 1;
            cells &= terrain.gates_down(row);
        } else if cells & aim.cell != 0 {
            return true;
        } else {
            break;
        }
    }
    changed.include(row);
    false
}

/// Queues the unseen neighbours of the level just finished. It has made every move toward the
/// aim, so each of them is one move away.
///
/// Capacity: the deque is empty, and gets at most one entry for each row.
#[inline]
fn queue_frontier(
    terrain: impl Terrain,
    marks: &[Marks],
    changed: Span,
    aim: Aim,
    frontier: &mut DequeView<Seeds>,
) {
    let marks_of = |row| marks.get(row).copied().unwrap_or(Marks::WALLS);
    let rows = changed.widened(marks.len());
    let mut from_above = 0;
    let mut here = marks_of(rows.start);
    for row in rows {
        let below = marks_of(row + 1);
        let (seen, right, down) = (
            here.seen(),
            terrain.gates_right(row),
            terrain.gates_down(row),
        );
        let sideways = (seen & right) << 1 | seen >> 1 & right;
        let cells = (from_above | sideways | below.seen() & down) & here.unseen();
        if cells != 0 {
            // Rows near the aim go first: they may end the search.
            if row <= aim.row {
                frontier.put_front(Seeds { row, cells });
            } else {
                frontier.put_back(Seeds { row, cells });
            }
        }
        (from_above, here) = (seen & down, below);
    }
}
