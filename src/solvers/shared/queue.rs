//! Pushing onto deques whose capacity is proven.

use crate::maps::MAX_SMALL_SIDE;
use crate::row::Row;
use heapless::Deque;

/// For a deque that cannot fill. Debug builds, and so the tests and fuzzers, check the proof.
pub(crate) trait Proven<T> {
    fn put_front(&mut self, item: T);
    fn put_back(&mut self, item: T);
}

impl<T, const CAPACITY: usize> Proven<T> for Deque<T, CAPACITY> {
    #[inline(always)]
    fn put_front(&mut self, item: T) {
        let outcome = self.push_front(item);
        debug_assert!(outcome.is_ok(), "a deque of proven capacity is full");
    }

    #[inline(always)]
    fn put_back(&mut self, item: T) {
        let outcome = self.push_back(item);
        debug_assert!(outcome.is_ok(), "a deque of proven capacity is full");
    }
}

/// The rows of a small map that have work waiting.
///
/// Capacity: a row that is queued is not queued again, so there is at most one entry a row.
#[derive(Clone)]
pub(crate) struct RowQueue<const ROWS: usize> {
    rows: Deque<u8, ROWS>,
    /// The numbers that are in the deque, kept as a row keeps its columns.
    queued: Row,
}

impl<const ROWS: usize> RowQueue<ROWS> {
    pub(crate) const fn new() -> Self {
        const { assert!(ROWS <= MAX_SMALL_SIDE) };
        Self {
            rows: Deque::new(),
            queued: Row::EMPTY,
        }
    }

    #[inline]
    pub(crate) fn clear(&mut self) {
        self.rows.clear();
        self.queued = Row::EMPTY;
    }

    #[inline]
    pub(crate) fn front(&self) -> Option<usize> {
        self.rows.front().map(|&row| row.into())
    }

    #[inline]
    pub(crate) fn is_empty(&self) -> bool {
        self.queued.is_empty()
    }

    /// Queues `row` before all others if it `is_urgent`, or else after them. A row that is queued
    /// already keeps its place.
    pub(crate) fn put(&mut self, row: usize, is_urgent: bool) {
        if (self.queued & Self::bit(row)).is_empty() {
            self.queued |= Self::bit(row);
            high_water!(PUSH_ROWS, self.queued.len());
            if is_urgent {
                self.rows.put_front(row as u8);
            } else {
                self.rows.put_back(row as u8);
            }
        }
    }

    #[inline(always)]
    pub(crate) fn put_back(&mut self, row: usize) {
        self.put(row, false);
    }

    #[inline]
    pub(crate) fn pop_front(&mut self) -> Option<usize> {
        let row = self.rows.pop_front()?.into();
        self.queued ^= Self::bit(row);
        Some(row)
    }

    /// The remainder changes nothing, and spares the check of the shift.
    #[inline]
    fn bit(row: usize) -> Row {
        Row::only((row % MAX_SMALL_SIDE) as u8)
    }
}
