//! The fewest moves between two cells.

use crate::call::{Call, Reply, Solver};
use crate::capacity::{Grid, Walker};
use crate::map::{AnyMap, gridstep_map};
use crate::maze_hooks;
use crate::memory::{self, opaque};
use crate::session::{self, Session};
use crate::status::*;
use crate::values::*;
use core::mem::MaybeUninit;
use gridstep::Unknown;

impl Solver for Walker {
    type Grid = Grid;

    fn make<C: Call>(&mut self, call: C, map: &AnyMap, unknown: Unknown) -> Reply<C> {
        match map {
            AnyMap::Grid(grid) => call.on(self, grid),
            AnyMap::Maze(_, maze) => call.by_hook(self, &maze.view(unknown).widened()),
        }
    }
}

/// Finds the fewest moves between two cells of a grid or a maze.
#[repr(C)]
pub struct gridstep_walker {
    opaque: [MaybeUninit<usize>; GRIDSTEP_WALKER_WORDS],
}

opaque!(gridstep_walker[GRIDSTEP_WALKER_WORDS] = Session<Walker>, b'w');

/// Called by `gridstep_walker_init`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_walker_init_checked(
    walker: *mut gridstep_walker,
    size: usize,
    abi: u32,
) -> gridstep_status {
    unsafe { memory::init(walker, size, abi) }
}

/// Gets the fewest moves from `from` to `to`, and leaves no route to read.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_walker_moves(
    walker: *mut gridstep_walker,
    map: *const gridstep_map,
    from: gridstep_pos,
    to: gridstep_pos,
    moves: *mut u32,
) -> gridstep_status {
    let (from, to) = (from.into(), to.into());
    unsafe {
        session::total(walker, map, moves, |walker, map| {
            found(match map {
                AnyMap::Grid(grid) => walker.moves(grid, from, to),
                AnyMap::Maze(rule, maze) => {
                    maze_hooks::moves(walker, &maze.view(*rule).widened(), from, to)
                }
            })
        })
    }
}

/// Finds a route with the fewest moves. `heading` decides only the first motor command.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_walker_route(
    walker: *mut gridstep_walker,
    map: *const gridstep_map,
    from: gridstep_pos,
    heading: gridstep_direction,
    to: gridstep_pos,
    moves: *mut u32,
) -> gridstep_status {
    let (from, to) = (from.into(), to.into());
    unsafe {
        session::solve(
            walker,
            map,
            (from, heading, None),
            moves,
            |it, map| match map {
                AnyMap::Grid(grid) => Ok(found(it.solver.route(grid, from, to))?.moves()),
                AnyMap::Maze(rule, maze) => found(maze_hooks::route(
                    &mut it.solver,
                    &maze.view(*rule).widened(),
                    from,
                    to,
                )),
            },
        )
    }
}

/// Gets the next step of the last route; `GRIDSTEP_DONE` after its end.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_walker_next_step(
    walker: *mut gridstep_walker,
    map: *const gridstep_map,
    step: *mut gridstep_step,
) -> gridstep_status {
    unsafe { session::next(walker, map, step) }
}

/// Gets the next motor command of the last route; `GRIDSTEP_DONE` after its end.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_walker_next_command(
    walker: *mut gridstep_walker,
    map: *const gridstep_map,
    command: *mut gridstep_command,
) -> gridstep_status {
    unsafe { session::next(walker, map, command) }
}

/// Gets all steps of the last route, from its start, and their number.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_walker_all_steps(
    walker: *mut gridstep_walker,
    map: *const gridstep_map,
    steps: *mut gridstep_step,
    capacity: usize,
    length: *mut usize,
) -> gridstep_status {
    unsafe { session::all(walker, map, steps, capacity, length) }
}

/// Gets all motor commands of the last route, from its start, and their number.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_walker_all_commands(
    walker: *mut gridstep_walker,
    map: *const gridstep_map,
    commands: *mut gridstep_command,
    capacity: usize,
    length: *mut usize,
) -> gridstep_status {
    unsafe { session::all(walker, map, commands, capacity, length) }
}

/// Begins what `gridstep_walker_route` does, for `gridstep_walker_resume` to go on with.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_walker_start(
    walker: *mut gridstep_walker,
    map: *const gridstep_map,
    from: gridstep_pos,
    heading: gridstep_direction,
    to: gridstep_pos,
) -> gridstep_status {
    let (from, to) = (from.into(), to.into());
    unsafe {
        session::start(walker, map, (from, heading, None), |it, map| {
            Ok(match map {
                AnyMap::Grid(grid) => it.solver.start(grid, from, to),
                AnyMap::Maze(rule, maze) => {
                    maze_hooks::start(&mut it.solver, &maze.view(*rule).widened(), from, to)
                }
            }?)
        })
    }
}

/// Searches for at most `slices` slices; `GRIDSTEP_PENDING` if the next step needs more.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_walker_resume(
    walker: *mut gridstep_walker,
    map: *const gridstep_map,
    slices: u16,
    moves: *mut u32,
) -> gridstep_status {
    unsafe { session::resume(walker, map, slices, moves) }
}

/// Goes back to the start of the last route, with no new search.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_walker_rewind(walker: *mut gridstep_walker) -> gridstep_status {
    unsafe { session::rewind(walker) }
}

/// Gets the robot's cell at the end of the last route.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_walker_end(
    walker: *const gridstep_walker,
    end: *mut gridstep_pos,
) -> gridstep_status {
    unsafe { session::end(walker, end) }
}
