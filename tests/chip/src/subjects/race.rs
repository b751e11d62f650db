//! `Racer`: the speed run through a contest maze, beside Dijkstra's search with a heap.

#[cfg(feature = "probes")]
#[path = "../baselines/race.rs"]
mod baseline;

#[cfg(feature = "host")]
pub mod host {
    use crate::cases::{self, contests, races};
    use crate::prelude::*;
    use crate::puzzles::contest_maze::Contest;

    /// A side, its title, how many mazes are generated, and the mouse's times.
    type Size = (u8, &'static str, usize, &'static str);
    const SIZES: [Size; 2] = [
        (16, "16×16", 40, races::CLASSIC),
        (32, "32×32", 12, races::HALF_SIZE),
    ];

    const RACERS: [(&str, &str); 3] = [
        ("racer", "Racer"),
        ("racer-sliced", "Racer, a slice a call"),
        ("heap-race", "heap_race"),
    ];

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
        let probes = SIZES.map(|size| RACERS.map(|racer| probe(size, racer)));
        let exploring = SIZES.map(|size| [RACERS[0], RACERS[2]].map(|it| exploring(size, it)));
        let table = Table::of_probes("docs/mice.md", "race", M3, COLUMNS);
        vec![Group::new(
            "race",
            &[M3],
            (probes.into_iter().flatten()).chain(exploring.into_iter().flatten()),
            [table],
        )]
    }

    fn probe((side, problem, count, times): Size, (name, title): (&str, &'static str)) -> Probe {
        let is_baseline = name == "heap-race";
        let trial = move |maze| trial(maze, times, is_baseline);
        let sets = move |_| {
            let mazes = contests::generate(side, count);
            vec![
                Set::new(mazes, trial, Some("mean"), &["slowest"]),
                Set::new(races::open_mazes(side), trial, None, &["open"]),
            ]
        };
        Probe {
            name: format!("run{side}-{name}"),
            is_baseline,
            settings: vec![("CONTEST_SIDE", side.into())],
            painted_bytes: 256 << 10,
            parts: (name == "racer").then_some(Parts::own(&["racer"])),
            from_folder: Some(Box::new(move |folder| {
                Ok(cases::read_mazes(folder, side)?
                    .into_iter()
                    .map(trial)
                    .collect())
            })),
            ..Probe::new(name, title, problem, sets)
        }
    }

    /// On a quarter of the mazes, as the mouse knows each at three moments.
    fn exploring(size @ (side, _, count, times): Size, racer: (&str, &'static str)) -> Probe {
        let known = probe(size, racer);
        let trial = move |maze| trial(maze, times, known.is_baseline);
        let sets = move |_| {
            let mazes = contests::generate(side, count / 4).into_iter();
            let mazes = mazes.flat_map(races::half_explored);
            vec![Set::new(mazes, trial, Some("mean"), &["slowest"])]
        };
        Probe {
            name: format!("half{side}-{}", racer.0),
            problem: match side {
                16 => "16×16, half explored",
                _ => "32×32, half explored",
            },
            parts: None,
            sets: Box::new(sets),
            from_folder: Some(Box::new(move |folder| {
                let mazes = cases::read_mazes(folder, side)?.into_iter();
                Ok(mazes.flat_map(races::half_explored).map(trial).collect())
            })),
            ..known
        }
    }

    /// The baseline gives its states, not directions, so only its time is checked.
    fn trial((name, maze): (String, Contest), times: &str, is_baseline: bool) -> Trial {
        Trial::new(
            name,
            races::with_times(maze, times),
            move |puzzle, outcome| {
                let least = remembered("race", puzzle, || puzzle.least_time());
                outcome.expect(least)?;
                let is_driven = is_baseline || puzzle.replay(&outcome.details) == least;
                ensure!(is_driven, "the route does not take that time");
                Ok(())
            },
        )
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
