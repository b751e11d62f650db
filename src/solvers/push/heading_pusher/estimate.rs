//! Lower bounds on what the robot has still to pay.

use super::bends::Bends;
use super::open_set::PushState;
use crate::cell::Cell;
use crate::geometry::Direction;
use crate::maps::Floor;
use crate::row::Row;
use crate::solvers::push::legs::open_flank;
use crate::solvers::walk::heading_walker::Robot;

/// The task, and the bounds that it gives.
#[derive(Clone)]
#[repr(C)]
pub(super) struct Estimator<const ROWS: usize> {
    pub(super) robot: Robot,
    pub(super) box_start: Cell,
    pub(super) target: Cell,
    pub(super) floor: [Row; ROWS],
    pub(super) bends: Bends<ROWS>,
}

impl<const ROWS: usize> Estimator<ROWS> {
    pub(super) const fn new() -> Self {
        Self {
            robot: Robot::ZERO,
            box_start: Cell::ORIGIN,
            target: Cell::ORIGIN,
            floor: [Row::EMPTY; ROWS],
            bends: Bends::new(),
        }
    }

    /// The least that it costs to finish: a push for each cell, and a corner for each bend.
    #[inline(always)]
    pub(super) fn rest(&self, PushState { box_at, push }: PushState) -> Option<u32> {
        let bends = self.bends.at(box_at, push)?;
        let pushes = box_at.manhattan(self.target);
        Some(pushes * u32::from(self.robot.costs.push) + bends * self.price(2, 3))
    }

    /// The least that it costs to make `push` and then finish, or `None` if that cannot be done.
    #[inline(always)]
    pub(super) fn push_and_rest(&self, box_at: Cell, push: Direction) -> Option<u32> {
        if !Floor(&self.floor).can_push(box_at, push) {
            return None;
        }
        Some(u32::from(self.robot.costs.push) + self.rest(PushState::after(box_at, push))?)
    }

    /// The least price of the walk to the push `quarters` clockwise from the last, and whether the
    /// ring round the box offers a walk at that price.
    ///
    /// ```text
    /// 12      123      Round one corner: 2 steps, 3 turns. Round two: 4 steps, 4 turns.
    /// 0B      0B4      Any other way takes as many turns or more, and at least 6 steps.
    /// ```
    #[inline(always)]
    pub(super) fn walk(&self, PushState { box_at, push }: PushState, quarters: u8) -> (u32, bool) {
        let (steps, turns) = match quarters {
            0 => return (0, true),
            2 => (4, 4),
            _ => (2, 3),
        };
        let is_open = open_flank(Floor(&self.floor), box_at, push, push.turned(quarters)).is_some();
        (self.price(if is_open { steps } else { 6 }, turns), is_open)
    }

    /// The price of the robot's first walk if there were no walls and no box.
    pub(super) fn first_walk(&self, push: Direction) -> u32 {
        let (robot, stand) = (self.robot, self.box_start.behind(push));
        let turns = |from: Direction, to| self.price(0, from.quarter_turns_to(to).into());
        // The robot must face each way that it has to go, in one order or the other.
        let mut ways = (Direction::ALL.into_iter()).filter(|&way| robot.at.is_toward(way, stand));
        let first = ways.next().unwrap_or(push);
        let second = ways.next().unwrap_or(first);
        let one_order = robot.turn_to(first) + turns(second, push);
        let other_order = robot.turn_to(second) + turns(first, push);
        robot.steps(robot.at, stand) + turns(first, second) + one_order.min(other_order)
    }

    #[inline]
    fn price(&self, steps: u32, turns: u32) -> u32 {
        steps * u32::from(self.robot.costs.step) + turns * u32::from(self.robot.costs.turn)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::{Costs, Pos};

    /// On open floor the bound is the price, unless the box is in the way.
    #[test]
    fn the_first_walk_costs_its_bound_on_open_floor() {
        for (row, col, price) in [(2, 2, 0), (2, 0, 20), (0, 0, 42), (0, 2, 22)] {
            let estimator = Estimator::<5> {
                robot: Robot {
                    at: Pos::new(row, col).into(),
                    heading: Some(Direction::Right),
                    costs: Costs::new(10, 100, 1),
                },
                box_start: Cell::new(2, 3),
                ..Estimator::new()
            };
            assert_eq!(estimator.first_walk(Direction::Right), price);
        }
    }
}
