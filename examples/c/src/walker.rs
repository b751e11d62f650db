//! The fewest moves between two cells.

use crate::capacity::{COLS, ROWS, WORDS};
use crate::map::{AnyMap, gridstep_map};
use crate::maze_hooks::{self, grid_or_hook};
use crate::memory::{self, Opaque};
use crate::session::{self, Query, Session, Solver, forward_answer};
use crate::status::*;
use crate::values::*;
use core::mem::MaybeUninit;
use gridstep::{Pos, Walker};

pub(crate) struct Ends {
    from: Pos,
    to: Pos,
}

impl Solver for Walker<ROWS, COLS, WORDS> {
    type Goal = Ends;

    fn origin(ends: &Ends) -> Pos {
        ends.from
    }

    fn total(&mut self, map: &AnyMap, Query { goal, .. }: &Query<Ends>) -> Outcome<u32> {
        found(grid_or_hook!(map => self.moves(map, goal.from, goal.to)))
    }

    fn solve(&mut self, map: &AnyMap, Query { goal, .. }: &Query<Ends>) -> Outcome<u32> {
        let Ends { from, to } = *goal;
        match map {
            AnyMap::Grid(grid) => Ok(found(self.route(grid, from, to))?.moves()),
            AnyMap::Maze(unknown, maze) => found(maze_hooks::route(
                self,
                &crate::capacity::wide_view(maze, *unknown),
                from,
                to,
            )),
        }
    }

    fn begin(&mut self, map: &AnyMap, Query { goal, .. }: &Query<Ends>) -> Outcome {
        Ok(grid_or_hook!(map => self.start(map, goal.from, goal.to))?)
    }
}

forward_answer!(Walker<ROWS, COLS, WORDS>, grid_or_hook, next_move);

#[inline(always)]
fn query(
    from: gridstep_pos,
    heading: gridstep_direction,
    to: gridstep_pos,
) -> Outcome<Query<Ends>> {
    Query::new(
        Ends {
            from: from.into(),
            to: to.into(),
        },
        heading,
    )
}

/// cbindgen:ignore
const GRIDSTEP_WALKER_WORDS: usize = memory::words_for::<Session<Walker<ROWS, COLS, WORDS>>>();

/// Finds the fewest moves between two cells of a grid or a maze.
#[repr(C)]
pub struct gridstep_walker {
    opaque: [MaybeUninit<usize>; GRIDSTEP_WALKER_WORDS],
}

impl Opaque for gridstep_walker {
    type Value = Session<Walker<ROWS, COLS, WORDS>>;
    const KIND: u8 = b'w';
}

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
    unsafe { session::total(walker, map, query(from, GRIDSTEP_ANY_HEADING, to), moves) }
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
    unsafe { session::solve(walker, map, query(from, heading, to), moves) }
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
    unsafe { session::start(walker, map, query(from, heading, to)) }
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
