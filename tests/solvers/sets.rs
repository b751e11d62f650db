//! What works on whole rows.

use crate::random::inputs;
use gridstep::{CellSet, Footprint, Grid, InputError, Pos};
use support::checks::sets;

#[test]
fn random_sets() {
    inputs(200).for_each(|input| sets::check(&input));
}

#[test]
fn the_widest_robot_fits_only_in_the_middle() {
    let hall = Grid::<255, 255, 8>::open();
    let clear = hall.with_margin(Footprint::Round(127));
    assert!(clear.floor().iter().eq([Pos::new(127, 127)]));
    assert_eq!(
        clear.nearest_floor(Pos::new(255, 0)),
        Some(Pos::new(127, 127))
    );
    let none = hall.with_margin(Footprint::Diamond(128));
    assert_eq!(none.nearest_floor(Pos::new(127, 127)), None);
}

#[test]
fn a_grid_from_a_set_must_fit() {
    for (rows, cols) in [(0, 1), (1, 0), (5, 1), (1, 41)] {
        let outcome = Grid::<4, 40, 2>::from_floor(rows, cols, &CellSet::new());
        assert!(matches!(outcome, Err(InputError::BadSize { .. })));
    }
}

#[test]
fn the_cells_of_a_set_print_their_name() {
    assert_eq!(
        format!("{:?}", CellSet::<1>::new().into_iter()),
        "Cells { .. }"
    );
}
