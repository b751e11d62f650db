//! A mouse's times, and the maneuvers and the time of any route.

use crate::memory::{self, Buffer, input, output};
use crate::status::*;
use crate::values::*;
use gridstep::{DiagonalTimes, Dynamics, Maneuver, RunError, RunTimes, Side};

/// What a piece of a speed run is.
pub type gridstep_maneuver_kind = u8;
/// Straight through some cells. The start and the goal count as straight cells.
pub const GRIDSTEP_MANEUVER_STRAIGHT: gridstep_maneuver_kind = 0;
/// Along a diagonal, across the corners of some cells.
pub const GRIDSTEP_MANEUVER_DIAGONAL: gridstep_maneuver_kind = 1;
/// A quarter turn, in one cell.
pub const GRIDSTEP_MANEUVER_TURN90: gridstep_maneuver_kind = 2;
/// A half turn, in two cells.
pub const GRIDSTEP_MANEUVER_TURN180: gridstep_maneuver_kind = 3;
/// From a straight onto a diagonal, in one cell.
pub const GRIDSTEP_MANEUVER_IN45: gridstep_maneuver_kind = 4;
/// From a straight onto a diagonal, in two cells.
pub const GRIDSTEP_MANEUVER_IN135: gridstep_maneuver_kind = 5;
/// From a diagonal onto a straight, in one cell.
pub const GRIDSTEP_MANEUVER_OUT45: gridstep_maneuver_kind = 6;
/// From a diagonal onto a straight, in two cells.
pub const GRIDSTEP_MANEUVER_OUT135: gridstep_maneuver_kind = 7;
/// From one diagonal onto another, in two cells.
pub const GRIDSTEP_MANEUVER_DIAGONAL90: gridstep_maneuver_kind = 8;

/// One piece of a speed run, from the middle of one gap in the walls to the middle of another.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct gridstep_maneuver {
    /// What to drive.
    pub kind: gridstep_maneuver_kind,
    /// As the mouse sees it: `GRIDSTEP_LEFT` or `GRIDSTEP_RIGHT` for a turn, else `GRIDSTEP_UP`.
    pub side: gridstep_direction,
    /// How many cells it crosses.
    pub cells: u8,
}

/// How long a mouse takes for each maneuver, in a unit of your choice. Any values will do.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct gridstep_run_times {
    /// Entry `k - 1` is for a whole straight of `k` cells, so the table can hold acceleration.
    pub straight: [u16; 32],
    /// `GRIDSTEP_MANEUVER_TURN90`.
    pub turn90: u16,
    /// `GRIDSTEP_MANEUVER_TURN180`.
    pub turn180: u16,
    /// 0 for a mouse that takes a zigzag as one turn after another. The rest is then not read.
    pub has_diagonals: u16,
    /// Entry `m - 1` is for a whole diagonal of `m` cells, between the turns at its ends.
    pub diagonal: [u16; 64],
    /// `GRIDSTEP_MANEUVER_IN45`.
    pub in45: u16,
    /// `GRIDSTEP_MANEUVER_IN135`.
    pub in135: u16,
    /// `GRIDSTEP_MANEUVER_OUT45`.
    pub out45: u16,
    /// `GRIDSTEP_MANEUVER_OUT135`.
    pub out135: u16,
    /// `GRIDSTEP_MANEUVER_DIAGONAL90`.
    pub diagonal90: u16,
}

/// A mouse that takes every turn at one speed, and speeds up and brakes evenly in between.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct gridstep_dynamics {
    /// The side of a cell in mm: 180 in a classic maze, and 90 in a half-size one.
    pub cell_size: u16,
    /// In mm/s/s, for speeding up and for braking.
    pub acceleration: u16,
    /// In mm/s. Every straight and every diagonal begins and ends at this speed.
    pub turn_speed: u16,
    /// The top speed on a straight, in mm/s.
    pub straight_speed: u16,
    /// The top speed on a diagonal in mm/s, or 0 for a mouse that drives none.
    pub diagonal_speed: u16,
}

impl From<Maneuver> for gridstep_maneuver {
    fn from(maneuver: Maneuver) -> Self {
        let (kind, side) = match maneuver {
            Maneuver::Straight(_) => (GRIDSTEP_MANEUVER_STRAIGHT, None),
            Maneuver::Diagonal(_) => (GRIDSTEP_MANEUVER_DIAGONAL, None),
            Maneuver::Turn90(side) => (GRIDSTEP_MANEUVER_TURN90, Some(side)),
            Maneuver::Turn180(side) => (GRIDSTEP_MANEUVER_TURN180, Some(side)),
            Maneuver::In45(side) => (GRIDSTEP_MANEUVER_IN45, Some(side)),
            Maneuver::In135(side) => (GRIDSTEP_MANEUVER_IN135, Some(side)),
            Maneuver::Out45(side) => (GRIDSTEP_MANEUVER_OUT45, Some(side)),
            Maneuver::Out135(side) => (GRIDSTEP_MANEUVER_OUT135, Some(side)),
            Maneuver::Diagonal90(side) => (GRIDSTEP_MANEUVER_DIAGONAL90, Some(side)),
        };
        let side = match side {
            None => GRIDSTEP_UP,
            Some(Side::Left) => GRIDSTEP_LEFT,
            Some(Side::Right) => GRIDSTEP_RIGHT,
        };
        let cells = maneuver.cells();
        Self { kind, side, cells }
    }
}

impl From<&gridstep_run_times> for RunTimes {
    fn from(times: &gridstep_run_times) -> Self {
        let diagonals = || DiagonalTimes {
            diagonal: times.diagonal,
            in45: times.in45,
            in135: times.in135,
            out45: times.out45,
            out135: times.out135,
            diagonal90: times.diagonal90,
        };
        Self {
            straight: times.straight,
            turn90: times.turn90,
            turn180: times.turn180,
            diagonals: (times.has_diagonals != 0).then(diagonals),
        }
    }
}

impl From<&RunTimes> for gridstep_run_times {
    fn from(times: &RunTimes) -> Self {
        let diagonals = times.diagonals.as_ref();
        Self {
            straight: times.straight,
            turn90: times.turn90,
            turn180: times.turn180,
            has_diagonals: diagonals.is_some().into(),
            diagonal: diagonals.map_or([0; 64], |it| it.diagonal),
            in45: diagonals.map_or(0, |it| it.in45),
            in135: diagonals.map_or(0, |it| it.in135),
            out45: diagonals.map_or(0, |it| it.out45),
            out135: diagonals.map_or(0, |it| it.out135),
            diagonal90: diagonals.map_or(0, |it| it.diagonal90),
        }
    }
}

impl From<RunError> for Stop {
    fn from(error: RunError) -> Self {
        Stop(match error {
            RunError::TimeOverflow => GRIDSTEP_ERROR_COST_OVERFLOW,
            _ => GRIDSTEP_ERROR_BAD_RUN,
        })
    }
}

/// Gets the times of such a mouse, each to the nearest millisecond.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_run_times_from_dynamics(
    times: *mut gridstep_run_times,
    mouse: *const gridstep_dynamics,
) -> gridstep_status {
    status(|| {
        let mouse = *unsafe { input(mouse) }?;
        let times = unsafe { output(times) }?;
        let found = RunTimes::from_dynamics(Dynamics {
            cell_size: mouse.cell_size,
            acceleration: mouse.acceleration,
            turn_speed: mouse.turn_speed,
            straight_speed: mouse.straight_speed,
            diagonal_speed: (mouse.diagonal_speed != 0).then_some(mouse.diagonal_speed),
        });
        let found = found.as_ref();
        times.write(found.or(Err(Stop(GRIDSTEP_ERROR_BAD_DYNAMICS)))?.into());
        Ok(())
    })
}

/// Gets the time that this mouse takes for any route. An empty route takes none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_run_times_time_of(
    times: *const gridstep_run_times,
    directions: *const gridstep_direction,
    count: usize,
    time: *mut u32,
) -> gridstep_status {
    status(|| unsafe {
        output(time)?;
        let route = to_directions(memory::array(directions, count)?)?;
        let total = RunTimes::from(input(times)?).time_of(route)?;
        output(time)?.write(total);
        Ok(())
    })
}

/// Gets the maneuvers with which this mouse drives any route, and their number. The buffer is
/// filled as by `_all_steps`, and must not overlap the route.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_run_times_maneuvers(
    times: *const gridstep_run_times,
    directions: *const gridstep_direction,
    count: usize,
    maneuvers: *mut gridstep_maneuver,
    capacity: usize,
    length: *mut usize,
) -> gridstep_status {
    status(|| {
        let times = unsafe { input(times) }.map(RunTimes::from);
        let mut buffer = unsafe { Buffer::new(maneuvers, capacity, length) }?;
        memory::check_apart((directions, count), (maneuvers, capacity))?;
        let route = to_directions(unsafe { memory::array(directions, count) }?)?;
        let mut maneuvers = times.as_ref().map_err(|stop| *stop)?.maneuvers(route);
        buffer.fill(|| Ok(maneuvers.next().transpose()?.map(Into::into)))?;
        buffer.finish()
    })
}
