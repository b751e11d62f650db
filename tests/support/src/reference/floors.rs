//! Seeded floor plans of any size.

use super::board::{Board, Cell, Dir};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// Single walls on this share of the cells.
    Scattered { percent: usize },
    /// Rooms with a door in most of their sides.
    Rooms,
    /// Oblong obstacles on an open floor.
    Furniture,
    /// Rows of shelves with aisles between them.
    Shelves,
    /// Corridors of this width, with this share of the walls between them knocked out.
    Maze { width: usize, percent_open: usize },
    /// One corridor, folded to and fro. Its long runs lie along the rows, or along the columns.
    Folded { along_rows: bool },
    /// One corridor of stairs, folded to and fro. It has the most turns, and about the most moves.
    Stairs,
    /// One corridor, wound into the middle.
    Spiral,
    /// Teeth off the left edge, one in so many rows. The top one hangs on the tip of tooth `hook`
    /// instead, so a search must grow all the teeth at once and lose none.
    Comb { pitch: usize, hook: usize },
}

/// A floor plan with at least one floor cell. The same arguments give the same plan on every host.
pub fn generate(style: Style, rows: usize, cols: usize, seed: u64) -> Board {
    let (mut board, dice) = (Board::new(rows, cols), &mut Dice(seed));
    match style {
        Style::Scattered { percent } => paint(&mut board, |_| dice.below(100) >= percent),
        Style::Rooms => rooms(&mut board, dice),
        Style::Furniture => furniture(&mut board, dice),
        Style::Shelves => {
            let (length, aisle) = (6 + dice.below(12), 1 + dice.below(3));
            paint(&mut board, |(row, col)| {
                row % (aisle + 2) < aisle || col % (aisle + length) < aisle
            });
        }
        Style::Maze {
            width,
            percent_open,
        } => maze(&mut board, dice, width, percent_open),
        Style::Folded { along_rows } => paint(&mut board, |(row, col)| {
            let (fold, along, length) = match along_rows {
                true => (row, col, cols),
                false => (col, row, rows),
            };
            fold % 2 == 0 || along == fold / 2 % 2 * (length - 1)
        }),
        Style::Stairs => stairs(&mut board),
        Style::Spiral => spiral(&mut board),
        Style::Comb { pitch, hook } => paint(&mut board, |(row, col)| match cols - col {
            1 if row < hook * pitch => true,
            2 if row < hook * pitch => row == 0,
            _ => row % pitch == 0 || col == 0 && row >= pitch,
        }),
    }
    if board.floor_cells().is_empty() {
        board.floor[(0, 0)] = true;
    }
    board
}

struct Dice(u64);

impl Dice {
    fn below(&mut self, bound: usize) -> usize {
        self.0 = (self.0.wrapping_add(1)).wrapping_mul(6_364_136_223_846_793_005);
        (((self.0 >> 32) * bound as u64) >> 32) as usize
    }
}

fn paint(board: &mut Board, mut is_floor: impl FnMut(Cell) -> bool) {
    for cell in board.cells() {
        board.floor[cell] = is_floor(cell);
    }
}

/// Whatever of the oblong lies on the board.
fn fill(board: &mut Board, (top, left): Cell, (rows, cols): (usize, usize), is_floor: bool) {
    for row in top..board.rows.min(top + rows) {
        for col in left..board.cols.min(left + cols) {
            board.floor[(row, col)] = is_floor;
        }
    }
}

fn rooms(board: &mut Board, dice: &mut Dice) {
    let (side, door) = (7 + dice.below(10), 1 + dice.below(3));
    paint(board, |(row, col)| row % side != 0 && col % side != 0);
    for (row, col) in board.cells() {
        if row % side == 0 && col % side == 0 {
            let mut place = || (dice.below(5) > 0).then(|| 1 + dice.below(side - door));
            if let Some(along) = place() {
                fill(board, (row, col + along), (1, door), row > 0);
            }
            if let Some(along) = place() {
                fill(board, (row + along, col), (door, 1), col > 0);
            }
        }
    }
}

fn furniture(board: &mut Board, dice: &mut Dice) {
    for _ in 0..(board.rows * board.cols).div_ceil(100) {
        let corner = (dice.below(board.rows), dice.below(board.cols));
        let size = (1 + dice.below(10), 1 + dice.below(10));
        fill(board, corner, size, false);
    }
}

/// Carved by a random depth-first search.
fn maze(board: &mut Board, dice: &mut Dice, width: usize, percent_open: usize) {
    let pitch = width + 1;
    let nodes = Board::new(board.rows.div_ceil(pitch), board.cols.div_ceil(pitch));
    paint(board, |(row, col)| {
        row % pitch < width && col % pitch < width
    });
    let mut join = |a: Cell, b: Cell| {
        let (first, last) = (a.min(b), a.max(b));
        let span = |first: usize, last: usize| (last - first) * pitch + width;
        let size = (span(first.0, last.0), span(first.1, last.1));
        fill(board, (first.0 * pitch, first.1 * pitch), size, true);
    };
    let (mut is_joined, mut trail) = (nodes.table(false), vec![(0, 0)]);
    while let Some(&node) = trail.last() {
        is_joined[node] = true;
        let around = Dir::ALL.iter().filter_map(|&dir| nodes.neighbor(node, dir));
        let new = Vec::from_iter(around.filter(|&next| !is_joined[next]));
        match new.get(dice.below(new.len())) {
            Some(&next) => {
                join(node, next);
                trail.push(next);
            }
            None => drop(trail.pop()),
        }
    }
    for node in nodes.cells() {
        for dir in [Dir::Right, Dir::Down] {
            if let Some(next) = nodes.neighbor(node, dir)
                && dice.below(100) < percent_open
            {
                join(node, next);
            }
        }
    }
}

/// Every third diagonal is a wall, with a gap at one end or the other.
fn stairs(board: &mut Board) {
    let (rows, cols) = (board.rows, board.cols);
    paint(board, |(row, col)| match (row + col) % 6 {
        2 => row == 0 || col == cols - 1,
        5 => col == 0 || row == rows - 1,
        _ => true,
    });
}

/// Digs on while a wall would stay ahead, and then turns right.
fn spiral(board: &mut Board) {
    paint(board, |cell| cell == (0, 0));
    let mut at = (0, 0);
    for dir in Dir::ALL.into_iter().cycle().skip(1) {
        let corner = at;
        while let Some(next) = board.neighbor(at, dir)
            && !board.floor[next]
            && !board.neighbor(next, dir).is_some_and(|it| board.floor[it])
        {
            board.floor[next] = true;
            at = next;
        }
        if at.0.abs_diff(corner.0) + at.1.abs_diff(corner.1) < 2 {
            return;
        }
    }
}
