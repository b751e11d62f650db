//! The speed run through a contest maze.

#![no_std]
#![no_main]

use gridstep::{CellSet, InputError, Maze, Pos, Racer, RunTimes, Unknown};
use probes::Details;
use probes::race_baseline::{self, RaceCase, SIDE};
use puzzles::race::RacePuzzle;

probes::firmware!(racer, racer_sliced, heap_race);

struct RaceInput {
    maze: Maze<SIDE>,
    start: Pos,
    goals: CellSet<SIDE>,
    times: RunTimes,
    case: RaceCase,
}

impl probes::Input for RaceInput {
    type Puzzle = RacePuzzle;

    fn new(puzzle: &RacePuzzle) -> Result<Self, InputError> {
        let (maze, goals) = puzzle.maze_and_goals()?;
        Ok(Self {
            maze,
            start: puzzle.maze.start.into(),
            goals,
            times: puzzle.times(),
            case: puzzle.into(),
        })
    }
}

/// Reading the maneuvers is counted. The directions are only for the host to check.
fn racer(input: &RaceInput, details: &mut Details) -> Option<u32> {
    let (mut racer, map) = (Racer::new(), input.maze.view(Unknown::Closed));
    let mut race = racer
        .race(&map, input.start, &input.goals, &input.times)
        .ok()??;
    for maneuver in &mut race {
        core::hint::black_box(maneuver);
    }
    details.stop_timer();
    details.write(race.directions().map(|direction| direction as u16));
    Some(race.time())
}

/// Times each call apart, with one slice a call, and reads the run both ways.
fn racer_sliced(input: &RaceInput, details: &mut Details) -> Option<u32> {
    let (mut racer, map) = (Racer::new(), &input.maze.view(Unknown::Closed));
    (details.time(|| racer.start(map, input.start, &input.goals, &input.times))).ok()?;
    let time = loop {
        if let core::task::Poll::Ready(time) = details.time(|| racer.resume(map, 1)).ok()? {
            break time?;
        }
    };
    while details.time(|| racer.next_maneuver(map)).ok()?.is_some() {}
    while let Some(direction) = details.time(|| racer.next_move(map)).ok()? {
        details.push(direction as u16);
    }
    Some(time)
}

fn heap_race(input: &RaceInput, details: &mut Details) -> Option<u32> {
    race_baseline::heap_race(&input.case, |state| details.push(state))
}
