//! The one way in which a search is driven and its answer is read.
//!
//! ```text
//! Idle ──start──▶ Searching ──▶ Reading ──the map blocks a step──▶ Idle
//!                           └─▶ NoWay
//! ```
//!
//! A [`Solver`] finds a total, and then hands out its answer one straight [`Run`] at a time. All
//! else is done here, once: slices, single steps, motor commands, and the check that each step is
//! legal on the map as it is now.

use super::budget::{Budget, block_on};
use crate::error::InputError;
use crate::geometry::{Direction, Pos, Pose, Step};
use crate::maps::MAX_SIDE;
use crate::motion::Command;
use core::task::{Poll, ready};

/// One step of an answer.
pub(crate) trait Move: Copy {
    /// Where `count` such steps lead from `from`. It wraps, so 255 steps are one step back.
    fn repeat_from(self, from: Pos, count: u8) -> Pos;
}

impl Move for Direction {
    #[inline]
    fn repeat_from(self, from: Pos, count: u8) -> Pos {
        from.ahead_by(self, count)
    }
}

impl Move for Step {
    #[inline]
    fn repeat_from(self, from: Pos, count: u8) -> Pos {
        from.ahead_by(self.direction(), count)
    }
}

/// Equal steps in a row. The step after them is another one, so a run is one motor command.
#[derive(Clone, Copy)]
pub(crate) struct Run<M> {
    pub(crate) step: M,
    /// At least 1.
    pub(crate) len: u8,
}

const _: () = assert!(MAX_SIDE - 1 <= u8::MAX as usize, "a run can cross a map");

/// What a solver finds when it looks for the next run.
pub(crate) enum Next<M> {
    Run(Run<M>),
    End,
    /// The map has changed under the search, and what it left is no route.
    Lost,
}

/// A search on maps of type `Map`, and the answer that it leaves.
pub(crate) trait Solver<Map: Copy> {
    type Move: Move;

    fn playhead(&mut self) -> &mut Playhead<Self::Move>;

    /// Goes on with the search, until it has the total or has proven that there is no way.
    fn search(&mut self, map: Map, budget: &mut Budget) -> Poll<Result<Option<u32>, InputError>>;

    /// Looks for the run that begins at [`Playhead::position`]. After the last, it is `End` for good.
    fn next_run(&mut self, map: Map, budget: &mut Budget) -> Poll<Next<Self::Move>>;

    /// Whether `step`, of the present run, is legal from `from` on `map`.
    fn allows(&self, map: Map, from: Pos, step: Self::Move) -> bool;
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    /// It comes first, to be the all-zero value.
    Idle,
    Searching,
    NoWay,
    Reading,
    /// A goal is being chosen, by calls of the solver's own, so that no other search pays for them.
    Choosing,
}

/// How far a solve has come, and how far its answer has been read.
#[derive(Clone, Copy)]
pub(crate) struct Playhead<M> {
    total: u32,
    start: Pos,
    /// Where the present run ends. Keeping this, not the robot's cell, makes a step one subtraction.
    run_end: Pos,
    /// The part of that run that has not been read.
    unread: Run<M>,
    phase: Phase,
}

impl<M: Move> Playhead<M> {
    /// `step` can be any, and should be all zero bytes.
    pub(crate) const fn idle(step: M) -> Self {
        Self {
            total: 0,
            start: Pos::new(0, 0),
            run_end: Pos::new(0, 0),
            unread: Run { step, len: 0 },
            phase: Phase::Idle,
        }
    }

    /// Forgets any search and any answer.
    #[inline]
    pub(crate) fn clear(&mut self) {
        self.phase = Phase::Idle;
    }

    /// Notes that a search has begun, for a robot at `from`.
    #[inline]
    pub(crate) fn begin(&mut self, from: Pos) {
        (self.start, self.phase) = (from, Phase::Searching);
        self.rewind();
    }

    #[inline]
    pub(crate) fn begin_choosing(&mut self) {
        self.phase = Phase::Choosing;
    }

    #[inline]
    pub(crate) fn is_choosing(&self) -> bool {
        self.phase == Phase::Choosing
    }

    #[inline]
    pub(crate) fn end_with_no_way(&mut self) {
        self.phase = Phase::NoWay;
    }

    #[inline]
    pub(crate) fn rewind(&mut self) {
        (self.run_end, self.unread.len) = (self.start, 0);
    }

    /// Sets what stands for the last step, before any has been read.
    #[inline]
    pub(crate) fn face(&mut self, step: M) {
        self.unread.step = step;
    }

    #[inline]
    pub(crate) fn has_answer(&self) -> bool {
        self.phase == Phase::Reading
    }

    /// Meaningful only if it [`has_answer`](Self::has_answer).
    #[inline]
    pub(crate) fn total(&self) -> u32 {
        self.total
    }

    /// Where the answer begins.
    #[inline]
    pub(crate) fn start(&self) -> Pos {
        self.start
    }

    /// Where the steps read so far have led.
    #[inline]
    pub(crate) fn position(&self) -> Pos {
        let Run { step, len } = self.unread;
        step.repeat_from(self.run_end, len.wrapping_neg())
    }

    /// Where the next run begins.
    #[inline]
    pub(crate) fn run_end(&self) -> Pos {
        self.run_end
    }

    /// What is left of the present run. Its step stays when none is left.
    #[inline]
    pub(crate) fn unread(&self) -> Run<M> {
        self.unread
    }

    /// Notes how the search has ended.
    #[inline(always)]
    fn record(
        &mut self,
        outcome: Result<Option<u32>, InputError>,
    ) -> Result<Option<u32>, InputError> {
        match outcome {
            Ok(Some(total)) => (self.total, self.phase) = (total, Phase::Reading),
            Ok(None) => self.phase = Phase::NoWay,
            Err(_) => self.clear(),
        }
        outcome
    }

    /// Ends the answer, because the map has changed.
    #[cold]
    fn fail(&mut self) -> InputError {
        self.clear();
        InputError::MapChanged(self.position())
    }
}

/// Finishes a search that has begun, for its total alone. It leaves nothing to read.
#[inline(always)]
pub(crate) fn total<Map: Copy>(
    solver: &mut impl Solver<Map>,
    map: Map,
) -> Result<Option<u32>, InputError> {
    solver.playhead().clear();
    block_on(|budget| solver.search(map, budget))
}

/// Finishes a search that has begun, and leaves its answer to be read.
#[inline(always)]
pub(crate) fn finish<Map: Copy>(
    solver: &mut impl Solver<Map>,
    map: Map,
) -> Result<Option<u32>, InputError> {
    let outcome = block_on(|budget| solver.search(map, budget));
    solver.playhead().record(outcome)
}

/// Works for at most `slices` slices. `Ready` has the total, once the next step needs no search.
#[inline]
pub(crate) fn resume<Map: Copy>(
    solver: &mut impl Solver<Map>,
    map: Map,
    slices: u16,
) -> Result<Poll<Option<u32>>, InputError> {
    match prepare(solver, map, &mut Budget::of(slices)) {
        Poll::Ready(outcome) => outcome.map(Poll::Ready),
        Poll::Pending => Ok(Poll::Pending),
    }
}

/// The next step, checked against `map`, or `None` at the end.
#[inline]
pub(crate) fn next_step<Map: Copy, S: Solver<Map>>(
    solver: &mut S,
    map: Map,
) -> Result<Option<S::Move>, InputError> {
    let Some(Run { step, .. }) = unread_run(solver, map)? else {
        return Ok(None);
    };
    check_steps(solver, map, 1)?;
    solver.playhead().unread.len -= 1;
    Ok(Some(step))
}

/// Turns `robot` toward the next step or, if it faces that way, drives the rest of the run.
#[inline]
pub(crate) fn next_command<Map: Copy, S: Solver<Map, Move: Into<Step>>>(
    solver: &mut S,
    map: Map,
    robot: &mut Pose,
) -> Result<Option<Command>, InputError> {
    let run = unread_run(solver, map);
    let playhead = solver.playhead();
    if playhead.has_answer() && playhead.position() != robot.pos {
        return Err(InputError::OffRoute(robot.pos));
    }
    let Some(Run { step, len }) = run? else {
        return Ok(None);
    };
    let step: Step = step.into();
    let turn = Command::turn(robot.heading, step.direction());
    check_steps(solver, map, if turn.is_some() { 1 } else { len })?;
    let playhead = solver.playhead();
    if turn.is_none() {
        (robot.pos, playhead.unread.len) = (playhead.run_end, 0);
    }
    robot.heading = step.direction();
    Ok(turn.or(Some(Command::drive(step, len.into()))))
}

/// The next step for an iterator. That borrows the map, so the step needs no check.
#[inline(always)]
pub(crate) fn next_unchecked<Map: Copy, S: Solver<Map>>(
    solver: &mut S,
    map: Map,
) -> Option<S::Move> {
    if solver.playhead().unread.len == 0 {
        block_on(|budget| load_run(solver, map, budget)).ok()?;
    }
    let unread = &mut solver.playhead().unread;
    unread.len = unread.len.checked_sub(1)?;
    Some(unread.step)
}

#[inline]
fn prepare<Map: Copy>(
    solver: &mut impl Solver<Map>,
    map: Map,
    budget: &mut Budget,
) -> Poll<Result<Option<u32>, InputError>> {
    if solver.playhead().phase == Phase::Searching {
        let outcome = ready!(solver.search(map, budget));
        solver.playhead().record(outcome)?;
    }
    if solver.playhead().has_answer() && solver.playhead().unread.len == 0 {
        ready!(load_run(solver, map, budget)).map_err(|Lost| solver.playhead().fail())?;
    }
    let playhead = solver.playhead();
    Poll::Ready(match playhead.phase {
        Phase::Reading => Ok(Some(playhead.total)),
        Phase::NoWay => Ok(None),
        Phase::Idle | Phase::Searching | Phase::Choosing => Err(InputError::NothingToRead),
    })
}

struct Lost;

/// Replaces a run that has been read by the next, if there is one.
#[inline(always)]
fn load_run<Map: Copy>(
    solver: &mut impl Solver<Map>,
    map: Map,
    budget: &mut Budget,
) -> Poll<Result<(), Lost>> {
    Poll::Ready(match ready!(solver.next_run(map, budget)) {
        Next::Run(run) => {
            let playhead = solver.playhead();
            playhead.run_end = run.step.repeat_from(playhead.run_end, run.len);
            playhead.unread = run;
            high_water!(RUN_STEPS, run.len);
            Ok(())
        }
        Next::End => Ok(()),
        Next::Lost => Err(Lost),
    })
}

/// What is left of the present run, after any search that it needs, or `None` at the end.
#[inline]
fn unread_run<Map: Copy, S: Solver<Map>>(
    solver: &mut S,
    map: Map,
) -> Result<Option<Run<S::Move>>, InputError> {
    block_on(|budget| prepare(solver, map, budget))?.ok_or(InputError::NothingToRead)?;
    Ok(Some(solver.playhead().unread).filter(|run| run.len != 0))
}

/// Ends the answer unless `map` allows the next `count` steps of the present run.
#[inline]
fn check_steps<Map: Copy>(
    solver: &mut impl Solver<Map>,
    map: Map,
    count: u8,
) -> Result<(), InputError> {
    let playhead = solver.playhead();
    let (mut at, step) = (playhead.position(), playhead.unread.step);
    for _ in 0..count {
        if !solver.allows(map, at, step) {
            return Err(solver.playhead().fail());
        }
        at = step.repeat_from(at, 1);
    }
    Ok(())
}
