//! The bodies of the functions that every solver with a route or a plan has.
//!
//! The library searches and reads. What C adds is the robot's pose, which a Rust caller holds
//! itself, and the query, so that a caller whose buffer was too short can have the answer again.

use crate::map::{AnyMap, gridstep_map};
use crate::memory::{Buffer, Opaque, open, open_mut, optional_output, output};
use crate::status::*;
use crate::values::*;
use core::task::Poll;
use gridstep::{Command, Direction, InputError, Pos, Pose, Step};

/// A solver's ways to begin, under common names.
pub(crate) trait Solver: Answer {
    /// The arguments of a solve, but for the map and the heading. All zero bytes must be one.
    type Goal;

    /// Where the robot starts.
    fn origin(goal: &Self::Goal) -> Pos;

    /// Whether the goal is enough to solve again.
    fn can_repeat(_goal: &Self::Goal) -> bool {
        true
    }

    /// The moves, pushes or cost alone.
    fn total(&mut self, map: &AnyMap, query: &Query<Self::Goal>) -> Outcome<u32>;

    /// The same, with steps to read afterward.
    fn solve(&mut self, map: &AnyMap, query: &Query<Self::Goal>) -> Outcome<u32>;

    /// What `solve` does before its first slice.
    fn begin(&mut self, map: &AnyMap, query: &Query<Self::Goal>) -> Outcome;
}

/// The library's one way to go on with a search and read it. `forward_answer!` implements it.
pub(crate) trait Answer {
    fn resume(&mut self, map: &AnyMap, slices: u16) -> Result<Poll<Option<u32>>, InputError>;
    fn step(&mut self, map: &AnyMap) -> Result<Option<Step>, InputError>;
    fn command(&mut self, map: &AnyMap, robot: &mut Pose) -> Result<Option<Command>, InputError>;
    fn rewind(&mut self);
    fn end(&self) -> Option<Pos>;
}

/// `$on` is a macro such as `either_map` or `grid_only`, and `$next` the solver's name for one step.
macro_rules! forward_answer {
    ($solver:ty, $on:ident, $next:ident) => {
        const _: () = {
            use core::task::Poll;
            use gridstep::{Command, InputError, Pos, Pose, Step};
            use $crate::map::AnyMap;

            impl $crate::session::Answer for $solver {
                fn resume(
                    &mut self,
                    map: &AnyMap,
                    slices: u16,
                ) -> Result<Poll<Option<u32>>, InputError> {
                    $on!(map => self.resume(map, slices))
                }

                fn step(&mut self, map: &AnyMap) -> Result<Option<Step>, InputError> {
                    Ok($on!(map => self.$next(map))?.map(Into::into))
                }

                fn command(
                    &mut self,
                    map: &AnyMap,
                    robot: &mut Pose,
                ) -> Result<Option<Command>, InputError> {
                    $on!(map => self.next_command(map, robot))
                }

                fn rewind(&mut self) {
                    <$solver>::rewind(self)
                }

                fn end(&self) -> Option<Pos> {
                    <$solver>::end(self)
                }
            }
        };
    };
}
pub(crate) use forward_answer;

pub(crate) struct Query<G> {
    pub(crate) goal: G,
    pub(crate) heading: Option<Direction>,
}

impl<G> Query<G> {
    pub(crate) fn new(goal: G, heading: gridstep_direction) -> Outcome<Self> {
        let heading = to_heading(heading)?;
        Ok(Self { goal, heading })
    }
}

#[derive(Clone, Copy, PartialEq)]
#[repr(u8)]
enum Progress {
    /// No search has begun, or the last call ended it. A new struct is all zero bytes.
    NoAnswer = 0,
    Unread,
    PartlyRead,
    /// Read into a buffer. `GRIDSTEP_DONE` would now tell a robot that it has arrived.
    Copied,
}

/// A solver, and how far its answer has been read. The small fields come first, where a chip's
/// short instructions reach them.
#[repr(C)]
pub(crate) struct Session<S: Solver> {
    progress: Progress,
    robot: Pose,
    query: Query<S::Goal>,
    solver: S,
}

impl<S: Solver> Session<S> {
    /// Puts the robot at the start of the answer.
    fn place_robot(&mut self) {
        let heading = self.query.heading.unwrap_or(Direction::Up);
        self.robot = Pose::new(S::origin(&self.query.goal), heading);
        self.progress = Progress::Unread;
    }

    fn solve(&mut self, map: &AnyMap) -> Outcome<u32> {
        self.progress = Progress::NoAnswer;
        let total = self.solver.solve(map, &self.query)?;
        self.place_robot();
        Ok(total)
    }

    fn check_answer(&self) -> Outcome {
        match self.progress {
            Progress::NoAnswer => Err(Stop(GRIDSTEP_ERROR_NOTHING_TO_READ)),
            _ => Ok(()),
        }
    }

    fn next<T: Item>(&mut self, map: &AnyMap) -> Outcome<Option<T>> {
        if !matches!(self.progress, Progress::Unread | Progress::PartlyRead) {
            return Err(Stop(GRIDSTEP_ERROR_NOTHING_TO_READ));
        }
        let item = T::next(self, map);
        self.progress = match item {
            Ok(_) => Progress::PartlyRead,
            Err(_) => Progress::NoAnswer,
        };
        Ok(item?)
    }

    fn copy<T: Item>(&mut self, map: &AnyMap, buffer: &mut Buffer<T>) -> Outcome {
        // A rewind would be quicker, but callers have been promised the answer for this map.
        if matches!(self.progress, Progress::PartlyRead | Progress::Copied) {
            if S::can_repeat(&self.query.goal) {
                self.solve(map)?;
            } else {
                self.solver.rewind();
                self.place_robot();
            }
        }
        while let Some(item) = self.next(map)? {
            buffer.push(item);
        }
        self.progress = Progress::Copied;
        Ok(())
    }
}

/// A step or a command.
pub(crate) trait Item: Sized {
    fn next(session: &mut Session<impl Solver>, map: &AnyMap) -> Result<Option<Self>, InputError>;
}

impl Item for gridstep_step {
    fn next(session: &mut Session<impl Solver>, map: &AnyMap) -> Result<Option<Self>, InputError> {
        let Session { solver, robot, .. } = session;
        Ok(solver.step(map)?.map(|step| {
            *robot = Pose::new(after(robot.pos, step.direction()), step.direction());
            Self::new(step, robot.pos)
        }))
    }
}

impl Item for gridstep_command {
    fn next(session: &mut Session<impl Solver>, map: &AnyMap) -> Result<Option<Self>, InputError> {
        let turns_for_free =
            session.query.heading.is_none() && session.progress == Progress::Unread;
        let Session { solver, robot, .. } = session;
        let mut command = solver.command(map, robot)?;
        if turns_for_free && !matches!(command, Some(Command::Forward(_) | Command::Push(_))) {
            command = solver.command(map, robot)?;
        }
        Ok(command.map(|command| Self::new(command, *robot)))
    }
}

/// Whatever else is wrong with a solve, the answer of the last one must not stay readable.
#[inline(always)]
unsafe fn afresh<'a, S: Solver + 'a>(
    solver: *mut impl Opaque<Value = Session<S>>,
    map: *const gridstep_map,
) -> Outcome<(&'a mut Session<S>, &'a AnyMap)> {
    let session = unsafe { open_mut(solver) }?;
    session.progress = Progress::NoAnswer;
    Ok((session, unsafe { open(map) }?))
}

/// The solver itself, for a question that leaves nothing to read.
pub(crate) unsafe fn lend<'a, S: Solver + 'a>(
    solver: *mut impl Opaque<Value = Session<S>>,
    map: *const gridstep_map,
) -> Outcome<(&'a mut S, &'a AnyMap)> {
    unsafe { afresh(solver, map) }.map(|(session, map)| (&mut session.solver, map))
}

/// Lets `begin` start a search in a way of its own, whose answer is then read as any other.
pub(crate) unsafe fn adopt<S: Solver>(
    solver: *mut impl Opaque<Value = Session<S>>,
    map: *const gridstep_map,
    begin: impl FnOnce(&mut S, &AnyMap) -> Outcome<Query<S::Goal>>,
) -> Outcome {
    let (session, map) = unsafe { afresh(solver, map) }?;
    session.query = begin(&mut session.solver, map)?;
    session.place_robot();
    Ok(())
}

/// The body of each `_moves`, `_pushes` and `_cost` function.
pub(crate) unsafe fn total<S: Solver>(
    solver: *mut impl Opaque<Value = Session<S>>,
    map: *const gridstep_map,
    query: Outcome<Query<S::Goal>>,
    total: *mut u32,
) -> gridstep_status {
    status(|| {
        let ((session, map), store) = unsafe { (afresh(solver, map)?, optional_output(total)?) };
        session.solver.total(map, &query?).map(store)
    })
}

/// The body of each `_route` and `_plan` function.
pub(crate) unsafe fn solve<S: Solver>(
    solver: *mut impl Opaque<Value = Session<S>>,
    map: *const gridstep_map,
    query: Outcome<Query<S::Goal>>,
    total: *mut u32,
) -> gridstep_status {
    status(|| {
        let ((session, map), store) = unsafe { (afresh(solver, map)?, optional_output(total)?) };
        session.query = query?;
        session.solve(map).map(store)
    })
}

/// The body of each `_start` function.
pub(crate) unsafe fn start<S: Solver>(
    solver: *mut impl Opaque<Value = Session<S>>,
    map: *const gridstep_map,
    query: Outcome<Query<S::Goal>>,
) -> gridstep_status {
    status(|| {
        let (session, map) = unsafe { afresh(solver, map) }?;
        session.query = query?;
        session.solver.begin(map, &session.query)?;
        session.place_robot();
        Ok(())
    })
}

/// The body of each `_resume` function.
pub(crate) unsafe fn resume<S: Solver>(
    solver: *mut impl Opaque<Value = Session<S>>,
    map: *const gridstep_map,
    slices: u16,
    total: *mut u32,
) -> gridstep_status {
    status(|| {
        let (session, map) = unsafe { (open_mut(solver)?, open(map)?) };
        let store = unsafe { optional_output(total) }?;
        session.check_answer()?;
        let total = match session.solver.resume(map, slices) {
            Ok(progress) => found(Ok(ready(progress)?)),
            Err(error) => Err(error.into()),
        };
        total
            .map(store)
            .inspect_err(|_| session.progress = Progress::NoAnswer)
    })
}

/// The body of each `_rewind` function.
pub(crate) unsafe fn rewind<S: Solver>(
    solver: *mut impl Opaque<Value = Session<S>>,
) -> gridstep_status {
    status(|| {
        let session = unsafe { open_mut(solver) }?;
        session.check_answer()?;
        session.solver.rewind();
        session.place_robot();
        Ok(())
    })
}

/// The body of each `_end` function.
pub(crate) unsafe fn end<S: Solver>(
    solver: *const impl Opaque<Value = Session<S>>,
    end: *mut gridstep_pos,
) -> gridstep_status {
    status(|| {
        let (session, end) = unsafe { (open(solver)?, output(end)?) };
        session.check_answer()?;
        let pos = session.solver.end();
        end.write(pos.ok_or(Stop(GRIDSTEP_ERROR_NOTHING_TO_READ))?.into());
        Ok(())
    })
}

/// The body of each `_next_step` and `_next_command` function.
pub(crate) unsafe fn next<S: Solver, T: Item>(
    solver: *mut impl Opaque<Value = Session<S>>,
    map: *const gridstep_map,
    item: *mut T,
) -> gridstep_status {
    status(|| {
        let (session, map, item) = unsafe { (open_mut(solver)?, open(map)?, output(item)?) };
        item.write(session.next(map)?.ok_or(Stop(GRIDSTEP_DONE))?);
        Ok(())
    })
}

/// The body of each `_all_steps` and `_all_commands` function.
pub(crate) unsafe fn all<S: Solver, T: Item>(
    solver: *mut impl Opaque<Value = Session<S>>,
    map: *const gridstep_map,
    items: *mut T,
    capacity: usize,
    length: *mut usize,
) -> gridstep_status {
    status(|| {
        let mut buffer = unsafe { Buffer::new(items, capacity, length) }?;
        let (session, map) = unsafe { (open_mut(solver)?, open(map)?) };
        let copied = session.copy(map, &mut buffer);
        copied.inspect_err(|_| buffer.clear())?;
        buffer.finish()
    })
}
