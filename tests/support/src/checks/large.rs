//! The `large` target: `Walker` and `DistanceField` against the reference, past 32 rows or columns.

use super::dice::{Lot, cell_on};
use super::generate::{self, Shape};
use super::input::{drawn, text};
use super::puzzle::Puzzle;
use super::rig::{LARGE_CAPACITIES, Solver, capacities_for};
use super::{field, solve};
use crate::reference::floors::{self, Style};
use arbitrary::{Arbitrary, Result, Unstructured};

#[cfg_attr(not(fuzzing), inline)]
pub fn check(puzzle: &Puzzle) {
    solve::check(Solver::Walker, puzzle);
    field::check(puzzle);
}

/// A walk on a grid, at one of the [`LARGE_CAPACITIES`].
#[derive(Debug)]
pub struct LargeWalk(pub Puzzle);

impl LargeWalk {
    /// From the first floor cell to the last, on a map that fills its capacity.
    pub fn across(style: Style, capacity: (usize, usize), seed: u64) -> Puzzle {
        let board = floors::generate(style, capacity.0, capacity.1, seed);
        let floor = board.floor_cells();
        let walk = Puzzle::new(board, floor[0], floor[floor.len() - 1]);
        Puzzle { capacity, ..walk }
    }

    /// The walk across a map that the remaining bytes name, as `stairs 255x255` does.
    pub fn named(u: &Unstructured<'_>) -> Option<Puzzle> {
        let (style, size) = text(u)?.trim().split_once(' ')?;
        let style = match style {
            "open" => Style::Scattered { percent: 0 },
            "stairs" => Style::Stairs,
            "spiral" => Style::Spiral,
            "comb" => Style::Comb { pitch: 2, hook: 1 },
            "rake" => Style::Comb { pitch: 5, hook: 2 },
            _ => return None,
        };
        let is_named = |(rows, cols): &&(usize, usize)| size == format!("{rows}x{cols}");
        let capacity = *LARGE_CAPACITIES.iter().find(is_named)?;
        Some(Self::across(style, capacity, 0))
    }
}

/// The cells that a run can afford on average.
const BUDGET: usize = 200;

impl<'a> Arbitrary<'a> for LargeWalk {
    fn arbitrary(u: &mut Unstructured<'a>) -> Result<Self> {
        if let Some(walk) = Self::named(u).or_else(|| drawn(u).filter(Puzzle::is_large)) {
            return Ok(LargeWalk(walk));
        }
        let (lot, capacity) = (Lot::of(u), *u.choose(LARGE_CAPACITIES)?);
        let size = match u.ratio(1, 3)? {
            true => cell_on(u, capacity).map(|last| (last.0 + 1, last.1 + 1))?,
            false => capacity,
        };
        let mut walk = if lot.affords(size.0 * size.1 * (1 + size.0 * size.1 / 30_000), BUDGET) {
            // Only by lot do the longest routes come often enough.
            let noise = lot.noise();
            let noise = &mut Unstructured::new(&noise);
            match noise.ratio(1, 2)? {
                true => Self::across(style(noise)?, size, noise.arbitrary()?),
                false => anywhere(u, size)?,
            }
        } else {
            let size = (u.int_in_range(2..=6)?, u.int_in_range(2..=12)?);
            let small = generate::walk_on(u, Shape::exactly(size, size), false)?;
            let mut capacities = capacities_for(LARGE_CAPACITIES, size);
            capacities.retain(|&(rows, cols)| lot.affords(rows * cols, 8 * BUDGET));
            let capacity = *u.choose(&capacities)?;
            return generate::placed(u, &Puzzle { capacity, ..small }).map(LargeWalk);
        };
        walk.capacity = capacity;
        Ok(LargeWalk(walk))
    }
}

fn anywhere(u: &mut Unstructured<'_>, size: (usize, usize)) -> Result<Puzzle> {
    let mut board = floors::generate(style(u)?, size.0, size.1, u.arbitrary::<u16>()?.into());
    for _ in 0..u.int_in_range(0..=7)? {
        board.floor[cell_on(u, size)?] ^= true;
    }
    let from = cell_on(u, size)?;
    board.floor[from] = true;
    let floor = board.floor_cells();
    let goals = (0..*u.choose(&[1, 1, 2, 4])?).map(|_| u.choose(&floor).copied());
    Ok(Puzzle {
        goals: goals.collect::<Result<_>>()?,
        ..Puzzle::new(board, from, from)
    })
}

fn style(u: &mut Unstructured<'_>) -> Result<Style> {
    Ok(match u.int_in_range(0..=12)? {
        0..4 => Style::Scattered {
            percent: u.int_in_range(0..=40)?,
        },
        4 => Style::Rooms,
        5 => Style::Furniture,
        6 => Style::Shelves,
        7 | 8 => Style::Maze {
            width: u.int_in_range(1..=3)?,
            percent_open: *u.choose(&[0, 2, 10, 40])?,
        },
        9 => Style::Folded {
            along_rows: u.arbitrary()?,
        },
        10 => Style::Stairs,
        11 => Style::Spiral,
        _ => Style::Comb {
            pitch: *u.choose(&[2, 3, 5, 5, 6])?,
            hook: *u.choose(&[1, 2, 2, 20])?,
        },
    })
}
