//! Many units on one search.

use crate::weighted::Table;
use gridstep::{CellSet, Grid, InputError, MovePrices, Pos, WeightedWalker, grid};

#[test]
fn it_says_why_it_cannot_go_on() {
    let mut lane: Grid = grid!("....#.");
    let (goals, prices) = (
        CellSet::of(&[Pos::new(0, 0)]).unwrap(),
        MovePrices::straight(1),
    );
    let weights: Table = &|at| u8::from(at.col != 2);
    let (mut walker, at) = (WeightedWalker::new(), |col| Pos::new(0, col));
    let cost_from = |walker: &mut WeightedWalker, grid: &Grid, col| {
        Ok((walker.route_from(grid, &weights, at(col))?).map(|route| route.cost()))
    };
    let gone = Err(InputError::NothingToRead);
    assert_eq!(cost_from(&mut walker, &lane, 1), gone);

    walker.start(&lane, at(0), &goals, prices).unwrap();
    assert_eq!(
        cost_from(&mut walker, &lane, 4),
        Err(InputError::OnWall(at(4)))
    );
    lane.set_floor(at(4)).unwrap();
    assert_eq!(
        cost_from(&mut walker, &lane, 1),
        Err(InputError::MapChanged(at(1)))
    );
    lane.set_wall(at(4)).unwrap();
    assert_eq!(cost_from(&mut walker, &lane, 2), Ok(Some(2)));
    assert_eq!(
        cost_from(&mut walker, &lane, 3),
        Err(InputError::ZeroWeight(at(2)))
    );
    assert_eq!(cost_from(&mut walker, &lane, 1), gone);

    walker.start(&lane, at(0), &goals, prices).unwrap();
    walker.start(&lane, at(4), &goals, prices).unwrap_err();
    assert_eq!(cost_from(&mut walker, &lane, 1), gone);
}

/// Near an overflow, the search cuts short the costs of the cells that are still open.
#[test]
fn a_cost_that_was_cut_short_is_never_given() {
    let is_floor = |Pos { row, col }| row != 1 || col == 254;
    let bend = Grid::<255, 255, 8>::from_fn(3, 255, is_floor).unwrap();
    let (goals, weights): (_, Table) = (CellSet::of(&[Pos::new(0, 0)]).unwrap(), &|_| 255);
    let mut walker = Box::new(WeightedWalker::new());
    let mut beyond = |prices, col| {
        let first = walker.cost(&bend, &weights, Pos::new(2, col), &goals, prices);
        let next = walker.route_from(&bend, &weights, Pos::new(0, 1));
        (first, next.map(|route| route.map(|route| route.cost())))
    };
    let (dear, step) = (MovePrices::straight(u16::MAX), 255 * u32::from(u16::MAX));
    let (overflow, gone) = (
        Err(InputError::CostOverflow),
        Err(InputError::NothingToRead),
    );
    assert_eq!(beyond(dear, 253), (Ok(Some(257 * step)), gone));
    assert_eq!(beyond(dear, 252), (overflow, gone));
    // At equal prices the search counts in a unit of its own, and only the total overflows.
    let king = MovePrices::with_diagonals(u16::MAX, u16::MAX);
    assert_eq!(beyond(king, 252), (overflow, Ok(Some(step))));
}
