//! All that the search knows of one cell, in 40 bytes.

use super::state::{CellNumber, LegLink, Slot};
use crate::geometry::Direction;
use crate::row::Row;
use core::num::NonZero;

/// A tile keeps only this many bits of a key. The open states' keys all lie so close together that
/// these bits and a lower bound give the rest.
const KEY_BITS: u32 = 17;
/// The most by which an open state's key may exceed that bound.
pub(super) const KEY_SPAN: u32 = (1 << KEY_BITS) - 1;

/// A slot has two bits of [`Tile::marks`]. They are 0 if it is new, and if it is open the lower is
/// the top bit of its key.
const SETTLED: u32 = 0b01;
const OPEN: u32 = 0b10;
/// Where the exits begin.
const EXITS: u32 = 2 * Slot::COUNT as u32;
const _: () = assert!(KEY_BITS <= u16::BITS + 1 && EXITS + u8::BITS <= u32::BITS);

/// The sides through which a run may leave a cell, and how far it is from the goals. A goal ends the
/// run, and so has no sides.
///
/// ```text
/// is flooded, is a goal, left, down, right, up, the distance modulo 4 (2 bits)
/// ```
#[derive(Clone, Copy)]
pub(super) struct Exits(u8);

impl Exits {
    pub(super) const ANY: Self = Self(Self::SIDES | Self::GOAL);
    pub(super) const NONE: Self = Self(0);
    const SIDES: u8 = 0b1111 << 2;
    const GOAL: u8 = 1 << 6;
    const FLOODED: u8 = 1 << 7;

    /// Those of the four cells of a row from column `4 * group`. `sides` are the row's cells that are
    /// open in each direction.
    #[inline]
    pub(super) fn of_four(sides: [Row; 4], goals: Row, group: usize) -> [Self; 4] {
        let [up, right, down, left] = sides;
        let bit = |cells: Row| cells.four_as_bytes(group);
        let exits = bit(up) | bit(right) << 1 | bit(down) << 2 | bit(left) << 3 | bit(goals) << 4;
        let [a, b, c, d] = (exits << 2).to_le_bytes();
        [Self(a), Self(b), Self(c), Self(d)]
    }

    #[inline]
    pub(super) const fn to(direction: Direction) -> Self {
        Self(0b100 << direction as u8)
    }

    #[inline]
    pub(super) const fn or_goal(self) -> Self {
        Self(self.0 | Self::GOAL)
    }

    #[inline]
    pub(super) const fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    #[inline]
    pub(super) fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    #[inline]
    pub(super) fn has(self, direction: Direction) -> bool {
        self.meets(Self::to(direction))
    }

    #[inline]
    pub(super) fn is_goal(self) -> bool {
        self.meets(Self(Self::GOAL))
    }

    /// How much further from the goals the `next` cell is. It is -1, 0 or 1, so two bits tell.
    #[inline]
    pub(super) fn rise_to(self, next: Self) -> i32 {
        (i32::from(next.0) - i32::from(self.0)) << 30 >> 30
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
        let slot = Slot(NonZero::new(self.0)?.trailing_zeros() as u8 / 2);
        self.0 &= self.0 - 1;
        Some(slot)
    }
}

#[derive(Clone, Copy)]
#[repr(C)]
pub(super) struct Tile {
    /// Those of each slot, and then the [`Exits`].
    marks: u32,
    links: [LegLink; Slot::COUNT],
    /// The low bits of an open state's key. Once the run is found, the state after each of its own.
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

    /// Sets the distance and gives the exits, unless it has one already.
    #[inline(always)]
    pub(super) fn flood(&mut self, distance: u16) -> Option<Exits> {
        (!self.exits().meets(Exits(Exits::FLOODED))).then(|| {
            self.marks |= u32::from((distance % 4) as u8 | Exits::FLOODED) << EXITS;
            self.exits()
        })
    }

    /// For a goal, once the flood has its exits.
    #[inline]
    pub(super) fn close(&mut self) {
        self.marks &= !(u32::from(Exits::SIDES) << EXITS);
    }

    /// This tile's entry of the flood's queue: a cell, its exits to try, and its distance.
    #[inline]
    pub(super) fn queued(&self) -> (CellNumber, Exits, u16) {
        (
            CellNumber(self.notes[0].into()),
            Exits(self.notes[1] as u8),
            self.notes[2],
        )
    }

    #[inline]
    pub(super) fn set_queued(&mut self, cell: CellNumber, exits: Exits, distance: u16) {
        self.notes[..3].copy_from_slice(&[cell.0 as u16, exits.0.into(), distance]);
    }

    #[inline]
    pub(super) fn open_slots(&self) -> Slots {
        Slots(self.marks & (0x55_5555 * OPEN))
    }

    /// The key of an open state, which is at most [`KEY_SPAN`] above `floor`.
    #[inline]
    pub(super) fn key(&self, slot: Slot, floor: u32) -> u32 {
        let bits = self.marks_of(slot) << u16::BITS | u32::from(self.note(slot));
        floor + (bits.wrapping_sub(floor) & KEY_SPAN)
    }

    /// The key with which a state has been reached, if it has. Of a settled one, it knows only that
    /// this was within the `horizon`.
    #[inline(always)]
    pub(super) fn reached_by(&self, slot: Slot, floor: u32, horizon: u32) -> Option<u32> {
        match self.marks_of(slot) {
            0 => None,
            SETTLED => Some(horizon),
            _ => Some(self.key(slot, floor)),
        }
    }

    #[inline(always)]
    pub(super) fn open(&mut self, slot: Slot, key: u32, link: LegLink) {
        self.mark(slot, OPEN | key >> u16::BITS & 1);
        self.set_note(slot, key as u16);
        self.set_link(slot, link);
    }

    #[inline]
    pub(super) fn settle(&mut self, slot: Slot) {
        self.mark(slot, SETTLED);
    }

    #[inline]
    pub(super) fn link(&self, slot: Slot) -> LegLink {
        self.links
            .get(usize::from(slot.0))
            .map_or(LegLink::FIRST, |&link| link)
    }

    #[inline]
    pub(super) fn set_link(&mut self, slot: Slot, link: LegLink) {
        if let Some(place) = self.links.get_mut(usize::from(slot.0)) {
            *place = link;
        }
    }

    #[inline]
    pub(super) fn note(&self, slot: Slot) -> u16 {
        self.notes.get(usize::from(slot.0)).map_or(0, |&note| note)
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
        self.marks >> (2 * (slot.0 % 16)) & 0b11
    }

    #[inline]
    fn mark(&mut self, slot: Slot, marks: u32) {
        self.marks ^= (self.marks_of(slot) ^ marks) << (2 * (slot.0 % 16));
    }
}
