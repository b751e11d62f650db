//! The explorer.

use crate::compare::*;
use crate::input::{Below, Heading, Route, Side, Spot, Spots};
use crate::twin::{Shared, Twin};
use arbitrary::Arbitrary;
use gridstep_c::*;

#[derive(Debug, Arbitrary)]
pub enum Call {
    Reset(Side, Side),
    SetWall(Spot, Below<4>, Below<3>),
    Sense(Spot, Below<4>, [Below<3>; 3]),
    SetGoals,
    SetGoalList(Spots),
    Resume(Spot, Below<3>),
    Ask(Spot, Heading),
    Look(Spot, Below<4>),
    Along(Spot, Route),
    GetMaze,
    SetMaze,
}

pub fn check(call: Call, shared: &mut Shared) {
    use Call::*;
    let ((it, twin), (c_map, map)) = (shared.explorer.split(), shared.map.split());
    let [(c_goals, goals), (c_cells, cells)] = shared.sets.each_mut().map(Twin::split);
    match call {
        Reset(Side(rows), Side(cols)) => {
            same!(gridstep_explorer_reset(it, rows, cols) => twin.reset(rows, cols)?)
        }
        SetWall(at, side, wall) => same!(gridstep_explorer_set_wall(it, at.c(), side.0, wall.0) =>
            twin.set_wall(at.pos(), side.direction()?, wall.wall()?)?),
        Sense(at, way, [left, front, right]) => {
            gives!(gridstep_explorer_sense(it, at.c(), way.0, left.0, front.0, right.0) => {
                let sensed = twin.sense(at.facing(way)?, left.wall()?, front.wall()?, right.wall()?)?;
                gridstep_sensed { learned: sensed.learned, contradicted: sensed.contradicted }
            })
        }
        SetGoals => same!(gridstep_explorer_set_goals(it, c_goals) => twin.set_goals(goals)?),
        SetGoalList(spots) => {
            let list = spots.c();
            same!(gridstep_explorer_set_goal_list(it, list.as_ptr(), list.len()) =>
                twin.set_goals(&spots.set()?)?)
        }
        Resume(at, Below(slices)) => same!(gridstep_explorer_resume(it, at.c(), slices.into()) =>
            ready(twin.resume(at.pos(), slices.into()))?),
        Ask(at, way) => {
            gives!(gridstep_explorer_next_step(it, at.c(), way.c()) =>
                downhill(at.pos(), twin.next_move(way.at(at)?)?)?);
            gives!(gridstep_explorer_moves(it, at.c()) => found(twin.moves(at.pos()))?);
            same!(gridstep_explorer_unexplored(it, at.c(), way.c(), c_cells) =>
                *cells = found(twin.unexplored(way.at(at)?))?)
        }
        Look(at, side) => {
            let mut size = (0, 0);
            let status = unsafe { gridstep_explorer_get_size(it, &mut size.0, &mut size.1) };
            output(status, size, || Ok((twin.rows(), twin.cols())));
            gives!(gridstep_explorer_get_wall(it, at.c(), side.0) =>
                twin.wall(at.pos(), side.direction()?)? as u8);
            same!(gridstep_explorer_get_visited(it, c_cells) => cells.clone_from(twin.visited()))
        }
        Along(at, route) => {
            let list = route.c();
            same!(gridstep_explorer_unexplored_along(it, at.c(), list.as_ptr(), list.len(), c_cells) =>
                *cells = twin.unexplored_along(at.pos(), route.get()?)?)
        }
        GetMaze => same!(gridstep_explorer_get_maze(it, c_map) => *map = twin.maze().into()),
        SetMaze => same!(gridstep_explorer_set_maze(it, c_map) => twin.set_maze(map.maze()?.0)),
    }
}
