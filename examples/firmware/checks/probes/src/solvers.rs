//! The measured functions. Each builds its solver on the stack, so the stack's high-water mark is
//! all the RAM that it needs.

use crate::cases::SIDE;
use crate::{Details, GridInput, MazeInput, baselines, maze_baselines};
use gridstep::{
    Costs, Direction, DistanceField, Graph, HeadingPusher, HeadingWalker, Pos, Pusher, Unknown,
    Walker,
};
use puzzles::protocol::{NO_DISTANCE, Probe};
use puzzles::{MAZE_SIDE, PRICES};

/// An error comes back as `None`, which the host then finds wrong.
#[derive(Clone, Copy)]
pub enum Solve {
    Grid(fn(&GridInput, &mut Details) -> Option<u32>),
    Maze(fn(&MazeInput, &mut Details) -> Option<u32>),
}

pub const fn solver(probe: Probe) -> Solve {
    match probe {
        Probe::WalkerMoves => Solve::Grid(walker_moves),
        Probe::WalkerRoute => Solve::Grid(walker_route),
        Probe::GraphMoves => Solve::Grid(graph_moves),
        Probe::QueueBfs => Solve::Grid(|input, _| baselines::queue_bfs(&input.case)),
        Probe::PusherPushes => Solve::Grid(pusher_pushes),
        Probe::PusherPlan => Solve::Grid(pusher_plan),
        Probe::Biconnected => Solve::Grid(|input, _| baselines::biconnected(&input.case)),
        Probe::PairBfs => Solve::Grid(|input, _| baselines::pair_bfs(&input.case)),
        Probe::HeadingPusherCost => Solve::Grid(heading_pusher_cost),
        Probe::HeadingPusherPlan => Solve::Grid(heading_pusher_plan),
        Probe::FullDijkstra => Solve::Grid(|input, _| baselines::full_dijkstra(&input.case)),
        Probe::GridHeadingWalker => Solve::Grid(grid_heading_walker),
        Probe::GridField => Solve::Grid(grid_field),
        Probe::HeadingWalkerCost => Solve::Maze(heading_walker_cost),
        Probe::HeadingWalkerRoute => Solve::Maze(heading_walker_route),
        Probe::HeapDijkstra => Solve::Maze(|input, _| maze_baselines::heap_dijkstra(&input.case)),
        Probe::FieldFill => Solve::Maze(field_fill),
        Probe::QueueFlood => Solve::Maze(queue_flood),
    }
}

/// Hidden from the compiler, so that the code measured is the code that takes any prices.
fn costs() -> Costs {
    core::hint::black_box(Costs::new(PRICES[0], PRICES[1], PRICES[2]))
}

/// The heading that `full_dijkstra` starts with.
const UP: Option<Direction> = Some(Direction::Up);

fn walker_moves(GridInput { grid, task, .. }: &GridInput, _: &mut Details) -> Option<u32> {
    Walker::new().moves(grid, task.player, task.target).ok()?
}

fn walker_route(GridInput { grid, task, .. }: &GridInput, details: &mut Details) -> Option<u32> {
    let mut walker = Walker::new();
    let route = walker.route(grid, task.player, task.target).ok()??;
    let moves = route.moves();
    details.write(route.map(|direction| direction as u16));
    Some(moves)
}

fn graph_moves(GridInput { grid, task, .. }: &GridInput, _: &mut Details) -> Option<u32> {
    let node = |pos: Pos| u16::from(pos.row) * u16::from(grid.cols()) + u16::from(pos.col);
    let mut graph = Graph::<{ SIDE * SIDE }, { 2 * SIDE * (SIDE - 1) }>::new();
    graph.set_map(grid).ok()?;
    graph.moves(node(task.player), node(task.target)).ok()?
}

fn pusher_pushes(input: &GridInput, _: &mut Details) -> Option<u32> {
    Pusher::new().pushes(&input.grid, input.task).ok()?
}

fn pusher_plan(input: &GridInput, details: &mut Details) -> Option<u32> {
    let mut pusher = Pusher::new();
    let plan = pusher.plan(&input.grid, input.task).ok()??;
    let pushes = plan.pushes();
    details.write(plan.map(|step| step.direction() as u16));
    Some(pushes)
}

fn heading_pusher_cost(input: &GridInput, _: &mut Details) -> Option<u32> {
    let mut pusher = HeadingPusher::new();
    pusher.cost(&input.grid, input.task, UP, costs()).ok()?
}

fn heading_pusher_plan(input: &GridInput, details: &mut Details) -> Option<u32> {
    let mut pusher = HeadingPusher::new();
    let plan = pusher.plan(&input.grid, input.task, UP, costs()).ok()??;
    let cost = plan.cost();
    details.write(plan.map(|step| step.direction() as u16));
    Some(cost)
}

fn grid_heading_walker(input: &GridInput, details: &mut Details) -> Option<u32> {
    let mut walker = HeadingWalker::new();
    let route = walker.route(&input.grid, input.task.player, UP, &input.goals, costs());
    let route = route.ok()??;
    let cost = route.cost();
    details.write(route.map(|direction| direction as u16));
    Some(cost)
}

fn heading_walker_cost(input: &MazeInput, _: &mut Details) -> Option<u32> {
    let (view, pose) = (input.maze.view(Unknown::Open), input.pose);
    HeadingWalker::new()
        .cost(&view, pose.pos, Some(pose.heading), &input.goals, costs())
        .ok()?
}

fn heading_walker_route(input: &MazeInput, details: &mut Details) -> Option<u32> {
    let (view, pose) = (input.maze.view(Unknown::Open), input.pose);
    let mut walker = HeadingWalker::new();
    let route = walker.route(&view, pose.pos, Some(pose.heading), &input.goals, costs());
    let route = route.ok()??;
    let cost = route.cost();
    details.write(route.map(|direction| direction as u16));
    Some(cost)
}

fn grid_field(input: &GridInput, details: &mut Details) -> Option<u32> {
    let GridInput { grid, task, .. } = input;
    let mut field = DistanceField::new();
    field.fill(grid, &input.goals).ok()?;
    let moves = field.moves(task.player).ok()?;
    write_field(&field, grid.rows(), grid.cols(), details);
    moves
}

fn field_fill(input: &MazeInput, details: &mut Details) -> Option<u32> {
    let view = input.maze.view(Unknown::Open);
    let mut field = DistanceField::new();
    field.fill(&view, &input.goals).ok()?;
    let moves = field.moves(input.pose.pos).ok()?;
    write_field(&field, MAZE_SIDE as u8, MAZE_SIDE as u8, details);
    moves
}

#[inline(always)]
fn write_field<const N: usize>(
    field: &DistanceField<N>,
    rows: u8,
    cols: u8,
    details: &mut Details,
) {
    details.stop_timer();
    let distance = |cell: puzzles::Cell| match field.moves(cell.into()) {
        Ok(Some(moves)) => moves as u16,
        _ => NO_DISTANCE,
    };
    details.write(puzzles::cells(rows, cols).map(distance));
}

fn queue_flood(input: &MazeInput, details: &mut Details) -> Option<u32> {
    let mut distances = [NO_DISTANCE; MAZE_SIDE * MAZE_SIDE];
    maze_baselines::queue_flood(&input.case, &mut distances);
    let moves = distances[usize::from(input.case.start)];
    details.stop_timer();
    details.write(distances.iter().copied());
    (moves != NO_DISTANCE).then_some(moves.into())
}
