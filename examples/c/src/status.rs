//! What every function returns.

use core::ffi::{c_char, c_int};
use core::num::NonZeroI8;
use core::task::Poll;
use gridstep::InputError;

/// What a call came to. Errors are negative, and the other statuses are answers.
pub type gridstep_status = c_int;

/// The call did what it says, and has written its outputs.
pub const GRIDSTEP_OK: gridstep_status = 0;
/// It is proven that no route or plan exists.
pub const GRIDSTEP_NO_ROUTE: gridstep_status = 1;
/// No step is left: the robot, or the box, is at the goal.
pub const GRIDSTEP_DONE: gridstep_status = 2;
/// The search needs more slices: call `_resume` again.
pub const GRIDSTEP_PENDING: gridstep_status = 4;
/// A pointer is null, or not aligned for its type, or an output overlaps what the call reads.
pub const GRIDSTEP_ERROR_BAD_POINTER: gridstep_status = -1;
/// A map, a set or a solver has not been through its `_init` function.
pub const GRIDSTEP_ERROR_NOT_INITIALIZED: gridstep_status = -2;
/// This header and the archive come from different builds.
pub const GRIDSTEP_ERROR_HEADER_MISMATCH: gridstep_status = -3;
/// A direction, cell or wall is none of the constants that the function takes.
pub const GRIDSTEP_ERROR_BAD_VALUE: gridstep_status = -4;
/// A map would be empty, or exceed `GRIDSTEP_MAX_ROWS` or `GRIDSTEP_MAX_COLS`; a map is too large
/// for a solver that stays at 32 a side; or a table of weights is not the size of its grid.
pub const GRIDSTEP_ERROR_BAD_SIZE: gridstep_status = -5;
/// The text is no map of the kind asked for, or is too large a map.
pub const GRIDSTEP_ERROR_BAD_TEXT: gridstep_status = -6;
/// The function needs a grid and got a maze, or the reverse.
pub const GRIDSTEP_ERROR_WRONG_MAP: gridstep_status = -7;
/// A position is outside the map.
pub const GRIDSTEP_ERROR_OFF_MAP: gridstep_status = -8;
/// A position is a wall.
pub const GRIDSTEP_ERROR_ON_WALL: gridstep_status = -9;
/// The player and the box share a cell.
pub const GRIDSTEP_ERROR_PLAYER_ON_BOX: gridstep_status = -10;
/// The outer wall of a maze stays closed.
pub const GRIDSTEP_ERROR_OUTER_WALL: gridstep_status = -11;
/// The list of goals is empty.
pub const GRIDSTEP_ERROR_NO_GOALS: gridstep_status = -12;
/// There is a plan or a route, but its cost does not fit in 32 bits.
pub const GRIDSTEP_ERROR_COST_OVERFLOW: gridstep_status = -13;
/// The map has changed since the solve, and the answer cannot go on. Solve again.
pub const GRIDSTEP_ERROR_MAP_CHANGED: gridstep_status = -14;
/// The solver holds no route, plan or distances to read.
pub const GRIDSTEP_ERROR_NOTHING_TO_READ: gridstep_status = -15;
/// The buffer is too short. The length that it needs has been written.
pub const GRIDSTEP_ERROR_BUFFER_TOO_SHORT: gridstep_status = -16;
/// No record has been saved here: the first 8 bytes are all 0xFF, or all 0.
pub const GRIDSTEP_ERROR_ERASED: gridstep_status = -17;
/// The bytes are not those that were packed, as after a torn write or a flipped bit.
pub const GRIDSTEP_ERROR_DAMAGED: gridstep_status = -18;
/// A later release of gridstep wrote the record.
pub const GRIDSTEP_ERROR_LATER_VERSION: gridstep_status = -19;
/// The record holds something else, such as a grid where a maze is asked for.
pub const GRIDSTEP_ERROR_WRONG_KIND: gridstep_status = -20;
/// A field of the dynamics is 0, a top speed is below the turn speed, or a time is over 65,535 ms.
pub const GRIDSTEP_ERROR_BAD_DYNAMICS: gridstep_status = -21;
/// The route turns about, turns three times running to one side, or is too long for the times.
pub const GRIDSTEP_ERROR_BAD_RUN: gridstep_status = -22;
/// A floor cell that the search needs has the weight 0.
pub const GRIDSTEP_ERROR_ZERO_WEIGHT: gridstep_status = -23;
/// After `gridstep_walker_start_to_any` or `_start_toward`, the route was asked for before
/// `_resume_to_any` or `_resume_toward` had found it. Start again.
pub const GRIDSTEP_ERROR_GOAL_NOT_CHOSEN: gridstep_status = -24;

/// A pointer to the text of a status. The macro `$store` decides where the texts lie.
macro_rules! text_of {
    ($status:expr, $store:ident) => {
        match $status {
            GRIDSTEP_OK => $store!(c"ok"),
            GRIDSTEP_NO_ROUTE => $store!(c"no route"),
            GRIDSTEP_DONE => $store!(c"done"),
            GRIDSTEP_PENDING => $store!(c"pending"),
            GRIDSTEP_ERROR_BAD_POINTER => $store!(c"a pointer is null or misaligned"),
            GRIDSTEP_ERROR_NOT_INITIALIZED => $store!(c"the map or solver is not initialized"),
            GRIDSTEP_ERROR_HEADER_MISMATCH => $store!(c"gridstep.h does not match libgridstep.a"),
            GRIDSTEP_ERROR_BAD_VALUE => $store!(c"a direction, cell or wall is out of range"),
            GRIDSTEP_ERROR_BAD_SIZE => $store!(c"the map is empty or over capacity"),
            GRIDSTEP_ERROR_BAD_TEXT => $store!(c"the text cannot be read as a map"),
            GRIDSTEP_ERROR_WRONG_MAP => $store!(c"a maze in place of a grid, or the reverse"),
            GRIDSTEP_ERROR_OFF_MAP => $store!(c"a position is off the map"),
            GRIDSTEP_ERROR_ON_WALL => $store!(c"a position is a wall"),
            GRIDSTEP_ERROR_PLAYER_ON_BOX => $store!(c"the player stands on the box"),
            GRIDSTEP_ERROR_OUTER_WALL => $store!(c"the outer wall must stay closed"),
            GRIDSTEP_ERROR_NO_GOALS => $store!(c"there are no goals"),
            GRIDSTEP_ERROR_COST_OVERFLOW => $store!(c"the cost does not fit in 32 bits"),
            GRIDSTEP_ERROR_MAP_CHANGED => $store!(c"the map has changed since the solve"),
            GRIDSTEP_ERROR_NOTHING_TO_READ => $store!(c"the solver holds no answer to read"),
            GRIDSTEP_ERROR_BUFFER_TOO_SHORT => $store!(c"the buffer is too short"),
            GRIDSTEP_ERROR_ERASED => $store!(c"the memory is erased"),
            GRIDSTEP_ERROR_DAMAGED => $store!(c"the record is damaged"),
            GRIDSTEP_ERROR_LATER_VERSION => $store!(c"the record needs a later release"),
            GRIDSTEP_ERROR_WRONG_KIND => $store!(c"the record holds another kind of value"),
            GRIDSTEP_ERROR_BAD_DYNAMICS => $store!(c"the dynamics have a 0, or too low a speed"),
            GRIDSTEP_ERROR_BAD_RUN => $store!(c"the route is no speed run"),
            GRIDSTEP_ERROR_ZERO_WEIGHT => $store!(c"a weight is 0"),
            GRIDSTEP_ERROR_GOAL_NOT_CHOSEN => $store!(c"no goal has been chosen yet"),
            _ => $store!(c"unknown status"),
        }
    };
}

macro_rules! constant {
    ($text:expr) => {
        $text.as_ptr()
    };
}

/// The status in words, such as "no route". Never null, whatever the number.
/// On AVR, a program that calls this keeps all the texts in RAM: prefer `gridstep_status_text_P`.
#[unsafe(no_mangle)]
pub extern "C" fn gridstep_status_text(status: gridstep_status) -> *const c_char {
    text_of!(status, constant)
}

/// The same text, but on AVR in flash, for `puts_P` or as Arduino's `__FlashStringHelper`.
#[unsafe(no_mangle)]
pub extern "C" fn gridstep_status_text_P(status: gridstep_status) -> *const c_char {
    #[cfg(target_arch = "avr")]
    macro_rules! constant {
        ($text:expr) => {
            crate::flash::in_flash!($text.to_bytes())
        };
    }
    text_of!(status, constant)
}

/// Any status but `GRIDSTEP_OK`, so that `?` can end a call with it.
/// As a byte that is never 0, an `Outcome` is the status itself, which saves flash in every call.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Stop {
    status: NonZeroI8,
}

#[allow(non_snake_case)] // It stands for a tuple struct's constructor.
#[inline(always)]
pub(crate) fn Stop(status: gridstep_status) -> Stop {
    let status = NonZeroI8::new(status as i8).unwrap_or(NonZeroI8::MIN);
    Stop { status }
}

pub(crate) type Outcome<T = ()> = Result<T, Stop>;

impl From<InputError> for Stop {
    #[inline(never)] // Or each caller gets a table of its own.
    fn from(error: InputError) -> Self {
        Stop(match error {
            InputError::OffMap(_) => GRIDSTEP_ERROR_OFF_MAP,
            InputError::OnWall(_) => GRIDSTEP_ERROR_ON_WALL,
            InputError::PlayerOnBox(_) => GRIDSTEP_ERROR_PLAYER_ON_BOX,
            InputError::OuterWall(..) => GRIDSTEP_ERROR_OUTER_WALL,
            InputError::NoGoals => GRIDSTEP_ERROR_NO_GOALS,
            InputError::BadSize { .. } => GRIDSTEP_ERROR_BAD_SIZE,
            InputError::CostOverflow => GRIDSTEP_ERROR_COST_OVERFLOW,
            InputError::MapChanged(_) => GRIDSTEP_ERROR_MAP_CHANGED,
            InputError::NothingToRead => GRIDSTEP_ERROR_NOTHING_TO_READ,
            InputError::ZeroWeight(_) => GRIDSTEP_ERROR_ZERO_WEIGHT,
            InputError::GoalNotChosen => GRIDSTEP_ERROR_GOAL_NOT_CHOSEN,
            _ => GRIDSTEP_ERROR_BAD_VALUE,
        })
    }
}

/// The status of a function's body.
pub(crate) fn status(body: impl FnOnce() -> Outcome) -> gridstep_status {
    body().map_or_else(|stop| stop.status.get().into(), |()| GRIDSTEP_OK)
}

/// The answer of a solve, or the status that says why there is none.
pub(crate) fn found<T>(answer: Result<Option<T>, InputError>) -> Outcome<T> {
    answer?.ok_or(Stop(GRIDSTEP_NO_ROUTE))
}

/// What a slice has finished, or `GRIDSTEP_PENDING`.
pub(crate) fn ready<T>(progress: Poll<T>) -> Outcome<T> {
    match progress {
        Poll::Ready(outcome) => Ok(outcome),
        Poll::Pending => Err(Stop(GRIDSTEP_PENDING)),
    }
}
