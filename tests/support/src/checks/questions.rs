//! The `questions` target: the nearest of several goals, the reach of a walk, a final heading, and
//! the cells that a box can reach or is lost in, each against the reference.

use super::ShowOnPanic;
use super::input::{LongWalkInput, PushInput, drawn};
use super::large::{LargeWalk, grid_of, set_of};
use super::puzzle::Puzzle;
use super::rig::{cell, dir, direction, pos, wall};
use crate::at_large_capacity;
use crate::reference::board::{Board, Cell, Dir};
use crate::reference::floors::{self, Style};
use crate::reference::questions as reference;
use arbitrary::{Arbitrary, Result, Unstructured};
use gridstep::{CellSet, Command, Costs, Direction, HeadingWalker, InputError, Map, Maze};
use gridstep::{Pose, Pusher, Unknown, Walker, Wall};
use std::task::Poll;

/// A first pick that sets no limit to the moves of `cells_within`.
const EVERY_MOVE: usize = 12;

#[derive(Debug)]
pub enum Subject {
    Small(Puzzle),
    Large(LargeWalk),
}

#[derive(Debug)]
pub struct Case {
    pub subject: Subject,
    /// Numbers that choose more goals, and the other arguments.
    pub picks: Vec<usize>,
}

impl<'a> Arbitrary<'a> for Case {
    fn arbitrary(u: &mut Unstructured<'a>) -> Result<Self> {
        let seed = drawn(u).map(Subject::Small);
        let large = || LargeWalk::named(u).or_else(|| LargeWalk::by_lot(u));
        if let Some(subject) = seed.or_else(|| large().map(Subject::Large)) {
            let picks = vec![EVERY_MOVE];
            return Ok(Case { subject, picks });
        }
        let kind = u.int_in_range(0..=7)?;
        let picks = (0..u.int_in_range(1..=6)?).map(|_| u.arbitrary::<u16>().map(usize::from));
        let picks = picks.collect::<Result<_>>()?;
        let subject = match kind {
            0..3 => Subject::Small(LongWalkInput::arbitrary(u)?.0),
            3..6 => Subject::Small(PushInput::arbitrary(u)?.0),
            6 => Subject::Small(walled_garden(u)?),
            _ => Subject::Large(u.arbitrary()?),
        };
        Ok(Case { subject, picks })
    }
}

/// A floor with an island that has a floor inside it, so that one wall has two outlines.
fn walled_garden(u: &mut Unstructured<'_>) -> Result<Puzzle> {
    let (side, inset) = (u.int_in_range(11..=13)?, u.int_in_range(2..=3)?);
    let percent = u.int_in_range(5..=25)?;
    let mut board = floors::generate(Style::Scattered { percent }, side, side, u.arbitrary()?);
    for (row, col) in board.cells() {
        if row.min(col).min(side - 1 - row.max(col)) == inset {
            board.floor[(row, col)] = false;
        }
    }
    let (player, box_at, inside) = ((0, 0), (1, 1), (side / 2, side / 2));
    for cell in [player, box_at, inside] {
        board.floor[cell] = true;
    }
    let mut puzzle = Puzzle::new(board, player, inside);
    puzzle.start.box_at = Some(box_at);
    Ok(puzzle)
}

/// What is asked, whatever the map's type.
struct Ask<'a> {
    board: &'a Board,
    from: Cell,
    goals: Vec<Cell>,
    /// Any cell, wall or not.
    anywhere: Cell,
    pick: usize,
}

impl<'a> Ask<'a> {
    fn new(board: &'a Board, from: Cell, goals: &[Cell], picks: &[usize]) -> Self {
        let (floor, pick) = (board.floor_cells(), picks[0]);
        let more = picks[1..].iter().map(|pick| floor[pick % floor.len()]);
        Ask {
            board,
            from,
            goals: goals.iter().copied().chain(more).collect(),
            anywhere: (pick / board.cols % board.rows, pick % board.cols),
            pick,
        }
    }
}

#[inline]
pub fn check(case: &Case) {
    let _shown = ShowOnPanic(case);
    match &case.subject {
        Subject::Small(puzzle) => {
            let ask = &Ask::new(
                &puzzle.board,
                puzzle.start.player,
                &puzzle.goals,
                &case.picks,
            );
            match (puzzle.board.rows, puzzle.board.cols) {
                (1, _) => check_small::<1, 32>(puzzle, ask),
                (..=5, ..=5) => check_small::<5, 5>(puzzle, ask),
                _ => check_small::<32, 32>(puzzle, ask),
            }
        }
        Subject::Large(walk) => {
            let ask = &Ask::new(&walk.board, walk.from, &walk.goals, &case.picks);
            at_large_capacity!(walk.capacity, check_on_grid(ask));
        }
    }
}

fn check_small<const ROWS: usize, const COLS: usize>(puzzle: &Puzzle, ask: &Ask) {
    let board = ask.board;
    if puzzle.start.box_at.is_some() {
        check_boxes::<ROWS, COLS>(puzzle, ask);
    } else if puzzle.is_maze {
        let mut maze =
            Maze::<ROWS, COLS>::new(board.rows as u8, board.cols as u8, Wall::Open).unwrap();
        for (cell, dir) in board
            .cells()
            .flat_map(|cell| Dir::ALL.map(|dir| (cell, dir)))
        {
            let edge = wall(board.edge(cell, dir));
            maze.set_wall(pos(cell), direction(dir), edge).unwrap();
        }
        let view = maze.view([Unknown::Closed, Unknown::Open][usize::from(board.unknown_is_open)]);
        check_walker(&view, ask);
        check_docking(&view, puzzle, ask);
    } else {
        check_on_grid::<ROWS, COLS, 1>(ask);
        check_docking(&grid_of::<ROWS, COLS, 1>(board), puzzle, ask);
    }
}

fn check_on_grid<const ROWS: usize, const COLS: usize, const WORDS: usize>(ask: &Ask) {
    check_walker(&grid_of::<ROWS, COLS, WORDS>(ask.board), ask);
}

/// One walker answers everything, so each answer starts from what the last one left.
fn check_walker<const ROWS: usize, const COLS: usize, const WORDS: usize>(
    map: &impl Map<ROWS, COLS, WORDS>,
    ask: &Ask,
) {
    let (from, goals, walker) = (pos(ask.from), &set_of(&ask.goals), &mut Walker::new());
    let nearest = reference::nearest_goal(ask.board, ask.from, &ask.goals);
    let (moves, goal) = nearest
        .map(|(moves, goal)| (moves as u32, pos(goal)))
        .unzip();
    let read = |walker: &mut Walker<ROWS, COLS, WORDS>| {
        let steps = std::iter::from_fn(|| walker.next_move(map).transpose());
        steps
            .take(1 << 16)
            .collect::<std::result::Result<Vec<_>, _>>()
    };
    let nothing = Err(InputError::NothingToRead);

    assert_eq!(walker.moves_to_any(map, from, goals), Ok(moves));
    assert_eq!(read(walker), nothing, "after a count");
    let route = walker.route_to_any(map, from, goals).unwrap();
    assert_eq!(route.map(|route| route.moves()), moves);
    assert_eq!(walker.end(), goal);
    let steps = read(walker);
    if let Some(goal) = goal {
        let steps = steps.as_ref().unwrap();
        let end = (steps.iter()).try_fold(ask.from, |at, &step| ask.board.step(at, dir(step)));
        assert_eq!((end, Some(steps.len() as u32)), (Some(cell(goal)), moves));
        assert!(
            walker
                .route(map, from, goal)
                .unwrap()
                .unwrap()
                .eq(steps.iter().copied())
        );
    } else {
        assert_eq!(steps, nothing);
    }

    let most = [ask.pick % 4, ask.pick % 40, ask.pick, u32::MAX as usize][ask.pick / 4 % 4];
    let within = walker.cells_within(map, from, most as u32).unwrap();
    let right = reference::cells_within(ask.board, ask.from, most as u64);
    assert_eq!(cells_of(&within), right, "within {most}");
    assert_eq!(read(walker), nothing, "after a wave");

    walker.start_to_any(map, from, goals).unwrap();
    assert_eq!((read(walker), walker.end()), (nothing.clone(), None));
    let slices = 1 + (ask.pick % 3) as u16;
    let mut polls = (0..1 << 22).map(|_| walker.resume_to_any(map, goals, slices).unwrap());
    assert_eq!(
        polls.find(Poll::is_ready),
        Some(Poll::Ready(moves)),
        "sliced"
    );
    assert_eq!((read(walker), walker.end()), (steps, goal), "sliced");

    // Any other question ends a choice of goal that is under way.
    walker.start_to_any(map, from, goals).unwrap();
    for to in [ask.anywhere, ask.goals[0]] {
        let right = reference::nearest_reachable(ask.board, ask.from, to);
        assert_eq!(
            walker.nearest_reachable(map, from, pos(to)),
            Ok(pos(right)),
            "near {to:?}"
        );
    }
    assert_eq!(
        walker.resume_to_any(map, goals, 9),
        Err(InputError::NothingToRead)
    );
}

fn check_docking<const ROWS: usize, const COLS: usize>(
    map: &impl Map<ROWS, COLS>,
    puzzle: &Puzzle,
    ask: &Ask,
) {
    let Puzzle {
        prices, heading, ..
    } = *puzzle;
    let costs = Costs::new(prices.step as u16, 0, prices.turn as u16);
    let (from, facing, walker) = (
        pos(ask.from),
        heading.map(direction),
        &mut HeadingWalker::new(),
    );
    for (&goal, last) in ask.goals.iter().chain([&ask.from]).zip(ask.pick..) {
        let last = Dir::ALL[last % 4];
        let dock = Pose::new(pos(goal), direction(last));
        let right =
            reference::least_cost_to_pose(ask.board, (ask.from, heading), (goal, last), prices);
        let right = right.map(|cost| cost as u32);
        assert_eq!(
            walker.cost_to_pose(map, from, facing, dock, costs),
            Ok(right),
            "{dock:?}"
        );

        let route = walker
            .route_to_pose(map, from, facing, dock, costs)
            .unwrap();
        assert_eq!(route.as_ref().map(|route| route.cost()), right, "{dock:?}");
        let steps = Vec::from_iter(route.into_iter().flatten());
        walker
            .start_to_pose(map, from, facing, dock, costs)
            .unwrap();
        let mut polls = (0..1 << 22).map(|_| walker.resume(map, 1).unwrap());
        assert_eq!(
            polls.find(Poll::is_ready),
            Some(Poll::Ready(right)),
            "sliced"
        );
        assert_eq!(walker.end(), right.map(|_| dock.pos));
        if right.is_none() {
            continue;
        }

        let first = facing.or(steps.first().copied()).unwrap_or(dock.heading);
        let mut robot = Pose::new(from, first);
        let commands = std::iter::from_fn(|| walker.next_command(map, &mut robot).unwrap());
        let commands = Vec::from_iter(commands.take(1 << 12));
        let driven = drive(puzzle, dir(first), &commands);
        assert_eq!(driven, ((goal, last), right, steps), "{commands:?}");
        assert_eq!(robot, dock);

        // A plain route after this one has no last turn, even if it has no move.
        let stay = walker.route(map, from, facing, &set_of(&[ask.from]), costs);
        assert!(stay.unwrap().is_some());
        let robot = &mut Pose::new(from, dock.heading.opposite());
        assert_eq!(walker.next_command(map, robot), Ok(None));
    }
}

/// Where commands lead, what they cost, and their moves.
fn drive(
    puzzle: &Puzzle,
    mut heading: Dir,
    commands: &[Command],
) -> ((Cell, Dir), Option<u32>, Vec<Direction>) {
    let (mut at, mut cost, mut steps) = (puzzle.start.player, 0, Vec::new());
    for command in commands {
        let (quarters, cells) = match *command {
            Command::Forward(cells) => (0, cells),
            Command::TurnRight => (1, 0),
            Command::TurnAround => (2, 0),
            Command::TurnLeft => (3, 0),
            Command::Push(_) => panic!("a walk pushes"),
        };
        let turned = Dir::ALL[(heading as usize + quarters) % 4];
        cost += puzzle.prices.turn * heading.quarter_turns_to(turned);
        heading = turned;
        for _ in 0..cells {
            at = puzzle.board.step(at, heading).expect("a legal move");
            cost += puzzle.prices.step;
            steps.push(direction(heading));
        }
    }
    ((at, heading), cost.try_into().ok(), steps)
}

/// One pusher answers everything, between plans that must not change.
fn check_boxes<const ROWS: usize, const COLS: usize>(puzzle: &Puzzle, ask: &Ask) {
    let (grid, pusher) = (&grid_of::<ROWS, COLS, 1>(ask.board), &mut Pusher::new());
    let task = gridstep::BoxTask {
        player: pos(ask.from),
        box_at: pos(puzzle.start.cargo()),
        target: pos(ask.goals[0]),
    };
    let plan = pusher.plan(grid, task).unwrap().map(Vec::from_iter);

    let reachable = pusher
        .reachable_cells(grid, task.player, task.box_at)
        .unwrap();
    assert_eq!(
        cells_of(&reachable),
        reference::reachable_cells(ask.board, puzzle.start)
    );
    assert_eq!(pusher.next_step(grid), Err(InputError::NothingToRead));
    assert_eq!(pusher.plan(grid, task).unwrap().map(Vec::from_iter), plan);

    let dead = pusher.dead_cells(grid, &set_of(&ask.goals)).unwrap();
    assert_eq!(
        cells_of(&dead),
        reference::dead_cells(ask.board, &ask.goals),
        "{:?}",
        ask.goals
    );
    assert_eq!(pusher.next_step(grid), Err(InputError::NothingToRead));
    assert_eq!(pusher.plan(grid, task).unwrap().map(Vec::from_iter), plan);
}

fn cells_of<const ROWS: usize, const COLS: usize, const WORDS: usize>(
    set: &CellSet<ROWS, COLS, WORDS>,
) -> Vec<Cell> {
    set.iter().map(cell).collect()
}
