//! Whole sets at once: their algebra, their rows as bits, and the sets and the margins of a grid.

use crate::capacity::{COLS, Cells, ROWS};
use crate::cell_set::gridstep_cell_set;
use crate::map::{AnyMap, check_size, gridstep_map};
use crate::memory::{self, Buffer, open, open_mut, output};
use crate::status::*;
use crate::values::*;
use gridstep::Footprint;

/// The outline of a robot. With a radius of `r`, it is `2 * r + 1` cells across.
pub type gridstep_footprint = u8;
/// A square with its sides along the rows and columns.
pub const GRIDSTEP_FOOTPRINT_SQUARE: gridstep_footprint = 0;
/// Every cell that a disc overlaps, however little.
pub const GRIDSTEP_FOOTPRINT_ROUND: gridstep_footprint = 1;
/// The cells within `r` moves, if there were no walls.
pub const GRIDSTEP_FOOTPRINT_DIAMOND: gridstep_footprint = 2;

fn to_footprint(footprint: gridstep_footprint, radius: u8) -> Outcome<Footprint> {
    Ok(match footprint {
        GRIDSTEP_FOOTPRINT_SQUARE => Footprint::Square(radius),
        GRIDSTEP_FOOTPRINT_ROUND => Footprint::Round(radius),
        GRIDSTEP_FOOTPRINT_DIAMOND => Footprint::Diamond(radius),
        _ => return Err(Stop(GRIDSTEP_ERROR_BAD_VALUE)),
    })
}

/// Opens a struct to change, and another of its kind to read, which must lie apart.
unsafe fn open_pair<'a, T: memory::Opaque>(
    to: *mut T,
    from: *const T,
) -> Outcome<(&'a mut T::Value, &'a T::Value)> {
    memory::check_apart((from, 1), (to, 1))?;
    unsafe { Ok((open_mut(to)?, open(from)?)) }
}

/// The body of an operation on two sets. `with_itself` stands in for it if they are one.
unsafe fn combine(
    set: *mut gridstep_cell_set,
    other: *const gridstep_cell_set,
    with_other: impl FnOnce(&mut Cells, &Cells),
    with_itself: impl FnOnce(&mut Cells),
) -> gridstep_status {
    status(|| match core::ptr::eq(set, other) {
        true => unsafe { open_mut(set) }.map(with_itself),
        false => unsafe { open_pair(set, other) }.map(|(set, other)| with_other(set, other)),
    })
}

/// Adds the cells of `other` to `set`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_cell_set_union(
    set: *mut gridstep_cell_set,
    other: *const gridstep_cell_set,
) -> gridstep_status {
    unsafe { combine(set, other, |set, other| *set |= other, |_| ()) }
}

/// Keeps in `set` only the cells that are in `other` too.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_cell_set_intersection(
    set: *mut gridstep_cell_set,
    other: *const gridstep_cell_set,
) -> gridstep_status {
    unsafe { combine(set, other, |set, other| *set &= other, |_| ()) }
}

/// Takes the cells of `other` out of `set`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_cell_set_difference(
    set: *mut gridstep_cell_set,
    other: *const gridstep_cell_set,
) -> gridstep_status {
    unsafe { combine(set, other, |set, other| *set -= other, Cells::clear) }
}

/// Gets all that a footprint covers when it stands on each cell of `set` in turn, within the
/// capacity. `grown` must be another set.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_cell_set_grown(
    set: *const gridstep_cell_set,
    footprint: gridstep_footprint,
    radius: u8,
    grown: *mut gridstep_cell_set,
) -> gridstep_status {
    status(|| {
        let (grown, set) = unsafe { open_pair(grown, set) }?;
        let footprint = to_footprint(footprint, radius)?;
        *grown = set.grown(footprint);
        Ok(())
    })
}

/// Gets the cell of the set that is nearest to `pos` in a straight line, and of several the first
/// in reading order. `pos` may be anywhere. An empty set gives `GRIDSTEP_NO_ROUTE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_cell_set_nearest(
    set: *const gridstep_cell_set,
    pos: gridstep_pos,
    nearest: *mut gridstep_pos,
) -> gridstep_status {
    status(|| {
        let (set, nearest) = unsafe { (open(set)?, output(nearest)?) };
        nearest.write(found(Ok(set.nearest(pos.into())))?.into());
        Ok(())
    })
}

/// Gets one row as bits, and the number of bytes: column `c` is bit `c % 8` of byte `c / 8`.
/// A row beyond the capacity is all 0. The buffer is filled as by `_all_steps`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_cell_set_get_row_bits(
    set: *const gridstep_cell_set,
    row: u8,
    bits: *mut u8,
    capacity: usize,
    length: *mut usize,
) -> gridstep_status {
    status(|| {
        let (mut buffer, set) = unsafe { (Buffer::new(bits, capacity, length)?, open(set)?) };
        set.row_bits(row).for_each(|byte| buffer.push(byte));
        buffer.finish()
    })
}

/// Replaces one row with such bits. Missing bytes are 0, and spare bits in the last column's byte
/// are ignored. A bit in a later byte is `GRIDSTEP_ERROR_OFF_MAP`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_cell_set_set_row_bits(
    set: *mut gridstep_cell_set,
    row: u8,
    bits: *const u8,
    length: usize,
) -> gridstep_status {
    status(|| Ok(unsafe { open_mut(set)?.set_row_bits(row, memory::array(bits, length)?) }?))
}

/// As `gridstep_cell_set_get_row_bits`, for the columns of a grid. Floor is 1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_map_get_row_bits(
    map: *const gridstep_map,
    row: u8,
    bits: *mut u8,
    capacity: usize,
    length: *mut usize,
) -> gridstep_status {
    status(|| {
        let (mut buffer, map) = unsafe { (Buffer::new(bits, capacity, length)?, open(map)?) };
        map.grid()?.row_bits(row).for_each(|byte| buffer.push(byte));
        buffer.finish()
    })
}

/// As `gridstep_cell_set_set_row_bits`, for a grid. Floor is 1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_map_set_row_bits(
    map: *mut gridstep_map,
    row: u8,
    bits: *const u8,
    length: usize,
) -> gridstep_status {
    status(
        || match unsafe { (open_mut(map)?, memory::array(bits, length)?) } {
            (AnyMap::Grid(grid), bits) => Ok(grid.set_row_bits(row, bits)?),
            (AnyMap::Maze(..), _) => Err(Stop(GRIDSTEP_ERROR_WRONG_MAP)),
        },
    )
}

/// Gets the cells of a grid that are floor.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_map_get_floor(
    map: *const gridstep_map,
    floor: *mut gridstep_cell_set,
) -> gridstep_status {
    status(|| {
        let (grid, floor) = unsafe { (open(map)?.grid()?, open_mut(floor)?) };
        floor.clone_from(grid.floor());
        Ok(())
    })
}

/// Gets the cells of a grid that are walls.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_map_get_walls(
    map: *const gridstep_map,
    walls: *mut gridstep_cell_set,
) -> gridstep_status {
    status(|| {
        let (grid, walls) = unsafe { (open(map)?.grid()?, open_mut(walls)?) };
        walls.clear();
        for row in 0..grid.rows() {
            let mut cols_left = grid.cols();
            let bits = grid.row_bits(row).map(|floor| {
                let off_map = u8::MAX.unbounded_shl(cols_left.into());
                cols_left = cols_left.saturating_sub(8);
                !(floor | off_map)
            });
            walls.set_row_bits(row, &whole_row(bits))?;
        }
        Ok(())
    })
}

/// Makes the map a grid of this size, whose floor is those of `floor` that lie within it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_map_from_floor(
    map: *mut gridstep_map,
    rows: u8,
    cols: u8,
    floor: *const gridstep_cell_set,
) -> gridstep_status {
    status(|| {
        let (map, floor) = unsafe { (open_mut(map)?, open(floor)?) };
        check_size(rows, cols, (ROWS, COLS))?;
        make_by_rows(map, rows, cols, |row| floor.row_bits(row))
    })
}

/// A row at a time, where the library would build a whole grid on the stack.
fn make_by_rows<I: Iterator<Item = u8>>(
    map: &mut AnyMap,
    rows: u8,
    cols: u8,
    floor_in: impl Fn(u8) -> I,
) -> Outcome {
    let grid = map.as_blank_grid();
    grid.reset(rows, cols)?;
    for row in 0..rows {
        grid.set_row_bits(row, &whole_row(floor_in(row).take(cols.div_ceil(8).into())))?;
    }
    Ok(())
}

fn whole_row(mut bits: impl Iterator<Item = u8>) -> [u8; COLS.div_ceil(8)] {
    core::array::from_fn(|_| bits.next().unwrap_or(0))
}

/// Makes `copy`, which must be another map, the grid `map` with `cells` as walls too.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_map_with_walls(
    map: *const gridstep_map,
    cells: *const gridstep_cell_set,
    copy: *mut gridstep_map,
) -> gridstep_status {
    status(|| {
        let ((copy, map), cells) = unsafe { (open_pair(copy, map)?, open(cells)?) };
        let grid = map.grid()?;
        let floor_in = |row| {
            let both = grid.row_bits(row).zip(cells.row_bits(row));
            both.map(|(floor, walls)| floor & !walls)
        };
        make_by_rows(copy, grid.rows(), grid.cols(), floor_in)
    })
}

/// Makes `copy`, which must be another map, the grid `map` with its walls and its edge grown by a
/// robot's radius. A route on it keeps the whole robot off the walls.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_map_with_margin(
    map: *const gridstep_map,
    footprint: gridstep_footprint,
    radius: u8,
    copy: *mut gridstep_map,
) -> gridstep_status {
    status(|| {
        let (copy, map) = unsafe { open_pair(copy, map) }?;
        let (grid, footprint) = (map.grid()?, to_footprint(footprint, radius)?);
        *copy.as_blank_grid() = grid.with_margin(footprint);
        Ok(())
    })
}

/// As `gridstep_cell_set_nearest`, for the floor of a grid. Walls do not block the line, so to drive
/// out of a margin, use `gridstep_walker_route_to_any`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_map_nearest_floor(
    map: *const gridstep_map,
    pos: gridstep_pos,
    nearest: *mut gridstep_pos,
) -> gridstep_status {
    status(|| {
        let (grid, nearest) = unsafe { (open(map)?.grid()?, output(nearest)?) };
        nearest.write(found(Ok(grid.nearest_floor(pos.into())))?.into());
        Ok(())
    })
}
