//! Every state that pushes lead to, or that pulls lead to. Nothing is counted, so the order is free.
//!
//! ```text
//! repeat:
//!     while a row is queued:
//!         reach all that the ring and moves along the row add, and queue the rows next to it that gain
//!     in the split cells where another side could lead to a new state, ask the walls
//! until that joins nothing
//! ```
//!
//! Asking the walls is dear, so it comes last: by then most sides have been reached another way.

use super::search::PullSearch;
use super::states::RowStates;
use crate::cell::Cell;
use crate::geometry::Direction::{Down, Left, Right, Up};
use crate::geometry::{Direction, Pos};
use crate::maps::{CellSet, Floor, Grid};
use crate::row::Row;
use crate::solvers::push::legs::Planner;
use crate::solvers::push::ring::{ByPush, Ring, any, both, either, without};
use crate::solvers::shared::block_on;

/// Which way time runs. Either way the box moves a cell along the axis of its push, and the player
/// stays on the same side of it, so a move is possible if the new state is.
trait Time {
    /// The push of the states whose box moves in `direction`, as an index.
    fn push(direction: Direction) -> usize;
}

struct Pushes;
struct Pulls;

impl Time for Pushes {
    #[inline(always)]
    fn push(direction: Direction) -> usize {
        direction.index()
    }
}

impl Time for Pulls {
    #[inline(always)]
    fn push(direction: Direction) -> usize {
        direction.opposite().index()
    }
}

impl<const ROWS: usize, const COLS: usize> PullSearch<ROWS, COLS> {
    /// Reaches every state that pushes lead to. The player and the box are on different floor cells.
    pub(super) fn flood_by_pushes(&mut self, grid: &Grid<ROWS, COLS>, player: Pos, box_at: Pos) {
        self.clear_states(grid);
        self.walls.reset(grid.rows(), grid.cols());
        // A shortest route from the box to the player leaves by a side in reach.
        self.start_walking(None, player, box_at.into());
        if let Some(run) = block_on(|budget| self.walk_on(box_at, Up, budget)) {
            let mut sides = [Row::EMPTY; 4];
            sides[run.step.opposite().index()] = Row::only(box_at.col);
            self.seed(box_at.row.into(), sides);
            self.flood::<Pushes>();
        }
    }

    /// Reaches every state from which pushes lead to one of `goals`, which are floor.
    pub(super) fn flood_by_pulls(&mut self, grid: &Grid<ROWS, COLS>, goals: &CellSet<ROWS, COLS>) {
        self.clear_states(grid);
        // The walls' labels hold for one connected area of floor, so take the areas in turn.
        let mut goals = goals.clone();
        while let Some(first) = { goals.iter().next() } {
            // No search reaches an aim off the map, so this one sees the whole area.
            let floor = Floor(&self.floor);
            self.walk
                .start(floor, None, first, Pos::new(u8::MAX, first.col));
            block_on(|budget| self.walk.resume(floor, budget));
            for (row, goals) in goals.rows.iter_mut().enumerate() {
                let in_area = *goals & self.walk.seen(row);
                if !in_area.is_empty() {
                    *goals ^= in_area;
                    self.seed(row, [in_area; 4]);
                }
            }
            self.walls.reset(grid.rows(), grid.cols());
            self.flood::<Pulls>();
        }
    }

    /// The cells of `row` that the box has reached, with the player on any side.
    #[inline]
    pub(super) fn flooded(&self, row: usize) -> Row {
        (self.states.get(row)).map_or(Row::EMPTY, |states| any(states.reached))
    }

    fn clear_states(&mut self, grid: &Grid<ROWS, COLS>) {
        self.floor = grid.floor.rows;
        self.states.fill(RowStates::EMPTY);
        self.has_states = true;
        self.queue.clear();
    }

    /// Has those of `sides` wait on which the player can stand.
    fn seed(&mut self, row: usize, sides: ByPush) {
        let stands = Ring::of(self.floor(), row).stands();
        if let Some(states) = self.states.get_mut(row) {
            states.pulled = either(states.pulled, both(sides, stands));
            self.queue.put_back(row);
        }
    }

    fn flood<T: Time>(&mut self) {
        loop {
            while let Some(row) = self.queue.pop_front() {
                self.flood_row::<T>(row);
            }
            if !(0..ROWS).any(|row| self.join_a_cell::<T>(row)) {
                return;
            }
        }
    }

    #[inline(always)]
    fn flood_row<T: Time>(&mut self, row: usize) {
        let ring = Ring::of(self.floor(), row);
        let Some(states) = self.states.get_mut(row) else {
            return;
        };
        let (stands, rightward, leftward) = (ring.stands(), T::push(Right), T::push(Left));
        let mut sides = either(states.reached, states.pulled);
        loop {
            sides = ring.spread(sides);
            let right = sides[rightward].slide_right(stands[rightward].moved_left());
            let left = sides[leftward].slide_left(stands[leftward].moved_right());
            if (right, left) == (sides[rightward], sides[leftward]) {
                break;
            }
            (sides[rightward], sides[leftward]) = (right, left);
        }
        states.split |= any(without(sides, states.reached));
        states.split &= any(without(stands, sides));
        states.reached = sides;

        for (direction, next) in [(Up, row.wrapping_sub(1)), (Down, row + 1)] {
            let push = T::push(direction);
            let cells = sides[push] & self.unreached(next, push);
            if let Some(states) = self.states.get_mut(next)
                && !cells.is_empty()
            {
                states.pulled[push] |= cells;
                self.queue.put_back(next);
            }
        }
    }

    /// Asks the walls about the split cells of `row`, until one gains a side. Says whether one did.
    ///
    /// A cell is passed over if no move from its other sides leads to a new state. That stays so,
    /// since states are only added, and the cell itself is reached already.
    #[inline(always)]
    fn join_a_cell<T: Time>(&mut self, row: usize) -> bool {
        if (self.states.get(row)).is_none_or(|states| states.split.is_empty()) {
            return false;
        }
        let [up, right, down, left] = [Up, Right, Down, Left].map(T::push);
        let here = |push| self.unreached(row, push);
        let leads_on = here(up) & self.unreached(row.wrapping_sub(1), up)
            | here(right) & here(right).moved_left()
            | here(down) & self.unreached(row + 1, down)
            | here(left) & here(left).moved_right();
        let Some(states) = self.states.get_mut(row) else {
            return false;
        };
        states.split &= leads_on;
        while let Some(col) = states.split.first() {
            let (floor, box_at) = (Floor(&self.floor), Cell::new(row, col));
            let surroundings = block_on(|budget| self.walls.survey(floor, box_at, budget));
            if states.join(box_at, &surroundings) {
                self.queue.put_back(row);
                return true;
            }
        }
        false
    }

    /// The cells of `row` whose state for `push` is possible, and is not reached.
    #[inline(always)]
    fn unreached(&self, row: usize, push: usize) -> Row {
        (self.states.get(row)).map_or(Row::EMPTY, |states| {
            Ring::of(self.floor(), row).stands()[push % 4].without(states.reached[push % 4])
        })
    }
}
