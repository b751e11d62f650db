//! Reads a route out of the marks that a search has left.

use super::search::Marks;
use crate::bits::has;
use crate::error::InputError;
use crate::geometry::{Direction, Pos};
use crate::maps::Terrain;

/// The read position. The search ran from the route's end to its start, so the route goes back
/// down the levels.
#[derive(Clone, Copy)]
pub(super) struct Cursor {
    is_reading: bool,
    heading: Direction,
    start: Pos,
    end: Pos,
    at: Pos,
    level: u16,
    pub(super) moves_left: u16,
}

impl Cursor {
    pub(super) const IDLE: Self = Self {
        is_reading: false,
        heading: Direction::Up,
        start: Pos::new(0, 0),
        end: Pos::new(0, 0),
        at: Pos::new(0, 0),
        level: 0,
        moves_left: 0,
    };

    #[inline]
    pub(super) fn new(start: Pos, end: Pos, level: u16) -> Self {
        Self {
            is_reading: true,
            start,
            end,
            at: start,
            level,
            moves_left: super::moves_between(start, end, level),
            ..Self::IDLE
        }
    }

    /// Moves to a neighbour that is one move nearer to the end, straight ahead if there is one.
    ///
    /// Neighbours' distances differ by exactly 1, so the two levels that a neighbour can have
    /// differ by 1 as well, and parity tells them apart.
    pub(super) fn advance(
        &mut self,
        terrain: impl Terrain,
        marks: &[Marks],
    ) -> Result<Option<Direction>, InputError> {
        if !self.is_reading {
            return Err(InputError::NothingToRead);
        }
        if self.at == self.end {
            self.moves_left = 0;
            return Ok(None);
        }
        // Only a maze wall that has opened since the search can lead astray and use up the moves.
        if self.moves_left > 0 && terrain.is_floor(self.at) {
            for direction in self.heading.straight_first() {
                let next = self.at.ahead(direction);
                let was_detour = self.at.offset_to(self.start, direction) > 0;
                let level = self.level.wrapping_sub(was_detour.into());
                let marks = marks.get(usize::from(next.row));
                if marks.is_some_and(|marks| has(marks.seen_at(level), next.col))
                    && terrain.can_leave(self.at, direction)
                {
                    (self.at, self.heading, self.level) = (next, direction, level);
                    self.moves_left -= 1;
                    return Ok(Some(direction));
                }
            }
        }
        self.is_reading = false;
        Err(InputError::MapChanged(self.at))
    }
}
