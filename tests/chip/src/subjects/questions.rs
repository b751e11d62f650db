//! Several goals, a final heading, the reach of a walk, and the reach of a box, on grids of 20x20.
//! Their baselines are the loops of plain calls that they replace.

#[cfg(feature = "host")]
pub mod host {
    use crate::cases::files::{self, Case};
    use crate::cases::{self, questions::answer};
    use crate::prelude::*;
    use crate::puzzles::protocol::NO_WAY;
    use crate::puzzles::questions::{KnownAnswers, Query, Query::*};

    /// A name, a title, what it answers, and the solver that it borrows. A baseline has none.
    type Row = (&'static str, &'static str, Query, Option<Sources>);

    #[rustfmt::skip]
const ROWS: [Row; 10] = [
    ("route-to-any", "Walker::route_to_any", NearestGoal, Some(&[])),
    ("sliced-to-any", "Walker::resume_to_any", NearestGoal, Some(&[])),
    ("route-to-each", "Walker::moves for each goal", NearestGoal, None),
    ("route-to-pose", "HeadingWalker::route_to_pose", Docking, Some(&["heading_walker"])),
    ("cells-within", "Walker::cells_within", Range, Some(&[])),
    ("nearest-reachable", "Walker::nearest_reachable", NearestReachable, Some(&[])),
    ("sliced-toward", "Walker::resume_toward", NearestReachable, Some(&[])),
    ("reachable-cells", "Pusher::reachable_cells", Reachable, Some(&["pusher"])),
    ("dead-cells", "Pusher::dead_cells", Dead, Some(&["pusher"])),
    ("pushes-to-each", "Pusher::pushes for each cell", Reachable, None),
];

    const COLUMNS: &[Column] = &[
        Figure("Mean", "mean"),
        SpeedUp("Speed-up", "mean"),
        Figure("Slowest", "slowest"),
        Figure("Longest call", "call"),
        Figure("RAM", "ram"),
        Figure("Flash", "flash"),
    ];

    pub fn cases() -> Vec<CaseFile> {
        let known = |Case { name, puzzle, .. }| {
            let mut answers = [NO_WAY; 4];
            for (slot, &query) in answers.iter_mut().zip(Query::about(&puzzle)) {
                *slot = answer(query, &puzzle).unwrap_or(NO_WAY);
            }
            (name, KnownAnswers { puzzle, answers })
        };
        vec![CaseFile::new("questions", cases::hard_grids().map(known))]
    }

    pub fn groups() -> Vec<Group> {
        let table = Table::of_probes("questions", "Question|Solver", COLUMNS);
        vec![Group::new("questions", ROWS.map(probe), [table])]
    }

    fn probe((name, title, query, borrowed): Row) -> Probe {
        let trial = move |case: Case| {
            Trial::new((case.name, case.puzzle), move |puzzle, outcome| {
                outcome.expect(answer(query, puzzle))
            })
        };
        let set = move |file, mean| {
            let mut cases = files::read(file);
            cases.retain(|case| Query::about(&case.puzzle).contains(&query));
            Set::new(cases, trial).toward(mean, &["slowest"])
        };
        let problem = match query {
            NearestGoal => "Up to 9 goals",
            Docking => "Docking",
            Range => "10 moves",
            NearestReachable => "A goal on a wall",
            Reachable | Dead => "Every cell",
        };
        let sets = move |_| vec![set("bench", Some("mean")), set("hard", None)];
        Probe {
            is_baseline: borrowed.is_none(),
            parts: borrowed.map(Parts::borrowed),
            ..Probe::new(name, title, problem, sets)
        }
    }
}

#[cfg(feature = "probes")]
pub mod probes {
    use crate::puzzles::GridPuzzle;
    use crate::puzzles::questions::{self, RANGE};
    use chip::baselines::SIDE;
    use chip::probing::{Details, Input, UP, costs};
    use core::hint::black_box;
    use gridstep::{
        BoxTask, CellSet, Direction, Grid, HeadingWalker, InputError, Pos, Pose, Pusher, Walker,
    };

    chip::probes! {
        route_to_any, sliced_to_any, route_to_each, route_to_pose, cells_within, nearest_reachable,
        sliced_toward, reachable_cells, dead_cells, pushes_to_each,
    }

    struct Asked {
        grid: Grid<SIDE>,
        task: BoxTask,
        goals: CellSet<SIDE>,
        target_alone: CellSet<SIDE>,
        blocked_goal: Pos,
    }

    impl Input for Asked {
        type Puzzle = GridPuzzle;

        fn new(puzzle: &GridPuzzle) -> Result<Self, InputError> {
            let mut goals = CellSet::new();
            for goal in questions::goals(puzzle) {
                goals.insert(goal.into())?;
            }
            Ok(Self {
                grid: puzzle.grid()?,
                task: puzzle.task(),
                goals,
                target_alone: CellSet::of(&[puzzle.target.into()])?,
                blocked_goal: questions::blocked_goal(puzzle).into(),
            })
        }
    }

    /// Counts toward neither the instructions nor the flash.
    #[inline(always)]
    fn digest(details: &mut Details, cells: &CellSet<SIDE>) -> Option<u32> {
        let cells = black_box(cells);
        details.stop_timer();
        SERVED.map(|_| questions::digest(cells.iter().map(|pos| (pos.row, pos.col))))
    }

    #[inline(always)]
    fn read(route: impl Iterator<Item = Direction>, details: &mut Details) {
        details.write(route.map(|direction| direction as u16));
    }

    fn route_to_any(asked: &Asked, details: &mut Details) -> Option<u32> {
        let mut walker = Walker::new();
        let route = walker
            .route_to_any(&asked.grid, asked.task.player, &asked.goals)
            .ok()??;
        let moves = route.moves();
        read(route, details);
        Some(moves)
    }

    fn sliced_to_any(asked: &Asked, details: &mut Details) -> Option<u32> {
        let (grid, from, goals) = (&asked.grid, &asked.task.player, &asked.goals);
        let mut walker = Walker::new();
        details
            .time(|| walker.start_to_any(grid, *from, goals))
            .ok()?;
        details.finish(|| walker.resume_to_any(grid, goals, 1))?
    }

    /// A count for each goal, and then the route to the best.
    fn route_to_each(asked: &Asked, details: &mut Details) -> Option<u32> {
        let (grid, from, goals) = (&asked.grid, &asked.task.player, &asked.goals);
        let mut walker = Walker::new();
        let count = |goal| Some((walker.moves(grid, *from, goal).ok()??, goal));
        let (moves, goal) = goals.iter().filter_map(count).min()?;
        read(walker.route(grid, *from, goal).ok()??, details);
        Some(moves)
    }

    fn route_to_pose(Asked { grid, task, .. }: &Asked, details: &mut Details) -> Option<u32> {
        let dock = Pose::new(task.target, black_box(Direction::Down));
        let mut walker = HeadingWalker::new();
        let route = walker
            .route_to_pose(grid, task.player, UP, dock, costs())
            .ok()??;
        let cost = route.cost();
        read(route, details);
        Some(cost)
    }

    fn cells_within(Asked { grid, task, .. }: &Asked, details: &mut Details) -> Option<u32> {
        let cells = Walker::new().cells_within(grid, task.player, black_box(RANGE));
        digest(details, cells.as_ref().ok()?)
    }

    fn nearest_reachable(asked: &Asked, _: &mut Details) -> Option<u32> {
        let nearest =
            Walker::new().nearest_reachable(&asked.grid, asked.task.player, asked.blocked_goal);
        nearest
            .ok()
            .map(|pos| questions::digest([(pos.row, pos.col)]))
    }

    fn sliced_toward(asked: &Asked, details: &mut Details) -> Option<u32> {
        let (grid, mut walker) = (&asked.grid, Walker::new());
        let start = || walker.start_toward(grid, asked.task.player, asked.blocked_goal);
        details.time(start).ok()?;
        details.finish(|| walker.resume_toward(grid, 1))?;
        let end = walker.end()?;
        Some(questions::digest([(end.row, end.col)]))
    }

    fn reachable_cells(Asked { grid, task, .. }: &Asked, details: &mut Details) -> Option<u32> {
        let cells = Pusher::new().reachable_cells(grid, task.player, task.box_at);
        digest(details, cells.as_ref().ok()?)
    }

    fn dead_cells(asked: &Asked, details: &mut Details) -> Option<u32> {
        let cells = Pusher::new().dead_cells(&asked.grid, &asked.target_alone);
        digest(details, cells.as_ref().ok()?)
    }

    fn pushes_to_each(Asked { grid, task, .. }: &Asked, details: &mut Details) -> Option<u32> {
        let (mut pusher, mut cells) = (Pusher::new(), CellSet::new());
        for target in grid.floor().iter() {
            if pusher
                .pushes(grid, BoxTask { target, ..*task })
                .ok()?
                .is_some()
            {
                cells.insert(target).ok()?;
            }
        }
        digest(details, &cells)
    }
}

#[cfg(feature = "self-test")]
pub mod self_test {
    use crate::puzzles::questions::{KnownAnswers, Query, RANGE, blocked_goal, digest, goals};
    use crate::puzzles::{GridPuzzle, PRICES};
    use chip::score::{Score, Test};
    use gridstep::*;

    pub const TESTS: &[Test] = &[test];

    fn test() -> Score {
        Score::new("Further questions").on(c"questions", |score, known: &KnownAnswers| {
            for (&query, right) in Query::about(&known.puzzle).iter().zip(known.answers) {
                let what: heapless::String<16> = heapless::format!("{query:?}").unwrap();
                score.expect(&what, ask(query, &known.puzzle).unwrap(), right);
            }
        })
    }

    fn ask(query: Query, puzzle: &GridPuzzle) -> Result<Option<u32>, InputError> {
        let (grid, task): (&Grid, _) = (&puzzle.grid()?, puzzle.task());
        let (from, mut walker) = (task.player, Walker::new());
        let cells = match query {
            Query::NearestGoal => {
                let mut cells = CellSet::new();
                goals(puzzle).try_for_each(|goal| cells.insert(goal.into()).map(drop))?;
                let route = walker.route_to_any(grid, from, &cells)?;
                return Ok(route.map(|route| route.count() as u32));
            }
            Query::Docking => {
                let (up, dock) = (Some(Direction::Up), Pose::new(task.target, Direction::Down));
                let costs = Costs::new(PRICES[0], PRICES[1], PRICES[2]);
                return HeadingWalker::new().cost_to_pose(grid, from, up, dock, costs);
            }
            Query::Range => walker.cells_within(grid, from, RANGE)?,
            Query::NearestReachable => CellSet::of(&[walker.nearest_reachable(
                grid,
                from,
                blocked_goal(puzzle).into(),
            )?])?,
            Query::Reachable => Pusher::new().reachable_cells(grid, from, task.box_at)?,
            Query::Dead => Pusher::new().dead_cells(grid, &CellSet::of(&[task.target])?)?,
        };
        Ok(Some(digest(cells.iter().map(|pos| (pos.row, pos.col)))))
    }
}

#[cfg(feature = "no-panic")]
pub mod no_panic {
    use chip::opaque::*;
    use gridstep::{Grid, HeadingWalker, Map, MazeView, Pusher, Walker};

    pub fn link() {
        at_each_capacity!(sized);
        any_width::<40, 70, 3>(any::<&Grid<40, 70, 3>>());
    }

    #[inline(never)]
    fn sized<const R: usize, const C: usize>() {
        calls! { Pusher<R, C>: reachable_cells, dead_cells }
        on_map::<R, C>(any::<&Grid<R, C>>());
        on_map::<R, C>(any::<&MazeView<R, C>>());
    }

    #[inline(never)]
    fn on_map<const R: usize, const C: usize>(map: &impl Map<R, C>) {
        any_width(map);
        calls! {
            HeadingWalker<R, C>: cost_to_pose(_, map, _, _, _, _), route_to_pose(_, map, _, _, _, _),
            start_to_pose(_, map, _, _, _, _),
        }
    }

    #[inline(never)]
    fn any_width<const R: usize, const C: usize, const W: usize>(map: &impl Map<R, C, W>) {
        calls! {
            Walker<R, C, W>: moves_to_any(_, map, _, _), route_to_any(_, map, _, _),
            start_to_any(_, map, _, _), resume_to_any(_, map, _, _), cells_within(_, map, _, _),
            nearest_reachable(_, map, _, _), start_toward(_, map, _, _), resume_toward(_, map, _),
        }
    }
}
