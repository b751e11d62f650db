//! The cheapest plan for a box-pushing robot that pays for its turns.

use crate::call::{Call, Reply, Solver};
use crate::capacity::{HeadingPusher, SmallGrid};
use crate::map::{AnyMap, gridstep_map};
use crate::memory::{self, opaque};
use crate::session::{self, Session};
use crate::status::*;
use crate::values::*;
use core::mem::MaybeUninit;
use gridstep::{BoxTask, Unknown};

impl Solver for HeadingPusher {
    type Grid = SmallGrid;

    fn make<C: Call>(&mut self, call: C, map: &AnyMap, _: Unknown) -> Reply<C> {
        call.on_grid(self, map)
    }
}

/// Finds the cheapest plan on a grid for a robot that pays for steps, pushes and turns.
#[repr(C)]
pub struct gridstep_heading_pusher {
    opaque: [MaybeUninit<usize>; GRIDSTEP_HEADING_PUSHER_WORDS],
}

opaque!(gridstep_heading_pusher[GRIDSTEP_HEADING_PUSHER_WORDS] = Session<HeadingPusher>, b'P');

/// Called by `gridstep_heading_pusher_init`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_heading_pusher_init_checked(
    pusher: *mut gridstep_heading_pusher,
    size: usize,
    abi: u32,
) -> gridstep_status {
    unsafe { memory::init(pusher, size, abi) }
}

/// Gets the least cost of `task`, and leaves no plan to read.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_heading_pusher_cost(
    pusher: *mut gridstep_heading_pusher,
    map: *const gridstep_map,
    task: gridstep_box_task,
    heading: gridstep_direction,
    costs: gridstep_costs,
    cost: *mut u32,
) -> gridstep_status {
    let (task, costs) = (BoxTask::from(task), costs.into());
    unsafe {
        session::total(pusher, map, cost, |pusher, map| {
            let spare = &mut MaybeUninit::uninit();
            found(pusher.cost(map.small_grid(spare)?, task, to_heading(heading)?, costs))
        })
    }
}

/// Finds the cheapest plan for `task`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_heading_pusher_plan(
    pusher: *mut gridstep_heading_pusher,
    map: *const gridstep_map,
    task: gridstep_box_task,
    heading: gridstep_direction,
    costs: gridstep_costs,
    cost: *mut u32,
) -> gridstep_status {
    let (task, costs) = (BoxTask::from(task), costs.into());
    let start = (task.player, heading, None);
    unsafe {
        session::solve(pusher, map, start, cost, |it, map| {
            let spare = &mut MaybeUninit::uninit();
            let grid = map.small_grid(spare)?;
            Ok(found(it.solver.plan(grid, task, it.heading, costs))?.cost())
        })
    }
}

/// Gets the next step of the last plan; `GRIDSTEP_DONE` after its end.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_heading_pusher_next_step(
    pusher: *mut gridstep_heading_pusher,
    map: *const gridstep_map,
    step: *mut gridstep_step,
) -> gridstep_status {
    unsafe { session::next(pusher, map, step) }
}

/// Gets the next motor command of the last plan; `GRIDSTEP_DONE` after its end.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_heading_pusher_next_command(
    pusher: *mut gridstep_heading_pusher,
    map: *const gridstep_map,
    command: *mut gridstep_command,
) -> gridstep_status {
    unsafe { session::next(pusher, map, command) }
}

/// Gets all steps of the last plan, from its start, and their number.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_heading_pusher_all_steps(
    pusher: *mut gridstep_heading_pusher,
    map: *const gridstep_map,
    steps: *mut gridstep_step,
    capacity: usize,
    length: *mut usize,
) -> gridstep_status {
    unsafe { session::all(pusher, map, steps, capacity, length) }
}

/// Gets all motor commands of the last plan, from its start, and their number.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_heading_pusher_all_commands(
    pusher: *mut gridstep_heading_pusher,
    map: *const gridstep_map,
    commands: *mut gridstep_command,
    capacity: usize,
    length: *mut usize,
) -> gridstep_status {
    unsafe { session::all(pusher, map, commands, capacity, length) }
}

/// Begins what `gridstep_heading_pusher_plan` does, for `gridstep_heading_pusher_resume` to go on with.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_heading_pusher_start(
    pusher: *mut gridstep_heading_pusher,
    map: *const gridstep_map,
    task: gridstep_box_task,
    heading: gridstep_direction,
    costs: gridstep_costs,
) -> gridstep_status {
    let (task, costs) = (BoxTask::from(task), costs.into());
    unsafe {
        session::start(pusher, map, (task.player, heading, None), |it, map| {
            let spare = &mut MaybeUninit::uninit();
            let grid = map.small_grid(spare)?;
            Ok(it.solver.start(grid, task, it.heading, costs)?)
        })
    }
}

/// Searches for at most `slices` slices; `GRIDSTEP_PENDING` if the next step needs more.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_heading_pusher_resume(
    pusher: *mut gridstep_heading_pusher,
    map: *const gridstep_map,
    slices: u16,
    cost: *mut u32,
) -> gridstep_status {
    unsafe { session::resume(pusher, map, slices, cost) }
}

/// Goes back to the start of the last plan, with no new search.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_heading_pusher_rewind(
    pusher: *mut gridstep_heading_pusher,
) -> gridstep_status {
    unsafe { session::rewind(pusher) }
}

/// Gets the robot's cell at the end of the last plan.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_heading_pusher_end(
    pusher: *const gridstep_heading_pusher,
    end: *mut gridstep_pos,
) -> gridstep_status {
    unsafe { session::end(pusher, end) }
}
