//! The open set of the weighted walk.
//!
//! It has one key for each cell, so it cannot fill. A *strip* is the cells of one word of a row, and
//! a [`Tournament`] knows which strip has the least key. Its cells with that key become *due*
//! together, and wait in a deque. So does a cell that is reached with that key, which on even floor
//! is the usual case. The newest goes first, so that ties are broken toward the aim.

use super::block::Block;
use super::tournament::{NO_KEY, Tournament};
use crate::geometry::Pos;
use crate::maps::{CellSet, MAX_SIDE};
use crate::row::{Row, WORD_COLS, words};
use crate::solvers::shared::Proven;
use core::ops::Range;
use heapless::Deque;

/// Keys saturate here, so that a total too large is noticed and never wraps.
pub(super) const SATURATED: u32 = NO_KEY - 1;

/// A strip's place in reading order.
pub(super) type Strip = u16;
const _: () = assert!(2 * MAX_SIDE * words(MAX_SIDE) <= Strip::MAX as usize);

/// Two bits tell a cell's status: wall (neither), new (`unsettled`), open (both), settled (`reached`).
#[derive(Clone, Copy)]
struct Status<const WORDS: usize> {
    unsettled: Row<WORDS>,
    reached: Row<WORDS>,
}

/// Hands out cells by rising key.
#[derive(Clone)]
#[repr(C)]
pub(super) struct OpenSet<const ROWS: usize, const COLS: usize, const WORDS: usize> {
    /// The key of the due cells. No later key may be lower.
    now: u32,
    /// Capacity: it is empty when a strip is poured in, and a strip has at most `COLS` cells. Any
    /// other cell that would not fit sends the oldest back to its strip.
    due: Deque<Pos, COLS>,
    /// For each strip, a key that none of its open cells is below, unless that cell is due.
    strips: Tournament<ROWS, WORDS>,
    status: [Status<WORDS>; ROWS],
    /// Meaningful for open cells only, so a search need not clear them.
    keys: [[u32; COLS]; ROWS],
}

impl<const ROWS: usize, const COLS: usize, const WORDS: usize> OpenSet<ROWS, COLS, WORDS> {
    pub(super) const fn new() -> Self {
        let walls = Status {
            unsettled: Row::EMPTY,
            reached: Row::EMPTY,
        };
        Self {
            now: 0,
            due: Deque::new(),
            strips: Tournament::new(),
            status: [walls; ROWS],
            keys: [[0; COLS]; ROWS],
        }
    }

    /// Takes a copy of `floor`, with `goals` open. Returns the strips that must be
    /// [seeded](Self::seed) before anything else is done.
    #[inline]
    pub(super) fn start(
        &mut self,
        floor: &CellSet<ROWS, COLS, WORDS>,
        goals: &CellSet<ROWS, COLS, WORDS>,
    ) -> Range<Strip> {
        self.due.clear();
        self.strips.clear();
        let (mut first, mut end) = (ROWS, 0);
        for (row, status) in self.status.iter_mut().enumerate() {
            (status.unsettled, status.reached) = (floor.rows[row], goals.rows[row]);
            if !status.reached.is_empty() {
                (first, end) = (first.min(row), row + 1);
            }
        }
        (first * WORDS) as Strip..(end * WORDS) as Strip
    }

    /// Gives each goal of `strip` its key.
    #[inline(always)]
    pub(super) fn seed(&mut self, strip: usize, mut key_of: impl FnMut(Pos) -> u32) {
        let mut least = NO_KEY;
        for goal in self.open_cells(strip) {
            if let Some(key) = entry(&mut self.keys, goal) {
                *key = key_of(goal);
                least = least.min(*key);
            }
        }
        self.strips.lower(strip, least);
    }

    #[inline(always)]
    pub(super) fn open_cells(
        &self,
        strip: usize,
    ) -> impl Iterator<Item = Pos> + use<ROWS, COLS, WORDS> {
        let (row, word) = (strip / WORDS, strip % WORDS);
        let cells = self.status.get(row).map_or(Row::EMPTY, |status| {
            status.unsettled.strip(word) & status.reached.strip(word)
        });
        (cells.columns()).map(move |col| Pos::new(row as u8, (word * WORD_COLS) as u8 + col))
    }

    #[inline(always)]
    pub(super) fn now(&self) -> u32 {
        self.now
    }

    #[inline(always)]
    pub(super) fn has_due(&self) -> bool {
        !self.due.is_empty()
    }

    /// Moves on to the strip with the least key, and says whether there was one. No cell may be due.
    ///
    /// None may become due either, if the cell that gave the strip its key has since had a lower one.
    #[inline(always)]
    pub(super) fn advance(&mut self) -> bool {
        let Some((strip, least)) = self.strips.winner() else {
            return false;
        };
        let mut next = NO_KEY;
        for cell in self.open_cells(strip) {
            match entry(&mut self.keys, cell) {
                Some(&mut key) if key != least => next = next.min(key),
                _ => self.due.put_back(cell),
            }
        }
        self.strips.replace(strip, next);
        self.now = least;
        true
    }

    /// Settles the newest due cell.
    #[inline(always)]
    pub(super) fn settle(&mut self) -> Option<Pos> {
        let cell = self.due.pop_back()?;
        let status = self.status.get_mut(usize::from(cell.row))?;
        status.unsettled.toggle(cell.col);
        Some(cell)
    }

    /// The cells round `centre` that are new or open.
    #[inline(always)]
    pub(super) fn unsettled_around(&self, centre: Pos) -> Block {
        Block::around(centre, |row| Some(&self.status.get(row)?.unsettled))
    }

    /// The cells round `centre` that are open or settled.
    #[inline(always)]
    pub(super) fn reached_around(&self, centre: Pos) -> Block {
        Block::around(centre, |row| Some(&self.status.get(row)?.reached))
    }

    /// Offers an unsettled `cell` a key that is `rise` above the present one, and says whether that
    /// is its best so far.
    #[inline(always)]
    pub(super) fn offer(&mut self, cell: Pos, is_open: bool, rise: u32) -> bool {
        let key = self.now.saturating_add(rise).min(SATURATED);
        let Some(best) = entry(&mut self.keys, cell).filter(|best| !is_open || key < **best) else {
            return false;
        };
        *best = key;
        if !is_open && let Some(status) = self.status.get_mut(usize::from(cell.row)) {
            status.reached.toggle(cell.col);
        }
        if key != self.now {
            self.strips.lower(Self::strip_of(cell), key);
            return true;
        }
        if self.due.is_full()
            && let Some(oldest) = self.due.pop_front()
        {
            self.strips.lower(Self::strip_of(oldest), key);
        }
        self.due.put_back(cell);
        true
    }

    #[inline(always)]
    fn strip_of(cell: Pos) -> usize {
        usize::from(cell.row) * WORDS + usize::from(cell.col) / WORD_COLS
    }
}

/// The place of `cell` in a table.
#[inline(always)]
pub(super) fn entry<T, const COLS: usize>(table: &mut [[T; COLS]], cell: Pos) -> Option<&mut T> {
    (table.get_mut(usize::from(cell.row))?).get_mut(usize::from(cell.col))
}
