//! The priority queue of the searches that pay prices.
//!
//! It has one slot for each state, so it cannot fill. Each row knows its least key; all states with
//! the least key of all become *due* together, and their rows wait in a deque.

use super::queue::RowQueue;
use crate::bits::{Row, columns};
use crate::geometry::Pos;
use heapless::Deque;

/// Keys saturate here, so that a total too large is noticed and never wraps.
pub(super) const TOO_DEAR: u32 = u32::MAX - 1;
/// Above every key.
pub(super) const NO_KEY: u32 = u32::MAX;

/// `key + price`, or [`TOO_DEAR`].
#[inline]
pub(super) fn raised(key: u32, price: u32) -> u32 {
    key.saturating_add(price).min(TOO_DEAR)
}

/// A cell, and one of the `KINDS` ways to be on it.
#[derive(Clone, Copy)]
pub(super) struct State {
    pub(super) pos: Pos,
    pub(super) kind: u8,
}

/// Two bits tell a state's stage: new (neither), open (`waiting`), due (both), done (`settled`).
#[derive(Clone, Copy)]
struct Stage {
    waiting: Row,
    settled: Row,
}

#[derive(Clone, Copy)]
struct Lane<const KINDS: usize> {
    /// No open state of the row has a lower key.
    least: u32,
    stages: [Stage; KINDS],
}

impl<const KINDS: usize> Lane<KINDS> {
    const fn new(least: u32) -> Self {
        let stage = Stage {
            waiting: 0,
            settled: 0,
        };
        Self {
            least,
            stages: [stage; KINDS],
        }
    }
}

/// The memory of an [`Agenda`].
#[derive(Clone)]
pub(super) struct Slots<const ROWS: usize, const COLS: usize, const KINDS: usize> {
    lanes: [Lane<KINDS>; ROWS],
    keys: [[[u32; KINDS]; COLS]; ROWS],
    notes: [[u16; COLS]; ROWS],
    due_rows: Deque<u8, ROWS>,
}

impl<const ROWS: usize, const COLS: usize, const KINDS: usize> Slots<ROWS, COLS, KINDS> {
    pub(super) const fn new() -> Self {
        Self {
            lanes: [Lane::new(0); ROWS],
            keys: [[[0; KINDS]; COLS]; ROWS],
            notes: [[0; COLS]; ROWS],
            due_rows: Deque::new(),
        }
    }

    /// The notes are as the last search left them. A new search begins with [`Agenda::clear`].
    #[inline]
    pub(super) fn agenda(&mut self) -> Agenda<'_, KINDS> {
        Agenda {
            lanes: &mut self.lanes,
            keys: self.keys.as_flattened_mut(),
            notes: self.notes.as_flattened_mut(),
            due_rows: RowQueue::new(&mut self.due_rows),
            cols: COLS,
            now: 0,
        }
    }
}

/// Hands out states by rising key. Each state carries a note of four bits for the search's own use.
pub(super) struct Agenda<'a, const KINDS: usize> {
    lanes: &'a mut [Lane<KINDS>],
    keys: &'a mut [[u32; KINDS]],
    notes: &'a mut [u16],
    due_rows: RowQueue<'a>,
    cols: usize,
    /// The key of the state last handed out. No later offer may be lower.
    pub(super) now: u32,
}

impl<const KINDS: usize> Agenda<'_, KINDS> {
    /// Makes every state new. Keys and notes are written before they are read, and need no clearing.
    pub(super) fn clear(&mut self) {
        self.lanes.fill(Lane::new(NO_KEY));
        self.due_rows.clear();
        self.now = 0;
    }

    /// Keeps the search off `cells` of `row`.
    #[inline]
    pub(super) fn exclude(&mut self, row: usize, cells: Row) {
        if let Some(lane) = self.lanes.get_mut(row) {
            for stage in &mut lane.stages {
                stage.settled |= cells;
            }
        }
    }

    /// What an offer for `state` must stay under to be of use.
    #[inline]
    pub(super) fn key_to_beat(&self, state: State) -> u32 {
        let Some(lane) = self.lanes.get(usize::from(state.pos.row)) else {
            return 0;
        };
        let stage = lane.stages[Self::kind(state)];
        if stage.settled & Self::bit(state) != 0 {
            0
        } else if stage.waiting & Self::bit(state) == 0 {
            NO_KEY
        } else {
            let keys = self.keys.get(self.index(state));
            keys.map_or(0, |keys| keys[Self::kind(state)])
        }
    }

    /// Queues `state` at `key`, whatever its stage.
    #[inline]
    pub(super) fn put(&mut self, state: State, key: u32, note: u8) {
        debug_assert!(key >= self.now, "the estimate is not consistent");
        self.set_note(state, note);
        let (row, index) = (usize::from(state.pos.row), self.index(state));
        let (Some(lane), Some(keys)) = (self.lanes.get_mut(row), self.keys.get_mut(index)) else {
            return;
        };
        let stage = &mut lane.stages[Self::kind(state)];
        stage.waiting |= Self::bit(state);
        if key == self.now {
            stage.settled |= Self::bit(state);
            self.due_rows.put_front(row);
        } else {
            stage.settled &= !Self::bit(state);
            keys[Self::kind(state)] = key;
            lane.least = lane.least.min(key);
        }
    }

    /// Takes a state with the least key, if that is under `limit`.
    #[inline]
    pub(super) fn pop_under(&mut self, limit: u32) -> Option<State> {
        if self.now >= limit {
            return None;
        }
        loop {
            let Some(row) = self.due_rows.front() else {
                self.advance(limit)?;
                continue;
            };
            for (kind, stage) in (0..).zip(&mut self.lanes.get_mut(row)?.stages) {
                if let Some(col) = columns(stage.waiting & stage.settled).next() {
                    let pos = Pos::new(row as u8, col);
                    let state = State { pos, kind };
                    stage.waiting &= !Self::bit(state);
                    return Some(state);
                }
            }
            self.due_rows.pop_front();
        }
    }

    /// Moves `now` on to the least key, and makes the states that have it due.
    fn advance(&mut self, limit: u32) -> Option<()> {
        let now = self.lanes.iter().map(|lane| lane.least).min()?;
        if now >= limit {
            return None;
        }
        self.now = now;
        for (row, lane) in self.lanes.iter_mut().enumerate() {
            if lane.least != now {
                continue;
            }
            let keys = self.keys.get(row * self.cols..)?;
            lane.least = NO_KEY;
            for (kind, stage) in lane.stages.iter_mut().enumerate() {
                for col in columns(stage.waiting) {
                    let key = keys.get(usize::from(col))?[kind];
                    if key == now {
                        stage.settled |= 1 << col;
                    } else {
                        lane.least = lane.least.min(key);
                    }
                }
            }
            self.due_rows.put_back(row);
        }
        Some(())
    }

    #[inline]
    pub(super) fn note(&self, state: State) -> u8 {
        let notes = self.notes.get(self.index(state)).copied().unwrap_or(0);
        (notes >> (4 * Self::kind(state))) as u8 & 0xF
    }

    #[inline]
    pub(super) fn set_note(&mut self, state: State, note: u8) {
        if let Some(notes) = self.notes.get_mut(self.index(state)) {
            let shift = 4 * Self::kind(state);
            *notes = *notes & !(0xF << shift) | u16::from(note) << shift;
        }
    }

    #[inline]
    fn index(&self, state: State) -> usize {
        usize::from(state.pos.row) * self.cols + usize::from(state.pos.col)
    }

    #[inline]
    fn kind(state: State) -> usize {
        usize::from(state.kind) % KINDS
    }

    #[inline]
    fn bit(state: State) -> Row {
        1 << (state.pos.col % 32)
    }
}
