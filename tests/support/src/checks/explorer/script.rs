//! Any bytes as a maze and a list of calls.

use crate::checks::generate::{self, Shape};
use crate::checks::input::drawn;
use crate::checks::puzzle::Puzzle;
use crate::reference::board::{Board, Cell, Dir, Edge};
use arbitrary::{Arbitrary, Result, Unstructured};

/// Cell numbers are stored in one way up to 256 cells, in another beyond, and wrap at exactly 256.
pub const CAPACITIES: [(usize, usize); 6] = [(1, 1), (32, 1), (5, 6), (16, 16), (9, 32), (32, 32)];

#[derive(Debug)]
pub struct Script {
    pub capacity: (usize, usize),
    /// The real maze.
    pub world: Board,
    pub goals: Vec<Cell>,
    pub calls: Vec<Call>,
}

#[derive(Clone, Debug)]
pub enum Call {
    /// Senses the world and moves, this many times.
    Drive(u8),
    PutDown(Cell, Dir),
    /// Senses these, whatever the world has.
    Misread([Edge; 3]),
    SetWall(Cell, Dir, Edge),
    SetGoals(Vec<Cell>),
    Resume(Cell, u16),
    /// Asks all that there is to ask about a cell, which need not be the mouse's.
    Ask(Cell, Dir),
    AskAlong(Cell, Vec<Dir>),
    Reset(usize, usize),
    /// Hands the explorer the whole world.
    SetMaze,
    Pack,
    /// Loads what was last packed, with this bit flipped if there is such a bit.
    Load(usize),
}

impl Script {
    /// A drawn maze is explored a little, and then known. Its walls change, and at last all is goal.
    fn drawn(
        Puzzle {
            board,
            goals,
            start,
            ..
        }: Puzzle,
    ) -> Self {
        let ask = Call::Ask(start.player, Dir::Up);
        let mut calls = vec![Call::Drive(40), Call::SetMaze, ask.clone()];
        let diagonal = (0..board.rows.min(board.cols)).map(|line| (line, line));
        calls.extend(diagonal.map(|cell| Call::SetWall(cell, Dir::Down, Edge::Open)));
        calls.extend([ask.clone(), Call::SetGoals(board.floor_cells()), ask]);
        Script {
            capacity: (32, 32),
            world: board,
            goals,
            calls,
        }
    }
}

impl<'a> Arbitrary<'a> for Script {
    fn arbitrary(u: &mut Unstructured<'a>) -> Result<Self> {
        if let Some(puzzle) = drawn(u).filter(|puzzle| puzzle.is_maze) {
            return Ok(Script::drawn(puzzle));
        }
        let capacity = CAPACITIES[*u.choose(&[2, 2, 2, 2, 3, 3, 3, 3, 4, 5, 5, 1, 0])?];
        let size = if u.ratio(1, 3)? {
            capacity
        } else {
            let mut side = |most: usize| u.int_in_range(1..=most.min(9));
            (side(capacity.0)?, side(capacity.1)?)
        };
        let world = match u.ratio(7, 8)? {
            true => generate::maze(u, Shape::exactly(size, capacity))?.board,
            false => generate::serpentine(u, size)?.board,
        };
        let goals = vec![(u.choose_index(size.0)?, u.choose_index(size.1)?)];
        let mut calls = Vec::new();
        while !u.is_empty() && calls.len() < 100 {
            calls.push(call(u, size)?);
        }
        Ok(Script {
            capacity,
            world,
            goals,
            calls,
        })
    }
}

fn call(u: &mut Unstructured<'_>, size: Cell) -> Result<Call> {
    let dir = |u: &mut Unstructured<'_>| u.choose(&Dir::ALL).copied();
    let edge = |u: &mut Unstructured<'_>| {
        let edges = [Edge::Closed, Edge::Closed, Edge::Open, Edge::Unknown];
        u.choose(&edges).copied()
    };
    // One in 32 is just off the map, or far off it.
    let line = |u: &mut Unstructured<'_>, count: usize| {
        Ok(match u.arbitrary::<u8>()? {
            255 => 255,
            252.. => count,
            byte => usize::from(byte) % count,
        })
    };
    let cell = |u: &mut Unstructured<'_>| Ok((line(u, size.0)?, line(u, size.1)?));
    Ok(match u.int_in_range(0..=31)? {
        0..7 => Call::Drive(u.int_in_range(1..=40)?),
        7..9 => Call::PutDown(cell(u)?, dir(u)?),
        9..11 => Call::Misread([edge(u)?, edge(u)?, edge(u)?]),
        11..18 => Call::SetWall(cell(u)?, dir(u)?, edge(u)?),
        18 if u.ratio(1, 4)? => {
            let cells = Board::new(size.0, size.1)
                .cells()
                .skip(u.choose_index(size.0 * size.1)?);
            Call::SetGoals(cells.step_by(u.int_in_range(1..=7)?).collect())
        }
        18..20 => {
            let count = *u.choose(&[1, 1, 1, 2, 4, 0])?;
            Call::SetGoals((0..count).map(|_| cell(u)).collect::<Result<_>>()?)
        }
        20..23 => Call::Resume(cell(u)?, u.int_in_range(0..=3)?),
        23..27 => Call::Ask(cell(u)?, dir(u)?),
        27 => Call::AskAlong(cell(u)?, vec![dir(u)?, dir(u)?, dir(u)?]),
        28 if u.ratio(1, 4)? => Call::Reset(line(u, size.0 + 1)?, line(u, size.1 + 1)?),
        28 => Call::Reset(size.0, size.1),
        29 => Call::SetMaze,
        30 => Call::Pack,
        _ if u.ratio(1, 4)? => Call::Load(u.arbitrary::<u8>()?.into()),
        _ => Call::Load(usize::MAX),
    })
}
