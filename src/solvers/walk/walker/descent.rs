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
    /// it went `last`, so this one goes across that. For the first run, `last` must be vertical.
    #[inline]
    pub(in crate::solvers) fn run_downhill(
        &self,
        terrain: impl Terrain<WORDS>,
        at: Pos,
        last: Direction,
    ) -> Option<Run<Direction>> {
        let here = self.marks.get(usize::from(at.row))?;
        if last.is_vertical()
            && let Some(run) = self.run_along_row(terrain, here, at)
        {
            return Some(run);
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
        let falls_left = changes_parity ^ Row::left_of_own(self.aim.col);
        let (step, len) = match joined.without(falls_left).run_right_from(at.col) {
            0 => (
                Direction::Left,
                (joined & falls_left).moved_right().run_left_from(at.col),
            ),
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
        let (mut row, (mut odd, cell)) = (start, here.odd().narrowed_to(at.col));
        loop {
            let (next, is_toward_aim) = match step {
                Direction::Up => (row.wrapping_sub(1), row > aim),
                _ => (row + 1, row < aim),
            };
            if is_toward_aim {
                odd = !odd;
            }
            let Some((marks, _)) = self.marks.get(next).map(|marks| marks.narrowed_to(at.col))
            else {
                break;
            };
            let mut downhill = marks.seen().without(marks.odd() ^ odd) & cell;
            if T::IS_MAZE {
                downhill &= terrain.openings(row.min(next)).down.narrowed_to(at.col).0;
            }
            if downhill.is_empty() {
                break;
            }
            row = next;
        }
        let len = if step == Direction::Up {
            start - row
        } else {
            row - start
        } as u8;
        (len != 0).then_some(Run { step, len })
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
