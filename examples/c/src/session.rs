//! The bodies of the functions that every solver with a route or a plan has.
//!
//! The library searches and reads. What C adds is what a Rust caller holds itself: the robot's pose,
//! and the view of the maze.

use crate::call::{NextCommand, NextStep, Resume, Solver};
use crate::map::{AnyMap, gridstep_map};
use crate::memory::{Buffer, Opaque, open, open_mut, optional_output, output};
use crate::status::*;
use crate::values::*;
use core::task::Poll;
use gridstep::{Command, Direction, InputError, Pos, Pose, Step, Unknown};

#[derive(Clone, Copy, PartialEq)]
#[repr(u8)]
enum Progress {
    /// No search has begun, or the last call ended it. A solve can fail on its arguments before the
    /// library sees it, and must still spoil the last. A new struct is all zero bytes.
    NoAnswer = 0,
    Unread,
    PartlyRead,
    /// Read into a buffer. `GRIDSTEP_DONE` would now tell a robot that it has arrived.
    Copied,
}

/// A solver, and how far its answer has been read. The small fields come first, where a chip's
/// short instructions reach them.
#[repr(C)]
pub(crate) struct Session<S> {
    progress: Progress,
    /// How the solve saw unknown walls, and so how its answer is read.
    pub(crate) unknown: Unknown,
    pub(crate) from: Pos,
    pub(crate) heading: Option<Direction>,
    pub(crate) robot: Pose,
    pub(crate) solver: S,
}

impl<S> Session<S> {
    /// Puts the robot at the start of the answer.
    pub(crate) fn place_robot(&mut self) {
        self.robot = Pose::new(self.from, self.heading.unwrap_or(Direction::Up));
        self.progress = Progress::Unread;
    }

    /// The solver itself, for a mouse to race with. That leaves nothing to read.
    pub(crate) fn lend(&mut self) -> &mut S {
        self.progress = Progress::NoAnswer;
        &mut self.solver
    }

    pub(crate) fn check_answer(&self) -> Outcome {
        match self.progress {
            Progress::NoAnswer => Err(Stop(GRIDSTEP_ERROR_NOTHING_TO_READ)),
            _ => Ok(()),
        }
    }

    /// Makes a call that needs an answer, and that ends it if it fails.
    #[inline(always)]
    pub(crate) fn go_on<T>(&mut self, call: impl FnOnce(&mut Self) -> Outcome<T>) -> Outcome<T> {
        self.check_answer()?;
        call(self).inspect_err(|_| self.progress = Progress::NoAnswer)
    }

    /// The total, or the status that says why `slices` has not found one.
    #[inline(always)]
    pub(crate) fn resume(
        &mut self,
        slices: impl FnOnce(&mut S, Unknown) -> Result<Poll<Option<u32>>, InputError>,
    ) -> Outcome<u32> {
        ready(self.go_on(|it| match slices(&mut it.solver, it.unknown)? {
            Poll::Ready(total) => found(Ok(total)).map(Poll::Ready),
            Poll::Pending => Ok(Poll::Pending),
        })?)
    }
}

impl<S: Solver> Session<S> {
    pub(crate) fn rewind(&mut self) -> Outcome {
        self.check_answer()?;
        self.solver.rewind();
        self.place_robot();
        Ok(())
    }

    pub(crate) fn end(&self) -> Outcome<Pos> {
        self.check_answer()?;
        (self.solver.end()).ok_or(Stop(GRIDSTEP_ERROR_NOTHING_TO_READ))
    }

    pub(crate) fn next<T: Item>(&mut self, map: &AnyMap) -> Outcome<Option<T>> {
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
}

/// A step or a command.
pub(crate) trait Item: Sized {
    fn next(it: &mut Session<impl Solver>, map: &AnyMap) -> Result<Option<Self>, InputError>;
}

impl Item for gridstep_step {
    fn next(it: &mut Session<impl Solver>, map: &AnyMap) -> Result<Option<Self>, InputError> {
        let step = it.solver.make(NextStep, map, it.unknown)?;
        Ok(step.map(|step: Step| {
            it.robot = Pose::new(after(it.robot.pos, step.direction()), step.direction());
            Self::new(step, it.robot.pos)
        }))
    }
}

impl Item for gridstep_command {
    fn next(it: &mut Session<impl Solver>, map: &AnyMap) -> Result<Option<Self>, InputError> {
        let turns_for_free = it.heading.is_none() && it.progress == Progress::Unread;
        let mut next = || it.solver.make(NextCommand(&mut it.robot), map, it.unknown);
        let mut command = next()?;
        if turns_for_free && !matches!(command, Some(Command::Forward(_) | Command::Push(_))) {
            command = next()?;
        }
        Ok(command.map(|command| Self::new(command, it.robot)))
    }
}

/// Where the robot is, and how unknown walls count: `None` leaves that to the map.
pub(crate) type Start = (Pos, gridstep_direction, Option<gridstep_wall>);

/// Whatever else is wrong with a solve, the answer of the last one must not stay readable.
#[inline(always)]
pub(crate) unsafe fn afresh<'a, S: 'a>(
    solver: *mut impl Opaque<Value = Session<S>>,
) -> Outcome<&'a mut Session<S>> {
    let session = unsafe { open_mut(solver) }?;
    session.progress = Progress::NoAnswer;
    Ok(session)
}

/// The body of each question that leaves nothing to read.
pub(crate) unsafe fn ask<S>(
    solver: *mut impl Opaque<Value = Session<S>>,
    map: *const gridstep_map,
    question: impl FnOnce(&mut S, &AnyMap) -> Outcome,
) -> gridstep_status {
    status(|| unsafe { question(&mut afresh(solver)?.solver, open(map)?) })
}

/// The body of each `_moves`, `_pushes` and `_cost` function.
pub(crate) unsafe fn total<S>(
    solver: *mut impl Opaque<Value = Session<S>>,
    map: *const gridstep_map,
    total: *mut u32,
    search: impl FnOnce(&mut S, &AnyMap) -> Outcome<u32>,
) -> gridstep_status {
    unsafe {
        ask(solver, map, |solver, map| {
            let store = optional_output(total)?;
            search(solver, map).map(store)
        })
    }
}

/// The body of each `_route` and `_plan` function.
pub(crate) unsafe fn solve<S>(
    solver: *mut impl Opaque<Value = Session<S>>,
    map: *const gridstep_map,
    (from, heading, unknown_as): Start,
    total: *mut u32,
    search: impl FnOnce(&mut Session<S>, &AnyMap) -> Outcome<u32>,
) -> gridstep_status {
    status(|| {
        let (session, map) = unsafe { (afresh(solver)?, open(map)?) };
        let store = unsafe { optional_output(total) }?;
        (session.from, session.heading) = (from, to_heading(heading)?);
        session.unknown = unknown_as.map_or(Ok(map.unknown()), to_unknown)?;
        store(search(session, map)?);
        session.place_robot();
        Ok(())
    })
}

/// The body of each `_start` function.
pub(crate) unsafe fn start<S>(
    solver: *mut impl Opaque<Value = Session<S>>,
    map: *const gridstep_map,
    start: Start,
    begin: impl FnOnce(&mut Session<S>, &AnyMap) -> Outcome,
) -> gridstep_status {
    let search = |session: &mut Session<S>, map: &AnyMap| begin(session, map).map(|()| 0);
    unsafe { solve(solver, map, start, core::ptr::null_mut(), search) }
}

/// Does a whole search by its slices, so that it is compiled only once. It has been `started`.
#[cfg(not(target_arch = "avr"))]
pub(crate) unsafe fn finish<S>(
    solver: *mut impl Opaque<Value = Session<S>>,
    started: gridstep_status,
    resume: impl Fn(u16) -> gridstep_status,
) -> gridstep_status {
    if started != GRIDSTEP_OK {
        return started;
    }
    loop {
        match resume(u16::MAX) {
            GRIDSTEP_PENDING => {}
            GRIDSTEP_OK => return GRIDSTEP_OK,
            failure => {
                _ = unsafe { afresh(solver) };
                return failure;
            }
        }
    }
}

/// The body of each `_resume` function.
pub(crate) unsafe fn resume<S: Solver>(
    solver: *mut impl Opaque<Value = Session<S>>,
    map: *const gridstep_map,
    slices: u16,
    total: *mut u32,
) -> gridstep_status {
    status(|| {
        let (it, map, store) = unsafe { (open_mut(solver)?, open(map)?, optional_output(total)?) };
        (it.resume(|solver, unknown| solver.make(Resume(slices), map, unknown))).map(store)
    })
}

/// The body of each `_rewind` function.
pub(crate) unsafe fn rewind<S: Solver>(
    solver: *mut impl Opaque<Value = Session<S>>,
) -> gridstep_status {
    status(|| unsafe { open_mut(solver) }?.rewind())
}

/// The body of each `_end` function.
pub(crate) unsafe fn end<S: Solver>(
    solver: *const impl Opaque<Value = Session<S>>,
    end: *mut gridstep_pos,
) -> gridstep_status {
    status(|| {
        let (session, end) = unsafe { (open(solver)?, output(end)?) };
        end.write(session.end()?.into());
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
        session.rewind()?;
        buffer.fill(|| session.next(map))?;
        session.progress = Progress::Copied;
        buffer.finish()
    })
}
