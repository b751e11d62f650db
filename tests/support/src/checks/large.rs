//! The `large` target: `Walker` and `DistanceField` against the reference, past 32 rows or columns.

use super::ShowOnPanic;
use super::answer::as_outcome;
use super::input::{lottery, text};
use super::rig::{cell, dir, direction, pos};
use crate::reference::board::{Board, Cell, Dir, Table};
use crate::reference::floors::{self, Style};
use crate::reference::walk::fewest_moves;
use arbitrary::{Arbitrary, Result, Unstructured};
use gridstep::{CellSet, Command, Commands, Direction, DistanceField, Grid, InputError};
use gridstep::{NextMove, Pose, Walker};
use std::fmt;
use std::task::Poll;

/// Rows that end just before, at and just after a word's end, and the most rows and columns.
pub const CAPACITIES: &[(usize, usize)] = &[
    (12, 33),
    (9, 63),
    (64, 64),
    (40, 65),
    (6, 255),
    (255, 7),
    (255, 255),
];

/// Calls `check::<ROWS, COLS, WORDS>(..)` for one of the large [`CAPACITIES`].
#[macro_export]
macro_rules! at_large_capacity {
    ($capacity:expr, $check:ident $arguments:tt) => {
        match $capacity {
            (12, 33) => $check::<12, 33, 2> $arguments,
            (9, 63) => $check::<9, 63, 2> $arguments,
            (64, 64) => $check::<64, 64, 2> $arguments,
            (40, 65) => $check::<40, 65, 3> $arguments,
            (6, 255) => $check::<6, 255, 8> $arguments,
            (255, 7) => $check::<255, 7, 1> $arguments,
            (255, 255) => $check::<255, 255, 8> $arguments,
            other => panic!("{other:?} is not a large capacity"),
        }
    };
}

/// A walk on a grid. The start and the goals, of which there is at least one, are floor.
#[derive(Clone)]
pub struct LargeWalk {
    pub capacity: (usize, usize),
    pub board: Board,
    pub from: Cell,
    pub goals: Vec<Cell>,
}

impl LargeWalk {
    /// From the first floor cell to the last, on a map that fills its capacity.
    pub fn across(style: Style, capacity: (usize, usize), seed: u64) -> Self {
        let board = floors::generate(style, capacity.0, capacity.1, seed);
        let floor = board.floor_cells();
        Self {
            capacity,
            from: floor[0],
            goals: vec![floor[floor.len() - 1]],
            board,
        }
    }

    /// The walk across a map that the remaining bytes name, as `stairs 255x255` does.
    pub fn named(u: &Unstructured<'_>) -> Option<Self> {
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
        Some(Self::across(style, *CAPACITIES.iter().find(is_named)?, 0))
    }

    /// Now and then, a walk across a map with the most rows.
    pub fn by_lot(u: &Unstructured<'_>) -> Option<Self> {
        let dice = lottery(u, 128)?;
        let u = &mut Unstructured::new(&dice);
        let capacity = *u.choose(&[(255, 7), (255, 7), (255, 255)]).ok()?;
        Some(Self::across(style(u).ok()?, capacity, u.arbitrary().ok()?))
    }
}

impl<'a> Arbitrary<'a> for LargeWalk {
    fn arbitrary(u: &mut Unstructured<'a>) -> Result<Self> {
        if let Some(walk) = Self::named(u).or_else(|| Self::by_lot(u)) {
            return Ok(walk);
        }
        let capacity = *u.choose(CAPACITIES)?;
        let (mut rows, mut cols) = capacity;
        if u.ratio(1, 3)? {
            (rows, cols) = (u.int_in_range(1..=rows)?, u.int_in_range(1..=cols)?);
        }
        // The largest maps take a hundred times as long as the others.
        if rows * cols > 64 * 64 && u.ratio(7, 8)? {
            rows = rows.min(u.int_in_range(1..=24)?);
        }
        let mut board = floors::generate(style(u)?, rows, cols, u.arbitrary::<u16>()?.into());
        for _ in 0..u.int_in_range(0..=7)? {
            let cell = (u.choose_index(rows)?, u.choose_index(cols)?);
            board.floor[cell] ^= true;
        }
        let from = (u.choose_index(rows)?, u.choose_index(cols)?);
        board.floor[from] = true;
        let floor = board.floor_cells();
        let goals = (0..*u.choose(&[1, 1, 2, 4])?).map(|_| u.choose(&floor).copied());
        Ok(Self {
            capacity,
            goals: goals.collect::<Result<_>>()?,
            board,
            from,
        })
    }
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

impl fmt::Debug for LargeWalk {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (capacity, from, goals) = (self.capacity, self.from, &self.goals);
        writeln!(f, "capacity {capacity:?}, from {from:?} to {goals:?}")?;
        for row in 0..self.board.rows {
            let symbol = |col| {
                if self.board.floor[(row, col)] {
                    '.'
                } else {
                    '#'
                }
            };
            writeln!(f, "{}", String::from_iter((0..self.board.cols).map(symbol)))?;
        }
        Ok(())
    }
}

pub fn grid_of<const ROWS: usize, const COLS: usize, const WORDS: usize>(
    board: &Board,
) -> Grid<ROWS, COLS, WORDS> {
    let is_floor = |pos| board.floor[cell(pos)];
    Grid::from_fn(board.rows as u8, board.cols as u8, is_floor).unwrap()
}

pub fn set_of<const ROWS: usize, const COLS: usize, const WORDS: usize>(
    cells: &[Cell],
) -> CellSet<ROWS, COLS, WORDS> {
    CellSet::of(&Vec::from_iter(cells.iter().copied().map(pos))).unwrap()
}

#[inline]
pub fn check(walk: &LargeWalk) {
    let _shown = ShowOnPanic(walk);
    at_large_capacity!(walk.capacity, check_walker(walk));
    at_large_capacity!(walk.capacity, check_field(walk));
}

/// One walker goes to each goal and to the farthest cell, and back, so it is reused too.
fn check_walker<const ROWS: usize, const COLS: usize, const WORDS: usize>(walk: &LargeWalk) {
    let grid: Grid<ROWS, COLS, WORDS> = grid_of(&walk.board);
    let mut walker = Walker::new();
    let moves = fewest_moves(&walk.board, &[walk.from], None);
    let farthest = walk.board.cells().max_by_key(|&cell| moves[cell]);
    for goal in walk.goals.iter().copied().chain(farthest) {
        let (from, to, right) = (pos(walk.from), pos(goal), as_outcome(moves[goal]));
        assert_eq!(walker.moves(&grid, to, from), right, "moves from {to}");

        let route = walker.route(&grid, from, to).unwrap();
        let total = route.as_ref().map(|route| route.moves());
        assert_eq!(Ok(total), right, "the route to {to}");
        let steps = Vec::from_iter(route.into_iter().flatten());
        if let Some(total) = total {
            assert_eq!(steps.len(), total as usize, "the steps to {to}");
            assert_eq!(end_of(&walk.board, walk.from, &steps), Some(goal));
            assert_eq!(
                gridstep::replay_route(&grid, from, steps.iter().copied()),
                Ok(to)
            );
            walker.rewind();
            let mut robot = Pose::new(from, Direction::Up);
            let commands: Vec<Command> = Commands::new(robot, steps.iter().copied()).collect();
            for command in commands.into_iter().map(Some).chain([None]) {
                assert_eq!(walker.next_command(&grid, &mut robot), Ok(command));
            }
            assert_eq!(robot.pos, to, "where the commands end");
        }

        walker.start(&grid, from, to).unwrap();
        let slices = 1 + u16::from(to.col % 3);
        assert_eq!(finish(|| walker.resume(&grid, slices)), total, "sliced");
        for &step in &steps {
            assert_eq!(walker.next_move(&grid), Ok(Some(step)), "sliced, to {to}");
        }
        let after_the_end = total.map(|_| None).ok_or(InputError::NothingToRead);
        assert_eq!(walker.next_move(&grid), after_the_end);
    }
    for outside in [(walk.board.rows, 0), (0, walk.board.cols), (255, 255)].map(pos) {
        let outcome = walker.moves(&grid, pos(walk.from), outside);
        assert_eq!(outcome, Err(InputError::OffMap(outside)));
    }
}

fn end_of(board: &Board, from: Cell, steps: &[Direction]) -> Option<Cell> {
    (steps.iter()).try_fold(from, |at, &step| board.step(at, dir(step)))
}

fn finish<T>(mut resume: impl FnMut() -> std::result::Result<Poll<T>, InputError>) -> T {
    for _ in 0..10_000_000 {
        if let Poll::Ready(total) = resume().unwrap() {
            return total;
        }
    }
    panic!("the search never ends");
}

fn check_field<const ROWS: usize, const COLS: usize, const WORDS: usize>(walk: &LargeWalk) {
    let LargeWalk { board, goals, .. } = walk;
    let grid: Grid<ROWS, COLS, WORDS> = grid_of(board);
    let mut field = Box::new(DistanceField::new());
    field.fill(&grid, &set_of(goals)).unwrap();
    compare_field(&field, &grid, board, &fewest_moves(board, goals, None));

    field.start(&grid, &set_of(&[walk.from])).unwrap();
    finish(|| field.resume(&grid, 1));
    let moves = fewest_moves(board, &[walk.from], None);
    compare_field(&field, &grid, board, &moves);
}

fn compare_field<const ROWS: usize, const COLS: usize, const WORDS: usize>(
    field: &DistanceField<ROWS, COLS, WORDS>,
    grid: &Grid<ROWS, COLS, WORDS>,
    board: &Board,
    moves: &Table<Option<u64>>,
) {
    let reached = board.cells().filter(|&cell| moves[cell].is_some());
    assert!(field.reachable().iter().map(cell).eq(reached), "reachable");
    for cell in board.cells() {
        let at = pos(cell);
        if !board.floor[cell] {
            assert_eq!(field.moves(at), Err(InputError::OnWall(at)));
            continue;
        }
        assert_eq!(field.moves(at), as_outcome(moves[cell]), "moves from {at}");
        let robot = Pose::new(at, direction(Dir::ALL[(cell.0 + cell.1) % 4]));
        let implied = match field.next_move(grid, robot).unwrap() {
            NextMove::Go(way) => moves[board.step(cell, dir(way)).unwrap()].map(|it| it + 1),
            NextMove::Arrived => Some(0),
            NextMove::NoWay => None,
        };
        assert_eq!(implied, moves[cell], "the next move from {at}");
    }
}
