//! Types left to inference. A default for a parameter plays no part in that, so in each test one
//! value alone names the capacity, and all else must follow from it.

use crate::{COSTS, END, LANE, Outcome, ROBOT, START, TASK};
use gridstep::Direction::Right;
use gridstep::formats::{self, MazePuzzle};
use gridstep::{
    CellSet, DistanceField, Graph, Grid, HeadingPusher, HeadingWalker, Map, Maze, NextMove, Pusher,
    Unknown, Walker, Wall, grid, replay_plan, replay_route,
};

#[test]
fn solvers_from_the_grid() -> Outcome {
    assert_eq!(Walker::new().moves(&LANE, START, END)?, Some(3));
    assert_eq!(Walker::default().moves(&LANE, START, END)?, Some(3));
    assert_eq!(Pusher::new().pushes(&LANE, TASK)?, Some(1));
    let cost = HeadingPusher::new().cost(&LANE, TASK, None, COSTS)?;
    assert_eq!(cost, Some(11));
    let cost = HeadingWalker::new().cost(&LANE, START, None, &CellSet::of(&[END])?, COSTS)?;
    assert_eq!(cost, Some(3));
    let mut field = DistanceField::new();
    field.fill(&LANE, &CellSet::of(&[END])?)?;
    assert_eq!(field.reachable().len(), 4);
    assert_eq!(LANE.with_walls(&CellSet::new()), LANE);
    assert_eq!(Graph::<4, 3>::from_map(&LANE)?.moves(0, 3)?, Some(3));
    Ok(())
}

#[test]
fn solvers_from_the_maze() -> Outcome {
    let maze = Maze::<4>::new(1, 4, Wall::Open)?;
    let view = maze.view(Unknown::Closed);
    let mut walker = Walker::new();
    let route = walker.route(&view, START, END)?.unwrap();
    assert_eq!(replay_route(&view, START, route)?, END);
    let (mut field, mut goals) = (DistanceField::new(), CellSet::new());
    goals.insert(END)?;
    field.fill(&view, &goals)?;
    assert_eq!(field.next_move(&view, ROBOT)?, NextMove::Go(Right));
    assert_eq!((view.rows(), view.is_floor(END)), (1, true));
    Ok(())
}

#[test]
fn maps_from_the_solver() -> Outcome {
    let mut walker = Walker::<2, 5>::new();
    assert_eq!(walker.moves(&Grid::new(1, 4)?, START, END)?, Some(3));
    assert_eq!(walker.moves(&grid!("...."), START, END)?, Some(3));
    let grid = Grid::from_fn(1, 4, |pos| pos.row == 0)?;
    assert_eq!(walker.route(&grid, START, END)?.unwrap().len(), 3);
    let maze = Maze::new(1, 4, Wall::Open)?;
    let moves = walker.moves(&maze.view(Unknown::Open), START, END)?;
    assert_eq!(moves, Some(3));

    let pushes = Pusher::<2, 5>::new().pushes(&Grid::new(1, 4)?, TASK)?;
    assert_eq!(pushes, Some(1));
    let (grid, goals) = (Grid::new(1, 4)?, CellSet::of(&[END])?);
    let cost = HeadingWalker::<2, 5>::new().cost(&grid, START, None, &goals, COSTS)?;
    assert_eq!(cost, Some(3));
    DistanceField::<2, 5>::new().fill(&Grid::new(1, 4)?, &CellSet::of(&[END])?)?;
    Ok(())
}

#[test]
fn readers_from_the_solver() -> Outcome {
    let mut walker = Walker::<16>::new();
    let puzzle = formats::read_rows(b"S.BT")?;
    let [from, to] = puzzle.walk_ends()?;
    assert_eq!(walker.moves(&puzzle.grid, from, to)?, Some(3));
    let typed = formats::read_typed(b"S,.,B,T")?;
    assert_eq!(walker.moves(&typed.grid, from, to)?, Some(3));
    let occupancy = formats::read_occupancy(b"0 0 0 0")?;
    assert_eq!(walker.moves(&occupancy, from, to)?, Some(3));
    let movingai = formats::read_movingai(b"type octile\nheight 1\nwidth 4\nmap\n....")?;
    assert_eq!(walker.moves(&movingai, from, to)?, Some(3));

    let level = formats::read_sokoban(b"@ $.", 1)?;
    assert_eq!(Pusher::<16>::new().pushes(&level.grid, TASK)?, Some(1));
    for MazePuzzle { maze, start, .. } in [
        formats::read_maze_text(b"+---+\n|   |\n+---+")?,
        formats::read_maze_list(b"0 0 1 1 1 1")?,
        formats::read_maze_binary(&[15; 256])?,
    ] {
        let view = maze.view(Unknown::Closed);
        assert_eq!(walker.moves(&view, start, start)?, Some(0));
    }
    Ok(())
}

#[test]
fn maps_from_a_bound() -> Outcome {
    fn width(map: &impl Map<2, 5>) -> u8 {
        map.cols()
    }
    assert_eq!(width(&Grid::new(1, 4)?), 4);
    assert_eq!(width(&grid!("...")), 3);
    assert_eq!(width(&Maze::new(1, 2, Wall::Open)?.view(Unknown::Open)), 2);
    let (route, plan) = ([Right; 3], []);
    assert_eq!(
        replay_route::<2, 5, 1>(&Grid::new(1, 4)?, START, route)?,
        END
    );
    assert_eq!(replay_plan::<2, 5, 1>(&Grid::new(1, 4)?, TASK, plan)?, TASK);
    Ok(())
}

/// The capacity is not known before the last statements.
#[test]
fn everything_from_one_set() -> Outcome {
    let (grid, mut walker) = (Grid::new(1, 4)?, Walker::new());
    let mut field = DistanceField::new();
    assert_eq!(walker.moves(&grid, START, END)?, Some(3));
    assert_eq!(grid.picture().to_string(), "....\n");
    field.fill(&grid, &CellSet::<2, 5>::of(&[END])?)?;
    assert_eq!(field.moves(START)?, Some(3));
    Ok(())
}
