//! The open set of the speed run. It has one slot for each state, so it cannot fill.
//!
//! It needs no heap, because it does not hand out states in strict order. Let the *floor* be the
//! least open key. Whatever is offered from then on has come through a leg, which adds at least the
//! *reach* to a key. Every state up to that *horizon* therefore has its final key already, and one
//! sweep hands them all out, in any order.
//!
//! ```text
//! floor = the least key of any group;  horizon = floor + reach
//! for each group of cells whose least key is within the horizon:
//!     for each open state of the group:
//!         settle it if it is within the horizon, or else count it toward the group's least key
//! ```

use super::state::{CellNumber, LegLink, Slot};
use super::tile::{Exits, KEY_SPAN, Slots, Tile};
use crate::row::{Row, WORD_COLS};
use crate::solvers::shared::{Budget, Work};
use core::task::{Poll, ready};

/// Above every key.
pub(super) const NEVER: u32 = u32::MAX;

/// An arrival at a state that is no later than the one offered.
pub(super) struct Rival {
    /// By how much it is earlier, at least.
    pub(super) lead: u32,
    pub(super) link: LegLink,
}

#[derive(Clone)]
#[repr(C)]
pub(super) struct Frontier<const ROWS: usize, const COLS: usize> {
    floor: u32,
    horizon: u32,
    /// Where the sweep is, and what it has left of that cell, of its group, and of the groups.
    at: CellNumber,
    slots_left: Slots,
    cells_left: Row,
    groups_left: Row,
    /// The groups with open states, and for each a bound below their keys and a set that
    /// holds their cells. What the sweep has left of its group is not among them.
    groups: Row,
    least: [u32; ROWS],
    cells: [Row; ROWS],
    tiles: [[Tile; COLS]; ROWS],
}

impl<const ROWS: usize, const COLS: usize> Frontier<ROWS, COLS> {
    /// Cells with consecutive numbers, about a row of them, make a group.
    const GROUP: usize = COLS.next_power_of_two();
    /// A remainder by one of these changes no index. At 16×16 and 32×32 it spares the check.
    const GROUPS: usize = ROWS.next_power_of_two();
    const CELLS: usize = (ROWS * COLS).next_power_of_two();

    pub(super) const fn new() -> Self {
        const { assert!(Self::GROUP <= WORD_COLS && ROWS <= WORD_COLS) };
        Self {
            floor: 0,
            horizon: 0,
            at: CellNumber(0),
            slots_left: Slots::NONE,
            cells_left: Row::EMPTY,
            groups_left: Row::EMPTY,
            groups: Row::EMPTY,
            least: [0; ROWS],
            cells: [Row::EMPTY; ROWS],
            tiles: [[Tile::ZERO; COLS]; ROWS],
        }
    }

    /// A set of cells that is free for other use, until the next [`reset`](Self::reset).
    #[inline]
    pub(super) fn spare_rows(&mut self) -> &mut [Row; ROWS] {
        &mut self.cells
    }

    /// Begins afresh, but for the tiles, each row of which must be [`reset`](Self::reset_row) too.
    pub(super) fn reset(&mut self) {
        (self.floor, self.horizon) = (0, 0);
        (self.groups, self.groups_left) = (Row::EMPTY, Row::EMPTY);
        (self.slots_left, self.cells_left) = (Slots::NONE, Row::EMPTY);
        (self.least, self.cells) = ([NEVER; ROWS], [Row::EMPTY; ROWS]);
    }

    #[inline]
    pub(super) fn reset_row(&mut self, row: usize, sides: [Row; 4], goals: Row) {
        let Some(tiles) = self.tiles.get_mut(row) else {
            return;
        };
        for (group, tiles) in tiles.chunks_mut(4).enumerate() {
            for (tile, exits) in tiles.iter_mut().zip(Exits::of_four(sides, goals, group)) {
                tile.reset(exits);
            }
        }
    }

    #[inline(always)]
    pub(super) fn tile(&self, place: CellNumber) -> Option<&Tile> {
        self.tiles.as_flattened().get(place.0 % Self::CELLS)
    }

    #[inline(always)]
    pub(super) fn tile_mut(&mut self, place: CellNumber) -> Option<&mut Tile> {
        self.tiles.as_flattened_mut().get_mut(place.0 % Self::CELLS)
    }

    #[inline(always)]
    pub(super) fn exits(&self, place: CellNumber) -> Exits {
        self.tile(place).map_or(Exits::NONE, Tile::exits)
    }

    /// Opens a state at `key`, unless a rival has reached it with a key as low.
    #[inline(always)]
    pub(super) fn offer(
        &mut self,
        place: CellNumber,
        slot: Slot,
        key: u32,
        link: LegLink,
    ) -> Option<Rival> {
        debug_assert!(key >= self.horizon, "a leg adds less than the reach");
        debug_assert!(key - self.floor <= KEY_SPAN, "a key does not fit its bits");
        let (floor, horizon) = (self.floor, self.horizon);
        let tile = self.tile_mut(place)?;
        let reached = tile.reached_by(slot, floor, horizon);
        if let Some(lead) = reached.and_then(|reached| key.checked_sub(reached)) {
            let link = tile.link(slot);
            return Some(Rival { lead, link });
        }
        tile.open(slot, key, link);
        high_water!(RACE_SPAN, key - self.floor);
        self.add(place, key);
        None
    }

    /// Notes an open state in its group.
    ///
    /// Inlined, it makes every stretch begin by working out addresses that few use twice.
    #[inline(never)]
    fn add(&mut self, place: CellNumber, key: u32) {
        let group = place.0 % Self::CELLS / Self::GROUP;
        if let (Some(least), Some(cells)) = (self.least.get_mut(group), self.cells.get_mut(group)) {
            *least = key.min(*least);
            *cells |= Row::only((place.0 % Self::GROUP) as u8);
            self.groups |= Row::only(group as u8);
        }
    }

    /// Settles a state and gives its key, unless no leg from any state can end below `limit`.
    /// Finding that state's turns is paid for.
    #[inline(always)]
    pub(super) fn pop(
        &mut self,
        reach: u32,
        limit: &u32,
        budget: &mut Budget,
    ) -> Poll<Option<(CellNumber, Slot, u32)>> {
        loop {
            if self.slots_left.is_empty() && self.cells_left.is_empty() {
                ready!(budget.spend(Work::fitting::<3>()));
                if self.sweep_next_group().is_none() && self.begin_sweep(reach) >= *limit {
                    return Poll::Ready(None);
                }
            } else {
                ready!(budget.spend(Work::fitting::<4>()));
                if let Some(settled) = self.settle_next() {
                    return Poll::Ready(Some(settled));
                }
            }
        }
    }

    /// Settles the group's next open state, or else leaves it for a later sweep.
    #[inline(always)]
    fn settle_next(&mut self) -> Option<(CellNumber, Slot, u32)> {
        if self.slots_left.is_empty() {
            let group_start = self.at.0 / Self::GROUP * Self::GROUP;
            self.at = CellNumber(group_start + usize::from(self.cells_left.pop_first()?));
            self.slots_left = self.tile(self.at)?.open_slots();
        }
        let (at, slot, floor, horizon) =
            (self.at, self.slots_left.pop()?, self.floor, self.horizon);
        let tile = self.tile_mut(at)?;
        let key = tile.key(slot, floor);
        if key > horizon {
            self.add(at, key);
            return None;
        }
        tile.settle(slot);
        Some((at, slot, key))
    }

    /// Goes on to the next group that may have a state within the horizon, if there is one.
    #[inline(always)]
    fn sweep_next_group(&mut self) -> Option<()> {
        loop {
            let group = usize::from(self.groups_left.pop_first()?) % Self::GROUPS;
            let (least, cells) = (self.least.get_mut(group)?, self.cells.get_mut(group)?);
            if *least <= self.horizon {
                (self.cells_left, *cells, *least) = (*cells, Row::EMPTY, NEVER);
                self.groups ^= Row::only(group as u8);
                self.at = CellNumber(group * Self::GROUP);
                return Some(());
            }
        }
    }

    /// Raises the floor to the least open key, and gives the new horizon.
    #[inline(always)]
    fn begin_sweep(&mut self, reach: u32) -> u32 {
        let least = |group| self.least.get(usize::from(group) % Self::GROUPS);
        self.floor =
            (self.groups.columns().filter_map(least)).fold(NEVER, |floor, &key| floor.min(key));
        (self.horizon, self.groups_left) = (self.floor.saturating_add(reach), self.groups);
        self.horizon
    }
}
