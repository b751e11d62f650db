//! The fastest run through a maze, under a mouse's own times.

use crate::capacity::{SMALL_COLS, SMALL_ROWS, Shrink, widen};
use crate::cell_set::gridstep_cell_set;
use crate::explorer::gridstep_explorer;
use crate::map::{AnyMap, gridstep_map, small_map};
use crate::memory::{self, Buffer, Opaque, input, open, open_mut, optional_output, output};
use crate::run_times::{gridstep_maneuver, gridstep_run_times};
use crate::status::*;
use crate::values::*;
use core::mem::MaybeUninit;
use core::task::Poll;
use gridstep::{Direction, InputError, Pos, Racer, RunTimes, Unknown};

/// A racer, and what a Rust caller would hold itself.
#[repr(C)]
pub(crate) struct Run {
    /// A race can fail on its arguments before the library sees it, and must still spoil the last.
    is_begun: bool,
    unknown: Unknown,
    start: Pos,
    /// Where the steps read so far have led.
    mouse: Pos,
    racer: Racer<SMALL_ROWS, SMALL_COLS>,
}

impl Run {
    fn check_begun(&self) -> Outcome {
        let is_begun = self.is_begun.then_some(());
        is_begun.ok_or(Stop(GRIDSTEP_ERROR_NOTHING_TO_READ))
    }

    fn resume(&mut self, map: &AnyMap, slices: u16) -> Outcome<Poll<u32>> {
        self.check_begun()?;
        let progress = small_map!(map, self.unknown => self.racer.resume(map, slices))?;
        self.is_begun = progress != Poll::Ready(None);
        match progress {
            Poll::Ready(time) => found(Ok(time)).map(Poll::Ready),
            Poll::Pending => Ok(Poll::Pending),
        }
    }

    fn next_move(&mut self, map: &AnyMap) -> Result<Option<Direction>, InputError> {
        small_map!(map, self.unknown => self.racer.next_move(map))
            .inspect_err(|_| self.is_begun = false)
    }

    fn next_maneuver(&mut self, map: &AnyMap) -> Outcome<Option<gridstep_maneuver>> {
        self.check_begun()?;
        let maneuver = small_map!(map, self.unknown => self.racer.next_maneuver(map));
        self.is_begun = maneuver.is_ok();
        Ok(maneuver?.map(Into::into))
    }

    fn rewind(&mut self) -> Outcome {
        self.check_begun()?;
        self.racer.rewind();
        self.mouse = self.start;
        Ok(())
    }

    fn end(&self) -> Outcome<Pos> {
        self.check_begun()?;
        self.racer.end().ok_or(Stop(GRIDSTEP_ERROR_NOTHING_TO_READ))
    }
}

/// cbindgen:ignore
const GRIDSTEP_RACER_WORDS: usize = memory::words_for::<Run>();

/// Finds the run of least time on a maze or a grid, for a mouse that accelerates and may drive
/// diagonals. It takes 40 bytes a cell, so make it static.
#[repr(C)]
pub struct gridstep_racer {
    opaque: [MaybeUninit<usize>; GRIDSTEP_RACER_WORDS],
}

impl Opaque for gridstep_racer {
    type Value = Run;
    const KIND: u8 = b'r';
}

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
    let mut status = unsafe { gridstep_racer_start(racer, map, unknown_as, from, goals, times) };
    if status == GRIDSTEP_OK {
        status = GRIDSTEP_PENDING;
    }
    while status == GRIDSTEP_PENDING {
        status = unsafe { gridstep_racer_resume(racer, map, u16::MAX, time) };
    }
    if status != GRIDSTEP_OK
        && let Ok(run) = unsafe { open_mut(racer) }
    {
        run.is_begun = false;
    }
    status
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
    status(|| {
        let run = unsafe { open_mut(racer) }?;
        run.is_begun = false;
        let (map, goals, times) = unsafe { (open(map)?, open(goals)?, input(times)?) };
        let (from, times, spare) = (
            from.into(),
            RunTimes::from(times),
            &mut MaybeUninit::uninit(),
        );
        (run.unknown, run.start, run.mouse) = (to_unknown(unknown_as)?, from, from);
        small_map!(map, run.unknown => run.racer.start(map, from, goals.small(spare)?, &times))?;
        run.is_begun = true;
        Ok(())
    })
}

/// Searches for at most `slices` slices; `GRIDSTEP_PENDING` if the next maneuver needs more.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_racer_resume(
    racer: *mut gridstep_racer,
    map: *const gridstep_map,
    slices: u16,
    time: *mut u32,
) -> gridstep_status {
    status(|| {
        let (run, map, store) = unsafe { (open_mut(racer)?, open(map)?, optional_output(time)?) };
        ready(run.resume(map, slices)?).map(store)
    })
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
    status(|| {
        let (run, map, step) = unsafe { (open_mut(racer)?, open(map)?, output(step)?) };
        run.check_begun()?;
        let direction = run.next_move(map)?.ok_or(Stop(GRIDSTEP_DONE))?;
        run.mouse = after(run.mouse, direction);
        step.write(gridstep_step::new(direction.into(), run.mouse));
        Ok(())
    })
}

/// Gets all maneuvers of the last run, from its start, and their number. It never searches again,
/// and leaves the run rewound.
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
        while let Some(maneuver) = run.next_maneuver(map).inspect_err(|_| buffer.clear())? {
            buffer.push(maneuver);
        }
        run.rewind()?;
        buffer.finish()
    })
}

/// Takes both readings back to the start of the last run, with no new search.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_racer_rewind(racer: *mut gridstep_racer) -> gridstep_status {
    status(|| unsafe { open_mut(racer) }?.rewind())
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
        heading.write((run.racer.heading()).map_or(GRIDSTEP_ANY_HEADING, |way| way as u8));
        Ok(())
    })
}

/// Gets the goal in which the last run ends.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_racer_end(
    racer: *const gridstep_racer,
    end: *mut gridstep_pos,
) -> gridstep_status {
    status(|| {
        let (run, end) = unsafe { (open(racer)?, output(end)?) };
        end.write(run.end()?.into());
        Ok(())
    })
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
        let (start, mut reading) = (run.start, Ok(()));
        let route = core::iter::from_fn(|| {
            let step = run.next_move(map);
            step.inspect_err(|&error| reading = Err(error)).ok()?
        });
        let unexplored = explorer.unexplored_along(start, route);
        reading?;
        run.rewind()?;
        widen(&unexplored?, cells);
        Ok(())
    })
}
