//! Solving and reading, written once for the four solvers that give a route or a plan.

use crate::map::{AnyMap, gridstep_map};
use crate::memory::{Buffer, Opaque, open, open_mut, optional_output, output, write_zeroed};
use crate::status::*;
use crate::values::{gridstep_command, gridstep_direction, gridstep_step, to_heading};
use gridstep::{Command, Direction, InputError, Pos, Pose, Step};

/// The library's methods under common names.
pub(crate) trait Solver {
    /// The arguments of a solve, but for the map and the heading.
    type Goal;

    /// Where the robot starts.
    fn start(goal: &Self::Goal) -> Pos;

    /// The moves, pushes or cost alone.
    fn total(&mut self, map: &AnyMap, query: &Query<Self::Goal>) -> Outcome<u32>;

    /// The same, with steps to read afterward.
    fn solve(&mut self, map: &AnyMap, query: &Query<Self::Goal>) -> Outcome<u32>;

    fn step(&mut self, map: &AnyMap) -> Read<Step>;

    fn command(&mut self, map: &AnyMap, robot: &mut Pose) -> Read<Command>;
}

pub(crate) type Read<T> = Result<Option<T>, InputError>;

/// The grid of a plan has become a maze. A status holds no position, so any will do.
///
/// cbindgen:ignore
pub(crate) const NOW_A_MAZE: InputError = InputError::MapChanged(Pos::new(0, 0));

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

/// A solver, and how far its answer has been read.
pub(crate) struct Session<S: Solver> {
    solver: S,
    /// The query is kept so that a caller whose buffer was too short can have the answer again.
    answer: Option<(Query<S::Goal>, Reader)>,
}

impl<S: Solver> Session<S> {
    pub(crate) unsafe fn write_new(session: *mut Self) -> Outcome {
        unsafe {
            write_zeroed(&raw mut (*session).solver);
            (&raw mut (*session).answer).write(None);
        }
        Ok(())
    }

    fn solve(&mut self, map: &AnyMap, query: Query<S::Goal>) -> Outcome<u32> {
        let total = self.solver.solve(map, &query)?;
        let reader = Reader::new(S::start(&query.goal), query.heading);
        self.answer = Some((query, reader));
        Ok(total)
    }

    fn next<T: Item>(&mut self, map: &AnyMap) -> Outcome<Option<T>> {
        let reader = match &mut self.answer {
            Some((_, reader)) if reader.progress != Progress::Copied => reader,
            _ => return Err(Stop(GRIDSTEP_ERROR_NOTHING_TO_READ)),
        };
        let item = T::next(reader, &mut self.solver, map);
        reader.progress = Progress::Started;
        item.inspect_err(|_| self.answer = None)
    }

    fn copy<T: Item>(&mut self, map: &AnyMap, buffer: &mut Buffer<T>) -> Outcome {
        let begun = |(_, reader): &mut (_, Reader)| reader.progress != Progress::Unread;
        if let Some((query, _)) = self.answer.take_if(begun) {
            self.solve(map, query)?;
        }
        while let Some(item) = self.next(map)? {
            buffer.push(item);
        }
        if let Some((_, reader)) = &mut self.answer {
            reader.progress = Progress::Copied;
        }
        Ok(())
    }
}

#[derive(PartialEq)]
enum Progress {
    Unread,
    Started,
    /// Read into a buffer. `GRIDSTEP_DONE` would now tell a robot that it has arrived.
    Copied,
}

pub(crate) struct Reader {
    robot: Pose,
    any_heading: bool,
    progress: Progress,
}

impl Reader {
    fn new(start: Pos, heading: Option<Direction>) -> Self {
        Self {
            robot: Pose::new(start, heading.unwrap_or(Direction::Up)),
            any_heading: heading.is_none(),
            progress: Progress::Unread,
        }
    }
}

/// A step or a command.
pub(crate) trait Item: Sized {
    fn next(reader: &mut Reader, solver: &mut impl Solver, map: &AnyMap) -> Outcome<Option<Self>>;
}

impl Item for gridstep_step {
    fn next(reader: &mut Reader, solver: &mut impl Solver, map: &AnyMap) -> Outcome<Option<Self>> {
        Ok(solver.step(map)?.and_then(|step| {
            let heading = step.direction();
            reader.robot = Pose::new(reader.robot.pos.neighbor(heading)?, heading);
            Some(Self::new(step, reader.robot.pos))
        }))
    }
}

impl Item for gridstep_command {
    fn next(reader: &mut Reader, solver: &mut impl Solver, map: &AnyMap) -> Outcome<Option<Self>> {
        let mut command = solver.command(map, &mut reader.robot)?;
        let drives = matches!(command, Some(Command::Forward(_) | Command::Push(_)));
        if reader.any_heading && reader.progress == Progress::Unread && !drives {
            command = solver.command(map, &mut reader.robot)?;
        }
        Ok(command.map(|command| Self::new(command, reader.robot)))
    }
}

/// Whatever else is wrong with a solve, the answer of the last one must not stay readable.
unsafe fn begin<'a, S: Solver + 'a>(
    solver: *mut impl Opaque<Value = Session<S>>,
    map: *const gridstep_map,
) -> Outcome<(&'a mut Session<S>, &'a AnyMap)> {
    let session = unsafe { open_mut(solver) }?;
    session.answer = None;
    Ok((session, unsafe { open(map) }?))
}

/// The body of each `_moves`, `_pushes` and `_cost` function.
pub(crate) unsafe fn total<S: Solver>(
    solver: *mut impl Opaque<Value = Session<S>>,
    map: *const gridstep_map,
    query: Outcome<Query<S::Goal>>,
    total: *mut u32,
) -> gridstep_status {
    status(|| {
        let ((session, map), store) = unsafe { (begin(solver, map)?, optional_output(total)?) };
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
        let ((session, map), store) = unsafe { (begin(solver, map)?, optional_output(total)?) };
        session.solve(map, query?).map(store)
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
