//! Walks on large grids, generated or from a folder of Moving AI maps.

use super::answers::{grid_board, place};
use crate::puzzles::Cell;
use crate::puzzles::floor::{FloorPuzzle, KnownFloor, WIDE_COLS, WIDE_ROWS};
use bytemuck::Zeroable;
use fastrand::Rng;
use std::path::Path;
use std::{fs, io};
use support::reference::board::{self, Board};
use support::reference::floors::{Style, generate};
use support::reference::sets::{self, Outline};
use support::reference::walk::fewest_moves;

pub type Named = (String, FloorPuzzle);

const fn maze(width: usize, percent_open: usize) -> Style {
    Style::Maze {
        width,
        percent_open,
    }
}

/// Eight maps in each of seven styles.
pub fn generated(side: u8) -> Vec<Named> {
    in_each_style(side.into(), side.into())
}

/// The self-test's walks.
pub fn known() -> Vec<(String, KnownFloor)> {
    let known = |walk: FloorPuzzle| KnownFloor {
        floor: std::array::from_fn(|row| *walk.floor[row].first_chunk().unwrap()),
        start: walk.start,
        target: walk.target,
        fewest: walk.fewest_moves().unwrap(),
        clear: walk.clear_cells(1),
    };
    let walks = in_each_style(WIDE_ROWS, WIDE_COLS).into_iter();
    walks.map(|(name, walk)| (name, known(walk))).collect()
}

pub fn in_each_style(rows: usize, cols: usize) -> Vec<Named> {
    let styles = [
        ("scatter10", Style::Scattered { percent: 10 }),
        ("scatter20", Style::Scattered { percent: 20 }),
        ("scatter30", Style::Scattered { percent: 30 }),
        ("rooms", Style::Rooms),
        ("furniture", Style::Furniture),
        ("shelves", Style::Shelves),
        ("loops", maze(2, 10)),
    ];
    let walks = styles.map(|(name, style)| in_style(name, style, rows, cols));
    walks.concat()
}

/// Eight mazes with corridors one cell wide, and one way between any two cells.
pub fn perfect_mazes(side: u8) -> Vec<Named> {
    in_style("perfect", maze(1, 0), side.into(), side.into())
}

/// Maps that are one long corridor, from end to end and back.
pub fn corridors(side: u8) -> Vec<Named> {
    let mut walks = Vec::new();
    for (name, style) in [
        ("folded-rows", Style::Folded { along_rows: true }),
        ("folded-columns", Style::Folded { along_rows: false }),
        ("stairs", Style::Stairs),
        ("spiral", Style::Spiral),
    ] {
        let board = generate(style, side.into(), side.into(), 0);
        let moves = fewest_moves(&board, &[(0, 0)], None);
        let end = board.cells().max_by_key(|&cell| moves[cell]).unwrap();
        walks.push((format!("{name}-there"), puzzle(&board, (0, 0), end)));
        walks.push((format!("{name}-back"), puzzle(&board, end, (0, 0))));
    }
    walks
}

/// Open floor, all of which a search from the target must see, since the start is walled in.
pub fn walled_in(side: u8) -> Vec<Named> {
    let (side, open) = (usize::from(side), Style::Scattered { percent: 0 });
    let walk = |(name, at): (&str, usize)| {
        let mut board = generate(open, side, side, 0);
        for cell in [(at - 1, at), (at + 1, at), (at, at - 1), (at, at + 1)] {
            board.floor[cell] = false;
        }
        let walk = puzzle(&board, (at, at), (at + 1, at + 1));
        (format!("walled-in-{name}"), walk)
    };
    [("corner", 1), ("middle", side / 2)].map(walk).into()
}

fn in_style(name: &str, style: Style, rows: usize, cols: usize) -> Vec<Named> {
    let mut rng = Rng::with_seed(1);
    let walk = |number| {
        let board = generate(style, rows, cols, rng.u64(..));
        (format!("{name}-{number}"), any_walk(&board, &mut rng))
    };
    (0..8).map(walk).collect()
}

/// Twenty walks on each `.map` file that has more than 32 rows or columns, and at most `side`.
pub fn from_folder(folder: &Path, side: u8) -> io::Result<Vec<Named>> {
    let paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = paths.collect::<io::Result<Vec<_>>>()?;
    paths.retain(|path| path.extension().is_some_and(|it| it == "map"));
    paths.sort();
    let mut walks = Vec::new();
    for path in paths {
        let no_map = || io::Error::other(format!("{}: no map of up to 255x255", path.display()));
        let board = read_map(&fs::read_to_string(&path)?).ok_or_else(no_map)?;
        if (33..=side.into()).contains(&board.rows.max(board.cols)) {
            let (name, mut rng) = (path.file_stem().unwrap().display(), Rng::with_seed(1));
            let walk = |number| (format!("{name}-{number}"), any_walk(&board, &mut rng));
            walks.extend((0..20).map(walk));
        }
    }
    Ok(walks)
}

fn read_map(text: &str) -> Option<Board> {
    let rows = Vec::from_iter(text.trim_end().lines().skip(4).map(str::as_bytes));
    let mut board = Board::new(rows.len(), rows.first()?.len());
    for (row, col) in board.cells() {
        board.floor[(row, col)] = b".GS".contains(rows[row].get(col)?);
    }
    (board.rows.max(board.cols) <= 255 && !board.floor_cells().is_empty()).then_some(board)
}

/// Between two cells drawn evenly from all pairs that have a way.
fn any_walk(board: &Board, rng: &mut Rng) -> FloorPuzzle {
    let floor = board.floor_cells();
    loop {
        let [from, to] = [(); 2].map(|()| floor[rng.u32(..floor.len() as u32) as usize]);
        if fewest_moves(board, &[from], None)[to].is_some() {
            return puzzle(board, from, to);
        }
    }
}

fn puzzle(board: &Board, from: board::Cell, to: board::Cell) -> FloorPuzzle {
    let [start, target] = [from, to].map(|(row, col)| Cell::new(row as u8, col as u8));
    let mut puzzle = FloorPuzzle {
        rows: board.rows as u8,
        cols: board.cols as u8,
        start,
        target,
        ..FloorPuzzle::zeroed()
    };
    for (row, col) in board.floor_cells() {
        puzzle.floor[row][col / 8] |= 1 << (col % 8);
    }
    puzzle
}

impl FloorPuzzle {
    pub fn board(&self) -> Board {
        grid_board(self.rows, self.cols, |cell| self.is_floor(cell))
    }

    pub fn fewest_moves(&self) -> Option<u32> {
        let [from, to] = [self.start, self.target].map(place);
        fewest_moves(&self.board(), &[from], None)[to].map(|moves| moves as u32)
    }

    /// The cells at which a square robot of this radius stands wholly on floor.
    pub fn clear_cells(&self, radius: u8) -> u32 {
        sets::clear(&self.board(), &sets::offsets(Outline::Square, radius)).len() as u32
    }

    /// Whether these directions lead over floor from the start to the target.
    pub fn is_route(&self, directions: &[u16]) -> bool {
        let end = directions.iter().try_fold(self.start, |at, &direction| {
            Some(at.ahead(direction as u8)).filter(|&next| self.is_floor(next))
        });
        end == Some(self.target)
    }
}
