//! The open set of the speed run. It has one slot for each state, so it cannot fill.
//!
//! It needs no heap, because it does not hand out states in strict order. Let the *floor* be the
//! least open time. Whatever is offered from then on has come through a turn, and so is later than
//! the floor by at least the quickest turn. Every state up to that *horizon* therefore has its
//! final time already, and one sweep hands them all out, in any order.
//!
//! ```text
//! floor = the least time of any group;  horizon = floor + the quickest turn
//! for each group of 32 cells whose least time is within the horizon:
//!     for each open state of the group:
//!         settle it if it is within the horizon, or else count it toward the group's least time
//! ```

use super::state::{CellNumber, LegLink, Slot, State};
use super::tile::{Exits, Slots, TIME_SPAN, Tile};
use crate::row::{Row, WORD_COLS};
use crate::solvers::shared::{Budget, Work};
use core::task::{Poll, ready};

/// Later than every time.
pub(super) const NEVER: u32 = u32::MAX;

/// The open states of [`WORD_COLS`] cells with consecutive numbers, but for those that a sweep is
/// about to look at. None has a time below `least`, or lies outside `cells`.
#[derive(Clone, Copy)]
struct CellGroup {
    least: u32,
    cells: Row,
}

impl CellGroup {
    const fn empty(least: u32) -> Self {
        let cells = Row::EMPTY;
        Self { least, cells }
    }

    #[inline]
    fn add(&mut self, place: CellNumber, time: u32) {
        self.least = self.least.min(time);
        self.cells |= Row::only((place.0 % WORD_COLS) as u8);
    }
}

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
    /// From the one to the other.
    reach: u32,
    /// Where the sweep is, and what it has left of that cell and of its group.
    at: CellNumber,
    slots_left: Slots,
    cells_left: Row,
    next_group: u8,
    /// A group is at least a row, and only [`Self::GROUPS`] are used.
    groups: [CellGroup; ROWS],
    tiles: [[Tile; COLS]; ROWS],
}

impl<const ROWS: usize, const COLS: usize> Frontier<ROWS, COLS> {
    const GROUPS: usize = (ROWS * COLS).div_ceil(WORD_COLS);

    pub(super) const fn new() -> Self {
        const { assert!(Self::GROUPS <= ROWS && ROWS <= u8::MAX as usize) };
        Self {
            floor: 0,
            horizon: 0,
            reach: 0,
            at: CellNumber(0),
            slots_left: Slots::NONE,
            cells_left: Row::EMPTY,
            next_group: 0,
            groups: [CellGroup::empty(0); ROWS],
            tiles: [[Tile::ZERO; COLS]; ROWS],
        }
    }

    /// Begins afresh, but for the tiles, each row of which must be [`reset`](Self::reset_row) too.
    ///
    /// No open time may then pass the floor by more than `reach` and one leg, which is a turn and a
    /// stretch. The reach is cut so that this fits [`TIME_SPAN`].
    pub(super) fn reset(&mut self, quickest_turn: u16, slowest_turn: u16) {
        const { assert!(2 * u16::MAX as u32 <= TIME_SPAN) };
        self.reach = quickest_turn.min(u16::MAX - slowest_turn).into();
        (self.floor, self.horizon, self.next_group) = (0, 0, Self::GROUPS as u8);
        (self.slots_left, self.cells_left) = (Slots::NONE, Row::EMPTY);
        self.groups[..Self::GROUPS].fill(CellGroup::empty(NEVER));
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
        self.tiles.as_flattened().get(place.0)
    }

    #[inline(always)]
    pub(super) fn tile_mut(&mut self, place: CellNumber) -> Option<&mut Tile> {
        self.tiles.as_flattened_mut().get_mut(place.0)
    }

    #[inline(always)]
    pub(super) fn exits(&self, place: CellNumber) -> Exits {
        self.tile(place).map_or(Exits::NONE, Tile::exits)
    }

    /// Opens a state at `time`, unless a rival has reached it as soon.
    #[inline(always)]
    pub(super) fn offer(
        &mut self,
        place: CellNumber,
        slot: Slot,
        time: u32,
        link: LegLink,
    ) -> Option<Rival> {
        debug_assert!(time >= self.horizon, "a leg is quicker than any turn");
        debug_assert!(
            time - self.floor <= TIME_SPAN,
            "a time does not fit its bits"
        );
        let tile = self.tiles.as_flattened_mut().get_mut(place.0)?;
        let reached = tile.reached_by(slot, self.floor, self.horizon);
        if let Some(lead) = reached.and_then(|reached| time.checked_sub(reached)) {
            let link = tile.link(slot);
            return Some(Rival { lead, link });
        }
        tile.open(slot, time, link);
        high_water!(RACE_SPAN, time - self.floor);
        self.groups.get_mut(place.0 / WORD_COLS)?.add(place, time);
        None
    }

    /// Settles a state and gives its time, unless no turn from any state can end before `limit`.
    /// Finding that state's turns is paid for.
    #[inline(always)]
    pub(super) fn pop(&mut self, limit: u32, budget: &mut Budget) -> Poll<Option<(State, u32)>> {
        loop {
            if self.slots_left.is_empty() && self.cells_left.is_empty() {
                ready!(budget.spend(Work::fitting::<5>()));
                if !self.sweep_next_group() && !self.begin_sweep(limit) {
                    return Poll::Ready(None);
                }
            } else {
                ready!(budget.spend(Work::fitting::<4>()));
                if let Some(settled) = self.settle_in_cell() {
                    return Poll::Ready(Some(settled));
                }
            }
        }
    }

    /// Goes on through the present cell, or else through the group's next, until it settles a state.
    #[inline(always)]
    fn settle_in_cell(&mut self) -> Option<(State, u32)> {
        if self.slots_left.is_empty() {
            let group_start = self.at.0 / WORD_COLS * WORD_COLS;
            self.at = CellNumber(group_start + usize::from(self.cells_left.pop_first()?));
            self.slots_left = self.tile(self.at)?.open_slots();
        }
        let tile = self.tiles.as_flattened_mut().get_mut(self.at.0)?;
        let group = self.groups.get_mut(self.at.0 / WORD_COLS)?;
        loop {
            let slot = self.slots_left.pop()?;
            let time = tile.time(slot, self.floor);
            if time <= self.horizon {
                tile.settle(slot);
                return Some((State::new(self.at, slot), time));
            }
            group.add(self.at, time);
        }
    }

    /// Goes on to the next group that may have a state within the horizon, if there is one.
    #[inline(always)]
    fn sweep_next_group(&mut self) -> bool {
        for index in self.next_group.into()..Self::GROUPS {
            let group = &mut self.groups[index];
            if group.least <= self.horizon {
                (self.at, self.next_group) = (CellNumber(index * WORD_COLS), index as u8 + 1);
                (self.cells_left, *group) = (group.cells, CellGroup::empty(NEVER));
                return true;
            }
        }
        false
    }

    /// Raises the floor to the least open time, unless the horizon would then reach `limit`.
    #[inline(always)]
    fn begin_sweep(&mut self, limit: u32) -> bool {
        let groups = self.groups[..Self::GROUPS].iter();
        let floor = groups.fold(NEVER, |least, group| least.min(group.least));
        (self.floor, self.horizon, self.next_group) = (floor, floor.saturating_add(self.reach), 0);
        self.horizon < limit
    }
}
