//! The plain values that cross the boundary.
//!
//! Enumerations are integers with constants. A C enum changes size with `-fshort-enums`, and a Rust
//! enum may not even hold a value out of range.

pub use crate::by_value::*;
use crate::status::*;
use gridstep::{CellSet, Command, Direction, NextMove, Pos, Pose, Step, Unknown, Wall};

/// A way to move or to face, as seen on the printed map. Adding 1, modulo 4, turns right.
pub type gridstep_direction = u8;
/// Toward row 0.
pub const GRIDSTEP_UP: gridstep_direction = 0;
/// Away from column 0.
pub const GRIDSTEP_RIGHT: gridstep_direction = 1;
/// Away from row 0.
pub const GRIDSTEP_DOWN: gridstep_direction = 2;
/// Toward column 0.
pub const GRIDSTEP_LEFT: gridstep_direction = 3;
/// In place of a start heading: the robot faces its first step at no cost, with no turn command.
pub const GRIDSTEP_ANY_HEADING: gridstep_direction = 128;

/// What a cell of a grid is.
pub type gridstep_cell = u8;
/// A cell that the robot and the box may enter.
pub const GRIDSTEP_CELL_FLOOR: gridstep_cell = 0;
/// A cell that nothing enters.
pub const GRIDSTEP_CELL_WALL: gridstep_cell = 1;

/// What lies between two cells of a maze.
pub type gridstep_wall = u8;
/// No wall.
pub const GRIDSTEP_WALL_OPEN: gridstep_wall = 0;
/// A wall.
pub const GRIDSTEP_WALL_CLOSED: gridstep_wall = 1;
/// Not sensed yet. See `gridstep_map_treat_unknown_as`.
pub const GRIDSTEP_WALL_UNKNOWN: gridstep_wall = 2;

/// What a motor command does.
pub type gridstep_action = u8;
/// Drive ahead.
pub const GRIDSTEP_FORWARD: gridstep_action = 0;
/// Drive ahead with the box in front.
pub const GRIDSTEP_PUSH: gridstep_action = 1;
/// A quarter turn anticlockwise, on the spot.
pub const GRIDSTEP_TURN_LEFT: gridstep_action = 2;
/// A quarter turn clockwise, on the spot.
pub const GRIDSTEP_TURN_RIGHT: gridstep_action = 3;
/// A half turn on the spot, either way.
pub const GRIDSTEP_TURN_AROUND: gridstep_action = 4;

/// One move to the next cell.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct gridstep_step {
    /// The way to move, and so the robot's heading afterward.
    pub direction: gridstep_direction,
    /// Whether the move pushes the box.
    pub push: bool,
    /// The robot's cell afterward.
    pub pos: gridstep_pos,
}

/// One thing for the motors to do. The last command of a route holds the final pose.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct gridstep_command {
    /// What to do, relative to the robot's heading.
    pub action: gridstep_action,
    /// The robot's heading afterward.
    pub heading: gridstep_direction,
    /// The robot's cell afterward.
    pub pos: gridstep_pos,
    /// How far to drive or to push; 0 for a turn.
    pub cells: u16,
}

pub(crate) fn to_direction(direction: gridstep_direction) -> Outcome<Direction> {
    Ok(match direction {
        GRIDSTEP_UP => Direction::Up,
        GRIDSTEP_RIGHT => Direction::Right,
        GRIDSTEP_DOWN => Direction::Down,
        GRIDSTEP_LEFT => Direction::Left,
        _ => return Err(Stop(GRIDSTEP_ERROR_BAD_VALUE)),
    })
}

pub(crate) fn to_heading(heading: gridstep_direction) -> Outcome<Option<Direction>> {
    match heading {
        GRIDSTEP_ANY_HEADING => Ok(None),
        _ => to_direction(heading).map(Some),
    }
}

/// With `GRIDSTEP_ANY_HEADING`, any will do.
#[inline(always)]
pub(crate) fn to_pose(pos: gridstep_pos, heading: gridstep_direction) -> Outcome<Pose> {
    let heading = to_heading(heading)?.unwrap_or(Direction::Up);
    Ok(Pose::new(pos.into(), heading))
}

/// A mouse's pose, and the walls to its left, front and right.
#[inline(always)]
pub(crate) fn to_sight(
    pos: gridstep_pos,
    heading: gridstep_direction,
    [left, front, right]: [gridstep_wall; 3],
) -> Outcome<(Pose, [Wall; 3])> {
    let pose = Pose::new(pos.into(), to_direction(heading)?);
    Ok((pose, [to_wall(left)?, to_wall(front)?, to_wall(right)?]))
}

/// Refuses the whole route if any item is no direction.
pub(crate) fn to_directions(
    route: &[gridstep_direction],
) -> Outcome<impl Iterator<Item = Direction> + Clone> {
    let route = route.iter().map(|&direction| to_direction(direction));
    route.clone().try_for_each(|it| it.map(drop))?;
    Ok(route.map_while(Result::ok))
}

pub(crate) fn from_wall(wall: Wall) -> gridstep_wall {
    match wall {
        Wall::Open => GRIDSTEP_WALL_OPEN,
        Wall::Closed => GRIDSTEP_WALL_CLOSED,
        Wall::Unknown => GRIDSTEP_WALL_UNKNOWN,
    }
}

pub(crate) fn to_wall(wall: gridstep_wall) -> Outcome<Wall> {
    Ok(match wall {
        GRIDSTEP_WALL_OPEN => Wall::Open,
        GRIDSTEP_WALL_CLOSED => Wall::Closed,
        GRIDSTEP_WALL_UNKNOWN => Wall::Unknown,
        _ => return Err(Stop(GRIDSTEP_ERROR_BAD_VALUE)),
    })
}

pub(crate) fn to_unknown(wall: gridstep_wall) -> Outcome<Unknown> {
    match wall {
        GRIDSTEP_WALL_OPEN => Ok(Unknown::Open),
        GRIDSTEP_WALL_CLOSED => Ok(Unknown::Closed),
        _ => Err(Stop(GRIDSTEP_ERROR_BAD_VALUE)),
    }
}

/// The caller owns the set, since returning one would copy it over the stack.
pub(crate) fn insert_all<const ROWS: usize, const COLS: usize, const WORDS: usize>(
    set: &mut CellSet<ROWS, COLS, WORDS>,
    cells: &[gridstep_pos],
) -> Outcome {
    for &pos in cells {
        set.insert(pos.into())?;
    }
    Ok(())
}

/// Where a step leads that a solver has given, and that therefore stays on the map.
pub(crate) fn after(mut pos: Pos, step: Direction) -> Pos {
    let way = step as u8;
    // Up, right, down and left are 0 to 3.
    match way % 2 {
        0 => pos.row = pos.row.wrapping_add(way).wrapping_sub(1),
        _ => pos.col = pos.col.wrapping_add(2).wrapping_sub(way),
    }
    pos
}

impl gridstep_step {
    pub(crate) fn new(step: Step, after: Pos) -> Self {
        Self {
            direction: step.direction() as u8,
            push: matches!(step, Step::Push(_)),
            pos: after.into(),
        }
    }

    /// The step from `from`, or the status that says why there is none.
    #[inline(always)]
    pub(crate) fn downhill(from: Pos, next: NextMove) -> Outcome<Self> {
        match next {
            NextMove::Go(way) => Ok(Self::new(way.into(), after(from, way))),
            NextMove::Arrived => Err(Stop(GRIDSTEP_DONE)),
            NextMove::NoWay => Err(Stop(GRIDSTEP_NO_ROUTE)),
        }
    }
}

impl gridstep_command {
    pub(crate) fn new(command: Command, after: Pose) -> Self {
        let (action, cells) = match command {
            Command::Forward(cells) => (GRIDSTEP_FORWARD, cells),
            Command::Push(cells) => (GRIDSTEP_PUSH, cells),
            Command::TurnLeft => (GRIDSTEP_TURN_LEFT, 0),
            Command::TurnRight => (GRIDSTEP_TURN_RIGHT, 0),
            Command::TurnAround => (GRIDSTEP_TURN_AROUND, 0),
        };
        Self {
            action,
            heading: after.heading as u8,
            pos: after.pos.into(),
            cells,
        }
    }
}
