//! The `race` target: `Racer` against the reference, and then under any order of calls.

mod dynamics;
mod input;
mod script;

pub use input::{Call, RaceInput, run_times, times};

use super::ShowOnPanic;
use super::convert::{cell, dir, direction, grid_of, maze_of, pos, set_of, unknown};
use super::pace::crawl;
use super::puzzle::Puzzle;
use crate::reference::board::{Cell, Dir};
use crate::reference::race::{Times, Timings, pieces, search, time_of};
use gridstep::{Maneuver, Map, Racer};

/// A run that has been checked.
#[derive(Clone, Debug, PartialEq)]
pub struct Run {
    pub time: u32,
    pub route: Vec<Dir>,
    /// One more than the moves.
    pub cells: Vec<Cell>,
    pub maneuvers: Vec<Maneuver>,
}

/// Checks all of `input`, and gives the run of each mouse.
#[cfg_attr(fuzzing, inline)]
pub fn check(input: &RaceInput) -> Vec<Option<Run>> {
    let _shown = ShowOnPanic(input);
    input.dynamics.into_iter().for_each(dynamics::check);
    crate::at_one_of!(input.puzzle.capacity, check_at(input),
        fuzzed: (32, 5) (20, 20),
        always: (12, 16) (32, 32))
}

fn check_at<const ROWS: usize, const COLS: usize>(input: &RaceInput) -> Vec<Option<Run>> {
    let (puzzle, racer) = (&input.puzzle, &mut Racer::<ROWS, COLS>::new());
    let board = &puzzle.board;
    let race = |times| {
        let run = match puzzle.is_maze {
            true => solve(racer, &maze_of(board).view(unknown(board)), puzzle, times),
            false => solve(racer, &grid_of(board), puzzle, times),
        };
        if !input.calls.is_empty() {
            script::play(racer, puzzle, times, &input.calls, run.clone());
        }
        run
    };
    input.mice.iter().map(race).collect()
}

/// A wrong prune seldom changes the total. So each state that `search` settles must have its least
/// time, and there are hundreds.
fn check_settled<T>(right: &Timings, search: impl FnOnce() -> T) -> (T, usize) {
    let (outcome, settled) = gridstep::__settled::by(search);
    for &(pose, side, time) in &settled {
        let kind = side.map_or(2, |side| usize::from(side == gridstep::Side::Right));
        let least = right.before_turn[cell(pose.pos)][dir(pose.heading) as usize][kind];
        assert_eq!(u64::from(time), least, "{pose:?}, due to turn {side:?}");
    }
    (outcome, settled.len())
}

fn solve<const ROWS: usize, const COLS: usize>(
    racer: &mut Racer<ROWS, COLS>,
    map: &impl Map<ROWS, COLS>,
    puzzle: &Puzzle,
    times: &Times,
) -> Option<Run> {
    let right = search(&puzzle.board, puzzle.start.player, &puzzle.goals, times);
    let (from, goals) = (pos(puzzle.start.player), set_of(&puzzle.goals));
    let (mouse, least) = (run_times(times), right.least_time);
    let (run, settled) = check_settled(&right, || read(racer, map, puzzle, times));
    assert_eq!(run.as_ref().map(|run| run.time.into()), least, "{run:?}");
    if puzzle.pick().is_multiple_of(3) {
        let start = |racer: &mut Racer<ROWS, COLS>| racer.start(map, from, &goals, &mouse);
        let resume = |racer: &mut Racer<ROWS, COLS>, slices| racer.resume(map, slices);
        let (time, _) = check_settled(&right, || crawl(racer, puzzle.pick(), start, resume));
        assert_eq!(time, Ok(run.as_ref().map(|run| run.time)), "in slices");
        for &way in run.iter().flat_map(|run| &run.route) {
            assert_eq!(racer.next_move(map), Ok(Some(direction(way))), "in slices");
        }
    }
    let run = run?;
    assert!(settled > 0 || run.maneuvers.len() < 2, "no state was seen");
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
    let race = racer.race(map, pos(start), &set_of(&puzzle.goals), &run_times(times));
    let race = race.expect("the input is good")?;
    let route = Vec::from_iter(race.directions().map(dir).take(ENDLESS));
    assert_eq!(race.heading().map(dir), route.first().copied());
    let (time, maneuvers) = (race.time(), race.take(ENDLESS).collect());
    let mut cells = vec![start];
    for &way in &route {
        let next = puzzle.board.neighbor(cells[cells.len() - 1], way);
        cells.push(next.expect("off the map"));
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
