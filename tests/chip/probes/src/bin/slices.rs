//! The grid solvers as a real-time caller uses them: one slice a call, and `resume` until it is ready
//! before each step. Every call is timed.

#![no_std]
#![no_main]

use core::task::Poll;
use gridstep::{
    Direction, DistanceField, HeadingPusher, HeadingWalker, InputError, Map, Maze, NextMove, Pose,
    Pusher, Step, Unknown, Walker, Wall,
};
use probes::cases::SIDE;
use probes::inputs::{GridInput, UP, costs};
use probes::{Details, Input};
use puzzles::GridPuzzle;

probes::firmware!(
    sliced_walker,
    sliced_pusher,
    sliced_heading_walker,
    sliced_heading_pusher,
    sliced_field,
    sliced_maze_walker,
    sliced_maze_heading_walker,
    sliced_maze_field,
);

/// A grid, and the maze that has its wall cells boxed in. The two have the same answers.
struct GridAsMaze(GridInput, Maze<SIDE>);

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

/// Calls `resume` until it is ready.
#[inline(always)]
fn finish<T>(
    details: &mut Details,
    mut resume: impl FnMut() -> Result<Poll<T>, InputError>,
) -> Option<T> {
    loop {
        if let Poll::Ready(outcome) = details.time(&mut resume).ok()? {
            return Some(outcome);
        }
    }
}

/// Finishes a solve that has started, and reads its answer to the end.
#[inline(always)]
fn read<Solver, Move: Into<Step>>(
    details: &mut Details,
    solver: &mut Solver,
    resume: impl Fn(&mut Solver) -> Result<Poll<Option<u32>>, InputError>,
    next: impl Fn(&mut Solver) -> Result<Option<Move>, InputError>,
) -> Option<u32> {
    loop {
        let total = finish(details, || resume(solver))??;
        match details.time(|| next(solver)).ok()? {
            Some(step) => details.push(step.into().direction() as u16),
            None => return Some(total),
        }
    }
}

fn walker(map: &impl Map<SIDE, SIDE>, input: &GridInput, details: &mut Details) -> Option<u32> {
    let (from, to) = (input.task.player, input.task.target);
    let walker = &mut Walker::new();
    details.time(|| walker.start(map, from, to)).ok()?;
    read(
        details,
        walker,
        |it| it.resume(map, 1),
        |it| it.next_move(map),
    )
}

fn sliced_pusher(GridInput { grid, task, .. }: &GridInput, details: &mut Details) -> Option<u32> {
    let pusher = &mut Pusher::new();
    details.time(|| pusher.start(grid, *task)).ok()?;
    read(
        details,
        pusher,
        |it| it.resume(grid, 1),
        |it| it.next_step(grid),
    )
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
    read(
        details,
        walker,
        |it| it.resume(map, 1),
        |it| it.next_move(map),
    )
}

fn sliced_heading_pusher(input: &GridInput, details: &mut Details) -> Option<u32> {
    let GridInput { grid, task, .. } = input;
    let pusher = &mut HeadingPusher::new();
    details
        .time(|| pusher.start(grid, *task, UP, costs()))
        .ok()?;
    read(
        details,
        pusher,
        |it| it.resume(grid, 1),
        |it| it.next_step(grid),
    )
}

/// It follows the field to the goal as well.
fn field(map: &impl Map<SIDE, SIDE>, input: &GridInput, details: &mut Details) -> Option<u32> {
    let GridInput {
        grid, task, goals, ..
    } = input;
    let field = &mut DistanceField::new();
    details.time(|| field.start(map, goals)).ok()?;
    finish(details, || field.resume(map, 1))?;
    let moves = details.time(|| field.moves(task.player)).ok()?;
    let mut pose = Pose::new(task.player, Direction::Up);
    while let NextMove::Go(way) = details.time(|| field.next_move(map, pose)).ok()? {
        pose = Pose::new(pose.pos.neighbor(way)?, way);
    }
    details.write_field(field, grid.rows(), grid.cols());
    moves
}

fn sliced_walker(input: &GridInput, details: &mut Details) -> Option<u32> {
    walker(&input.grid, input, details)
}

fn sliced_maze_walker(GridAsMaze(input, maze): &GridAsMaze, details: &mut Details) -> Option<u32> {
    walker(&maze.view(Unknown::Open), input, details)
}

fn sliced_heading_walker(input: &GridInput, details: &mut Details) -> Option<u32> {
    heading_walker(&input.grid, input, details)
}

fn sliced_maze_heading_walker(
    GridAsMaze(input, maze): &GridAsMaze,
    details: &mut Details,
) -> Option<u32> {
    heading_walker(&maze.view(Unknown::Open), input, details)
}

fn sliced_field(input: &GridInput, details: &mut Details) -> Option<u32> {
    field(&input.grid, input, details)
}

fn sliced_maze_field(GridAsMaze(input, maze): &GridAsMaze, details: &mut Details) -> Option<u32> {
    field(&maze.view(Unknown::Open), input, details)
}
