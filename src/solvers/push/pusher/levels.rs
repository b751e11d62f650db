//! A 0-1 breadth-first search that pulls the box back from its target, a row at a time.
//!
//! A state is the box's cell and the side that the player stands on. The *aim* is the box's start.
//! A walk to another side is free, as is a pull toward the aim. *Level* `k` is the states whose
//! plans need `k` pulls away from it.
//!
//! ```text
//! the target's row is due, and then the aim's
//! visit the first row that is due:
//!     pull into its unreached states, from above, below, left and right
//!     reach the sides that are not cut from those, and pull on toward the aim's column
//!     if the next row toward the aim can gain, it is due at once
//!     if the next row away from the aim can gain, or this one, it is due in the next level
//!     the aim's row ends a level: stop if the box's start is reached, or if no row is due
//! ```
//!
//! On each side of the aim, the rows of a level come from the rim inward. So a visit sees this
//! level's states only in the row further out, from which a pull is free.
//!
//! Every visit reaches a new group of joined sides, unless it ends a level. So R rows, C columns
//! and V floor cells take at most 2V visits that gain, and V + (R + C) / 2 that end a level.

use super::tables::Tables;
use crate::maps::{Floor, Terrain};
use crate::row::Row;
use crate::solvers::push::sides::{ByPush, DOWN, LEFT, NO_SIDES, RIGHT, UP, stands, without};
use crate::solvers::shared::{Aim, Budget, RowQueue, Tally, Work};
use core::task::{Poll, ready};

#[derive(Clone)]
#[repr(C)]
pub(super) struct Levels<const ROWS: usize> {
    level: u16,
    /// The target, until the first visit has reached it.
    seed: Row,
    gains: Tally,
    level_ends: Tally,
    due: RowQueue<ROWS>,
    /// The states from which a plan is known. A side that is wall may be among them.
    reached: [ByPush; ROWS],
}

impl<const ROWS: usize> Levels<ROWS> {
    pub(super) const NEW: Self = Self {
        level: 0,
        seed: Row::EMPTY,
        gains: Tally::ZERO,
        level_ends: Tally::ZERO,
        due: RowQueue::new(),
        reached: [NO_SIDES; ROWS],
    };

    /// Begins a search that is [`NEW`](Self::NEW).
    #[inline(always)]
    pub(super) fn start(&mut self, tables: &mut Tables<ROWS>) {
        let rows = tables.map_rows();
        tables.pulled[rows].as_flattened_mut().fill(Row::EMPTY);
        let cells = || tables.floor.iter().map(Row::len).sum::<usize>();
        self.gains = Tally::of(|| 2 * cells());
        self.level_ends = Tally::of(|| {
            let last_col = tables.floor.iter().filter_map(Row::last).max().unwrap_or(0);
            cells() + (usize::from(tables.rows) + usize::from(last_col)).div_ceil(2)
        });
        self.seed = tables.target.bit();
        self.due.put_back(tables.target.row());
        self.due.put_back(tables.box_start.row());
    }

    /// The fewest pulls away from the aim, or `None` if there is no plan.
    #[inline(never)]
    pub(super) fn resume(
        &mut self,
        tables: &mut Tables<ROWS>,
        budget: &mut Budget,
    ) -> Poll<Option<u16>> {
        let aim = Aim::at(tables.box_start.into());
        loop {
            ready!(budget.spend(Work::fitting::<4>()));
            let Some(row) = self.due.pop_front().filter(|&row| row < ROWS) else {
                return Poll::Ready(None);
            };
            self.visit(tables, row, aim);
            if row == aim.row {
                self.level_ends.count_step();
                let reached = self.reached[row][tables.players_side.index()];
                if tables.box_start.is_in(reached) {
                    return Poll::Ready(Some(self.level));
                }
                if !self.due.is_empty() {
                    self.level += 1;
                    high_water!(PUSH_LEVEL, self.level);
                    self.due.put_back(row);
                }
            }
        }
    }

    #[inline(always)]
    fn visit(&mut self, tables: &mut Tables<ROWS>, row: usize, aim: Aim) {
        let mut gained = self.seed;
        for push in 0..4 {
            let cells = self.pulls_into(&tables.floor, row, push);
            tables.pulled[row][push] |= cells;
            gained |= cells;
        }
        self.seed = Row::EMPTY;
        if gained.is_empty() {
            debug_assert!(row == aim.row, "any other row is due only if it gains");
            return;
        }
        self.gains.count_step();
        // What has slid cannot slide again, so this goes round twice at most.
        while self.spread_and_slide(tables, row, aim) {}
        let can_gain =
            |levels: &Self, row, push| !levels.pulls_into(&tables.floor, row, push).is_empty();
        let (above, below) = (row.wrapping_sub(1), row + 1);
        if can_gain(self, above, DOWN) {
            self.due.put(above, row > aim.row);
        }
        if can_gain(self, below, UP) {
            self.due.put(below, row < aim.row);
        }
        if can_gain(self, row, RIGHT) || can_gain(self, row, LEFT) {
            self.due.put_back(row);
        }
    }

    /// Reaches the sides that are not cut from pulled ones, and pulls those toward the aim's column.
    /// Says whether any moved.
    #[inline(never)]
    fn spread_and_slide(&mut self, tables: &mut Tables<ROWS>, row: usize, aim: Aim) -> bool {
        if row >= ROWS {
            return false;
        }
        let reached = tables.cuts[row].spread(tables.pulled[row]);
        self.reached[row] = reached;
        let open = without(stands(tables.floor(), row), reached);
        let leftward = aim.slide_left(reached[RIGHT], open[RIGHT]) & open[RIGHT];
        let rightward = aim.slide_right(reached[LEFT], open[LEFT]) & open[LEFT];
        tables.pulled[row][RIGHT] |= leftward;
        tables.pulled[row][LEFT] |= rightward;
        !(leftward | rightward).is_empty()
    }

    /// The cells of `row` in which one more pull would reach a new state for `push`. A box that will
    /// be pushed up is pulled down.
    fn pulls_into(&self, floor: &[Row; ROWS], row: usize, push: usize) -> Row {
        let reached = |row: usize| self.reached.get(row).map_or(Row::EMPTY, |it| it[push % 4]);
        let (floor, here) = (Floor(floor), reached(row));
        let (cells, stands) = match push {
            RIGHT => (here.moved_left(), floor.floor(row).moved_right()),
            LEFT => (here.moved_right(), floor.floor(row).moved_left()),
            _ => {
                let step = if push == UP { 1 } else { -1 };
                let (from, stand) = (
                    row.wrapping_add_signed(-step),
                    row.wrapping_add_signed(step),
                );
                (reached(from), floor.floor(stand))
            }
        };
        ((cells | self.seed) & stands & floor.floor(row)).without(here)
    }
}
