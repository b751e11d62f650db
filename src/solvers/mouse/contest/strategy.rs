//! Where a mouse goes next.
//!
//! ```text
//! drive to a goal
//! until the best run that the walls leave room for has no unproven passage:
//!     drive to the nearest such passage, and through it
//! drive home
//!
//! whenever there seems to be no way: forget some closed walls, and look again
//! ```

use super::flood::{Aim, Lead};
use super::walls::{Belief, Walls, sides};
use super::{Advice, Mouse};
use crate::error::InputError;
use core::task::Poll;

/// The line of the pseudocode at which the mouse is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Stage {
    /// It comes first, to be the all-zero value.
    NotBegun,
    ToGoal,
    ChooseRun,
    ProveRun,
    GoHome,
    /// A [`Judge`](super::Judge) is choosing the run.
    Judging,
}

/// How far one call of [`Mouse::step`] has come.
#[derive(Clone, Copy)]
#[repr(u8)]
pub(super) enum Turn {
    NotSensed,
    Thinking,
    Said(Advice),
}

/// When it is cut off, a mouse forgets the walls in its way that it has seen once. If that leads to no
/// new passage, it forgets all of those, twice, and then every wall of the maze.
const LAST_DOUBT: u8 = 3;

impl<const ROWS: usize, const COLS: usize> Mouse<ROWS, COLS> {
    #[inline(never)]
    pub(super) fn set_out(&mut self) {
        (self.stage, self.turn, self.doubts) = (Stage::ToGoal, Turn::NotSensed, 0);
        self.flood.discard();
        for goal in (0..ROWS * COLS).filter(|&cell| self.walls.is_goal(cell)) {
            if sides().any(|side| self.walls.get(goal, side) == Belief::PROVEN) {
                self.stage = Stage::ChooseRun;
            }
        }
    }

    #[inline]
    pub(super) fn think_again(&mut self) {
        self.flood.discard();
        if self.stage != Stage::ToGoal {
            self.stage = Stage::ChooseRun;
        }
    }

    /// Calls `think` until it has advice, but at most `slices` times.
    #[inline(always)]
    pub(super) fn think_for(
        &mut self,
        mut slices: u16,
        mut think: impl FnMut(&mut Self) -> Result<Poll<Advice>, InputError>,
    ) -> Result<Poll<Advice>, InputError> {
        loop {
            match self.turn {
                Turn::NotSensed => return Err(InputError::NothingToRead),
                Turn::Said(advice) => return Ok(Poll::Ready(advice)),
                Turn::Thinking if slices == 0 => return Ok(Poll::Pending),
                Turn::Thinking => _ = think(self)?,
            }
            slices -= 1;
        }
    }

    /// One slice of a step.
    #[inline(never)]
    pub(super) fn think(&mut self) -> Poll<Advice> {
        let [here, home] = [self.pose.pos, self.start.pos].map(Walls::<ROWS, COLS>::cell);
        let mut from = (here, self.pose.heading);
        let (aim, next_stage) = match self.stage {
            Stage::NotBegun | Stage::ToGoal => (Aim::Goal, Stage::ChooseRun),
            Stage::ChooseRun | Stage::Judging => {
                from = (home, self.start.heading);
                (self.stage, self.is_judged) = (Stage::ChooseRun, false);
                (Aim::BestRun, Stage::ProveRun)
            }
            Stage::ProveRun => (Aim::Unproven, Stage::GoHome),
            Stage::GoHome => (Aim::Home, Stage::GoHome),
        };
        let lead = match aim {
            Aim::Goal if self.walls.is_goal(here) => Lead::Finished,
            Aim::Home if here == home => return self.say(Advice::Ready),
            _ => match (aim == Aim::Unproven).then(|| self.flood.slots.side_to_prove(here)) {
                Some(Some(side)) => Lead::Go(side),
                _ => self.flood.lead(&self.walls, aim, from, home),
            },
        };
        match lead {
            Lead::Pending => {}
            Lead::Finished => self.stage = next_stage,
            Lead::Go(way) if self.walls.get(here, way) == Belief::UNKNOWN => {
                return self.say(Advice::Face(way));
            }
            Lead::Go(way) => return self.say(Advice::Go(way)),
            Lead::CutOff if self.doubts > LAST_DOUBT => return self.say(Advice::NoWay),
            Lead::CutOff => {
                let surest = if self.doubts == 0 {
                    Belief::SOFT
                } else {
                    Belief::HIT
                };
                if (self.flood).doubt(&mut self.walls, surest, self.doubts == LAST_DOUBT) {
                    self.doubts += 1;
                    self.think_again();
                }
            }
        }
        Poll::Pending
    }

    #[inline(always)]
    fn say(&mut self, advice: Advice) -> Poll<Advice> {
        self.turn = Turn::Said(advice);
        Poll::Ready(advice)
    }
}
