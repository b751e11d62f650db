//! `WeightedWalker`, a slice at a time, on rows of two words.

use crate::cases::Score;
use gridstep::{CellSet, Grid, InputError, MovePrices, Pos, WeightedWalker, words};
use puzzles::weighted::KnownWeighted;

const ROWS: usize = KnownWeighted::ROWS;
const COLS: usize = KnownWeighted::COLS;

pub fn test() -> Score {
    let mut walker = WeightedWalker::<ROWS, COLS, { words(COLS) }>::new();
    Score::new("WeightedWalker").on(packed!("weighted"), |score, known: &KnownWeighted| {
        let weights = |at: Pos| known.weights[usize::from(at.row)][usize::from(at.col)];
        let grid = Grid::from_fn(ROWS as u8, COLS as u8, |at| weights(at) != 0).unwrap();
        let goals = CellSet::of(&known.goals.map(Pos::from)).unwrap();
        let prices = MovePrices {
            straight: known.straight,
            diagonal: (known.has_diagonals != 0).then_some(known.diagonal),
        };
        let mut at = known.start.into();
        let cost = match walker.cost(&grid, &weights, at, &goals, prices) {
            Err(InputError::CostOverflow) => Some(KnownWeighted::TOO_DEAR),
            outcome => outcome.unwrap(),
        };
        score.expect("cost", cost, known.cost);
        if known.cost >= KnownWeighted::TOO_DEAR {
            return;
        }

        walker.start(&grid, at, &goals, prices).unwrap();
        while walker.resume(&grid, &weights, 1).unwrap().is_pending() {}
        let mut paid = 0;
        while let Some(bearing) = walker.next_move(&grid, &weights).unwrap() {
            at = at.neighbor_at(bearing).unwrap();
            let price = bearing
                .direction()
                .map_or(prices.diagonal, |_| Some(prices.straight));
            paid += u32::from(price.unwrap()) * u32::from(weights(at));
        }
        score.expect("route", goals.contains(at).then_some(paid), known.cost);
    })
}
