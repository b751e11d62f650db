//! What the prices mean, on maps small enough to add up by eye, and at their extremes.

use crate::puzzle;
use support::checks::answer::check_answer;
use support::checks::rig::{Solver, rig_for};
use support::checks::{ShowOnPanic, check_picture, solve};
use support::reference::rules::Prices;

/// The crate and the reference both find `cost`.
fn assert_cost(picture: &str, cost: u64) {
    check_picture(picture);
    let puzzle = puzzle(picture);
    let priced = Solver::suited_to(&puzzle)[1];
    let _shown = ShowOnPanic(&puzzle);
    check_answer(&mut *rig_for(priced, &puzzle), priced, &puzzle, Some(cost));
}

#[test]
fn the_first_turn_is_charged_only_with_a_heading() {
    assert_cost("prices 1,10,100\n S.T", 2);
    assert_cost("prices 1,10,100\n heading right\n S.T", 2);
    assert_cost("prices 1,10,100\n heading up\n S.T", 102);
    assert_cost("prices 1,10,100\n heading left\n S.T", 202);
}

#[test]
fn a_push_costs_its_own_price_alone() {
    assert_cost("prices 1,10,100\n S.B.T", 21);
    assert_cost("prices 1,10,100\n heading left\n SB.T", 220);
}

#[test]
fn nothing_is_charged_on_a_goal() {
    assert_cost("heading left\n s.T", 0);
    assert_cost("heading left\n S.b", 0);
    assert_cost("capacity 1x1\n heading up\n s", 0);
}

#[test]
fn round_an_open_corner_is_two_steps_and_three_turns() {
    let picture = "
        prices 1,10,100
        ..T
        SB.
        ...
    ";
    assert_cost(picture, 322);
}

#[test]
fn a_longer_route_wins_when_turns_are_dear() {
    let map = "
        .....
        .###.
        S.##.
        #..#.
        ##..T
    ";
    assert_cost(&format!("prices 1,0,0 {map}"), 6);
    assert_cost(&format!("prices 1,0,1 {map}"), 10);
    assert_cost(&format!("prices 1,0,3 {map}"), 16);
}

#[test]
fn the_cheapest_goal_need_not_be_the_nearest() {
    assert_cost("prices 1,0,5\n heading right\n TS...T", 4);
}

#[test]
fn every_mix_of_zero_one_and_the_largest_price_is_exact() {
    let mut push = puzzle(
        "
        heading down
        ....#..
        .#..B..
        .#.##S.
        .T.....
        ",
    );
    let mut walk = push.clone();
    walk.start.box_at = None;
    let extremes = [0, 1, 65535];
    for mix in 0..27 {
        let prices = Prices::new(extremes[mix % 3], extremes[mix / 3 % 3], extremes[mix / 9]);
        (push.prices, walk.prices) = (prices, prices);
        solve::check(Solver::HeadingPusher, &push);
        solve::check(Solver::HeadingWalker, &walk);
    }
}

#[test]
fn a_route_through_every_cell_of_the_largest_maze_is_exact() {
    let folded = include_str!("../../fuzz/seeds/mazes/folded.txt");
    assert_cost(
        &format!("{folded}\nprices 65535,0,65535"),
        (1023 + 62) * 65535,
    );
}
