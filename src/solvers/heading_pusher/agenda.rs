//! The priority queue of the priced push.
//!
//! It has one slot for each state, so it cannot fill. Each row knows its least key; all states with
//! the least key of all become *due* together, and their rows wait in a deque.

use crate::bits::{Row, columns};
use crate::cell::Cell;
use crate::geometry::Direction;
use crate::solvers::queue::RowQueue;
use heapless::Deque;

/// Keys saturate here, so that a total too large is noticed and never wraps. No known map gets that
/// far, so the unit tests lower it.
pub(super) const TOO_DEAR: u32 = if cfg!(test) { 500_000 } else { u32::MAX - 1 };
/// Above every key.
pub(super) const NO_KEY: u32 = u32::MAX;

/// `key + price`, or [`TOO_DEAR`].
#[inline]
pub(super) fn raised(key: u32, price: u32) -> u32 {
    key.saturating_add(price).min(TOO_DEAR)
}

/// The box's cell, and the push that brought it there. The robot is right behind it.
#[derive(Clone, Copy)]
pub(super) struct State {
    pub(super) box_at: Cell,
    pub(super) push: Direction,
}

impl State {
    /// The state after pushing a box on from `box_at`.
    #[inline]
    pub(super) fn after(box_at: Cell, push: Direction) -> Self {
        let box_at = box_at.ahead(push);
        Self { box_at, push }
    }
}

/// Four bits that the search keeps with each state.
#[derive(Clone, Copy)]
pub(super) struct Note {
    /// The push before this one. Once the plan is found, the push after it.
    pub(super) link: Direction,
    /// If not 0, the state's own key is final, and it is queued again for the long walk to the push
    /// this many quarter turns clockwise.
    pub(super) awaited: u8,
}

impl Note {
    #[inline]
    pub(super) fn linking(link: Direction) -> Self {
        Self { link, awaited: 0 }
    }
}

/// Two bits tell a state's stage: new (neither), open (`waiting`), due (both), done (`settled`).
#[derive(Clone, Copy)]
struct Stage {
    waiting: Row,
    settled: Row,
}

#[derive(Clone, Copy)]
struct Lane {
    /// No open state of the row has a lower key.
    least: u32,
    stages: [Stage; 4],
}

impl Lane {
    const fn new(least: u32) -> Self {
        let stage = Stage {
            waiting: 0,
            settled: 0,
        };
        Self {
            least,
            stages: [stage; 4],
        }
    }
}

/// The memory of an [`Agenda`].
#[derive(Clone)]
pub(super) struct Slots<const ROWS: usize, const COLS: usize> {
    lanes: [Lane; ROWS],
    keys: [[[u32; 4]; COLS]; ROWS],
    notes: [[u16; COLS]; ROWS],
    due_rows: Deque<u8, ROWS>,
}

impl<const ROWS: usize, const COLS: usize> Slots<ROWS, COLS> {
    pub(super) const fn new() -> Self {
        Self {
            lanes: [Lane::new(0); ROWS],
            keys: [[[0; 4]; COLS]; ROWS],
            notes: [[0; COLS]; ROWS],
            due_rows: Deque::new(),
        }
    }

    /// The notes are as the last search left them. A new search begins with [`Agenda::clear`].
    #[inline]
    pub(super) fn agenda(&mut self) -> Agenda<'_> {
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

/// Hands out states by rising key.
pub(super) struct Agenda<'a> {
    lanes: &'a mut [Lane],
    keys: &'a mut [[u32; 4]],
    notes: &'a mut [u16],
    due_rows: RowQueue<'a>,
    cols: usize,
    /// The key of the state last handed out. No later key may be lower.
    pub(super) now: u32,
}

impl Agenda<'_> {
    /// Makes every state new. Keys and notes are written before they are read, and need no clearing.
    pub(super) fn clear(&mut self) {
        self.lanes.fill(Lane::new(NO_KEY));
    }

    /// What a key for `state` must stay under to be of use.
    #[inline]
    pub(super) fn key_to_beat(&self, state: State) -> u32 {
        let Some(lane) = self.lanes.get(state.box_at.row()) else {
            return 0;
        };
        let stage = lane.stages[state.push.index()];
        if state.box_at.is_in(stage.settled) {
            0
        } else if !state.box_at.is_in(stage.waiting) {
            NO_KEY
        } else if self.note(state).awaited != 0 {
            0
        } else {
            let keys = self.keys.get(self.index(state));
            keys.map_or(0, |keys| keys[state.push.index()])
        }
    }

    /// Queues `state` at `key`, whatever its stage.
    pub(super) fn put(&mut self, state: State, key: u32, note: Note) {
        debug_assert!(key >= self.now, "the estimate is not consistent");
        self.set_note(state, note);
        let (row, index) = (state.box_at.row(), self.index(state));
        let (Some(lane), Some(keys)) = (self.lanes.get_mut(row), self.keys.get_mut(index)) else {
            return;
        };
        let stage = &mut lane.stages[state.push.index()];
        stage.waiting |= state.box_at.bit();
        if key == self.now {
            stage.settled |= state.box_at.bit();
            self.due_rows.put_front(row);
        } else {
            stage.settled &= !state.box_at.bit();
            keys[state.push.index()] = key;
            lane.least = lane.least.min(key);
        }
    }

    /// Takes a state with the least key, unless that is over `limit`.
    #[inline]
    pub(super) fn pop_up_to(&mut self, limit: u32) -> Option<State> {
        loop {
            let Some(row) = self.due_rows.front() else {
                self.advance(limit)?;
                continue;
            };
            let stages = &mut self.lanes.get_mut(row)?.stages;
            for (stage, push) in stages.iter_mut().zip(Direction::ALL) {
                if let Some(col) = columns(stage.waiting & stage.settled).next() {
                    let box_at = Cell::new(row, col);
                    stage.waiting &= !box_at.bit();
                    return Some(State { box_at, push });
                }
            }
            self.due_rows.pop_front();
        }
    }

    /// Moves `now` on to the least key, and makes the states that have it due.
    fn advance(&mut self, limit: u32) -> Option<()> {
        let now = self.lanes.iter().map(|lane| lane.least).min()?;
        if now > limit.min(TOO_DEAR) {
            return None;
        }
        self.now = now;
        for (row, lane) in self.lanes.iter_mut().enumerate() {
            if lane.least != now {
                continue;
            }
            let keys = self.keys.get(row * self.cols..)?;
            lane.least = NO_KEY;
            for (push, stage) in lane.stages.iter_mut().enumerate() {
                for col in columns(stage.waiting) {
                    let key = keys.get(usize::from(col))?[push % 4];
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
    pub(super) fn note(&self, state: State) -> Note {
        let notes = self.notes.get(self.index(state)).copied().unwrap_or(0);
        let bits = (notes >> (4 * state.push as u8)) as u8;
        Note {
            link: Direction::Up.turned(bits),
            awaited: bits >> 2 & 3,
        }
    }

    #[inline]
    pub(super) fn set_note(&mut self, state: State, note: Note) {
        if let Some(notes) = self.notes.get_mut(self.index(state)) {
            let (bits, shift) = (note.link as u8 | note.awaited << 2, 4 * state.push as u8);
            *notes = *notes & !(0xF << shift) | u16::from(bits) << shift;
        }
    }

    #[inline]
    fn index(&self, state: State) -> usize {
        state.box_at.row() * self.cols + usize::from(state.box_at.col())
    }
}
