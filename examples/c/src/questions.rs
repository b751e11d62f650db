//! What one search can tell besides a route between two cells.

use crate::capacity::{Shrink, widen};
use crate::cell_set::gridstep_cell_set;
use crate::heading_walker::gridstep_heading_walker;
use crate::map::{either_map, gridstep_map, small_map};
use crate::memory::{open, open_mut, optional_output, output};
use crate::pusher::gridstep_pusher;
use crate::session;
use crate::status::*;
use crate::values::*;
use crate::walker::gridstep_walker;
use core::mem::MaybeUninit;
use gridstep::Pose;

/// Finds a shortest route to the nearest of `goals`, and of several to the first in reading order.
/// It is read as any other, and `gridstep_walker_end` gives the goal.
///
/// Here and below, `unknown_as` says how the unknown walls of a maze count, whatever the map's own
/// setting: `GRIDSTEP_WALL_OPEN` or `GRIDSTEP_WALL_CLOSED`. On a grid, pass either.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_walker_route_to_any(
    walker: *mut gridstep_walker,
    map: *const gridstep_map,
    unknown_as: gridstep_wall,
    from: gridstep_pos,
    heading: gridstep_direction,
    goals: *const gridstep_cell_set,
    moves: *mut u32,
) -> gridstep_status {
    let start = (from.into(), heading, Some(unknown_as));
    unsafe {
        session::solve(walker, map, start, moves, |it, map| {
            either_map!(map, it.unknown => {
                Ok(found(it.solver.route_to_any(map, it.from, open(goals)?))?.moves())
            })
        })
    }
}

/// Begins what `gridstep_walker_route_to_any` does, for `gridstep_walker_resume_to_any` to go on with.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_walker_start_to_any(
    walker: *mut gridstep_walker,
    map: *const gridstep_map,
    unknown_as: gridstep_wall,
    from: gridstep_pos,
    heading: gridstep_direction,
    goals: *const gridstep_cell_set,
) -> gridstep_status {
    let start = (from.into(), heading, Some(unknown_as));
    unsafe {
        session::start(
            walker,
            map,
            start,
            |it, map| either_map!(map, it.unknown => Ok(it.solver.start_to_any(map, it.from, open(goals)?)?)),
        )
    }
}

/// As `gridstep_walker_resume`. A walker has no room for `goals`, so pass the same each time, and
/// read the route only once this has returned `GRIDSTEP_OK`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_walker_resume_to_any(
    walker: *mut gridstep_walker,
    map: *const gridstep_map,
    goals: *const gridstep_cell_set,
    slices: u16,
    moves: *mut u32,
) -> gridstep_status {
    status(|| {
        let (it, map, store) = unsafe { (open_mut(walker)?, open(map)?, optional_output(moves)?) };
        let goals = unsafe { open(goals) }?;
        let moves = it.resume(
            |walker, unknown| either_map!(map, unknown => walker.resume_to_any(map, goals, slices)),
        );
        moves.map(store)
    })
}

/// Gets the moves of that route alone. This and the next three leave no route to read.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_walker_moves_to_any(
    walker: *mut gridstep_walker,
    map: *const gridstep_map,
    unknown_as: gridstep_wall,
    from: gridstep_pos,
    goals: *const gridstep_cell_set,
    moves: *mut u32,
) -> gridstep_status {
    unsafe {
        session::total(walker, map, moves, |walker, map| {
            let (goals, unknown, from) = (open(goals)?, to_unknown(unknown_as)?, from.into());
            found(either_map!(map, unknown => walker.moves_to_any(map, from, goals)))
        })
    }
}

/// Gets the goal of that route alone.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_walker_nearest_goal(
    walker: *mut gridstep_walker,
    map: *const gridstep_map,
    unknown_as: gridstep_wall,
    from: gridstep_pos,
    goals: *const gridstep_cell_set,
    goal: *mut gridstep_pos,
) -> gridstep_status {
    unsafe {
        session::ask(walker, map, |walker, map| {
            let (goals, goal) = (open(goals)?, output(goal)?);
            let (unknown, from) = (to_unknown(unknown_as)?, from.into());
            either_map!(map, unknown => walker.route_to_any(map, from, goals).map(drop))?;
            goal.write(found(Ok(walker.end()))?.into());
            Ok(())
        })
    }
}

/// Gets the cells that are at most `moves` moves from `from`: with `UINT32_MAX`, all in reach.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_walker_cells_within(
    walker: *mut gridstep_walker,
    map: *const gridstep_map,
    unknown_as: gridstep_wall,
    from: gridstep_pos,
    moves: u32,
    cells: *mut gridstep_cell_set,
) -> gridstep_status {
    unsafe {
        session::ask(walker, map, |walker, map| {
            let (cells, unknown, from) = (open_mut(cells)?, to_unknown(unknown_as)?, from.into());
            let within = either_map!(map, unknown => walker.cells_within(map, from, moves));
            cells.clone_from(within.as_ref().map_err(|error| *error)?);
            Ok(())
        })
    }
}

/// Gets, of the cells in reach of `from`, the nearest to `to` in a straight line. `to` may be a
/// wall or be cut off. Of cells that are equally near, it takes the one of the fewest moves.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_walker_nearest_reachable(
    walker: *mut gridstep_walker,
    map: *const gridstep_map,
    unknown_as: gridstep_wall,
    from: gridstep_pos,
    to: gridstep_pos,
    nearest: *mut gridstep_pos,
) -> gridstep_status {
    let (from, to) = (from.into(), to.into());
    unsafe {
        session::ask(walker, map, |walker, map| {
            let (nearest, unknown) = (output(nearest)?, to_unknown(unknown_as)?);
            let cell = either_map!(map, unknown => walker.nearest_reachable(map, from, to))?;
            nearest.write(cell.into());
            Ok(())
        })
    }
}

/// Begins the search for that cell and for a route to it, for `gridstep_walker_resume_toward` to go
/// on with.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_walker_start_toward(
    walker: *mut gridstep_walker,
    map: *const gridstep_map,
    unknown_as: gridstep_wall,
    from: gridstep_pos,
    heading: gridstep_direction,
    to: gridstep_pos,
) -> gridstep_status {
    let (start, to) = ((from.into(), heading, Some(unknown_as)), to.into());
    unsafe {
        session::start(walker, map, start, |it, map| {
            Ok(either_map!(map, it.unknown => it.solver.start_toward(map, it.from, to))?)
        })
    }
}

/// As `gridstep_walker_resume`. Once this has returned `GRIDSTEP_OK`, the route can be read, and
/// `gridstep_walker_end` gives the cell.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_walker_resume_toward(
    walker: *mut gridstep_walker,
    map: *const gridstep_map,
    slices: u16,
    moves: *mut u32,
) -> gridstep_status {
    status(|| {
        let (it, map, store) = unsafe { (open_mut(walker)?, open(map)?, optional_output(moves)?) };
        let moves = it.resume(
            |walker, unknown| either_map!(map, unknown => walker.resume_toward(map, slices)),
        );
        moves.map(store)
    })
}

/// Begins the search for a cheapest route that ends at `to` and facing `to_heading`, as for docking.
/// `gridstep_heading_walker_resume` goes on with it. The last command is any turn on the spot.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_heading_walker_start_to_pose(
    walker: *mut gridstep_heading_walker,
    map: *const gridstep_map,
    unknown_as: gridstep_wall,
    from: gridstep_pos,
    heading: gridstep_direction,
    to: gridstep_pos,
    to_heading: gridstep_direction,
    costs: gridstep_costs,
) -> gridstep_status {
    let (start, costs) = ((from.into(), heading, Some(unknown_as)), costs.into());
    unsafe {
        session::start(walker, map, start, |it, map| {
            let to = Pose::new(to.into(), to_direction(to_heading)?);
            small_map!(map, it.unknown => {
                Ok(it.solver.start_to_pose(map, it.from, it.heading, to, costs)?)
            })
        })
    }
}

/// Does all of that search, and gets the cost, which includes any last turn.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_heading_walker_route_to_pose(
    walker: *mut gridstep_heading_walker,
    map: *const gridstep_map,
    unknown_as: gridstep_wall,
    from: gridstep_pos,
    heading: gridstep_direction,
    to: gridstep_pos,
    to_heading: gridstep_direction,
    costs: gridstep_costs,
    cost: *mut u32,
) -> gridstep_status {
    let (start, costs) = ((from.into(), heading, Some(unknown_as)), costs.into());
    unsafe {
        session::solve(walker, map, start, cost, |it, map| {
            let to = Pose::new(to.into(), to_direction(to_heading)?);
            small_map!(map, it.unknown => {
                Ok(found(it.solver.route_to_pose(map, it.from, it.heading, to, costs))?.cost())
            })
        })
    }
}

/// Gets every cell to which the box can be pushed, its own included. It leaves no plan to read.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_pusher_reachable_cells(
    pusher: *mut gridstep_pusher,
    map: *const gridstep_map,
    player: gridstep_pos,
    box_at: gridstep_pos,
    cells: *mut gridstep_cell_set,
) -> gridstep_status {
    unsafe {
        session::ask(pusher, map, |pusher, map| {
            let (cells, spare) = (open_mut(cells)?, &mut MaybeUninit::uninit());
            let grid = map.small_grid(spare)?;
            let reached = pusher.reachable_cells(grid, player.into(), box_at.into())?;
            widen(&reached, cells);
            Ok(())
        })
    }
}

/// Gets every floor cell from which a box can be pushed to none of `goals`, wherever the player
/// starts. It leaves no plan to read. `cells` may be `goals`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_pusher_dead_cells(
    pusher: *mut gridstep_pusher,
    map: *const gridstep_map,
    goals: *const gridstep_cell_set,
    cells: *mut gridstep_cell_set,
) -> gridstep_status {
    unsafe {
        session::ask(pusher, map, |pusher, map| {
            open(cells)?;
            let (spare_grid, spare_goals) =
                (&mut MaybeUninit::uninit(), &mut MaybeUninit::uninit());
            let grid = map.small_grid(spare_grid)?;
            let dead = pusher.dead_cells(grid, open(goals)?.small(spare_goals)?)?;
            widen(&dead, open_mut(cells)?);
            Ok(())
        })
    }
}
