//! A walk with `--weights` or `--diagonals`, and what its pictures show beyond another walk's.

mod weights;

pub use weights::Weights;

use crate::answer::{Answer, Move};
use crate::failure::Failure;
use crate::input::Input;
use crate::options::Options;
use crate::problem::{Floor, Problem};

use gridstep::{Bearing, CellSet, InputError, Pos, WeightedWalker};

/// Checks that `problem` can be weighted, and gives it the weights of `table`. An error is a whole
/// report, as either file may be at fault.
pub fn weigh(problem: &mut Problem, map: &Input, table: Option<&Input>) -> Result<(), String> {
    let refusal = |what| {
        let message =
            format!("--weights and --diagonals are for a walk on a grid, and this {what}");
        Failure::new(message).report(map)
    };
    let Floor::Grid(grid) = &problem.floor else {
        return Err(refusal("is a maze"));
    };
    if problem.box_at.is_some() {
        return Err(refusal("has a box"));
    }
    if let Some(table) = table {
        let report = |failure: Failure| {
            failure
                .hint(format!("the map is {}", map.title()))
                .report(table)
        };
        let size = (grid.rows(), grid.cols());
        problem.weights =
            Weights::read(&table.text, size, |pos| grid.is_floor(pos)).map_err(report)?;
    }
    Ok(())
}

/// The answer, if the options ask for a weighted walk.
pub fn walk(problem: &Problem, options: &Options) -> Option<Result<Option<Answer>, InputError>> {
    let (Floor::Grid(grid), Some(prices)) = (&problem.floor, options.move_prices()) else {
        return None;
    };
    let (mut walker, weights) = (WeightedWalker::new(), |pos| problem.weights.at(pos));
    Some(CellSet::of(&problem.goals).and_then(|goals| {
        let route = walker.route(grid, &weights, problem.from, &goals, prices)?;
        Ok(route.map(|route| Answer::new(route.cost(), route)))
    }))
}

/// The marks of a terminal's picture, each over those before: the slow cells, the way out of each
/// cell of the route, and its ends.
pub fn marks(problem: &Problem, moves: impl Iterator<Item = Move>) -> Vec<(Pos, u8)> {
    let slow = problem.weights.slow_cells();
    let mut marks = Vec::from_iter(
        slow.map(|(pos, weight)| (pos, if weight <= 9 { b'0' + weight } else { b'+' })),
    );
    let mut at = problem.from;
    for bearing in moves.map(|step| step.bearing) {
        let arrow = match bearing {
            Bearing::Up => b'^',
            Bearing::Right => b'>',
            Bearing::Down => b'v',
            Bearing::Left => b'<',
            Bearing::UpRight | Bearing::DownLeft => b'/',
            Bearing::UpLeft | Bearing::DownRight => b'\\',
        };
        marks.push((at, arrow));
        at = at.neighbor_at(bearing).expect("a route stays on its map");
    }
    marks.extend(problem.goals.iter().map(|&goal| (goal, b'T')));
    marks.push((problem.from, b'S'));
    marks
}
