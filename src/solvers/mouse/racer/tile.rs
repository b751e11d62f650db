//! All that the search knows of one cell, in 40 bytes.

use super::state::{LegLink, Slot};
use crate::geometry::Direction;
use crate::row::Row;
use core::num::NonZero;

/// A tile keeps only this many bits of a time. The open states' times all lie so close together
/// that these bits and a lower bound give the rest.
const TIME_BITS: u32 = 17;
/// The most by which an open state's time may exceed that bound.
pub(super) const TIME_SPAN: u32 = (1 << TIME_BITS) - 1;

/// Where each field of [`Tile::marks`] begins.
const FLAGS: u32 = Slot::COUNT as u32;
const EXITS: u32 = 2 * FLAGS;
const SETTLED: u32 = 1 << FLAGS;
const _: () = assert!(TIME_BITS <= u16::BITS + 1 && EXITS + Exits::GOAL.0.ilog2() < u32::BITS);

/// The sides through which a run may leave a cell. A goal ends the run, and so has none.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Exits(u8);

impl Exits {
    pub(super) const NONE: Self = Self(0);
    pub(super) const GOAL: Self = Self(1 << 4);

    /// Those of the four cells of a row from column `4 * group`. `sides` are the row's cells that are
    /// open in each direction.
    #[inline]
    pub(super) fn of_four(sides: [Row; 4], goals: Row, group: usize) -> [Self; 4] {
        let [up, right, down, left] = sides;
        let bit = |cells: Row| cells.without(goals).four_as_bytes(group);
        let exits = bit(up) | bit(right) << 1 | bit(down) << 2 | bit(left) << 3;
        let [a, b, c, d] = (exits | goals.four_as_bytes(group) << 4).to_le_bytes();
        [Self(a), Self(b), Self(c), Self(d)]
    }

    #[inline]
    pub(super) fn has(self, direction: Direction) -> bool {
        self.0 >> direction as u8 & 1 != 0
    }

    /// Whether there is one to either side of `heading`.
    #[inline]
    pub(super) fn has_beside(self, heading: Direction) -> bool {
        self.0 & 0b1010 >> (heading as u8 % 2) != 0
    }

    /// Whether there is one besides these two, or this is a goal.
    #[inline]
    pub(super) fn has_other_than(self, one: Direction, another: Direction) -> bool {
        self.0 & !(1 << one as u8 | 1 << another as u8) != 0
    }
}

/// Some of a cell's slots.
#[derive(Clone, Copy)]
pub(super) struct Slots(u32);

impl Slots {
    pub(super) const NONE: Self = Self(0);

    #[inline]
    pub(super) fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub(super) fn pop(&mut self) -> Option<Slot> {
        let slot = Slot(NonZero::new(self.0)?.trailing_zeros() as u8);
        self.0 &= self.0 - 1;
        Some(slot)
    }
}

#[derive(Clone, Copy)]
#[repr(C)]
pub(super) struct Tile {
    /// A bit for each open slot, a flag for each slot, and the [`Exits`]. The flag of an open slot is
    /// the top bit of its time. That of any other says whether it is settled.
    marks: u32,
    links: [LegLink; Slot::COUNT],
    /// The low bits of an open state's time. Once the run is found, the state after each of its own.
    notes: [u16; Slot::COUNT],
}

impl Tile {
    pub(super) const ZERO: Self = Self {
        marks: 0,
        links: [LegLink::ZERO; Slot::COUNT],
        notes: [0; Slot::COUNT],
    };

    /// Makes every state new. Links and notes are written before they are read.
    #[inline]
    pub(super) fn reset(&mut self, exits: Exits) {
        self.marks = u32::from(exits.0) << EXITS;
    }

    #[inline]
    pub(super) fn exits(&self) -> Exits {
        Exits((self.marks >> EXITS) as u8)
    }

    #[inline]
    pub(super) fn open_slots(&self) -> Slots {
        Slots(self.marks % (1 << FLAGS))
    }

    /// The time of an open state, which is at most [`TIME_SPAN`] above `floor`.
    #[inline]
    pub(super) fn time(&self, slot: Slot, floor: u32) -> u32 {
        let bits = (self.marks_of(slot) >> FLAGS) << u16::BITS | u32::from(self.note(slot));
        floor + (bits.wrapping_sub(floor) & TIME_SPAN)
    }

    /// By when a state has been reached, if it has. Of a settled one, it knows only that this was by
    /// the `horizon`.
    #[inline(always)]
    pub(super) fn reached_by(&self, slot: Slot, floor: u32, horizon: u32) -> Option<u32> {
        match self.marks_of(slot) {
            0 => None,
            SETTLED => Some(horizon),
            _ => Some(self.time(slot, floor)),
        }
    }

    #[inline(always)]
    pub(super) fn open(&mut self, slot: Slot, time: u32, link: LegLink) {
        self.mark(slot, 1 | (time >> u16::BITS & 1) << FLAGS);
        self.set_note(slot, time as u16);
        self.set_link(slot, link);
    }

    #[inline]
    pub(super) fn settle(&mut self, slot: Slot) {
        self.mark(slot, SETTLED);
    }

    #[inline]
    pub(super) fn link(&self, slot: Slot) -> LegLink {
        *self
            .links
            .get(usize::from(slot.0))
            .unwrap_or(&LegLink::FIRST)
    }

    #[inline]
    pub(super) fn set_link(&mut self, slot: Slot, link: LegLink) {
        if let Some(place) = self.links.get_mut(usize::from(slot.0)) {
            *place = link;
        }
    }

    #[inline]
    pub(super) fn note(&self, slot: Slot) -> u16 {
        *self.notes.get(usize::from(slot.0)).unwrap_or(&0)
    }

    #[inline]
    pub(super) fn set_note(&mut self, slot: Slot, note: u16) {
        if let Some(place) = self.notes.get_mut(usize::from(slot.0)) {
            *place = note;
        }
    }

    /// The two marks of `slot`, moved to those of slot 0.
    #[inline]
    fn marks_of(&self, slot: Slot) -> u32 {
        self.marks >> (slot.0 % 16) & (1 | 1 << FLAGS)
    }

    #[inline]
    fn mark(&mut self, slot: Slot, marks: u32) {
        self.marks ^= (self.marks_of(slot) ^ marks) << (slot.0 % 16);
    }
}
