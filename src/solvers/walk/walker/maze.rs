//! What only a maze needs. Its walls are not in the marks, and may change between calls.
//!
//! Reading the marks against a maze in which a wall has since opened could lead anywhere. So a
//! route is written into its cells as arrows, before its first move is given out.

use super::marks::Marks;
use super::search::DetourSearch;
use super::word::Word;
use crate::geometry::{Direction, Pos};
use crate::maps::{MAX_SMALL_SIDE, Terrain};
use crate::row::Row;
use crate::solvers::shared::{Budget, Run, Work};
use core::task::{Poll, ready};

/// How far a route has been written down.
#[derive(Clone, Copy)]
pub(super) struct ArrowWriter {
    at: Pos,
    /// What is left of the last run.
    run: Run<Direction>,
    moves: u16,
}

impl ArrowWriter {
    pub(super) const fn from(at: Pos) -> Self {
        Self {
            at,
            run: Run {
                step: Direction::Up,
                len: 0,
            },
            moves: 0,
        }
    }

    /// Goes on writing, and says whether it has found a route of all the `moves`.
    ///
    /// The rest of the route can still be read. A shortest route has no way to any of its earlier
    /// cells but the last, and the next run lies across the last, so it does not look there.
    pub(super) fn resume<const ROWS: usize, const WORDS: usize>(
        &mut self,
        search: &mut DetourSearch<ROWS, WORDS>,
        terrain: impl Terrain<WORDS>,
        moves: u16,
        budget: &mut Budget,
    ) -> Poll<bool> {
        while self.moves < moves {
            if self.run.len == 0 {
                ready!(budget.spend(Work::fitting::<2>()));
                match search.run_downhill(terrain, self.at, self.run.step) {
                    Some(run) => self.run = run,
                    None => break,
                }
            }
            ready!(budget.spend(Work::fitting::<20>()));
            search.set_arrow(self.at, self.run.step);
            self.at = self.at.ahead(self.run.step);
            (self.run.len, self.moves) = (self.run.len.wrapping_sub(1), self.moves + 1);
        }
        high_water!(WALK_ARROWS, self.moves);
        Poll::Ready(self.at == search.root && self.moves == moves)
    }
}

/// A maze lies within the first strip.
#[inline(always)]
fn word_in(row: usize) -> Word {
    Word { strip: 0, row }
}

impl<const ROWS: usize, const WORDS: usize> DetourSearch<ROWS, WORDS> {
    /// Once the search is over, the two marks of a cell can hold a direction instead.
    fn set_arrow(&mut self, at: Pos, arrow: Direction) {
        let (word, cell, mut bits) = (word_in(at.row.into()), Row::only(at.col), arrow as u8);
        for parity in &mut self.marks.0 {
            if let Some(row) = parity.get(word) {
                parity.set(
                    word,
                    if bits % 2 == 0 {
                        row.without(cell)
                    } else {
                        row | cell
                    },
                );
            }
            bits /= 2;
        }
    }

    fn arrow(&self, at: Pos) -> Direction {
        let Marks([low, high]) = self.marks.at(word_in(at.row.into()));
        Direction::Up.turned(u8::from(low.has(at.col)) + 2 * u8::from(high.has(at.col)))
    }

    /// The run that was written from `at`, which is not the root.
    pub(super) fn run_of_arrows(&self, mut at: Pos) -> Run<Direction> {
        let (step, mut len) = (self.arrow(at), 0);
        while at != self.root && self.arrow(at) == step && len < u8::MAX {
            (at, len) = (at.ahead(step), len + 1);
        }
        Run { step, len }
    }

    /// Whether no move leads from a seen cell to one that is not.
    #[inline]
    pub(super) fn is_enclosed(&self, terrain: impl Terrain<WORDS>) -> bool {
        let mut below = Row::EMPTY;
        (0..self.surveyed().0.min(MAX_SMALL_SIDE)).rev().all(|row| {
            let (seen, open) = (self.marks.at(word_in(row)).seen(), terrain.passages(row));
            let ways_out = (seen ^ seen.moved_left()) & open.right.strip(0)
                | (seen ^ core::mem::replace(&mut below, seen)) & open.down.strip(0);
            ways_out.is_empty()
        })
    }
}

/// These checks matter only if two mazes have one checksum, which no random test will meet.
#[cfg(test)]
mod tests {
    use super::*;
    use crate::maps::{Maze, Sealed, Unknown, Wall};
    use crate::solvers::Walker;
    use crate::solvers::shared::block_on;

    const CORNER: Pos = Pos::new(0, 0);

    #[test]
    fn a_search_is_enclosed_until_any_wall_round_it_opens() {
        let sides = [Direction::Right, Direction::Down];
        for opened in 0..4 {
            let (mut maze, mut walker) =
                (Maze::<5>::new(2, 2, Wall::Closed).unwrap(), Walker::new());
            (walker.cells_within(&maze.view(Unknown::Closed), CORNER, 9)).unwrap();
            for (nth, side) in sides.into_iter().enumerate() {
                if opened >> nth & 1 == 1 {
                    maze.set_wall(CORNER, side, Wall::Open).unwrap();
                }
            }
            let is_enclosed = walker
                .search
                .is_enclosed(maze.view(Unknown::Closed).terrain());
            assert_eq!(is_enclosed, opened == 0);
        }
    }

    #[test]
    fn arrows_are_a_route_only_if_they_reach_the_root_in_just_the_moves_found() {
        let maze = Maze::<5>::new(1, 4, Wall::Open).unwrap();
        let view = maze.view(Unknown::Closed);
        for moves in 2..=4 {
            let (mut search, mut writer) = (DetourSearch::<5>::new(), ArrowWriter::from(CORNER));
            search.start(view.terrain(), None, Pos::new(0, 3), CORNER);
            let is_route = block_on(|it| writer.resume(&mut search, view.terrain(), moves, it));
            assert_eq!(is_route, moves == 3);
        }
    }
}
