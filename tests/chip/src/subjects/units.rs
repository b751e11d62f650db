//! Ten units that chase one target on a game's screen: by one search, and by ten.

#![cfg_attr(not(any(feature = "host", feature = "probes")), allow(dead_code))]

use crate::puzzles::{Cell, floor::FloorPuzzle};
use bytemuck::{Pod, Zeroable};

const ROWS: usize = 25;
const COLS: usize = 40;

/// Every cell weighs 1.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Chase {
    walk: FloorPuzzle,
    units: [Cell; 10],
    straight: u8,
    /// 0 if there are no diagonals.
    diagonal: u8,
}

#[cfg(feature = "host")]
pub mod host {
    use super::{COLS, Chase, ROWS};
    use crate::cases::{answers::place, floors};
    use crate::prelude::*;
    use crate::puzzles::Cell;
    use support::reference::weighted::{Tariff, least_cost};

    /// The name of a mean, and its prices.
    const KINDS: [(&str, u8, u8); 3] = [("straight", 1, 0), ("mean", 5, 7), ("equal", 1, 1)];

    const COLUMNS: &[Column] = &[
        Figure("No diagonals", "straight"),
        SpeedUp("Speed-up", "straight"),
        Figure("At 5 and 7", "mean"),
        SpeedUp("Speed-up", "mean"),
        Figure("At 1 and 1", "equal"),
        SpeedUp("Speed-up", "equal"),
        Figure("Slowest", "slowest"),
        Figure("Longest call", "call"),
        Figure("Flash", "flash"),
    ];

    pub fn cases() -> Vec<CaseFile> {
        Vec::new()
    }

    pub fn groups() -> Vec<Group> {
        let probe = |name, title| Probe {
            is_baseline: name == "units-apart",
            parts: Some(Parts::borrowed(&["weighted_walker"])),
            ..Probe::new(name, title, "10", |_| KINDS.map(set).into())
        };
        let probes = [
            probe("units-together", "route_from"),
            probe("units-apart", "route"),
            // Timing its calls slows it, so it has no totals.
            Probe::new("units-sliced", "start_from", "10", |_| {
                KINDS.map(|kind| set(kind).toward(None, &[])).into()
            }),
        ];
        let table = Table::of_probes("units", "Units|Call", COLUMNS);
        vec![Group::new("units", probes, [table])]
    }

    fn set((mean, straight, diagonal): (&'static str, u8, u8)) -> Set {
        let trial = |(seed, (name, walk)): (u64, floors::Named)| {
            let board = walk.board();
            let tariff = Tariff {
                straight: straight.into(),
                diagonal: (diagonal != 0).then_some(diagonal.into()),
            };
            // With even weights, a route costs the same both ways.
            let costs = least_cost(&board, &board.table(1), tariff, place(walk.target));
            let joined = Vec::from_iter(board.cells().filter(|&cell| costs[cell].is_some()));
            let mut rng = fastrand::Rng::with_seed(seed);
            let units = [(); 10].map(|()| joined[rng.u32(..joined.len() as u32) as usize]);
            let total = units.iter().map(|&unit| Some(costs[unit]? as u32)).sum();
            let chase = Chase {
                walk,
                units: units.map(|(row, col)| Cell::new(row as u8, col as u8)),
                straight,
                diagonal,
            };
            Trial::new((format!("{mean}-{name}"), chase), move |_, outcome| {
                outcome.expect(total)
            })
        };
        let walks = (0..).zip(floors::in_each_style(ROWS, COLS));
        Set::new(walks, trial).toward(Some(mean), &["slowest"])
    }
}

/// Each unit reads its first move. The answer is the sum of the costs.
#[cfg(feature = "probes")]
pub mod probes {
    use super::{COLS, Chase, ROWS};
    use chip::probing::{Details, Input};
    use core::cell::RefCell;
    use gridstep::{CellSet, Grid, InputError, MovePrices, Pos, WeightedWalker, words};

    chip::probes! { units_together, units_apart, units_sliced }

    const WORDS: usize = words(COLS);

    pub struct Game {
        grid: Grid<ROWS, COLS, WORDS>,
        goals: CellSet<ROWS, COLS, WORDS>,
        units: [Pos; 10],
        prices: MovePrices,
        walker: RefCell<WeightedWalker<ROWS, COLS, WORDS>>,
    }

    impl Input for Game {
        type Puzzle = Chase;

        fn new(chase: &Chase) -> Result<Self, InputError> {
            Ok(Self {
                grid: chase.walk.grid()?,
                goals: CellSet::of(&[chase.walk.target.into()])?,
                units: chase.units.map(Pos::from),
                prices: MovePrices {
                    straight: chase.straight.into(),
                    diagonal: (chase.diagonal != 0).then_some(chase.diagonal.into()),
                },
                walker: RefCell::default(),
            })
        }
    }

    fn units_together(game: &Game, details: &mut Details) -> Option<u32> {
        let mut walker = game.walker.borrow_mut();
        (walker.start(&game.grid, game.units[0], &game.goals, game.prices)).ok()?;
        let chase = |&unit| {
            let mut route = walker.route_from(&game.grid, &|_| 1, unit).ok()??;
            details.push(route.next().map_or(8, |bearing| bearing as u16));
            Some(route.cost())
        };
        game.units.iter().map(chase).sum()
    }

    fn units_sliced(game: &Game, details: &mut Details) -> Option<u32> {
        let mut walker = game.walker.borrow_mut();
        (walker.start(&game.grid, game.units[0], &game.goals, game.prices)).ok()?;
        let chase = |&unit| {
            details.time(|| walker.start_from(&game.grid, unit)).ok()?;
            details.finish(|| walker.resume(&game.grid, &|_| 1, 1))?
        };
        game.units.iter().map(chase).sum()
    }

    fn units_apart(game: &Game, details: &mut Details) -> Option<u32> {
        let mut walker = game.walker.borrow_mut();
        let chase = |&unit| {
            let route = walker.route(&game.grid, &|_| 1, unit, &game.goals, game.prices);
            let mut route = route.ok()??;
            details.push(route.next().map_or(8, |bearing| bearing as u16));
            Some(route.cost())
        };
        game.units.iter().map(chase).sum()
    }
}

/// The subject `weighted` tests and links `route_from`, with the walker's other calls.
#[cfg(feature = "self-test")]
pub mod self_test {
    pub const TESTS: &[chip::score::Test] = &[];
}

#[cfg(feature = "no-panic")]
pub mod no_panic {
    pub fn link() {}
}
