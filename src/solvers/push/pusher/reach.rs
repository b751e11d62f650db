//! Every state that pushes lead to, or that pulls lead to. Nothing is counted, so the order is free.
//!
//! ```text
//! find the cuts
//! while a row is due:
//!     reach all that walks round the box and moves along the row add
//!     move the box into the rows above and below, which are due if they gain
//! ```

use super::tables::Tables;
use crate::geometry::Direction;
use crate::geometry::Direction::{Down, Left, Right, Up};
use crate::row::Row;
use crate::solvers::push::sides::{ByPush, any, both, stands};
use crate::solvers::push::walls::WallFlood;
use crate::solvers::shared::{RowQueue, block_on};

/// Which way time runs. Either way the box moves a cell along the axis of its push, and the player
/// stays on the same side of it, so a move is possible if the new state is.
#[derive(Clone, Copy)]
pub(super) enum Moves {
    Pushes,
    Pulls,
}

impl Moves {
    /// The side from which the box moves in `direction`, as an index.
    #[inline(always)]
    fn side(self, direction: Direction) -> usize {
        match self {
            Self::Pushes => direction.index(),
            Self::Pulls => direction.opposite().index(),
        }
    }
}

/// With no plan to read, `pulled` holds every state that is reached.
impl<const ROWS: usize> Tables<ROWS> {
    /// Reaches all that `moves` lead to, from the `seeds` of each row.
    #[inline(always)]
    pub(super) fn reach_all(&mut self, moves: Moves, seeds: impl Fn(usize) -> ByPush) {
        self.find_cuts();
        let mut due = RowQueue::new();
        for row in self.map_rows() {
            self.pulled[row] = both(seeds(row), stands(self.floor(), row));
            if !self.box_cells(row).is_empty() {
                due.put_back(row);
            }
        }
        while let Some(row) = due.pop_front().filter(|&row| row < ROWS) {
            self.visit(moves, row, &mut due);
        }
    }

    /// The cells of one of the map's rows that the box has reached, with the player on any side.
    #[inline]
    pub(super) fn box_cells(&self, row: usize) -> Row {
        self.pulled.get(row).map_or(Row::EMPTY, |&sides| any(sides))
    }

    #[inline(never)]
    fn find_cuts(&mut self) {
        let mut walls = WallFlood::NEW;
        self.start_cutting(&mut walls);
        block_on(|budget| self.go_on_cutting(&mut walls, budget));
    }

    #[inline(always)]
    fn visit(&mut self, moves: Moves, row: usize, due: &mut RowQueue<ROWS>) {
        let (rightward, leftward) = (moves.side(Right), moves.side(Left));
        let (open, mut sides) = (stands(self.floor(), row), self.pulled[row]);
        loop {
            sides = both(self.cuts[row].spread(sides), open);
            let right = sides[rightward].slide_right(open[rightward].moved_left());
            let left = sides[leftward].slide_left(open[leftward].moved_right());
            if (right, left) == (sides[rightward], sides[leftward]) {
                break;
            }
            (sides[rightward], sides[leftward]) = (right, left);
        }
        self.pulled[row] = sides;

        for (direction, next) in [(Up, row.wrapping_sub(1)), (Down, row + 1)] {
            let side = moves.side(direction);
            if next < ROWS {
                let cells = sides[side] & stands(self.floor(), next)[side];
                if !cells.without(self.pulled[next][side]).is_empty() {
                    self.pulled[next][side] |= cells;
                    due.put_back(next);
                }
            }
        }
    }
}
