//! Holds a C call to what its twin gives.
//!
//! Each macro takes `c_function(arguments) => twin`, and passes the function its outputs too. In
//! `twin`, `?` ends the call with the status that C must give.

use gridstep::{Direction, InputError, NextMove, Pos};
use gridstep_c::*;
use std::fmt::Debug;
use std::task::Poll;

/// For a call with no output.
macro_rules! same {
    ($function:ident($($argument:expr),*) => $twin:expr) => {{
        let status = unsafe { $function($($argument),*) };
        $crate::compare::output(status, (), || {
            $twin;
            Ok(())
        })
    }};
}

/// For a call with one output, which a failure must leave alone.
macro_rules! gives {
    ($function:ident($($argument:expr),*) => $twin:expr) => {{
        let mut output = Default::default();
        let status = unsafe { $function($($argument,)* &mut output) };
        $crate::compare::output(status, output, || Ok($twin))
    }};
}

/// For a call that fills a buffer of `capacity` items.
macro_rules! fills {
    ($capacity:expr, $function:ident($($argument:expr),*) => $twin:expr) => {{
        let (mut items, mut length) = (vec![Default::default(); $capacity.into()], usize::MAX);
        let status =
            unsafe { $function($($argument,)* items.as_mut_ptr(), items.len(), &mut length) };
        $crate::compare::buffer(status, &items, length, || Ok($twin))
    }};
}

#[track_caller]
pub fn output<T: Default + Debug + PartialEq>(
    status: gridstep_status,
    output: T,
    twin: impl FnOnce() -> Wanted<T>,
) {
    let wanted = twin().map_or_else(|Status(it)| (it, T::default()), |it| (GRIDSTEP_OK, it));
    assert_eq!((status, output), wanted);
}

#[track_caller]
pub fn buffer<T: PartialEq>(
    status: gridstep_status,
    buffer: &[T],
    length: usize,
    twin: impl FnOnce() -> Wanted<Vec<T>>,
) {
    let (wanted, items) = match twin() {
        Ok(items) if items.len() <= buffer.len() => (GRIDSTEP_OK, items),
        Ok(items) => (GRIDSTEP_ERROR_BUFFER_TOO_SHORT, items),
        Err(Status(wanted)) => (wanted, Vec::new()),
    };
    assert_eq!((status, length), (wanted, items.len()));
    assert!(buffer.iter().zip(&items).all(|(got, item)| got == item));
}

/// A value, or the status that C must give in its place.
pub type Wanted<T = ()> = Result<T, Status>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Status(pub gridstep_status);

pub const BAD_POINTER: Status = Status(GRIDSTEP_ERROR_BAD_POINTER);
pub const BAD_VALUE: Status = Status(GRIDSTEP_ERROR_BAD_VALUE);
pub const DONE: Status = Status(GRIDSTEP_DONE);
pub const NO_ROUTE: Status = Status(GRIDSTEP_NO_ROUTE);
pub const NOTHING_TO_READ: Status = Status(GRIDSTEP_ERROR_NOTHING_TO_READ);
pub const PENDING: Status = Status(GRIDSTEP_PENDING);
pub const WRONG_MAP: Status = Status(GRIDSTEP_ERROR_WRONG_MAP);

impl From<InputError> for Status {
    fn from(error: InputError) -> Self {
        Self(match error {
            InputError::OffMap(_) => GRIDSTEP_ERROR_OFF_MAP,
            InputError::OnWall(_) => GRIDSTEP_ERROR_ON_WALL,
            InputError::PlayerOnBox(_) => GRIDSTEP_ERROR_PLAYER_ON_BOX,
            InputError::OuterWall(..) => GRIDSTEP_ERROR_OUTER_WALL,
            InputError::NoGoals => GRIDSTEP_ERROR_NO_GOALS,
            InputError::BadSize { .. } => GRIDSTEP_ERROR_BAD_SIZE,
            InputError::MapChanged(_) => GRIDSTEP_ERROR_MAP_CHANGED,
            InputError::NothingToRead => GRIDSTEP_ERROR_NOTHING_TO_READ,
            InputError::ZeroWeight(_) => GRIDSTEP_ERROR_ZERO_WEIGHT,
            InputError::CostOverflow => GRIDSTEP_ERROR_COST_OVERFLOW,
            InputError::GoalNotChosen => GRIDSTEP_ERROR_GOAL_NOT_CHOSEN,
            other => panic!("no call here can give {other}"),
        })
    }
}

pub fn found<T>(answer: Result<Option<T>, InputError>) -> Wanted<T> {
    answer?.ok_or(NO_ROUTE)
}

pub fn ready<T>(progress: Result<Poll<T>, InputError>) -> Wanted<T> {
    match progress? {
        Poll::Ready(outcome) => Ok(outcome),
        Poll::Pending => Err(PENDING),
    }
}

/// Resumes until there is an outcome.
pub fn finished<T>(mut resume: impl FnMut(u16) -> Wanted<T>) -> Wanted<T> {
    loop {
        match resume(u16::MAX) {
            Err(PENDING) => {}
            outcome => return outcome,
        }
    }
}

/// All that `next` gives.
pub fn all<T>(mut next: impl FnMut() -> Wanted<Option<T>>) -> Wanted<Vec<T>> {
    std::iter::from_fn(|| next().transpose()).collect()
}

pub fn step(from: Pos, way: Direction) -> gridstep_step {
    gridstep_step {
        direction: way as u8,
        push: false,
        pos: from.neighbor(way).unwrap().into(),
    }
}

pub fn downhill(from: Pos, next: NextMove) -> Wanted<gridstep_step> {
    match next {
        NextMove::Go(way) => Ok(step(from, way)),
        NextMove::Arrived => Err(DONE),
        NextMove::NoWay => Err(NO_ROUTE),
    }
}
