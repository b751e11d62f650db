//! How long a mouse takes for each maneuver.

use super::maneuver::Maneuver;
use crate::maps::MAX_SMALL_SIDE;

pub(super) const LONGEST_STRAIGHT: usize = 32;
pub(super) const LONGEST_DIAGONAL: usize = 64;
const _: () = assert!(
    MAX_SMALL_SIDE <= LONGEST_STRAIGHT && 2 * MAX_SMALL_SIDE <= LONGEST_DIAGONAL,
    "every straight and every diagonal of a maze has a time"
);

/// How long a mouse takes for each [`Maneuver`], in a unit of your choice.
///
/// Any values will do, 0 included, and a longer straight may even be quicker. Measure your own, or
/// begin with [`from_dynamics`](Self::from_dynamics).
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct RunTimes {
    /// Entry `k - 1` is for a whole straight of `k` cells, so the table can hold acceleration.
    pub straight: [u16; LONGEST_STRAIGHT],
    /// [`Maneuver::Turn90`].
    pub turn90: u16,
    /// [`Maneuver::Turn180`].
    pub turn180: u16,
    /// `None` for a mouse that drives no diagonals. It takes a zigzag as one turn after another.
    pub diagonals: Option<DiagonalTimes>,
}

/// The part of [`RunTimes`] for a mouse that drives diagonals.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct DiagonalTimes {
    /// Entry `m - 1` is for a whole diagonal of `m` cells, between the turns at its ends.
    pub diagonal: [u16; LONGEST_DIAGONAL],
    /// [`Maneuver::In45`].
    pub in45: u16,
    /// [`Maneuver::In135`].
    pub in135: u16,
    /// [`Maneuver::Out45`].
    pub out45: u16,
    /// [`Maneuver::Out135`].
    pub out135: u16,
    /// [`Maneuver::Diagonal90`].
    pub diagonal90: u16,
}

impl RunTimes {
    /// The time for `maneuver`, or `None` if the mouse cannot drive it: it needs diagonals that the
    /// mouse lacks, or its length is 0 or past the end of its table.
    #[inline]
    pub fn of(&self, maneuver: Maneuver) -> Option<u16> {
        let entry =
            |table: &[u16], cells: u8| table.get(usize::from(cells).checked_sub(1)?).copied();
        let diagonals = self.diagonals.as_ref();
        match maneuver {
            Maneuver::Straight(cells) => entry(&self.straight, cells),
            Maneuver::Diagonal(cells) => entry(&diagonals?.diagonal, cells),
            Maneuver::Turn90(_) => Some(self.turn90),
            Maneuver::Turn180(_) => Some(self.turn180),
            Maneuver::In45(_) => Some(diagonals?.in45),
            Maneuver::In135(_) => Some(diagonals?.in135),
            Maneuver::Out45(_) => Some(diagonals?.out45),
            Maneuver::Out135(_) => Some(diagonals?.out135),
            Maneuver::Diagonal90(_) => Some(diagonals?.diagonal90),
        }
    }
}
