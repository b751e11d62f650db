//! Hadlock's algorithm, a row of cells at a time.
//!
//! The search runs from a *root* toward an *aim*. Every move leads one cell toward the aim or one
//! away, so a route with `k` moves away, or *detours*, is `2k` longer than the Manhattan distance.
//! *Level* `k` is the cells that need exactly `k` detours. It is A* with the Manhattan distance as
//! its estimate, in which a level is all the cells of one key.
//!
//! ```text
//! level 0 = all that the root reaches by moves toward the aim
//! until the aim is seen, or a level is empty:
//!     for each row from the top down to the aim's, and then from the bottom up to it:
//!         gain the unseen cells next to a seen one
//!         slide them toward the aim's column
//! ```
//!
//! The sweep marks in place. When it comes to a row, the row further out already has its cells of
//! this level, and from those the move is free. All other seen neighbours are of earlier levels.
//! So a level takes exactly one detour, and then every free move.
//!
//! A row can gain only if it changed in the last level, or the row further in did, or the row
//! further out has just changed. The sweep skips all others.

use super::marks::Marks;
use crate::geometry::Pos;
use crate::maps::{MAX_SIDE, Terrain};
use crate::row::Row;
use crate::solvers::shared::{Aim, Budget, Proven, Work};
use core::task::{Poll, ready};
use heapless::Deque;

const _: () = assert!(
    MAX_SIDE as u32 * MAX_SIDE as u32 <= u16::MAX as u32,
    "a shortest route enters no cell twice, so its moves and its detours fit 16 bits"
);

/// The rows above the aim's, or all the others. A half numbers its rows from the rim inward.
#[derive(Clone, Copy)]
enum Half {
    Upper,
    Lower,
}

/// Rows of one [`Half`] that the next level must sweep, from `first` and up to `end`.
#[derive(Clone, Copy)]
struct Band {
    first: u8,
    end: u8,
}

/// The state of one search.
#[derive(Clone)]
pub(in crate::solvers) struct DetourSearch<const ROWS: usize, const WORDS: usize = 1> {
    pub(super) marks: [Marks<WORDS>; ROWS],
    /// The upper half's bands, then the lower's, each from the rim inward.
    ///
    /// Capacity: a band ends at a row that did not change, so a level leaves at most one for every
    /// two rows of a half, rounded up. The deque holds those of two levels, less the one in hand.
    bands: Deque<Band, ROWS>,
    bands_in: [u8; 2],
    /// Whether the half swept last changed its innermost row, which borders on the other half.
    border_changed: bool,
    level: u16,
    pub(super) root: Pos,
    pub(super) aim: Pos,
}

impl<const ROWS: usize, const WORDS: usize> DetourSearch<ROWS, WORDS> {
    pub(in crate::solvers) const fn new() -> Self {
        Self {
            marks: [Marks::WALLS; ROWS],
            bands: Deque::new(),
            bands_in: [0; 2],
            border_changed: false,
            level: 0,
            root: Pos::new(0, 0),
            aim: Pos::new(0, 0),
        }
    }

    /// Does level 0 of a search between two floor cells, in which `obstacle` is a wall.
    #[inline(always)]
    pub(in crate::solvers) fn start(
        &mut self,
        terrain: impl Terrain<WORDS>,
        obstacle: Option<Pos>,
        root: Pos,
        aim: Pos,
    ) {
        for (row, marks) in self.marks.iter_mut().enumerate() {
            *marks = Marks::fresh(terrain.floor(row));
        }
        if let Some(Pos { row, col }) = obstacle
            && let Some(marks) = self.marks.get_mut(usize::from(row))
        {
            *marks = Marks::fresh(marks.unseen().without(Row::only(col)));
        }
        (self.root, self.aim, self.level) = (root, aim, 0);
        self.first_level(terrain);
    }

    /// The fewest moves between the root and the aim, or `None` if there is no way.
    #[inline(never)]
    pub(in crate::solvers) fn resume(
        &mut self,
        terrain: impl Terrain<WORDS>,
        budget: &mut Budget,
    ) -> Poll<Option<u16>> {
        let aim = Aim::at(self.aim);
        while !self.has_seen_aim() {
            if self.bands.is_empty() {
                return Poll::Ready(None);
            }
            ready!(budget.spend(Work::SLICE));
            self.level += 1;
            self.sweep(terrain, aim, Half::Upper);
            self.sweep(terrain, aim, Half::Lower);
        }
        let moves = self.root.manhattan(self.aim) + 2 * u32::from(self.level);
        Poll::Ready(Some(moves as u16))
    }

    #[inline(always)]
    fn has_seen_aim(&self) -> bool {
        let marks = self.marks.get(usize::from(self.aim.row));
        marks.is_some_and(|marks| marks.seen().has(self.aim.col))
    }

    /// Pours the root toward the aim, row by row.
    #[inline(never)]
    fn first_level(&mut self, terrain: impl Terrain<WORDS>) {
        let (aim, root_row) = (Aim::at(self.aim), usize::from(self.root.row));
        let inward = if root_row < aim.row { 1 } else { -1 };
        let (mut row, mut cells) = (root_row, Row::only(self.root.col));
        while let Some(marks) = self.marks.get_mut(row) {
            cells = fill(marks, cells, terrain.openings(row).right, aim, 0);
            if cells.is_empty() || row == aim.row {
                break;
            }
            let next = row.wrapping_add_signed(inward);
            cells &= terrain.openings(row.min(next)).down;
            row = next;
        }
        if self.has_seen_aim() {
            return;
        }

        // One band, in the root's half, covers the rows that changed.
        self.bands.clear();
        self.bands_in = [0; 2];
        self.border_changed = row == aim.row;
        if root_row < aim.row {
            self.queue(Half::Upper, root_row, row);
        }
        if root_row >= aim.row || self.border_changed {
            let from_rim = |row: usize| (ROWS - 1).wrapping_sub(row);
            self.queue(Half::Lower, from_rim(root_row.max(row)), from_rim(row) + 1);
        }
    }

    /// Adds the cells of the present level that lie in `half`.
    #[inline(always)]
    fn sweep(&mut self, terrain: impl Terrain<WORDS>, aim: Aim<WORDS>, half: Half) {
        let rows = match half {
            Half::Upper => aim.row,
            Half::Lower => ROWS.wrapping_sub(aim.row),
        };
        let mut bands = core::mem::take(&mut self.bands_in[half as usize]);
        let mut border_is_due = core::mem::take(&mut self.border_changed);
        // No row is swept twice in a level, as it would take a second detour.
        let mut nth = 0;
        loop {
            let (first, end) = if bands != 0
                && let Some(band) = self.bands.pop_front()
            {
                bands -= 1;
                (band.first.into(), band.end.into())
            } else if core::mem::take(&mut border_is_due) {
                (rows.wrapping_sub(1), rows)
            } else {
                return;
            };
            nth = nth.max(first);
            while nth < end {
                let first_changed = nth;
                while nth < rows && self.grow(terrain, aim, half, nth) {
                    nth += 1;
                }
                if nth != first_changed {
                    self.queue(half, first_changed, nth);
                    self.border_changed = nth == rows;
                }
                nth += 1;
            }
        }
    }

    /// Gives a row its cells of the present level, and says whether there were any.
    #[inline(always)]
    fn grow(
        &mut self,
        terrain: impl Terrain<WORDS>,
        aim: Aim<WORDS>,
        half: Half,
        nth: usize,
    ) -> bool {
        let row = match half {
            Half::Upper => nth,
            Half::Lower => (ROWS - 1).wrapping_sub(nth),
        };
        let seen = |row: usize| self.marks.get(row).map_or(Row::EMPTY, Marks::seen);
        let (above, open) = (row.wrapping_sub(1), terrain.openings(row));
        let neighbors = seen(above) & terrain.openings(above).down
            | seen(row.wrapping_add(1)) & open.down
            | (seen(row) & open.right).moved_right()
            | seen(row).moved_left() & open.right;
        let marks = self.marks.get_mut(row);
        marks.is_some_and(|marks| !fill(marks, neighbors, open.right, aim, self.level).is_empty())
    }

    /// Has the next level sweep the rows that changed, and the one further out.
    #[inline(always)]
    fn queue(&mut self, half: Half, first_changed: usize, end: usize) {
        const { assert!(ROWS <= u8::MAX as usize) };
        self.bands.put_back(Band {
            first: first_changed.saturating_sub(1) as u8,
            end: end as u8,
        });
        self.bands_in[half as usize] += 1;
    }
}

/// Marks those of `seeds` that are unseen, and all that they slide to. Returns what it marked.
#[inline(always)]
fn fill<const WORDS: usize>(
    marks: &mut Marks<WORDS>,
    seeds: Row<WORDS>,
    open_right: Row<WORDS>,
    aim: Aim<WORDS>,
    level: u16,
) -> Row<WORDS> {
    let unseen = marks.unseen();
    let mut cells = seeds & unseen;
    if !cells.is_empty() {
        let walled_on_the_left = (!open_right).moved_right();
        cells = aim.slide_right(cells, unseen.without(walled_on_the_left));
        cells = aim.slide_left(cells, unseen & open_right);
        marks.mark(cells, level);
    }
    cells
}
