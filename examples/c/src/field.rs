//! The moves from every cell to the nearest goal.

use crate::capacity::{COLS, Cells, ROWS, WORDS};
use crate::map::{AnyMap, either_map, gridstep_map};
use crate::memory::{self, opaque, open, open_mut, optional_output, output};
use crate::status::*;
use crate::values::*;
use core::mem::MaybeUninit;
use gridstep::{DistanceField, InputError, Unknown};

type Distances = DistanceField<ROWS, COLS, WORDS>;

pub(crate) struct Field {
    distances: Distances,
    /// A fill can fail on its arguments before the library sees it, and must still spoil the last.
    is_begun: bool,
    /// How the fill saw unknown walls, and so how it is read.
    unknown: Unknown,
}

impl Field {
    fn distances(&self) -> Outcome<&Distances> {
        let distances = self.is_begun.then_some(&self.distances);
        distances.ok_or(Stop(GRIDSTEP_ERROR_NOTHING_TO_READ))
    }
}

/// The moves from every cell of a grid or a maze to the nearest of a set of goals.
#[repr(C)]
pub struct gridstep_field {
    opaque: [MaybeUninit<usize>; GRIDSTEP_FIELD_WORDS],
}

opaque!(gridstep_field[GRIDSTEP_FIELD_WORDS] = Field, b'f');

/// Called by `gridstep_field_init`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_field_init_checked(
    field: *mut gridstep_field,
    size: usize,
    abi: u32,
) -> gridstep_status {
    unsafe { memory::init(field, size, abi) }
}

/// Finds the moves from every cell to the nearest goal. Fill again when the map changes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_field_fill(
    field: *mut gridstep_field,
    map: *const gridstep_map,
    goals: *const gridstep_pos,
    goal_count: usize,
) -> gridstep_status {
    let flood = |it: &mut Field, map: &AnyMap, goals: &Cells| either_map!(map, it.unknown => it.distances.fill(map, goals));
    status(|| unsafe { begin(field, map, goals, goal_count, flood) })
}

/// Begins what `gridstep_field_fill` does, for `gridstep_field_resume` to go on with.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_field_start(
    field: *mut gridstep_field,
    map: *const gridstep_map,
    goals: *const gridstep_pos,
    goal_count: usize,
) -> gridstep_status {
    let flood = |it: &mut Field, map: &AnyMap, goals: &Cells| either_map!(map, it.unknown => it.distances.start(map, goals));
    status(|| unsafe { begin(field, map, goals, goal_count, flood) })
}

unsafe fn begin(
    field: *mut gridstep_field,
    map: *const gridstep_map,
    goals: *const gridstep_pos,
    goal_count: usize,
    flood: impl FnOnce(&mut Field, &AnyMap, &Cells) -> Result<(), InputError>,
) -> Outcome {
    let field = unsafe { open_mut(field) }?;
    field.is_begun = false;
    let map = unsafe { open(map) }?;
    let mut set = Cells::new();
    insert_all(&mut set, unsafe { memory::array(goals, goal_count) }?)?;
    field.unknown = map.unknown();
    flood(field, map, &set)?;
    field.is_begun = true;
    Ok(())
}

/// Fills for at most `slices` slices; `GRIDSTEP_PENDING` if the field is not yet full.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_field_resume(
    field: *mut gridstep_field,
    map: *const gridstep_map,
    slices: u16,
) -> gridstep_status {
    status(|| {
        let (field, map) = unsafe { (open_mut(field)?, open(map)?) };
        field.distances()?;
        ready(either_map!(map, field.unknown => field.distances.resume(map, slices))?)
    })
}

/// Gets the moves from `from` to the nearest goal, as of the last fill.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_field_moves(
    field: *const gridstep_field,
    from: gridstep_pos,
    moves: *mut u32,
) -> gridstep_status {
    status(|| {
        let (field, store) = unsafe { (open(field)?, optional_output(moves)?) };
        found(field.distances()?.moves(from.into())).map(store)
    })
}

/// Gets a step from `from` that is one move nearer a goal: straight ahead, if that is one.
/// On a goal it returns `GRIDSTEP_DONE`, and on a cell that is cut off `GRIDSTEP_NO_ROUTE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_field_next_step(
    field: *const gridstep_field,
    map: *const gridstep_map,
    from: gridstep_pos,
    heading: gridstep_direction,
    step: *mut gridstep_step,
) -> gridstep_status {
    status(|| {
        let (field, map, step) = unsafe { (open(field)?, open(map)?, output(step)?) };
        let (pose, distances) = (to_pose(from, heading)?, field.distances()?);
        let next = either_map!(map, field.unknown => distances.next_move(map, pose))?;
        step.write(gridstep_step::downhill(pose.pos, next)?);
        Ok(())
    })
}
