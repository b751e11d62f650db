//! Seeded puzzles for what `tests/cases` lacks: other sizes, and walls between cells.

use super::answers::{Question, place};
use crate::puzzles::{Cell, GridPuzzle, MAZE_GOALS, MAZE_SIDE, MazePuzzle, cells, maze_cells};
use bytemuck::Zeroable;
use fastrand::Rng;

const SEED: u64 = 1;

/// Twenty solvable puzzles: five each with 2%, 10%, 20% and 30% of the cells walled at random.
pub fn grids(rows: u8, cols: u8, with_box: bool) -> Vec<(String, GridPuzzle)> {
    let mut rng = Rng::with_seed(SEED);
    let mut puzzles = Vec::new();
    for percent in [2, 10, 20, 30] {
        let solvable =
            std::iter::repeat_with(|| scattered(&mut rng, rows, cols, percent, with_box));
        for (number, puzzle) in solvable.flatten().take(5).enumerate() {
            puzzles.push((format!("scatter{percent}-{rows}x{cols}-{number}"), puzzle));
        }
    }
    puzzles
}

/// The target is one of the farther half of the cells in reach, so the work grows with the grid.
fn scattered(rng: &mut Rng, rows: u8, cols: u8, percent: u8, with_box: bool) -> Option<GridPuzzle> {
    let mut floor: Vec<Cell> = cells(rows, cols)
        .filter(|_| rng.u8(..100) >= percent)
        .collect();
    shuffle(rng, &mut floor);
    let mut puzzle = unmarked(rows, cols, &floor);
    puzzle.start = floor[0];
    if with_box {
        puzzle.box_at = floor[1];
    }
    let counts = Question::from(&puzzle).fewest_to_each_cell();
    let mut targets = Vec::from_iter(cells(rows, cols).filter(|&it| counts[place(it)].is_some()));
    targets.sort_by_key(|&cell| counts[place(cell)]);
    if targets.len() < floor.len() / 4 {
        return None;
    }
    let farther_half = &targets[targets.len() / 2..];
    puzzle.target = farther_half[rng.u32(..farther_half.len() as u32) as usize];
    Some(puzzle)
}

/// A walk on this floor, whose ends are yet to be set.
pub fn unmarked(rows: u8, cols: u8, floor: &[Cell]) -> GridPuzzle {
    let mut puzzle = GridPuzzle::zeroed();
    (puzzle.rows, puzzle.cols, puzzle.box_at) = (rows, cols, GridPuzzle::NO_BOX);
    for cell in floor {
        puzzle.floor[usize::from(cell.row)] |= 1 << cell.col;
    }
    puzzle
}

/// Draws `u32`, so that hosts of any word size get the same puzzles.
pub fn shuffle<T>(rng: &mut Rng, items: &mut [T]) {
    for last in 1..items.len() {
        items.swap(last, rng.u32(..=last as u32) as usize);
    }
}

/// Twenty mazes each with loops, without loops, and explored from 0% to 95% of the way.
pub fn mazes() -> Vec<(String, MazePuzzle)> {
    let mut rng = Rng::with_seed(SEED);
    let mut mazes = Vec::new();
    for number in 0..20 {
        mazes.push((format!("loops-{number}"), with_loops(&mut rng)));
        mazes.push((format!("perfect-{number}"), perfect(&mut rng)));
        let trip = explore(&with_loops(&mut rng));
        let explored = trip[trip.len() * number / 20];
        mazes.push((format!("exploring-{number}"), explored));
    }
    mazes
}

/// The passages of a tree that grows from `root` over the cells that are `wanted`, each from the cell
/// that `pick` chooses among so many that can still grow. Always the last makes long corridors.
pub fn tree(
    rng: &mut Rng,
    root: Cell,
    wanted: impl Fn(Cell) -> bool,
    pick: impl Fn(&mut Rng, u32) -> u32,
) -> Vec<(Cell, u8)> {
    let (mut growing, mut reached, mut passages) = (vec![root], vec![root], Vec::new());
    while !growing.is_empty() {
        let nth = pick(rng, growing.len() as u32) as usize;
        let (cell, mut ways) = (growing[nth], [0, 1, 2, 3]);
        shuffle(rng, &mut ways);
        let is_new = |to| wanted(to) && !reached.contains(&to);
        match ways.into_iter().find(|&way| is_new(cell.ahead(way))) {
            Some(way) => {
                passages.push((cell, way));
                growing.push(cell.ahead(way));
                reached.push(cell.ahead(way));
            }
            None => drop(growing.remove(nth)),
        }
    }
    passages
}

/// One way between any two cells of a square, by a random depth-first search.
pub fn perfect_maze(rng: &mut Rng, side: u8, root: Cell) -> Vec<(Cell, u8)> {
    tree(rng, root, |cell| cell.is_within(side), |_, count| count - 1)
}

/// Sets or clears an inner wall's bit from both sides.
pub fn set_wall<const N: usize>(walls: &mut [[u8; N]; N], cell: Cell, direction: u8, set: bool) {
    for (cell, side) in [(cell, direction), (cell.ahead(direction), direction ^ 2)] {
        let sides = &mut walls[usize::from(cell.row)][usize::from(cell.col)];
        *sides = *sides & !(1 << side) | u8::from(set) << side;
    }
}

fn is_inner_wall(cell: Cell, direction: u8) -> bool {
    cell.ahead(direction).is_within(MAZE_SIDE as u8)
}

/// The mouse is bottom left.
fn perfect(rng: &mut Rng) -> MazePuzzle {
    let mut maze = MazePuzzle {
        closed: [[0b1111; MAZE_SIDE]; MAZE_SIDE],
        start: Cell::new(MAZE_SIDE as u8 - 1, 0),
        ..MazePuzzle::zeroed()
    };
    for (cell, way) in perfect_maze(rng, MAZE_SIDE as u8, maze.start) {
        set_wall(&mut maze.closed, cell, way, false);
    }
    maze
}

/// As in a contest: the goal is one open room, and some walls are missing so that routes compete.
fn with_loops(rng: &mut Rng) -> MazePuzzle {
    let mut maze = perfect(rng);
    for cell in maze_cells() {
        for direction in [1, 2] {
            let in_goal = [cell, cell.ahead(direction)].map(|cell| MAZE_GOALS.contains(&cell));
            if is_inner_wall(cell, direction) && (in_goal == [true; 2] || rng.u8(..100) < 8) {
                set_wall(&mut maze.closed, cell, direction, false);
            }
        }
    }
    maze
}

/// What a flood-fill mouse knows before each move of its first trip to the goal.
fn explore(maze: &MazePuzzle) -> Vec<MazePuzzle> {
    let mut known = *maze;
    for cell in maze_cells() {
        for direction in (0..4).filter(|&direction| is_inner_wall(cell, direction)) {
            set_wall(&mut known.closed, cell, direction, false);
            set_wall(&mut known.unknown, cell, direction, true);
        }
    }
    let mut trip = Vec::new();
    while !MAZE_GOALS.contains(&known.start) {
        let here = known.start;
        for way in (0..4).filter(|&way| is_inner_wall(here, way)) {
            set_wall(&mut known.closed, here, way, maze.is_closed(here, way));
            set_wall(&mut known.unknown, here, way, false);
        }
        let field = Question::from(&known).moves_to_goals();
        trip.push(known);
        let ways = (0..4).map(|turns| (known.heading + turns) % 4);
        let open = ways.filter(|&way| !known.is_closed(here, way));
        let moves_after = |&way: &u8| field[place(here.ahead(way))];
        known.heading = open.min_by_key(moves_after).unwrap();
        known.start = here.ahead(known.heading);
    }
    trip
}
