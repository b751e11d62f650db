//! Makes `bench2.jsonl`: grids of the same kinds and in the same proportions as `bench.jsonl`, from
//! another seed. A solver that is fast only on the first set shows it here.

use super::answers::{Question, place};
use super::files::Case;
use super::generate::{perfect_maze, shuffle, unmarked};
use crate::puzzles::{Cell, GridPuzzle, cells};
use fastrand::Rng;
use std::iter::repeat_with;
use std::ops::Range;

const SEED: u64 = 2;
const SIDE: u8 = 20;

/// Bit `col` of word `row` is set on a wall.
type Walls = [u32; SIDE as usize];
type Layout = fn(&mut Rng) -> Walls;

/// A box can hardly move in a perfect maze, so the last kind has only walks.
const KINDS: [(&str, Layout); 7] = [
    ("open", |rng| scattered(rng, 2)),
    ("scatter15", |rng| scattered(rng, 15)),
    ("scatter30", |rng| scattered(rng, 30)),
    ("rooms", rooms),
    ("warehouse", warehouse),
    ("braid", braid),
    ("maze", maze),
];

/// The cases that have no solution in `bench.jsonl`.
const UNSOLVABLE: [&str; 4] = [
    "push-scatter15-4",
    "push-scatter15-9",
    "push-rooms-9",
    "push-braid-9",
];

/// Ten walks and ten pushes of each kind. Four in five take at least ten moves or pushes, and have
/// their target in the farther half of the cells in reach.
pub fn cases() -> Vec<Case> {
    let mut rng = Rng::with_seed(SEED);
    let mut cases = Vec::new();
    for (problem, kinds) in [("walk", &KINDS[..]), ("push", &KINDS[..6])] {
        for (kind, layout) in kinds {
            for number in 0..10 {
                let name = format!("{problem}-{kind}-{number}");
                let is_wanted = |count: Option<u64>, median: u64| match number % 5 {
                    _ if UNSOLVABLE.contains(&name.as_str()) => count.is_none(),
                    4 => count > Some(0),
                    _ => count >= Some(median.max(10)),
                };
                let puzzle = loop {
                    let walls = layout(&mut rng);
                    if let Some(puzzle) = mark(&mut rng, walls, problem == "push", is_wanted) {
                        break puzzle;
                    }
                };
                cases.push(Case::solve(format!("second-{name}"), puzzle));
            }
        }
    }
    cases
}

/// Puts the marks down at random, with the target on a cell whose answer is wanted, given the
/// median of all cells' answers.
fn mark(
    rng: &mut Rng,
    walls: Walls,
    with_box: bool,
    is_wanted: impl Fn(Option<u64>, u64) -> bool,
) -> Option<GridPuzzle> {
    let is_floor = |cell: &Cell| walls[usize::from(cell.row)] >> cell.col & 1 == 0;
    let mut floor = Vec::from_iter(cells(SIDE, SIDE).filter(is_floor));
    let mut puzzle = unmarked(SIDE, SIDE, &floor);
    shuffle(rng, &mut floor);
    puzzle.start = floor.pop()?;
    if with_box {
        puzzle.box_at = floor.pop()?;
    }
    let counts = Question::from(&puzzle).fewest_to_each_cell();
    let count = |cell| counts[place(cell)];
    let mut in_reach = Vec::from_iter(cells(SIDE, SIDE).filter_map(count));
    in_reach.sort();
    let median = in_reach[in_reach.len() / 2];
    puzzle.target = *floor.iter().find(|&&it| is_wanted(count(it), median))?;
    Some(puzzle)
}

fn span(cols: Range<u8>) -> u32 {
    cols.map(|col| 1 << col).sum()
}

fn scattered(rng: &mut Rng, percent: u8) -> Walls {
    std::array::from_fn(|_| {
        let bit = |col| u32::from(rng.u8(..100) < percent) << col;
        (0..SIDE).map(bit).sum()
    })
}

/// Walls across the map make bands, and each band is cut into rooms. A quarter of the walls' cells
/// are doors.
fn rooms(rng: &mut Rng) -> Walls {
    let mut walls = Walls::default();
    let mut top = 0;
    for bottom in cuts(rng).into_iter().chain([SIDE]) {
        let uprights = cuts(rng).into_iter().map(|col| 1 << col).sum();
        walls[top..usize::from(bottom)].fill(uprights);
        if let Some(row) = walls.get_mut(usize::from(bottom)) {
            *row = span(0..SIDE);
        }
        top = usize::from(bottom) + 1;
    }
    without(walls, scattered(rng, 25))
}

/// Where the walls stand along one side, for rooms of four to seven cells.
fn cuts(rng: &mut Rng) -> Vec<u8> {
    let mut next = 0;
    let cuts = repeat_with(|| {
        let cut = next + rng.u8(4..=7);
        next = cut + 1;
        cut
    });
    cuts.take_while(|&cut| cut < SIDE - 4).collect()
}

/// Shelves two cells deep, with aisles between them and round them, and a little clutter.
fn warehouse(rng: &mut Rng) -> Walls {
    let (width, aisle) = (rng.u8(4..=6), rng.u8(1..=2));
    let inside = 2..SIDE - 2;
    let is_shelf = |at: u8, length: u8| (at - inside.start) % (length + aisle) < length;
    let shelves = inside.clone().filter(|&col| is_shelf(col, width));
    let shelves: u32 = shelves.map(|col| 1 << col).sum();
    let mut walls = scattered(rng, 2);
    for row in inside.clone().filter(|&row| is_shelf(row, 2)) {
        walls[usize::from(row)] |= shelves;
    }
    walls
}

/// A perfect maze with three walls in ten knocked out.
fn braid(rng: &mut Rng) -> Walls {
    without(maze(rng), scattered(rng, 30))
}

/// Corridors between the cells of even row and column.
fn maze(rng: &mut Rng) -> Walls {
    let mut walls = [span(0..SIDE); SIDE as usize];
    walls[0] ^= 1;
    for (Cell { row, col }, way) in perfect_maze(rng, SIDE / 2, Cell::new(0, 0)) {
        let door = Cell::new(2 * row, 2 * col).ahead(way);
        for Cell { row, col } in [door, door.ahead(way)] {
            walls[usize::from(row)] ^= 1 << col;
        }
    }
    walls
}

fn without(walls: Walls, gaps: Walls) -> Walls {
    std::array::from_fn(|row| walls[row] & !gaps[row])
}
