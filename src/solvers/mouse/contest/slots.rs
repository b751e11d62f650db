//! Two bytes a cell: the flood's marks and queue, and the unproven passages of the hoped-for run.

use super::walls::{Walls, sides};
use crate::avr::out_of_line_on_avr;
use crate::geometry::Direction;
use crate::maps::MAX_SMALL_SIDE;

/// A cell's part of the flood.
///
/// ```text
/// 15          12  11  10  9        0
/// |  to prove   |  mark  |  number  |
/// ```
///
/// The mark is 0, or tells the distance modulo 3. The number is the next cell while this one waits in
/// the queue, and then its count. A bit for each direction says that the hoped-for run leaves by an
/// unproven passage there.
#[derive(Clone, Copy)]
pub(super) struct Slot(pub(super) u16);

impl Slot {
    pub(super) const NUMBER: u16 = (1 << 10) - 1;
    const ONE_WAVE: u16 = 1 << 10;
    pub(super) const MARK: u16 = 3 * Self::ONE_WAVE;
    pub(super) const TO_PROVE: u16 = !(Self::MARK | Self::NUMBER);

    #[inline(always)]
    pub(super) fn mark(self) -> u16 {
        self.0 & Self::MARK
    }

    /// The mark of the next wave.
    #[inline(always)]
    pub(super) fn further(self) -> u16 {
        match self.mark() {
            Self::MARK => Self::ONE_WAVE,
            mark => mark + Self::ONE_WAVE,
        }
    }

    /// The mark of the wave before. If there is no mark, no cell has this.
    #[inline(always)]
    pub(super) fn nearer(self) -> u16 {
        match self.mark() {
            Self::ONE_WAVE => Self::MARK,
            mark => mark.wrapping_sub(Self::ONE_WAVE),
        }
    }

    out_of_line_on_avr!(
        pub(super) fn to_prove(side: Direction) -> u16 {
            u16::from(0x10_u8 << side as u8) << 8
        }
    );
}

const _: () = assert!(MAX_SMALL_SIDE * MAX_SMALL_SIDE - 1 <= Slot::NUMBER as usize);

#[derive(Clone)]
pub(super) struct Slots<const ROWS: usize, const COLS: usize>([[Slot; COLS]; ROWS]);

impl<const ROWS: usize, const COLS: usize> Slots<ROWS, COLS> {
    pub(super) const NEW: Self = Self([[Slot(0); COLS]; ROWS]);

    #[inline(always)]
    pub(super) fn all(&mut self) -> &mut [Slot] {
        self.0.as_flattened_mut()
    }

    out_of_line_on_avr!(
        pub(super) fn at(&self, cell: usize) -> Slot {
            (self.0.as_flattened().get(cell).copied()).unwrap_or(Slot(0))
        }
    );

    out_of_line_on_avr!(
        pub(super) fn change(&mut self, cell: usize, clear: u16, set: u16) {
            if let Some(slot) = self.0.as_flattened_mut().get_mut(cell) {
                slot.0 = slot.0 & !clear | set;
            }
        }
    );

    /// A side of `cell` with an unproven passage of the run. Those that lead on toward the goal come
    /// first, since the way home passes the others.
    #[inline]
    pub(super) fn side_to_prove(&self, cell: usize) -> Option<Direction> {
        let mut back = None;
        for side in sides() {
            if self.leaves_to_prove(cell, side) {
                return Some(side);
            }
            if self.leaves_to_prove(Walls::<ROWS, COLS>::beside(cell, side), side.opposite()) {
                back = Some(side);
            }
        }
        back
    }

    /// Takes the passage on `side` of `cell` off what is to be proved, and says whether it was on.
    #[inline(never)]
    pub(super) fn strike_off(&mut self, cell: usize, side: Direction) -> bool {
        let other = Walls::<ROWS, COLS>::beside(cell, side);
        let was_on =
            self.leaves_to_prove(cell, side) || self.leaves_to_prove(other, side.opposite());
        self.change(cell, Slot::to_prove(side), 0);
        self.change(other, Slot::to_prove(side.opposite()), 0);
        was_on
    }

    pub(super) fn drop_run(&mut self) {
        for slot in self.0.as_flattened_mut() {
            slot.0 &= !Slot::TO_PROVE;
        }
    }

    #[inline(never)]
    pub(super) fn leaves_to_prove(&self, cell: usize, side: Direction) -> bool {
        self.at(cell).0 & Slot::to_prove(side) != 0
    }
}
