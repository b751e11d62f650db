//! The `race` target: `Racer` against the reference, and then under any order of calls.

mod input;
mod script;

pub use input::{Call, RaceInput, run_times, times};

use super::ShowOnPanic;
use super::puzzle::Puzzle;
use super::rig::{cell, dir, direction, pos};
use crate::reference::board::{Board, Cell, Dir};
use crate::reference::race::{Times, least_time, pieces, time_of};
use gridstep::{CellSet, Grid, Maneuver, Map, Maze, Racer, Unknown, Wall};

/// A run that has been checked.
#[derive(Debug, PartialEq)]
pub struct Run {
    pub time: u32,
    pub route: Vec<Dir>,
    /// One more than the moves.
    pub cells: Vec<Cell>,
    pub maneuvers: Vec<Maneuver>,
}

/// Checks all of `input`, and gives the run of each mouse.
#[inline]
pub fn check(input: &RaceInput) -> Vec<Option<Run>> {
    let _shown = ShowOnPanic(input);
    match input.puzzle.capacity {
        (..=12, ..=16) => check_at::<12, 16>(input),
        (_, ..=5) => check_at::<32, 5>(input),
        _ => check_at::<32, 32>(input),
    }
}

fn check_at<const ROWS: usize, const COLS: usize>(input: &RaceInput) -> Vec<Option<Run>> {
    let Puzzle { board, is_maze, .. } = &input.puzzle;
    let racer = &mut Racer::<ROWS, COLS>::new();
    let grid = Grid::from_fn(board.rows as u8, board.cols as u8, |pos| {
        board.floor[cell(pos)]
    });
    let (grid, maze) = (grid.unwrap(), maze_of(board));
    let race = |times| {
        let run = if *is_maze {
            solve(racer, &maze.view(Unknown::Closed), &input.puzzle, times)
        } else {
            solve(racer, &grid, &input.puzzle, times)
        };
        script::play(racer, &input.puzzle, times, &input.calls);
        run
    };
    input.mice.iter().map(race).collect()
}

/// A maze that allows just the moves that `board` does.
fn maze_of<const ROWS: usize, const COLS: usize>(board: &Board) -> Maze<ROWS, COLS> {
    let mut maze = Maze::new(board.rows as u8, board.cols as u8, Wall::Closed).unwrap();
    for from in board.floor_cells() {
        for side in [Dir::Right, Dir::Down] {
            if board.step(from, side).is_some() {
                maze.set_wall(pos(from), direction(side), Wall::Open)
                    .unwrap();
            }
        }
    }
    maze
}

fn goals_of<const ROWS: usize, const COLS: usize>(puzzle: &Puzzle) -> CellSet<ROWS, COLS> {
    CellSet::of(&Vec::from_iter(puzzle.goals.iter().copied().map(pos))).unwrap()
}

fn solve<const ROWS: usize, const COLS: usize>(
    racer: &mut Racer<ROWS, COLS>,
    map: &impl Map<ROWS, COLS>,
    puzzle: &Puzzle,
    times: &Times,
) -> Option<Run> {
    let run = read(racer, map, puzzle, times);
    let least = least_time(&puzzle.board, puzzle.start.player, &puzzle.goals, times);
    assert_eq!(run.as_ref().map(|run| run.time.into()), least, "{run:?}");
    let run = run?;
    assert_eq!(time_of(times, &run.route), least, "the time of {run:?}");
    assert_eq!(
        check_maneuvers(times, &run.route).as_ref(),
        Some(&run.maneuvers)
    );
    let first_goal = run.cells.iter().position(|it| puzzle.goals.contains(it));
    assert_eq!(first_goal, Some(run.route.len()), "the goal of {run:?}");
    for (step, &way) in run.cells.windows(2).zip(&run.route) {
        assert_eq!(puzzle.board.step(step[0], way), Some(step[1]), "a wall");
    }
    Some(run)
}

/// Races in one call, and reads all that there is to read.
fn read<const ROWS: usize, const COLS: usize>(
    racer: &mut Racer<ROWS, COLS>,
    map: &impl Map<ROWS, COLS>,
    puzzle: &Puzzle,
    times: &Times,
) -> Option<Run> {
    const ENDLESS: usize = 1 << 20;
    let start = puzzle.start.player;
    let race = racer.race(map, pos(start), &goals_of(puzzle), &run_times(times));
    let race = race.expect("the input is good")?;
    let route = Vec::from_iter(race.directions().map(dir).take(ENDLESS));
    assert_eq!(race.heading().map(dir), route.first().copied());
    let (time, maneuvers) = (race.time(), race.take(ENDLESS).collect());
    let mut cells = vec![start];
    for &way in &route {
        cells.push(
            puzzle
                .board
                .neighbor(cells[cells.len() - 1], way)
                .expect("off the map"),
        );
    }
    assert_eq!(racer.end().map(cell), cells.last().copied());
    Some(Run {
        time,
        route,
        cells,
        maneuvers,
    })
}

/// Holds `RunTimes::maneuvers` and `time_of` to the rules, on any route. Gives the maneuvers, if the
/// rules allow it.
pub fn check_maneuvers(times: &Times, route: &[Dir]) -> Option<Vec<Maneuver>> {
    let (mouse, moves) = (run_times(times), route.iter().copied().map(direction));
    let time = mouse.time_of(moves.clone()).ok().map(u64::from);
    assert_eq!(time, time_of(times, route), "the time of {route:?}");
    let maneuvers: Option<Vec<_>> = mouse.maneuvers(moves).map(Result::ok).collect();
    let named = |&maneuver: &Maneuver| (maneuver.to_string(), mouse.of(maneuver).unwrap());
    let found = maneuvers
        .as_ref()
        .map(|all| all.iter().map(named).collect());
    assert_eq!(found, pieces(times, route), "the maneuvers of {route:?}");
    maneuvers
}
