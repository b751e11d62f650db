//! The moves from every cell to the nearest goal.

use crate::map::{either_map, gridstep_map};
use crate::memory::{self, Opaque, open, open_mut, optional_output, output};
use crate::status::*;
use crate::values::*;
use crate::{COLS, ROWS};
use core::mem::MaybeUninit;
use gridstep::{Direction, DistanceField, NextMove, Pose};

pub(crate) struct Field {
    distances: DistanceField<ROWS, COLS>,
    /// A fill can fail on its arguments before the library sees it, and must still spoil the last.
    is_filled: bool,
}

impl Field {
    fn distances(&self) -> Outcome<&DistanceField<ROWS, COLS>> {
        let distances = self.is_filled.then_some(&self.distances);
        distances.ok_or(Stop(GRIDSTEP_ERROR_NOTHING_TO_READ))
    }
}

/// cbindgen:ignore
const GRIDSTEP_FIELD_WORDS: usize = memory::words_for::<Field>();

/// The moves from every cell of a grid or a maze to the nearest of a set of goals.
#[repr(C)]
pub struct gridstep_field {
    opaque: [MaybeUninit<u64>; GRIDSTEP_FIELD_WORDS],
}

impl Opaque for gridstep_field {
    type Value = Field;
    const KIND: u8 = b'f';

    unsafe fn write_new(field: *mut Field) -> Outcome {
        unsafe { memory::write_zeroed(field) };
        Ok(())
    }
}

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
    status(|| {
        let field = unsafe { open_mut(field) }?;
        field.is_filled = false;
        let map = unsafe { open(map) }?;
        let goals = to_cell_set(unsafe { memory::array(goals, goal_count) }?)?;
        either_map!(map => field.distances.fill(map, &goals))?;
        field.is_filled = true;
        Ok(())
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
        let pose = Pose::new(from.into(), to_heading(heading)?.unwrap_or(Direction::Up));
        let distances = field.distances()?;
        let direction = match either_map!(map => distances.next_move(map, pose))? {
            NextMove::Go(direction) => direction,
            NextMove::Arrived => return Err(Stop(GRIDSTEP_DONE)),
            NextMove::NoWay => return Err(Stop(GRIDSTEP_NO_ROUTE)),
        };
        let after = pose.pos.neighbor(direction);
        let after = after.ok_or(Stop(GRIDSTEP_ERROR_OFF_MAP))?;
        step.write(gridstep_step::new(direction.into(), after));
        Ok(())
    })
}
