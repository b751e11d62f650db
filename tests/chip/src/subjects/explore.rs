//! `Explorer`: a mouse's trip to the goals and back, through a maze that it has never seen.

#[cfg(feature = "host")]
pub mod host {
    use crate::cases::{self, contests};
    use crate::prelude::*;

    const MICE: [(&str, &str); 4] = [
        ("explorer", "Explorer"),
        ("explorer-sliced", "Explorer, a slice a call"),
        ("flood-each-wall", "flood_each_wall"),
        ("flood-when-stuck", "flood_when_stuck"),
    ];

    const COLUMNS: &[Column] = &[
        Figure("Trip", "mean"),
        SpeedUp("Speed-up", "mean"),
        Figure("Slowest step", "call"),
        Figure("RAM", "ram"),
        Figure("Flash", "flash"),
        OnM0("Trip, M0", "mean"),
        OnM0("Step, M0", "call"),
    ];

    pub fn cases() -> Vec<CaseFile> {
        vec![cases::known_mazes()]
    }

    pub fn groups() -> Vec<Group> {
        let set = |mazes| Set::new(mazes, trial).toward(Some("mean"), &[]);
        let probe = |size, mouse: (&str, _)| Probe {
            is_baseline: mouse.0.starts_with("flood"),
            parts: (mouse.0 == "explorer").then_some(Parts::own(&["explorer"])),
            ..contests::probe("trip", mouse, size, set)
        };
        let probes = [(16, 40), (32, 12)].map(|size| MICE.map(|mouse| probe(size, mouse)));
        let table = Table::of_probes("explore", "Maze|Solver", COLUMNS);
        vec![Group::new("explore", probes.into_iter().flatten(), [table]).also_on_m0()]
    }

    /// All the mice break ties alike, so each must make the reference's trip, move for move.
    fn trial(maze: contests::Named) -> Trial {
        Trial::new(maze, |maze, outcome| {
            let (made, right) = (
                outcome.answer.map(|_| &outcome.details),
                contests::trip(maze),
            );
            ensure!(made == right.as_ref(), "the trip is not a fresh flood's");
            Ok(())
        })
    }
}

#[cfg(feature = "probes")]
pub mod probes {
    use crate::puzzles::Cell;
    use crate::puzzles::contest_maze::Contest;
    use chip::baselines::flood_mouse::FloodMouse;
    use chip::probing::{Details, Input};
    use gridstep::{CellSet, Direction, Explorer, InputError, NextMove, Pose, Wall};
    use heapless::Vec;

    const SIDE: usize = chip::probing::setting(option_env!("CONTEST_SIDE"), 16);

    chip::probes! { explorer, explorer_sliced, flood_each_wall, flood_when_stuck }

    struct Trip {
        world: Contest,
        /// The goals of the way out and of the way back, in the form that each mouse takes.
        legs: [Leg; 2],
    }

    struct Leg {
        set: CellSet<SIDE>,
        list: Vec<Cell, { SIDE * SIDE }>,
    }

    impl Input for Trip {
        type Puzzle = Contest;

        fn new(world: &Contest) -> Result<Self, InputError> {
            let leg = |list: Vec<Cell, _>| {
                let mut set = CellSet::new();
                for &goal in &list {
                    set.insert(goal.into())?;
                }
                Ok(Leg { set, list })
            };
            let (out, back) = (world.goals().collect(), Vec::from_iter([world.start]));
            Ok(Self {
                world: *world,
                legs: [leg(out)?, leg(back)?],
            })
        }
    }

    /// What a mouse is told in each cell.
    #[derive(Clone, Copy)]
    struct Sight<'a> {
        at: Cell,
        heading: u8,
        /// Left, front and right.
        closed: [bool; 3],
        /// At the beginning of a leg.
        new_goals: Option<&'a Leg>,
    }

    /// Gives the moves of the whole trip, and writes their directions.
    #[inline(always)]
    fn drive(
        trip: &Trip,
        details: &mut Details,
        mut step: impl FnMut(Sight, &mut Details) -> Option<NextMove>,
    ) -> Option<u32> {
        let (mut at, mut heading, mut moves) = (trip.world.start, 0, 0);
        for leg in &trip.legs {
            let mut new_goals = Some(leg);
            loop {
                let see = |quarters| trip.world.is_closed(at, heading + quarters);
                let sight = Sight {
                    at,
                    heading,
                    closed: [see(3), see(0), see(1)],
                    new_goals: new_goals.take(),
                };
                heading = match step(sight, details)? {
                    NextMove::Go(way) => way as u8,
                    NextMove::Arrived => break,
                    NextMove::NoWay => return None,
                };
                (at, moves) = (ahead(at, heading), moves + 1);
                details.push(heading.into());
            }
        }
        Some(moves)
    }

    impl Sight<'_> {
        #[inline(always)]
        fn pose(self) -> Pose {
            Pose::new(self.at.into(), direction(self.heading))
        }

        #[inline(always)]
        fn tell(self, explorer: &mut Explorer<SIDE>) -> Option<()> {
            let wall = |nth: usize| match self.closed[nth] {
                true => Wall::Closed,
                false => Wall::Open,
            };
            explorer
                .sense(self.pose(), wall(0), wall(1), wall(2))
                .ok()?;
            Some(())
        }
    }

    /// As `Cell::ahead`, but cheap, since every mouse is charged for it.
    #[inline(always)]
    fn ahead(at: Cell, heading: u8) -> Cell {
        static STEPS: [[u8; 2]; 4] = [[255, 0], [0, 1], [1, 0], [0, 255]];
        let [down, right] = STEPS[usize::from(heading % 4)];
        Cell::new(at.row.wrapping_add(down), at.col.wrapping_add(right))
    }

    #[inline(always)]
    fn direction(heading: u8) -> Direction {
        match heading % 4 {
            0 => Direction::Up,
            1 => Direction::Right,
            2 => Direction::Down,
            _ => Direction::Left,
        }
    }

    fn explorer(trip: &Trip, details: &mut Details) -> Option<u32> {
        let mut explorer = Explorer::<SIDE>::new();
        drive(trip, details, |sight, details| {
            details.time(|| {
                if let Some(leg) = sight.new_goals {
                    explorer.set_goals(&leg.set).ok()?;
                }
                sight.tell(&mut explorer)?;
                explorer.next_move(sight.pose()).ok()
            })
        })
    }

    /// Times each call apart, with one slice a call.
    fn explorer_sliced(trip: &Trip, details: &mut Details) -> Option<u32> {
        let mut explorer = Explorer::<SIDE>::new();
        drive(trip, details, |sight, details| {
            if let Some(leg) = sight.new_goals {
                details.time(|| explorer.set_goals(&leg.set)).ok()?;
            }
            details.time(|| sight.tell(&mut explorer))?;
            let pose = sight.pose();
            while (details.time(|| explorer.resume(pose.pos, 1)).ok()?).is_pending() {}
            details.time(|| explorer.next_move(pose)).ok()
        })
    }

    fn flood_each_wall(trip: &Trip, details: &mut Details) -> Option<u32> {
        match SIDE {
            16 => flooding::<u8, true>(trip, details),
            _ => flooding::<u16, true>(trip, details),
        }
    }

    fn flood_when_stuck(trip: &Trip, details: &mut Details) -> Option<u32> {
        match SIDE {
            16 => flooding::<u8, false>(trip, details),
            _ => flooding::<u16, false>(trip, details),
        }
    }

    #[inline(always)]
    fn flooding<Number, const AT_EACH_WALL: bool>(trip: &Trip, details: &mut Details) -> Option<u32>
    where
        Number: Copy + Default + Into<usize> + TryFrom<usize>,
    {
        let mut mouse = FloodMouse::<Number, SIDE>::new();
        mouse.close_outer_wall();
        drive(trip, details, |sight, details| {
            details.time(|| {
                let Sight { at, heading, .. } = sight;
                let has_new_wall = mouse.sense(at, heading, sight.closed);
                if let Some(leg) = sight.new_goals {
                    mouse.set_goals(&leg.list);
                } else if AT_EACH_WALL && has_new_wall {
                    mouse.flood();
                }
                if mouse.has_arrived(at) {
                    return Some(NextMove::Arrived);
                }
                let mut way = mouse.downhill(at, heading);
                if way.is_none() && !AT_EACH_WALL && sight.new_goals.is_none() {
                    mouse.flood();
                    way = mouse.downhill(at, heading);
                }
                Some(way.map_or(NextMove::NoWay, |way| NextMove::Go(direction(way))))
            })
        })
    }
}

/// A mouse that explores each maze until it is sure of the fewest moves, saves it and loads it.
#[cfg(feature = "self-test")]
pub mod self_test {
    use crate::puzzles::{MAZE_GOALS, MAZE_SIDE, MazePuzzle, known::KnownMaze};
    use chip::score::{Score, Test};
    use gridstep::{CellSet, Explorer, NextMove, Pos, Pose};

    pub const TESTS: &[Test] = &[
        || test::<16>("Explorer, 16x16"),
        || test::<20>("Explorer, 20x20"),
    ];

    /// Above 16, the queue's entries are wider than a byte.
    fn test<const SIDE: usize>(name: &'static str) -> Score {
        let goals = CellSet::of(&MAZE_GOALS.map(Pos::from)).unwrap();
        let mut explorer = Explorer::<SIDE>::new();
        Score::new(name).on(c"mazes", |score, known: &KnownMaze| {
            let (world, start) = (&known.puzzle, known.puzzle.pose());
            explorer.reset(MAZE_SIDE as u8, MAZE_SIDE as u8).unwrap();
            let (mut mouse, mut targets) = (start, goals.clone());
            while !targets.is_empty() {
                mouse = explore(&mut explorer, world, mouse, &targets);
                explorer.set_goals(&goals).unwrap();
                targets = explorer.unexplored(start).unwrap().unwrap_or_default();
            }
            score.expect("moves", explorer.moves(start.pos).unwrap(), known.fewest);

            let mut saved = [0; Explorer::<MAZE_SIDE>::PACKED_LEN];
            explorer.pack(&mut saved).unwrap();
            explorer.reset(1, 1).unwrap();
            explorer.load(&saved).unwrap();
            explorer.set_goals(&goals).unwrap();
            score.expect("loaded", explorer.moves(start.pos).unwrap(), known.fewest);
        })
    }

    fn explore<const SIDE: usize>(
        explorer: &mut Explorer<SIDE>,
        world: &MazePuzzle,
        mut mouse: Pose,
        targets: &CellSet<SIDE>,
    ) -> Pose {
        explorer.set_goals(targets).unwrap();
        loop {
            let (Pose { pos, heading }, [left, front, right]) = (mouse, world.sense(mouse));
            explorer.sense(mouse, left, front, right).unwrap();
            // Some mice start in the middle, with an unknown wall behind them.
            let back = heading.opposite();
            explorer.set_wall(pos, back, world.wall(pos, back)).unwrap();

            while explorer.resume(pos, 1).unwrap().is_pending() {}
            let NextMove::Go(way) = explorer.next_move(mouse).unwrap() else {
                return mouse;
            };
            mouse = world.drive(pos, way);
        }
    }
}

#[cfg(feature = "no-panic")]
pub mod no_panic {
    use chip::opaque::*;
    use gridstep::{Direction, Explorer, Pos, Sensed};

    pub fn link() {
        in_bss!(Explorer);
        value::<Sensed>();
        calls! { Sensed: default }
        at_each_capacity!(sized);
    }

    #[inline(never)]
    fn sized<const R: usize, const C: usize>() {
        let (route, goals) = any::<(Endless<Direction>, Endless<Pos>)>();
        solver::<Explorer<R, C>>();
        calls! {
            Explorer<R, C>: new, reset, set_maze, maze, rows, cols, wall, set_wall, sense, visited,
            set_goals, set_goal_list(_, goals), next_move, resume, moves, unexplored,
            unexplored_along(_, _, route), packed_len, pack, load,
        }
    }
}
