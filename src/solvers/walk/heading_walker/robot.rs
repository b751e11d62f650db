//! Where a robot starts, and what it pays.

use crate::cell::Cell;
use crate::geometry::{Costs, Direction};

/// A robot at the start of a walk.
#[derive(Clone, Copy)]
pub(in crate::solvers) struct Robot {
    pub(in crate::solvers) at: Cell,
    /// `None` if it may start facing any way.
    pub(in crate::solvers) heading: Option<Direction>,
    pub(in crate::solvers) costs: Costs,
}

impl Robot {
    pub(in crate::solvers) const ZERO: Self = Self {
        at: Cell::ORIGIN,
        // Unlike `None`, this is a zero byte.
        heading: Some(Direction::Up),
        costs: Costs::new(0, 0, 0),
    };

    /// What it pays to turn between `heading` and `direction`.
    #[inline]
    pub(super) fn turns(&self, heading: Option<Direction>, direction: Direction) -> u32 {
        let quarters = heading.map_or(0, |heading| heading.quarter_turns_to(direction));
        u32::from(quarters) * u32::from(self.costs.turn)
    }

    /// What it pays to face `direction` where it stands.
    #[inline]
    pub(in crate::solvers) fn turn_to(&self, direction: Direction) -> u32 {
        self.turns(self.heading, direction)
    }

    /// What it pays for the steps between two cells if there are no walls.
    #[inline]
    pub(in crate::solvers) fn steps(&self, from: Cell, to: Cell) -> u32 {
        from.manhattan(to) * u32::from(self.costs.step)
    }
}
