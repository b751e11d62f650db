//! The search's copy of the walls.
//!
//! A run never turns about, so it cannot pass through a cell that has only one open side. Unless
//! that is the start or a goal, the side can be closed, which may leave the next cell such a dead
//! end too. Doing that a row at a time is far cheaper than searching those cells.

use crate::geometry::Pos;
use crate::maps::{Openings, Terrain};
use crate::row::Row;
use core::mem::replace;

#[derive(Clone)]
pub(super) struct FloorPlan<const ROWS: usize> {
    passages: [Openings; ROWS],
}

impl<const ROWS: usize> FloorPlan<ROWS> {
    pub(super) const fn new() -> Self {
        Self {
            passages: [Openings::NONE; ROWS],
        }
    }

    #[inline]
    pub(super) fn copy_from(&mut self, terrain: impl Terrain) {
        for (row, passages) in self.passages.iter_mut().enumerate() {
            *passages = terrain.passages(row);
        }
    }

    /// The cells of `row` that are open in each direction.
    #[inline]
    pub(super) fn sides(&self, row: usize) -> [Row; 4] {
        let passages = |row: usize| *self.passages.get(row).unwrap_or(&Openings::NONE);
        let (Openings { down, right }, above) = (passages(row), passages(row.wrapping_sub(1)));
        [above.down, right, down, right.moved_right()]
    }

    /// Walls off the last cell of every dead end, and says whether that found enough to pay for
    /// another pass.
    pub(super) fn shorten_dead_ends(&mut self, start: Pos, goals: &mut [Row; ROWS]) -> bool {
        // For this pass, the start counts as a goal.
        let Some(beside_start) = goals.get_mut(usize::from(start.row)) else {
            return false;
        };
        let true_goals = replace(beside_start, *beside_start | Row::only(start.col));
        let (mut above, mut rows_changed) = (&mut { Row::EMPTY }, 0);
        let rows = self.passages.iter_mut().zip(&*goals);
        for (Openings { down, right }, &goals) in rows {
            let left = right.moved_right();
            let (upright, level) = (*above | *down, left | *right);
            let kept = (*above & *down) | (left & *right) | (upright & level) | goals;
            rows_changed += u8::from(!(upright | level).without(kept).is_empty());
            (*above, *down, *right) = (
                *above & kept,
                *down & kept,
                *right & kept & kept.moved_left(),
            );
            above = down;
        }
        goals[usize::from(start.row)] = true_goals;
        rows_changed >= 6
    }
}
