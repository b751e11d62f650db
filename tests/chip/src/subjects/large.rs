//! Floors wider than a word: `Walker` with its route, beside a queue search and a heap A*, and
//! `Grid::with_margin`, beside a loop over the cells.

#[cfg(feature = "probes")]
#[path = "../baselines/large.rs"]
mod baselines;

#[cfg(feature = "host")]
pub mod host {
    use crate::cases::floors::{self, Named};
    use crate::prelude::*;

    const SEARCHES: [(&str, &str); 3] = [
        ("large-walker", "Walker::route"),
        ("large-queue", "large_queue"),
        ("large-astar", "large_astar"),
    ];
    const WAYS: [(&str, &str); 2] = [
        ("margin-rows", "Grid::with_margin"),
        ("margin-cells", "Grid::from_fn"),
    ];

    const COLUMNS: &[Column] = &[
        Figure("Mean", "mean"),
        SpeedUp("Speed-up", "mean"),
        Figure("Slowest", "slowest"),
        Figure("Mean in mazes", "mazes"),
        Figure("Worst found", "worst"),
        Figure("RAM", "ram"),
    ];

    pub fn cases() -> Vec<CaseFile> {
        vec![CaseFile::new("floors", floors::known())]
    }

    pub fn groups() -> Vec<Group> {
        let searches = [64, 128, 255].map(|side| SEARCHES.map(|it| search(it, side)));
        let margins = [(20, 1), (64, 3)].map(|size| WAYS.map(|it| margin(it, size)));
        let table = |name| [Table::of_probes(name, "Map|Solver", COLUMNS)];
        vec![
            Group::new("large", searches.into_iter().flatten(), table("large")),
            bounds(),
            Group::new("margins", margins.into_iter().flatten(), table("margins")),
        ]
    }

    /// What the bound on a route rests on: the fixed passes at one word a row, and the longest slices.
    fn bounds() -> Group {
        const COLUMNS: &[Column] = &[Figure("Longest call", "call")];
        let probe = |function: &str, title, side| Probe {
            name: format!("bounded-{function}-{side}"),
            function: format!("large_{function}"),
            ..search(("large-walker", title), side)
        };
        let probes = [
            probe("walker", "Walker::route", 32),
            probe("resume", "Walker::resume", 32),
            probe("resume", "Walker::resume", 255),
            probe("choice", "Walker::resume_to_any, resume_toward", 255),
        ];
        let table = Table::of_probes("bounded", "Map|Solver", COLUMNS);
        Group::new("bounded", probes, [table])
    }

    fn search((name, title): (&str, &'static str), side: u8) -> Probe {
        let set = |walks| Set::new(walks, walk);
        let sets = move |_| {
            vec![
                set(floors::generated(side)).toward(Some("mean"), &["slowest", "worst"]),
                set(floors::perfect_mazes(side)).toward(Some("mazes"), &["worst"]),
                set(floors::corridors(side)).toward(None, &["worst"]),
                set(floors::walled_in(side)).toward(None, &["worst"]),
            ]
        };
        Probe {
            is_baseline: name != "large-walker",
            painted_bytes: 20 * u32::from(side).pow(2),
            bound: (title == "Walker::route").then_some(Bound::LargeWalk(side)),
            from_folder: Some(Box::new(move |it| Ok(set(floors::from_folder(it, side)?)))),
            ..Probe::at_side(name, title, ("LARGE_SIDE", side), sets)
        }
    }

    fn walk(walk: Named) -> Trial {
        Trial::new(walk, |walk, outcome| {
            let right = remembered("walk", walk, || walk.fewest_moves());
            outcome.expect(right)?;
            let route = &outcome.details;
            let is_right = Some(route.len() as u32) == right && walk.is_route(route);
            ensure!(is_right || right.is_none(), "the route is wrong");
            Ok(())
        })
    }

    fn margin((name, title): (&str, &'static str), (side, radius): (u8, u8)) -> Probe {
        let trial = move |floor: Named| {
            Trial::new(floor, move |it, outcome| {
                outcome.expect(Some(it.clear_cells(radius)))
            })
        };
        let sets =
            move |_| vec![Set::new(floors::generated(side), trial).toward(Some("mean"), &[])];
        let mut probe = Probe::at_side(name, title, ("LARGE_SIDE", side), sets);
        probe.is_baseline = name == "margin-cells";
        probe.problem += &format!(", radius {radius}");
        probe.settings.push(("RADIUS", radius.into()));
        probe
    }
}

#[cfg(feature = "probes")]
pub mod probes {
    use super::baselines::{CELLS, STRIDE, large_astar, large_queue};
    use crate::puzzles::floor::FloorPuzzle;
    use chip::probing::{Details, Input, setting};
    use core::hint::black_box;
    use gridstep::{CellSet, Footprint, Grid, InputError, Pos, Walker, words};

    chip::probes! {
        large_walker, large_resume, large_choice, large_queue, large_astar, margin_rows, margin_cells,
    }

    pub const SIDE: usize = setting(option_env!("LARGE_SIDE"), 64);
    const RADIUS: u8 = setting(option_env!("RADIUS"), 1) as u8;

    pub struct Walk {
        grid: Grid<SIDE, SIDE, { words(SIDE) }>,
        /// One bit a cell.
        pub floor: [u32; CELLS / 32],
        pub from: Pos,
        pub to: Pos,
    }

    impl Input for Walk {
        type Puzzle = FloorPuzzle;

        fn new(puzzle: &FloorPuzzle) -> Result<Self, InputError> {
            let word = |index| {
                let (row, first_byte) = (index / (STRIDE / 32), index % (STRIDE / 32) * 4);
                let bytes: &[u8; 32] = &puzzle.floor[row];
                u32::from_le_bytes(*bytes[first_byte..].first_chunk().unwrap())
            };
            Ok(Self {
                grid: puzzle.grid()?,
                floor: core::array::from_fn(word),
                from: puzzle.start.into(),
                to: puzzle.target.into(),
            })
        }
    }

    fn large_walker(walk: &Walk, details: &mut Details) -> Option<u32> {
        let mut walker = Walker::new();
        let route = walker.route(&walk.grid, walk.from, walk.to).ok()??;
        let moves = route.moves();
        details.write(route.map(|direction| direction as u16));
        Some(moves)
    }

    /// A start is a pass over the map, so it is not timed as a call.
    fn large_resume(Walk { grid, from, to, .. }: &Walk, details: &mut Details) -> Option<u32> {
        let walker = &mut Walker::new();
        walker.start(grid, *from, *to).ok()?;
        details.in_slices(walker, grid, |way| way as u16)
    }

    fn large_choice(Walk { grid, from, to, .. }: &Walk, details: &mut Details) -> Option<u32> {
        let (walker, goals) = (&mut Walker::new(), &CellSet::of(&[*to]).ok()?);
        walker.start_to_any(grid, *from, goals).ok()?;
        let moves = details.finish(|| walker.resume_to_any(grid, goals, 1))?;
        walker.start_toward(grid, *from, *to).ok()?;
        details.finish(|| walker.resume_toward(grid, 1))?;
        details
            .in_slices(walker, grid, |way| way as u16)
            .filter(|&read| Some(read) == moves)
    }

    struct Floor(Grid<SIDE, SIDE, { words(SIDE) }>);

    impl Input for Floor {
        type Puzzle = FloorPuzzle;

        fn new(puzzle: &FloorPuzzle) -> Result<Self, InputError> {
            puzzle.grid().map(Self)
        }
    }

    /// The answer is the number of cells that are left.
    fn margin_rows(Floor(grid): &Floor, details: &mut Details) -> Option<u32> {
        let clear = grid.with_margin(Footprint::Square(RADIUS));
        black_box(&clear);
        details.stop_timer();
        Some(clear.floor().len() as u32)
    }

    fn margin_cells(Floor(grid): &Floor, details: &mut Details) -> Option<u32> {
        let around =
            |line: u8| (0..2 * RADIUS + 1).map(move |nth| (line + nth).wrapping_sub(RADIUS));
        let is_clear = |pos: Pos| {
            around(pos.row).all(|row| around(pos.col).all(|col| grid.is_floor(Pos::new(row, col))))
        };
        let clear = Floor(Grid::from_fn(grid.rows(), grid.cols(), is_clear).ok()?);
        black_box(&clear);
        details.stop_timer();
        Some(clear.0.floor().len() as u32)
    }
}

/// Grids whose rows take three words.
#[cfg(feature = "self-test")]
pub mod self_test {
    use crate::puzzles::floor::{KnownFloor, WIDE_COLS, WIDE_ROWS};
    use chip::score::{Score, Test};
    use gridstep::{CellSet, DistanceField, Footprint, Grid, Pos, Walker, words};

    pub const TESTS: &[Test] = &[test];

    const WORDS: usize = words(WIDE_COLS);

    fn grid_of(known: &KnownFloor) -> Grid<WIDE_ROWS, WIDE_COLS, WORDS> {
        let mut grid = Grid::open();
        for (row, bits) in (0..).zip(&known.floor) {
            grid.set_row_bits(row, bits).unwrap();
        }
        grid
    }

    fn test() -> Score {
        let (mut walker, mut field) = (Walker::new(), DistanceField::new());
        Score::new("Wide grids").on(c"floors", |score, known: &KnownFloor| {
            let (grid, from, to) = (grid_of(known), Pos::from(known.start), known.target.into());
            let moves = walker.moves(&grid, to, from).unwrap();
            score.expect("moves", moves, known.fewest);

            let (route, mut moves) = (walker.route(&grid, from, to).unwrap(), 0);
            let end = route
                .map(|route| gridstep::replay_route(&grid, from, route.inspect(|_| moves += 1)));
            let driven = (end == Some(Ok(to))).then_some(moves);
            score.expect("route", driven, known.fewest);

            field.fill(&grid, &CellSet::of(&[to]).unwrap()).unwrap();
            score.expect("field", field.moves(from).unwrap(), known.fewest);

            let clear = grid.with_margin(Footprint::Round(1)).floor().len();
            score.expect("margin", Some(clear as u32), known.clear);
        })
    }
}

/// Each function of any width is linked beside its narrow form.
#[cfg(feature = "no-panic")]
pub mod no_panic {
    pub fn link() {}
}
