//! Pushing onto deques whose capacity is proven.

use heapless::deque::DequeView;

/// For a deque that cannot fill. Debug builds, and so the tests and fuzzers, check the proof.
pub(super) trait Proven<T> {
    fn put_front(&mut self, item: T);
    fn put_back(&mut self, item: T);
}

impl<T> Proven<T> for DequeView<T> {
    #[inline]
    fn put_front(&mut self, item: T) {
        let outcome = self.push_front(item);
        debug_assert!(outcome.is_ok(), "a deque of proven capacity is full");
    }

    #[inline]
    fn put_back(&mut self, item: T) {
        let outcome = self.push_back(item);
        debug_assert!(outcome.is_ok(), "a deque of proven capacity is full");
    }
}

/// The rows that have work waiting.
///
/// Capacity: a row that is queued is not queued again, so there is at most one entry a row.
pub(super) struct RowQueue<'a> {
    rows: &'a mut DequeView<u8>,
    /// Bit `r` is set while row `r` is in the deque.
    queued: u32,
}

impl<'a> RowQueue<'a> {
    /// An empty queue. `rows` must have room for every row of the map.
    #[inline]
    pub(super) fn new(rows: &'a mut DequeView<u8>) -> Self {
        rows.clear();
        Self { rows, queued: 0 }
    }

    #[inline]
    pub(super) fn front(&self) -> Option<usize> {
        self.rows.front().map(|&row| row.into())
    }

    #[inline]
    pub(super) fn is_empty(&self) -> bool {
        self.queued == 0
    }

    #[inline]
    pub(super) fn put_front(&mut self, row: usize) {
        if self.admit(row) {
            self.rows.put_front(row as u8);
        }
    }

    #[inline]
    pub(super) fn put_back(&mut self, row: usize) {
        if self.admit(row) {
            self.rows.put_back(row as u8);
        }
    }

    #[inline]
    pub(super) fn pop_front(&mut self) -> Option<usize> {
        let row = self.rows.pop_front()?.into();
        self.queued &= !Self::bit(row);
        Some(row)
    }

    #[inline]
    fn admit(&mut self, row: usize) -> bool {
        let is_new = self.queued & Self::bit(row) == 0;
        self.queued |= Self::bit(row);
        is_new
    }

    #[inline]
    fn bit(row: usize) -> u32 {
        1_u32.wrapping_shl(row as u32)
    }
}
