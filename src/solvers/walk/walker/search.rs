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
//!     if they can move on into the word ahead, that one is next
//!     if not, take a word that is due in this level, or else begin the next level
//! ```
//!
//! A visit is made for a move from a cell that has just been marked into one that is unseen. That
//! happens once at most between two cells, so there are fewer than two visits for each floor cell,
//! besides those that follow the pour.

use super::due::DueWords;
use super::level::{Level, Moves};
use super::marks::{MapMarks, Marks};
use super::pour::Poured;
use super::word::Word;
use crate::avr::out_of_line_on_avr;
use crate::geometry::Pos;
use crate::maps::{InnerWalls, MAX_SIDE, MAX_SMALL_SIDE, Terrain};
use crate::row::{Row, words};
use crate::solvers::shared::{Budget, Tally, Work, batch};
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
    /// Only a search that needs to see no cell can pour.
    const FOLLOWS_POUR: bool = false;

    /// Is shown the cells that each visit marks.
    #[inline(always)]
    fn see(&mut self, _word: Word, _cells: Row, _level: u16) {}

    /// Whether the search should go on after `level`, which is complete.
    #[inline(always)]
    fn goes_past(&self, _level: u16) -> bool {
        true
    }
}

impl Watcher for () {
    const FOLLOWS_POUR: bool = true;
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Stage {
    /// It comes first, to be the all-zero value.
    Pouring,
    Visiting,
    AtAim,
    /// No word is due, or the watcher has seen enough.
    Over,
}

/// The state of one search.
#[derive(Clone)]
#[repr(C)] // The small fields come first, where short instructions reach them.
pub(in crate::solvers) struct DetourSearch<const ROWS: usize, const WORDS: usize = 1> {
    pub(super) root: Pos,
    pub(super) aim: Pos,
    pub(super) level: u16,
    pub(super) stage: Stage,
    /// The word that is next, or while pouring its row.
    pub(super) word: [u8; 2],
    /// See [`Level::held`].
    held: [u8; 2],
    /// The last row and strip that were surveyed. All beyond them is left from earlier maps.
    last_row: u8,
    last_strip: u8,
    pub(super) poured: Poured,
    /// The cells that free moves carry into that row, by strip.
    pub(super) carried: [Row; WORDS],
    tally: Tally,
    pub(super) marks: MapMarks<ROWS, WORDS>,
    /// Of the present level and the next, the even one's and the odd one's.
    due: [DueWords<ROWS, WORDS>; 2],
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
            stage: Stage::Pouring,
            word: [0; 2],
            held: [0; 2],
            last_row: 0,
            last_strip: 0,
            carried: [Row::EMPTY; WORDS],
            tally: Tally::ZERO,
            poured: Poured::NONE,
            marks: MapMarks([[Marks::WALLS; ROWS]; WORDS]),
            due: [DueWords::new(), DueWords::new()],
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
            && let Some(marks) = self.marks.get_mut(Word::of::<WORDS>(pos))
        {
            *marks = Marks::fresh(marks.unseen().without(Word::of::<WORDS>(pos).cell(pos.col)));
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
        for row in rows.clone() {
            if let Some(marks) = self.marks.get_mut(Word { strip, row }) {
                *marks = Marks::fresh(floor(row, *marks));
            }
        }
        let [even, odd] = &mut self.due;
        even.clear(strip, rows.clone());
        odd.clear(strip, rows);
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
        /// On a small map, this pours level 0 too.
        #[inline(always)]
        pub(super) fn start_surveyed(&mut self, walls: impl InnerWalls, root: Pos, aim: Pos) {
            self.start_watched(root, aim);
            self.stage = Stage::Pouring;
            if !Self::IS_LARGE {
                _ = self.pour(walls, &mut Budget::of(0));
            }
        }
    );

    /// The same for [`resume_watched`](Self::resume_watched), which must see level 0 too.
    #[inline(always)]
    pub(super) fn start_watched(&mut self, root: Pos, aim: Pos) {
        (self.root, self.aim, self.level) = (root, aim, 0);
        self.tally = Tally::of(|| self.most_visits());
        let word = Word::of::<WORDS>(root);
        (self.poured, self.held) = (Poured::NONE, Word::NONE.packed());
        self.carried = [Row::EMPTY; WORDS];
        self.pause_at(word, word.cell(root.col));
    }

    /// Two for each floor cell of the survey, and one for each of its words.
    fn most_visits(&self) -> usize {
        let (rows, strips) = self.surveyed();
        let words = self.marks.0[..strips].iter().flat_map(|it| &it[..rows]);
        words.map(|marks| 2 * marks.floor().len() + 1).sum()
    }

    /// The fewest moves between the root and the aim, or `None` if there is no way.
    #[inline(always)]
    pub(in crate::solvers) fn resume<T: Terrain<WORDS>>(
        &mut self,
        terrain: T,
        budget: &mut Budget,
    ) -> Poll<Option<u16>> {
        if Self::IS_LARGE && self.stage == Stage::Pouring {
            ready!(self.pour(terrain.inner_walls(), budget));
        }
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
            _ => Work::fitting::<10>(),
        };
        let (mut word, last_strip) = (Word::unpacked::<WORDS>(self.word), self.surveyed().1 - 1);
        let mut carried = self.carried[word.strip];
        let moves = &Moves::new(walls, self.aim);
        let held = Word::unpacked::<WORDS>(self.held);
        let (parity, [even, odd]) = (usize::from(self.level % 2), &mut self.due);
        let (now, next) = if parity == 0 {
            (even, odd)
        } else {
            (odd, even)
        };
        let marks = &mut self.marks;
        let mut level = Level {
            marks,
            now,
            next,
            held,
            parity,
            moves,
            is_aimed: W::IS_AIMED,
        };

        let mut left = budget.clone();
        ready!(left.spend(visit));
        self.stage = loop {
            let inward = if W::IS_AIMED {
                moves.inward(word.row)
            } else {
                1
            };
            let gain = level.visit(word, inward, carried);
            if word.row < ROWS {
                self.tally.count_step();
            }
            carried = Row::EMPTY;
            if let Some((cells, ahead)) = gain {
                watcher.see(word, cells, self.level);
                if W::IS_AIMED && word.row != moves.aim.row.into() {
                    carried = ahead;
                    // This short way round makes an inner loop, which pays only with one strip.
                    if WORDS == 1 && !carried.is_empty() && left.spend(visit).is_ready() {
                        word = word.down_by(inward);
                        continue;
                    }
                } else if W::IS_AIMED && !(cells & word.cell(moves.aim.col)).is_empty() {
                    break Stage::AtAim;
                } else if !ahead.is_empty() {
                    level.queue(word.down_by(1));
                }
            }
            (word, carried) = if !carried.is_empty() {
                (word.down_by(inward), carried)
            } else if let Some(due) = level.now.pop() {
                due
            } else if W::FOLLOWS_POUR
                && let Some(due) = self.poured.next(self.root, last_strip, &level)
            {
                due
            } else if watcher.goes_past(self.level)
                && let Some(first) = level.advance()
            {
                self.level += 1;
                (first, Row::EMPTY)
            } else {
                break Stage::Over;
            };
            if left.spend(visit).is_pending() {
                self.held = level.held.packed();
                self.pause_at(word, carried);
                return Poll::Pending;
            }
        };
        *budget = left;
        high_water!(WAVE_LEVEL, if W::IS_AIMED { 0 } else { self.level });
        Poll::Ready(())
    }

    #[inline(always)]
    pub(super) fn pause_at(&mut self, word: Word, carried: Row) {
        (self.stage, self.word) = (Stage::Visiting, word.packed());
        self.carried[word.strip.min(WORDS - 1)] = carried;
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
