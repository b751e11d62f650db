//! A set of cells, and its members one by one.

use crate::capacity::{COLS, Cells, ROWS};
use crate::memory::{self, Buffer, opaque, open, open_mut, output};
use crate::status::*;
use crate::values::*;
use core::mem::MaybeUninit;
use gridstep::Pos;

/// A set of cells within the capacity, such as goals. A call that fails leaves it as it was.
/// One that is an output must have been through `gridstep_cell_set_init` too.
#[repr(C)]
pub struct gridstep_cell_set {
    opaque: [MaybeUninit<usize>; GRIDSTEP_CELL_SET_WORDS],
}

opaque!(gridstep_cell_set[GRIDSTEP_CELL_SET_WORDS] = Cells, b's');

/// Called by `gridstep_cell_set_init`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_cell_set_init_checked(
    set: *mut gridstep_cell_set,
    size: usize,
    abi: u32,
) -> gridstep_status {
    unsafe { memory::init(set, size, abi) }
}

/// Takes every cell out.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_cell_set_clear(set: *mut gridstep_cell_set) -> gridstep_status {
    status(|| unsafe { open_mut(set) }.map(Cells::clear))
}

/// Adds a cell.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_cell_set_insert(
    set: *mut gridstep_cell_set,
    pos: gridstep_pos,
) -> gridstep_status {
    status(|| {
        unsafe { open_mut(set) }?.insert(pos.into())?;
        Ok(())
    })
}

/// Adds all of `cells`, or none if one is beyond the capacity.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_cell_set_insert_all(
    set: *mut gridstep_cell_set,
    cells: *const gridstep_pos,
    count: usize,
) -> gridstep_status {
    status(|| {
        let (set, cells) = unsafe { (open_mut(set)?, memory::array(cells, count)?) };
        let fits = |pos: Pos| usize::from(pos.row) < ROWS && usize::from(pos.col) < COLS;
        if !cells.iter().all(|&pos| fits(pos.into())) {
            return Err(Stop(GRIDSTEP_ERROR_OFF_MAP));
        }
        insert_all(set, cells)
    })
}

/// Takes a cell out, if it is there.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_cell_set_remove(
    set: *mut gridstep_cell_set,
    pos: gridstep_pos,
) -> gridstep_status {
    status(|| {
        unsafe { open_mut(set) }?.remove(pos.into());
        Ok(())
    })
}

/// Gets whether `pos`, which may be anywhere, is in the set.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_cell_set_contains(
    set: *const gridstep_cell_set,
    pos: gridstep_pos,
    contains: *mut bool,
) -> gridstep_status {
    status(|| {
        let (set, contains) = unsafe { (open(set)?, output(contains)?) };
        contains.write(set.contains(pos.into()));
        Ok(())
    })
}

/// Gets the number of cells.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_cell_set_len(
    set: *const gridstep_cell_set,
    length: *mut usize,
) -> gridstep_status {
    status(|| {
        let (set, length) = unsafe { (open(set)?, output(length)?) };
        length.write(set.len());
        Ok(())
    })
}

/// Gets the cells in reading order, and their number. The buffer is filled as by `_all_steps`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_cell_set_all_cells(
    set: *const gridstep_cell_set,
    cells: *mut gridstep_pos,
    capacity: usize,
    length: *mut usize,
) -> gridstep_status {
    status(|| {
        let (mut buffer, set) = unsafe { (Buffer::new(cells, capacity, length)?, open(set)?) };
        set.iter().for_each(|pos| buffer.push(pos.into()));
        buffer.finish()
    })
}
