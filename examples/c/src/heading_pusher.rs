//! The cheapest plan for a box-pushing robot that pays for its turns.

use crate::capacity::{SMALL_COLS, SMALL_ROWS, Shrink};
use crate::map::{AnyMap, grid_only, gridstep_map};
use crate::memory::{self, Opaque};
use crate::session::{self, Query, Session, Solver, forward_answer};
use crate::status::*;
use crate::values::*;
use core::mem::MaybeUninit;
use gridstep::{BoxTask, Costs, HeadingPusher, Pos};

impl Solver for HeadingPusher<SMALL_ROWS, SMALL_COLS> {
    type Goal = (BoxTask, Costs);

    fn origin((task, _): &Self::Goal) -> Pos {
        task.player
    }

    fn total(&mut self, map: &AnyMap, query: &Query<Self::Goal>) -> Outcome<u32> {
        let (task, costs) = query.goal;
        found(self.cost(
            map.grid()?.small(&mut MaybeUninit::uninit())?,
            task,
            query.heading,
            costs,
        ))
    }

    fn solve(&mut self, map: &AnyMap, query: &Query<Self::Goal>) -> Outcome<u32> {
        let (task, costs) = query.goal;
        Ok(found(self.plan(
            map.grid()?.small(&mut MaybeUninit::uninit())?,
            task,
            query.heading,
            costs,
        ))?
        .cost())
    }

    fn begin(&mut self, map: &AnyMap, query: &Query<Self::Goal>) -> Outcome {
        let (task, costs) = query.goal;
        Ok(self.start(
            map.grid()?.small(&mut MaybeUninit::uninit())?,
            task,
            query.heading,
            costs,
        )?)
    }
}

forward_answer!(HeadingPusher<SMALL_ROWS, SMALL_COLS>, grid_only, next_step);

/// cbindgen:ignore
const GRIDSTEP_HEADING_PUSHER_WORDS: usize =
    memory::words_for::<Session<HeadingPusher<SMALL_ROWS, SMALL_COLS>>>();

/// Finds the cheapest plan on a grid for a robot that pays for steps, pushes and turns.
#[repr(C)]
pub struct gridstep_heading_pusher {
    opaque: [MaybeUninit<usize>; GRIDSTEP_HEADING_PUSHER_WORDS],
}

impl Opaque for gridstep_heading_pusher {
    type Value = Session<HeadingPusher<SMALL_ROWS, SMALL_COLS>>;
    const KIND: u8 = b'P';
}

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
    let query = Query::new((task.into(), costs.into()), heading);
    unsafe { session::total(pusher, map, query, cost) }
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
    let query = Query::new((task.into(), costs.into()), heading);
    unsafe { session::solve(pusher, map, query, cost) }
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
    let query = Query::new((task.into(), costs.into()), heading);
    unsafe { session::start(pusher, map, query) }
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
