//! Exploring a maze whose walls are learned on the way.

use crate::capacity::{SMALL_COLS, SMALL_ROWS, Shrink, widen};
use crate::cell_set::gridstep_cell_set;
use crate::map::{AnyMap, gridstep_map};
use crate::memory::{self, opaque, open, open_mut, optional_output, output};
use crate::status::*;
use crate::values::*;
use core::mem::MaybeUninit;
use gridstep::{Direction, Explorer, Pos, Wall};

/// Leads a mouse through a maze that it learns as it goes, hoping that unknown walls are open.
/// It holds the maze itself, and needs no `gridstep_map`. A call that fails changes nothing.
#[repr(C)]
pub struct gridstep_explorer {
    opaque: [MaybeUninit<usize>; GRIDSTEP_EXPLORER_WORDS],
}

opaque!(gridstep_explorer[GRIDSTEP_EXPLORER_WORDS] = Explorer<SMALL_ROWS, SMALL_COLS>, b'e');

/// What a reading told an explorer. Both are false if it knew all of it already.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct gridstep_sensed {
    /// A wall that was unknown is now known.
    pub learned: bool,
    /// A wall was known to be otherwise, so this reading or an earlier one is wrong.
    pub contradicted: bool,
}

/// Called by `gridstep_explorer_init`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_explorer_init_checked(
    explorer: *mut gridstep_explorer,
    size: usize,
    abi: u32,
) -> gridstep_status {
    unsafe { memory::init(explorer, size, abi) }
}

/// Starts afresh in a maze of this size, with no wall known. The goals stay if the size does.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_explorer_reset(
    explorer: *mut gridstep_explorer,
    rows: u8,
    cols: u8,
) -> gridstep_status {
    status(|| Ok(unsafe { open_mut(explorer) }?.reset(rows, cols)?))
}

/// Gets the rows and the columns in use.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_explorer_get_size(
    explorer: *const gridstep_explorer,
    rows: *mut u8,
    cols: *mut u8,
) -> gridstep_status {
    status(|| unsafe {
        let explorer = open(explorer)?;
        memory::output_pair((rows, cols), (explorer.rows(), explorer.cols()))
    })
}

/// Gets the wall on one side of a cell.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_explorer_get_wall(
    explorer: *const gridstep_explorer,
    pos: gridstep_pos,
    side: gridstep_direction,
    wall: *mut gridstep_wall,
) -> gridstep_status {
    status(|| {
        let (explorer, wall) = unsafe { (open(explorer)?, output(wall)?) };
        wall.write(from_wall(explorer.wall(pos.into(), to_direction(side)?)?));
        Ok(())
    })
}

/// Closes, opens or forgets any wall, wherever the mouse is.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_explorer_set_wall(
    explorer: *mut gridstep_explorer,
    pos: gridstep_pos,
    side: gridstep_direction,
    wall: gridstep_wall,
) -> gridstep_status {
    status(|| {
        let explorer = unsafe { open_mut(explorer) }?;
        Ok(explorer.set_wall(pos.into(), to_direction(side)?, to_wall(wall)?)?)
    })
}

/// Heads for the nearest of `goals` from now on.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_explorer_set_goals(
    explorer: *mut gridstep_explorer,
    goals: *const gridstep_cell_set,
) -> gridstep_status {
    status(|| {
        let (explorer, goals) = unsafe { (open_mut(explorer)?, open(goals)?) };
        Ok(explorer.set_goals(goals.small(&mut MaybeUninit::uninit())?)?)
    })
}

/// The same for an array, so that a small chip need not keep a set.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_explorer_set_goal_list(
    explorer: *mut gridstep_explorer,
    goals: *const gridstep_pos,
    goal_count: usize,
) -> gridstep_status {
    status(|| {
        let (explorer, goals) = unsafe { (open_mut(explorer)?, memory::array(goals, goal_count)?) };
        Ok(explorer.set_goal_list(goals.iter().map(|&goal| goal.into()))?)
    })
}

/// Notes the walls that a mouse sees from `pos`, which becomes visited. `GRIDSTEP_WALL_UNKNOWN`
/// leaves a wall as it was. A reading wins over a known wall, but the outer wall stays closed.
/// `sensed` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_explorer_sense(
    explorer: *mut gridstep_explorer,
    pos: gridstep_pos,
    heading: gridstep_direction,
    left: gridstep_wall,
    front: gridstep_wall,
    right: gridstep_wall,
    sensed: *mut gridstep_sensed,
) -> gridstep_status {
    status(|| {
        let (explorer, store) = unsafe { (open_mut(explorer)?, optional_output(sensed)?) };
        let (pose, [left, front, right]) = to_sight(pos, heading, [left, front, right])?;
        let sensed = explorer.sense(pose, left, front, right)?;
        store(gridstep_sensed {
            learned: sensed.learned,
            contradicted: sensed.contradicted,
        });
        Ok(())
    })
}

/// Gets a step from `from` that is one move nearer a goal: straight ahead, if that is one.
/// On a goal it returns `GRIDSTEP_DONE`, and on a cell that is cut off `GRIDSTEP_NO_ROUTE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_explorer_next_step(
    explorer: *mut gridstep_explorer,
    from: gridstep_pos,
    heading: gridstep_direction,
    step: *mut gridstep_step,
) -> gridstep_status {
    status(|| {
        let (explorer, step) = unsafe { (open_mut(explorer)?, output(step)?) };
        let mouse = to_pose(from, heading)?;
        step.write(gridstep_step::downhill(
            mouse.pos,
            explorer.next_move(mouse)?,
        )?);
        Ok(())
    })
}

/// Floods for at most `slices` slices; `GRIDSTEP_PENDING` if the next step from `pos` needs more.
/// Walls and goals may change between calls.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_explorer_resume(
    explorer: *mut gridstep_explorer,
    pos: gridstep_pos,
    slices: u16,
) -> gridstep_status {
    status(|| ready(unsafe { open_mut(explorer) }?.resume(pos.into(), slices)?))
}

/// Gets the fewest moves from `from` to a goal, if unknown walls are open.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_explorer_moves(
    explorer: *mut gridstep_explorer,
    from: gridstep_pos,
    moves: *mut u32,
) -> gridstep_status {
    status(|| {
        let (explorer, store) = unsafe { (open_mut(explorer)?, optional_output(moves)?) };
        found(explorer.moves(from.into())).map(store)
    })
}

/// Gets the cells in which the mouse has sensed. After a load or `gridstep_explorer_set_maze`, they
/// are those that have no unknown wall.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_explorer_get_visited(
    explorer: *const gridstep_explorer,
    cells: *mut gridstep_cell_set,
) -> gridstep_status {
    status(|| {
        let (explorer, cells) = unsafe { (open(explorer)?, open_mut(cells)?) };
        widen(explorer.visited(), cells);
        Ok(())
    })
}

/// Gets the cells beside the unknown walls that a mouse would pass from `start` to a goal. Once
/// there is none, that route is safe and none has fewer moves. Until then, make these the goals.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_explorer_unexplored(
    explorer: *mut gridstep_explorer,
    start: gridstep_pos,
    heading: gridstep_direction,
    cells: *mut gridstep_cell_set,
) -> gridstep_status {
    status(|| {
        let (explorer, cells) = unsafe { (open_mut(explorer)?, open_mut(cells)?) };
        widen(
            &found(explorer.unexplored(to_pose(start, heading)?))?,
            cells,
        );
        Ok(())
    })
}

/// The same for any route from `from`. It returns `GRIDSTEP_ERROR_MAP_CHANGED` if the route runs
/// into a closed wall.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_explorer_unexplored_along(
    explorer: *const gridstep_explorer,
    from: gridstep_pos,
    directions: *const gridstep_direction,
    count: usize,
    cells: *mut gridstep_cell_set,
) -> gridstep_status {
    status(|| {
        let (explorer, cells) = unsafe { (open(explorer)?, open_mut(cells)?) };
        let route = to_directions(unsafe { memory::array(directions, count) }?)?;
        widen(&explorer.unexplored_along(from.into(), route)?, cells);
        Ok(())
    })
}

/// Makes `map` a maze of all that the explorer knows, for the other solvers or to print.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_explorer_get_maze(
    explorer: *const gridstep_explorer,
    map: *mut gridstep_map,
) -> gridstep_status {
    status(|| {
        let (explorer, maze) = unsafe { (open(explorer)?, open_mut(map)?.as_blank_maze()) };
        // `Explorer::maze` would build it on the stack.
        maze.reset(explorer.rows(), explorer.cols(), Wall::Closed)?;
        for row in 0..explorer.rows() {
            for col in 0..explorer.cols() {
                let pos = Pos::new(row, col);
                maze.set_wall(pos, Direction::Right, explorer.wall(pos, Direction::Right)?)?;
                maze.set_wall(pos, Direction::Down, explorer.wall(pos, Direction::Down)?)?;
            }
        }
        Ok(())
    })
}

/// Takes a copy of a maze, in place of all that it knew. The goals stay if the size does.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_explorer_set_maze(
    explorer: *mut gridstep_explorer,
    map: *const gridstep_map,
) -> gridstep_status {
    status(|| {
        let (explorer, AnyMap::Maze(_, maze)) = (unsafe { (open_mut(explorer)?, open(map)?) })
        else {
            return Err(Stop(GRIDSTEP_ERROR_WRONG_MAP));
        };
        explorer.set_maze(maze);
        Ok(())
    })
}
