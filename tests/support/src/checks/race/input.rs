//! What the `race` target takes: a map, times, and calls to make in any order.

use super::dynamics;
use crate::checks::dice::{Lot, cell_on, mix, short, stray};
use crate::checks::generate::{self, Shape};
use crate::checks::input::drawn;
use crate::checks::puzzle::Puzzle;
use crate::checks::rig::CAPACITIES;
use crate::reference::board::{Board, Cell, Dir, Edge};
use crate::reference::race::{Diagonals, Times};
use arbitrary::{Arbitrary, Result, Unstructured};
use gridstep::{DiagonalTimes, Dynamics, RunTimes};
use std::array::from_fn;

#[derive(Clone, Copy, Debug)]
pub enum Call {
    Start,
    /// From this cell if it is off the map, or else with no goals.
    BadStart(Cell),
    Resume(u16),
    NextMove,
    NextManeuver,
    Rewind,
    /// Opens or closes a wall of the map, by the number of its cell.
    Toggle(usize, Dir),
    /// Closes the wall that this move of the run passes.
    Block(usize),
}

#[derive(Debug)]
pub struct RaceInput {
    pub puzzle: Puzzle,
    /// One racer solves the puzzle under each in turn.
    pub mice: Vec<Times>,
    pub calls: Vec<Call>,
    /// Any numbers, for `RunTimes::from_dynamics`.
    pub dynamics: Option<Dynamics>,
}

impl RaceInput {
    /// A drawn puzzle meets ten mice, the same each time.
    pub fn drawn(puzzle: Puzzle) -> RaceInput {
        let noise = Vec::from_iter((0..999).map(|index| mix(index) as u8));
        let u = &mut Unstructured::new(&noise);
        let mut mice = Vec::from_iter((0..8).map_while(|_| times(u).ok()));
        mice.extend(slowest_mice());
        let calls = vec![Call::Start, Call::Resume(1), Call::NextManeuver];
        RaceInput {
            puzzle,
            mice,
            calls,
            dynamics: None,
        }
    }
}

impl<'a> Arbitrary<'a> for RaceInput {
    fn arbitrary(u: &mut Unstructured<'a>) -> Result<Self> {
        if let Some(puzzle) = drawn(u).filter(|puzzle| !puzzle.is_large()) {
            return Ok(RaceInput::drawn(puzzle));
        }
        let (lot, mut mice) = (Lot::of(u), vec![times(u)?]);
        let (kind, mut shape) = (u.int_in_range(0..=7)?, Shape::arbitrary(u)?);
        // On open floor, the reference has a state for each length of each stretch.
        let states = |cells: usize| cells * cells.isqrt();
        if !lot.affords(
            states(shape.cells()),
            states(if kind < 3 { 25 } else { 64 }),
        ) {
            let size = (u.int_in_range(3..=6)?, u.int_in_range(3..=6)?);
            shape = Shape::in_any_capacity(u, size)?;
        }
        let mut puzzle = match kind {
            0..3 => open_floor(u, shape)?,
            3 if lot.affords(8, 1) => {
                let size = *u.choose(CAPACITIES)?;
                generate::serpentine(u, size)?
            }
            3 if lot.affords(3, 1) => track(u)?,
            _ => generate::walk(u, shape)?,
        };
        if kind < 3 {
            // Times add little coverage, so a corpus keeps few kinds. These are new for each input.
            mice.push(times(&mut Unstructured::new(&lot.noise()))?);
        }
        if u.ratio(1, 6)? {
            puzzle = generate::placed(u, &puzzle)?;
        }
        let dynamics = Some(dynamics::any(u)?);
        let count = u.len().min(if kind < 3 { 0 } else { 24 });
        let calls = (0..count).map(|_| call(u, &puzzle));
        Ok(RaceInput {
            calls: calls.collect::<Result<_>>()?,
            puzzle,
            mice,
            dynamics,
        })
    }
}

/// A few straights and diagonals of any length, cut through a solid maze of the largest size.
fn track(u: &mut Unstructured<'_>) -> Result<Puzzle> {
    let mut board = Board::filled((32, 32), true, Edge::Closed);
    let lines = [0, 31, 1, 30, 16];
    let start = (*u.choose(&lines)?, *u.choose(&lines)?);
    let mut at = start;
    for _ in 0..u.int_in_range(1..=4)? {
        let along_col = if at.0 < 16 { Dir::Down } else { Dir::Up };
        let along_row = if at.1 < 16 { Dir::Right } else { Dir::Left };
        let ways = [
            *u.choose(&[along_col, along_row])?,
            *u.choose(&[along_row, along_col])?,
        ];
        for way in ways.into_iter().cycle().take(u.int_in_range(1..=63)?) {
            let Some(next) = board.neighbor(at, way) else {
                break;
            };
            board.set_edge(at, way, Edge::Open);
            at = next;
        }
    }
    Ok(Puzzle {
        is_maze: true,
        ..Puzzle::new(board, start, at)
    })
}

/// A run across a maze with a few walls. That is where stretches compete.
fn open_floor(u: &mut Unstructured<'_>, shape: Shape) -> Result<Puzzle> {
    let mut puzzle = generate::blank(u, shape)?;
    let (size, seed) = (puzzle.board.size(), u.arbitrary::<u16>()?);
    puzzle.is_maze = true;
    let walls = size.0 * size.1 * u.int_in_range(0..=8)? / 16;
    for dice in (0..walls).map(|nth| mix(u64::from(seed) << 16 | nth as u64) as usize) {
        let cell = ((dice >> 8) % size.0, (dice >> 20) % size.1);
        puzzle.flip(cell, Dir::ALL[dice % 4]);
    }
    let Board { rows, cols, .. } = puzzle.board;
    let from = cell_on(u, size)?;
    let far = |line, lines: usize| if line < lines / 2 { lines - 1 } else { 0 };
    puzzle.start.player = from;
    puzzle.goals[0] = (far(from.0, rows), far(from.1, cols));
    Ok(puzzle)
}

fn call(u: &mut Unstructured<'_>, puzzle: &Puzzle) -> Result<Call> {
    Ok(match u.int_in_range(0..=31)? {
        0..9 => Call::NextManeuver,
        9..18 => Call::NextMove,
        18..23 => Call::Resume(short(u)?),
        23..26 => Call::Start,
        26..28 => Call::Rewind,
        28..30 => Call::Block(u.int_in_range(0..=15)?),
        30 => Call::Toggle(u.int_in_range(0..=1023)?, *u.choose(&Dir::ALL)?),
        _ => Call::BadStart(stray(u, puzzle.start.player, puzzle.board.size())?),
    })
}

/// A real mouse's times, or any. Most share one scale, so that no single maneuver decides the run.
pub fn times(u: &mut Unstructured<'_>) -> Result<Times> {
    if u.ratio(1, 3)? {
        let real = RunTimes::from_dynamics(dynamics::real(u)?);
        return Ok(times_of(&real.expect("a real mouse has times")));
    }
    let scale = *u.choose(&[0, 0, 2, 9, 300, 300, 30_000, 65_535])?;
    let time = |u: &mut Unstructured<'_>| match scale {
        0 => short(u),
        _ => Ok((u32::from(u.arbitrary::<u8>()?) * scale / 255) as u16),
    };
    let mut times = Times {
        straight: table(u, time)?,
        turn: [time(u)?, time(u)?],
        diagonals: None,
    };
    if u.ratio(3, 4)? {
        times.diagonals = Some(Diagonals {
            diagonal: table(u, time)?,
            first: [time(u)?, time(u)?],
            last: [time(u)?, time(u)?],
            diagonal90: time(u)?,
        });
    }
    Ok(times)
}

/// One takes the longest for everything. For the other, every second length of a diagonal is free.
fn slowest_mice() -> [Times; 2] {
    let slow = [u16::MAX; 2];
    let jagged = Diagonals {
        diagonal: from_fn(|entry| [u16::MAX, 0][entry % 2]),
        first: slow,
        last: slow,
        diagonal90: u16::MAX,
    };
    [None, Some(jagged)].map(|diagonals| Times {
        straight: [u16::MAX; 32],
        turn: slow,
        diagonals,
    })
}

/// A table that rises evenly, rises ever slower, falls, is jagged, ends in a cliff, is noise, or is
/// noise with a few bargains.
fn table<const LEN: usize>(
    u: &mut Unstructured<'_>,
    time: impl Fn(&mut Unstructured<'_>) -> Result<u16>,
) -> Result<[u16; LEN]> {
    let (unit, style) = (u32::from(time(u)?), u.arbitrary::<u8>()?);
    Ok(from_fn(|entry| {
        let cells = entry as u32 + 1;
        let noise = mix(u64::from(style) << 8 | u64::from(cells)) as u32;
        let time = match style % 7 {
            0 => unit * cells,
            1 => unit * (64 * cells).isqrt() / 8,
            2 => unit / cells,
            3 => unit * (cells % 2),
            4 if cells <= u32::from(style) / 7 => cells,
            4 => unit,
            5 => noise % (unit + 1),
            _ => unit * (noise % 4),
        };
        time.try_into().unwrap_or(u16::MAX)
    }))
}

pub fn times_of(times: &RunTimes) -> Times {
    Times {
        straight: times.straight,
        turn: [times.turn90, times.turn180],
        diagonals: times.diagonals.as_ref().map(|times| Diagonals {
            diagonal: times.diagonal,
            first: [times.in45, times.in135],
            last: [times.out45, times.out135],
            diagonal90: times.diagonal90,
        }),
    }
}

pub fn run_times(times: &Times) -> RunTimes {
    RunTimes {
        straight: times.straight,
        turn90: times.turn[0],
        turn180: times.turn[1],
        diagonals: times.diagonals.as_ref().map(|times| DiagonalTimes {
            diagonal: times.diagonal,
            in45: times.first[0],
            in135: times.first[1],
            out45: times.last[0],
            out135: times.last[1],
            diagonal90: times.diagonal90,
        }),
    }
}
