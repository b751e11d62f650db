//! Makes puzzles from a fuzzer's bytes. Any bytes give a valid puzzle, so every run reaches a solver.
//!
//! The weights are tuned by the shares that `tests/solvers/suite.rs` measures.

use super::dice::short;
use super::puzzle::Puzzle;
use super::rig::{CAPACITIES, capacities_for};
use crate::reference::board::{Board, Cell, Dir, Edge};
use crate::reference::floors::{self, Style};
use crate::reference::rules::Prices;
use arbitrary::{Result, Unstructured};
use gridstep::__layout as layout;
use std::collections::BTreeMap;
use std::iter::successors;

/// The size of a map, and of the types that hold it.
#[derive(Clone, Copy)]
pub struct Shape {
    size: (usize, usize),
    capacity: (usize, usize),
}

impl Shape {
    pub fn exactly(size: (usize, usize), capacity: (usize, usize)) -> Shape {
        Shape { size, capacity }
    }

    pub fn arbitrary(u: &mut Unstructured<'_>) -> Result<Shape> {
        let (class, mut side) = (u.int_in_range(0..=15)?, |range| u.int_in_range(range));
        let size = match class {
            0..4 => (side(5..=9)?, side(5..=9)?),
            4 => (side(1..=4)?, side(1..=4)?),
            5 => (side(1..=5)?, side(30..=32)?),
            6 => (side(30..=32)?, side(1..=5)?),
            7..11 => (side(6..=12)?, side(6..=12)?),
            11 => (side(1..=32)?, side(1..=32)?),
            12 => (20, 20),
            13 => (32, 32),
            _ => *u.choose(CAPACITIES)?,
        };
        Shape::in_any_capacity(u, size)
    }

    /// Most wrong solvers fail on a few dozen cells.
    pub fn small(u: &mut Unstructured<'_>) -> Result<Shape> {
        let size = (u.int_in_range(5..=7)?, u.int_in_range(5..=7)?);
        Shape::in_any_capacity(u, size)
    }

    pub fn in_any_capacity(u: &mut Unstructured<'_>, size: (usize, usize)) -> Result<Shape> {
        let capacity = *u.choose(&capacities_for(CAPACITIES, size))?;
        Ok(Shape { size, capacity })
    }

    pub fn cells(self) -> usize {
        self.size.0 * self.size.1
    }
}

/// The puzzle walled in against an edge or a corner of its capacity, or across the border between
/// two words or bytes of a row, or anywhere. The map ends with it, or fills the capacity.
pub fn placed(u: &mut Unstructured<'_>, puzzle: &Puzzle) -> Result<Puzzle> {
    let mut place = |lines: usize, capacity: usize| {
        let last = capacity - lines;
        let border = *u.choose(&[32, 32, 8, 16, 64, 96, 128, 224])? % capacity.max(1);
        let first = match u.int_in_range(0..=5)? {
            0..3 => last,
            3 => 0,
            4 => border.saturating_sub(u.int_in_range(0..=lines)?).min(last),
            _ => u.int_in_range(0..=last)?,
        };
        Ok((first, *u.choose(&[first + lines, capacity])?))
    };
    let (top, rows) = place(puzzle.board.rows, puzzle.capacity.0)?;
    let (left, cols) = place(puzzle.board.cols, puzzle.capacity.1)?;
    Ok(puzzle.placed((rows, cols), (top, left)))
}

/// A walk on a grid or a maze, to one goal, a few, or many.
pub fn walk(u: &mut Unstructured<'_>, shape: Shape) -> Result<Puzzle> {
    let is_maze = u.ratio(2, 5)?;
    walk_on(u, shape, is_maze)
}

pub fn walk_on(u: &mut Unstructured<'_>, shape: Shape, is_maze: bool) -> Result<Puzzle> {
    let mut puzzle = if is_maze {
        maze(u, shape)?
    } else {
        grid(u, shape)?
    };
    let floor = puzzle.board.floor_cells();
    puzzle.start.player = *u.choose(&floor)?;
    puzzle.last_heading = Dir::ALL.get(15 - u.choose_index(16)?).copied();
    puzzle.goals.clear();
    let count = *u.choose(&[1, 1, 1, 1, 2, 4, 0])?;
    for _ in 0..count.max(1) {
        puzzle.goals.push(*u.choose(&floor)?);
    }
    if count == 0 {
        // None lies nearer than the first, or the search would end at once.
        let away = |cell: Cell| manhattan(cell, puzzle.start.player);
        let least = away(puzzle.goals[0]);
        let far = floor.iter().filter(|&&cell| away(cell) >= least);
        puzzle.goals.extend(far.step_by(u.int_in_range(1..=32)?));
    }
    // A picture keeps the goals only in this order.
    puzzle.goals.sort();
    puzzle.goals.dedup();
    Ok(puzzle)
}

fn manhattan(a: Cell, b: Cell) -> usize {
    a.0.abs_diff(b.0) + a.1.abs_diff(b.1)
}

/// A walk in a full-size maze that is one corridor, folded to and fro along the rows, along the
/// columns or in stairs. Dice seldom make a route of more than 255 moves, or a long diagonal.
pub fn serpentine(u: &mut Unstructured<'_>, size: (usize, usize)) -> Result<Puzzle> {
    let mut puzzle = blank(u, Shape::exactly(size, size))?;
    puzzle.is_maze = true;
    let folds: [fn(Cell) -> usize; 3] = [|at| at.0, |at| at.1, |at| (at.0 + at.1) / 2];
    let (fold, board) = (*u.choose(&folds)?, &mut puzzle.board);
    let mut partitions = BTreeMap::<_, Vec<_>>::new();
    for (cell, dir) in board.inner_sides() {
        if (board.neighbor(cell, dir)).is_some_and(|next| fold(next) != fold(cell)) {
            board.set_edge(cell, dir, Edge::Closed);
            partitions.entry(fold(cell)).or_default().push((cell, dir));
        }
    }
    for (nth, walls) in partitions {
        let (cell, dir) = walls[nth % 2 * (walls.len() - 1)];
        board.set_edge(cell, dir, Edge::Open);
    }
    let floor = board.floor_cells();
    (puzzle.start.player, puzzle.goals[0]) = (*u.choose(&floor)?, *u.choose(&floor)?);
    Ok(puzzle)
}

/// A box in a hall of pillars. Each is a wall of its own, and wherever the box could turn, the player
/// must go round some. Dice make a few dozen such walls at most.
pub fn pillars(u: &mut Unstructured<'_>) -> Result<Puzzle> {
    let size = *u.choose(&[(32, 32), (32, 32), (32, 32), (20, 20)])?;
    let first = u.int_in_range(0..=1)?;
    let mut puzzle = blank(u, Shape::exactly(size, size))?;
    let (board, is_pillar) = (&mut puzzle.board, |line: usize| (line + first) % 2 == 1);
    for (row, col) in board.cells() {
        board.floor[(row, col)] = !(is_pillar(row) && is_pillar(col));
    }
    let aisles = Vec::from_iter((2..size.0 - 2).filter(|&line| !is_pillar(line)));
    // A partition with one door sends a search round every pillar on one side, before it goes on.
    for _ in 0..*u.choose(&[1, 2, 2, 0])? {
        let (row, door) = (u.choose(&aisles)? + 1, *u.choose(&aisles)?);
        (0..size.1).for_each(|col| board.floor[(row, col)] = col == door);
    }
    let cells = Vec::from_iter(board.cells());
    for _ in 0..u.int_in_range(0..=7)? {
        board.floor[*u.choose(&cells)?] ^= true;
    }
    let box_at = (*u.choose(&aisles)?, *u.choose(&aisles)?);
    board.floor[box_at] = true;
    let mut floor = board.floor_cells();
    (puzzle.goals[0], puzzle.start.box_at) = (*u.choose(&floor)?, Some(box_at));
    floor.retain(|&cell| cell != box_at);
    puzzle.start.player = *u.choose(&floor)?;
    Ok(puzzle)
}

/// A floor with an island that has a floor inside it, so that one wall has two outlines.
pub fn walled_garden(u: &mut Unstructured<'_>) -> Result<Puzzle> {
    let (side, inset) = (u.int_in_range(11..=13)?, u.int_in_range(2..=3)?);
    let percent = u.int_in_range(5..=25)?;
    let mut board = floors::generate(Style::Scattered { percent }, side, side, u.arbitrary()?);
    for (row, col) in board.cells() {
        if row.min(col).min(side - 1 - row.max(col)) == inset {
            board.floor[(row, col)] = false;
        }
    }
    let (player, box_at, inside) = ((0, 0), (1, 1), (side / 2, side / 2));
    for cell in [player, box_at, inside] {
        board.floor[cell] = true;
    }
    let mut puzzle = Puzzle::new(board, player, inside);
    puzzle.start.box_at = Some(box_at);
    Ok(puzzle)
}

/// A box to push. On the one-cell map, which has no room for it, a walk.
pub fn push(u: &mut Unstructured<'_>, shape: Shape) -> Result<Puzzle> {
    let mut puzzle = grid(u, shape)?;
    let board = &mut puzzle.board;
    let box_at = *u.choose(&board.floor_cells())?;
    let Some(dir) = roomy(u, board, box_at, &Dir::ALL)? else {
        return Ok(puzzle);
    };
    let style = u.int_in_range(0..=5)?;
    if style < 3 {
        // In solid rock, the track's own loops are the only ways round.
        board.floor = board.table(false);
    }
    let behind = board.neighbor(box_at, dir.opposite()).expect("room");
    let end = if style < 5 {
        carve_track(u, board, box_at, dir)?
    } else {
        *u.choose(&board.floor_cells())?
    };
    for cell in [box_at, behind, end] {
        board.floor[cell] = true;
    }

    let mut floor = board.floor_cells();
    puzzle.goals[0] = end;
    floor.retain(|&cell| cell != box_at);
    puzzle.start.box_at = Some(box_at);
    puzzle.start.player = if u.ratio(1, 3)? {
        behind
    } else {
        *u.choose(&floor)?
    };
    Ok(puzzle)
}

/// One of `dirs` that has a cell behind `from` for the player, and if possible room both ways.
fn roomy(u: &mut Unstructured<'_>, board: &Board, from: Cell, dirs: &[Dir]) -> Result<Option<Dir>> {
    let room = |dir: Dir| successors(Some(from), |&cell| board.neighbor(cell, dir)).count() - 1;
    for (ahead, behind) in [(1, 2), (1, 1), (0, 1)] {
        let fits = |dir: &&Dir| room(**dir) >= ahead && room(dir.opposite()) >= behind;
        if let Ok(&&dir) = u.choose(&Vec::from_iter(dirs.iter().filter(fits))) {
            return Ok(Some(dir));
        }
    }
    Ok(None)
}

/// Clears a winding track for the box, and at each bend a loop for the player to get round it.
/// Returns where the track ends.
///
/// ```text
/// >>B     the box came from the left and goes up,
/// .#.     so the player goes round the wall
/// ...
/// ```
fn carve_track(u: &mut Unstructured<'_>, board: &mut Board, start: Cell, dir: Dir) -> Result<Cell> {
    let (mut at, mut dir) = (start, dir);
    for _ in 0..*u.choose(&[1, 2, 2, 4])? {
        at = carve(board, at, dir, u.int_in_range(1..=3)?);
        let bends = [1, 3].map(|quarters| Dir::ALL[(dir as usize + quarters) % 4]);
        let Some(next) = roomy(u, board, at, &bends)? else {
            break;
        };
        let (back, aside) = *u.choose(&[(2, 2), (2, 2), (2, 3), (3, 2), (2, 2), (4, 2), (1, 1)])?;
        let stand = carve(board, at, next.opposite(), 1);
        if let Some(corner) = board.neighbor(stand, dir.opposite()) {
            board.floor[corner] = false;
        }
        // With the loop ahead, the box must pass the bend and be pushed back to it.
        let has_room = board
            .neighbor(at, dir)
            .and_then(|cell| board.neighbor(cell, dir))
            .is_some();
        let round = if u.ratio(1, 3)? && has_room {
            dir
        } else {
            dir.opposite()
        };
        let far = carve(board, at, round, back);
        let far = carve(board, far, next.opposite(), aside);
        carve(board, far, round.opposite(), back);
        carve(board, at, next.opposite(), aside);
        dir = next;
    }
    Ok(carve(board, at, dir, u.int_in_range(1..=2)?))
}

/// Makes floor of up to `length` cells after `from`, and returns the last.
fn carve(board: &mut Board, from: Cell, dir: Dir, length: usize) -> Cell {
    (0..length).fold(from, |cell, _| {
        let next = board.neighbor(cell, dir).unwrap_or(cell);
        board.floor[next] = true;
        next
    })
}

fn grid(u: &mut Unstructured<'_>, shape: Shape) -> Result<Puzzle> {
    let mut puzzle = blank(u, shape)?;
    let floor = layout::floor(u, shape.size.0 as u8, shape.size.1 as u8)?;
    for (row, col) in puzzle.board.cells() {
        puzzle.board.floor[(row, col)] = floor.get(row as u8, col as u8);
    }
    if puzzle.board.floor_cells().is_empty() {
        puzzle.board.floor[puzzle.start.player] = true;
    }
    Ok(puzzle)
}

pub fn maze(u: &mut Unstructured<'_>, shape: Shape) -> Result<Puzzle> {
    let mut puzzle = blank(u, shape)?;
    puzzle.is_maze = true;
    puzzle.board.unknown_is_open = u.arbitrary()?;
    let walls = layout::maze_walls(u, shape.size.0 as u8, shape.size.1 as u8)?;
    for (cell, dir) in puzzle.board.inner_sides() {
        match walls.is_open(cell.0 as u8, cell.1 as u8, dir == Dir::Down) {
            Some(true) => {}
            Some(false) => puzzle.board.set_edge(cell, dir, Edge::Closed),
            None => puzzle.board.set_edge(cell, dir, Edge::Unknown),
        }
    }
    Ok(puzzle)
}

/// An open map with a robot, which stands on its goal in the last cell.
pub fn blank(u: &mut Unstructured<'_>, Shape { capacity, size }: Shape) -> Result<Puzzle> {
    let last = (size.0 - 1, size.1 - 1);
    let mut price = || short(u).map(u64::from);
    Ok(Puzzle {
        capacity,
        prices: Prices::new(price()?, price()?, price()?),
        heading: Dir::ALL.get(u.choose_index(5)?).copied(),
        ..Puzzle::new(Board::new(size.0, size.1), last, last)
    })
}
