//! A flood from the goals that keeps its queue, so that it can be wound back.
//!
//! *Wave* `k` is the cells `k` moves from a goal. The queue holds every marked cell, wave by wave.
//!
//! ```text
//! when a wall closes:  if it was a cell's last way downhill, that cell is stale
//! when a wall opens:   the marked cells beside it are stale
//!
//! to answer for a cell:
//!     until no stale cell is marked: unmark the last cell of the queue, and drop it
//!     if the cell has no mark:
//!         go back to the start of the wave before the last cell dropped
//!         flood on, until the cell has a mark or the queue is spent
//! ```
//!
//! A wall changes no distance that is lower than a stale cell's, and every cell whose distance may
//! have changed comes after one in the queue. So what is left is the beginning of a fresh flood.
//! Once a cell has its mark, the wave before it is whole, and so are all of its ways downhill.

use super::cells::{Mark, MazeBytes};
use crate::geometry::Direction;
use crate::maps::Wall;
use crate::solvers::shared::{Proven, batch};
use heapless::Deque;

/// Work is done in batches, of this many cells to flood from, or to drop or pass over. The flood looks
/// at the wanted cell only between batches.
const FLOOD_BATCH: usize = batch(8, 2);
const WIND_BATCH: usize = batch(40, 2);
pub(super) const BATCHES_IN_A_SLICE: u8 = batch(3, 1) as u8;

#[derive(Clone)]
#[repr(C)] // The small fields come first, where short instructions reach them.
pub(super) struct PartialFlood<const ROWS: usize, const COLS: usize> {
    /// Capacity: when it is full, a goal takes the place of them all.
    stale: Deque<u16, 4>,
    /// The queue begins with this many goals, and has `len` cells in all.
    goals: u16,
    len: u16,
    /// The next entry to flood from.
    head: u16,
    /// The mark of the last stale cell dropped, until the head has gone back to match.
    dropped: Mark,
    /// Capacity: a cell is in the queue exactly while it has a mark, so it is there at most once.
    pub(super) cells: MazeBytes<ROWS, COLS>,
}

impl<const ROWS: usize, const COLS: usize> PartialFlood<ROWS, COLS> {
    pub(super) const fn new() -> Self {
        const { assert!(size_of::<MazeBytes<ROWS, COLS>>() <= u16::MAX as usize) };
        Self {
            cells: MazeBytes::new(),
            stale: Deque::new(),
            goals: 0,
            len: 0,
            head: 0,
            dropped: Mark::NONE,
        }
    }

    #[inline]
    pub(super) fn has_goals(&self) -> bool {
        self.goals != 0
    }

    /// Forgets the flood and its goals.
    pub(super) fn clear(&mut self) {
        self.cells.unmark_all();
        self.stale.clear();
        (self.goals, self.len, self.head) = (0, 0, 0);
    }

    /// Adds a new goal, before anything else is flooded.
    #[inline]
    pub(super) fn add_goal(&mut self, cell: usize) {
        self.cells.enqueue(self.goals.into(), cell, Mark::GOAL);
        self.goals += 1;
        high_water!(EXPLORER_GOALS, self.goals);
        self.len = self.goals;
    }

    /// Forgets every wall, the outer ones too, and all of the flood but its goals.
    pub(super) fn forget_walls(&mut self) {
        self.cells.forget_walls();
        for nth in 0..self.goals.into() {
            self.cells.enqueue(nth, self.cells.queued(nth), Mark::GOAL);
        }
        self.stale.clear();
        (self.len, self.head) = (self.goals, 0);
    }

    /// Sets an inner wall, and returns what it was.
    #[inline(always)]
    pub(super) fn replace_wall(&mut self, cell: usize, side: Direction, wall: Wall) -> Wall {
        let before = self.cells.wall(cell, side);
        self.cells.set_wall(cell, side, wall);
        let other = MazeBytes::<ROWS, COLS>::beside(cell, side);
        match (before == Wall::Closed, wall == Wall::Closed) {
            (false, true) => self.note_closed(cell, other),
            (true, false) => {
                self.make_stale(cell);
                self.make_stale(other);
            }
            _ => {}
        }
        before
    }

    #[inline(never)]
    fn note_closed(&mut self, one: usize, other: usize) {
        let marks = (self.cells.mark(one), self.cells.mark(other));
        if marks.0 != Mark::NONE && marks.1 != Mark::NONE && marks.0 != marks.1 {
            let upper = if marks.0.further() == marks.1 {
                other
            } else {
                one
            };
            if self.ways_downhill(upper) == 0 {
                self.make_stale(upper);
            }
        }
    }

    #[inline(never)]
    fn make_stale(&mut self, mut cell: usize) {
        if self.cells.mark(cell) != Mark::NONE {
            if self.stale.is_full() {
                self.stale.clear();
                cell = self.cells.queued(0);
            }
            self.stale.put_back(cell as u16);
            high_water!(EXPLORER_STALE, self.stale.len());
        }
    }

    /// Whether `cell` has a true mark, or is proven to have no way to a goal.
    #[inline(always)]
    pub(super) fn has_settled(&self, cell: usize) -> bool {
        let is_spent = || self.dropped == Mark::NONE && self.head == self.len;
        self.stale.is_empty() && (self.cells.mark(cell) != Mark::NONE || is_spent())
    }

    /// Does some of the work for a cell that has not settled.
    #[inline(never)]
    pub(super) fn advance(&mut self, cell: usize, batches: u8) {
        if let Some(&stale) = self.stale.front() {
            self.wind_back(stale.into(), batches);
        } else if self.dropped != Mark::NONE {
            self.move_head_back(batches);
        } else {
            self.flood_on(MazeBytes::<ROWS, COLS>::wrap(cell), batches);
        }
    }

    /// Drops cells until `stale` has no mark, or only the goals are left.
    #[inline(always)]
    fn wind_back(&mut self, stale: usize, batches: u8) {
        let (goals, mut len) = (usize::from(self.goals), Self::place(self.len.into()));
        let pause = goals.max(len.saturating_sub(WIND_BATCH * usize::from(batches)));
        let mark = self.cells.mark(stale);
        if mark == Mark::NONE {
            self.stale.pop_front();
            return;
        }
        let found = (pause..len).rev().find(|&nth| {
            let last = self.cells.queued(nth);
            self.cells.unmark(last);
            last == stale
        });
        (len, self.dropped) = (found.unwrap_or(pause), mark);
        self.len = len as u16;
        self.head = self.head.min(self.len);
        if found.is_some() || len == goals {
            self.stale.pop_front();
        }
    }

    /// Goes back over the wave of the last cell dropped, and over the wave before it.
    #[inline(always)]
    fn move_head_back(&mut self, batches: u8) {
        let two_waves_before = self.dropped.further();
        let mut head = Self::place(self.head.into());
        let pause = head.saturating_sub(WIND_BATCH * usize::from(batches));
        while head > pause && self.cells.mark(self.cells.queued(head - 1)) != two_waves_before {
            head -= 1;
        }
        if head > pause || head == 0 {
            self.dropped = Mark::NONE;
        }
        self.head = head as u16;
    }

    #[inline(always)]
    fn flood_on(&mut self, wanted: usize, batches: u8) {
        let (cells, mut head, mut len) = (&mut self.cells, usize::from(self.head), self.len.into());
        let pause = Self::place(head + FLOOD_BATCH * usize::from(batches));
        loop {
            let end = (head + FLOOD_BATCH).min(len);
            if end > pause || end <= head {
                break;
            }
            for nth in head..end {
                let cell = cells.read(cells.queued(nth));
                let mark = cell.mark().further();
                each_side!(
                    |side| if let Some(next) = cells.neighbor(cell, side, Mark::NONE) {
                        cells.enqueue(len, next, mark);
                        len += 1;
                    }
                );
            }
            head = end;
            if cells.mark(wanted) != Mark::NONE {
                break;
            }
        }
        (self.head, self.len) = (head as u16, len as u16);
        high_water!(EXPLORER_QUEUE, len);
    }

    /// A place in the queue. The limit changes nothing, and spares the loops their bounds checks.
    #[inline(always)]
    fn place(nth: usize) -> usize {
        nth.min(MazeBytes::<ROWS, COLS>::COUNT)
    }

    /// A bit for each direction in which a marked cell has a neighbour nearer to a goal.
    #[inline]
    fn ways_downhill(&self, cell: usize) -> u8 {
        let (cell, mut ways) = (self.cells.read(MazeBytes::<ROWS, COLS>::wrap(cell)), 0);
        let nearer = cell.mark().nearer();
        each_side!(
            |side| if self.cells.neighbor(cell, side, nearer).is_some() {
                ways |= 1 << side as u8;
            }
        );
        ways
    }

    /// The way downhill from a marked cell that needs the least turning, or `None` on a goal.
    #[inline]
    pub(super) fn downhill(&self, cell: usize, heading: Direction) -> Option<Direction> {
        let ways = self.ways_downhill(cell);
        // Bit `n` becomes the way that lies `n` quarter turns clockwise.
        let ways = (ways << 4 | ways) >> heading as u8;
        let quarters = match ways {
            0 => return None,
            _ if ways & 1 != 0 => 0,
            _ if ways & 1 << 1 != 0 => 1,
            _ if ways & 1 << 3 != 0 => 3,
            _ => 2,
        };
        Some(heading.turned(quarters))
    }
}
