//! `--waypoints`.

use crate::{error, output, scratch};
use std::fs;

const BEND: &str = "S.....\n......\n#####T\n";

#[test]
fn they_are_in_the_json_and_the_image() {
    let json = |map| output("- --waypoints --json", map);
    assert!(json(BEND).ends_with(",\"waypoints\":[[1,5],[2,5]]}\n"));
    assert!(json("S#T").ends_with(",\"waypoints\":null}\n"));

    let image = scratch("legs.svg");
    output(&format!("- --waypoints --svg {}", image.display()), BEND);
    let image = fs::read_to_string(image).unwrap();
    assert!(image.contains("\"M0.5 0.5L5.5 1.5L5.5 2.5\""), "{image}");
    assert!(image.contains("<circle cx=\"5.5\" cy=\"1.5\""), "{image}");
}

#[test]
fn a_leg_keeps_off_the_slow_cells_that_the_route_went_round() {
    let table = scratch("legs.csv");
    fs::write(&table, "1,9,1\n1,1,1\n").unwrap();
    let options = format!("- --waypoints --weights {}", table.display());
    let text = output(&options, "S.T\n...");
    assert!(text.contains("waypoints: 1,0 1,2 0,2\n"), "{text}");
}

#[test]
fn a_wide_robot_gets_the_margin_that_legs_need() {
    let lane = ".......\n.......\n..S.T..\n.......\n.......";
    let text = output("- --inflate 1 --waypoints", lane);
    assert!(text.contains("\n#######\n##S>T##\n#######\n"), "{text}");
}

#[test]
fn only_a_walk_on_a_grid_has_them() {
    assert!(error("- --waypoints", "SB.T").contains("and this has a box"));
    assert!(error("maze.txt --waypoints", "").contains("and this is a maze"));
}
