//! Weighted walks, and calls to make on them, from a fuzzer's bytes.

use crate::checks::dice::{Lot, cell_on, mix, short, stray};
use crate::checks::generate;
use crate::checks::large::LargeWalk;
use crate::checks::puzzle::Puzzle;
use crate::reference::board::{Board, Cell, Table};
use crate::reference::weighted::Tariff;
use arbitrary::{Arbitrary, Result, Unstructured};

/// The least, one whose deque of due cells soon fills, the default, and a full word.
const SMALL_CAPACITIES: &[(usize, usize)] = &[(1, 1), (9, 3), (20, 20), (32, 32)];

/// A walk to solve, and what then happens to its solver.
#[derive(Clone, Debug)]
pub struct Script {
    pub walk: Puzzle,
    pub weights: Weights,
    pub tariff: Tariff,
    pub calls: Vec<Call>,
}

#[derive(Clone, Debug)]
pub enum Call {
    Cost,
    /// Solves, and reads so many moves from the iterator.
    Route(u8),
    Start,
    /// Moves the robot, and goes on with the last search as `Route` or `Start` would.
    RouteFrom(Cell, u8),
    StartFrom(Cell),
    Resume(u16),
    /// Calls `next_move` so many times.
    Read(u8),
    Rewind,
    /// Turns a wall into floor, or floor into a wall.
    Toggle(Cell),
    /// The same for a cell round the robot, as far as the route has been read.
    ToggleNearby(u8),
    Reweigh(Weights),
    Reprice(Tariff),
    MoveRobot(Cell),
    /// Makes every cell of an oblong of floor a goal, in place of the others.
    Goals(Cell, Cell),
}

/// A table of weights, in few bytes.
#[derive(Clone, Debug)]
pub struct Weights {
    /// Each square patch draws its weight from these.
    pub palette: Vec<u8>,
    pub patch_side: usize,
    pub seed: u8,
    pub exceptions: Vec<(Cell, u8)>,
}

impl Weights {
    pub fn even(weight: u8) -> Self {
        Self {
            palette: vec![weight],
            patch_side: 1,
            seed: 0,
            exceptions: Vec::new(),
        }
    }

    pub fn table(&self, board: &Board) -> Table<u8> {
        let mut table = board.table(1);
        for (row, col) in board.floor_cells() {
            let patch = (row / self.patch_side) << 16 | (col / self.patch_side) << 8;
            let noise = mix((patch | usize::from(self.seed)) as u64);
            table[(row, col)] = self.palette[noise as usize % self.palette.len()];
        }
        for &(cell, weight) in &self.exceptions {
            table[cell] = weight;
        }
        table
    }
}

impl Script {
    /// A named walk is solved at the highest prices, at none, and with weights that double them.
    fn of(walk: Puzzle) -> Self {
        let tariff = |straight, diagonal| Tariff { straight, diagonal };
        let calls = vec![
            Call::Reprice(tariff(0, Some(0))),
            Call::Route(1),
            Call::Reweigh(Weights::even(2)),
            Call::Reprice(tariff(48_000, Some(u16::MAX))),
            Call::Route(1),
            Call::RouteFrom((0, 1), 1),
        ];
        Self {
            walk,
            weights: Weights::even(1),
            tariff: tariff(u16::MAX, None),
            calls,
        }
    }
}

impl<'a> Arbitrary<'a> for Script {
    fn arbitrary(u: &mut Unstructured<'a>) -> Result<Self> {
        if let Some(walk) = LargeWalk::named(u) {
            return Ok(Self::of(walk));
        }
        let (lot, tariff) = (Lot::of(u), tariff(u)?);
        let is_large = u.ratio(1, 2)? && lot.affords(7, 1);
        let walk = match is_large {
            true => LargeWalk::arbitrary(u)?.0,
            false => small_walk(u, lot)?,
        };
        let weights = weights(u, walk.board.size())?;
        let count = u.int_in_range(0..=if is_large { 4 } else { 16 })?;
        let calls = (0..count).map(|_| call(u, walk.board.size()));
        Ok(Self {
            calls: calls.collect::<Result<_>>()?,
            walk,
            weights,
            tariff,
        })
    }
}

fn small_walk(u: &mut Unstructured<'_>, lot: Lot) -> Result<Puzzle> {
    let capacity = *u.choose(SMALL_CAPACITIES)?;
    let (mut rows, mut cols) = capacity;
    if u.arbitrary()? || !lot.affords(rows * cols, 40) {
        (rows, cols) = (
            u.int_in_range(1..=rows.min(9))?,
            u.int_in_range(1..=cols.min(9))?,
        );
    }
    let mut board = Board::new(rows, cols);
    let (from, goal) = (cell_on(u, board.size())?, cell_on(u, board.size())?);
    let walls = Weights {
        palette: [&[0][..], &[1; 8][..u.int_in_range(1..=8)?]].concat(),
        patch_side: *u.choose(&[1, 1, 2, 32])?,
        seed: u.arbitrary()?,
        exceptions: vec![(from, 1), (goal, 1)],
    };
    let is_floor = walls.table(&board);
    for cell in board.cells() {
        board.floor[cell] = is_floor[cell] != 0;
    }
    let walk = Puzzle {
        capacity,
        ..Puzzle::new(board, from, goal)
    };
    match u.ratio(1, 4)? {
        true => generate::placed(u, &walk),
        false => Ok(walk),
    }
}

fn tariff(u: &mut Unstructured<'_>) -> Result<Tariff> {
    let (straight, diagonal) = (short(u)?, short(u)?);
    let diagonal = *u.choose(&[None, Some(diagonal), Some(diagonal), Some(straight)])?;
    Ok(Tariff { straight, diagonal })
}

fn weights(u: &mut Unstructured<'_>, size: (usize, usize)) -> Result<Weights> {
    let palette = match u.int_in_range(0..=5)? {
        0 => vec![1],
        1 => vec![1, 2, 3],
        2 => vec![1, 1, u.int_in_range(1..=255)?],
        3 => vec![254, 255],
        4 => (1..=255).collect(),
        _ => vec![u.int_in_range(1..=255)?, u.int_in_range(1..=255)?],
    };
    let (patch_side, seed) = (*u.choose(&[1, 1, 3, 8])?, u.arbitrary()?);
    let exceptions = (0..u.int_in_range(0..=2)?).map(|_| {
        let weight = if u.ratio(1, 6)? { 0 } else { u.arbitrary()? };
        Ok((cell_on(u, size)?, weight))
    });
    Ok(Weights {
        palette,
        patch_side,
        seed,
        exceptions: exceptions.collect::<Result<_>>()?,
    })
}

fn call(u: &mut Unstructured<'_>, size: (usize, usize)) -> Result<Call> {
    Ok(match u.int_in_range(0..=21)? {
        0 => Call::Cost,
        1 => Call::Route(u.int_in_range(0..=7)?),
        2 | 3 => Call::Start,
        4..7 => Call::Resume(short(u)?),
        7 | 8 => Call::Read(*u.choose(&[1, 1, 3, 255])?),
        9 => Call::Rewind,
        10 => Call::Toggle(cell_on(u, size)?),
        11 => Call::ToggleNearby(u.arbitrary()?),
        12 => Call::Reweigh(weights(u, size)?),
        13 => Call::Reprice(tariff(u)?),
        14 => Call::MoveRobot(cell_on(u, size).and_then(|at| stray(u, at, size))?),
        15 => Call::Goals(cell_on(u, size)?, cell_on(u, size)?),
        16..20 => Call::RouteFrom(cell_on(u, size)?, u.int_in_range(0..=7)?),
        _ => Call::StartFrom(cell_on(u, size).and_then(|at| stray(u, at, size))?),
    })
}
