//! Checks every solver on the chip against known answers, and exits with 1 if any is wrong.
//!
//! Each test keeps one solver on the stack and reuses it for all its cases. So the solvers take
//! turns in the Cortex-M0's 16 KB, and overflowing that is a fault, which also fails the run.

#![no_std]
#![no_main]

#[macro_use]
mod cases;
mod explorer;
mod large;
mod packed;
mod questions;
mod race;
mod slices;
mod weighted;

use cases::Score;
use gridstep::{
    CellSet, Costs, Direction, DistanceField, Graph, Grid, HeadingPusher, HeadingWalker, Map,
    NextMove, Pos, Pose, Pusher, Step, Unknown, Walker, replay_plan, replay_route,
};
use puzzles::known::{PUSHES_FIRST, SMALL_FLOOR};
use puzzles::{Cell, GridPuzzle, MAZE_GOALS, MAZE_SIDE, PRICES};

const SMALL_ROWS: usize = SMALL_FLOOR[0] as usize;
const SMALL_COLS: usize = SMALL_FLOOR[1] as usize;

const TESTS: &[fn() -> Score] = &[
    walker,
    pusher,
    field,
    heading_walker,
    mouse,
    graph,
    || explorer::test::<16>("Explorer, 16x16"),
    || explorer::test::<20>("Explorer, 20x20"),
    large::test,
    packed::test,
    race::test,
    questions::test,
    weighted::test,
    slices::walker,
    slices::pusher,
    slices::field,
    slices::heading_walker,
    slices::heading_pusher,
    || heading_pusher::<SMALL_ROWS, SMALL_COLS>("HeadingPusher, 12x16"),
    #[cfg(not(small_ram))]
    || heading_pusher::<20, 20>("HeadingPusher, 20x20"),
];

board::entry!(main);

fn main() {
    // Called through opaque pointers, the tests cannot be merged into one large stack frame.
    let tests = core::hint::black_box(TESTS).iter();
    if tests.filter(|test| !test().report()).count() > 0 {
        board::fail("self-test failed");
    }
    board::println!("self-test passed");
}

fn is_walk(puzzle: &GridPuzzle) -> bool {
    !puzzle.has_box()
}

fn fits<const ROWS: usize, const COLS: usize>(puzzle: &GridPuzzle) -> bool {
    usize::from(puzzle.rows) <= ROWS && usize::from(puzzle.cols) <= COLS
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

/// What a route costs, if it is legal and ends on a goal.
fn drive<const N: usize>(
    map: &impl Map<N, N>,
    start: Pose,
    goals: &CellSet<N>,
    prices: [u16; 3],
    route: Option<impl Iterator<Item = Direction>>,
) -> Option<u32> {
    let mut total = 0;
    let mut pay = meter(prices, start.heading, &mut total);
    let end = replay_route(map, start.pos, route?.inspect(move |&way| pay(way.into())));
    goals.contains(end.ok()?).then_some(total)
}

/// What a plan costs, if it is legal and leaves the box on its target.
fn carry_out<const ROWS: usize, const COLS: usize>(
    grid: &Grid<ROWS, COLS>,
    puzzle: &GridPuzzle,
    heading: Direction,
    prices: [u16; 3],
    plan: Option<impl Iterator<Item = Step>>,
) -> Option<u32> {
    let mut total = 0;
    let mut pay = meter(prices, heading, &mut total);
    let end = replay_plan(grid, puzzle.task(), plan?.inspect(move |&step| pay(step))).ok()?;
    (end.box_at == end.target).then_some(total)
}

/// The grid, the start and the goal of a walk.
fn walk(puzzle: &GridPuzzle, heading: Direction) -> (Grid, Pose, CellSet) {
    let goals = CellSet::of(&[puzzle.target.into()]).unwrap();
    (
        puzzle.grid().unwrap(),
        Pose::new(puzzle.start.into(), heading),
        goals,
    )
}

fn walker() -> Score {
    let mut walker = Walker::new();
    Score::new("Walker").on_grids(is_walk, |score, known, heading| {
        let (grid, start, goals) = walk(&known.puzzle, heading);
        let to = known.puzzle.target.into();
        score.expect(
            "moves",
            walker.moves(&grid, start.pos, to).unwrap(),
            known.fewest,
        );
        let route = walker.route(&grid, start.pos, to).unwrap();
        score.expect(
            "route",
            drive(&grid, start, &goals, [1, 0, 0], route),
            known.fewest,
        );
    })
}

fn pusher() -> Score {
    let mut pusher: Pusher = Pusher::new();
    Score::new("Pusher").on_grids(GridPuzzle::has_box, |score, known, heading| {
        let (grid, task) = (known.puzzle.grid().unwrap(), known.puzzle.task());
        score.expect("pushes", pusher.pushes(&grid, task).unwrap(), known.fewest);
        let plan = pusher.plan(&grid, task).unwrap();
        let pushes = carry_out(&grid, &known.puzzle, heading, [0, 1, 0], plan);
        score.expect("plan", pushes, known.fewest);
    })
}

fn field() -> Score {
    let mut field = DistanceField::new();
    Score::new("DistanceField").on_grids(is_walk, |score, known, heading| {
        let (grid, start, goals) = walk(&known.puzzle, heading);
        field.fill(&grid, &goals).unwrap();
        score.expect("moves", field.moves(start.pos).unwrap(), known.fewest);
        let mut pose = start;
        let route = core::iter::from_fn(|| {
            let NextMove::Go(way) = field.next_move(&grid, pose).unwrap() else {
                return None;
            };
            pose = Pose::new(pose.pos.neighbor(way)?, way);
            Some(way)
        });
        let moves = drive(&grid, start, &goals, [1, 0, 0], Some(route.take(400)));
        score.expect("route", moves, known.fewest);
    })
}

fn heading_walker() -> Score {
    let mut walker = HeadingWalker::new();
    Score::new("HeadingWalker").on_grids(is_walk, |score, known, heading| {
        let (grid, start, goals) = walk(&known.puzzle, heading);
        let cost = walker.cost(&grid, start.pos, None, &goals, costs([1, 1, 0]));
        score.expect("cost", cost.unwrap(), known.fewest);
        let route = walker.route(&grid, start.pos, Some(heading), &goals, costs(PRICES));
        let cost = drive(&grid, start, &goals, PRICES, route.unwrap());
        score.expect("route", cost, known.with_turns);
    })
}

fn mouse() -> Score {
    let goals: CellSet<MAZE_SIDE> = CellSet::of(&MAZE_GOALS.map(Pos::from)).unwrap();
    let (mut walker, mut racer) = (Walker::new(), HeadingWalker::new());
    let mut field = DistanceField::new();
    Score::new("The walkers in mazes").on_mazes(|score, known| {
        let (maze, start) = (known.puzzle.maze().unwrap(), known.puzzle.pose());
        let view = maze.view(Unknown::Open);
        let to_each = goals
            .iter()
            .filter_map(|goal| walker.moves(&view, start.pos, goal).unwrap());
        score.expect("moves", to_each.min(), known.fewest);
        field.fill(&view, &goals).unwrap();
        score.expect("field", field.moves(start.pos).unwrap(), known.fewest);
        let route = racer.route(&view, start.pos, Some(start.heading), &goals, costs(PRICES));
        let cost = drive(&view, start, &goals, PRICES, route.unwrap());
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

fn heading_pusher<const ROWS: usize, const COLS: usize>(name: &'static str) -> Score {
    let mut pusher = HeadingPusher::<ROWS, COLS>::new();
    let wanted = |puzzle: &GridPuzzle| puzzle.has_box() && fits::<ROWS, COLS>(puzzle);
    Score::new(name).on_grids(wanted, |score, known, heading| {
        let (grid, task) = (known.puzzle.grid().unwrap(), known.puzzle.task());
        let cost = pusher.cost(&grid, task, None, costs(PUSHES_FIRST));
        score.expect("cost", cost.unwrap(), known.pushes_first);
        let plan = pusher
            .plan(&grid, task, Some(heading), costs(PRICES))
            .unwrap();
        let cost = carry_out(&grid, &known.puzzle, heading, PRICES, plan);
        score.expect("plan", cost, known.with_turns);
    })
}

#[panic_handler]
fn panic(info: &core::panic::PanicInfo) -> ! {
    board::fail(info)
}
