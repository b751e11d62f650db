//! Each solver solves its cases in one call, and then again at one slice a call.

use crate::puzzles::known::{KnownMaze, PUSHES_FIRST, SMALL_FLOOR};
use crate::puzzles::{Cell, GridPuzzle, MAZE_GOALS, MAZE_SIDE, PRICES};
use chip::score::{Score, Test};
use gridstep::{
    BoxTask, CellSet, Costs, Direction, DistanceField, Graph, Grid, HeadingPusher, HeadingWalker,
    Map, NextMove, Pos, Pose, Pusher, Step, Unknown, Walker, replay_plan, replay_route,
};

pub const TESTS: &[Test] = &[
    walker,
    pusher,
    field,
    heading_walker,
    in_mazes,
    graph,
    || heading_pusher::<SMALL_ROWS, SMALL_COLS>("HeadingPusher, 12x16"),
    #[cfg(not(small_ram))]
    || heading_pusher::<20, 20>("HeadingPusher, 20x20"),
];

const SMALL_ROWS: usize = SMALL_FLOOR[0] as usize;
const SMALL_COLS: usize = SMALL_FLOOR[1] as usize;

/// The prices at which a route costs its moves, and a plan its pushes.
const MOVES: [u16; 3] = [1, 0, 0];
const PUSHES: [u16; 3] = [0, 1, 0];

fn is_walk(puzzle: &GridPuzzle) -> bool {
    !puzzle.has_box()
}

fn costs([step, push, turn]: [u16; 3]) -> Costs {
    Costs::new(step, push, turn)
}

/// Adds up the price of steps as they pass.
fn meter(prices: [u16; 3], mut heading: Direction, total: &mut u32) -> impl FnMut(Step) {
    let [walk, push, turn] = prices.map(u32::from);
    move |step| {
        *total += turn * u32::from(heading.quarter_turns_to(step.direction()));
        *total += if matches!(step, Step::Push(_)) {
            push
        } else {
            walk
        };
        heading = step.direction();
    }
}

/// A map, a start and goals.
struct Walk<M, const N: usize>(M, Pose, CellSet<N>);

impl Walk<Grid, 20> {
    fn new(puzzle: &GridPuzzle, heading: Direction) -> Self {
        let goals = CellSet::of(&[puzzle.target.into()]).unwrap();
        Self(
            puzzle.grid().unwrap(),
            Pose::new(puzzle.start.into(), heading),
            goals,
        )
    }
}

impl<M: Map<N, N>, const N: usize> Walk<M, N> {
    /// What a route costs, if it is legal and ends on a goal.
    fn drive(&self, prices: [u16; 3], route: impl Iterator<Item = Direction>) -> Option<u32> {
        let (Self(map, start, goals), mut total) = (self, 0);
        let mut pay = meter(prices, start.heading, &mut total);
        let end = replay_route(map, start.pos, route.inspect(move |&way| pay(way.into())));
        goals.contains(end.ok()?).then_some(total)
    }
}

/// A grid, a task and the first heading.
struct Push<const ROWS: usize, const COLS: usize>(Grid<ROWS, COLS>, BoxTask, Direction);

impl<const ROWS: usize, const COLS: usize> Push<ROWS, COLS> {
    /// What a plan costs, if it is legal and leaves the box on its target.
    fn carry_out(&self, prices: [u16; 3], plan: impl Iterator<Item = Step>) -> Option<u32> {
        let (Self(grid, task, heading), mut total) = (self, 0);
        let mut pay = meter(prices, *heading, &mut total);
        let end = replay_plan(grid, *task, plan.inspect(move |&step| pay(step))).ok()?;
        (end.box_at == end.target).then_some(total)
    }
}

fn walker() -> Score {
    let mut walker = Walker::new();
    Score::new("Walker").on_grids(is_walk, |score, known, heading| {
        let walk @ Walk(grid, start, _) = &Walk::new(&known.puzzle, heading);
        let (from, to, fewest) = (start.pos, known.puzzle.target.into(), known.fewest);
        score.expect("moves", walker.moves(grid, from, to).unwrap(), fewest);
        let route = walker.route(grid, from, to).unwrap();
        score.expect("route", route.and_then(|it| walk.drive(MOVES, it)), fewest);
        walker.start(grid, from, to).unwrap();
        score.expect_in_slices(&mut walker, grid, fewest, |it| walk.drive(MOVES, it));
        score.expect("end", (walker.end() == Some(to)).then_some(fewest), fewest);
    })
}

fn pusher() -> Score {
    let mut pusher: Pusher = Pusher::new();
    Score::new("Pusher").on_grids(GridPuzzle::has_box, |score, known, heading| {
        let (task, fewest) = (known.puzzle.task(), known.fewest);
        let push @ Push(grid, ..) = &Push(known.puzzle.grid().unwrap(), task, heading);
        score.expect("pushes", pusher.pushes(grid, task).unwrap(), fewest);
        let plan = pusher.plan(grid, task).unwrap();
        score.expect(
            "plan",
            plan.and_then(|it| push.carry_out(PUSHES, it)),
            fewest,
        );
        pusher.start(grid, task).unwrap();
        score.expect_in_slices(&mut pusher, grid, fewest, |it| push.carry_out(PUSHES, it));
    })
}

fn field() -> Score {
    let mut field = DistanceField::new();
    Score::new("DistanceField").on_grids(is_walk, |score, known, heading| {
        let walk @ Walk(grid, start, goals) = &Walk::new(&known.puzzle, heading);
        field.fill(grid, goals).unwrap();
        score.expect("moves", field.moves(start.pos).unwrap(), known.fewest);
        let mut pose = *start;
        let route = core::iter::from_fn(|| {
            let NextMove::Go(way) = field.next_move(grid, pose).unwrap() else {
                return None;
            };
            pose = Pose::new(pose.pos.neighbor(way)?, way);
            Some(way)
        });
        score.expect("route", walk.drive(MOVES, route.take(400)), known.fewest);
        field.start(grid, goals).unwrap();
        while field.resume(grid, 1).unwrap().is_pending() {}
        score.expect("slices", field.moves(start.pos).unwrap(), known.fewest);
    })
}

fn heading_walker() -> Score {
    let mut walker = HeadingWalker::new();
    Score::new("HeadingWalker").on_grids(is_walk, |score, known, heading| {
        let walk @ Walk(grid, start, goals) = &Walk::new(&known.puzzle, heading);
        let cost = walker.cost(grid, start.pos, None, goals, costs([1, 1, 0]));
        score.expect("cost", cost.unwrap(), known.fewest);
        let (heading, prices, least) = (Some(heading), costs(PRICES), known.with_turns);
        let route = walker
            .route(grid, start.pos, heading, goals, prices)
            .unwrap();
        score.expect("route", route.and_then(|it| walk.drive(PRICES, it)), least);
        walker
            .start(grid, start.pos, heading, goals, prices)
            .unwrap();
        score.expect_in_slices(&mut walker, grid, least, |it| walk.drive(PRICES, it));
    })
}

fn in_mazes() -> Score {
    let goals: CellSet<MAZE_SIDE> = CellSet::of(&MAZE_GOALS.map(Pos::from)).unwrap();
    let (mut walker, mut racer) = (Walker::new(), HeadingWalker::new());
    let mut field = DistanceField::new();
    Score::new("The walkers in mazes").on(c"mazes", |score, known: &KnownMaze| {
        let (maze, start) = (known.puzzle.maze().unwrap(), known.puzzle.pose());
        let walk @ Walk(view, ..) = &Walk(maze.view(Unknown::Open), start, goals.clone());
        let moves_to = |goal| walker.moves(view, start.pos, goal).unwrap();
        score.expect(
            "moves",
            goals.iter().filter_map(moves_to).min(),
            known.fewest,
        );
        field.fill(view, &goals).unwrap();
        score.expect("field", field.moves(start.pos).unwrap(), known.fewest);
        let route = racer.route(view, start.pos, Some(start.heading), &goals, costs(PRICES));
        let cost = route.unwrap().and_then(|it| walk.drive(PRICES, it));
        score.expect("route", cost, known.with_turns);
    })
}

fn graph() -> Score {
    let mut graph = Graph::<400, 760>::new();
    Score::new("Graph").on_grids(is_walk, |score, known, _| {
        let puzzle = &known.puzzle;
        let node = |Cell { row, col }| u16::from(row) * u16::from(puzzle.cols) + u16::from(col);
        graph.set_map(&puzzle.grid::<20, 20>().unwrap()).unwrap();
        let moves = graph.moves(node(puzzle.start), node(puzzle.target));
        score.expect("moves", moves.unwrap(), known.fewest);
    })
}

/// It takes the cases that fit. To save time, only the small one goes in slices.
fn heading_pusher<const ROWS: usize, const COLS: usize>(name: &'static str) -> Score {
    let mut pusher = HeadingPusher::<ROWS, COLS>::new();
    let fits = |it: &GridPuzzle| usize::from(it.rows) <= ROWS && usize::from(it.cols) <= COLS;
    let wanted = |puzzle: &GridPuzzle| puzzle.has_box() && fits(puzzle);
    Score::new(name).on_grids(wanted, |score, known, heading| {
        let (task, prices, least) = (known.puzzle.task(), costs(PRICES), known.with_turns);
        let push @ Push(grid, ..) = &Push(known.puzzle.grid().unwrap(), task, heading);
        let cost = pusher.cost(grid, task, None, costs(PUSHES_FIRST));
        score.expect("cost", cost.unwrap(), known.pushes_first);
        let plan = pusher.plan(grid, task, Some(heading), prices).unwrap();
        score.expect(
            "plan",
            plan.and_then(|it| push.carry_out(PRICES, it)),
            least,
        );
        if ROWS == SMALL_ROWS {
            pusher.start(grid, task, Some(heading), prices).unwrap();
            score.expect_in_slices(&mut pusher, grid, least, |it| push.carry_out(PRICES, it));
        }
    })
}
