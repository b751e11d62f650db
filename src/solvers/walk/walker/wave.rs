//! Breadth-first search, a row of cells at a time, for the questions that have no one cell to aim at.
//!
//! It borrows the marks of the [`DetourSearch`], but here level `k` is the cells `k` moves from the
//! root. Neighbours' levels differ by exactly 1, so the unseen cells next to one of the last
//! level's parity are the next level. Only the rows that the last level changed, and those next to
//! them, can have any.

use super::marks::Marks;
use super::search::{Band, DetourSearch};
use crate::geometry::Pos;
use crate::maps::Terrain;
use crate::row::Row;
use crate::solvers::shared::Proven;

impl<const ROWS: usize, const WORDS: usize> DetourSearch<ROWS, WORDS> {
    /// Makes the floor cell `root` level 0 of a wave.
    #[inline]
    pub(in crate::solvers) fn start_wave(&mut self, terrain: impl Terrain<WORDS>, root: Pos) {
        self.survey(terrain);
        if let Some(marks) = self.marks.get_mut(usize::from(root.row)) {
            marks.mark(Row::only(root.col), 0);
        }
        (self.root, self.level) = (root, 0);
        self.bands.clear();
        self.note_rows(root.row.into(), usize::from(root.row) + 1);
    }

    /// Whether the wave has seen all that it can.
    #[inline]
    pub(in crate::solvers) fn wave_is_over(&self) -> bool {
        self.bands.is_empty()
    }

    /// Marks the next level, and shows `on_gain` its cells, row by row from the top.
    ///
    /// Capacity: bands are parted by rows that gained nothing, and the new ones begin above those
    /// that wait. So there is at most one for every two rows, rounded up.
    #[inline]
    pub(in crate::solvers) fn advance_wave(
        &mut self,
        terrain: impl Terrain<WORDS>,
        mut on_gain: impl FnMut(usize, Row<WORDS>),
    ) {
        self.level = self.level.wrapping_add(1);
        high_water!(WAVE_LEVEL, self.level);
        let level = usize::from(self.level);
        // The band that is being gathered ends before `row`.
        let (mut row, mut gaining_from) = (0, 0);
        for _ in 0..self.bands.len() {
            let Some(Band { first, end }) = self.bands.pop_front() else {
                break;
            };
            let (first, end) = (usize::from(first), usize::from(end));
            if row + 1 < first {
                self.note_rows(gaining_from, row);
                (row, gaining_from) = (first - 1, first - 1);
            }
            while row < ROWS.min(end + 1) {
                let cells = self.wet_row(terrain, row, level);
                if cells.is_empty() {
                    self.note_rows(gaining_from, row);
                    gaining_from = row + 1;
                } else {
                    on_gain(row, cells);
                }
                row += 1;
            }
        }
        self.note_rows(gaining_from, row);
    }

    /// The cells of `row` that the last search or wave has reached.
    #[inline]
    pub(in crate::solvers) fn seen(&self, row: usize) -> Row<WORDS> {
        self.marks.get(row).map_or(Row::EMPTY, Marks::seen)
    }

    /// Marks the cells of `level` in `row`, and returns them.
    #[inline(always)]
    fn wet_row(&mut self, terrain: impl Terrain<WORDS>, row: usize, level: usize) -> Row<WORDS> {
        let front = |row: usize| (self.marks.get(row)).map_or(Row::EMPTY, |it| it.before(level));
        let (above, open) = (row.wrapping_sub(1), terrain.openings(row));
        let neighbors = front(above) & terrain.openings(above).down
            | front(row + 1) & open.down
            | (front(row) & open.right).moved_right()
            | front(row).moved_left() & open.right;
        self.marks.get_mut(row).map_or(Row::EMPTY, |marks| {
            let cells = neighbors & marks.unseen();
            marks.mark(cells, level);
            cells
        })
    }

    #[inline(always)]
    fn note_rows(&mut self, first: usize, end: usize) {
        if first != end {
            self.bands.put_back(Band::of(first, end));
            high_water!(WAVE_BANDS, self.bands.len());
        }
    }
}
