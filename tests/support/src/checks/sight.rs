//! Part of the `sets` target: lines of sight, waypoints, and the margin that they need.

use super::convert::{cell, cells, pos};
use super::dice::mix;
use super::sets::{SetsInput, footprint};
use crate::reference::board::{Board, Cell};
use crate::reference::sets::offsets;
use crate::reference::sight;
use crate::reference::weighted::OFFSETS;
use gridstep::{Bearing, Grid, Pos};

pub fn check<const ROWS: usize, const COLS: usize, const WORDS: usize>(
    grid: &Grid<ROWS, COLS, WORDS>,
    board: &Board,
    input: &SetsInput,
) {
    let from = pos(input.map.start.player);
    for to in (input.map.goals.iter().map(|&goal| pos(goal))).chain([input.place]) {
        let right = sight::has_line_of_sight(board, cell(from), cell(to));
        assert_eq!(grid.has_line_of_sight(from, to), right, "{from} to {to}");
        assert_eq!(grid.has_line_of_sight(to, from), right, "{to} to {from}");
    }

    let route = stroll(grid, from, input.seed);
    let moves = Vec::from_iter(route.iter().map(|&bearing| OFFSETS[bearing as usize]));
    let right = sight::waypoints(board, cell(from), &moves);
    let mut waypoints = grid.waypoints(from, route.iter().copied());
    assert_eq!(cells(&mut waypoints), right, "{route:?} from {from}");
    assert_eq!(waypoints.next(), None, "past the end");

    let clear = grid.with_margin(footprint(input.outline, input.radius + 1));
    let Some(from) = clear.nearest_floor(input.place) else {
        return;
    };
    let (body, mut at) = (offsets(input.outline, input.radius), cell(from));
    let ends: Vec<Cell> = cells(clear.waypoints(from, stroll(&clear, from, input.seed)));
    for end in ends {
        assert!(sight::is_clear(board, &body, at, end), "{at:?} to {end:?}");
        at = end;
    }
}

/// A route that mostly keeps its course, and turns away from walls, but now and then runs into one.
fn stroll<const ROWS: usize, const COLS: usize, const WORDS: usize>(
    grid: &Grid<ROWS, COLS, WORDS>,
    mut at: Pos,
    seed: u8,
) -> Vec<Bearing> {
    let (mut route, mut course) = (Vec::new(), usize::from(seed));
    for nth in 0..u64::from(seed % 64) {
        let dice = mix(u64::from(seed) << 8 | nth) as u32 as usize;
        course += if dice % 8 == 7 { dice / 8 % 8 } else { 0 };
        let bearing = Bearing::ALL[(course + dice / 64 % 2) % 8];
        let next = at.neighbor_at(bearing);
        match next.filter(|&next| grid.has_line_of_sight(at, next)) {
            Some(next) => at = next,
            None if dice / 128 % 16 == 15 => {}
            None => {
                course += 1;
                continue;
            }
        }
        route.push(bearing);
    }
    route
}
