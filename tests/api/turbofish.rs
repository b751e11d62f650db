//! A turbofish on every generic function and type, so that none gains or reorders a parameter.

use crate::{COSTS, END, Outcome, ROBOT, START, TASK};
use gridstep::Direction::Right;
use gridstep::formats::{self, MazePuzzle, Puzzle};
use gridstep::{
    CellSet, Commands, Direction, DistanceField, Graph, Grid, HeadingPusher, HeadingWalker, Map,
    Maze, MazeView, Pusher, Step, Unknown, Walker, Wall, replay_plan, replay_route,
};

#[test]
fn readers() -> Outcome {
    let Puzzle::<2, 5> { grid, .. } = formats::read_rows::<2, 5>(b"S.BT")?;
    assert_eq!(formats::read_typed::<2, 5>(b"S,.,B,T")?.grid, grid);
    assert_eq!(formats::read_occupancy::<2, 5>(b"0 0 0 0")?, grid);
    let movingai = b"type octile\nheight 1\nwidth 4\nmap\n....";
    assert_eq!(formats::read_movingai::<2, 5>(movingai)?, grid);
    assert_eq!(formats::read_sokoban::<2, 5>(b"@ $.", 1)?.grid, grid);

    let cell = MazePuzzle::<2, 5>::new(Maze::<2, 5>::new(1, 1, Wall::Open)?);
    let text = b"+---+\n|   |\n+---+";
    assert_eq!(formats::read_maze_text::<2, 5>(text)?, cell);
    assert_eq!(formats::read_maze_list::<2, 5>(b"0 0 1 1 1 1")?, cell);
    let binary = formats::read_maze_binary::<16, 17>(&[15; 256])?;
    assert_eq!(binary.maze.rows(), 16);
    Ok(())
}

#[test]
fn solvers() -> Outcome {
    let grid = Grid::<2, 5>::new(1, 4)?;
    let maze = Maze::<2, 5>::new(1, 4, Wall::Open)?;
    let view = maze.view(Unknown::Closed);
    let goals = CellSet::<2, 5>::of(&[END])?;
    assert_eq!(Map::<2, 5>::cols(&grid), 4);
    assert!(<MazeView<2, 5> as Map<2, 5>>::can_move(&view, START, Right));

    let mut walker = Walker::<2, 5>::new();
    assert!(walker.route::<Grid<2, 5>>(&grid, START, END)?.is_some());
    assert!(walker.route::<_>(&view, START, END)?.is_some());
    assert_eq!(Walker::<2, 5>::next_move(&mut walker, &view)?, Some(Right));
    let mut walker = HeadingWalker::<2, 5>::new();
    let route = walker.route::<MazeView<2, 5>>(&view, START, None, &goals, COSTS)?;
    assert_eq!(route.unwrap().cost(), 3);

    assert_eq!(Pusher::<2, 5>::new().pushes(&grid, TASK)?, Some(1));
    let cost = HeadingPusher::<2, 5>::new().cost(&grid, TASK, None, COSTS)?;
    assert_eq!(cost, Some(11));
    DistanceField::<2, 5>::new().fill(&view, &goals)?;

    let mut graph = Graph::<4, 3>::from_map::<2, 5>(&grid)?;
    graph.set_map::<2, 5>(&view)?;
    assert_eq!(graph.moves(0, 3)?, Some(3));
    Ok(())
}

#[test]
fn motion() -> Outcome {
    let grid = Grid::<2, 5>::from_fn(1, 4, |_| true)?;
    let steps = [Step::Walk(Right), Step::Push(Right)];
    assert_eq!(replay_route::<2, 5>(&grid, START, [Right; 3])?, END);
    assert_eq!(replay_plan::<2, 5>(&grid, TASK, steps)?.box_at, END);
    let commands = Commands::<core::array::IntoIter<Direction, 3>>::new(ROBOT, [Right; 3]);
    assert_eq!(commands.count(), 2);
    Ok(())
}

#[cfg(feature = "arbitrary")]
#[test]
fn arbitrary_feature() -> Outcome {
    use gridstep::{BoxTask, Pos};
    let (lane, mut input) = (crate::LANE, arbitrary::Unstructured::new(&[7; 200]));
    assert!(lane.is_floor(Pos::arbitrary_on::<20, 20>(&lane, &mut input)?));
    assert!(lane.is_floor(BoxTask::arbitrary_on::<20, 20>(&lane, &mut input)?.box_at));
    Ok(())
}
