//! Holds a C call to what its twin gave.

use crate::input::{Below, Heading, Spot};
use gridstep::{Direction, InputError, Pos, Unknown, Wall};
use gridstep_c::*;
use std::fmt::Debug;
use std::task::Poll;

/// A value, or the status that C must give in its place.
pub type Wanted<T = ()> = Result<T, Status>;

#[derive(Debug, PartialEq)]
pub struct Status(pub gridstep_status);

pub const BAD_VALUE: Status = Status(GRIDSTEP_ERROR_BAD_VALUE);
pub const NO_ROUTE: Status = Status(GRIDSTEP_NO_ROUTE);
pub const DONE: Status = Status(GRIDSTEP_DONE);
pub const NOTHING_TO_READ: Status = Status(GRIDSTEP_ERROR_NOTHING_TO_READ);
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
            other => panic!("no call here can give {other}"),
        })
    }
}

/// Checks a call that has no output, and says whether it went well.
#[track_caller]
pub fn same(status: gridstep_status, twin: impl FnOnce() -> Wanted) -> bool {
    gives(|_| status, twin)
}

/// Checks a call with one output, which a failure must leave alone.
#[track_caller]
pub fn gives<T: Default + Debug + PartialEq>(
    call: impl FnOnce(&mut T) -> gridstep_status,
    twin: impl FnOnce() -> Wanted<T>,
) -> bool {
    let mut output = T::default();
    let status = call(&mut output);
    let wanted = twin().map_or_else(|Status(it)| (it, T::default()), |it| (GRIDSTEP_OK, it));
    assert_eq!((status, output), wanted);
    status == GRIDSTEP_OK
}

/// Checks a call that fills a buffer of `capacity` items.
#[track_caller]
pub fn fills<T: Clone + Default + Debug + PartialEq>(
    capacity: u8,
    call: impl FnOnce(*mut T, usize, &mut usize) -> gridstep_status,
    twin: impl FnOnce() -> Wanted<Vec<T>>,
) {
    let (mut buffer, mut length) = (vec![T::default(); capacity.into()], usize::MAX);
    let status = call(buffer.as_mut_ptr(), buffer.len(), &mut length);
    match twin() {
        Ok(items) => {
            let fits = items.len() <= buffer.len();
            let wanted = [GRIDSTEP_ERROR_BUFFER_TOO_SHORT, GRIDSTEP_OK][usize::from(fits)];
            assert_eq!((status, length), (wanted, items.len()));
            assert!(buffer.iter().zip(&items).all(|(got, item)| got == item));
        }
        Err(Status(wanted)) => assert_eq!((status, length), (wanted, 0)),
    }
}

pub fn one_of<T: Copy, const N: u8>(values: &[T], index: Below<N>) -> Wanted<T> {
    values.get(usize::from(index.0)).copied().ok_or(BAD_VALUE)
}

pub fn direction(index: Below<4>) -> Wanted<Direction> {
    use Direction::*;
    one_of(&[Up, Right, Down, Left], index)
}

pub fn heading(heading: Heading) -> Wanted<Option<Direction>> {
    let is_given = heading.get() != GRIDSTEP_ANY_HEADING;
    is_given
        .then(|| direction(Below(heading.get())))
        .transpose()
}

pub const WALLS: [Wall; 3] = [Wall::Open, Wall::Closed, Wall::Unknown];

pub fn unknown(index: Below<2>) -> Wanted<Unknown> {
    one_of(&[Unknown::Open, Unknown::Closed], index)
}

pub fn pos(spot: Spot) -> Pos {
    spot.pos().into()
}

pub fn ready<T>(progress: Poll<T>) -> Wanted<T> {
    match progress {
        Poll::Ready(outcome) => Ok(outcome),
        Poll::Pending => Err(Status(GRIDSTEP_PENDING)),
    }
}

/// Resumes until there is an outcome.
pub fn finished<T>(mut resume: impl FnMut(u16) -> Wanted<T>) -> Wanted<T> {
    loop {
        match resume(u16::MAX) {
            Err(Status(GRIDSTEP_PENDING)) => {}
            outcome => return outcome,
        }
    }
}

pub fn step(from: Pos, way: Direction) -> gridstep_step {
    gridstep_step {
        direction: way as u8,
        push: false,
        pos: from.neighbor(way).unwrap().into(),
    }
}
