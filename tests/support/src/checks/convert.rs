//! Between the references' plain values and the crate's.

use crate::reference::board::{Board, Cell, Dir, Edge};
use gridstep::{CellSet, Direction, Grid, InputError, Maze, Pos, Pose, Unknown, Wall};

pub fn pos((row, col): Cell) -> Pos {
    Pos::new(row as u8, col as u8)
}

pub fn cell(pos: Pos) -> Cell {
    (pos.row.into(), pos.col.into())
}

pub fn cells(set: impl IntoIterator<Item = Pos>) -> Vec<Cell> {
    set.into_iter().map(cell).collect()
}

pub fn direction(dir: Dir) -> Direction {
    match dir {
        Dir::Up => Direction::Up,
        Dir::Right => Direction::Right,
        Dir::Down => Direction::Down,
        Dir::Left => Direction::Left,
    }
}

pub fn dir(direction: Direction) -> Dir {
    match direction {
        Direction::Up => Dir::Up,
        Direction::Right => Dir::Right,
        Direction::Down => Dir::Down,
        Direction::Left => Dir::Left,
    }
}

pub fn pose(at: Cell, heading: Dir) -> Pose {
    Pose::new(pos(at), direction(heading))
}

pub fn wall(edge: Edge) -> Wall {
    match edge {
        Edge::Open => Wall::Open,
        Edge::Closed => Wall::Closed,
        Edge::Unknown => Wall::Unknown,
    }
}

pub fn unknown(board: &Board) -> Unknown {
    match board.unknown_is_open {
        true => Unknown::Open,
        false => Unknown::Closed,
    }
}

/// What is wrong with `cell` as a start or a goal.
pub fn fault(board: &Board, cell: Cell) -> Option<InputError> {
    match board.contains(cell) {
        true => (!board.floor[cell]).then_some(InputError::OnWall(pos(cell))),
        false => Some(InputError::OffMap(pos(cell))),
    }
}

pub fn grid_of<const ROWS: usize, const COLS: usize, const WORDS: usize>(
    board: &Board,
) -> Grid<ROWS, COLS, WORDS> {
    let is_floor = |pos| board.floor[cell(pos)];
    Grid::from_fn(board.rows as u8, board.cols as u8, is_floor).unwrap()
}

pub fn maze_of<const ROWS: usize, const COLS: usize>(board: &Board) -> Maze<ROWS, COLS> {
    let mut maze = Maze::new(board.rows as u8, board.cols as u8, Wall::Closed).unwrap();
    for at in board.cells() {
        for dir in [Dir::Right, Dir::Down] {
            let edge = board.edge(at, dir);
            if edge != Edge::Closed {
                maze.set_wall(pos(at), direction(dir), wall(edge)).unwrap();
            }
        }
    }
    maze
}

pub fn set_of<const ROWS: usize, const COLS: usize, const WORDS: usize>(
    cells: &[Cell],
) -> CellSet<ROWS, COLS, WORDS> {
    let mut set = CellSet::new();
    for &cell in cells {
        set.insert(pos(cell)).expect("within the capacity");
    }
    set
}
