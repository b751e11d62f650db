//! The further questions on grids of 20x20, and the loops of plain calls that they replace.

#![no_std]
#![no_main]

use core::hint::black_box;
use gridstep::{
    BoxTask, CellSet, Direction, Grid, HeadingWalker, InputError, Pos, Pose, Pusher, Walker,
};
use probes::cases::SIDE;
use probes::inputs::{UP, costs};
use probes::{Details, Input};
use puzzles::GridPuzzle;
use puzzles::questions::{self, RANGE};

probes::firmware!(
    route_to_any,
    sliced_to_any,
    route_to_each,
    route_to_pose,
    cells_within,
    nearest_reachable,
    reachable_cells,
    dead_cells,
    pushes_to_each,
);

struct Asked {
    grid: Grid<SIDE>,
    task: BoxTask,
    goals: CellSet<SIDE>,
    target_alone: CellSet<SIDE>,
    blocked_goal: Pos,
}

impl Input for Asked {
    type Puzzle = GridPuzzle;

    fn new(puzzle: &GridPuzzle) -> Result<Self, InputError> {
        let mut goals = CellSet::new();
        for goal in questions::goals(puzzle) {
            goals.insert(goal.into())?;
        }
        Ok(Self {
            grid: puzzle.grid()?,
            task: puzzle.task(),
            goals,
            target_alone: CellSet::of(&[puzzle.target.into()])?,
            blocked_goal: questions::blocked_goal(puzzle).into(),
        })
    }
}

/// Counts toward neither the instructions nor the flash.
#[inline(always)]
fn digest(details: &mut Details, cells: &CellSet<SIDE>) -> Option<u32> {
    let cells = black_box(cells);
    details.stop_timer();
    SERVED.map(|_| questions::digest(cells.iter().map(|pos| (pos.row, pos.col))))
}

#[inline(always)]
fn read(route: impl Iterator<Item = Direction>, details: &mut Details) {
    details.write(route.map(|direction| direction as u16));
}

fn route_to_any(asked: &Asked, details: &mut Details) -> Option<u32> {
    let mut walker = Walker::new();
    let route = walker
        .route_to_any(&asked.grid, asked.task.player, &asked.goals)
        .ok()??;
    let moves = route.moves();
    read(route, details);
    Some(moves)
}

fn sliced_to_any(
    Asked {
        grid, task, goals, ..
    }: &Asked,
    details: &mut Details,
) -> Option<u32> {
    let mut walker = Walker::new();
    details
        .time(|| walker.start_to_any(grid, task.player, goals))
        .ok()?;
    loop {
        let poll = details.time(|| walker.resume_to_any(grid, goals, 1)).ok()?;
        if let core::task::Poll::Ready(moves) = poll {
            return moves;
        }
    }
}

/// A count for each goal, and then the route to the best.
fn route_to_each(
    Asked {
        grid, task, goals, ..
    }: &Asked,
    details: &mut Details,
) -> Option<u32> {
    let mut walker = Walker::new();
    let count = |goal| Some((walker.moves(grid, task.player, goal).ok()??, goal));
    let (moves, goal) = goals.iter().filter_map(count).min()?;
    read(walker.route(grid, task.player, goal).ok()??, details);
    Some(moves)
}

fn route_to_pose(Asked { grid, task, .. }: &Asked, details: &mut Details) -> Option<u32> {
    let dock = Pose::new(task.target, black_box(Direction::Down));
    let mut walker = HeadingWalker::new();
    let route = walker
        .route_to_pose(grid, task.player, UP, dock, costs())
        .ok()??;
    let cost = route.cost();
    read(route, details);
    Some(cost)
}

fn cells_within(Asked { grid, task, .. }: &Asked, details: &mut Details) -> Option<u32> {
    let cells = Walker::new().cells_within(grid, task.player, black_box(RANGE));
    digest(details, cells.as_ref().ok()?)
}

fn nearest_reachable(asked: &Asked, _: &mut Details) -> Option<u32> {
    let nearest =
        Walker::new().nearest_reachable(&asked.grid, asked.task.player, asked.blocked_goal);
    nearest
        .ok()
        .map(|pos| questions::digest([(pos.row, pos.col)]))
}

fn reachable_cells(Asked { grid, task, .. }: &Asked, details: &mut Details) -> Option<u32> {
    let cells = Pusher::new().reachable_cells(grid, task.player, task.box_at);
    digest(details, cells.as_ref().ok()?)
}

fn dead_cells(asked: &Asked, details: &mut Details) -> Option<u32> {
    let cells = Pusher::new().dead_cells(&asked.grid, &asked.target_alone);
    digest(details, cells.as_ref().ok()?)
}

fn pushes_to_each(Asked { grid, task, .. }: &Asked, details: &mut Details) -> Option<u32> {
    let (mut pusher, mut cells) = (Pusher::new(), CellSet::new());
    for target in grid.floor().iter() {
        if pusher
            .pushes(grid, BoxTask { target, ..*task })
            .ok()?
            .is_some()
        {
            cells.insert(target).ok()?;
        }
    }
    digest(details, &cells)
}
