//! The fewest pushes that bring a box to its target.

use crate::call::{Call, Reply, Solver};
use crate::capacity::{Pusher, SmallGrid};
use crate::map::{AnyMap, gridstep_map};
use crate::memory::{self, opaque};
use crate::session::{self, Session};
use crate::status::*;
use crate::values::*;
use core::mem::MaybeUninit;
use gridstep::{BoxTask, Unknown};

impl Solver for Pusher {
    type Grid = SmallGrid;

    fn make<C: Call>(&mut self, call: C, map: &AnyMap, _: Unknown) -> Reply<C> {
        call.on_grid(self, map)
    }
}

/// Finds the fewest pushes that bring one box to its target on a grid.
#[repr(C)]
pub struct gridstep_pusher {
    opaque: [MaybeUninit<usize>; GRIDSTEP_PUSHER_WORDS],
}

opaque!(gridstep_pusher[GRIDSTEP_PUSHER_WORDS] = Session<Pusher>, b'p');

/// Called by `gridstep_pusher_init`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_pusher_init_checked(
    pusher: *mut gridstep_pusher,
    size: usize,
    abi: u32,
) -> gridstep_status {
    unsafe { memory::init(pusher, size, abi) }
}

/// Gets the fewest pushes for `task`, and leaves no plan to read.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_pusher_pushes(
    pusher: *mut gridstep_pusher,
    map: *const gridstep_map,
    task: gridstep_box_task,
    pushes: *mut u32,
) -> gridstep_status {
    let task = BoxTask::from(task);
    unsafe {
        session::total(pusher, map, pushes, |pusher, map| {
            let spare = &mut MaybeUninit::uninit();
            found(pusher.pushes(map.small_grid(spare)?, task))
        })
    }
}

/// Finds a plan with the fewest pushes, and a shortest walk before each.
/// `heading` decides only the first motor command.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_pusher_plan(
    pusher: *mut gridstep_pusher,
    map: *const gridstep_map,
    task: gridstep_box_task,
    heading: gridstep_direction,
    pushes: *mut u32,
) -> gridstep_status {
    let task = BoxTask::from(task);
    let start = (task.player, heading, None);
    unsafe {
        session::solve(pusher, map, start, pushes, |it, map| {
            let spare = &mut MaybeUninit::uninit();
            let grid = map.small_grid(spare)?;
            Ok(found(it.solver.plan(grid, task))?.pushes())
        })
    }
}

/// Gets the next step of the last plan; `GRIDSTEP_DONE` after its end.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_pusher_next_step(
    pusher: *mut gridstep_pusher,
    map: *const gridstep_map,
    step: *mut gridstep_step,
) -> gridstep_status {
    unsafe { session::next(pusher, map, step) }
}

/// Gets the next motor command of the last plan; `GRIDSTEP_DONE` after its end.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_pusher_next_command(
    pusher: *mut gridstep_pusher,
    map: *const gridstep_map,
    command: *mut gridstep_command,
) -> gridstep_status {
    unsafe { session::next(pusher, map, command) }
}

/// Gets all steps of the last plan, from its start, and their number.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_pusher_all_steps(
    pusher: *mut gridstep_pusher,
    map: *const gridstep_map,
    steps: *mut gridstep_step,
    capacity: usize,
    length: *mut usize,
) -> gridstep_status {
    unsafe { session::all(pusher, map, steps, capacity, length) }
}

/// Gets all motor commands of the last plan, from its start, and their number.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_pusher_all_commands(
    pusher: *mut gridstep_pusher,
    map: *const gridstep_map,
    commands: *mut gridstep_command,
    capacity: usize,
    length: *mut usize,
) -> gridstep_status {
    unsafe { session::all(pusher, map, commands, capacity, length) }
}

/// Begins what `gridstep_pusher_plan` does, for `gridstep_pusher_resume` to go on with.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_pusher_start(
    pusher: *mut gridstep_pusher,
    map: *const gridstep_map,
    task: gridstep_box_task,
    heading: gridstep_direction,
) -> gridstep_status {
    let task = BoxTask::from(task);
    unsafe {
        session::start(pusher, map, (task.player, heading, None), |it, map| {
            let spare = &mut MaybeUninit::uninit();
            let grid = map.small_grid(spare)?;
            Ok(it.solver.start(grid, task)?)
        })
    }
}

/// Searches for at most `slices` slices; `GRIDSTEP_PENDING` if the next step needs more.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_pusher_resume(
    pusher: *mut gridstep_pusher,
    map: *const gridstep_map,
    slices: u16,
    pushes: *mut u32,
) -> gridstep_status {
    unsafe { session::resume(pusher, map, slices, pushes) }
}

/// Goes back to the start of the last plan, with no new search.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_pusher_rewind(pusher: *mut gridstep_pusher) -> gridstep_status {
    unsafe { session::rewind(pusher) }
}

/// Gets the robot's cell at the end of the last plan.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_pusher_end(
    pusher: *const gridstep_pusher,
    end: *mut gridstep_pos,
) -> gridstep_status {
    unsafe { session::end(pusher, end) }
}
