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

use super::cells::{Cells, Mark, Place};
use crate::geometry::Direction;
use crate::maps::Wall;
use crate::solvers::shared::Proven;
use heapless::Deque;

/// The cells that one slice drops or passes over, and those that it floods from.
const WOUND_IN_A_SLICE: usize = 64;
const FLOODED_IN_A_SLICE: usize = 20;

#[derive(Clone)]
pub(super) struct Flood<const ROWS: usize, const COLS: usize> {
    /// Capacity: a cell is in the queue exactly while it has a mark, so it is there at most once.
    pub(super) cells: Cells<ROWS, COLS>,
    /// Capacity: when it is full, a goal takes the place of them all.
    stale: Deque<u16, 4>,
    /// The queue begins with this many goals, and has `len` cells in all.
    goals: u16,
    len: u16,
    /// The next entry to flood from.
    head: u16,
    /// The mark of the last cell dropped, until the head has gone back to match.
    dropped: Mark,
}

impl<const ROWS: usize, const COLS: usize> Flood<ROWS, COLS> {
    pub(super) const fn new() -> Self {
        const { assert!(ROWS * COLS <= u16::MAX as usize) };
        Self {
            cells: Cells::new(),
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
        for nth in 0..self.len.into() {
            self.cells.set_mark(self.cells.queued(nth), Mark::NONE);
        }
        self.stale.clear();
        (self.goals, self.len, self.head) = (0, 0, 0);
    }

    /// Adds a new goal, before anything else is flooded.
    #[inline]
    pub(super) fn add_goal(&mut self, cell: usize) {
        self.cells.set_mark(cell, Mark::GOAL);
        self.cells.set_queued(self.goals.into(), cell);
        self.goals += 1;
        self.len = self.goals;
    }

    /// Forgets every wall, the outer ones too, and all of the flood but its goals.
    pub(super) fn forget_walls(&mut self) {
        self.cells.forget_walls();
        for nth in 0..self.goals.into() {
            self.cells.set_mark(self.cells.queued(nth), Mark::GOAL);
        }
        self.stale.clear();
        (self.len, self.head) = (self.goals, 0);
    }

    /// Sets an inner wall, and returns what it was.
    #[inline(always)]
    pub(super) fn replace_wall(&mut self, place: Place, wall: Wall) -> Wall {
        let before = self.cells.wall(place);
        if wall != before {
            self.cells.set_wall(place, wall);
            if wall == Wall::Closed || before == Wall::Closed {
                self.note_change(place, wall == Wall::Closed);
            }
        }
        before
    }

    #[inline(never)]
    fn note_change(&mut self, place: Place, has_closed: bool) {
        let (owner, other) = (place.owner, Cells::<ROWS, COLS>::across(place));
        let marks = (self.cells.mark(owner), self.cells.mark(other));
        if !has_closed {
            self.make_stale(owner);
            self.make_stale(other);
        } else if marks.0 != Mark::NONE && marks.1 != Mark::NONE && marks.0 != marks.1 {
            let is_uphill = marks.0.further() == marks.1;
            let upper = if is_uphill { other } else { owner };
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
        }
    }

    /// Whether `cell` has a true mark, or is proven to have no way to a goal.
    #[inline(always)]
    pub(super) fn has_settled(&self, cell: usize) -> bool {
        let is_spent = || self.dropped == Mark::NONE && self.head == self.len;
        self.stale.is_empty() && (self.cells.mark(cell) != Mark::NONE || is_spent())
    }

    /// One slice of the work for a cell that has not settled.
    #[inline(never)]
    pub(super) fn advance(&mut self, cell: usize) {
        if let Some(&stale) = self.stale.front() {
            self.wind_back(stale.into());
        } else if self.dropped != Mark::NONE {
            self.move_head_back();
        } else {
            self.flood_on(cell);
        }
    }

    /// Drops cells until `stale` has no mark, or only the goals are left.
    #[inline(always)]
    fn wind_back(&mut self, stale: usize) {
        let (goals, mut len) = (usize::from(self.goals), usize::from(self.len));
        let pause = goals.max(len.saturating_sub(WOUND_IN_A_SLICE));
        let mark = self.cells.mark(stale);
        let mut is_gone = mark == Mark::NONE;
        while !is_gone && len > pause {
            len -= 1;
            let last = self.cells.queued(len);
            self.cells.set_mark(last, Mark::NONE);
            if last == stale {
                (is_gone, self.dropped) = (true, mark);
            }
        }
        self.len = len as u16;
        self.head = if len == goals {
            0
        } else {
            self.head.min(self.len)
        };
        if is_gone || len == goals {
            self.stale.pop_front();
        }
    }

    /// Goes back over the wave of the last cell dropped, and over the wave before it.
    #[inline(always)]
    fn move_head_back(&mut self) {
        let two_waves_before = self.dropped.further();
        let mut head = usize::from(self.head);
        let pause = head.saturating_sub(WOUND_IN_A_SLICE);
        while head > pause && self.cells.mark(self.cells.queued(head - 1)) != two_waves_before {
            head -= 1;
        }
        if head > pause || head == 0 {
            self.dropped = Mark::NONE;
        }
        self.head = head as u16;
    }

    #[inline(always)]
    fn flood_on(&mut self, wanted: usize) {
        let (mut head, mut len) = (usize::from(self.head), usize::from(self.len));
        let (cells, pause) = (&mut self.cells, head + FLOODED_IN_A_SLICE);
        while head < len && head < pause && cells.mark(wanted) == Mark::NONE {
            let cell = cells.queued(head);
            let mark = cells.mark(cell).further();
            head += 1;
            each_side!(|side| if cells.leads_to(cell, side, Mark::NONE) {
                let next = Cells::<ROWS, COLS>::beside(cell, side);
                cells.set_mark(next, mark);
                cells.set_queued(len, next);
                len += 1;
            });
        }
        (self.head, self.len) = (head as u16, len as u16);
    }

    /// A bit for each direction in which a marked cell has a neighbour nearer to a goal.
    #[inline(never)]
    fn ways_downhill(&self, cell: usize) -> u8 {
        let (nearer, mut ways) = (self.cells.mark(cell).nearer(), 0);
        each_side!(|side| if self.cells.leads_to(cell, side, nearer) {
            ways |= 1 << side as u8;
        });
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

/// A loop over the directions, written out. Each turn of it then has constant masks and offsets, and
/// no table of them takes RAM on an AVR.
macro_rules! each_side {
    (|$side:ident| $body:expr) => {
        each_side!($side, $body, Up Right Down Left)
    };
    ($side:ident, $body:expr, $($direction:ident)*) => {{
        $(let $side = Direction::$direction; $body;)*
    }};
}
use each_side;
