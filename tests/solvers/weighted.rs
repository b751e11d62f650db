//! Weights and diagonals.

use crate::random::inputs;
use gridstep::{Bearing, CellSet, Direction, Grid, InputError, MovePrices, Pos, WeightedWalker};
use gridstep::{grid, words};
use support::checks::convert::{grid_of, pos, set_of};
use support::checks::large::LargeWalk;
use support::checks::weighted::{Call, Script, Weights, check};
use support::reference::floors::Style;
use support::reference::weighted::{Tariff, fewest_diagonals};

/// The checks' type for weights. With another, the search would be compiled again.
pub type Table<'a> = &'a dyn Fn(Pos) -> u8;

fn plan(grid: &Grid, from: Pos, to: Pos, prices: MovePrices) -> Option<(u32, String)> {
    let (mut walker, goals) = (WeightedWalker::new(), CellSet::of(&[to]).unwrap());
    let weights: Table = &|_| 1;
    let route = walker
        .route(grid, &weights, from, &goals, prices)
        .unwrap()?;
    Some((route.cost(), route.map(|step| step.to_string()).collect()))
}

#[test]
fn random_scripts_meet_every_outcome() {
    let mut counts = [0; 3];
    for script in inputs::<Script>(1500) {
        counts[match check(&script) {
            Ok(Some(_)) => 0,
            Ok(None) => 1,
            Err(_) => 2,
        }] += 1;
    }
    assert!(counts.iter().all(|&count| count > 0), "{counts:?}");
}

#[test]
fn the_longest_routes_of_the_largest_map() {
    let across = |style, straight, diagonal, weight| {
        check(&Script {
            walk: LargeWalk::across(style, (255, 255), 0),
            weights: Weights::even(weight),
            tariff: Tariff { straight, diagonal },
            calls: vec![Call::RouteFrom((254, 250), 1)],
        })
    };
    assert!(across(Style::Stairs, 1, Some(1), 255).unwrap() > Some(255 << 15));
    let overflow = InputError::CostOverflow;
    assert_eq!(across(Style::Stairs, u16::MAX, None, 255), Err(overflow));
}

#[test]
fn it_takes_six_or_seven_bytes_a_cell() {
    assert!(size_of::<WeightedWalker>() <= 7 * 20 * 20);
    assert!(size_of::<WeightedWalker<33, 33, 2>>() <= 7 * 33 * 33);
    assert!(size_of::<WeightedWalker<64, 64, 2>>() <= 6 * 64 * 64);
    assert!(size_of::<WeightedWalker<255, 255, 8>>() <= 6 * 255 * 255);
}

#[test]
fn a_diagonal_cuts_no_corner() {
    let king = MovePrices::with_diagonals(1, 1);
    let across = |grid| plan(&grid, Pos::new(0, 0), Pos::new(1, 1), king);
    assert_eq!(across(grid!("..\n..")), Some((1, "3".into())));
    assert_eq!(across(grid!(".#\n..")), Some((2, "dr".into())));
    assert_eq!(across(grid!("..\n#.")), Some((2, "rd".into())));
    assert_eq!(across(grid!(".#\n#.")), None);
}

#[test]
fn a_diagonal_is_taken_only_where_it_pays() {
    let (lane, from) = (grid!(".....\n....."), Pos::new(0, 0));
    let at = |diagonal| MovePrices::with_diagonals(3, diagonal);
    let cheap = plan(&lane, from, Pos::new(0, 4), at(2));
    assert_eq!(cheap, Some((8, "3939".into())));
    let dear = plan(&lane, from, Pos::new(1, 1), at(7));
    assert_eq!(dear.map(|(cost, steps)| (cost, steps.len())), Some((6, 2)));
}

#[test]
fn the_largest_total_fits_and_one_more_is_not_taken_for_no_way() {
    // 257 moves of weight 255, one of weight 1 and a diagonal cost 65,535 × 65,536 and that diagonal.
    let is_floor = |Pos { row, col }| match row {
        0 => true,
        1 => col == 254,
        2 => col >= 251,
        _ => col == 251 || col == 252,
    };
    let mut grid = Grid::<255, 255, { words(255) }>::from_fn(4, 255, is_floor).unwrap();
    let weights: Table = &|at| if at.row >= 2 && at.col <= 252 { 1 } else { 255 };
    let (from, goals) = (Pos::new(0, 0), CellSet::of(&[Pos::new(3, 251)]).unwrap());
    let cost = |grid: &_, diagonal| {
        let prices = MovePrices::with_diagonals(u16::MAX, diagonal);
        WeightedWalker::new().cost(grid, &weights, from, &goals, prices)
    };
    assert_eq!(cost(&grid, 65_533), Ok(Some(u32::MAX - 2)));
    assert_eq!(cost(&grid, 65_534), Err(InputError::CostOverflow));
    assert_eq!(cost(&grid, 65_535), Err(InputError::CostOverflow));
    grid.set_wall(Pos::new(0, 1)).unwrap();
    assert_eq!(cost(&grid, 65_535), Ok(None));
}

/// There the count of diagonals stops, so the fewest are not promised.
#[test]
fn at_equal_prices_the_largest_map_spares_diagonals_too() {
    let weights: Table = &|_| 1;
    let mut walker = Box::new(WeightedWalker::<255, 255, 8>::new());
    let mut diagonals = |grid: &_, from, to| {
        let (goals, king) = (set_of(&[to]), MovePrices::with_diagonals(1, 1));
        let route = walker.route(grid, &weights, pos(from), &goals, king);
        let route = route.unwrap().into_iter().flatten();
        route.filter(|step| step.is_diagonal()).count()
    };
    for rows in [0, 7, 79, 80, 81, 200, 254] {
        assert_eq!(diagonals(&Grid::open(), (0, 254), (rows, 0)), rows);
    }
    let (mut taken, mut fewest) = (0, 0);
    for style in [
        Style::Scattered { percent: 10 },
        Style::Rooms,
        Style::Furniture,
    ] {
        let walk = LargeWalk::across(style, (255, 255), 1);
        let (board, from) = (&walk.board, walk.start.player);
        taken += diagonals(&grid_of(board), from, walk.goals[0]);
        fewest += fewest_diagonals(board, &board.table(1), from, &walk.goals).unwrap_or(0);
    }
    assert!(
        fewest > 3 * 80 && 100 * taken <= 115 * fewest,
        "{taken} for {fewest}"
    );
}

#[test]
fn errors_name_the_place() {
    let (lane, goals): (Grid, _) = (grid!("...."), CellSet::of(&[Pos::new(0, 3)]).unwrap());
    let message = |from| {
        let weights: Table = &|at| u8::from(at.col != 2);
        let outcome =
            WeightedWalker::new().cost(&lane, &weights, from, &goals, MovePrices::straight(1));
        outcome.unwrap_err().to_string()
    };
    assert_eq!(
        message(Pos::new(0, 0)),
        "row 0, column 2 has weight 0, but weights are from 1 to 255"
    );
    assert_eq!(message(Pos::new(1, 0)), "row 1, column 0 is off the map");
}

#[test]
fn bearings_print_as_on_a_keypad_and_include_the_directions() {
    assert_eq!(
        Bearing::ALL.map(|bearing| bearing.to_string()).concat(),
        "u9r3d1l7"
    );
    for direction in Direction::ALL {
        assert_eq!(Bearing::from(direction).direction(), Some(direction));
    }
}

#[test]
fn on_open_floor_it_weighs_only_the_cells_of_its_route() {
    let asked = std::cell::Cell::new(0);
    let weights: Table = &|_| {
        asked.set(asked.get() + 1);
        1
    };
    let (hall, goals): (Grid, _) = (Grid::open(), CellSet::of(&[Pos::new(9, 19)]).unwrap());
    let prices = MovePrices::straight(1);
    let cost = WeightedWalker::new().cost(&hall, &weights, Pos::new(9, 0), &goals, prices);
    assert_eq!((cost, asked.get()), (Ok(Some(19)), 19));
}
