//! The cheapest route for a robot that pays for its turns.

use crate::call::{Call, Reply, Solver};
use crate::capacity::{HeadingWalker, SmallCells, SmallGrid};
use crate::map::{AnyMap, gridstep_map, small_map};
use crate::memory::{self, opaque};
use crate::session::{self, Session};
use crate::status::*;
use crate::values::*;
use core::mem::MaybeUninit;
use gridstep::Unknown;

impl Solver for HeadingWalker {
    type Grid = SmallGrid;

    fn make<C: Call>(&mut self, call: C, map: &AnyMap, unknown: Unknown) -> Reply<C> {
        small_map!(map, unknown => call.on(self, map))
    }
}

/// Finds the cheapest route on a grid or a maze for a robot that pays for steps and turns.
#[repr(C)]
pub struct gridstep_heading_walker {
    opaque: [MaybeUninit<usize>; GRIDSTEP_HEADING_WALKER_WORDS],
}

opaque!(gridstep_heading_walker[GRIDSTEP_HEADING_WALKER_WORDS] = Session<HeadingWalker>, b'W');

/// Called by `gridstep_heading_walker_init`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_heading_walker_init_checked(
    walker: *mut gridstep_heading_walker,
    size: usize,
    abi: u32,
) -> gridstep_status {
    unsafe { memory::init(walker, size, abi) }
}

/// Gets the least cost from `from` to any of the goals, and leaves no route to read.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_heading_walker_cost(
    walker: *mut gridstep_heading_walker,
    map: *const gridstep_map,
    from: gridstep_pos,
    heading: gridstep_direction,
    goals: *const gridstep_pos,
    goal_count: usize,
    costs: gridstep_costs,
    cost: *mut u32,
) -> gridstep_status {
    unsafe {
        session::total(walker, map, cost, |walker, map| {
            let (mut set, costs) = (SmallCells::new(), costs.into());
            insert_all(&mut set, memory::array(goals, goal_count)?)?;
            let (from, heading, unknown) = (from.into(), to_heading(heading)?, map.unknown());
            found(small_map!(map, unknown => walker.cost(map, from, heading, &set, costs)))
        })
    }
}

/// Finds the cheapest route from `from` to any of the goals.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_heading_walker_route(
    walker: *mut gridstep_heading_walker,
    map: *const gridstep_map,
    from: gridstep_pos,
    heading: gridstep_direction,
    goals: *const gridstep_pos,
    goal_count: usize,
    costs: gridstep_costs,
    cost: *mut u32,
) -> gridstep_status {
    let start = (from.into(), heading, None);
    unsafe {
        session::solve(walker, map, start, cost, |it, map| {
            let (mut set, costs) = (SmallCells::new(), costs.into());
            insert_all(&mut set, memory::array(goals, goal_count)?)?;
            small_map!(map, it.unknown => {
                Ok(found(it.solver.route(map, it.from, it.heading, &set, costs))?.cost())
            })
        })
    }
}

/// Gets the next step of the last route; `GRIDSTEP_DONE` after its end.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_heading_walker_next_step(
    walker: *mut gridstep_heading_walker,
    map: *const gridstep_map,
    step: *mut gridstep_step,
) -> gridstep_status {
    unsafe { session::next(walker, map, step) }
}

/// Gets the next motor command of the last route; `GRIDSTEP_DONE` after its end.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_heading_walker_next_command(
    walker: *mut gridstep_heading_walker,
    map: *const gridstep_map,
    command: *mut gridstep_command,
) -> gridstep_status {
    unsafe { session::next(walker, map, command) }
}

/// Gets all steps of the last route, from its start, and their number.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_heading_walker_all_steps(
    walker: *mut gridstep_heading_walker,
    map: *const gridstep_map,
    steps: *mut gridstep_step,
    capacity: usize,
    length: *mut usize,
) -> gridstep_status {
    unsafe { session::all(walker, map, steps, capacity, length) }
}

/// Gets all motor commands of the last route, from its start, and their number.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_heading_walker_all_commands(
    walker: *mut gridstep_heading_walker,
    map: *const gridstep_map,
    commands: *mut gridstep_command,
    capacity: usize,
    length: *mut usize,
) -> gridstep_status {
    unsafe { session::all(walker, map, commands, capacity, length) }
}

/// Begins what `gridstep_heading_walker_route` does, for `gridstep_heading_walker_resume` to go on with.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_heading_walker_start(
    walker: *mut gridstep_heading_walker,
    map: *const gridstep_map,
    from: gridstep_pos,
    heading: gridstep_direction,
    goals: *const gridstep_pos,
    goal_count: usize,
    costs: gridstep_costs,
) -> gridstep_status {
    unsafe {
        session::start(walker, map, (from.into(), heading, None), |it, map| {
            let (mut set, costs) = (SmallCells::new(), costs.into());
            insert_all(&mut set, memory::array(goals, goal_count)?)?;
            small_map!(map, it.unknown => Ok(it.solver.start(map, it.from, it.heading, &set, costs)?))
        })
    }
}

/// Searches for at most `slices` slices; `GRIDSTEP_PENDING` if the next step needs more.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_heading_walker_resume(
    walker: *mut gridstep_heading_walker,
    map: *const gridstep_map,
    slices: u16,
    cost: *mut u32,
) -> gridstep_status {
    unsafe { session::resume(walker, map, slices, cost) }
}

/// Goes back to the start of the last route, with no new search.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_heading_walker_rewind(
    walker: *mut gridstep_heading_walker,
) -> gridstep_status {
    unsafe { session::rewind(walker) }
}

/// Gets the robot's cell at the end of the last route.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_heading_walker_end(
    walker: *const gridstep_heading_walker,
    end: *mut gridstep_pos,
) -> gridstep_status {
    unsafe { session::end(walker, end) }
}
