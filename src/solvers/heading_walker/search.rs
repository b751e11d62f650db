//! A* from the goals back to the robot, over states of a cell and the axis along which it is left.
//!
//! A cheapest route never enters a cell twice, so past its first cell it never turns about. Up and
//! down can then share a state, as can left and right, which halves the memory.

use crate::bits::Row;
use crate::error::InputError;
use crate::geometry::{Costs, Direction, Pos};
use crate::maps::Terrain;
use crate::solvers::agenda::{Agenda, State};

pub(in crate::solvers) const AXES: usize = 2;

#[inline]
fn axis(direction: Direction) -> u8 {
    direction as u8 % 2
}

/// A state's note: its move, and what comes after.
#[derive(Clone, Copy)]
struct Exit(u8);

impl Exit {
    const THEN_STRAIGHT: u8 = 0;
    const THEN_TURN: u8 = 4;
    const THEN_STOP: u8 = 8;

    #[inline]
    fn direction(self) -> Direction {
        Direction::Up.turned(self.0)
    }
}

/// Where the robot starts, and what it pays.
#[derive(Clone, Copy)]
pub(in crate::solvers) struct Robot {
    pub(in crate::solvers) at: Pos,
    pub(in crate::solvers) heading: Option<Direction>,
    pub(in crate::solvers) costs: Costs,
}

impl Robot {
    /// The least that the robot pays to get to `pos` and face `direction`, were there no walls.
    /// Away from its own cell, the opposite direction will do as well.
    #[inline]
    pub(in crate::solvers) fn estimate(&self, pos: Pos, direction: Direction) -> u32 {
        let steps = self.at.manhattan(pos);
        let is_in_line = self.at.offset_to(pos, direction.turned_right()) == 0;
        let turns = match self.heading {
            None => u8::from(!is_in_line),
            Some(heading) if steps == 0 => heading.quarter_turns_to(direction),
            Some(heading) => {
                let is_behind = self.at.offset_to(pos, heading) < 0;
                match (axis(heading) == axis(direction), is_behind) {
                    (true, false) if is_in_line => 0,
                    (false, false) => 1,
                    (true, _) => 2,
                    (false, true) => 3,
                }
            }
        };
        steps * u32::from(self.costs.step) + self.turns(turns)
    }

    #[inline]
    fn turns(&self, quarters: u8) -> u32 {
        u32::from(quarters) * u32::from(self.costs.turn)
    }
}

/// The read position.
#[derive(Clone, Copy)]
#[repr(u8)]
pub(in crate::solvers) enum Cursor {
    /// It comes first, to be the all-zero value.
    Idle,
    At(State),
    Arrived,
}

/// One priced walk. No key passes 2²⁸: it has at most 1,100 steps and as many turns.
pub(in crate::solvers) struct Drive<'a> {
    pub(super) agenda: Agenda<'a, AXES>,
    pub(super) cursor: &'a mut Cursor,
}

impl Drive<'_> {
    /// Begins a search.
    #[inline]
    pub(in crate::solvers) fn clear(&mut self) {
        self.agenda.clear();
    }

    /// Keeps routes from passing through `cells` of `row`. Every goal must be among them.
    #[inline]
    pub(in crate::solvers) fn exclude(&mut self, row: usize, cells: Row) {
        self.agenda.exclude(row, cells);
    }

    /// Lets a route end at `goal`, where the robot then turns to face `heading`.
    pub(in crate::solvers) fn add_goal(
        &mut self,
        terrain: impl Terrain,
        robot: &Robot,
        goal: Pos,
        heading: Option<Direction>,
    ) {
        for direction in Direction::ALL {
            let turns = heading.map_or(0, |heading| direction.quarter_turns_to(heading));
            let rest = robot.turns(turns);
            self.offer_move(terrain, robot, direction, goal, rest, Exit::THEN_STOP);
        }
    }

    /// The cost of the cheapest route, if it is under `limit`. The route is then ready to read.
    pub(in crate::solvers) fn run(
        &mut self,
        terrain: impl Terrain,
        robot: &Robot,
        limit: u32,
    ) -> Option<u32> {
        loop {
            let state = self.agenda.pop_under(limit)?;
            if state.pos == robot.at {
                *self.cursor = Cursor::At(state);
                return Some(self.agenda.now);
            }
            let exit = Exit(self.agenda.note(state)).direction();
            let rest = self.agenda.now - robot.estimate(state.pos, exit);
            let turned = rest + robot.turns(1);
            for (direction, rest, then) in [
                (exit.turned_left(), turned, Exit::THEN_TURN),
                (exit.turned_right(), turned, Exit::THEN_TURN),
                (exit, rest, Exit::THEN_STRAIGHT),
            ] {
                self.offer_move(terrain, robot, direction, state.pos, rest, then);
            }
        }
    }

    /// Offers the state that moves in `direction` onto `to`, and pays `rest` from there.
    #[inline]
    fn offer_move(
        &mut self,
        terrain: impl Terrain,
        robot: &Robot,
        direction: Direction,
        to: Pos,
        rest: u32,
        then: u8,
    ) {
        if !terrain.can_leave(to, direction.opposite()) {
            return;
        }
        let state = State {
            pos: to.behind(direction),
            kind: axis(direction),
        };
        let key_to_beat = self.agenda.key_to_beat(state);
        if key_to_beat == 0 {
            return;
        }
        let key = robot.estimate(state.pos, direction) + u32::from(robot.costs.step) + rest;
        if key < key_to_beat {
            self.agenda.put(state, key, direction as u8 | then);
        }
    }

    /// The next move, checked against `terrain`, which may have changed since the search.
    pub(in crate::solvers) fn next_move(
        &mut self,
        terrain: impl Terrain,
    ) -> Result<Option<Direction>, InputError> {
        let state = match *self.cursor {
            Cursor::Idle => return Err(InputError::NothingToRead),
            Cursor::At(state) => state,
            Cursor::Arrived => return Ok(None),
        };
        let exit = Exit(self.agenda.note(state));
        let direction = exit.direction();
        if !(terrain.is_floor(state.pos) && terrain.can_leave(state.pos, direction)) {
            *self.cursor = Cursor::Idle;
            return Err(InputError::MapChanged(state.pos));
        }
        *self.cursor = if exit.0 & Exit::THEN_STOP != 0 {
            Cursor::Arrived
        } else {
            Cursor::At(State {
                pos: state.pos.ahead(direction),
                kind: state.kind ^ u8::from(exit.0 & Exit::THEN_TURN != 0),
            })
        };
        Ok(Some(direction))
    }
}
