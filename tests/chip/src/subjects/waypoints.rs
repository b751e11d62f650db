//! `Grid::waypoints`, on the routes of `Walker`.

#[cfg(feature = "host")]
pub mod host {
    use crate::cases::{answers::place, floors};
    use crate::prelude::*;
    use support::reference::sight;
    use support::reference::weighted::OFFSETS;

    const COLUMNS: &[Column] = &[
        Figure("Mean", "mean"),
        Figure("Slowest", "slowest"),
        Figure("Longest leg", "call"),
        Figure("RAM", "ram"),
        Figure("Flash", "flash"),
    ];

    pub fn cases() -> Vec<CaseFile> {
        Vec::new()
    }

    pub fn groups() -> Vec<Group> {
        let probe = |side| {
            let sets = move |_| vec![Set::new(floors::generated(side), trial)];
            Probe {
                parts: (side == 64).then_some(Parts::own(&["motion"])),
                ..Probe::at_side("waypoints", "Grid::waypoints", ("LARGE_SIDE", side), sets)
            }
        };
        let table = Table::of_probes("waypoints", "Map|Call", COLUMNS);
        vec![Group::new("waypoints", [20, 64, 255].map(probe), [table])]
    }

    fn trial(walk: floors::Named) -> Trial {
        Trial::new(walk, |walk, outcome| {
            let count = outcome.answer.unwrap_or(0) as usize;
            let (waypoints, route) = outcome.details.split_at(count);
            ensure!(walk.is_route(route), "the route is wrong");
            let moves = Vec::from_iter(route.iter().map(|&way| OFFSETS[2 * usize::from(way)]));
            let right = sight::waypoints(&walk.board(), place(walk.start), &moves);
            let right = right.iter().map(|(row, col)| (row << 8 | col) as u16);
            ensure!(right.eq(waypoints.iter().copied()), "a waypoint is wrong");
            Ok(())
        })
    }
}

#[cfg(feature = "probes")]
pub mod probes {
    use crate::puzzles::floor::FloorPuzzle;
    use chip::probing::{Details, Input, setting};
    use gridstep::{Direction, Grid, InputError, Pos, Walker, words};

    chip::probes! { waypoints }

    const SIDE: usize = setting(option_env!("LARGE_SIDE"), 64);

    /// Finding the route is not counted.
    pub struct Walk {
        grid: Grid<SIDE, SIDE, { words(SIDE) }>,
        from: Pos,
        route: heapless::Vec<Direction, { 8 * SIDE }>,
    }

    impl Input for Walk {
        type Puzzle = FloorPuzzle;

        fn new(puzzle: &FloorPuzzle) -> Result<Self, InputError> {
            let (grid, from, mut walker) = (puzzle.grid()?, puzzle.start.into(), Walker::new());
            let route = walker.route(&grid, from, puzzle.target.into())?;
            let route = route.into_iter().flatten().collect();
            Ok(Self { grid, from, route })
        }
    }

    /// The answer is the number of waypoints. The details are those, and then the route.
    fn waypoints(walk: &Walk, details: &mut Details) -> Option<u32> {
        let mut waypoints = walk.grid.waypoints(walk.from, walk.route.iter().copied());
        let mut count = 0;
        while let Some(Pos { row, col }) = details.time(|| waypoints.next()) {
            details.push(u16::from_be_bytes([row, col]));
            count += 1;
        }
        details.stop_timer();
        walk.route.iter().for_each(|&way| details.push(way as u16));
        Some(count)
    }
}

#[cfg(feature = "self-test")]
pub mod self_test {
    pub const TESTS: &[chip::score::Test] = &[];
}

#[cfg(feature = "no-panic")]
pub mod no_panic {
    use chip::opaque::*;
    use gridstep::{Bearing, Direction, Grid};

    pub fn link() {
        sized::<20, 20, 1>();
        sized::<9, 65, 3>();
        if cfg!(capacities) {
            sized::<1, 3, 1>();
            sized::<255, 255, 8>();
        }
    }

    #[inline(never)]
    fn sized<const R: usize, const C: usize, const W: usize>() {
        let grid = any::<&Grid<R, C, W>>();
        calls! { Grid<R, C, W>: has_line_of_sight }
        iterator(&grid.waypoints(any(), any::<Endless<Direction>>()));
        iterator(&grid.waypoints(any(), any::<Endless<Bearing>>()));
    }
}
