//! What a level does in one word.

use super::due::Cause;
use super::marks::Parity;
use super::span::Place;
use super::word::Word;
use crate::avr::out_of_line_on_avr;
use crate::geometry::Pos;
use crate::maps::InnerWalls;
use crate::row::Row;
use crate::solvers::shared::Aim;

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
    /// This level's parity, and that of the last and the next.
    pub(super) own: &'a mut Parity<ROWS, WORDS>,
    pub(super) other: &'a mut Parity<ROWS, WORDS>,
    pub(super) moves: &'a Moves<W, WORDS>,
    /// If not, this is a wave, in which no move is free.
    pub(super) is_aimed: bool,
}

impl<W: InnerWalls, const ROWS: usize, const WORDS: usize> Level<'_, W, ROWS, WORDS> {
    /// The cells of `word` that are unseen, and those that levels of the other parity have reached.
    #[inline(always)]
    fn unseen_and_old(&self, word: Word) -> Option<(Row, Row)> {
        let (own, other) = (self.own.get(word)?, self.other.get(word)?);
        Some((own & other, own.without(other)))
    }

    /// Whether any of `cells` of `word` is unseen.
    #[inline(always)]
    pub(super) fn has_unseen(&self, word: Word, cells: Row) -> bool {
        self.unseen_and_old(word)
            .is_some_and(|(unseen, _)| !(unseen & cells).is_empty())
    }

    /// Marks the cells of `word` that are in this level, given those that are `entered` from other
    /// words, and queues the words of their detours. Returns them, if there are any.
    #[inline(always)]
    pub(super) fn visit(&mut self, word: Word, inward: isize, entered: Row) -> Option<Row> {
        let (moves, behind) = (self.moves, word.down_by(-inward));
        let (unseen, old) = self.unseen_and_old(word)?;
        let mut cells = entered | moves.beside(word, old);
        if let Some((_, old)) = self.unseen_and_old(word.down_by(inward)) {
            cells |= moves.across(word, inward, old);
        }
        if !self.is_aimed
            && let Some((_, old)) = self.unseen_and_old(behind)
        {
            cells |= moves.across(word, -inward, old);
        }
        cells &= unseen;
        if cells.is_empty() {
            return None;
        }
        if self.is_aimed {
            cells = moves.slide(word, moves.slide(word, cells, unseen, true), unseen, false);
        }
        self.own.set(word, self.own.get(word)? ^ cells);

        let can_step_aside = !(moves.beside(word, cells) & (unseen ^ cells)).is_empty();
        let back = moves.across(word, -inward, cells);
        let can_step_back = match self.is_aimed {
            // No cell of the last level is there, or its free move would have come here first.
            true => self
                .own
                .get(behind)
                .is_some_and(|it| !(it & back).is_empty()),
            false => {
                self.has_unseen(behind, back)
                    && !self.other.due.newest_has(Place::of(behind, inward))
            }
        };
        if can_step_back {
            self.other
                .due
                .add(Place::of(behind, inward), can_step_aside.into());
        } else if can_step_aside {
            self.other.due.add(Place::of(word, inward), 0);
        }
        if WORDS > 1 && cells.has_an_end() {
            self.queue_beside(word, cells, 1, Cause::FROM_LEFT);
            self.queue_beside(word, cells, -1, Cause::FROM_RIGHT);
        }
        Some(cells)
    }

    /// Queues the word that is `strips` to the right, if one of `cells` can move into it.
    #[inline(always)]
    fn queue_beside(&mut self, word: Word, cells: Row, strips: isize, cause: Cause) {
        let (beside, entered) = (word.right_by(strips), cells.spilled(strips > 0));
        if !entered.is_empty() && self.has_unseen(beside, entered) {
            let aim = Word::of::<WORDS>(self.moves.aim).strip;
            let is_toward_aim = word.strip != aim && (word.strip < aim) == (strips > 0);
            match self.is_aimed && is_toward_aim {
                true => self.own.due.put(beside, cause, true),
                false => self.other.due.put(beside, cause, false),
            }
        }
    }
}
