//! The search's copy of the walls and the goals.
//!
//! A run never turns about, so it cannot pass through a cell that has only one open side. Unless
//! that is the start or a goal, the side can be closed, which may leave the next cell such a dead
//! end too. Doing that a row at a time is far cheaper than searching those cells.

use crate::geometry::Pos;
use crate::maps::{Openings, Terrain};
use crate::row::Row;

#[derive(Clone)]
pub(super) struct FloorPlan<const ROWS: usize> {
    passages: [Openings; ROWS],
    goals: [Row; ROWS],
}

impl<const ROWS: usize> FloorPlan<ROWS> {
    pub(super) const fn new() -> Self {
        Self {
            passages: [Openings::NONE; ROWS],
            goals: [Row::EMPTY; ROWS],
        }
    }

    #[inline]
    pub(super) fn copy_from(&mut self, terrain: impl Terrain, goals: &[Row; ROWS]) {
        for (row, passages) in self.passages.iter_mut().enumerate() {
            *passages = terrain.passages(row);
        }
        self.goals = *goals;
    }

    /// The cells of `row` that are open in each direction, and its goals.
    #[inline]
    pub(super) fn row(&self, row: usize) -> ([Row; 4], Row) {
        let passages = |row: usize| *self.passages.get(row).unwrap_or(&Openings::NONE);
        let (Openings { down, right }, above) = (passages(row), passages(row.wrapping_sub(1)));
        let goals = *self.goals.get(row).unwrap_or(&Row::EMPTY);
        ([above.down, right, down, right.moved_right()], goals)
    }

    /// Walls off the last cell of every dead end, and says whether that found enough to pay for
    /// another pass. A pass costs about as much as searching two cells.
    pub(super) fn shorten_dead_ends(&mut self, start: Pos) -> bool {
        let (mut above, mut rows_changed) = (&mut { Row::EMPTY }, 0);
        let rows = self.passages.iter_mut().zip(&self.goals);
        for (row, (Openings { down, right }, &goals)) in rows.enumerate() {
            let left = right.moved_right();
            let (upright, level) = (*above | *down, left | *right);
            let mut kept = (*above & *down) | (left & *right) | (upright & level) | goals;
            if row == start.row.into() {
                kept |= Row::only(start.col);
            }
            rows_changed += u8::from(!(upright | level).without(kept).is_empty());
            (*above, *down, *right) = (
                *above & kept,
                *down & kept,
                *right & kept & kept.moved_left(),
            );
            above = down;
        }
        rows_changed >= 2
    }
}
