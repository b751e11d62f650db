//! Grids whose rows take three words.

use crate::cases::Score;
use gridstep::{CellSet, DistanceField, Footprint, Grid, Pos, Walker, words};
use puzzles::floor::{KnownFloor, WIDE_COLS, WIDE_ROWS};

const WORDS: usize = words(WIDE_COLS);

fn grid_of(known: &KnownFloor) -> Grid<WIDE_ROWS, WIDE_COLS, WORDS> {
    let mut grid = Grid::open();
    for (row, bits) in (0..).zip(&known.floor) {
        grid.set_row_bits(row, bits).unwrap();
    }
    grid
}

pub fn test() -> Score {
    let (mut walker, mut field) = (Walker::new(), DistanceField::new());
    Score::new("Wide grids").on(packed!("floors"), |score, known: &KnownFloor| {
        let (grid, from, to) = (grid_of(known), Pos::from(known.start), known.target.into());
        score.expect(
            "moves",
            walker.moves(&grid, to, from).unwrap(),
            known.fewest,
        );

        let (route, mut moves) = (walker.route(&grid, from, to).unwrap(), 0);
        let end =
            route.map(|route| gridstep::replay_route(&grid, from, route.inspect(|_| moves += 1)));
        score.expect(
            "route",
            (end == Some(Ok(to))).then_some(moves),
            known.fewest,
        );

        field.fill(&grid, &CellSet::of(&[to]).unwrap()).unwrap();
        score.expect("field", field.moves(from).unwrap(), known.fewest);

        let clear = grid.with_margin(Footprint::Round(1)).floor().len();
        score.expect("margin", Some(clear as u32), known.clear);
    })
}
