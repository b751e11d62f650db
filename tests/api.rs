//! Plain call sites for the public API, with their types spelled out. Programs like these must keep
//! compiling and keep their results in every release: add to this file, but change nothing in it.

mod api {
    mod explorer;
    mod generic;
    mod inferred;
    mod large;
    mod packed;
    mod questions;
    mod race;
    mod slices;
    mod turbofish;
    mod weighted;
}

use core::error::Error;
use core::fmt::{Debug, Display};
use core::hash::Hash;
use core::iter::FusedIterator;
use gridstep::Direction::{Down, Left, Right, Up};
use gridstep::formats::{self, Cause, MazePuzzle, Picture, Puzzle, SokobanLevel};
use gridstep::{
    BoxTask, CellSet, Command, Commands, Costs, Direction, DistanceField, Graph, GraphError,
    GraphRoute, Grid, HeadingPlan, HeadingPusher, HeadingRoute, HeadingWalker, InputError, Map,
    Maze, MazeView, NextMove, ParseError, Plan, Pos, Pose, Pusher, ReplayError, Route, Step,
    StepFault, Unknown, Walker, Wall, grid, min_moves, min_pushes, replay_plan, replay_route,
};

type Outcome = Result<(), Box<dyn Error>>;
type Answer<T> = Result<Option<T>, InputError>;

const LANE: Grid = grid!("....");
const START: Pos = Pos::new(0, 0);
const END: Pos = Pos { row: 0, col: 3 };
const ROBOT: Pose = Pose::new(START, Up);
const COSTS: Costs = Costs::new(1, 10, 100);
const TASK: BoxTask = BoxTask {
    player: START,
    box_at: Pos::new(0, 2),
    target: END,
};

#[test]
fn traits() {
    fn value<T: Copy + Debug + Eq + Hash + Send + Sync>() {}
    fn ordered<T: Ord + Display>() {}
    fn error<T: Error + Copy + Eq + Hash + Send + Sync>() {}
    fn map<T: Clone + Debug + Display + Eq + Hash + Send + Sync>() {}
    fn solver<T: Clone + Debug + Default + Send + Sync>() {}
    fn stream<T: FusedIterator<Item = Item> + Debug + Send, Item>() {}
    fn counted<T: ExactSizeIterator>() {}

    value::<(Pos, Direction, Step, Pose, BoxTask, Costs)>();
    value::<(Wall, Unknown, Command, NextMove, Cause, StepFault)>();
    ordered::<Pos>();
    ordered::<Direction>();
    error::<InputError>();
    error::<ParseError>();
    error::<GraphError>();
    error::<ReplayError>();
    map::<Grid>();
    map::<Maze<16>>();
    map::<Puzzle<1, 32>>();
    map::<MazePuzzle>();
    map::<SokobanLevel>();
    solver::<(Walker, Pusher<8>, HeadingWalker<12, 16>, HeadingPusher)>();
    solver::<(DistanceField, Graph<4, 4>, CellSet)>();
    stream::<Route, Direction>();
    stream::<HeadingRoute<16, 16, MazeView<16>>, Direction>();
    stream::<Plan, Step>();
    stream::<HeadingPlan<12, 16>, Step>();
    stream::<GraphRoute, u16>();
    stream::<Commands<Route>, Command>();
    counted::<Route>();
    counted::<GraphRoute>();
}

#[test]
fn one_call() {
    let moves: Result<Option<u32>, ParseError> = min_moves(&[[1, 3, 2]]);
    let pushes: Result<Option<u32>, ParseError> = min_pushes(&["SBT"]);
    assert_eq!((moves, pushes), (Ok(Some(2)), Ok(Some(1))));
    assert_eq!(min_moves(&[vec![1, 0, 2]]), Ok(None));
    assert_eq!(min_pushes(&[String::from("BST")]), Ok(None));
}

#[test]
fn geometry() {
    const NEXT: Option<Pos> = START.neighbor(Down);
    const TURNED: [Direction; 3] = [Up.turned_right(), Up.opposite(), Up.turned_left()];
    const QUARTERS: u8 = Up.quarter_turns_to(Down);
    const WAY: Direction = Step::Push(Left).direction();
    assert_eq!(NEXT, Some(Pos::new(1, 0)));
    assert_eq!((Direction::ALL, QUARTERS), ([Up, Right, Down, Left], 2));
    assert_eq!((TURNED, WAY), ([Right, Down, Left], Left));
    assert_eq!(Step::from(Up), Step::Walk(Up));
    assert_eq!(
        format!("{Up}{}{}", Step::Walk(Left), Step::Push(Down)),
        "ulD"
    );

    let (Pose { pos, heading }, Costs { step, push, turn }) = (ROBOT, COSTS);
    assert_eq!((pos, heading), (Pos::default(), Up));
    assert_eq!([step, push, turn], [1_u16, 10, 100]);
}

#[test]
fn maps() -> Outcome {
    const CELLS: Result<CellSet, InputError> = CellSet::of(&[END]);
    let mut cells = CELLS?;
    let changed: [bool; 2] = [cells.insert(START)?, cells.remove(END)];
    assert_eq!((changed, cells.len()), ([true; 2], 1_usize));
    assert!(cells.contains(START) && cells.iter().clone().eq([START]));
    assert!(const { CellSet::<1>::new() }.is_empty());

    let mut grid: Grid = const { Grid::new(1, 4) }?;
    grid.set_wall(START)?;
    assert_eq!(grid, Grid::from_fn(1, 4, |pos: Pos| pos != START)?);
    assert_eq!(grid, LANE.with_walls(&cells));
    grid.set_floor(START)?;
    assert_eq!(
        (grid.rows(), grid.cols(), grid.is_floor(START)),
        (1_u8, 4_u8, true)
    );

    let mut maze: Maze = const { Maze::new(1, 4, Wall::Unknown) }?;
    maze.set_wall(START, Right, Wall::Open)?;
    assert_eq!(maze.wall(START, Up)?, Wall::Closed);
    assert_eq!((maze.rows(), maze.cols()), (1_u8, 4_u8));

    fn describe(map: &impl Map) -> (u8, u8, bool, bool) {
        (
            map.rows(),
            map.cols(),
            map.is_floor(END),
            map.can_move(END, Left),
        )
    }
    assert_eq!(describe(&grid), describe(&maze.view(Unknown::Open)));
    assert_eq!(describe(&maze.view(Unknown::Closed)), (1, 4, true, false));
    Ok(())
}

#[test]
fn walker_and_pusher() -> Outcome {
    let mut walker: Walker = const { Walker::new() };
    let moves: Answer<u32> = walker.moves(&LANE, START, END);
    let route: Route = walker.route(&LANE, START, END)?.unwrap();
    assert_eq!((moves?, route.moves()), (Some(3), 3_u32));
    let next: Answer<Direction> = walker.next_move(&LANE);
    assert_eq!(next?, Some(Right));

    let mut pusher: Pusher = const { Pusher::new() };
    let pushes: Answer<u32> = pusher.pushes(&LANE, TASK);
    let plan: Plan = pusher.plan(&LANE, TASK)?.unwrap();
    assert_eq!((pushes?, plan.pushes()), (Some(1), 1_u32));
    let next: Answer<Step> = pusher.next_step(&LANE);
    assert_eq!(next?, Some(Step::Walk(Right)));
    Ok(())
}

#[test]
fn solvers_for_robots() -> Outcome {
    let goals = CellSet::of(&[END])?;
    let mut walker: HeadingWalker = const { HeadingWalker::new() };
    let cost: Answer<u32> = walker.cost(&LANE, START, None, &goals, COSTS);
    let route: HeadingRoute = walker
        .route(&LANE, START, Some(Up), &goals, COSTS)?
        .unwrap();
    assert_eq!((cost?, route.cost()), (Some(3), 103_u32));
    assert_eq!(walker.next_move(&LANE)?, Some(Right));

    let mut pusher: HeadingPusher = const { HeadingPusher::new() };
    let cost: Answer<u32> = pusher.cost(&LANE, TASK, None, COSTS);
    let plan: HeadingPlan = pusher.plan(&LANE, TASK, Some(Up), COSTS)?.unwrap();
    assert_eq!((cost?, plan.cost()), (Some(11), 111_u32));
    assert_eq!(pusher.next_step(&LANE)?, Some(Step::Walk(Right)));

    let mut field: DistanceField = const { DistanceField::new() };
    field.fill(&LANE, &goals)?;
    let (moves, reachable): (Answer<u32>, CellSet) = (field.moves(START), field.reachable());
    assert_eq!((moves?, reachable.len()), (Some(3), 4));
    let way: Option<Direction> = match field.next_move(&LANE, ROBOT)? {
        NextMove::Go(way) => Some(way),
        NextMove::Arrived | NextMove::NoWay => None,
    };
    assert_eq!(way, Some(Right));
    Ok(())
}

#[test]
fn graph() -> Outcome {
    let mut graph: Graph<4, 3> = const { Graph::new() };
    graph.insert_edge(0_u16, 3_u16)?;
    assert_eq!(graph.moves(0, 3)?, Some(1_u32));
    graph.set_map(&LANE)?;
    let route: GraphRoute = graph.route(0, 3)?.unwrap();
    assert_eq!((route.moves(), route.collect()), (3_u32, vec![1_u16, 2, 3]));

    let (node, nodes, edges, cells) = (4, 4, 3, 4);
    assert_eq!(
        graph.moves(0, 4),
        Err(GraphError::NoSuchNode { node, nodes })
    );
    assert_eq!(graph.insert_edge(0, 3), Err(GraphError::Full { edges }));
    let error = Graph::<3, 3>::from_map(&LANE).err();
    assert_eq!(error, Some(GraphError::MapTooLarge { cells, nodes: 3 }));
    Ok(())
}

#[test]
fn motion() -> Outcome {
    let steps = [Step::Walk(Right), Step::Push(Right)];
    let mut commands = Commands::new(ROBOT, steps);
    let words: Vec<String> = commands
        .by_ref()
        .map(|command| command.to_string())
        .collect();
    assert_eq!(words, ["turn right", "forward 1", "push 1"]);
    assert_eq!(commands.pose(), Pose::new(TASK.box_at, Right));

    let (mut walker, mut robot) = (Walker::new(), ROBOT);
    assert!(walker.route(&LANE, START, END)?.is_some());
    let command: Answer<Command> = walker.next_command(&LANE, &mut robot);
    // No wildcard: firmware must be able to list every command that its motors may get.
    let cells: u16 = match command?.unwrap() {
        Command::Forward(cells) | Command::Push(cells) => cells,
        Command::TurnLeft | Command::TurnRight | Command::TurnAround => 0,
    };
    assert_eq!((cells, robot), (0, Pose::new(START, Right)));
    let unsolved: [Answer<Command>; 3] = [
        Pusher::new().next_command(&LANE, &mut robot),
        HeadingWalker::new().next_command(&LANE, &mut robot),
        HeadingPusher::new().next_command(&LANE, &mut robot),
    ];
    assert_eq!(unsolved, [Err(InputError::NothingToRead); 3]);

    assert_eq!(replay_route(&LANE, START, [Right; 3])?, END);
    assert_eq!(replay_plan(&LANE, TASK, steps)?.box_at, END);
    let illegal = ReplayError::IllegalStep {
        index: 0_u32,
        from: START,
        step: Step::Walk(Up),
        cause: StepFault::WalkIntoWall,
    };
    assert_eq!(replay_route(&LANE, START, [Up]), Err(illegal));
    let no_goals = InputError::NoGoals;
    assert_eq!(ReplayError::from(no_goals), ReplayError::Input(no_goals));
    Ok(())
}

#[test]
fn readers() -> Outcome {
    const PUZZLE: Result<Puzzle, ParseError> = formats::read_rows(b"S.BT");
    let puzzle = PUZZLE?;
    assert_eq!(formats::read_typed(b"S,.,B,T")?, puzzle);
    assert_eq!(
        (puzzle.walk_ends()?, puzzle.box_task()?),
        ([START, END], TASK)
    );
    let marks = [puzzle.source, puzzle.box_at, puzzle.target];
    assert_eq!(
        (puzzle.grid, marks),
        (LANE, [START, TASK.box_at, END].map(Some))
    );
    assert_eq!(formats::read_occupancy(b"0 0 0 0")?, LANE);
    assert_eq!(
        formats::read_movingai(b"type octile\nheight 1\nwidth 4\nmap\n....")?,
        LANE
    );

    let level: SokobanLevel = formats::read_sokoban(b"@ $.", 1_u32)?;
    assert_eq!(formats::count_sokoban_levels(b"@ $."), 1_u32);
    assert_eq!((level.grid, level.player), (LANE, START));
    assert!(level.boxes.contains(TASK.box_at) && level.goals.contains(END));

    let cell: MazePuzzle = MazePuzzle::new(Maze::new(1, 1, Wall::Open)?);
    assert_eq!(formats::read_maze_text(b"+---+\n|   |\n+---+")?, cell);
    assert_eq!(formats::read_maze_list(b"0 0 1 1 1 1")?, cell);
    let MazePuzzle::<16> {
        maze, start, goals, ..
    } = formats::read_maze_binary(&[15; 256])?;
    assert_eq!((maze.rows(), start, goals.len()), (16, Pos::new(15, 0), 4));

    let ParseError {
        line,
        column,
        cause,
        ..
    } = min_pushes(&["S?"]).unwrap_err();
    assert_eq!(
        (line, column, cause),
        (1_u32, 2_u32, Cause::UnknownCharacter(b'?'))
    );
    assert_eq!(const { Cause::RepeatedBox.summary() }, "a second box");
    Ok(())
}

#[test]
fn pictures() -> Outcome {
    let picture: Picture = LANE.picture().route(START, [Right; 3]).mark(END, b'x');
    assert_eq!(picture.to_string(), "S>>x\n");
    let steps = [Step::Walk(Right), Step::Push(Right)];
    assert_eq!(LANE.picture().plan(TASK, steps).to_string(), "S.BT\n");
    let maze: Maze = Maze::new(1, 1, Wall::Open)?;
    assert_eq!(maze.picture().to_string(), maze.to_string());
    Ok(())
}

/// Errors that may gain variants keep those that they have, with these fields.
#[test]
fn causes() {
    let (rows, cols, max_rows, max_cols) = (0_u8, 0_u8, 20_u8, 20_u8);
    distinct(&[
        InputError::OffMap(START),
        InputError::OnWall(START),
        InputError::PlayerOnBox(START),
        InputError::OuterWall(START, Up),
        InputError::NoGoals,
        InputError::BadSize {
            rows,
            cols,
            max_rows,
            max_cols,
        },
        InputError::CostOverflow,
        InputError::MapChanged(START),
        InputError::OffRoute(START),
        InputError::NothingToRead,
        InputError::ZeroWeight(START),
    ]);
    distinct(&[
        StepFault::WalkIntoWall,
        StepFault::WalkIntoBox,
        StepFault::NothingToPush,
        StepFault::PushIntoWall,
    ]);
    let [rows, cols, expected, found, levels] = [0_u32; 5];
    distinct(&[
        Cause::Empty,
        Cause::UnknownCharacter(0),
        Cause::MixedLegends,
        Cause::RaggedRow { expected, found },
        Cause::TooLarge {
            rows,
            cols,
            max_rows,
            max_cols,
        },
        Cause::MissingSource,
        Cause::MissingBox,
        Cause::MissingTarget,
        Cause::RepeatedSource,
        Cause::RepeatedBox,
        Cause::RepeatedTarget,
        Cause::BadCell,
        Cause::EmptyCell,
        Cause::MixedSeparators,
        Cause::TextOrRow,
        Cause::FlatList,
        Cause::SecondMap,
        Cause::CutOff,
        Cause::WrongSize { rows, cols },
        Cause::BadHeader,
        Cause::BadListLine,
        Cause::MissingCell,
        Cause::RepeatedCell,
        Cause::WallsDisagree,
        Cause::BadLength,
        Cause::NoSuchLevel { levels },
        Cause::Input(InputError::NoGoals),
        Cause::HeadingOrCells,
        Cause::FloorOrGap,
    ]);
}

fn distinct(causes: &[impl Display]) {
    let messages: std::collections::HashSet<_> = causes.iter().map(ToString::to_string).collect();
    assert_eq!(messages.len(), causes.len(), "two causes read alike");
}

#[cfg(feature = "arbitrary")]
#[test]
fn arbitrary_feature() -> Outcome {
    let mut input = arbitrary::Unstructured::new(&[7; 200]);
    let (grid, _, _): (Grid, Maze, CellSet) = input.arbitrary()?;
    let _: (Pos, Direction, Step, Pose, BoxTask, Costs, Wall, Unknown) = input.arbitrary()?;
    assert!(grid.is_floor(Pos::arbitrary_on(&grid, &mut input)?));
    assert!(LANE.is_floor(BoxTask::arbitrary_on(&LANE, &mut input)?.box_at));
    Ok(())
}

/// Logging needs a chip, so it is enough that this compiles.
#[cfg(feature = "defmt")]
const _: () = {
    const fn logs<T: defmt::Format>() {}
    logs::<(
        Pos,
        Direction,
        Step,
        Pose,
        BoxTask,
        Costs,
        Wall,
        Unknown,
        Command,
    )>();
    logs::<(
        InputError,
        ParseError,
        Cause,
        GraphError,
        ReplayError,
        StepFault,
    )>();
    logs::<(
        NextMove,
        Grid,
        Maze,
        CellSet,
        Puzzle,
        MazePuzzle,
        SokobanLevel,
    )>();
};
