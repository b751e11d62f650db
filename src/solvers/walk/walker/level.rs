//! What a level does in one word.

use super::due::{Cause, DueWords};
use super::marks::MapMarks;
use super::word::Word;
use crate::avr::out_of_line_on_avr;
use crate::geometry::Pos;
use crate::maps::InnerWalls;
use crate::row::Row;
use crate::solvers::shared::Aim;
use core::mem::{replace, swap};

/// The moves that the walls between cells allow, and which of them are free.
pub(super) struct Moves<W, const WORDS: usize> {
    walls: W,
    pub(super) aim: Pos,
    left_of_aim: Row<WORDS>,
}

impl<W: InnerWalls, const WORDS: usize> Moves<W, WORDS> {
    #[inline(always)]
    pub(super) fn new(walls: W, aim: Pos) -> Self {
        Self {
            walls,
            aim,
            left_of_aim: Aim::at(aim).left_of,
        }
    }

    /// The step from `row` to the row *ahead*, which is the next toward the aim's, or below that.
    #[inline(always)]
    pub(super) fn inward(&self, row: usize) -> isize {
        if row > self.aim.row.into() { -1 } else { 1 }
    }

    out_of_line_on_avr!(
        /// `cells`, and the `unseen` that they reach by moves one way along the row, toward the aim.
        #[inline(always)]
        pub(super) fn slide(&self, word: Word, cells: Row, unseen: Row, is_rightward: bool) -> Row {
            let open = self.walls.openings(word.row).right;
            let aim = Aim {
                row: self.aim.row.into(),
                left_of: self.left_of_aim.strip(word.strip),
            };
            if is_rightward {
                aim.slide_right(cells, unseen.without((!open).moved_right()))
            } else {
                aim.slide_left(cells, unseen & open)
            }
        }
    );

    /// The columns of `cells` with no wall between `word` and the one `rows` from it.
    #[inline(always)]
    pub(super) fn across(&self, word: Word, rows: isize, cells: Row) -> Row {
        let upper = word.row.min(word.down_by(rows).row);
        cells & self.walls.openings(upper).down
    }

    /// The cells of `word` that are one move to the left or right of `cells`.
    #[inline(always)]
    fn beside(&self, word: Word, cells: Row) -> Row {
        let open = self.walls.openings(word.row).right;
        (cells & open).moved_right() | cells.moved_left() & open
    }
}

/// The search's memory, as one level sees it.
pub(super) struct Level<'a, W, const ROWS: usize, const WORDS: usize> {
    pub(super) marks: &'a mut MapMarks<ROWS, WORDS>,
    pub(super) now: &'a mut DueWords<ROWS, WORDS>,
    pub(super) next: &'a mut DueWords<ROWS, WORDS>,
    /// The last word that was queued for the next level, and the first that it visits. It stays out
    /// of the deque, which a single corridor thus never needs.
    pub(super) held: Word,
    pub(super) parity: usize,
    pub(super) moves: &'a Moves<W, WORDS>,
    /// If not, this is a wave, in which no move is free.
    pub(super) is_aimed: bool,
}

impl<W: InnerWalls, const ROWS: usize, const WORDS: usize> Level<'_, W, ROWS, WORDS> {
    /// Marks the cells of `word` that are in this level, given those that are `entered` from other
    /// words. Returns them and the unseen cells that they face in the word ahead, if it gains any.
    #[inline(always)]
    pub(super) fn visit(&mut self, word: Word, inward: isize, entered: Row) -> Option<(Row, Row)> {
        let (moves, parity) = (self.moves, self.parity);
        let here = self.marks.get(word)?;
        let (unseen, mut open_ahead) = (here.unseen(), Row::EMPTY);
        let mut cells = entered | moves.beside(word, here.not_of(parity));
        if let Some(ahead) = self.marks.get(word.down_by(inward)) {
            cells |= moves.across(word, inward, ahead.not_of(parity));
            open_ahead = moves.across(word, inward, ahead.unseen());
        }
        if !self.is_aimed
            && let Some(behind) = self.marks.get(word.down_by(-inward))
        {
            cells |= moves.across(word, -inward, behind.not_of(parity));
        }
        cells &= unseen;
        if cells.is_empty() {
            return None;
        }

        let open_beside = |cells| (moves.beside(word, cells) & unseen).without(cells);
        if open_beside(cells).is_empty() {
            self.marks.get_mut(word)?.mark(cells, parity);
        } else {
            if self.is_aimed {
                cells = moves.slide(word, moves.slide(word, cells, unseen, true), unseen, false);
            }
            self.marks.get_mut(word)?.mark(cells, parity);
            if !open_beside(cells).is_empty() {
                self.queue(word);
            }
        }

        if let Some(behind) = self.marks.get(word.down_by(-inward))
            && !(moves.across(word, -inward, cells) & behind.unseen()).is_empty()
        {
            self.queue(word.down_by(-inward));
        }
        if WORDS > 1 && cells.has_an_end() {
            self.queue_beside(word, cells, 1, Cause::FROM_LEFT);
            self.queue_beside(word, cells, -1, Cause::FROM_RIGHT);
        }
        Some((cells, cells & open_ahead))
    }

    /// Makes `word` due in the next level.
    #[inline(always)]
    pub(super) fn queue(&mut self, word: Word) {
        let word = replace(&mut self.held, word);
        self.next.add(word, Cause::OWN_STRIP);
    }

    /// Queues the word that is `strips` to the right, if one of `cells` can move into it.
    #[inline(always)]
    fn queue_beside(&mut self, word: Word, cells: Row, strips: isize, cause: Cause) {
        let (beside, entered) = (word.right_by(strips), cells.spilled(strips > 0));
        if !entered.is_empty() && !(entered & self.marks.at(beside).unseen()).is_empty() {
            let aim = Word::of::<WORDS>(self.moves.aim).strip;
            let is_toward_aim = word.strip != aim && (word.strip < aim) == (strips > 0);
            match self.is_aimed && is_toward_aim {
                true => self.now.add(beside, cause),
                false => self.next.add(beside, cause),
            }
        }
    }

    /// Becomes the next level, and returns the held word, unless no word is due. It can be
    /// [`Word::NONE`] if the only moves lead into the strips beside.
    #[inline(always)]
    pub(super) fn advance(&mut self) -> Option<Word> {
        swap(&mut self.now, &mut self.next);
        self.parity ^= 1;
        let first = replace(&mut self.held, Word::NONE);
        (first.row != Word::NONE.row || WORDS > 1 && !self.now.is_empty()).then_some(first)
    }
}
