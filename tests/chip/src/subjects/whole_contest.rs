//! `Mouse`: a whole contest, from the first step to the end of the run.

#[cfg(feature = "host")]
pub mod host {
    use crate::cases::{self, contests, races};
    use crate::prelude::*;

    const MICE: [(&str, &str); 4] = [
        ("mouse", "Mouse::step"),
        ("mouse-misled", "Mouse::step, on poor sensors"),
        ("mouse-racing", "Mouse::step_with, with a Racer"),
        ("mouse-sliced", "Mouse::resume, a slice a call"),
    ];

    const COLUMNS: &[Column] = &[
        Figure("Contest", "mean"),
        Figure("Slowest", "slowest"),
        Figure("Longest call", "call"),
        Figure("RAM", "ram"),
        Figure("Flash", "flash"),
        Figure("Cells driven", "driven"),
        Figure("Run", "run"),
    ];

    pub fn cases() -> Vec<CaseFile> {
        vec![cases::known_mazes()]
    }

    pub fn groups() -> Vec<Group> {
        let probes = [(16, 20), (32, 4)].map(|size| MICE.map(|mouse| probe(size, mouse)));
        let table = Table::of_probes("contest", "Maze|Solver", COLUMNS);
        vec![Group::new("contest", probes.into_iter().flatten(), [table])]
    }

    fn probe((side, count): (u8, usize), mouse @ (name, _): (&'static str, &'static str)) -> Probe {
        // The emulator is slow to read its timer, and a contest has a great many slices.
        let count = count / if name == "mouse-sliced" { 4 } else { 1 };
        let set = move |mazes| Set::new(mazes, |maze| trial(maze, name));
        Probe {
            painted_bytes: 64 << 10,
            parts: (name == "mouse").then_some(Parts::own(&["contest"])),
            tallies: &[
                ("driven", |outcome| outcome.answer.unwrap_or(0).into()),
                ("run", |outcome| outcome.details.len() as u64),
            ],
            ..contests::probe("contest", mouse, (side, count), set)
        }
    }

    /// The run must be safe in the real maze, and on true readings take the least moves or time.
    fn trial((name, maze): contests::Named, mouse: &'static str) -> Trial {
        let mut puzzle = races::with_usual_times(maze);
        if mouse != "mouse-racing" {
            // At a unit a cell, a run's time is one more than its moves.
            puzzle.straight = std::array::from_fn(|nth| nth as u16 + 1);
            (puzzle.turns, puzzle.has_diagonals) = ([1, 2, 0, 0, 0, 0, 0], 0);
        }
        Trial::new((name, puzzle), move |puzzle, outcome| {
            let least = remembered("race", puzzle, || puzzle.least_time());
            let driven = outcome.answer.and_then(|_| puzzle.replay(&outcome.details));
            ensure!(driven.is_some() == least.is_some(), "it has no safe run");
            let is_best = driven == least;
            ensure!(
                is_best || mouse == "mouse-misled",
                "the run is not a best one"
            );
            Ok(())
        })
    }
}

#[cfg(feature = "probes")]
pub mod probes {
    use crate::puzzles::Cell;
    use crate::puzzles::contest_maze::Contest;
    use crate::puzzles::race::RacePuzzle;
    use chip::probing::{Details, Input};
    use gridstep::*;

    const SIDE: usize = chip::probing::setting(option_env!("CONTEST_SIDE"), 16);

    chip::probes! { mouse, mouse_misled, mouse_racing, mouse_sliced }

    struct Arena {
        world: Contest,
        start: Pose,
        goals: CellSet<SIDE>,
        times: RunTimes,
    }

    impl Input for Arena {
        type Puzzle = RacePuzzle;

        fn new(puzzle: &RacePuzzle) -> Result<Self, InputError> {
            Ok(Self {
                world: puzzle.maze,
                start: Pose::new(puzzle.maze.start.into(), Direction::Up),
                goals: puzzle.maze_and_goals()?.1,
                times: puzzle.times(),
            })
        }
    }

    /// Follows the advice until the mouse is ready, and gives the cells driven.
    #[inline(always)]
    fn explore<const MAY_BUMP: bool>(
        arena: &Arena,
        mut step: impl FnMut(Pose, [Wall; 3]) -> Option<Advice>,
    ) -> Option<u32> {
        let (mut pose, mut cells) = (arena.start, 0);
        loop {
            let Pose { pos, heading } = pose;
            let is_closed = |way| arena.world.is_closed(Cell::new(pos.row, pos.col), way);
            let see = |quarters| match is_closed(heading as u8 + quarters) {
                true => Wall::Closed,
                false => Wall::Open,
            };
            match step(pose, [see(3), see(0), see(1)])? {
                Advice::Go(way) if MAY_BUMP && is_closed(way as u8) => pose.heading = way,
                Advice::Go(way) => (pose, cells) = (Pose::new(pos.neighbor(way)?, way), cells + 1),
                Advice::Face(way) => pose.heading = way,
                advice => return (advice == Advice::Ready).then_some(cells),
            }
        }
    }

    #[inline(always)]
    fn run(
        mut pose: Pose,
        details: &mut Details,
        mut next: impl FnMut(Pose, &mut Details) -> Option<NextMove>,
    ) -> Option<()> {
        while let NextMove::Go(way) = next(pose, details)? {
            pose = Pose::new(pose.pos.neighbor(way)?, way);
            details.push(way as u16);
        }
        Some(())
    }

    fn mouse(arena: &Arena, details: &mut Details) -> Option<u32> {
        let mut mouse = Mouse::new();
        mouse.begin(arena.start, &arena.goals).ok()?;
        let cells = explore::<false>(arena, |pose, [left, front, right]| {
            details.time(|| mouse.step(pose, left, front, right)).ok()
        })?;
        run(arena.start, details, |pose, _| mouse.run_move(pose).ok())?;
        Some(cells)
    }

    /// Of every 100 readings, about 5 are unsure and 2 are wrong.
    fn mouse_misled(arena: &Arena, details: &mut Details) -> Option<u32> {
        let (mut mouse, mut noise) = (Mouse::new(), 1u32);
        let mut misread = |wall| {
            noise = noise.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            match (noise >> 16) % 100 {
                0..5 => Wall::Unknown,
                5..7 if wall == Wall::Open => Wall::Closed,
                5..7 => Wall::Open,
                _ => wall,
            }
        };
        mouse.begin(arena.start, &arena.goals).ok()?;
        let cells = explore::<true>(arena, |pose, walls| {
            let [left, front, right] = walls.map(&mut misread);
            details.time(|| mouse.step(pose, left, front, right)).ok()
        })?;
        run(arena.start, details, |pose, _| mouse.run_move(pose).ok())?;
        Some(cells)
    }

    fn mouse_racing(arena: &Arena, details: &mut Details) -> Option<u32> {
        let (mut mouse, mut racer, times) = (Mouse::new(), Racer::new(), &arena.times);
        mouse.begin(arena.start, &arena.goals).ok()?;
        let cells = explore::<false>(arena, |pose, [left, front, right]| {
            (details.time(|| mouse.step_with(&mut racer, times, pose, left, front, right))).ok()
        })?;
        let maze = mouse.maze();
        let proven = maze.view(Unknown::Closed);
        let race = racer
            .race(&proven, arena.start.pos, &arena.goals, times)
            .ok()??;
        details.write(race.directions().map(|way| way as u16));
        Some(cells)
    }

    fn mouse_sliced(arena: &Arena, details: &mut Details) -> Option<u32> {
        let mut mouse = Mouse::new();
        mouse.begin(arena.start, &arena.goals).ok()?;
        let cells = explore::<false>(arena, |pose, [left, front, right]| {
            (details.time(|| mouse.start_step(pose, left, front, right))).ok()?;
            details.finish(|| mouse.resume(1))
        })?;
        run(arena.start, details, |pose, details| {
            details.finish(|| mouse.resume_run(pose, 1))
        })?;
        Some(cells)
    }
}

/// A mouse with unsure sensors explores each maze, saves it, loads it and runs.
#[cfg(feature = "self-test")]
pub mod self_test {
    use crate::puzzles::{MAZE_GOALS, MAZE_SIDE, known::KnownMaze};
    use chip::score::{Score, Test};
    use gridstep::{Advice, CellSet, Mouse, NextMove, Pos, Wall};

    pub const TESTS: &[Test] = &[test];

    fn test() -> Score {
        let goals = CellSet::of(&MAZE_GOALS.map(Pos::from)).unwrap();
        Score::new("Mouse").on(c"mazes", |score, known: &KnownMaze| {
            let (world, start) = (&known.puzzle, known.puzzle.pose());
            let (mut mouse, mut pose, mut readings) = (Mouse::<MAZE_SIDE>::new(), start, 0);
            mouse.begin(start, &goals).unwrap();
            loop {
                let [left, front, right] = world.sense(pose).map(|wall| {
                    readings += 1;
                    if readings % 20 == 0 {
                        Wall::Unknown
                    } else {
                        wall
                    }
                });
                match mouse.step(pose, left, front, right).unwrap() {
                    Advice::Go(way) => pose = world.drive(pose.pos, way),
                    Advice::Face(way) => pose.heading = way,
                    _ => break,
                }
            }

            let mut saved = [0; Mouse::<MAZE_SIDE>::PACKED_LEN];
            mouse.pack(&mut saved).unwrap();
            mouse.reset(1, 1).unwrap();
            mouse.load(&saved).unwrap();
            mouse.begin(start, &goals).unwrap();
            let (mut pose, mut moves) = (start, 0);
            while let NextMove::Go(way) = mouse.run_move(pose).unwrap() {
                (pose, moves) = (world.drive(pose.pos, way), moves + 1);
            }
            let arrived = goals.contains(pose.pos).then_some(moves);
            score.expect("run", arrived, known.fewest);
        })
    }
}

#[cfg(feature = "no-panic")]
pub mod no_panic {
    use chip::opaque::*;
    use gridstep::{Advice, HeadingWalker, Judge, Mouse, Pos, Racer};

    pub fn link() {
        in_bss!(Mouse);
        value::<Advice>();
        at_each_capacity!(sized);
    }

    #[inline(never)]
    fn sized<const R: usize, const C: usize>() {
        let goals = any::<Endless<Pos>>();
        solver::<Mouse<R, C>>();
        calls! {
            Mouse<R, C>: new, reset, rows, cols, pose, begin, begin_with_goal_list(_, _, goals), step,
            start_step, resume, run_move, resume_run, maze, packed_len, pack, load,
        }
        judged::<R, C, Racer<R, C>>(any(), any());
        judged::<R, C, HeadingWalker<R, C>>(any(), any());
    }

    #[inline(never)]
    fn judged<const R: usize, const C: usize, J: Judge<R, C>>(judge: &mut J, prices: &J::Prices) {
        calls! { Mouse<R, C>: step_with(_, judge, prices, _, _, _, _), resume_with(_, judge, prices, _) }
        calls! { J: start_run(judge, _, _, _, prices) }
    }
}
