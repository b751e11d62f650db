//! One type for the moves of every solver.

use gridstep::{Bearing, Direction, Step};
use std::fmt;

/// A [`Step`], or a diagonal move.
#[derive(Clone, Copy)]
pub struct Move {
    pub bearing: Bearing,
    pub is_push: bool,
}

impl Move {
    /// `None` for a diagonal.
    pub fn straight(self) -> Option<Step> {
        let step = if self.is_push { Step::Push } else { Step::Walk };
        self.bearing.direction().map(step)
    }
}

impl From<Bearing> for Move {
    fn from(bearing: Bearing) -> Self {
        let is_push = false;
        Self { bearing, is_push }
    }
}

impl From<Direction> for Move {
    fn from(direction: Direction) -> Self {
        Bearing::from(direction).into()
    }
}

impl From<Step> for Move {
    fn from(step: Step) -> Self {
        Self {
            bearing: step.direction().into(),
            is_push: matches!(step, Step::Push(_)),
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.straight() {
            Some(step) => step.fmt(f),
            None => self.bearing.fmt(f),
        }
    }
}
