//! The probes of a real-time caller: one slice a call, and every call timed.

use crate::puzzles::{self, GridPuzzle};
use chip::baselines::SIDE;
use chip::probing::{Details, GridInput, Input, UP, costs};
use gridstep::{
    Direction, DistanceField, HeadingPusher, HeadingWalker, InputError, Map, Maze, NextMove, Pose,
    Pusher, Unknown, Walker, Wall,
};

/// A grid, and the maze that has its wall cells boxed in. The two have the same answers.
pub struct GridAsMaze(GridInput, Maze<SIDE>);

impl Input for GridAsMaze {
    type Puzzle = GridPuzzle;

    fn new(puzzle: &GridPuzzle) -> Result<Self, InputError> {
        let mut maze = Maze::new(puzzle.rows, puzzle.cols, Wall::Closed)?;
        for cell in puzzles::cells(puzzle.rows, puzzle.cols) {
            for side in [Direction::Right, Direction::Down] {
                if puzzle.is_floor(cell) && puzzle.is_floor(cell.ahead(side as u8)) {
                    maze.set_wall(cell.into(), side, Wall::Open)?;
                }
            }
        }
        Ok(Self(GridInput::new(puzzle)?, maze))
    }
}

fn walker(map: &impl Map<SIDE, SIDE>, input: &GridInput, details: &mut Details) -> Option<u32> {
    let (from, to) = (input.task.player, input.task.target);
    let walker = &mut Walker::new();
    details.time(|| walker.start(map, from, to)).ok()?;
    details.in_slices(walker, map, |way| way as u16)
}

pub fn sliced_pusher(
    GridInput { grid, task, .. }: &GridInput,
    details: &mut Details,
) -> Option<u32> {
    let pusher = &mut Pusher::new();
    details.time(|| pusher.start(grid, *task)).ok()?;
    details.in_slices(pusher, grid, |step| step.direction() as u16)
}

fn heading_walker(
    map: &impl Map<SIDE, SIDE>,
    input: &GridInput,
    details: &mut Details,
) -> Option<u32> {
    let GridInput { task, goals, .. } = input;
    let walker = &mut HeadingWalker::new();
    details
        .time(|| walker.start(map, task.player, UP, goals, costs()))
        .ok()?;
    details.in_slices(walker, map, |way| way as u16)
}

pub fn sliced_heading_pusher(input: &GridInput, details: &mut Details) -> Option<u32> {
    let GridInput { grid, task, .. } = input;
    let pusher = &mut HeadingPusher::new();
    details
        .time(|| pusher.start(grid, *task, UP, costs()))
        .ok()?;
    details.in_slices(pusher, grid, |step| step.direction() as u16)
}

/// It follows the field to the goal as well.
fn field(map: &impl Map<SIDE, SIDE>, input: &GridInput, details: &mut Details) -> Option<u32> {
    let GridInput {
        grid, task, goals, ..
    } = input;
    let field = &mut DistanceField::new();
    details.time(|| field.start(map, goals)).ok()?;
    details.finish(|| field.resume(map, 1))?;
    let moves = details.time(|| field.moves(task.player)).ok()?;
    let mut pose = Pose::new(task.player, Direction::Up);
    while let NextMove::Go(way) = details.time(|| field.next_move(map, pose)).ok()? {
        pose = Pose::new(pose.pos.neighbor(way)?, way);
    }
    details.write_field(field, grid.rows(), grid.cols());
    moves
}

pub fn sliced_walker(input: &GridInput, details: &mut Details) -> Option<u32> {
    walker(&input.grid, input, details)
}

pub fn sliced_maze_walker(
    GridAsMaze(input, maze): &GridAsMaze,
    details: &mut Details,
) -> Option<u32> {
    walker(&maze.view(Unknown::Open), input, details)
}

pub fn sliced_heading_walker(input: &GridInput, details: &mut Details) -> Option<u32> {
    heading_walker(&input.grid, input, details)
}

pub fn sliced_maze_heading_walker(
    GridAsMaze(input, maze): &GridAsMaze,
    details: &mut Details,
) -> Option<u32> {
    heading_walker(&maze.view(Unknown::Open), input, details)
}

pub fn sliced_field(input: &GridInput, details: &mut Details) -> Option<u32> {
    field(&input.grid, input, details)
}

pub fn sliced_maze_field(
    GridAsMaze(input, maze): &GridAsMaze,
    details: &mut Details,
) -> Option<u32> {
    field(&maze.view(Unknown::Open), input, details)
}
