//! A whole contest, on sensors that misread.

use crate::capacity::{Mouse, Shrink};
use crate::cell_set::gridstep_cell_set;
use crate::map::gridstep_map;
use crate::memory::{self, opaque, open, open_mut, output};
use crate::status::*;
use crate::values::*;
use core::mem::MaybeUninit;
use gridstep::{Advice, Pose};

/// Leads a maze mouse to a goal, on until it is sure of the best run, home, and along that run. The
/// run takes only passages that it has driven, so no misread wall can crash it. It holds the maze
/// itself, and needs no `gridstep_map`. A call that fails changes nothing.
#[repr(C)]
pub struct gridstep_mouse {
    opaque: [MaybeUninit<usize>; GRIDSTEP_MOUSE_WORDS],
}

opaque!(gridstep_mouse[GRIDSTEP_MOUSE_WORDS] = Mouse, b'o');

/// What a mouse should do next. Then it senses again.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct gridstep_advice {
    /// The way to face.
    pub direction: gridstep_direction,
    /// Whether to drive one cell that way, too. If a wall stops you, stay in your cell.
    pub go: bool,
    /// The mouse's cell afterward, unless a wall stops it.
    pub pos: gridstep_pos,
}

impl gridstep_advice {
    /// The advice for a mouse at `pos`, or the status that says why there is none.
    #[inline(always)]
    pub(crate) fn new(advice: Advice, pos: gridstep_pos) -> Outcome<Self> {
        let (way, go, pos) = match advice {
            Advice::Go(way) => (way, true, after(pos.into(), way).into()),
            Advice::Face(way) => (way, false, pos),
            Advice::Ready => return Err(Stop(GRIDSTEP_DONE)),
            _ => return Err(Stop(GRIDSTEP_NO_ROUTE)),
        };
        let direction = way as u8;
        Ok(Self { direction, go, pos })
    }
}

/// Called by `gridstep_mouse_init`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_mouse_init_checked(
    mouse: *mut gridstep_mouse,
    size: usize,
    abi: u32,
) -> gridstep_status {
    unsafe { memory::init(mouse, size, abi) }
}

/// Forgets every wall, and takes a maze of this size. The start and the goals stay if the size does.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_mouse_reset(
    mouse: *mut gridstep_mouse,
    rows: u8,
    cols: u8,
) -> gridstep_status {
    status(|| Ok(unsafe { open_mut(mouse) }?.reset(rows, cols)?))
}

/// Gets the rows and the columns in use.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_mouse_get_size(
    mouse: *const gridstep_mouse,
    rows: *mut u8,
    cols: *mut u8,
) -> gridstep_status {
    status(|| unsafe {
        let mouse = open(mouse)?;
        memory::output_pair((rows, cols), (mouse.rows(), mouse.cols()))
    })
}

/// Sets out from `pos` for `goals`, with all that it knows of the maze. Call it again whenever the
/// mouse has been picked up.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_mouse_begin(
    mouse: *mut gridstep_mouse,
    pos: gridstep_pos,
    heading: gridstep_direction,
    goals: *const gridstep_cell_set,
) -> gridstep_status {
    status(|| {
        let (mouse, goals) = unsafe { (open_mut(mouse)?, open(goals)?) };
        let start = Pose::new(pos.into(), to_direction(heading)?);
        Ok(mouse.begin(start, goals.small(&mut MaybeUninit::uninit())?)?)
    })
}

/// The same for an array, so that a small chip need not keep a set.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_mouse_begin_with_goal_list(
    mouse: *mut gridstep_mouse,
    pos: gridstep_pos,
    heading: gridstep_direction,
    goals: *const gridstep_pos,
    goal_count: usize,
) -> gridstep_status {
    status(|| {
        let (mouse, goals) = unsafe { (open_mut(mouse)?, memory::array(goals, goal_count)?) };
        let start = Pose::new(pos.into(), to_direction(heading)?);
        Ok(mouse.begin_with_goal_list(start, goals.iter().map(|&goal| goal.into()))?)
    })
}

/// Takes the walls that the mouse sees from `pos`, and gets what it should do. An unsure sensor
/// reads `GRIDSTEP_WALL_UNKNOWN`. Call it once after each piece of advice has been followed.
///
/// `GRIDSTEP_DONE` says that it is home, and has driven a run with the fewest moves, unless a
/// sensor has misread an open side as a wall.
/// `GRIDSTEP_NO_ROUTE` says that it has looked again and again, and there is no way.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_mouse_step(
    mouse: *mut gridstep_mouse,
    pos: gridstep_pos,
    heading: gridstep_direction,
    left: gridstep_wall,
    front: gridstep_wall,
    right: gridstep_wall,
    advice: *mut gridstep_advice,
) -> gridstep_status {
    status(|| {
        let (mouse, advice) = unsafe { (open_mut(mouse)?, output(advice)?) };
        let (pose, [left, front, right]) = to_sight(pos, heading, [left, front, right])?;
        let next = mouse.step(pose, left, front, right)?;
        advice.write(gridstep_advice::new(next, pos)?);
        Ok(())
    })
}

/// Begins what `gridstep_mouse_step` does, for `gridstep_mouse_resume` to go on with.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_mouse_start_step(
    mouse: *mut gridstep_mouse,
    pos: gridstep_pos,
    heading: gridstep_direction,
    left: gridstep_wall,
    front: gridstep_wall,
    right: gridstep_wall,
) -> gridstep_status {
    status(|| {
        let mouse = unsafe { open_mut(mouse) }?;
        let (pose, [left, front, right]) = to_sight(pos, heading, [left, front, right])?;
        Ok(mouse.start_step(pose, left, front, right)?)
    })
}

/// Thinks for at most `slices` slices; `GRIDSTEP_PENDING` if the advice needs more.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_mouse_resume(
    mouse: *mut gridstep_mouse,
    slices: u16,
    advice: *mut gridstep_advice,
) -> gridstep_status {
    status(|| {
        let (mouse, advice) = unsafe { (open_mut(mouse)?, output(advice)?) };
        let next = ready(mouse.resume(slices)?)?;
        advice.write(gridstep_advice::new(next, mouse.pose().pos.into())?);
        Ok(())
    })
}

/// Gets the next step of a shortest run from `pos`, through passages that the mouse has driven. On a
/// goal it returns `GRIDSTEP_DONE`, and if it has driven no way to one `GRIDSTEP_NO_ROUTE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_mouse_run_step(
    mouse: *mut gridstep_mouse,
    pos: gridstep_pos,
    heading: gridstep_direction,
    step: *mut gridstep_step,
) -> gridstep_status {
    status(|| {
        let (mouse, step) = unsafe { (open_mut(mouse)?, output(step)?) };
        let pose = to_pose(pos, heading)?;
        step.write(gridstep_step::downhill(pose.pos, mouse.run_move(pose)?)?);
        Ok(())
    })
}

/// The same in at most `slices` slices; `GRIDSTEP_PENDING` if the step needs more.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_mouse_resume_run(
    mouse: *mut gridstep_mouse,
    pos: gridstep_pos,
    heading: gridstep_direction,
    slices: u16,
    step: *mut gridstep_step,
) -> gridstep_status {
    status(|| {
        let (mouse, step) = unsafe { (open_mut(mouse)?, output(step)?) };
        let pose = to_pose(pos, heading)?;
        let next = ready(mouse.resume_run(pose, slices)?)?;
        step.write(gridstep_step::downhill(pose.pos, next)?);
        Ok(())
    })
}

/// Makes `map` a maze of all that the mouse knows. A wall is open only if it has driven through.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_mouse_get_maze(
    mouse: *const gridstep_mouse,
    map: *mut gridstep_map,
) -> gridstep_status {
    status(|| {
        let (mouse, map) = unsafe { (open(mouse)?, open_mut(map)?) };
        *map.as_blank_maze() = mouse.maze();
        Ok(())
    })
}
