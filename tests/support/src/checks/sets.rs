//! The `sets` target: what works on whole rows, against loops over the cells. Replay comes with it.

use super::convert::{cell, cells as listed, grid_of, pos, set_of};
use super::large::LargeWalk;
use super::puzzle::Puzzle;
use super::{ShowOnPanic, replay};
use crate::at_large_capacity;
use crate::reference::board::{Board, Cell};
use crate::reference::floors::{Style, generate};
use crate::reference::sets::{self, Outline};
use arbitrary::{Arbitrary, Result, Unstructured};
use gridstep::{CellSet, Footprint, Grid, InputError, Pos};

#[derive(Debug)]
pub struct SetsInput {
    pub map: Puzzle,
    pub outline: Outline,
    pub radius: u8,
    /// A radius of any size, at which the reference can afford to grow only one cell.
    pub reach: u8,
    /// Of a second set, which fills the capacity.
    pub seed: u8,
    /// On the map or off it.
    pub place: Pos,
    pub steps: Vec<u8>,
}

impl<'a> Arbitrary<'a> for SetsInput {
    fn arbitrary(u: &mut Unstructured<'a>) -> Result<Self> {
        let most = *u.choose(&[2, 2, 4, 9])?;
        let (outlines, radius) = (
            [Outline::Square, Outline::Round, Outline::Diamond],
            0..=most,
        );
        Ok(Self {
            outline: *u.choose(&outlines)?,
            radius: u.int_in_range(radius)?,
            reach: u.arbitrary()?,
            seed: u.arbitrary()?,
            place: u.arbitrary()?,
            map: LargeWalk::arbitrary(u)?.0,
            steps: u.bytes(u.len().min(300))?.to_vec(),
        })
    }
}

pub fn footprint(outline: Outline, radius: u8) -> Footprint {
    match outline {
        Outline::Square => Footprint::Square(radius),
        Outline::Round => Footprint::Round(radius),
        Outline::Diamond => Footprint::Diamond(radius),
    }
}

/// At the map's capacity, and with its top left corner at two small ones.
#[cfg_attr(fuzzing, inline)]
pub fn check(input: &SetsInput) {
    let _shown = ShowOnPanic(input);
    replay::check_geometry(input.place, input.reach);
    at_large_capacity!(input.map.capacity, check_at(input));
    check_at::<20, 20, 1>(input);
    #[cfg(fuzzing)]
    check_at::<3, 32, 1>(input);
}

fn check_at<const ROWS: usize, const COLS: usize, const WORDS: usize>(input: &SetsInput) {
    let whole = &input.map.board;
    let mut board = Board::new(whole.rows.min(ROWS), whole.cols.min(COLS));
    (board.cells()).for_each(|cell| board.floor[cell] = whole.floor[cell]);
    let grid: Grid<ROWS, COLS, WORDS> = grid_of(&board);
    let other = generate(
        Style::Scattered { percent: 60 },
        ROWS,
        COLS,
        input.seed.into(),
    );

    if board.size() == whole.size() {
        let ends = [input.map.start.player, input.map.goals[0]];
        replay::check(&grid, &board, ends, &input.steps);
    }
    check_growing(&grid, &board, input);
    super::sight::check(&grid, &board, input);
    check_reach::<ROWS, COLS, WORDS>(input);
    check_algebra(&grid, &board, &other);
    check_rows(&grid, &board, &other, input.place.row);
    for place in [input.place, pos(input.map.start.player)] {
        let nearest = sets::nearest_floor(&board, cell(place));
        assert_eq!(grid.nearest_floor(place).map(cell), nearest, "to {place}");
    }
}

fn check_growing<const ROWS: usize, const COLS: usize, const WORDS: usize>(
    grid: &Grid<ROWS, COLS, WORDS>,
    board: &Board,
    &SetsInput {
        outline,
        radius,
        place,
        ..
    }: &SetsInput,
) {
    let (footprint, offsets) = (footprint(outline, radius), sets::offsets(outline, radius));
    let clear = grid.with_margin(footprint);
    assert_eq!(
        listed(clear.floor()),
        sets::clear(board, &offsets),
        "margin"
    );
    assert_eq!((clear.rows(), clear.cols()), (grid.rows(), grid.cols()));

    // The walls are mostly few enough to leave gaps as they grow.
    let mut walls = board.clone();
    board.cells().for_each(|cell| walls.floor[cell] ^= true);
    let touching = sets::touching(&walls, (ROWS, COLS), &offsets);
    assert_eq!(listed(grid.walls().grown(footprint)), touching, "grown");
    let nearest = sets::nearest_floor(&walls, cell(place));
    assert_eq!(
        grid.walls().nearest(place).map(cell),
        nearest,
        "the nearest wall"
    );
}

fn check_reach<const ROWS: usize, const COLS: usize, const WORDS: usize>(input: &SetsInput) {
    let (outline, reach, (row, col)) = (input.outline, input.reach, input.map.start.player);
    gridstep::__high_water::FOOTPRINT_RADIUS.raise(reach);
    let centre = (row % ROWS, col % COLS);
    let grown = set_of::<ROWS, COLS, WORDS>(&[centre]).grown(footprint(outline, reach));
    let apart = |(row, col): Cell| (row.abs_diff(centre.0), col.abs_diff(centre.1));
    let cells = (0..ROWS * COLS).map(|index| (index / COLS, index % COLS));
    let covered = cells.filter(|&cell| sets::covers(outline, reach, apart(cell)));
    assert!(grown.iter().map(cell).eq(covered), "grown by {reach}");
}

fn check_algebra<const ROWS: usize, const COLS: usize, const WORDS: usize>(
    grid: &Grid<ROWS, COLS, WORDS>,
    board: &Board,
    other: &Board,
) {
    let (a, b) = (grid.floor(), &set_of(&other.floor_cells()));
    let by_cell = |is_in: fn(bool, bool) -> bool| {
        let is_in = |&cell: &Cell| is_in(board.is_floor(cell), other.floor[cell]);
        Vec::from_iter(other.cells().filter(is_in))
    };
    let mut in_place = [a.clone(), a.clone(), a.clone()];
    in_place[0] |= b;
    in_place[1] &= b;
    in_place[2] -= b;
    assert_eq!(in_place, [a.union(b), a.intersection(b), a.difference(b)]);
    assert_eq!(listed(&in_place[0]), by_cell(|a, b| a || b), "union");
    assert_eq!(listed(&in_place[1]), by_cell(|a, b| a && b), "intersection");
    assert_eq!(listed(&in_place[2]), by_cell(|a, b| a && !b), "difference");
    in_place[0].clear();
    assert_eq!(in_place[0], CellSet::new());

    let (rows, cols) = (grid.rows(), grid.cols());
    let cropped = Grid::from_fn(rows, cols, |pos| b.contains(pos));
    assert_eq!(Grid::from_floor(rows, cols, b), cropped);
    assert_eq!(
        Ok(Grid::open()),
        Grid::<ROWS, COLS, WORDS>::new(ROWS as u8, COLS as u8)
    );
}

fn check_rows<const ROWS: usize, const COLS: usize, const WORDS: usize>(
    grid: &Grid<ROWS, COLS, WORDS>,
    board: &Board,
    other: &Board,
    any_row: u8,
) {
    let mut copy = Grid::new(grid.rows(), grid.cols()).unwrap();
    let mut set: CellSet<ROWS, COLS, WORDS> = set_of(&other.floor_cells());
    for row in (0..ROWS as u8).chain([any_row]) {
        let bits = sets::row_bits(board, row.into(), board.cols);
        assert_eq!(Vec::from_iter(grid.row_bits(row)), bits, "row {row}");
        let at_capacity = sets::row_bits(board, row.into(), COLS);
        assert_eq!(Vec::from_iter(grid.floor().row_bits(row)), at_capacity);

        let off_map = |col| Err(InputError::OffMap(Pos::new(row, col)));
        let if_within = |rows| {
            if usize::from(row) < rows {
                Ok(())
            } else {
                off_map(0)
            }
        };
        assert_eq!(set.set_row_bits(row, &bits), if_within(ROWS));
        let mut padded = bits.clone();
        padded[(board.cols - 1) / 8] |= 0xFE << ((board.cols - 1) % 8);
        padded.extend([0, 0]);
        assert_eq!(copy.set_row_bits(row, &padded), if_within(board.rows));
        if usize::from(row) < board.rows {
            let too_long = [vec![0; bits.len()], vec![0b100]].concat();
            let col = (8 * bits.len() + 2).min(255) as u8;
            assert_eq!(copy.set_row_bits(row, &too_long), off_map(col));
        }
    }
    assert_eq!((&copy, &set), (grid, grid.floor()), "rows that were set");
}
