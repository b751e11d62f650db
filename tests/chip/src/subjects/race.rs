//! `Racer`: the speed run through a contest maze, beside Dijkstra's search with a heap.

#[cfg(feature = "probes")]
#[path = "../baselines/race.rs"]
mod baseline;

#[cfg(feature = "host")]
pub mod host {
    use crate::cases::{contests, races};
    use crate::prelude::*;

    /// A name and a title.
    type Racer = (&'static str, &'static str);
    const RACER: Racer = ("racer", "Racer");
    const SLICED: Racer = ("racer-sliced", "Racer, a slice a call");
    const BASELINE: Racer = ("heap-race", "heap_race");

    const COLUMNS: &[Column] = &[
        Figure("Mean", "mean"),
        SpeedUp("Speed-up", "mean"),
        Figure("Slowest", "slowest"),
        Figure("No walls", "open"),
        Figure("Longest call", "call"),
        Figure("RAM", "ram"),
        Figure("Flash", "flash"),
    ];

    pub fn cases() -> Vec<CaseFile> {
        vec![CaseFile::new("races", races::known())]
    }

    pub fn groups() -> Vec<Group> {
        let mut probes = Vec::new();
        for (side, count) in [(16, 40), (32, 12)] {
            probes.extend([RACER, SLICED, BASELINE].map(|it| known(it, side, count)));
            probes.extend([RACER, BASELINE].map(|it| half_explored(it, side, count / 4)));
        }
        let table = Table::of_probes("race", "Maze|Solver", COLUMNS);
        vec![Group::new("race", probes, [table])]
    }

    fn known(racer: Racer, side: u8, count: usize) -> Probe {
        let set = move |mazes| Set::new(mazes, |maze| trial(maze, racer));
        let sets = move |_| {
            let open = set(races::open_mazes(side)).toward(None, &["open"]);
            vec![set(contests::generate(side, count)), open]
        };
        Probe {
            is_baseline: racer == BASELINE,
            painted_bytes: 256 << 10,
            parts: (racer == RACER).then_some(Parts::own(&["racer"])),
            sets: Box::new(sets),
            ..contests::probe("run", racer, (side, count), set)
        }
    }

    /// As the mouse knows each maze at three moments.
    fn half_explored(racer: Racer, side: u8, count: usize) -> Probe {
        let set = move |mazes: Vec<_>| {
            let mazes = mazes.into_iter().flat_map(races::half_explored);
            Set::new(mazes, |maze| trial(maze, racer))
        };
        Probe {
            problem: format!("{side}×{side}, half explored"),
            is_baseline: racer == BASELINE,
            painted_bytes: 256 << 10,
            ..contests::probe("half", racer, (side, count), set)
        }
    }

    /// The baseline gives its states, not directions, so only its time is checked.
    fn trial((name, maze): contests::Named, racer: Racer) -> Trial {
        let race = (name, races::with_usual_times(maze));
        Trial::new(race, move |puzzle, outcome| {
            let least = remembered("race", puzzle, || puzzle.least_time());
            outcome.expect(least)?;
            let is_driven = racer == BASELINE || puzzle.replay(&outcome.details) == least;
            ensure!(is_driven, "the route does not take that time");
            Ok(())
        })
    }
}

#[cfg(feature = "probes")]
pub mod probes {
    use super::baseline::{self, RaceCase, SIDE};
    use crate::puzzles::race::RacePuzzle;
    use chip::probing::{Details, Input};
    use gridstep::{CellSet, InputError, Maze, Pos, Racer, RunTimes, Unknown};

    chip::probes! { racer, racer_sliced, heap_race }

    struct RaceInput {
        maze: Maze<SIDE>,
        start: Pos,
        goals: CellSet<SIDE>,
        times: RunTimes,
        case: RaceCase,
    }

    impl Input for RaceInput {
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
        let time = details.finish(|| racer.resume(map, 1))??;
        while details.time(|| racer.next_maneuver(map)).ok()?.is_some() {}
        while let Some(direction) = details.time(|| racer.next_move(map)).ok()? {
            details.push(direction as u16);
        }
        Some(time)
    }

    fn heap_race(input: &RaceInput, details: &mut Details) -> Option<u32> {
        baseline::heap_race(&input.case, |state| details.push(state))
    }
}

/// A racer of 16x16 fits the smallest board.
#[cfg(feature = "self-test")]
pub mod self_test {
    use crate::puzzles::race::KnownRace;
    use chip::score::{Score, Test};
    use gridstep::{Racer, Unknown, replay_route};

    pub const TESTS: &[Test] = &[test];

    fn test() -> Score {
        let mut racer = Racer::<16>::new();
        Score::new("Racer").on(c"races", |score, known: &KnownRace| {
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
}

#[cfg(feature = "no-panic")]
pub mod no_panic {
    use chip::opaque::*;
    use gridstep::*;

    pub fn link() {
        in_bss!(Racer);
        value::<(
            RunTimes,
            DiagonalTimes,
            Dynamics,
            DynamicsError,
            Side,
            Maneuver,
            RunError,
        )>();
        error::<DynamicsError>();
        error::<RunError>();
        display::<Side>();
        display::<Maneuver>();
        calls! { Maneuver: cells }

        let route = any::<Endless<Direction>>();
        calls! { RunTimes: from_dynamics, of, time_of(_, route) }
        iterator(&RunTimes::maneuvers(any(), route));
        clone::<Maneuvers<Endless<Direction>>>();
        at_each_capacity!(sized);
    }

    #[inline(never)]
    fn sized<const R: usize, const C: usize>() {
        solver::<Racer<R, C>>();
        debug::<Race<R, C>>();
        iterator(any::<&Race<R, C>>());
        calls! { Race<R, C>: time, heading }
        iterator(&Race::<R, C>::directions(any()));
        on_map::<R, C, Grid<R, C>>(any());
        on_map::<R, C, MazeView<R, C>>(any());
    }

    #[inline(never)]
    fn on_map<const R: usize, const C: usize, M: Map<R, C>>(map: &M) {
        search_with_commands::<Racer<R, C>, M>();
        calls! {
            Racer<R, C>: new, race(_, map, _, _, _), start(_, map, _, _, _), resume(_, map, _),
            next_maneuver(_, map), next_move(_, map), rewind, heading, end,
        }
    }
}
