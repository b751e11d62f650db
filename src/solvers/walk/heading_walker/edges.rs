//! The three sources of edges that stand in for the open set. Each yields its edges by rising key.

use super::robot::Robot;
use super::state::{AxisState, NO_LIMIT, Settled};
use crate::cell::Cell;
use crate::geometry::Direction;

/// Goes through the settled states for their edges of one kind.
#[derive(Clone, Copy)]
pub(super) struct EdgeScanner {
    pub(super) index: usize,
    /// The key of the next edge, or [`NO_LIMIT`] if none is known, and the state that it leaves.
    pub(super) key: u32,
    state: AxisState,
}

impl EdgeScanner {
    pub(super) const fn with_key(key: u32) -> Self {
        Self {
            index: 0,
            key,
            state: AxisState::ORIGIN,
        }
    }

    /// Looks for a next edge, unless it has one. Such an edge adds `price` to its state's key.
    #[inline(always)]
    pub(super) fn refresh(
        &mut self,
        (settled, len): (&[Settled], usize),
        flag: u32,
        price: u32,
        now: u32,
    ) {
        if self.key != NO_LIMIT {
            return;
        }
        let mut index = self.index;
        while index < len
            && let Some(&entry) = settled.get(index)
        {
            index += 1;
            if entry.has(flag) {
                high_water!(HEADING_LAG, now - entry.key(now));
                (self.key, self.state) = (entry.key(now) + price, entry.state());
                break;
            }
        }
        self.index = index;
    }

    #[inline(always)]
    pub(super) fn take(&mut self) -> AxisState {
        self.key = NO_LIMIT;
        self.state
    }
}

/// The robot's four first moves. Only they can begin with a half turn.
#[derive(Clone, Copy)]
pub(super) struct FirstMoves {
    keys: [u32; 4],
    /// The least of those.
    pub(super) key: u32,
}

impl FirstMoves {
    pub(super) const ZERO: Self = Self {
        keys: [0; 4],
        key: 0,
    };

    #[inline(always)]
    pub(super) fn new(robot: &Robot, aim: Cell) -> Self {
        let (step, here) = (u32::from(robot.costs.step), robot.steps(robot.at, aim));
        let mut keys = [0; 4];
        for (key, direction) in keys.iter_mut().zip(Direction::ALL) {
            let is_away = !robot.at.is_toward(direction, aim);
            *key = here + robot.turn_to(direction) + 2 * step * u32::from(is_away);
        }
        let key = keys.into_iter().fold(NO_LIMIT, u32::min);
        Self { keys, key }
    }

    #[inline(always)]
    pub(super) fn take(&mut self) -> Direction {
        let index = self.keys.iter().position(|&key| key == self.key);
        let direction = Direction::Up.turned(index.unwrap_or(0) as u8);
        self.keys[direction.index()] = NO_LIMIT;
        self.key = self.keys.into_iter().fold(NO_LIMIT, u32::min);
        direction
    }
}
