//! How far a box-pushing plan has been read.

use crate::error::InputError;
use crate::geometry::{BoxTask, Direction, Pos, Step};
use crate::maps::{Floor, Terrain};

/// A plan is a row of legs: a walk to one side of the box, often empty, and a push from there.
pub(super) trait Legs {
    /// Chooses the push for the box's present cell, and starts the walk to its side.
    fn start_leg(&mut self, progress: &Progress) -> Option<Leg>;

    /// The next move of that walk.
    fn next_move(&mut self) -> Result<Option<Direction>, InputError>;
}

/// What is left of the present leg.
#[derive(Clone, Copy)]
#[repr(u8)]
pub(super) enum Leg {
    /// No plan is being read. It comes first, to be the all-zero value.
    Idle,
    Between,
    WalkThenPush(Direction),
    Push(Direction),
}

/// The read position.
#[derive(Clone, Copy)]
pub(super) struct Progress {
    pub(super) task: BoxTask,
    /// The last push, or before the first the solver's own hint.
    pub(super) heading: Direction,
    pub(super) pushes_left: u16,
    leg: Leg,
}

impl Progress {
    pub(super) const IDLE: Self = {
        let origin = Pos::new(0, 0);
        Self {
            task: BoxTask {
                player: origin,
                box_at: origin,
                target: origin,
            },
            heading: Direction::Up,
            pushes_left: 0,
            leg: Leg::Idle,
        }
    };

    pub(super) fn new(task: BoxTask, heading: Direction, pushes: u16) -> Self {
        Self {
            task,
            heading,
            pushes_left: pushes,
            leg: Leg::Between,
        }
    }

    /// The next step, checked against `floor`, which may have changed since the solve.
    #[inline]
    pub(super) fn advance(
        &mut self,
        floor: Floor<'_>,
        legs: &mut impl Legs,
    ) -> Result<Option<Step>, InputError> {
        match self.leg {
            Leg::Idle => return Err(InputError::NothingToRead),
            Leg::Between if self.task.box_at == self.task.target => return Ok(None),
            _ => {}
        }
        let step = self.try_step(floor, legs);
        if step.is_none() {
            self.leg = Leg::Idle;
            return Err(InputError::MapChanged(self.task.player));
        }
        Ok(step)
    }

    #[inline]
    fn try_step(&mut self, floor: Floor<'_>, legs: &mut impl Legs) -> Option<Step> {
        loop {
            match self.leg {
                Leg::Idle => return None,
                Leg::Between => self.leg = legs.start_leg(self)?,
                Leg::WalkThenPush(push) => match legs.next_move().ok()? {
                    Some(direction) => {
                        self.task.player = self.task.player.ahead(direction);
                        return Some(Step::Walk(direction));
                    }
                    None => self.leg = Leg::Push(push),
                },
                Leg::Push(push) => return self.push(floor, push),
            }
        }
    }

    #[inline]
    fn push(&mut self, floor: Floor<'_>, push: Direction) -> Option<Step> {
        let BoxTask { player, box_at, .. } = self.task;
        let beyond = box_at.ahead(push);
        if ![player, box_at, beyond]
            .iter()
            .all(|&pos| floor.is_floor(pos))
        {
            return None;
        }
        self.pushes_left = self.pushes_left.checked_sub(1)?;
        (self.task.player, self.task.box_at) = (box_at, beyond);
        (self.heading, self.leg) = (push, Leg::Between);
        Some(Step::Push(push))
    }
}
