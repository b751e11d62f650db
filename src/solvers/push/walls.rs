//! Finds a map's [`Cuts`], by flooding one wall after another.
//!
//! ```text
//! for the rim, and then for each island that has a rising corner:
//!     from its first cell, until the row is below the wall:
//!         claim the row's runs of wall that touch this one
//!         go up a row if they touch unclaimed wall there, or else down
//!     add its cuts to its rows, and to those beside them
//! ```
//!
//! No row above the present one has anything to claim, so the flood needs no queue. Each move up
//! claims a run, so R rows with N runs of wall take at most 5N + 2R + 1 steps, cuts included.

use super::cuts::Cuts;
use crate::row::Row;
use crate::solvers::shared::{Budget, Tally, Work};
use core::mem::replace;
use core::task::{Poll, ready};

#[derive(Clone, Copy)]
struct WallRow {
    /// The wall cells that no flood has come to.
    unclaimed: Row,
    /// Those of the wall in hand.
    wall: Row,
}

#[derive(Clone)]
#[repr(C)]
pub(super) struct WallFlood<const ROWS: usize> {
    /// The row to visit next.
    row: usize,
    /// No earlier row has a rising corner left.
    scanned: usize,
    /// The wall in hand has these cells of `row`, unless they are floor.
    seeds: Row,
    /// What it has of a row that is off the map: all if it is the rim, and otherwise nothing.
    beyond: Row,
    steps: Tally,
    rows: [WallRow; ROWS],
}

impl<const ROWS: usize> WallFlood<ROWS> {
    pub(super) const NEW: Self = Self {
        row: 0,
        scanned: 0,
        seeds: Row::EMPTY,
        beyond: Row::EMPTY,
        steps: Tally::ZERO,
        rows: [WallRow {
            unclaimed: Row::EMPTY,
            wall: Row::EMPTY,
        }; ROWS],
    };

    /// Begins with the rim. `cuts` has one entry for each row of the map, here and in `resume`.
    #[inline(always)]
    pub(super) fn start(&mut self, floor: &[Row; ROWS], cuts: &mut [Cuts]) {
        for ((row, &floor), cuts) in self.rows.iter_mut().zip(floor).zip(&mut *cuts) {
            (row.unclaimed, row.wall, *cuts) = (!floor, Row::EMPTY, Cuts::NONE);
        }
        (self.row, self.scanned, self.seeds, self.beyond) = (0, 0, Row::ENDS, Row::FULL);
        self.steps = Tally::of(|| {
            let runs = |&floor: &Row| (!floor).without((!floor).moved_right()).len();
            floor.iter().take(cuts.len()).map(runs).sum::<usize>() * 5 + 2 * cuts.len() + 1
        });
    }

    /// Goes on until `cuts` are complete. It must then be started again.
    #[inline(never)]
    pub(super) fn resume(&mut self, cuts: &mut [Cuts], budget: &mut Budget) -> Poll<()> {
        let rows = cuts.len().min(ROWS);
        loop {
            ready!(self.flood(rows, budget));
            ready!(budget.spend(Work::SLICE));
            self.add_cuts(rows, cuts);
            if !self.find_island(rows) {
                return Poll::Ready(());
            }
        }
    }

    /// Claims the rest of the wall in hand, and stops in the row below it.
    #[inline(always)]
    fn flood(&mut self, rows: usize, budget: &mut Budget) -> Poll<()> {
        let (walls, beyond) = (&mut self.rows[..rows], self.beyond);
        while let Some(&here) = walls.get(self.row) {
            let wall = |row: usize| walls.get(row).map_or(beyond, |row| row.wall);
            let (row, up) = (self.row, self.row.wrapping_sub(1));
            let touched = (widened(wall(up) | wall(row + 1)) | self.seeds) & here.unclaimed;
            if (touched | here.wall | beyond).is_empty() {
                break;
            }
            ready!(budget.spend(Work::fitting::<20>()));
            self.steps.count_step();
            (self.row, self.seeds) = (row + 1, beyond & Row::ENDS);
            if !touched.is_empty() {
                let runs = touched.slide_right(here.unclaimed.moved_left())
                    | touched.slide_left(here.unclaimed.moved_right());
                (walls[row].unclaimed, walls[row].wall) = (here.unclaimed ^ runs, here.wall | runs);
                if (walls.get(up)).is_some_and(|up| !(widened(runs) & up.unclaimed).is_empty()) {
                    self.row = up;
                }
            }
        }
        Poll::Ready(())
    }

    /// Adds the cuts of the wall in hand, from below, and forgets it.
    #[inline(always)]
    fn add_cuts(&mut self, rows: usize, cuts: &mut [Cuts]) {
        let (walls, beyond) = (&mut self.rows[..rows], self.beyond);
        let (mut here, mut below) = (beyond, beyond);
        for row in (0..self.row + 1).rev() {
            self.steps.count_step();
            let above = walls.get_mut(row.wrapping_sub(1));
            let above = above.map_or(beyond, |above| replace(&mut above.wall, Row::EMPTY));
            if let Some(cuts) = cuts.get_mut(row) {
                cuts.add_wall(above, here, below, beyond & Row::ENDS);
            }
            if (above | here | beyond).is_empty() {
                break;
            }
            (here, below) = (above, here);
        }
    }

    /// Takes in hand the next island that may cut anything, and says whether there is one.
    #[inline(always)]
    fn find_island(&mut self, rows: usize) -> bool {
        while let Some([here, below, ..]) = self.rows[..rows].get(self.scanned..) {
            let corners = rising_corners(here.unclaimed, below.unclaimed);
            if !corners.is_empty() {
                (self.row, self.seeds) = (self.scanned, corners.first_alone());
                self.beyond = Row::EMPTY;
                return true;
            }
            self.scanned += 1;
        }
        false
    }
}

/// `cells`, and those to their left and right.
#[inline(always)]
fn widened(cells: Row) -> Row {
    cells.moved_left() | cells | cells.moved_right()
}

/// The wall cells that are the `a` of one of these:
///
/// ```text
/// here    ?a    .a
/// below   #.    #?
/// ```
///
/// Floor that is shut in has the first at its top left and the second at its bottom right, and the
/// box can stand in for a cell of only one. So posts, lines and solid blocks need no flood.
#[inline(always)]
fn rising_corners(here: Row, below: Row) -> Row {
    (here & below.moved_right()).without(below & here.moved_right())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::{Direction, Pos};
    use crate::maps::Grid;
    use crate::solvers::Walker;
    use crate::solvers::shared::block_on;

    #[test]
    fn the_cuts_are_where_no_walk_joins_two_sides() {
        let (mut rng, mut walker) = (fastrand::Rng::with_seed(1), Walker::new());
        for cols in [5, 9, 32].repeat(40) {
            let grid = Grid::<7, 32>::from_fn(7, cols, |_| rng.u8(..3) > 0).unwrap();
            let (mut walls, mut cuts) = (WallFlood::NEW, [Cuts::NONE; 7]);
            walls.start(&grid.floor.rows, &mut cuts);
            block_on(|budget| walls.resume(&mut cuts, budget));
            for box_at in grid.floor().iter() {
                let mut blocked = grid.clone();
                blocked.set_wall(box_at).unwrap();
                let stand = |push: Direction| (push, box_at.ahead(push.opposite()));
                let stands = Direction::ALL.map(stand).into_iter();
                let stands = stands.filter(|&(_, pos): &(_, Pos)| grid.is_floor(pos));
                for (a, from) in stands.clone() {
                    for (b, to) in stands.clone() {
                        let is_cut = cuts[usize::from(box_at.row)].between(a, b).has(box_at.col);
                        let moves = walker.moves(&blocked, from, to).unwrap();
                        assert_eq!(is_cut, moves.is_none(), "{box_at}, {a} to {b}\n{grid}");
                    }
                }
            }
        }
    }
}
