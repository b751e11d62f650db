//! The rules of a stretch as a table, so that one loop drives straights and diagonals.

use super::state::{CellNumber, Slot};
use super::tile::Exits;

/// How a stretch enters a cell in some slot, and what it can do there.
#[derive(Clone, Copy)]
pub(super) struct Lane {
    pub(super) step: i8,
    /// With any of these exits it can end, so the slot is a state.
    pub(super) turns: Exits,
    /// With any of these it goes on, in the `next` slot.
    pub(super) onward: Exits,
    pub(super) next: Slot,
}

impl Lane {
    #[inline(always)]
    pub(super) fn of<const COLS: usize>(slot: Slot, has_diagonals: bool) -> &'static Self {
        let all = const { &Self::all::<COLS>() };
        &all[usize::from(slot.0 % 16)][usize::from(has_diagonals)]
    }

    /// It has room for 16 slots, so that a remainder spares the check of the index.
    const fn all<const COLS: usize>() -> [[Self; 2]; 16] {
        let mut all = [[Self::new::<COLS>(Slot(0), false); 2]; 16];
        let mut slot = Slot(0);
        while slot.0 < Slot::COUNT as u8 {
            all[slot.0 as usize] = [
                Self::new::<COLS>(slot, false),
                Self::new::<COLS>(slot, true),
            ];
            slot.0 += 1;
        }
        all
    }

    const fn new<const COLS: usize>(slot: Slot, has_diagonals: bool) -> Self {
        let heading = slot.heading();
        let (onward, next) = match slot.side() {
            None => (Exits::to(heading).or_goal(), slot),
            Some(_) if !has_diagonals => (Exits::NONE, slot),
            Some(side) => {
                let heading = side.opposite().of(heading);
                (
                    Exits::to(heading),
                    Slot::in_zigzag(heading, side.opposite()),
                )
            }
        };
        Self {
            step: CellNumber::step::<COLS>(heading),
            turns: Exits::ANY
                .without(Exits::to(heading.opposite()))
                .without(onward),
            onward,
            next,
        }
    }
}
