//! The one way in which a search is driven and its answer is read.
//!
//! ```text
//! Idle ──start──────▶ Searching ──▶ Reading ──the map blocks a step──▶ Idle
//!    └─▶ Choosing ──┘           └─▶ NoWay
//! ```
//!
//! A [`Solver`] finds a total, and then hands out its answer one straight [`Run`] at a time. All
//! else is done here, once: slices, single steps, motor commands, and the check that each step is
//! legal on the map as it is now.

use super::budget::{Budget, block_on};
use crate::avr::out_of_line_on_avr;
use crate::error::InputError;
use crate::geometry::{Direction, Pos, Pose, Step};
use crate::maps::MAX_SIDE;
use crate::motion::Command;
use core::task::{Poll, ready};

/// One step of an answer.
pub trait Move: Copy {
    /// Where `count` such steps lead from `from`. It wraps, so 255 steps are one step back.
    fn repeat_from(self, from: Pos, count: u8) -> Pos;
}

impl Move for Direction {
    out_of_line_on_avr!(
        fn repeat_from(self, from: Pos, count: u8) -> Pos {
            from.ahead_by(self, count)
        }
    );
}

impl Move for Step {
    #[inline]
    fn repeat_from(self, from: Pos, count: u8) -> Pos {
        from.ahead_by(self.direction(), count)
    }
}

/// Equal steps in a row. The step after them is another one, so a run is one motor command.
#[derive(Clone, Copy)]
pub struct Run<M> {
    pub(crate) step: M,
    /// At least 1.
    pub(crate) len: u8,
}

impl<M: Move> Run<M> {
    /// Whether each of its steps, the first of them from `at`, `is_legal`.
    #[inline(always)]
    pub(crate) fn all(self, mut at: Pos, is_legal: impl Fn(Pos, M) -> bool) -> bool {
        for _ in 0..self.len {
            if !is_legal(at, self.step) {
                return false;
            }
            at = self.step.repeat_from(at, 1);
        }
        true
    }
}

const _: () = assert!(MAX_SIDE - 1 <= u8::MAX as usize, "a run can cross a map");

/// What a solver finds when it looks for the next run.
pub enum Next<M> {
    Run(Run<M>),
    End,
    /// The map has changed under the search, and what it left is no route.
    Lost,
}

/// The answer that a search on a map of type `M` has left.
pub trait Playback<M> {
    type Move: Move;

    fn playhead(&mut self) -> &mut Playhead<Self::Move>;

    /// Looks for the run that begins at [`Playhead::position`]. After the last, it is `End` for good.
    fn next_run(&mut self, map: &M, budget: &mut Budget) -> Poll<Next<Self::Move>>;

    /// The steps that have not been read, if the solver counts them.
    #[inline]
    fn steps_left(&self) -> Option<usize> {
        None
    }
}

/// A search on maps of type `M`. It is the private half of [`Search`](super::Search).
pub trait Solver<M>: Playback<M> {
    /// Goes on with the search, until it has the total or has proven that there is no way.
    fn search(&mut self, map: &M, budget: &mut Budget) -> Poll<Outcome>;

    /// The same after a pause, in which the map may have changed. Only a search that keeps no copy
    /// of its map has more to do.
    #[inline(always)]
    fn search_after_pause(&mut self, map: &M, budget: &mut Budget) -> Poll<Outcome> {
        self.search(map, budget)
    }

    /// Whether `map` is of a kind on which the next run can be read.
    #[inline(always)]
    fn can_read(&self, _map: &M) -> bool {
        true
    }

    /// Whether the answer may go on from `from` with `run`, on `map` as it is now.
    fn allows(&self, map: &M, from: Pos, run: Run<Self::Move>) -> bool;

    /// The heading to which the robot turns after its last step.
    #[inline(always)]
    fn last_heading(&self) -> Option<Direction> {
        None
    }

    fn rewind(&mut self);

    fn end(&self) -> Option<Pos>;
}

/// The total, or `None` if there is no way.
pub(crate) type Outcome = Result<Option<u32>, InputError>;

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
pub struct Playhead<M> {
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
    pub(crate) fn begin_choosing(&mut self, from: Pos) {
        self.begin(from);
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

    out_of_line_on_avr!(
        /// Where the steps read so far have led.
        pub(crate) fn position(&self) -> Pos {
            let Run { step, len } = self.unread;
            step.repeat_from(self.run_end, len.wrapping_neg())
        }
    );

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

    out_of_line_on_avr!(
        /// Makes `run` the present one.
        #[inline(always)]
        fn load(&mut self, run: Run<M>) {
            self.run_end = run.step.repeat_from(self.run_end, run.len);
            self.unread = run;
            high_water!(RUN_STEPS, run.len);
        }
    );

    /// Notes how the search has ended.
    #[inline(always)]
    fn record(&mut self, outcome: Outcome) -> Outcome {
        match outcome {
            Ok(Some(total)) => (self.total, self.phase) = (total, Phase::Reading),
            Ok(None) => self.phase = Phase::NoWay,
            Err(_) => self.clear(),
        }
        outcome
    }

    /// Ends the answer, because the map has changed.
    #[cold]
    pub(crate) fn fail(&mut self) -> InputError {
        self.clear();
        InputError::MapChanged(self.position())
    }
}

/// Finishes a search that has begun, for its total alone. It leaves nothing to read.
#[inline(always)]
pub(crate) fn total<M>(solver: &mut impl Solver<M>, map: &M) -> Outcome {
    solver.playhead().clear();
    block_on(|budget| solver.search(map, budget))
}

/// Finishes a search that has begun, and leaves its answer to be read.
#[inline(always)]
pub(crate) fn finish<M>(solver: &mut impl Solver<M>, map: &M) -> Outcome {
    let outcome = block_on(|budget| solver.search(map, budget));
    solver.playhead().record(outcome)
}

/// Works for at most `slices` slices. `Ready` has the total, once the next step needs no search.
#[inline]
pub(crate) fn resume<M>(
    solver: &mut impl Solver<M>,
    map: &M,
    slices: u16,
) -> Result<Poll<Option<u32>>, InputError> {
    match prepare(solver, map, &mut Budget::of(slices)) {
        Poll::Ready(outcome) => outcome.map(Poll::Ready),
        Poll::Pending => Ok(Poll::Pending),
    }
}

/// The next step, checked against `map`, or `None` at the end.
#[inline]
pub(crate) fn next_step<M, S: Solver<M>>(
    solver: &mut S,
    map: &M,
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
pub(crate) fn next_command<M, S: Solver<M, Move: Into<Step>>>(
    solver: &mut S,
    map: &M,
    robot: &mut Pose,
) -> Result<Option<Command>, InputError> {
    let run = unread_run(solver, map);
    let playhead = solver.playhead();
    if playhead.has_answer() && playhead.position() != robot.pos {
        return Err(InputError::OffRoute(robot.pos));
    }
    let Some(Run { step, len }) = run? else {
        let turn_to = |last| Command::turn(core::mem::replace(&mut robot.heading, last), last);
        return Ok(solver.last_heading().and_then(turn_to));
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
pub(crate) fn next_unchecked<M, S: Playback<M>>(solver: &mut S, map: &M) -> Option<S::Move> {
    if solver.playhead().unread.len == 0 {
        block_on(|budget| load_run(solver, map, budget)).ok()?;
    }
    let unread = &mut solver.playhead().unread;
    unread.len = unread.len.checked_sub(1)?;
    Some(unread.step)
}

#[inline]
fn prepare<M>(solver: &mut impl Solver<M>, map: &M, budget: &mut Budget) -> Poll<Outcome> {
    if solver.playhead().phase == Phase::Searching {
        let outcome = ready!(solver.search_after_pause(map, budget));
        solver.playhead().record(outcome)?;
    }
    let needs_run = solver.playhead().has_answer() && solver.playhead().unread.len == 0;
    if needs_run && (!solver.can_read(map) || ready!(load_run(solver, map, budget)).is_err()) {
        return Poll::Ready(Err(solver.playhead().fail()));
    }
    let playhead = solver.playhead();
    Poll::Ready(match playhead.phase {
        Phase::Reading => Ok(Some(playhead.total)),
        Phase::NoWay => Ok(None),
        Phase::Choosing => Err(InputError::GoalNotChosen),
        Phase::Idle | Phase::Searching => Err(InputError::NothingToRead),
    })
}

struct Lost;

/// Replaces a run that has been read by the next, if there is one.
#[inline(always)]
fn load_run<M>(
    solver: &mut impl Playback<M>,
    map: &M,
    budget: &mut Budget,
) -> Poll<Result<(), Lost>> {
    Poll::Ready(match ready!(solver.next_run(map, budget)) {
        Next::Run(run) => {
            solver.playhead().load(run);
            Ok(())
        }
        Next::End => Ok(()),
        Next::Lost => Err(Lost),
    })
}

/// What is left of the present run, after any search that it needs, or `None` at the end.
#[inline]
fn unread_run<M, S: Solver<M>>(
    solver: &mut S,
    map: &M,
) -> Result<Option<Run<S::Move>>, InputError> {
    block_on(|budget| prepare(solver, map, budget))?.ok_or(InputError::NothingToRead)?;
    Ok(Some(solver.playhead().unread).filter(|run| run.len != 0))
}

/// Ends the answer unless `map` allows the next `len` steps of the present run.
#[inline]
fn check_steps<M>(solver: &mut impl Solver<M>, map: &M, len: u8) -> Result<(), InputError> {
    let playhead = solver.playhead();
    let (at, step) = (playhead.position(), playhead.unread.step);
    if solver.allows(map, at, Run { step, len }) {
        Ok(())
    } else {
        Err(solver.playhead().fail())
    }
}
