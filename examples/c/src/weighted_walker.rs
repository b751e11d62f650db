//! The cheapest route over weighted cells, with or without diagonals.

use crate::capacity::{COLS, Grid, ROWS, WORDS};
use crate::cell_set::gridstep_cell_set;
use crate::map::gridstep_map;
use crate::memory::{self, Buffer, opaque, open, open_mut, optional_output, output};
use crate::session::{self, Session};
use crate::status::*;
use crate::values::*;
use core::mem::MaybeUninit;
use gridstep::{MovePrices, Pos, WeightedWalker};

/// One of eight ways to move, clockwise. An even one is twice a `gridstep_direction`.
pub type gridstep_bearing = u8;
/// Toward row 0.
pub const GRIDSTEP_BEARING_UP: gridstep_bearing = 0;
/// Up and right at once.
pub const GRIDSTEP_BEARING_UP_RIGHT: gridstep_bearing = 1;
/// Away from column 0.
pub const GRIDSTEP_BEARING_RIGHT: gridstep_bearing = 2;
/// Down and right at once.
pub const GRIDSTEP_BEARING_DOWN_RIGHT: gridstep_bearing = 3;
/// Away from row 0.
pub const GRIDSTEP_BEARING_DOWN: gridstep_bearing = 4;
/// Down and left at once.
pub const GRIDSTEP_BEARING_DOWN_LEFT: gridstep_bearing = 5;
/// Toward column 0.
pub const GRIDSTEP_BEARING_LEFT: gridstep_bearing = 6;
/// Up and left at once.
pub const GRIDSTEP_BEARING_UP_LEFT: gridstep_bearing = 7;

/// What a move costs, before it is multiplied by the weight of the cell that it enters.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct gridstep_move_prices {
    /// A move along a row or a column.
    pub straight: u16,
    /// A diagonal move, which needs floor on both sides of it.
    pub diagonal: u16,
    /// 0 for a robot that makes no diagonal move.
    pub has_diagonals: u16,
}

/// One move to any of the eight cells around.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct gridstep_weighted_step {
    /// The way to move.
    pub bearing: gridstep_bearing,
    /// The robot's cell afterward.
    pub pos: gridstep_pos,
}

#[repr(C)]
pub(crate) struct Walk {
    /// The size of the grid at the start, and so of the table of weights. There are no rows if the
    /// last start failed, perhaps before the library saw it.
    rows: u8,
    cols: u8,
    walker: WeightedWalker<ROWS, COLS, WORDS>,
}

/// The one type of function that the search is compiled for. A cell that the table lacks weighs 1.
fn weights_in(table: &[u8], cols: u8) -> impl Fn(Pos) -> u8 {
    move |pos| {
        let index = usize::from(pos.row) * usize::from(cols) + usize::from(pos.col);
        table.get(index).copied().unwrap_or(1)
    }
}

impl Session<Walk> {
    pub(crate) fn next_bearing(&mut self, grid: &Grid) -> Outcome<Option<gridstep_weighted_step>> {
        self.check_answer()?;
        // Only a search needs weights.
        self.solver.walker.end().ok_or(Stop(GRIDSTEP_PENDING))?;
        let bearing =
            self.go_on(|it| Ok(it.solver.walker.next_move(grid, &weights_in(&[], 0))?))?;
        Ok(bearing.and_then(|bearing| {
            self.robot.pos = self.robot.pos.neighbor_at(bearing)?;
            let (bearing, pos) = (bearing as u8, self.robot.pos.into());
            Some(gridstep_weighted_step { bearing, pos })
        }))
    }

    fn rewind_walk(&mut self) -> Outcome {
        self.check_answer()?;
        self.solver.walker.rewind();
        self.place_robot();
        Ok(())
    }
}

/// Finds the cheapest route on a grid with slow zones, or diagonal moves, or both.
#[repr(C)]
pub struct gridstep_weighted_walker {
    opaque: [MaybeUninit<usize>; GRIDSTEP_WEIGHTED_WALKER_WORDS],
}

opaque!(gridstep_weighted_walker[GRIDSTEP_WEIGHTED_WALKER_WORDS] = Session<Walk>, b'c');

/// Called by `gridstep_weighted_walker_init`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_weighted_walker_init_checked(
    walker: *mut gridstep_weighted_walker,
    size: usize,
    abi: u32,
) -> gridstep_status {
    unsafe { memory::init(walker, size, abi) }
}

/// As `gridstep_weighted_walker_route`, but leaves no route to read.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_weighted_walker_cost(
    walker: *mut gridstep_weighted_walker,
    map: *const gridstep_map,
    weights: *const u8,
    weight_count: usize,
    from: gridstep_pos,
    goals: *const gridstep_cell_set,
    prices: gridstep_move_prices,
    cost: *mut u32,
) -> gridstep_status {
    let route = gridstep_weighted_walker_route;
    let status = unsafe {
        route(
            walker,
            map,
            weights,
            weight_count,
            from,
            goals,
            prices,
            cost,
        )
    };
    _ = unsafe { session::afresh(walker) };
    status
}

/// Finds a cheapest route from `from` to any of `goals`, and gets its cost.
///
/// `weights` has a byte from 1 to 255 for each cell of the grid, row after row, so `weight_count`
/// must be its rows times its columns, or else 0 if every cell weighs 1. Walls may have any weight.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_weighted_walker_route(
    walker: *mut gridstep_weighted_walker,
    map: *const gridstep_map,
    weights: *const u8,
    weight_count: usize,
    from: gridstep_pos,
    goals: *const gridstep_cell_set,
    prices: gridstep_move_prices,
    cost: *mut u32,
) -> gridstep_status {
    unsafe {
        let started = gridstep_weighted_walker_start(walker, map, from, goals, prices);
        session::finish(walker, started, |slices| {
            gridstep_weighted_walker_resume(walker, map, weights, weight_count, slices, cost)
        })
    }
}

/// Begins what `gridstep_weighted_walker_route` does, for `_resume` to go on with.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_weighted_walker_start(
    walker: *mut gridstep_weighted_walker,
    map: *const gridstep_map,
    from: gridstep_pos,
    goals: *const gridstep_cell_set,
    prices: gridstep_move_prices,
) -> gridstep_status {
    let start = (from.into(), GRIDSTEP_ANY_HEADING, Some(GRIDSTEP_WALL_OPEN));
    unsafe {
        if let Ok(it) = open_mut(walker) {
            it.solver.rows = 0;
        }
        session::start(walker, map, start, |it, map| {
            let (grid, walk) = (map.grid()?, &mut it.solver);
            let prices = MovePrices {
                straight: prices.straight,
                diagonal: (prices.has_diagonals != 0).then_some(prices.diagonal),
            };
            walk.walker.start(grid, it.from, open(goals)?, prices)?;
            (walk.rows, walk.cols) = (grid.rows(), grid.cols());
            Ok(())
        })
    }
}

/// As `gridstep_weighted_walker_route`, to the goals and at the prices of the last search. It goes on
/// with that search, so many units share the work. Pass the same weights.
///
/// It is `GRIDSTEP_ERROR_MAP_CHANGED` if any cell of the grid has changed, and
/// `GRIDSTEP_ERROR_NOTHING_TO_READ` if there is no search to go on with: none has begun, the last was
/// refused, or it has met a weight of 0, or costs too near to overflow (over 4 billion).
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_weighted_walker_route_from(
    walker: *mut gridstep_weighted_walker,
    map: *const gridstep_map,
    weights: *const u8,
    weight_count: usize,
    from: gridstep_pos,
    cost: *mut u32,
) -> gridstep_status {
    unsafe {
        let started = gridstep_weighted_walker_start_from(walker, map, from);
        session::finish(walker, started, |slices| {
            gridstep_weighted_walker_resume(walker, map, weights, weight_count, slices, cost)
        })
    }
}

/// Begins what `gridstep_weighted_walker_route_from` does, for `_resume` to go on with.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_weighted_walker_start_from(
    walker: *mut gridstep_weighted_walker,
    map: *const gridstep_map,
    from: gridstep_pos,
) -> gridstep_status {
    let start = (from.into(), GRIDSTEP_ANY_HEADING, Some(GRIDSTEP_WALL_OPEN));
    unsafe {
        session::start(walker, map, start, |it, map| {
            let (grid, walk) = (map.grid()?, &mut it.solver);
            if walk.rows == 0 {
                return Err(Stop(GRIDSTEP_ERROR_NOTHING_TO_READ));
            }
            walk.walker.start_from(grid, it.from)?;
            (walk.rows, walk.cols) = (grid.rows(), grid.cols());
            Ok(())
        })
    }
}

/// Searches for at most `slices` slices; `GRIDSTEP_PENDING` if the next step needs more.
/// Pass the same weights each time.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_weighted_walker_resume(
    walker: *mut gridstep_weighted_walker,
    map: *const gridstep_map,
    weights: *const u8,
    weight_count: usize,
    slices: u16,
    cost: *mut u32,
) -> gridstep_status {
    status(|| unsafe {
        _ = optional_output(cost)?;
        let (it, grid) = (open_mut(walker)?, open(map)?.grid()?);
        let (table, Walk { rows, cols, .. }) = (memory::array(weights, weight_count)?, &it.solver);
        it.check_answer()?;
        if ![0, usize::from(*rows) * usize::from(*cols)].contains(&table.len()) {
            return Err(Stop(GRIDSTEP_ERROR_BAD_SIZE));
        }
        let weights = weights_in(table, *cols);
        let total = it.resume(|walk, _| walk.walker.resume(grid, &weights, slices))?;
        optional_output(cost).map(|store| store(total))
    })
}

/// Gets the next step of the last route; `GRIDSTEP_DONE` after its end. It has no weights to search
/// with, so it returns `GRIDSTEP_PENDING` until `_resume` has found the route.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_weighted_walker_next_step(
    walker: *mut gridstep_weighted_walker,
    map: *const gridstep_map,
    step: *mut gridstep_weighted_step,
) -> gridstep_status {
    status(|| {
        let (walk, grid, step) = unsafe { (open_mut(walker)?, open(map)?.grid()?, output(step)?) };
        step.write(walk.next_bearing(grid)?.ok_or(Stop(GRIDSTEP_DONE))?);
        Ok(())
    })
}

/// Gets all steps of the last route, from its start, and their number. It leaves
/// the route rewound.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_weighted_walker_all_steps(
    walker: *mut gridstep_weighted_walker,
    map: *const gridstep_map,
    steps: *mut gridstep_weighted_step,
    capacity: usize,
    length: *mut usize,
) -> gridstep_status {
    status(|| {
        let mut buffer = unsafe { Buffer::new(steps, capacity, length) }?;
        let (walk, grid) = unsafe { (open_mut(walker)?, open(map)?.grid()?) };
        walk.rewind_walk()?;
        buffer.fill(|| walk.next_bearing(grid))?;
        walk.rewind_walk()?;
        buffer.finish()
    })
}

/// Goes back to the start of the last route, with no new search.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_weighted_walker_rewind(
    walker: *mut gridstep_weighted_walker,
) -> gridstep_status {
    status(|| unsafe { open_mut(walker) }?.rewind_walk())
}

/// Gets the goal at which the last route ends.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_weighted_walker_end(
    walker: *const gridstep_weighted_walker,
    end: *mut gridstep_pos,
) -> gridstep_status {
    status(|| {
        let (walk, end) = unsafe { (open(walker)?, output(end)?) };
        walk.check_answer()?;
        let goal = walk.solver.walker.end();
        end.write(goal.ok_or(Stop(GRIDSTEP_ERROR_NOTHING_TO_READ))?.into());
        Ok(())
    })
}
