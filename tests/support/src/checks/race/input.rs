//! What the `race` target takes: a map, times, and calls to make in any order.

use crate::checks::generate::{self, Shape};
use crate::checks::input::drawn;
use crate::checks::puzzle::Puzzle;
use crate::checks::rig::CAPACITIES;
use crate::reference::board::Dir;
use crate::reference::race::{Diagonals, Times};
use arbitrary::{Arbitrary, Result, Unstructured};
use gridstep::{__layout as layout, DiagonalTimes, RunTimes};
use std::array::from_fn;

#[derive(Clone, Copy, Debug)]
pub enum Call {
    Start,
    /// With no goals, which is an error.
    BadStart,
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
}

impl RaceInput {
    /// A drawn puzzle meets a few dozen mice, the same each time.
    pub fn drawn(puzzle: Puzzle) -> RaceInput {
        let noise = Vec::from_iter((0..999).map(|index| scramble(index) as u8));
        let u = &mut Unstructured::new(&noise);
        let mut mice = Vec::from_iter((0..24).map_while(|_| times(u).ok()));
        mice.extend(slowest_mice());
        let calls = vec![Call::Start, Call::Resume(1), Call::NextManeuver];
        RaceInput {
            puzzle,
            mice,
            calls,
        }
    }
}

impl<'a> Arbitrary<'a> for RaceInput {
    fn arbitrary(u: &mut Unstructured<'a>) -> Result<Self> {
        if let Some(puzzle) = drawn(u) {
            return Ok(RaceInput::drawn(puzzle));
        }
        let mice = vec![times(u)?];
        let puzzle = if u.ratio(31, 32)? {
            let shape = Shape::arbitrary(u, 1)?;
            generate::walk(u, shape)?
        } else {
            let size = *u.choose(CAPACITIES)?;
            generate::serpentine(u, size)?
        };
        let calls = (0..u.len().min(48)).map(|_| call(u));
        let calls = calls.collect::<Result<_>>()?;
        Ok(RaceInput {
            puzzle,
            mice,
            calls,
        })
    }
}

fn call(u: &mut Unstructured<'_>) -> Result<Call> {
    Ok(match u.int_in_range(0..=31)? {
        0..9 => Call::NextManeuver,
        9..18 => Call::NextMove,
        18..23 => Call::Resume(*u.choose(&[0, 1, 1, 3, 20, u16::MAX])?),
        23..26 => Call::Start,
        26..28 => Call::Rewind,
        28..30 => Call::Block(u.int_in_range(0..=15)?),
        30 => Call::Toggle(u.int_in_range(0..=1023)?, *u.choose(&Dir::ALL)?),
        _ => Call::BadStart,
    })
}

/// Any times. Most share one scale, so that no single maneuver decides the run.
pub fn times(u: &mut Unstructured<'_>) -> Result<Times> {
    let scale = *u.choose(&[0, 0, 2, 9, 300, 300, 30_000, 65_535])?;
    let time = |u: &mut Unstructured<'_>| match scale {
        0 => layout::price(u),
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
        let noise = scramble(u32::from(style) << 8 | cells);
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

fn scramble(number: u32) -> u32 {
    let mixed = (number + 1).wrapping_mul(0x9E37_79B9);
    (mixed ^ mixed >> 15).wrapping_mul(0x85EB_CA6B) >> 12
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
