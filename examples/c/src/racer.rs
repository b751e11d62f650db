//! The fastest run through a maze, under a mouse's own times.

use crate::call::{Call, Reply, Solver};
use crate::capacity::{Racer, Shrink, SmallGrid, widen};
use crate::cell_set::gridstep_cell_set;
use crate::explorer::gridstep_explorer;
use crate::map::{AnyMap, gridstep_map, small_map};
use crate::memory::{self, Buffer, input, opaque, open, open_mut, output};
use crate::mouse::{gridstep_advice, gridstep_mouse};
use crate::run_times::{gridstep_maneuver, gridstep_run_times};
use crate::session::{self, Session};
use crate::status::*;
use crate::values::*;
use core::mem::MaybeUninit;
use gridstep::{RunTimes, Unknown};

impl Solver for Racer {
    type Grid = SmallGrid;

    fn make<C: Call>(&mut self, call: C, map: &AnyMap, unknown: Unknown) -> Reply<C> {
        small_map!(map, unknown => call.on(self, map))
    }
}

impl Session<Racer> {
    fn next_maneuver(&mut self, map: &AnyMap) -> Outcome<Option<gridstep_maneuver>> {
        self.go_on(|it| {
            Ok(small_map!(map, it.unknown => it.solver.next_maneuver(map))?.map(Into::into))
        })
    }
}

/// Finds the run of least time on a maze or a grid, for a mouse that accelerates and may drive
/// diagonals. It takes 40 bytes a cell, so make it static.
#[repr(C)]
pub struct gridstep_racer {
    opaque: [MaybeUninit<usize>; GRIDSTEP_RACER_WORDS],
}

opaque!(gridstep_racer[GRIDSTEP_RACER_WORDS] = Session<Racer>, b'r');

/// Called by `gridstep_racer_init`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_racer_init_checked(
    racer: *mut gridstep_racer,
    size: usize,
    abi: u32,
) -> gridstep_status {
    unsafe { memory::init(racer, size, abi) }
}

/// Finds a fastest run from `from` to any of `goals`, and gets its time.
///
/// `unknown_as` says how unknown walls count, in the search and when the run is read:
/// `GRIDSTEP_WALL_CLOSED` for a run that is safe, or `GRIDSTEP_WALL_OPEN` for the best to hope for.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_racer_race(
    racer: *mut gridstep_racer,
    map: *const gridstep_map,
    unknown_as: gridstep_wall,
    from: gridstep_pos,
    goals: *const gridstep_cell_set,
    times: *const gridstep_run_times,
    time: *mut u32,
) -> gridstep_status {
    unsafe {
        let started = gridstep_racer_start(racer, map, unknown_as, from, goals, times);
        session::finish(racer, started, |slices| {
            gridstep_racer_resume(racer, map, slices, time)
        })
    }
}

/// Begins what `gridstep_racer_race` does, for `gridstep_racer_resume` to go on with. It takes a
/// copy of the walls, the goals and the times.
#[unsafe(no_mangle)]
#[inline(never)] // Its copy of the times is off the stack before the search.
pub unsafe extern "C" fn gridstep_racer_start(
    racer: *mut gridstep_racer,
    map: *const gridstep_map,
    unknown_as: gridstep_wall,
    from: gridstep_pos,
    goals: *const gridstep_cell_set,
    times: *const gridstep_run_times,
) -> gridstep_status {
    let start = (from.into(), GRIDSTEP_ANY_HEADING, Some(unknown_as));
    unsafe {
        session::start(racer, map, start, |it, map| {
            let (times, spare) = (RunTimes::from(input(times)?), &mut MaybeUninit::uninit());
            let goals = open(goals)?.small(spare)?;
            Ok(small_map!(map, it.unknown => it.solver.start(map, it.from, goals, &times))?)
        })
    }
}

/// Searches for at most `slices` slices; `GRIDSTEP_PENDING` if the next maneuver needs more.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_racer_resume(
    racer: *mut gridstep_racer,
    map: *const gridstep_map,
    slices: u16,
    time: *mut u32,
) -> gridstep_status {
    unsafe { session::resume(racer, map, slices, time) }
}

/// Gets the next maneuver of the last run; `GRIDSTEP_DONE` after its end.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_racer_next_maneuver(
    racer: *mut gridstep_racer,
    map: *const gridstep_map,
    maneuver: *mut gridstep_maneuver,
) -> gridstep_status {
    status(|| {
        let (run, map, maneuver) = unsafe { (open_mut(racer)?, open(map)?, output(maneuver)?) };
        maneuver.write(run.next_maneuver(map)?.ok_or(Stop(GRIDSTEP_DONE))?);
        Ok(())
    })
}

/// Gets the next step from cell to cell; `GRIDSTEP_DONE` after the last. Steps and maneuvers are
/// two readings of one run, and each keeps its own place.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_racer_next_step(
    racer: *mut gridstep_racer,
    map: *const gridstep_map,
    step: *mut gridstep_step,
) -> gridstep_status {
    unsafe { session::next(racer, map, step) }
}

/// Gets all maneuvers of the last run, from its start, and their number. It leaves
/// the run rewound.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_racer_all_maneuvers(
    racer: *mut gridstep_racer,
    map: *const gridstep_map,
    maneuvers: *mut gridstep_maneuver,
    capacity: usize,
    length: *mut usize,
) -> gridstep_status {
    status(|| {
        let mut buffer = unsafe { Buffer::new(maneuvers, capacity, length) }?;
        let (run, map) = unsafe { (open_mut(racer)?, open(map)?) };
        run.rewind()?;
        buffer.fill(|| run.next_maneuver(map))?;
        run.rewind()?;
        buffer.finish()
    })
}

/// Takes both readings back to the start of the last run, with no new search.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_racer_rewind(racer: *mut gridstep_racer) -> gridstep_status {
    unsafe { session::rewind(racer) }
}

/// Gets the way that the mouse must face at the start: `GRIDSTEP_ANY_HEADING` if that is a goal.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_racer_heading(
    racer: *const gridstep_racer,
    heading: *mut gridstep_direction,
) -> gridstep_status {
    status(|| {
        let (run, heading) = unsafe { (open(racer)?, output(heading)?) };
        run.end()?;
        heading.write((run.solver.heading()).map_or(GRIDSTEP_ANY_HEADING, |way| way as u8));
        Ok(())
    })
}

/// Gets the goal in which the last run ends.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_racer_end(
    racer: *const gridstep_racer,
    end: *mut gridstep_pos,
) -> gridstep_status {
    unsafe { session::end(racer, end) }
}

/// As `gridstep_explorer_unexplored_along`, for a racer's last run on `map`, which it rewinds.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_explorer_unexplored_along_run(
    explorer: *const gridstep_explorer,
    racer: *mut gridstep_racer,
    map: *const gridstep_map,
    cells: *mut gridstep_cell_set,
) -> gridstep_status {
    status(|| {
        let (explorer, run) = unsafe { (open(explorer)?, open_mut(racer)?) };
        let (map, cells) = unsafe { (open(map)?, open_mut(cells)?) };
        run.rewind()?;
        let (start, mut reading) = (run.from, Ok(()));
        let route = core::iter::from_fn(|| {
            let step = run.next::<gridstep_step>(map);
            step.inspect_err(|&error| reading = Err(error)).ok()??;
            Some(run.robot.heading)
        });
        let unexplored = explorer.unexplored_along(start, route);
        reading?;
        run.rewind()?;
        widen(&unexplored?, cells);
        Ok(())
    })
}

/// As `gridstep_mouse_step`, but the best run is the quickest at these times. After `GRIDSTEP_DONE`,
/// race on `gridstep_mouse_get_maze`, with `GRIDSTEP_WALL_CLOSED`. It ends the racer's last run.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_mouse_step_with(
    mouse: *mut gridstep_mouse,
    racer: *mut gridstep_racer,
    times: *const gridstep_run_times,
    pos: gridstep_pos,
    heading: gridstep_direction,
    left: gridstep_wall,
    front: gridstep_wall,
    right: gridstep_wall,
    advice: *mut gridstep_advice,
) -> gridstep_status {
    status(|| {
        let (mouse, racer) = unsafe { (open_mut(mouse)?, open_mut(racer)?) };
        let (times, advice) = unsafe { (RunTimes::from(input(times)?), output(advice)?) };
        let (pose, [left, front, right]) = to_sight(pos, heading, [left, front, right])?;
        let next = mouse.step_with(racer.lend(), &times, pose, left, front, right)?;
        advice.write(gridstep_advice::new(next, pos)?);
        Ok(())
    })
}

/// As `gridstep_mouse_resume`, for such a step. Leave the racer alone until it has finished.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_mouse_resume_with(
    mouse: *mut gridstep_mouse,
    racer: *mut gridstep_racer,
    times: *const gridstep_run_times,
    slices: u16,
    advice: *mut gridstep_advice,
) -> gridstep_status {
    status(|| {
        let (mouse, racer) = unsafe { (open_mut(mouse)?, open_mut(racer)?) };
        let (times, advice) = unsafe { (RunTimes::from(input(times)?), output(advice)?) };
        let next = ready(mouse.resume_with(racer.lend(), &times, slices)?)?;
        advice.write(gridstep_advice::new(next, mouse.pose().pos.into())?);
        Ok(())
    })
}
