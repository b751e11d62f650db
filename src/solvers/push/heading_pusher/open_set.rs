//! The open set of the priced push.
//!
//! It has one slot for each state, so it cannot fill. Each row knows its least key. The rows with
//! the least key of all wait in a deque, and their states that have it become *due* together.

use crate::cell::Cell;
use crate::geometry::Direction;
use crate::row::Row;
use crate::solvers::shared::{Budget, RowQueue, Work};
use core::task::{Poll, ready};

/// Keys saturate here, so that a total too large is noticed and never wraps. No known map gets that
/// far, so the unit tests lower it.
pub(super) const SATURATED: u32 = if cfg!(test) { 500_000 } else { u32::MAX - 1 };
/// Above every key.
pub(super) const NO_KEY: u32 = u32::MAX;

const _: () = assert!(SATURATED < NO_KEY, "a saturated key is still a key");

/// `key + price`, or [`SATURATED`].
#[inline]
pub(super) fn raised(key: u32, price: u32) -> u32 {
    key.saturating_add(price).min(SATURATED)
}

/// The box's cell, and the push that brought it there. The robot is right behind it.
#[derive(Clone, Copy)]
pub(super) struct PushState {
    pub(super) box_at: Cell,
    pub(super) push: Direction,
}

impl PushState {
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
    const BITS: u32 = 4;

    #[inline]
    pub(super) fn linking(link: Direction) -> Self {
        Self { link, awaited: 0 }
    }
}

/// The notes of a cell's four states.
type CellNotes = u16;
const _: () = assert!(4 * Note::BITS <= CellNotes::BITS);

/// Two bits tell a state's status: new (neither), open (`queued`), due (both), closed (`settled`).
#[derive(Clone, Copy)]
struct PushStatus {
    queued: Row,
    settled: Row,
}

#[derive(Clone, Copy)]
struct OpenRow {
    /// No open state of the row has a lower key.
    least: u32,
    by_push: [PushStatus; 4],
}

impl OpenRow {
    const fn new(least: u32) -> Self {
        let status = PushStatus {
            queued: Row::EMPTY,
            settled: Row::EMPTY,
        };
        Self {
            least,
            by_push: [status; 4],
        }
    }
}

/// Hands out states by rising key.
#[derive(Clone)]
#[repr(C)]
pub(super) struct PushOpenSet<const ROWS: usize, const COLS: usize> {
    /// The key of the state last handed out. No later key may be lower.
    pub(super) now: u32,
    due_rows: RowQueue<ROWS>,
    rows: [OpenRow; ROWS],
    notes: [[CellNotes; COLS]; ROWS],
    keys: [[[u32; 4]; COLS]; ROWS],
}

impl<const ROWS: usize, const COLS: usize> PushOpenSet<ROWS, COLS> {
    pub(super) const fn new() -> Self {
        Self {
            now: 0,
            due_rows: RowQueue::new(),
            rows: [OpenRow::new(0); ROWS],
            notes: [[0; COLS]; ROWS],
            keys: [[[0; 4]; COLS]; ROWS],
        }
    }

    /// Makes every state new. Keys and notes are written before they are read, and need no clearing.
    pub(super) fn clear(&mut self) {
        self.now = 0;
        self.due_rows.clear();
        self.rows.fill(OpenRow::new(NO_KEY));
    }

    /// What a key for `state` must stay under to be of use.
    #[inline]
    pub(super) fn key_to_beat(&self, state: PushState) -> u32 {
        let Some(row) = self.rows.get(state.box_at.row()) else {
            return 0;
        };
        let status = row.by_push[state.push.index()];
        if state.box_at.is_in(status.settled) {
            0
        } else if !state.box_at.is_in(status.queued) {
            NO_KEY
        } else if self.note(state).awaited != 0 {
            0
        } else {
            let keys = self.keys.as_flattened().get(Self::index(state));
            keys.map_or(0, |keys| keys[state.push.index()])
        }
    }

    /// Queues `state` at `key`, whatever its status.
    pub(super) fn put(&mut self, state: PushState, key: u32, note: Note) {
        debug_assert!(key >= self.now, "the estimate is not consistent");
        self.set_note(state, note);
        let keys = self.keys.as_flattened_mut().get_mut(Self::index(state));
        let (Some(row), Some(keys)) = (self.rows.get_mut(state.box_at.row()), keys) else {
            return;
        };
        let status = &mut row.by_push[state.push.index()];
        status.queued |= state.box_at.bit();
        if key == self.now {
            status.settled |= state.box_at.bit();
            self.due_rows.put(state.box_at.row(), true);
        } else {
            status.settled = status.settled.without(state.box_at.bit());
            keys[state.push.index()] = key;
            row.least = row.least.min(key);
        }
    }

    /// Takes a state with the least key, unless that is over `limit`. Expanding it is paid for.
    #[inline(always)]
    pub(super) fn pop_up_to(&mut self, limit: u32, budget: &mut Budget) -> Poll<Option<PushState>> {
        loop {
            let Some(row) = self.due_rows.front() else {
                ready!(budget.spend(Work::fitting::<3>()));
                if !self.queue_least_rows(limit) {
                    return Poll::Ready(None);
                }
                continue;
            };
            ready!(budget.spend(Work::fitting::<2>()));
            if let Some(state) = self.take_due(row) {
                return Poll::Ready(Some(state));
            }
            if !self.make_due(row) {
                self.due_rows.pop_front();
            }
        }
    }

    #[inline(always)]
    fn take_due(&mut self, row: usize) -> Option<PushState> {
        let by_push = &mut self.rows.get_mut(row)?.by_push;
        for (status, push) in by_push.iter_mut().zip(Direction::ALL) {
            if let Some(col) = (status.queued & status.settled).first() {
                status.queued.toggle(col);
                let box_at = Cell::new(row, col);
                return Some(PushState { box_at, push });
            }
        }
        None
    }

    /// Moves `now` on to the least key and queues the rows that have it, unless it is over `limit`.
    fn queue_least_rows(&mut self, limit: u32) -> bool {
        let least = self
            .rows
            .iter()
            .fold(NO_KEY, |least, row| least.min(row.least));
        if least > limit.min(SATURATED) {
            return false;
        }
        self.now = least;
        high_water!(PRICED_PUSH_KEY, least);
        for (index, row) in self.rows.iter().enumerate() {
            if row.least == least {
                self.due_rows.put_back(index);
            }
        }
        true
    }

    /// Makes the states of `row` due whose key is `now`, and says whether it may have had any.
    fn make_due(&mut self, row: usize) -> bool {
        let (Some(open), Some(keys)) = (self.rows.get_mut(row), self.keys.get(row)) else {
            return false;
        };
        if open.least != self.now {
            return false;
        }
        open.least = NO_KEY;
        for (push, status) in open.by_push.iter_mut().enumerate() {
            for col in status.queued.columns() {
                let key = keys
                    .get(usize::from(col))
                    .map_or(NO_KEY, |keys| keys[push % 4]);
                if key == self.now {
                    status.settled.toggle(col);
                } else {
                    open.least = open.least.min(key);
                }
            }
        }
        true
    }

    #[inline]
    pub(super) fn note(&self, state: PushState) -> Note {
        let notes = self.notes.as_flattened().get(Self::index(state));
        let bits = (notes.copied().unwrap_or(0) >> (Note::BITS * state.push as u32)) as u8;
        Note {
            link: Direction::Up.turned(bits),
            awaited: bits >> 2 & 3,
        }
    }

    #[inline]
    pub(super) fn set_note(&mut self, state: PushState, note: Note) {
        if let Some(notes) = self.notes.as_flattened_mut().get_mut(Self::index(state)) {
            let (bits, shift) = (
                note.link as u8 | note.awaited << 2,
                Note::BITS * state.push as u32,
            );
            *notes = *notes & !(0xF << shift) | CellNotes::from(bits) << shift;
        }
    }

    #[inline]
    fn index(state: PushState) -> usize {
        state.box_at.row() * COLS + usize::from(state.box_at.col())
    }
}
