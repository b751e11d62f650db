//! Hadlock's algorithm, a word of cells at a time.
//!
//! The search runs from a *root* toward an *aim*. Every move leads one cell toward the aim or one
//! away, so a route with `k` moves away, or *detours*, is `2k` longer than the Manhattan distance.
//! *Level* `k` is the cells that need exactly `k` detours. It is A* with the Manhattan distance as
//! its estimate, in which a level is all the cells of one key.
//!
//! ```text
//! pour level 0 from the root
//! until the aim is seen, or no word is due:
//!     visit a word:
//!         gain its unseen cells beside the last level's, and those that free moves carry in
//!         slide them toward the aim's column
//!         queue each word in which they have a detour to make
//!     if the word ahead is due too, or they can move on into it, that one is next
//!     if not, take another that is due in this level, or else begin the next level
//! ```
//!
//! A word becomes due for a move from a cell that has just been marked into one that is unseen.
//! That happens once at most between two cells, and a visit that gains cells can make one more word
//! due, to join two spans. So there are fewer than three visits for each floor cell, besides those
//! that follow the pour.

use super::level::{Level, Moves};
use super::marks::{MapMarks, Marks, Parity};
use super::span::{Place, Span, inward};
use super::word::Word;
use crate::avr::out_of_line_on_avr;
use crate::geometry::Pos;
use crate::maps::{InnerWalls, MAX_SIDE, MAX_SMALL_SIDE, Terrain};
use crate::row::{Row, words};
use crate::solvers::shared::{Budget, Tally, Work, batch};
use core::mem::swap;
use core::ops::Range;
use core::task::{Poll, ready};

const _: () = assert!(
    MAX_SIDE as u32 * MAX_SIDE as u32 <= u16::MAX as u32,
    "a shortest route enters no cell twice, so its moves and its detours fit 16 bits"
);

/// What a search is for, if that is more than reaching the aim.
pub(super) trait Watcher {
    /// If not, the search is a *wave*, whose level `k` is the cells `k` moves from the root.
    const IS_AIMED: bool = true;
    /// Whether [`see`](Self::see) makes a visit much longer.
    const IS_SLOW: bool = false;

    /// Is shown the cells that each visit marks.
    #[inline(always)]
    fn see(&mut self, _word: Word, _cells: Row, _level: u16) {}

    /// Whether the search should go on after `level`, which is complete.
    #[inline(always)]
    fn goes_past(&self, _level: u16) -> bool {
        true
    }
}

impl Watcher for () {}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Stage {
    /// It comes first, to be the all-zero value.
    Visiting,
    AtAim,
    /// No word is due, or the watcher has seen enough.
    Over,
}

/// The state of one search.
#[derive(Clone)]
#[repr(C)] // The small fields come first, where short instructions reach them.
pub(in crate::solvers) struct DetourSearch<const ROWS: usize, const WORDS: usize = 1> {
    /// The last row and strip that were surveyed. All beyond them is left from earlier maps.
    last_row: u8,
    last_strip: u8,
    pub(super) root: Pos,
    pub(super) aim: Pos,
    pub(super) level: u16,
    pub(super) stage: Stage,
    /// These three are the rest of the span that is being visited.
    rows: u8,
    place: u16,
    entered: Row,
    tally: Tally,
    pub(super) marks: MapMarks<ROWS, WORDS>,
}

impl<const ROWS: usize, const WORDS: usize> DetourSearch<ROWS, WORDS> {
    /// Whether a pass over the rows can be longer than a slice, and is worth cutting short.
    pub(super) const IS_LARGE: bool = ROWS * WORDS > batch(MAX_SMALL_SIDE, 8);

    #[inline(always)]
    pub(in crate::solvers) const fn new() -> Self {
        Self {
            root: Pos::new(0, 0),
            aim: Pos::new(0, 0),
            level: 0,
            stage: Stage::Visiting,
            place: 0,
            rows: 0,
            last_row: 0,
            last_strip: 0,
            entered: Row::EMPTY,
            tally: Tally::ZERO,
            marks: MapMarks([Parity::new(), Parity::new()]),
        }
    }

    /// Begins a search between two floor cells, in which `obstacle` is a wall.
    #[inline(always)]
    pub(in crate::solvers) fn start(
        &mut self,
        terrain: impl Terrain<WORDS>,
        obstacle: Option<Pos>,
        root: Pos,
        aim: Pos,
    ) {
        self.survey(terrain, (u8::MAX, u8::MAX));
        if let Some(pos) = obstacle
            && let word = Word::of::<WORDS>(pos)
            && let Some(floor) = self.marks.0[0].get(word)
        {
            self.marks
                .set(word, Marks::fresh(floor.without(word.cell(pos.col))));
        }
        self.start_surveyed(terrain.inner_walls(), root, aim);
    }

    /// Copies the walls of a map with so many rows and columns, and those just beyond it.
    #[inline(always)]
    pub(super) fn survey(&mut self, terrain: impl Terrain<WORDS>, (rows, cols): (u8, u8)) {
        if Self::IS_LARGE {
            (self.last_row, self.last_strip) = (rows, words(usize::from(cols) + 1) as u8 - 1);
        }
        let (rows, strips) = self.surveyed();
        for strip in 0..strips {
            self.reset(strip, 0..rows, |row, _| terrain.floor_in(row, strip));
            // The last map may have had more rows.
            self.clear_due(strip, 0..ROWS);
        }
    }

    /// Makes these rows of `strip` unseen `floor`. It is given each row's number and old marks.
    #[inline(always)]
    pub(super) fn reset(
        &mut self,
        strip: usize,
        rows: Range<usize>,
        floor: impl Fn(usize, Marks) -> Row,
    ) {
        for row in rows {
            if let Some(marks) = self.marks.get(Word { strip, row }) {
                self.marks
                    .set(Word { strip, row }, Marks::fresh(floor(row, marks)));
            }
        }
    }

    /// Does these rows' share of emptying the queues of `strip`.
    #[inline(always)]
    pub(super) fn clear_due(&mut self, strip: usize, share: Range<usize>) {
        let [even, odd] = &mut self.marks.0;
        even.due.clear(strip, share.clone());
        odd.due.clear(strip, share);
    }

    /// The rows and strips that the last survey took.
    #[inline(always)]
    pub(super) fn surveyed(&self) -> (usize, usize) {
        let count = |last: u8, most: usize| most.min(usize::from(last) + 1);
        if Self::IS_LARGE {
            (count(self.last_row, ROWS), count(self.last_strip, WORDS))
        } else {
            (ROWS, WORDS)
        }
    }

    out_of_line_on_avr!(
        /// On a map of one strip, this pours level 0 too.
        #[inline(always)]
        pub(super) fn start_surveyed(&mut self, walls: impl InnerWalls, root: Pos, aim: Pos) {
            self.start_unpoured(root, aim);
            if WORDS == 1 {
                self.pour(walls);
            }
        }
    );

    /// The same for a [`Watcher`], which must see level 0 too, or if that is known to miss the aim.
    #[inline(always)]
    pub(super) fn start_unpoured(&mut self, root: Pos, aim: Pos) {
        (self.root, self.aim, self.level) = (root, aim, 0);
        self.tally = Tally::of(|| self.most_visits());
        let next = Word::of::<WORDS>(root);
        self.pause_at(Span {
            next,
            inward: inward(next.row, aim.row.into()),
            rows: 1,
            entered: next.cell(root.col),
        });
    }

    /// Three for each floor cell of the survey, and one for each of its words.
    fn most_visits(&self) -> usize {
        let (rows, strips) = self.surveyed();
        let words = (0..strips).flat_map(|strip| (0..rows).map(move |row| Word { strip, row }));
        words
            .map(|word| 3 * self.marks.at(word).floor().len() + 1)
            .sum()
    }

    /// The fewest moves between the root and the aim, or `None` if there is no way.
    #[inline(always)]
    pub(in crate::solvers) fn resume<T: Terrain<WORDS>>(
        &mut self,
        terrain: T,
        budget: &mut Budget,
    ) -> Poll<Option<u16>> {
        if self.stage == Stage::Visiting {
            if T::IS_MAZE {
                // A maze's slice has a checksum in it too, and so fewer visits.
                budget.deduct(Work::fitting::<3>());
            }
            ready!(self.resume_watched(terrain.inner_walls(), &mut (), budget));
        }
        let is_found = self.stage == Stage::AtAim;
        let moves = self.root.manhattan(self.aim) + 2 * u32::from(self.level);
        high_water!(WALK_LEVEL, self.level);
        high_water!(WALK_MOVES, moves * u32::from(is_found));
        Poll::Ready(is_found.then_some(moves as u16))
    }

    /// Visits words until the search ends.
    #[inline(never)]
    pub(super) fn resume_watched<W: Watcher>(
        &mut self,
        walls: impl InnerWalls,
        watcher: &mut W,
        budget: &mut Budget,
    ) -> Poll<()> {
        if self.stage != Stage::Visiting {
            return Poll::Ready(());
        }
        let visit = match WORDS {
            _ if W::IS_SLOW => Work::fitting::<6>(),
            1 => Work::fitting::<12>(),
            _ => Work::fitting::<8>(),
        };
        let moves = &Moves::new(walls, self.aim);
        let [even, odd] = &mut self.marks.0;
        let (own, other) = if self.level & 1 == 0 {
            (even, odd)
        } else {
            (odd, even)
        };
        let mut level = Level {
            own,
            other,
            moves,
            is_aimed: W::IS_AIMED,
        };
        let mut span = Span::at::<WORDS>(Place(self.place.into()), self.rows.into());
        span.entered = self.entered;

        let mut left = budget.clone();
        ready!(left.spend(visit));
        self.stage = loop {
            let (word, inward) = (span.next, if W::IS_AIMED { span.inward } else { 1 });
            let gain = level.visit(word, inward, span.entered);
            if word.row < ROWS {
                self.tally.count_step();
            }
            (span.next, span.entered) = (word.down_by(inward), Row::EMPTY);
            if let Some(cells) = gain {
                let ahead = moves.across(word, inward, cells);
                watcher.see(word, cells, self.level);
                if !W::IS_AIMED {
                    if level.has_unseen(span.next, ahead) {
                        level.other.due.add(Place::of(span.next, 1), 0);
                    }
                } else if word.row != moves.aim.row.into() {
                    span.entered = ahead;
                } else if word.has::<WORDS>(cells, moves.aim.col) {
                    break Stage::AtAim;
                } else if level.has_unseen(span.next, ahead) {
                    level.other.due.add_beyond(word.strip, inward);
                }
            }
            if span.rows > 1 {
                span.rows -= 1;
            } else if !level.has_unseen(span.next, span.entered) {
                if level.own.due.is_empty() {
                    if !watcher.goes_past(self.level) {
                        break Stage::Over;
                    }
                    swap(&mut level.own, &mut level.other);
                    self.level += 1;
                }
                match level.own.due.pop(moves.aim.row.into()) {
                    Some(due) => span = due,
                    None => break Stage::Over,
                }
            }
            if left.spend(visit).is_pending() {
                self.pause_at(span);
                return Poll::Pending;
            }
        };
        *budget = left;
        high_water!(WAVE_LEVEL, if W::IS_AIMED { 0 } else { self.level });
        Poll::Ready(())
    }

    #[inline(always)]
    pub(super) fn pause_at(&mut self, span: Span) {
        (self.stage, self.place) = (Stage::Visiting, Place::of(span.next, span.inward).0 as u16);
        (self.rows, self.entered) = (span.rows as u8, span.entered);
    }

    /// The cells of `row` that the last search or wave has reached.
    #[inline]
    pub(super) fn seen(&self, row: usize) -> Row<WORDS> {
        let (rows, strips) = self.surveyed();
        Row::from_strips(|strip| {
            if row < rows && strip < strips {
                self.marks.at(Word { strip, row }).seen()
            } else {
                Row::EMPTY
            }
        })
    }
}
