//! The speed run, a slice at a time. A racer of 16x16 fits the smallest board.

use crate::cases::Score;
use gridstep::{Racer, Unknown, replay_route};
use puzzles::race::KnownRace;

pub fn test() -> Score {
    let mut racer = Racer::<16>::new();
    Score::new("Racer").on(packed!("races"), |score, known: &KnownRace| {
        let KnownRace { puzzle, time } = *known;
        let (maze, goals) = puzzle.maze_and_goals().unwrap();
        let (map, start) = (&maze.view(Unknown::Closed), puzzle.maze.start.into());
        let times = puzzle.times();

        let race = racer.race(map, start, &goals, &times).unwrap().unwrap();
        score.expect("time", Some(race.time()), time);
        let end = replay_route(map, start, race.directions()).unwrap();
        let driven = times.time_of(race.directions()).ok();
        score.expect("route", driven.filter(|_| goals.contains(end)), time);

        racer.start(map, start, &goals, &times).unwrap();
        while racer.resume(map, 1).unwrap().is_pending() {}
        let maneuvers = core::iter::from_fn(|| racer.next_maneuver(map).unwrap());
        let total = maneuvers.map(|it| times.of(it).map(u32::from)).sum();
        score.expect("maneuvers", total, time);
    })
}
