//! What the `mouse` target takes: a true maze, and all that can befall a mouse in it.

use crate::checks::dice::{Lot, cell_on, short, stray};
use crate::checks::generate::{self, Shape};
use crate::checks::input::drawn;
use crate::checks::puzzle::Puzzle;
use crate::checks::race::times;
use crate::reference::board::{Cell, Dir};
use crate::reference::race::Times;
use arbitrary::{Arbitrary, Result, Unstructured};

/// Smallest first. For `cargo test` it is one at which other checks compile the solvers that a mouse borrows.
const CAPACITIES: &[(usize, usize)] = match cfg!(fuzzing) {
    true => &[(32, 1), (5, 6), (16, 16), (32, 32)],
    false => &[(12, 16)],
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reading {
    True,
    Unsure,
    Wrong,
}

#[derive(Clone, Copy, Debug)]
pub enum Call {
    /// So many steps, each with these readings on the left, in front and on the right.
    Steps(u8, [Reading; 3]),
    /// A step after which the wheels slip, and the mouse stays in its cell.
    Slip,
    /// A step in calls of so many slices.
    Sliced(u16),
    /// A step with these readings, which is given up after so many slices.
    Abandon(u16, [Reading; 3]),
    /// The mouse is put down here, and is told so or not.
    Move(Cell, Dir, bool),
    /// It is asked for a run from here, which may be off the map.
    Run(Cell, Dir),
    SaveAndLoad,
    /// It loads a maze that has every real wall, and no passage proven.
    Brief,
    Reset,
}

#[derive(Clone, Debug)]
pub enum Best {
    ByMoves,
    /// At the puzzle's prices.
    ByTurns,
    ByTime(Box<Times>),
}

#[derive(Debug)]
pub struct Contest {
    pub puzzle: Puzzle,
    pub best: Best,
    pub calls: Vec<Call>,
}

impl Contest {
    /// The way that the mouse faces at the start.
    pub fn heading(&self) -> Dir {
        self.puzzle.heading.unwrap_or(Dir::Up)
    }
}

impl<'a> Arbitrary<'a> for Contest {
    fn arbitrary(u: &mut Unstructured<'a>) -> Result<Self> {
        let capacity = CAPACITIES[CAPACITIES.len() - 1];
        let fits = |it: &Puzzle| it.is_maze && it.board.rows.max(it.board.cols) <= capacity.0;
        if let Some(puzzle) = drawn(u).filter(fits) {
            // From the goal of a maze that it has not driven, it has the whole run to prove.
            let calls = vec![
                Call::Brief,
                Call::Move(puzzle.goals[0], Dir::Up, true),
                Call::Sliced(1),
            ];
            let (puzzle, best) = (Puzzle { capacity, ..puzzle }, Best::ByMoves);
            return Ok(Contest {
                puzzle,
                best,
                calls,
            });
        }
        let (lot, capacity) = (Lot::of(u), *u.choose(CAPACITIES)?);
        let most = *u.choose(&[4, 6, 6, 6, 8, 16, 32])?;
        let mut side =
            |capacity: usize| u.int_in_range(capacity.min(most / 2)..=capacity.min(most));
        let mut size = (side(capacity.0)?, side(capacity.1)?);
        if !lot.affords((size.0 * size.1).pow(2), 30 * 30) {
            size = (size.0.min(5), size.1.min(5));
        }
        let mut puzzle = generate::walk_on(u, Shape::exactly(size, capacity), true)?;
        if lot.affords(500, 1) {
            puzzle = generate::serpentine(u, capacity)?;
        } else if u.ratio(1, 8)? {
            puzzle = generate::placed(u, &puzzle)?;
        }
        let best = match u.int_in_range(0..=7)? {
            0..6 => Best::ByMoves,
            6 => Best::ByTurns,
            _ => Best::ByTime(Box::new(times(u)?)),
        };
        // In half of the contests no reading is wrong, so that the run must be a best one.
        let readings = *u.choose(&[2, 3])?;
        let calls = (0..u.len().min(16)).map(|_| call(u, puzzle.board.size(), readings));
        let calls = calls.collect::<Result<_>>()?;
        Ok(Contest {
            puzzle,
            best,
            calls,
        })
    }
}

fn call(u: &mut Unstructured<'_>, size: (usize, usize), kinds: usize) -> Result<Call> {
    let readings = &[Reading::True, Reading::Unsure, Reading::Wrong][..kinds];
    let three = |u: &mut Unstructured<'_>| {
        let mut one = || u.choose(readings).copied();
        Ok([one()?, one()?, one()?])
    };
    Ok(match u.int_in_range(0..=19)? {
        0..4 => Call::Steps(u.int_in_range(1..=16)?, [Reading::True; 3]),
        4..11 => {
            let readings = three(u)?;
            Call::Steps(u.int_in_range(1..=3)?, readings)
        }
        11 if kinds == 3 => Call::Slip,
        11..14 => Call::Sliced(short(u)?.max(1)),
        14 => Call::Abandon(u.int_in_range(0..=200)?, three(u)?),
        15 => Call::Move(cell_on(u, size)?, *u.choose(&Dir::ALL)?, u.arbitrary()?),
        16..18 => {
            let cell = cell_on(u, size)?;
            Call::Run(stray(u, cell, size)?, *u.choose(&Dir::ALL)?)
        }
        18 => *u.choose(&[Call::SaveAndLoad, Call::Brief])?,
        _ => Call::Reset,
    })
}
