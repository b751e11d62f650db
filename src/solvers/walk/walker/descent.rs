//! Reads a route out of a finished search, from its aim down to its root.
//!
//! The distances of two neighbours from the root differ by exactly 1, and the marks tell which is
//! the nearer. The search made a move toward the aim within a level, and a move away between two.
//! So a move is *downhill* if it leads away from the aim and keeps the level's parity, or leads
//! toward the aim and changes it.

use super::search::DetourSearch;
use super::word::Word;
use crate::avr::{IS_SHORT_OF_FLASH, out_of_line_on_avr};
use crate::geometry::{Direction, Pos};
use crate::maps::{InnerWalls, Terrain};
use crate::row::{Row, WORD_COLS};
use crate::solvers::shared::Run;

/// How far to each side a word that is centred on a cell reaches, at least.
const HALF_WORD: u8 = WORD_COLS as u8 / 2 - 1;

impl<const ROWS: usize, const WORDS: usize> DetourSearch<ROWS, WORDS> {
    /// A straight downhill run from `at`, as long as can be, or `None` at the root. The run before
    /// it went `last`, so this one goes across that. For the first run, `last` must be vertical.
    #[inline(always)]
    pub(in crate::solvers) fn run_downhill(
        &self,
        terrain: impl Terrain<WORDS>,
        at: Pos,
        last: Direction,
    ) -> Option<Run<Direction>> {
        (at != self.root).then(|| self.run_within::<{ u8::MAX }>(terrain.inner_walls(), at, last))
    }

    out_of_line_on_avr!(
        /// The same from a cell that is not the root, but along a column it ends after `MOST` moves.
        #[inline(always)]
        pub(super) fn run_within<const MOST: u8>(
            &self,
            walls: impl InnerWalls,
            at: Pos,
            last: Direction,
        ) -> Run<Direction> {
            if last.is_vertical()
                && let Some(run) = self.run_along_row(walls, at)
            {
                return run;
            }
            // One way or the other leads downhill, so the first move down needs no test.
            let word = Word::of::<WORDS>(at);
            let odd = self.marks.at(word).odd();
            let run = |step, rows| Run {
                step,
                len: self.moves_along_column::<MOST>(walls, at, rows, true),
            };
            let is_up = self.enters(walls, word, -1, self.odd_after(word, -1, odd), at.col);
            if IS_SHORT_OF_FLASH {
                // One loop serves both ways.
                let (step, rows) = if is_up {
                    (Direction::Up, -1)
                } else {
                    (Direction::Down, 1)
                };
                let len = self.moves_along_column::<MOST>(walls, at, rows, false);
                return Run { step, len };
            }
            match is_up {
                true => run(Direction::Up, -1),
                false => run(Direction::Down, 1),
            }
        }
    );

    #[inline(always)]
    fn run_along_row(&self, walls: impl InnerWalls, at: Pos) -> Option<Run<Direction>> {
        let first = if WORDS == 1 {
            0
        } else {
            at.col & !(WORD_COLS as u8 - 1)
        };
        let mut cols = self.cols_in_window(walls, at, first);
        let end = at.col.wrapping_add(cols as u8);
        if WORDS > 1 && end.wrapping_add(1) % (WORD_COLS as u8) < 2 {
            cols = self.cols_across_words(walls, at);
        }
        let step = if cols < 0 {
            Direction::Left
        } else {
            Direction::Right
        };
        (cols != 0).then_some(Run {
            step,
            len: cols.unsigned_abs() as u8,
        })
    }

    /// As [`cols_in_window`](Self::cols_in_window), for a run that may go past the end of a word.
    #[inline(never)]
    fn cols_across_words(&self, walls: impl InnerWalls, from: Pos) -> isize {
        let mut cols = 0;
        loop {
            let at = Pos::new(from.row, from.col.wrapping_add(cols as u8));
            let more = self.cols_in_window(walls, at, at.col.saturating_sub(HALF_WORD));
            cols += more;
            if more.unsigned_abs() < HALF_WORD.into() {
                return cols;
            }
        }
    }

    /// How far right a downhill run from `at` leads, within a word's worth of columns from `first` on.
    #[inline(always)]
    fn cols_in_window(&self, walls: impl InnerWalls, at: Pos, first: u8) -> isize {
        let (word, col) = (Word::of::<WORDS>(Pos::new(at.row, first)), at.col - first);
        let window = |left: Row, right| left.joined(right, first);
        let (left, right) = (self.marks.at(word), self.marks.at(word.right_by(1)));
        let seen = window(left.seen(), right.seen());
        let odd = window(left.odd(), right.odd());
        let open = window(walls.openings(word.row).right, Row::FULL);

        // In these rows, a bit stands for the edge between a cell and the one to its right.
        let joined = seen & seen.moved_left() & open;
        let changes_parity = odd ^ odd.moved_left();
        let left_of_aim = match WORDS {
            1 => Row::left_of_own(self.aim.col),
            _ => Row::left_of(self.aim.col.saturating_sub(first)),
        };
        let falls_left = changes_parity ^ left_of_aim;
        match joined.without(falls_left).run_right_from(col) {
            0 => -isize::from((joined & falls_left).moved_right().run_left_from(col)),
            cols => cols.into(),
        }
    }

    /// The downhill moves from `at`, each of `rows`, which is 1 or -1.
    #[inline(always)]
    pub(super) fn moves_along_column<const MOST: u8>(
        &self,
        walls: impl InnerWalls,
        at: Pos,
        rows: isize,
        is_first_known: bool,
    ) -> u8 {
        let mut word = Word::of::<WORDS>(at);
        let mut odd = self.marks.at(word).odd();
        if is_first_known {
            (word, odd) = (word.down_by(rows), self.odd_after(word, rows, odd));
        }
        let moves_to = |word: Word| {
            let down = (word.row as u8).wrapping_sub(at.row);
            if rows < 0 { down.wrapping_neg() } else { down }
        };
        while ROWS <= MOST.into() || moves_to(word) < MOST {
            odd = self.odd_after(word, rows, odd);
            if !self.enters(walls, word, rows, odd, at.col) {
                break;
            }
            word = word.down_by(rows);
        }
        moves_to(word)
    }

    /// The parities that a downhill move of `rows` must find, from those that are `odd` in `word`.
    #[inline(always)]
    fn odd_after(&self, word: Word, rows: isize, odd: Row) -> Row {
        let aim = usize::from(self.aim.row);
        let is_toward_aim = if rows < 0 {
            word.row > aim
        } else {
            word.row < aim
        };
        if is_toward_aim { !odd } else { odd }
    }

    out_of_line_on_avr!(
        /// Whether a move of `rows` from `word`, in column `col`, enters a seen cell that is as in `odd`.
        #[inline(always)]
        fn enters(
            &self,
            walls: impl InnerWalls,
            word: Word,
            rows: isize,
            odd: Row,
            col: u8,
        ) -> bool {
            let next = word.down_by(rows);
            let open =
                walls.openings(word.row.min(next.row)).down & Row::only(col % WORD_COLS as u8);
            self.marks
                .get(next)
                .is_some_and(|marks| !(marks.seen().without(marks.odd() ^ odd) & open).is_empty())
        }
    );
}
