//! The open set of the weighted walk.
//!
//! It has one bit for each cell, so it cannot fill. A *strip* is the cells of one word of a row, and
//! a [`Tournament`] knows which strip has the least key. Its cells with that key become *due*
//! together, and go into a deque. So does a cell that is reached with that key, which on even floor
//! is the usual case. The newest goes first, so that ties are broken toward the aim.

use super::tournament::{NO_KEY, Tournament};
use crate::geometry::Pos;
use crate::maps::CellSet;
use crate::row::{Row, WORD_COLS};
use crate::solvers::shared::Proven;
use core::ops::Range;
use heapless::Deque;

/// Hands out cells by rising key. It stores no cell's key, but asks for it.
#[derive(Clone)]
#[repr(C)]
pub(super) struct WeightedOpenSet<const ROWS: usize, const COLS: usize, const WORDS: usize> {
    /// The key of the due cells.
    now: u32,
    /// Capacity: it is empty when a strip is poured in, and a strip has at most `COLS` cells. Any
    /// other cell that would not fit sends the oldest back to wait.
    due: Deque<Pos, COLS>,
    /// The cells of each strip that are open, but not due.
    waiting: [[Row; WORDS]; ROWS],
    /// For each strip, a key that none of those is below.
    strips: Tournament<ROWS, WORDS>,
}

impl<const ROWS: usize, const COLS: usize, const WORDS: usize> WeightedOpenSet<ROWS, COLS, WORDS> {
    pub(super) const fn new() -> Self {
        Self {
            now: 0,
            due: Deque::new(),
            waiting: [[Row::EMPTY; WORDS]; ROWS],
            strips: Tournament::new(),
        }
    }

    /// Has `goals` wait, as yet with no keys. Returns their strips, and those between.
    #[inline]
    pub(super) fn start(&mut self, goals: &CellSet<ROWS, COLS, WORDS>) -> Range<usize> {
        self.now = 0;
        self.due.clear();
        self.strips.clear();
        let (mut first, mut end) = (ROWS, 0);
        for (row, (strips, goals)) in self.waiting.iter_mut().zip(&goals.rows).enumerate() {
            *strips = goals.strips();
            if !goals.is_empty() {
                (first, end) = (first.min(row), row + 1);
            }
        }
        first * WORDS..end * WORDS
    }

    /// Has every cell wait with no key, and takes `now` as the present one.
    #[inline]
    pub(super) fn forget_keys(&mut self, now: u32) {
        while self.has_due() {
            self.make_room();
        }
        self.strips.clear();
        self.now = now;
    }

    /// Gives the strips their keys again, but asks for at most `most`. A strip that would need more
    /// gets the key 0, and so leaves the work to [`advance`](Self::advance).
    #[inline]
    pub(super) fn rekey(&mut self, mut most: usize, key_of: impl Fn(usize, usize) -> u32) {
        for strip in 0..ROWS * WORDS {
            let mut least = NO_KEY;
            for (row, col) in self.waiting_in(strip) {
                if most == 0 {
                    least = 0;
                    break;
                }
                (most, least) = (most - 1, least.min(key_of(row, col)));
            }
            self.strips.lower(strip, least);
        }
    }

    /// The rows and columns of the cells that wait in `strip`.
    #[inline(always)]
    pub(super) fn waiting_in(
        &self,
        strip: usize,
    ) -> impl Iterator<Item = (usize, usize)> + use<ROWS, COLS, WORDS> {
        let cells = self.waiting.as_flattened().get(strip).copied();
        (cells.unwrap_or(Row::EMPTY).columns()).map(move |col| Self::cell_of(strip, col))
    }

    #[inline(always)]
    pub(super) fn now(&self) -> u32 {
        self.now
    }

    /// Takes out the newest due cell.
    #[inline(always)]
    pub(super) fn take_due(&mut self) -> Option<Pos> {
        self.due.pop_back()
    }

    /// Undoes [`take_due`](Self::take_due).
    #[cold]
    pub(super) fn put_back(&mut self, cell: Pos) {
        self.due.put_back(cell);
    }

    #[inline(always)]
    pub(super) fn has_due(&self) -> bool {
        !self.due.is_empty()
    }

    /// Whether no cell waits. It may take an [`advance`](Self::advance) or more to find that out.
    #[inline(always)]
    pub(super) fn is_exhausted(&self) -> bool {
        self.strips.least() == NO_KEY
    }

    /// Moves on to the strip with the least key, and takes out one of the cells that fall due. None
    /// may be due before.
    ///
    /// None falls due either, if the cell that gave the strip its key has left it since.
    #[inline(always)]
    pub(super) fn advance(
        &mut self,
        key_of: impl Fn(usize, usize) -> u32,
        mut on_due: impl FnMut(usize, usize),
    ) -> Option<Pos> {
        self.now = self.strips.least();
        let mut newest = None;
        self.strips.replace_least(|strip| {
            let Some(waiting) = self.waiting.as_flattened_mut().get_mut(strip) else {
                return NO_KEY;
            };
            let mut next = NO_KEY;
            for bit in waiting.columns() {
                let (row, col) = Self::cell_of(strip, bit);
                let key = key_of(row, col);
                if key != self.now {
                    next = next.min(key);
                    continue;
                }
                *waiting ^= Row::only(bit);
                on_due(row, col);
                if let Some(older) = newest.replace(Pos::new(row as u8, col as u8)) {
                    self.due.put_back(older);
                }
            }
            next
        });
        newest
    }

    /// Has a cell wait with this key, or lowers the key of one that waits.
    #[inline(always)]
    pub(super) fn wait(&mut self, row: usize, col: usize, key: u32) {
        self.change_strip(row, col, |waiting, cell| waiting | cell);
        self.strips.lower(row * WORDS + col / WORD_COLS, key);
    }

    /// Makes a cell due that is new, or waits.
    #[inline(always)]
    pub(super) fn make_due(&mut self, row: usize, col: usize) {
        self.change_strip(row, col, Row::without);
        if self.due.is_full() {
            self.make_room();
        }
        self.due.put_back(Pos::new(row as u8, col as u8));
        high_water!(WEIGHTED_DUE, self.due.len());
    }

    #[cold]
    #[inline(never)]
    fn make_room(&mut self) {
        if let Some(oldest) = self.due.pop_front() {
            self.wait(oldest.row.into(), oldest.col.into(), self.now);
        }
    }

    #[inline(always)]
    fn change_strip(&mut self, row: usize, col: usize, change: impl Fn(Row, Row) -> Row) {
        if let Some(waiting) = self
            .waiting
            .get_mut(row)
            .and_then(|strips| strips.get_mut(col / WORD_COLS))
        {
            *waiting = change(*waiting, Row::only((col % WORD_COLS) as u8));
        }
    }

    #[inline(always)]
    fn cell_of(strip: usize, bit: u8) -> (usize, usize) {
        (strip / WORDS, strip % WORDS * WORD_COLS + usize::from(bit))
    }
}
