//! Any bytes as a maze and a list of calls.

use crate::checks::dice::{Lot, cell_on, short, stray};
use crate::checks::generate::{self, Shape};
use crate::checks::input::drawn;
use crate::checks::puzzle::Puzzle;
use crate::reference::board::{Board, Cell, Dir, Edge};
use arbitrary::{Arbitrary, Result, Unstructured};

/// Cell numbers are stored in one way up to 256 cells, in another beyond, and wrap at exactly 256.
const CAPACITIES: [(usize, usize); 6] = [(1, 1), (32, 1), (5, 6), (16, 16), (9, 32), (32, 32)];

#[derive(Debug)]
pub struct Script {
    pub capacity: (usize, usize),
    /// The real maze.
    pub world: Board,
    pub goals: Vec<Cell>,
    pub calls: Vec<Call>,
    /// The calls stop once the reference has gone through about this many cells.
    pub fuel: usize,
}

#[derive(Clone, Debug)]
pub enum Call {
    /// Senses the world and moves, this many times.
    Drive(u8),
    PutDown(Cell, Dir),
    /// Senses these, whatever the world has.
    Misread([Edge; 3]),
    SetWall(Cell, Dir, Edge),
    /// As a list, or else as a set.
    SetGoals(Vec<Cell>, bool),
    Resume(Cell, u16),
    /// Asks all that there is to ask about a cell, which need not be the mouse's.
    Ask(Cell, Dir),
    AskAlong(Cell, Vec<Dir>),
    /// Asks for the move from every cell.
    Survey(u8),
    Reset(usize, usize),
    /// Hands the explorer the whole world.
    SetMaze,
    Pack,
    /// Loads what was last packed, with this bit flipped if there is such a bit.
    Load(usize),
}

impl Script {
    /// A drawn maze is explored a little, and then known. Its walls change, and at last all is goal.
    fn drawn(puzzle: Puzzle) -> Self {
        let (board, goals) = (puzzle.board, puzzle.goals);
        let ask = Call::Ask(puzzle.start.player, Dir::Up);
        let mut calls = vec![Call::Drive(40), Call::SetMaze, ask.clone()];
        let diagonal = (0..board.rows.min(board.cols)).map(|line| (line, line));
        calls.extend(diagonal.map(|cell| Call::SetWall(cell, Dir::Down, Edge::Open)));
        calls.extend([ask.clone(), Call::SetGoals(board.floor_cells(), false), ask]);
        Script {
            capacity: (32, 32),
            world: board,
            goals,
            calls,
            fuel: usize::MAX,
        }
    }
}

impl<'a> Arbitrary<'a> for Script {
    fn arbitrary(u: &mut Unstructured<'a>) -> Result<Self> {
        if let Some(puzzle) = drawn(u).filter(|puzzle| puzzle.is_maze) {
            return Ok(Script::drawn(puzzle));
        }
        let lot = Lot::of(u);
        let capacity = CAPACITIES[*u.choose(&[2, 2, 3, 3, 3, 3, 4, 4, 5, 5, 5, 1, 0])?];
        let is_full = u.arbitrary::<bool>()? && lot.affords(capacity.0 * capacity.1, 48);
        let size = match is_full {
            true => capacity,
            false => cell_on(u, (capacity.0.min(9), capacity.1.min(9)))
                .map(|last| (last.0 + 1, last.1 + 1))?,
        };
        let mut maze = match u.ratio(7, 8)? {
            true => generate::maze(u, Shape::exactly(size, capacity))?,
            false => generate::serpentine(u, size)?,
        };
        (maze.capacity, maze.start.player) = (capacity, (0, 0));
        maze.goals = vec![cell_on(u, size)?];
        let mut calls = Vec::new();
        if !is_full && lot.affords(capacity.0 * capacity.1, 48) {
            maze = generate::placed(u, &maze)?;
            calls.extend([Call::SetMaze, Call::PutDown(maze.start.player, Dir::Up)]);
        }
        while !u.is_empty() && calls.len() < 60 {
            calls.push(call(u, &maze, size)?);
        }
        Ok(Script {
            capacity,
            fuel: 16 * maze.board.rows * maze.board.cols + 400,
            world: maze.board,
            goals: maze.goals,
            calls,
        })
    }
}

/// The calls are about a `window` of the maze, whose first cell is the maze's start.
fn call(u: &mut Unstructured<'_>, maze: &Puzzle, window: (usize, usize)) -> Result<Call> {
    let (size, corner) = (maze.board.size(), maze.start.player);
    let dir = |u: &mut Unstructured<'_>| u.choose(&Dir::ALL).copied();
    let edge = |u: &mut Unstructured<'_>| {
        let edges = [Edge::Closed, Edge::Closed, Edge::Open, Edge::Unknown];
        u.choose(&edges).copied()
    };
    let cell = |u: &mut Unstructured<'_>| {
        let cell = cell_on(u, window).map(|(row, col)| (corner.0 + row, corner.1 + col))?;
        if u.ratio(7, 8)? {
            Ok(cell)
        } else {
            stray(u, cell, size)
        }
    };
    Ok(match u.int_in_range(0..=35)? {
        0..7 => Call::Drive(u.int_in_range(1..=40)?),
        7..9 => Call::PutDown(cell(u)?, dir(u)?),
        9..11 => Call::Misread([edge(u)?, edge(u)?, edge(u)?]),
        11..18 => Call::SetWall(cell(u)?, dir(u)?, edge(u)?),
        18 if u.ratio(1, 4)? => {
            let cells = maze.board.cells().skip(u.choose_index(size.0 * size.1)?);
            Call::SetGoals(
                cells.step_by(u.int_in_range(1..=7)?).collect(),
                u.arbitrary()?,
            )
        }
        18..20 => {
            let count = *u.choose(&[1, 1, 1, 2, 4, 0])?;
            let goals = (0..count).map(|_| cell(u)).collect::<Result<_>>()?;
            Call::SetGoals(goals, u.arbitrary()?)
        }
        20..23 => Call::Resume(cell(u)?, short(u)?),
        23..27 => Call::Ask(cell(u)?, dir(u)?),
        27 => Call::AskAlong(cell(u)?, vec![dir(u)?, dir(u)?, dir(u)?]),
        28 if u.ratio(1, 4)? => {
            let (rows, cols) = stray(u, window, (0, 0))?;
            Call::Reset(rows, cols)
        }
        28 => Call::Reset(size.0, size.1),
        29 => Call::SetMaze,
        30 => Call::Pack,
        31..35 => Call::Survey(u.arbitrary()?),
        _ if u.ratio(1, 4)? => Call::Load(u.arbitrary::<u8>()?.into()),
        _ => Call::Load(usize::MAX),
    })
}
