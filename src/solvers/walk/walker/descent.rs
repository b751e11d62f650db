//! Reads a route out of a finished search, from its aim down to its root.
//!
//! The distances of two neighbours from the root differ by exactly 1, and the marks tell which is
//! the nearer. The search made a move toward the aim within a level, and a move away between two.
//! So a move is *downhill* if it leads away from the aim and keeps the level's parity, or leads
//! toward the aim and changes it.

use super::marks::Marks;
use super::search::DetourSearch;
use crate::geometry::{Direction, Pos};
use crate::maps::Terrain;
use crate::row::Row;
use crate::solvers::shared::Run;

impl<const ROWS: usize, const WORDS: usize> DetourSearch<ROWS, WORDS> {
    /// A straight downhill run from `at`, as long as can be, or `None` at the root. The run before
    /// it went `last`, so this one goes across that.
    #[inline(always)]
    pub(in crate::solvers) fn run_downhill(
        &self,
        terrain: impl Terrain<WORDS>,
        at: Pos,
        last: Direction,
    ) -> Option<Run<Direction>> {
        let is_first = at == self.aim;
        let here = self.marks.get(usize::from(at.row))?;
        if is_first || last.is_vertical() {
            let run = self.run_along_row(terrain, here, at);
            if run.is_some() || !is_first {
                return run;
            }
        }
        (self.run_along_column(terrain, here, at, Direction::Up))
            .or_else(|| self.run_along_column(terrain, here, at, Direction::Down))
    }

    #[inline(always)]
    fn run_along_row(
        &self,
        terrain: impl Terrain<WORDS>,
        here: &Marks<WORDS>,
        at: Pos,
    ) -> Option<Run<Direction>> {
        // In these rows, a bit stands for the edge between a cell and the one to its right.
        let joined = here.seen() & here.seen().moved_left() & terrain.openings(at.row.into()).right;
        let changes_parity = here.odd() ^ here.odd().moved_left();
        let falls_left = changes_parity ^ Row::left_of(self.aim.col);
        let (step, len) = match joined.without(falls_left).run_right_from(at.col) {
            0 => (Direction::Left, (joined & falls_left).run_left_of(at.col)),
            len => (Direction::Right, len),
        };
        (len != 0).then_some(Run { step, len })
    }

    #[inline(always)]
    fn run_along_column<T: Terrain<WORDS>>(
        &self,
        terrain: T,
        here: &Marks<WORDS>,
        at: Pos,
        step: Direction,
    ) -> Option<Run<Direction>> {
        let (start, aim) = (usize::from(at.row), usize::from(self.aim.row));
        let (mut row, mut is_odd) = (start, here.odd().has(at.col));
        loop {
            let (next, is_toward_aim) = match step {
                Direction::Up => (row.wrapping_sub(1), row > aim),
                _ => (row + 1, row < aim),
            };
            is_odd ^= is_toward_aim;
            let is_downhill = (self.marks.get(next)).is_some_and(|marks| marks.has(at.col, is_odd));
            let is_walled = T::IS_MAZE && !terrain.openings(row.min(next)).down.has(at.col);
            if !is_downhill || is_walled {
                let len = row.abs_diff(start) as u8;
                return (len != 0).then_some(Run { step, len });
            }
            row = next;
        }
    }

    /// Writes `run` into the cells that it leaves, for [`run_of_arrows`](Self::run_of_arrows).
    ///
    /// The rest of the route can still be read. A shortest route has no way to any of its earlier
    /// cells but the last, and a run across this one does not look there.
    pub(super) fn write_arrows(&mut self, mut at: Pos, run: Run<Direction>) {
        for _ in 0..run.len {
            if let Some(marks) = self.marks.get_mut(usize::from(at.row)) {
                marks.set_arrow(at.col, run.step);
            }
            at = at.ahead(run.step);
        }
    }

    /// The run that was written from `at`, or `None` at the root.
    pub(super) fn run_of_arrows(&self, mut at: Pos) -> Option<Run<Direction>> {
        let arrow = |at: Pos| {
            let marks = self.marks.get(usize::from(at.row));
            marks
                .filter(|_| at != self.root)
                .map(|marks| marks.arrow(at.col))
        };
        let (step, mut len) = (arrow(at)?, 0);
        while arrow(at) == Some(step) && len < u8::MAX {
            (at, len) = (at.ahead(step), len + 1);
        }
        Some(Run { step, len })
    }
}
