//! How far a box-pushing plan has been read.

use crate::cell::Cell;
use crate::error::InputError;
use crate::geometry::{BoxTask, Direction, Step};
use crate::maps::{Floor, Terrain};

/// A plan is a row of legs: a walk to one side of the box, often empty, and a push from there.
pub(super) trait Legs {
    /// Chooses the push for the box's present cell. Unless the player is ready for it, starts the
    /// walk to its side.
    fn start_leg(&mut self, progress: &Progress) -> Option<Direction>;

    /// The next move of that walk.
    fn next_move(&mut self) -> Option<Direction>;
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    /// It comes first, to be the all-zero value.
    NoPlan,
    BetweenLegs,
    OnLeg,
}

/// The read position.
#[derive(Clone, Copy)]
pub(super) struct Progress {
    pub(super) player: Cell,
    pub(super) box_at: Cell,
    pub(super) target: Cell,
    pub(super) pushes_left: u16,
    /// The push of this leg or of the last. Before the first, it is the solver's to choose.
    pub(super) push: Direction,
    stage: Stage,
}

impl Progress {
    pub(super) const IDLE: Self = Self {
        player: Cell::ORIGIN,
        box_at: Cell::ORIGIN,
        target: Cell::ORIGIN,
        pushes_left: 0,
        push: Direction::Up,
        stage: Stage::NoPlan,
    };

    #[inline]
    pub(super) fn new(task: BoxTask, push: Direction, pushes: u16) -> Self {
        Self {
            player: task.player.into(),
            box_at: task.box_at.into(),
            target: task.target.into(),
            pushes_left: pushes,
            push,
            stage: Stage::BetweenLegs,
        }
    }

    /// The next step, checked against `floor`, which may have changed since the solve.
    #[inline]
    pub(super) fn advance(
        &mut self,
        floor: Floor<'_>,
        legs: &mut impl Legs,
    ) -> Result<Option<Step>, InputError> {
        if self.stage == Stage::NoPlan {
            return Err(InputError::NothingToRead);
        }
        if self.box_at == self.target {
            return Ok(None);
        }
        let step = self.try_step(floor, legs);
        if step.is_none() {
            self.stage = Stage::NoPlan;
            return Err(InputError::MapChanged(self.player.into()));
        }
        Ok(step)
    }

    #[inline]
    pub(super) fn position(&self) -> Option<Cell> {
        (self.stage != Stage::NoPlan).then_some(self.player)
    }

    /// Undoes the last [`advance`](Self::advance). A move of a walk must be put back there too.
    #[inline]
    pub(super) fn retreat(&mut self, step: Step) {
        if let Step::Push(_) = step {
            (self.box_at, self.stage) = (self.player, Stage::OnLeg);
            self.pushes_left += 1;
        }
        self.player = self.player.behind(step.direction());
    }

    #[inline]
    fn try_step(&mut self, floor: Floor<'_>, legs: &mut impl Legs) -> Option<Step> {
        if !(floor.is_floor(self.player) && floor.is_floor(self.box_at)) {
            return None;
        }
        if self.stage == Stage::BetweenLegs {
            self.push = legs.start_leg(self)?;
            self.stage = Stage::OnLeg;
        }
        if self.player.ahead(self.push) != self.box_at {
            let direction = legs.next_move()?;
            self.player = floor.enter(self.player, direction)?;
            return Some(Step::Walk(direction));
        }
        self.pushes_left = self.pushes_left.checked_sub(1)?;
        (self.player, self.box_at) = (self.box_at, floor.enter(self.box_at, self.push)?);
        self.stage = Stage::BetweenLegs;
        Some(Step::Push(self.push))
    }
}
