//! Weights for the generated floors, and the cheapest routes over them.

use super::answers::place;
use super::floors;
use crate::puzzles::Cell;
use crate::puzzles::protocol::NO_WAY;
use crate::puzzles::weighted::{KnownWeighted, WeightedPuzzle};
use bytemuck::Zeroable;
use fastrand::Rng;
use support::reference::board::{self, Board, Table};
use support::reference::floors::{Style, generate};
use support::reference::weighted::{OFFSETS, Tariff, least_cost, step};

#[derive(Clone, Copy)]
pub enum Ground {
    /// Every cell weighs 1.
    Even,
    /// Twelve oblongs, of up to a third of the side, weigh from 2 to 9.
    Zones,
    /// Each cell draws a weight from 1 to 255, so few keys are equal and the estimate is of no use.
    Noise,
}

impl Ground {
    fn weights(self, side: usize, rng: &mut Rng) -> [[u8; 255]; 255] {
        let mut weights = [[1; 255]; 255];
        match self {
            Self::Even => {}
            Self::Zones => {
                for _ in 0..12 {
                    let [rows, cols] = [(); 2].map(|()| {
                        let (first, len) = (rng.u8(..side as u8), rng.u8(1..=side as u8 / 3));
                        usize::from(first)..side.min(usize::from(first) + usize::from(len))
                    });
                    let weight = rng.u8(2..=9);
                    for row in &mut weights[rows] {
                        row[cols.clone()].fill(weight);
                    }
                }
            }
            Self::Noise => weights.as_flattened_mut().fill_with(|| rng.u8(1..)),
        }
        weights
    }

    /// These walks on this ground. A straight move costs 5.
    pub fn under(
        self,
        walks: &[floors::Named],
        diagonal: Option<u8>,
    ) -> Vec<(String, WeightedPuzzle)> {
        let mut rng = Rng::with_seed(1);
        let ground = ["even", "zones", "noise"][self as usize];
        let ways = diagonal.map_or("4".into(), |price| format!("8at{price}"));
        let weigh = |(name, walk): &floors::Named| {
            let puzzle = WeightedPuzzle {
                walk: *walk,
                weights: self.weights(walk.rows.max(walk.cols).into(), &mut rng),
                straight: 5,
                diagonal: diagonal.unwrap_or(0),
            };
            (format!("{ground}{ways}-{name}"), puzzle)
        };
        walks.iter().map(weigh).collect()
    }
}

fn table(board: &Board, weight: impl Fn(board::Cell) -> u8) -> Table<u8> {
    let mut weights = board.table(0);
    board.cells().for_each(|cell| weights[cell] = weight(cell));
    weights
}

impl WeightedPuzzle {
    fn tariff(&self) -> Tariff {
        Tariff {
            straight: self.straight.into(),
            diagonal: (self.diagonal != 0).then_some(self.diagonal.into()),
        }
    }

    pub fn least_cost(&self) -> Option<u32> {
        let board = self.walk.board();
        let weights = table(&board, |(row, col)| self.weights[row][col]);
        let costs = least_cost(&board, &weights, self.tariff(), place(self.walk.start));
        costs[place(self.walk.target)].map(|cost| cost as u32)
    }

    /// What these bearings cost, if they are legal and lead from the start to the target.
    pub fn cost_of(&self, bearings: &[u16]) -> Option<u32> {
        let (board, mut at, mut total) = (self.walk.board(), place(self.walk.start), 0);
        for &bearing in bearings {
            let (next, price) = step(
                &board,
                self.tariff(),
                at,
                *OFFSETS.get(usize::from(bearing))?,
            )?;
            at = next;
            total += price as u32 * u32::from(self.weights[at.0][at.1]);
        }
        (at == place(self.walk.target)).then_some(total)
    }
}

/// The self-test's cases: each kind of prices on each of three floors.
pub fn known() -> Vec<(String, KnownWeighted)> {
    let floors = [
        ("open", Style::Scattered { percent: 15 }, 1..=3),
        ("dense", Style::Scattered { percent: 38 }, 1..=255),
        ("stairs", Style::Stairs, 250..=255),
    ];
    let tariffs = [
        (1, None),
        (5, Some(7)),
        (3, Some(2)),
        (2, Some(5)),
        (0, Some(1)),
        (65_535, Some(65_535)),
    ];
    let (mut rng, mut cases) = (Rng::with_seed(1), Vec::new());
    for (name, style, weights) in floors {
        for (straight, diagonal) in tariffs {
            let board = generate(style, KnownWeighted::ROWS, KnownWeighted::COLS, rng.u64(..));
            let mut known = KnownWeighted {
                straight,
                diagonal: diagonal.unwrap_or(0),
                has_diagonals: diagonal.is_some().into(),
                ..KnownWeighted::zeroed()
            };
            let floor = board.floor_cells();
            for &(row, col) in &floor {
                known.weights[row][col] = rng.u8(weights.clone());
            }
            let ends = [2, floor.len() - 1, floor.len() - 9].map(|index| floor[index]);
            let [start, goals @ ..] = ends.map(|(row, col)| Cell::new(row as u8, col as u8));
            let weights = table(&board, |(row, col)| known.weights[row][col]);
            let costs = least_cost(&board, &weights, Tariff { straight, diagonal }, ends[0]);
            let least = ends[1..].iter().filter_map(|&goal| costs[goal]).min();
            (known.start, known.goals) = (start, goals);
            known.cost = least.map_or(NO_WAY, |cost| {
                cost.min(KnownWeighted::TOO_DEAR.into()) as u32
            });
            cases.push((format!("{name} at {straight}, {diagonal:?}"), known));
        }
    }
    for rare in [NO_WAY, KnownWeighted::TOO_DEAR] {
        assert!(cases.iter().any(|(_, known)| known.cost == rare));
    }
    cases
}
