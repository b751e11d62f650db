//! Callers that are generic over the capacity, with no bound on it.

use crate::{Answer, COSTS, END, Outcome, ROBOT, START, TASK};
use core::fmt::{Debug, Display};
use core::hash::Hash;
use gridstep::Direction::Right;
use gridstep::formats::{self, MazePuzzle, Picture, Puzzle, SokobanLevel};
use gridstep::{
    CellSet, Command, Commands, Direction, DistanceField, Graph, Grid, HeadingPlan, HeadingPusher,
    HeadingRoute, HeadingWalker, Map, Maze, MazeView, NextMove, Plan, Pusher, Route, Step, Unknown,
    Walker, Wall, grid, replay_plan, replay_route,
};

/// What firmware keeps in a `static`.
#[derive(Clone, Debug, Default)]
struct Solvers<const ROWS: usize, const COLS: usize> {
    walker: Walker<ROWS, COLS>,
    pusher: Pusher<ROWS, COLS>,
    heading_walker: HeadingWalker<ROWS, COLS>,
    heading_pusher: HeadingPusher<ROWS, COLS>,
    field: DistanceField<ROWS, COLS>,
    goals: CellSet<ROWS, COLS>,
}

impl<const ROWS: usize, const COLS: usize> Solvers<ROWS, COLS> {
    const fn new() -> Self {
        Self {
            walker: Walker::new(),
            pusher: Pusher::new(),
            heading_walker: HeadingWalker::new(),
            heading_pusher: HeadingPusher::new(),
            field: DistanceField::new(),
            goals: CellSet::new(),
        }
    }

    fn route<'a, M: Map<ROWS, COLS>>(&'a mut self, map: &'a M) -> Answer<Route<'a, ROWS, COLS, M>> {
        self.walker.route(map, START, END)
    }

    fn grid_route<'a>(&'a mut self, grid: &'a Grid<ROWS, COLS>) -> Answer<Route<'a, ROWS, COLS>> {
        self.route(grid)
    }

    fn walk<M: Map<ROWS, COLS>>(&mut self, map: &M) -> Outcome {
        let mut robot = ROBOT;
        assert_eq!(self.walker.moves(map, START, END)?, Some(3));
        let route: Route<'_, ROWS, COLS, M> = self.route(map)?.unwrap();
        assert_eq!((route.moves(), route.len()), (3, 3));
        assert_eq!(replay_route(map, START, route)?, END);
        assert!(self.route(map)?.is_some());
        let command = self.walker.next_command(map, &mut robot)?;
        assert_eq!(command, Some(Command::TurnRight));
        assert_eq!(self.walker.next_move(map)?, Some(Right));

        self.goals.insert(END)?;
        let (walker, goals) = (&mut self.heading_walker, &self.goals);
        assert_eq!(walker.cost(map, START, None, goals, COSTS)?, Some(3));
        let route: HeadingRoute<'_, ROWS, COLS, M> =
            walker.route(map, START, None, goals, COSTS)?.unwrap();
        assert_eq!(route.cost(), 3);
        let command = walker.next_command(map, &mut robot)?;
        assert_eq!(command, Some(Command::Forward(3)));
        assert_eq!(walker.next_move(map)?, None);
        Ok(())
    }

    fn flood(&mut self, map: &impl Map<ROWS, COLS>) -> Outcome {
        self.field.fill(map, &CellSet::of(&[END])?)?;
        let reachable: CellSet<ROWS, COLS> = self.field.reachable();
        assert_eq!((self.field.moves(START)?, reachable.len()), (Some(3), 4));
        assert_eq!(self.field.next_move(map, ROBOT)?, NextMove::Go(Right));

        let mut graph: Graph<4, 3> = Graph::from_map(map)?;
        graph.set_map(map)?;
        assert_eq!(graph.moves(0, 3)?, Some(3));
        assert_eq!((map.rows(), map.cols()), (1, 4));
        assert!(map.is_floor(END) && map.can_move(START, Right));
        Ok(())
    }

    fn push(&mut self, grid: &Grid<ROWS, COLS>) -> Outcome {
        assert_eq!(self.pusher.pushes(grid, TASK)?, Some(1));
        let plan: Plan<'_, ROWS, COLS> = self.pusher.plan(grid, TASK)?.unwrap();
        assert_eq!(replay_plan(grid, TASK, plan)?.box_at, END);
        let pusher = &mut self.heading_pusher;
        assert_eq!(pusher.cost(grid, TASK, None, COSTS)?, Some(11));
        let plan: HeadingPlan<'_, ROWS, COLS> = pusher.plan(grid, TASK, None, COSTS)?.unwrap();
        assert_eq!(plan.cost(), 11);
        assert_eq!(pusher.next_step(grid)?, Some(Step::Walk(Right)));
        Ok(())
    }
}

fn solve<const ROWS: usize, const COLS: usize>() -> Outcome {
    let mut solvers: Solvers<ROWS, COLS> = const { Solvers::new() };
    let grid: Grid<ROWS, COLS> = grid!("....");
    let maze: Maze<ROWS, COLS> = Maze::new(1, 4, Wall::Open)?;
    let view: MazeView<'_, ROWS, COLS> = maze.view(Unknown::Closed);
    solvers.walk(&grid)?;
    solvers.walk(&view)?;
    solvers.flood(&grid)?;
    solvers.flood(&view)?;
    solvers.push(&grid)?;
    let route = solvers.grid_route(&grid)?.unwrap();
    let commands: Commands<Route<'_, ROWS, COLS>> = Commands::new(ROBOT, route);
    assert!(commands.eq([Command::TurnRight, Command::Forward(3)]));
    Ok(())
}

fn read<const ROWS: usize, const COLS: usize>() -> Outcome {
    let lane: Grid<ROWS, COLS> = Grid::from_fn(1, 4, |_| true)?;
    let puzzle: Puzzle<ROWS, COLS> = formats::read_rows(b"S.BT")?;
    assert_eq!(formats::read_typed(b"S,.,B,T")?, puzzle);
    assert_eq!((puzzle.box_task()?, &puzzle.grid), (TASK, &lane));
    assert_eq!(formats::read_occupancy(b"0 0 0 0")?, lane);
    let movingai = b"type octile\nheight 1\nwidth 4\nmap\n....";
    assert_eq!(formats::read_movingai(movingai)?, lane);
    let level: SokobanLevel<ROWS, COLS> = formats::read_sokoban(b"@ $.", 1)?;
    let blocked: Grid<ROWS, COLS> = level.grid.with_walls(&level.boxes);
    let picture: Picture<'_, ROWS, COLS> = blocked.picture();
    assert_eq!(picture.mark(START, b'x').to_string(), "x.#.\n");

    let cell: MazePuzzle<ROWS, COLS> = formats::read_maze_text(b"+---+\n|   |\n+---+")?;
    assert_eq!(formats::read_maze_list(b"0 0 1 1 1 1")?, cell);
    let (goals, picture): (&CellSet<ROWS, COLS>, Picture<'_, ROWS, COLS>) =
        (&cell.goals, cell.maze.picture());
    assert_eq!((goals.len(), picture.to_string().lines().count()), (1, 3));
    Ok(())
}

/// Generic code is checked once for all capacities. The other tests here have compiled this one.
#[test]
fn at_any_capacity() -> Outcome {
    solve::<2, 5>()?;
    read::<2, 5>()
}

/// A user's own trait on the crate's types, and the traits that they have at every capacity.
#[test]
fn traits() -> Outcome {
    trait Capacity {
        const CELLS: usize;
    }
    impl<const ROWS: usize, const COLS: usize> Capacity for Grid<ROWS, COLS> {
        const CELLS: usize = ROWS * COLS;
    }
    fn map<T: Clone + Debug + Display + Eq + Hash + Send + Sync + 'static>() {}
    fn moves<T: ExactSizeIterator<Item = Direction> + Debug>() {}
    fn square<const SIDE: usize>(map: &impl Map<SIDE>, walker: &mut Walker<SIDE>) -> Answer<u32> {
        map_traits::<SIDE, SIDE>();
        walker.moves(map, START, END)
    }
    fn map_traits<const ROWS: usize, const COLS: usize>() {
        map::<Grid<ROWS, COLS>>();
        map::<Maze<ROWS, COLS>>();
        map::<Puzzle<ROWS, COLS>>();
        map::<MazePuzzle<ROWS, COLS>>();
        map::<SokobanLevel<ROWS, COLS>>();
        moves::<Route<'_, ROWS, COLS>>();
        moves::<Route<'_, ROWS, COLS, MazeView<'_, ROWS, COLS>>>();
    }
    let lane = Grid::<4>::new(1, 4)?;
    assert_eq!(square(&lane, &mut Walker::new())?, Some(3));
    assert_eq!(<Grid<3, 5>>::CELLS, 15);
    Ok(())
}

#[cfg(feature = "arbitrary")]
#[test]
fn arbitrary_feature() -> Outcome {
    fn draw<const ROWS: usize, const COLS: usize>(map: &impl Map<ROWS, COLS>) -> Outcome {
        let mut input = arbitrary::Unstructured::new(&[7; 200]);
        let _: (Grid<ROWS, COLS>, Maze<ROWS, COLS>, CellSet<ROWS, COLS>) = input.arbitrary()?;
        assert!(map.is_floor(gridstep::Pos::arbitrary_on(map, &mut input)?));
        Ok(())
    }
    draw(&crate::LANE)
}
