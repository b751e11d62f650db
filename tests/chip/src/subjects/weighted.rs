//! `WeightedWalker` with its route, beside a heap A*. Both read their weights from a table.

#[cfg(feature = "probes")]
#[path = "../baselines/weighted.rs"]
mod baseline;

#[cfg(feature = "host")]
pub mod host {
    use crate::cases::{floors, weighted, weighted::Ground};
    use crate::prelude::*;
    use crate::puzzles::weighted::WeightedPuzzle;
    use crate::{build::M3, tables};

    /// The name of a mean, its ground, and the price of a diagonal, if there are any.
    const KINDS: [(&str, Ground, Option<u8>); 5] = [
        ("zones", Ground::Zones, None),
        ("mean", Ground::Zones, Some(7)),
        ("even", Ground::Even, Some(7)),
        ("noise", Ground::Noise, Some(7)),
        ("equal", Ground::Even, Some(5)),
    ];

    const COLUMNS: &[Column] = &[
        Figure("Zones", "zones"),
        Figure("With diagonals", "mean"),
        SpeedUp("Speed-up", "mean"),
        Figure("Even", "even"),
        Figure("Noise", "noise"),
        Figure("Equal", "equal"),
        Figure("Slowest", "slowest"),
    ];

    pub fn cases() -> Vec<CaseFile> {
        vec![CaseFile::new("weighted", weighted::known())]
    }

    pub fn groups() -> Vec<Group> {
        let mut probes = Vec::new();
        for side in [20, 64, 255] {
            probes.push(probe("weighted-route", "WeightedWalker::route", side));
            probes.push(probe("weighted-astar", "weighted_astar", side));
        }
        probes.push(probe("weighted-sliced", "WeightedWalker::resume", 255));
        let speed = Table::of_probes("weighted", "Map|Solver", COLUMNS);
        // Only the sliced probe has its solver on the stack, so only its RAM is the whole.
        let limits = Table::new("weighted-limits", |_, figures| {
            let sliced = |figure| figures.get(M3, "weighted-sliced-255", figure);
            let flash = figures.get(M3, "weighted-route-64", "flash");
            let header = "Longest call at 255×255|RAM at 255×255|Flash at 64×64";
            tables::of_numbers(header, [([], [sliced("call"), sliced("ram"), flash])])
        });
        vec![Group::new("weighted", probes, [speed, limits])]
    }

    fn probe(name: &str, title: &'static str, side: u8) -> Probe {
        let is_sliced = name == "weighted-sliced";
        let sets = move |_| {
            // On the largest maps, one of each style is enough.
            let every = if side > 64 { 8 } else { 1 };
            let walks = Vec::from_iter(floors::generated(side).into_iter().step_by(every));
            let set = |(mean, ground, diagonal): (_, Ground, _)| {
                let set = Set::new(ground.under(&walks, diagonal), trial);
                match is_sliced {
                    // Timing its calls slows it, so it has no totals.
                    true => set.toward(None, &[]),
                    false => set.toward(Some(mean), &["slowest"]),
                }
            };
            KINDS.map(set).into()
        };
        Probe {
            is_baseline: name == "weighted-astar",
            parts: (name == "weighted-route" && side == 64)
                .then_some(Parts::own(&["weighted_walker"])),
            painted_bytes: 4096 + 20 * u32::from(side).pow(2),
            from_folder: Some(Box::new(move |folder| {
                let walks = Ground::Even.under(&floors::from_folder(folder, side)?, Some(7));
                Ok(Set::new(walks, trial))
            })),
            ..Probe::at_side(name, title, ("WEIGHTED_SIDE", side), sets)
        }
    }

    fn trial(walk: (String, WeightedPuzzle)) -> Trial {
        Trial::new(walk, |puzzle, outcome| {
            let right = remembered("weighted", puzzle, || puzzle.least_cost());
            outcome.expect(right)?;
            let paid = puzzle.cost_of(&outcome.details);
            ensure!(paid == right, "the route is wrong");
            Ok(())
        })
    }
}

/// Firmware keeps memory this large in a `static`, so what either search can reuse as it is lies in
/// the input, and zeroing it is not counted. The sliced probe has its solver on the stack, to weigh it.
#[cfg(feature = "probes")]
pub mod probes {
    use super::baseline::weighted_astar;
    use crate::puzzles::weighted::WeightedPuzzle;
    use chip::probing::{Details, Input};
    use core::cell::RefCell;
    use gridstep::{CellSet, Grid, InputError, MovePrices, Pos, WeightedWalker, words};

    chip::probes! { weighted_route, weighted_sliced, weighted_astar }

    pub const SIDE: usize = chip::probing::setting(option_env!("WEIGHTED_SIDE"), 20);
    const WORDS: usize = words(SIDE);

    pub struct Walk {
        pub from: Pos,
        pub to: Pos,
        pub prices: MovePrices,
        grid: Grid<SIDE, SIDE, WORDS>,
        goals: CellSet<SIDE, SIDE, WORDS>,
        /// 0 on walls, so that it is the baseline's whole map.
        weights: [[u8; SIDE]; SIDE],
        pub arrows: RefCell<[[u8; SIDE]; SIDE]>,
        walker: RefCell<WeightedWalker<SIDE, SIDE, WORDS>>,
    }

    impl Input for Walk {
        type Puzzle = WeightedPuzzle;

        fn new(puzzle: &WeightedPuzzle) -> Result<Self, InputError> {
            let (grid, to) = (puzzle.walk.grid()?, puzzle.walk.target.into());
            let weight = |row: usize, col: usize| {
                puzzle.weights[row][col] * u8::from(grid.is_floor(Pos::new(row as u8, col as u8)))
            };
            Ok(Self {
                from: puzzle.walk.start.into(),
                to,
                prices: MovePrices {
                    straight: puzzle.straight.into(),
                    diagonal: (puzzle.diagonal != 0).then_some(puzzle.diagonal.into()),
                },
                goals: CellSet::of(&[to])?,
                weights: core::array::from_fn(|row| core::array::from_fn(|col| weight(row, col))),
                grid,
                arrows: RefCell::new([[0; SIDE]; SIDE]),
                walker: RefCell::default(),
            })
        }
    }

    impl Walk {
        /// 0 off the map too.
        #[inline(always)]
        pub fn weight(&self, row: usize, col: usize) -> u8 {
            let weight = self.weights.get(row).and_then(|row| row.get(col));
            weight.copied().unwrap_or(0)
        }
    }

    fn weighted_route(walk: &Walk, details: &mut Details) -> Option<u32> {
        let weights = |at: Pos| walk.weight(at.row.into(), at.col.into());
        let mut walker = walk.walker.borrow_mut();
        let route = walker.route(&walk.grid, &weights, walk.from, &walk.goals, walk.prices);
        let route = route.ok()??;
        let cost = route.cost();
        details.write(route.map(|bearing| bearing as u16));
        Some(cost)
    }

    fn weighted_sliced(walk: &Walk, details: &mut Details) -> Option<u32> {
        let weights = |at: Pos| walk.weight(at.row.into(), at.col.into());
        let (mut walker, grid) = (WeightedWalker::new(), &walk.grid);
        // `start` makes one pass over the rows, as every solver's does, and is not a slice.
        walker
            .start(grid, walk.from, &walk.goals, walk.prices)
            .ok()?;
        details.in_slices(&mut walker, &(grid, &weights), |bearing| bearing as u16)
    }
}

/// Rows of two words, in one call and in slices.
#[cfg(feature = "self-test")]
pub mod self_test {
    use crate::puzzles::weighted::KnownWeighted;
    use chip::score::{Score, Test};
    use gridstep::{CellSet, Grid, InputError, MovePrices, Pos, WeightedWalker, words};

    pub const TESTS: &[Test] = &[test];

    const ROWS: usize = KnownWeighted::ROWS;
    const COLS: usize = KnownWeighted::COLS;

    fn test() -> Score {
        let mut walker = WeightedWalker::<ROWS, COLS, { words(COLS) }>::new();
        Score::new("WeightedWalker").on(c"weighted", |score, known: &KnownWeighted| {
            let weights = |at: Pos| known.weights[usize::from(at.row)][usize::from(at.col)];
            let grid = Grid::from_fn(ROWS as u8, COLS as u8, |at| weights(at) != 0).unwrap();
            let goals = CellSet::of(&known.goals.map(Pos::from)).unwrap();
            let prices = MovePrices {
                straight: known.straight,
                diagonal: (known.has_diagonals != 0).then_some(known.diagonal),
            };
            let from = known.start.into();
            let cost = match walker.cost(&grid, &weights, from, &goals, prices) {
                Err(InputError::CostOverflow) => Some(KnownWeighted::TOO_DEAR),
                outcome => outcome.unwrap(),
            };
            score.expect("cost", cost, known.cost);
            if known.cost >= KnownWeighted::TOO_DEAR {
                return;
            }

            // The search sets out for the first floor cell, and is turned toward the start.
            let other = grid.floor().iter().next().unwrap();
            walker.start(&grid, other, &goals, prices).unwrap();
            _ = walker.resume(&grid, &weights, 20).unwrap();
            walker.start_from(&grid, from).unwrap();
            score.expect_in_slices(&mut walker, &(&grid, &weights), known.cost, |route| {
                let (mut at, mut paid) = (from, 0);
                for bearing in route {
                    at = at.neighbor_at(bearing)?;
                    let price = bearing
                        .direction()
                        .map_or(prices.diagonal, |_| Some(prices.straight));
                    paid += u32::from(price?) * u32::from(weights(at));
                }
                goals.contains(at).then_some(paid)
            });
        })
    }
}

#[cfg(feature = "no-panic")]
pub mod no_panic {
    use chip::opaque::*;
    use gridstep::{Bearing, Direction, Grid, MovePrices, Pos, WeightedRoute, WeightedWalker};

    pub fn link() {
        in_bss!(WeightedWalker);
        value::<(Bearing, MovePrices)>();
        ordered::<Bearing>();
        display::<Bearing>();
        keep(Bearing::from(any::<Direction>()));
        calls! { Bearing: direction, is_diagonal }
        calls! { Pos: neighbor_at }
        calls! { MovePrices: straight, with_diagonals }

        sized::<20, 20, 1>();
        sized::<9, 65, 3>();
        if cfg!(capacities) {
            sized::<1, 3, 1>();
            sized::<255, 255, 8>();
        }
    }

    #[inline(never)]
    fn sized<const R: usize, const C: usize, const W: usize>() {
        let weights = any::<&fn(Pos) -> u8>();
        solver::<WeightedWalker<R, C, W>>();
        search::<WeightedWalker<R, C, W>, (&Grid<R, C, W>, &fn(Pos) -> u8)>();
        calls! {
            WeightedWalker<R, C, W>: new, cost(_, _, weights, _, _, _), route(_, _, weights, _, _, _),
            route_from(_, _, weights, _), start, start_from, resume(_, _, weights, _),
            next_move(_, _, weights), rewind, end,
        }
        debug::<WeightedRoute<R, C, W>>();
        exact_size(any::<&WeightedRoute<R, C, W>>());
        calls! { WeightedRoute<R, C, W>: cost }
    }
}
