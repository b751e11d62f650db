//! Several goals, a final heading, and the reach of a walk or a box.

use crate::{Answer, COSTS, END, LANE, Outcome, ROBOT, START, TASK};
use core::task::Poll;
use gridstep::Direction::{Left, Up};
use gridstep::{
    CellSet, Command, Grid, HeadingRoute, HeadingWalker, Maze, Pos, Pose, Pusher, Route, Unknown,
    Walker, Wall,
};

#[test]
fn nearest_goal() -> Outcome {
    let (goals, mut walker) = (CellSet::of(&[TASK.box_at, END])?, Walker::new());
    let moves: Answer<u32> = walker.moves_to_any(&LANE, START, &goals);
    assert_eq!(moves, Ok(Some(2)));
    let route: Option<Route<'_>> = walker.route_to_any(&LANE, START, &goals)?;
    assert_eq!(route.map(|route| route.moves()), Some(2));
    assert_eq!(walker.end(), Some(TASK.box_at));

    let maze: Maze = Maze::new(1, 4, Wall::Unknown)?;
    let () = walker.start_to_any(&maze.view(Unknown::Open), START, &goals)?;
    let poll: Poll<Option<u32>> =
        walker.resume_to_any(&maze.view(Unknown::Open), &goals, u16::MAX)?;
    assert_eq!(poll, Poll::Ready(Some(2)));
    Ok(())
}

#[test]
fn reach_of_a_walk() -> Outcome {
    let (mut wide, mut walker) = (Grid::<1, 40, 2>::new(1, 40)?, Walker::new());
    wide.set_wall(END)?;
    let cells: CellSet<1, 40, 2> = walker.cells_within(&wide, START, 1_u32)?;
    assert_eq!(cells.len(), 2);
    let nearest: Pos = walker.nearest_reachable(&wide, START, Pos::new(0, 39))?;
    assert_eq!(nearest, Pos::new(0, 2));
    Ok(())
}

#[test]
fn docking() -> Outcome {
    let (dock, mut walker) = (Pose::new(END, Left), HeadingWalker::new());
    let cost: Answer<u32> = walker.cost_to_pose(&LANE, START, Some(Up), dock, COSTS);
    assert_eq!(cost, Ok(Some(303)));
    let route: Option<HeadingRoute<'_>> = walker.route_to_pose(&LANE, START, None, dock, COSTS)?;
    assert_eq!(route.map(|route| route.cost()), Some(203));

    let () = walker.start_to_pose(&LANE, START, Some(Up), dock, COSTS)?;
    let mut robot = ROBOT;
    for command in [Command::TurnRight, Command::Forward(3), Command::TurnAround] {
        assert_eq!(walker.next_command(&LANE, &mut robot)?, Some(command));
    }
    assert_eq!(
        (walker.next_command(&LANE, &mut robot)?, robot),
        (None, dock)
    );
    Ok(())
}

#[test]
fn reach_of_a_box() -> Outcome {
    let reachable: CellSet = Pusher::new().reachable_cells(&LANE, START, TASK.box_at)?;
    assert_eq!(reachable, CellSet::of(&[TASK.box_at, END])?);
    let dead: CellSet = Pusher::new().dead_cells(&LANE, &CellSet::of(&[END])?)?;
    assert_eq!(dead, CellSet::of(&[START])?);
    Ok(())
}
