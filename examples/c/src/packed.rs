//! The packed form of maps, sets and mice, for EEPROM, flash and serial lines.

use crate::capacity::{Grid, Maze};
use crate::cell_set::gridstep_cell_set;
use crate::explorer::gridstep_explorer;
use crate::map::{AnyMap, gridstep_map};
use crate::memory::{self, open, open_mut, optional_output};
use crate::mouse::gridstep_mouse;
use crate::status::*;
use gridstep::PackedError;

/// Gives the length of a record, also when the buffer is too short for it.
unsafe fn report(outcome: Result<usize, PackedError>, length: *mut usize) -> Outcome {
    if let Ok(needed) | Err(PackedError::ShortBuffer { needed }) = outcome {
        let store = unsafe { optional_output(length) }?;
        store(needed);
    }
    outcome.map(drop).map_err(|error| {
        Stop(match error {
            PackedError::Erased => GRIDSTEP_ERROR_ERASED,
            PackedError::LaterVersion { .. } => GRIDSTEP_ERROR_LATER_VERSION,
            PackedError::WrongKind { .. } => GRIDSTEP_ERROR_WRONG_KIND,
            PackedError::TooLarge { .. } => GRIDSTEP_ERROR_BAD_SIZE,
            PackedError::ShortBuffer { .. } => GRIDSTEP_ERROR_BUFFER_TOO_SHORT,
            _ => GRIDSTEP_ERROR_DAMAGED,
        })
    })
}

/// The body of each `_pack` function, for a record of `needed` bytes.
unsafe fn pack(
    needed: usize,
    write: impl FnOnce(&mut [u8]) -> Result<usize, PackedError>,
    buffer: *mut u8,
    capacity: usize,
    length: *mut usize,
) -> Outcome {
    unsafe {
        _ = optional_output(length)?;
        let record = memory::zeroed_bytes(buffer, capacity, needed)?;
        let short = Err(PackedError::ShortBuffer { needed });
        report(record.map_or(short, write), length)
    }
}

/// The body of each `_load` function.
unsafe fn load(
    read: impl FnOnce(&[u8]) -> Result<usize, PackedError>,
    bytes: *const u8,
    length: usize,
    used: *mut usize,
) -> Outcome {
    unsafe {
        _ = optional_output(used)?;
        report(read(memory::array(bytes, length)?), used)
    }
}

/// Writes a grid or a maze at the start of `buffer`: at most `GRIDSTEP_GRID_PACKED_LEN` or
/// `GRIDSTEP_MAZE_PACKED_LEN` bytes, which are the same on every chip, and which every later
/// release opens. `length`, which may be NULL, gets their number. If that is more than the
/// capacity, no byte is written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_map_pack(
    map: *const gridstep_map,
    buffer: *mut u8,
    capacity: usize,
    length: *mut usize,
) -> gridstep_status {
    status(|| unsafe {
        match open(map)? {
            AnyMap::Grid(it) => pack(it.packed_len(), |to| it.pack(to), buffer, capacity, length),
            AnyMap::Maze(_, it) => {
                pack(it.packed_len(), |to| it.pack(to), buffer, capacity, length)
            }
        }
    })
}

/// Makes the map the grid that is packed at the start of `bytes`, at any capacity. `used`, which
/// may be NULL, gets the length of the record, also with `GRIDSTEP_ERROR_BUFFER_TOO_SHORT`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_map_load_grid(
    map: *mut gridstep_map,
    bytes: *const u8,
    length: usize,
    used: *mut usize,
) -> gridstep_status {
    status(|| {
        let map = unsafe { open_mut(map) }?;
        let read = |bytes: &[u8]| {
            Grid::check_packed(bytes)?;
            map.as_blank_grid().load(bytes)
        };
        unsafe { load(read, bytes, length, used) }
    })
}

/// The same for a maze, which a map, a mouse or an explorer has packed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_map_load_maze(
    map: *mut gridstep_map,
    bytes: *const u8,
    length: usize,
    used: *mut usize,
) -> gridstep_status {
    status(|| {
        let map = unsafe { open_mut(map) }?;
        let read = |bytes: &[u8]| {
            Maze::check_packed(bytes)?;
            map.as_blank_maze().load(bytes)
        };
        unsafe { load(read, bytes, length, used) }
    })
}

/// As `gridstep_map_pack`, in at most `GRIDSTEP_CELL_SET_PACKED_LEN` bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_cell_set_pack(
    set: *const gridstep_cell_set,
    buffer: *mut u8,
    capacity: usize,
    length: *mut usize,
) -> gridstep_status {
    status(|| unsafe {
        let it = open(set)?;
        pack(it.packed_len(), |to| it.pack(to), buffer, capacity, length)
    })
}

/// As `gridstep_map_load_grid`, for a set.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_cell_set_load(
    set: *mut gridstep_cell_set,
    bytes: *const u8,
    length: usize,
    used: *mut usize,
) -> gridstep_status {
    status(|| unsafe {
        let set = open_mut(set)?;
        load(|bytes| set.load(bytes), bytes, length, used)
    })
}

/// As `gridstep_map_pack`, for the explorer's maze: at most `GRIDSTEP_EXPLORER_PACKED_LEN` bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_explorer_pack(
    explorer: *const gridstep_explorer,
    buffer: *mut u8,
    capacity: usize,
    length: *mut usize,
) -> gridstep_status {
    status(|| unsafe {
        let it = open(explorer)?;
        pack(it.packed_len(), |to| it.pack(to), buffer, capacity, length)
    })
}

/// As `gridstep_map_load_maze`, in place of all that it knew. The goals stay if the size does.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_explorer_load(
    explorer: *mut gridstep_explorer,
    bytes: *const u8,
    length: usize,
    used: *mut usize,
) -> gridstep_status {
    status(|| unsafe {
        let explorer = open_mut(explorer)?;
        load(|bytes| explorer.load(bytes), bytes, length, used)
    })
}

/// As `gridstep_map_pack`, for the mouse's maze: at most `GRIDSTEP_MAZE_PACKED_LEN` bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_mouse_pack(
    mouse: *const gridstep_mouse,
    buffer: *mut u8,
    capacity: usize,
    length: *mut usize,
) -> gridstep_status {
    status(|| unsafe {
        let it = open(mouse)?;
        pack(it.packed_len(), |to| it.pack(to), buffer, capacity, length)
    })
}

/// As `gridstep_map_load_maze`, in place of all that it knew. The start and the goals stay if the
/// size does. Every open wall counts as driven, so never load what an explorer has packed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_mouse_load(
    mouse: *mut gridstep_mouse,
    bytes: *const u8,
    length: usize,
    used: *mut usize,
) -> gridstep_status {
    status(|| unsafe {
        let mouse = open_mut(mouse)?;
        load(|bytes| mouse.load(bytes), bytes, length, used)
    })
}
