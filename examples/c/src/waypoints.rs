//! Lines of sight, and a route as straight legs.

use crate::capacity::Grid;
use crate::map::gridstep_map;
use crate::memory::{Opaque, open, open_mut, output};
use crate::session::Session;
use crate::status::*;
use crate::values::*;
use crate::walker::gridstep_walker;
use crate::weighted_walker::gridstep_weighted_walker;
use core::iter;
use gridstep::{Bearing, Pos};

/// Gets whether the line between the middles of two cells of a grid touches only floor, even at a corner.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_map_has_line_of_sight(
    map: *const gridstep_map,
    a: gridstep_pos,
    b: gridstep_pos,
    is_clear: *mut bool,
) -> gridstep_status {
    status(|| {
        let (grid, is_clear) = unsafe { (open(map)?.grid()?, output(is_clear)?) };
        is_clear.write(grid.has_line_of_sight(a.into(), b.into()));
        Ok(())
    })
}

/// Gets the end of the next straight leg of the last route on a grid; `GRIDSTEP_DONE` after its end.
/// `from` is the route's start, and after that the last waypoint.
///
/// The legs shorten the route, and each has a line of sight. To keep a whole robot clear, add 1 to
/// the radius of its margin. This reads a step ahead, so rewind before you read steps again.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_walker_next_waypoint(
    walker: *mut gridstep_walker,
    map: *const gridstep_map,
    from: gridstep_pos,
    waypoint: *mut gridstep_pos,
) -> gridstep_status {
    unsafe {
        next_waypoint(walker, map, from.into(), waypoint, |it, _| {
            let step = it.next::<gridstep_step>(open(map)?)?;
            Ok(step.map(|step| 2 * step.direction))
        })
    }
}

/// As `gridstep_walker_next_waypoint`, but `GRIDSTEP_PENDING` until `_resume` has found the route.
/// Legs know nothing of weights, and may cross cells that the route went round.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_weighted_walker_next_waypoint(
    walker: *mut gridstep_weighted_walker,
    map: *const gridstep_map,
    from: gridstep_pos,
    waypoint: *mut gridstep_pos,
) -> gridstep_status {
    unsafe {
        next_waypoint(walker, map, from.into(), waypoint, |it, grid| {
            Ok(it.next_bearing(grid)?.map(|step| step.bearing))
        })
    }
}

/// A leg is known to end only once the step after it has been read. That step is not stored: it
/// leads from the last waypoint to where the reading has come.
unsafe fn next_waypoint<S>(
    solver: *mut impl Opaque<Value = Session<S>>,
    map: *const gridstep_map,
    from: Pos,
    waypoint: *mut gridstep_pos,
    next_bearing: impl Fn(&mut Session<S>, &Grid) -> Outcome<Option<u8>>,
) -> gridstep_status {
    status(|| {
        let (it, grid) = unsafe { (open_mut(solver)?, open(map)?.grid()?) };
        let (waypoint, read_to) = (unsafe { output(waypoint) }?, it.robot.pos);
        it.check_answer()?;
        let first = (Bearing::ALL.into_iter()).find(|&way| from.neighbor_at(way) == Some(read_to));
        if first.is_none() && from != read_to {
            return Err(Stop(GRIDSTEP_ERROR_BAD_VALUE));
        }
        if first.is_some() && !grid.has_line_of_sight(from, read_to) {
            return it.go_on(|_| Err(Stop(GRIDSTEP_ERROR_MAP_CHANGED)));
        }
        let mut outcome = Ok(());
        let rest = iter::from_fn(|| {
            let bearing = next_bearing(it, grid).map_err(|stop| outcome = Err(stop));
            Bearing::ALL.get(usize::from(bearing.ok()??)).copied()
        });
        let end = grid.waypoints(from, first.into_iter().chain(rest)).next();
        outcome?;
        waypoint.write(end.ok_or(Stop(GRIDSTEP_DONE))?.into());
        Ok(())
    })
}
