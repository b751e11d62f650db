//! The open set of the speed run. It has one slot for each state, so it cannot fill.
//!
//! It needs no heap, because it does not hand out states in strict order. Let the *floor* be the
//! least open time. Whatever is offered from then on has come through a turn, and so is later than
//! the floor by at least the quickest turn. Every state up to that *horizon* therefore has its
//! final time already, and one sweep hands them all out, in any order.
//!
//! ```text
//! floor = the least time of any row;  horizon = floor + the quickest turn
//! for each row whose least time is within the horizon:
//!     for each open state of the row:
//!         settle it if it is within the horizon, or else count it toward the row's least time
//! ```

use super::state::{Link, State};
use super::tile::{Exits, Slots, TIME_SPAN, Tile};
use crate::cell::Cell;
use crate::row::Row;
use crate::solvers::shared::{Budget, Work};
use core::task::{Poll, ready};

/// Later than every time.
pub(super) const NEVER: u32 = u32::MAX;

#[derive(Clone, Copy)]
struct OpenRow {
    /// Of the states that no sweep is about to look at: none has a lower time, or is in another cell.
    least: u32,
    cells: Row,
}

impl OpenRow {
    #[inline]
    fn add(&mut self, cell: Cell, time: u32) {
        self.least = self.least.min(time);
        self.cells |= cell.bit();
    }
}

#[derive(Clone)]
#[repr(C)]
pub(super) struct Frontier<const ROWS: usize, const COLS: usize> {
    floor: u32,
    /// From the floor to the horizon.
    reach: u32,
    /// Where the sweep is, and what it has left of that cell and of its row.
    at: Cell,
    slots_left: Slots,
    cells_left: Row,
    next_row: u8,
    rows: [OpenRow; ROWS],
    tiles: [[Tile; COLS]; ROWS],
}

impl<const ROWS: usize, const COLS: usize> Frontier<ROWS, COLS> {
    pub(super) const fn new() -> Self {
        Self {
            floor: 0,
            reach: 0,
            at: Cell::ORIGIN,
            slots_left: Slots::NONE,
            cells_left: Row::EMPTY,
            next_row: 0,
            rows: [OpenRow {
                least: 0,
                cells: Row::EMPTY,
            }; ROWS],
            tiles: [[Tile::ZERO; COLS]; ROWS],
        }
    }

    /// Begins afresh, but for the rows, each of which must be [`reset`](Self::reset_row) as well.
    ///
    /// No open time may then pass the floor by more than `reach` and one leg, which is a turn and a
    /// stretch. The reach is cut so that this fits [`TIME_SPAN`].
    pub(super) fn reset(&mut self, quickest_turn: u16, slowest_turn: u16) {
        const { assert!(2 * u16::MAX as u32 <= TIME_SPAN) };
        self.reach = quickest_turn.min(u16::MAX - slowest_turn).into();
        (self.floor, self.next_row) = (0, ROWS as u8);
        (self.slots_left, self.cells_left) = (Slots::NONE, Row::EMPTY);
    }

    #[inline]
    pub(super) fn reset_row(&mut self, row: usize, exits: impl Fn(u8) -> Exits) {
        if let (Some(open), Some(tiles)) = (self.rows.get_mut(row), self.tiles.get_mut(row)) {
            (open.least, open.cells) = (NEVER, Row::EMPTY);
            for (col, tile) in tiles.iter_mut().enumerate() {
                tile.reset(exits(col as u8));
            }
        }
    }

    #[inline(always)]
    pub(super) fn tile(&self, cell: Cell) -> Option<&Tile> {
        self.tiles.get(cell.row())?.get(usize::from(cell.col()))
    }

    #[inline(always)]
    pub(super) fn tile_mut(&mut self, cell: Cell) -> Option<&mut Tile> {
        self.tiles
            .get_mut(cell.row())?
            .get_mut(usize::from(cell.col()))
    }

    #[inline(always)]
    pub(super) fn exits(&self, cell: Cell) -> Exits {
        self.tile(cell).map_or(Exits::NONE, Tile::exits)
    }

    /// Opens `state` at `time`, unless it has been reached as soon.
    #[inline(always)]
    pub(super) fn offer(&mut self, State { cell, slot }: State, time: u32, link: Link) {
        let floor = self.floor;
        if let Some(tile) = self.tile_mut(cell)
            && tile.improve(slot, time, floor)
        {
            tile.set_link(slot, link);
            if let Some(row) = self.rows.get_mut(cell.row()) {
                row.add(cell, time);
            }
        }
    }

    /// Settles a state and gives its time, unless no turn from any state can end before `limit`.
    #[inline(always)]
    pub(super) fn pop(&mut self, limit: u32, budget: &mut Budget) -> Poll<Option<(State, u32)>> {
        loop {
            if !self.slots_left.is_empty() {
                ready!(budget.spend(Work::fitting::<5>()));
                if let Some(settled) = self.settle_in_cell() {
                    return Poll::Ready(Some(settled));
                }
            } else if let Some(col) = self.cells_left.pop_first() {
                self.at = Cell::new(self.at.row(), col);
                self.slots_left = self.tile(self.at).map_or(Slots::NONE, Tile::open_slots);
            } else {
                ready!(budget.spend(Work::fitting::<6>()));
                if !self.sweep_next_row() {
                    let floor = self
                        .rows
                        .iter()
                        .fold(NEVER, |least, row| least.min(row.least));
                    if floor.saturating_add(self.reach) >= limit {
                        return Poll::Ready(None);
                    }
                    (self.floor, self.next_row) = (floor, 0);
                }
            }
        }
    }

    #[inline(always)]
    fn settle_in_cell(&mut self) -> Option<(State, u32)> {
        let cell = self.at;
        let row = self.rows.get_mut(cell.row())?;
        let tile = self
            .tiles
            .get_mut(cell.row())?
            .get_mut(usize::from(cell.col()))?;
        loop {
            let slot = self.slots_left.pop()?;
            let time = tile.time(slot, self.floor);
            if time - self.floor <= self.reach {
                tile.settle(slot);
                return Some((State { cell, slot }, time));
            }
            row.add(cell, time);
        }
    }

    /// Goes on to the next row that may have a state within the horizon, if there is one.
    #[inline(always)]
    fn sweep_next_row(&mut self) -> bool {
        let horizon = self.floor + self.reach;
        for (index, row) in self.rows.iter_mut().enumerate().skip(self.next_row.into()) {
            if row.least <= horizon {
                (self.at, self.next_row) = (Cell::new(index, 0), index as u8 + 1);
                self.cells_left = row.cells;
                (row.least, row.cells) = (NEVER, Row::EMPTY);
                return true;
            }
        }
        false
    }
}
