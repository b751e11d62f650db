//! Building and changing a map.

use crate::capacity::{COLS, Grid, Maze, ROWS, SMALL_COLS, SMALL_ROWS, Shrink, SmallGrid};
use crate::memory::{self, opaque, open, open_mut, output};
use crate::status::*;
use crate::values::*;
use core::hint::unreachable_unchecked;
use core::mem::MaybeUninit;
use gridstep::{Pos, Unknown};

/// One C type serves both kinds of map, so that each solver needs one set of functions.
#[allow(clippy::large_enum_variant)] // There is no heap to box the maze on.
#[repr(u8)]
pub(crate) enum AnyMap {
    Grid(Grid) = 0,
    #[allow(dead_code)] // `as_blank_maze` writes it as bytes.
    Maze(Unknown, Maze) = 1,
}

/// Evaluates `$body` with `$map` bound to the grid, or to a view of the maze.
macro_rules! either_map {
    ($map:ident, $unknown:expr => $body:expr) => {
        match $map {
            $crate::map::AnyMap::Grid($map) => $body,
            $crate::map::AnyMap::Maze(_, maze) => {
                let $map: &$crate::capacity::WideView = &maze.view($unknown).widened();
                $body
            }
        }
    };
}
pub(crate) use either_map;

/// As `either_map`, for a small solver. It returns from the caller if the grid is too large.
macro_rules! small_map {
    ($map:ident, $unknown:expr => $body:expr) => {
        match $map {
            $crate::map::AnyMap::Grid(grid) => {
                let spare = &mut core::mem::MaybeUninit::uninit();
                let $map = $crate::capacity::Shrink::small(grid, spare)?;
                $body
            }
            $crate::map::AnyMap::Maze(_, maze) => {
                let $map = &maze.view($unknown);
                $body
            }
        }
    };
}
pub(crate) use small_map;

impl AnyMap {
    /// Makes this a grid of no cells, which the caller must fill. No copy goes over the stack.
    pub(crate) fn as_blank_grid(&mut self) -> &mut Grid {
        // SAFETY: with `repr(u8)`, the first byte picks the variant.
        unsafe {
            memory::write_zeroed(self);
            match self {
                Self::Grid(grid) => grid,
                Self::Maze(..) => unreachable_unchecked(),
            }
        }
    }

    /// The same for a maze, whose unknown walls will count as closed.
    #[inline(never)] // The builder looks for its name.
    pub(crate) fn as_blank_maze(&mut self) -> &mut Maze {
        // SAFETY: as above, and the compiler refuses the constant if zeros are no valid maze.
        unsafe {
            const { core::mem::zeroed::<(Unknown, Maze)>() };
            memory::write_zeroed(self);
            (&raw mut *self).cast::<u8>().write(1);
            let Self::Maze(unknown, maze) = self else {
                unreachable_unchecked()
            };
            *unknown = Unknown::Closed;
            maze
        }
    }

    /// How a solve that is not told otherwise sees unknown walls.
    pub(crate) fn unknown(&self) -> Unknown {
        match self {
            Self::Grid(_) => Unknown::Closed,
            Self::Maze(unknown, _) => *unknown,
        }
    }

    /// The grid, for a small solver. At a large capacity it is a copy in `spare`.
    #[inline(always)]
    pub(crate) fn small_grid<'a>(
        &'a self,
        spare: &'a mut MaybeUninit<SmallGrid>,
    ) -> Outcome<&'a SmallGrid> {
        Ok(self.grid()?.small(spare)?)
    }

    pub(crate) fn grid(&self) -> Outcome<&Grid> {
        match self {
            Self::Grid(grid) => Ok(grid),
            Self::Maze(..) => Err(Stop(GRIDSTEP_ERROR_WRONG_MAP)),
        }
    }
}

/// A grid, whose cells are floor or wall, or a maze, whose walls lie between its cells.
/// The edge of either is a wall. A call that fails leaves the map as it was.
#[repr(C)]
pub struct gridstep_map {
    opaque: [MaybeUninit<usize>; GRIDSTEP_MAP_WORDS],
}

opaque!(
    gridstep_map[GRIDSTEP_MAP_WORDS] = AnyMap,
    b'm',
    make_largest_grid
);

fn make_largest_grid(map: &mut AnyMap) {
    if !cfg!(target_arch = "avr") {
        // The capacity is a size that fits.
        _ = make_grid(map, ROWS as u8, COLS as u8);
    } else if let AnyMap::Grid(grid) = map {
        // Most programs there have only a maze, and can then do without `make_grid`.
        *grid = Grid::open();
    }
}

#[inline(never)] // Most programs have both callers.
fn make_grid(map: &mut AnyMap, rows: u8, cols: u8) -> Outcome {
    check_size(rows, cols, (ROWS, COLS))?;
    Ok(map.as_blank_grid().reset(rows, cols)?)
}

/// Asked before a map is blanked, since a call that fails must leave it as it was.
#[inline(always)]
pub(crate) fn check_size(rows: u8, cols: u8, most: (usize, usize)) -> Outcome {
    let fits = (1..=most.0).contains(&rows.into()) && (1..=most.1).contains(&cols.into());
    fits.then_some(()).ok_or(Stop(GRIDSTEP_ERROR_BAD_SIZE))
}

/// Called by `gridstep_map_init`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_map_init_checked(
    map: *mut gridstep_map,
    size: usize,
    abi: u32,
) -> gridstep_status {
    unsafe { memory::init(map, size, abi) }
}

/// Makes the map a grid of this size, all floor.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_map_make_grid(
    map: *mut gridstep_map,
    rows: u8,
    cols: u8,
) -> gridstep_status {
    status(|| make_grid(unsafe { open_mut(map) }?, rows, cols))
}

/// Makes the map a maze of this size, with every wall but the outer one set to `inner`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_map_make_maze(
    map: *mut gridstep_map,
    rows: u8,
    cols: u8,
    inner: gridstep_wall,
) -> gridstep_status {
    status(|| {
        let map = unsafe { open_mut(map) }?;
        let inner = to_wall(inner)?;
        check_size(rows, cols, (SMALL_ROWS, SMALL_COLS))?;
        Ok(map.as_blank_maze().reset(rows, cols, inner)?)
    })
}

/// Gets the rows and the columns in use.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_map_get_size(
    map: *const gridstep_map,
    rows: *mut u8,
    cols: *mut u8,
) -> gridstep_status {
    status(|| {
        let size = match unsafe { open(map) }? {
            AnyMap::Grid(grid) => (grid.rows(), grid.cols()),
            AnyMap::Maze(_, maze) => (maze.rows(), maze.cols()),
        };
        unsafe { memory::output_pair((rows, cols), size) }
    })
}

/// Gets a cell of a grid.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_map_get_cell(
    map: *const gridstep_map,
    pos: gridstep_pos,
    cell: *mut gridstep_cell,
) -> gridstep_status {
    status(|| {
        let (grid, cell) = unsafe { (open(map)?.grid()?, output(cell)?) };
        let pos = Pos::from(pos);
        if pos.row >= grid.rows() || pos.col >= grid.cols() {
            return Err(Stop(GRIDSTEP_ERROR_OFF_MAP));
        }
        cell.write(match grid.is_floor(pos) {
            true => GRIDSTEP_CELL_FLOOR,
            false => GRIDSTEP_CELL_WALL,
        });
        Ok(())
    })
}

/// Sets a cell of a grid. To push one box among others, set the others as walls.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_map_set_cell(
    map: *mut gridstep_map,
    pos: gridstep_pos,
    cell: gridstep_cell,
) -> gridstep_status {
    status(|| match (unsafe { open_mut(map) }?, cell) {
        (AnyMap::Grid(grid), GRIDSTEP_CELL_FLOOR) => Ok(grid.set_floor(pos.into())?),
        (AnyMap::Grid(grid), GRIDSTEP_CELL_WALL) => Ok(grid.set_wall(pos.into())?),
        (AnyMap::Grid(_), _) => Err(Stop(GRIDSTEP_ERROR_BAD_VALUE)),
        (AnyMap::Maze(..), _) => Err(Stop(GRIDSTEP_ERROR_WRONG_MAP)),
    })
}

/// Gets the wall on one side of a cell of a maze.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_map_get_wall(
    map: *const gridstep_map,
    pos: gridstep_pos,
    side: gridstep_direction,
    wall: *mut gridstep_wall,
) -> gridstep_status {
    status(|| {
        let AnyMap::Maze(_, maze) = unsafe { open(map) }? else {
            return Err(Stop(GRIDSTEP_ERROR_WRONG_MAP));
        };
        let wall = unsafe { output(wall) }?;
        wall.write(from_wall(maze.wall(pos.into(), to_direction(side)?)?));
        Ok(())
    })
}

/// Sets the wall on one side of a cell of a maze, for the cell beyond it too.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_map_set_wall(
    map: *mut gridstep_map,
    pos: gridstep_pos,
    side: gridstep_direction,
    wall: gridstep_wall,
) -> gridstep_status {
    status(|| {
        let AnyMap::Maze(_, maze) = unsafe { open_mut(map) }? else {
            return Err(Stop(GRIDSTEP_ERROR_WRONG_MAP));
        };
        Ok(maze.set_wall(pos.into(), to_direction(side)?, to_wall(wall)?)?)
    })
}

/// Sets how later solves see the unknown walls of a maze: `GRIDSTEP_WALL_OPEN` to explore, or
/// `GRIDSTEP_WALL_CLOSED` to race. In a maze that has just been made, read, loaded or copied from an
/// explorer, they count as closed. A solve that has begun keeps its rule.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_map_treat_unknown_as(
    map: *mut gridstep_map,
    wall: gridstep_wall,
) -> gridstep_status {
    status(|| {
        let AnyMap::Maze(unknown, _) = unsafe { open_mut(map) }? else {
            return Err(Stop(GRIDSTEP_ERROR_WRONG_MAP));
        };
        *unknown = to_unknown(wall)?;
        Ok(())
    })
}

/// Gets how solvers see the unknown walls of a maze: `GRIDSTEP_WALL_OPEN` or `GRIDSTEP_WALL_CLOSED`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_map_get_unknown_as(
    map: *const gridstep_map,
    wall: *mut gridstep_wall,
) -> gridstep_status {
    status(|| {
        let AnyMap::Maze(unknown, _) = unsafe { open(map) }? else {
            return Err(Stop(GRIDSTEP_ERROR_WRONG_MAP));
        };
        unsafe { output(wall) }?.write(match unknown {
            Unknown::Open => GRIDSTEP_WALL_OPEN,
            Unknown::Closed => GRIDSTEP_WALL_CLOSED,
        });
        Ok(())
    })
}
