//! The solvers on grids of 20x20 and mazes of 16x16, and their baselines.

use super::slices::*;
use crate::puzzles::MAZE_SIDE;
use crate::puzzles::protocol::NO_DISTANCE;
use chip::baselines::{SIDE, grids, mazes};
use chip::probing::{Details, GridInput, MazeInput, UP, costs};
use gridstep::{DistanceField, Graph, HeadingPusher, HeadingWalker, Pos, Pusher, Unknown, Walker};

chip::probes! {
    walker_moves, walker_route, graph_moves, queue_bfs,
    pusher_pushes, pusher_plan, biconnected, pair_bfs,
    heading_pusher_cost, heading_pusher_plan, full_dijkstra,
    grid_heading_walker, heading_walker_cost, heading_walker_route, heap_dijkstra,
    grid_field, field_fill, queue_flood,
    sliced_walker, sliced_pusher, sliced_heading_walker, sliced_heading_pusher, sliced_field,
    sliced_maze_walker, sliced_maze_heading_walker, sliced_maze_field,
}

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
    details.write_field(&field, grid.rows(), grid.cols());
    moves
}

fn field_fill(input: &MazeInput, details: &mut Details) -> Option<u32> {
    let view = input.maze.view(Unknown::Open);
    let mut field = DistanceField::new();
    field.fill(&view, &input.goals).ok()?;
    let moves = field.moves(input.pose.pos).ok()?;
    details.write_field(&field, MAZE_SIDE as u8, MAZE_SIDE as u8);
    moves
}

fn queue_bfs(input: &GridInput, _: &mut Details) -> Option<u32> {
    grids::queue_bfs(&input.case)
}

fn biconnected(input: &GridInput, _: &mut Details) -> Option<u32> {
    grids::biconnected(&input.case)
}

fn pair_bfs(input: &GridInput, _: &mut Details) -> Option<u32> {
    grids::pair_bfs(&input.case)
}

fn full_dijkstra(input: &GridInput, _: &mut Details) -> Option<u32> {
    grids::full_dijkstra(&input.case)
}

fn heap_dijkstra(input: &MazeInput, _: &mut Details) -> Option<u32> {
    mazes::heap_dijkstra(&input.case)
}

fn queue_flood(input: &MazeInput, details: &mut Details) -> Option<u32> {
    let mut distances = [NO_DISTANCE; MAZE_SIDE * MAZE_SIDE];
    mazes::queue_flood(&input.case, &mut distances);
    let moves = distances[usize::from(input.case.start)];
    details.stop_timer();
    details.write(distances.iter().copied());
    (moves != NO_DISTANCE).then_some(moves.into())
}
