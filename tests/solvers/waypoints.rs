//! Lines of sight, and straight legs.

use gridstep::{Bearing, Direction, Grid, Pos, grid};
use support::checks::convert::{cell, grid_of, pos};
use support::checks::sets::footprint;
use support::reference::board::Board;
use support::reference::floors::{Style, generate};
use support::reference::sets::{Outline, offsets};
use support::reference::sight;

#[test]
fn every_line_of_a_map_and_its_surroundings() {
    let board = generate(Style::Scattered { percent: 6 }, 11, 13, 1);
    let (grid, around): (Grid, _) = (grid_of(&board), Board::new(12, 14));
    let mut seen = 0;
    for (a, b) in (around.cells()).flat_map(|a| around.cells().map(move |b| (a, b))) {
        let right = sight::has_line_of_sight(&board, a, b);
        assert_eq!(grid.has_line_of_sight(pos(a), pos(b)), right, "{a:?} {b:?}");
        seen += usize::from(right);
    }
    assert!(seen > 5000, "only {seen} are clear");
}

#[test]
fn the_longest_lines_touch_what_they_should() {
    for end in [(254, 254), (253, 254), (1, 254), (254, 127)] {
        for wall in [
            (127, 127),
            (126, 127),
            (127, 126),
            (0, 127),
            (0, 128),
            (128, 63),
        ] {
            let (mut board, mut grid) = (Board::new(255, 255), Grid::<255, 255, 8>::open());
            board.floor[wall] = false;
            grid.set_wall(pos(wall)).unwrap();
            let right = sight::has_line_of_sight(&board, (0, 0), end);
            assert_eq!(grid.has_line_of_sight(Pos::new(0, 0), pos(end)), right);
            assert_eq!(grid.has_line_of_sight(pos(end), Pos::new(0, 0)), right);
        }
    }
}

#[test]
fn waypoints_end_where_the_route_does_or_before_an_illegal_move() {
    const FLOOR: Grid = grid!("....\n..#.\n....");
    let legs = |from, moves: &str| {
        let bearing = |symbol| Bearing::ALL["u9r3d1l7".find(symbol).unwrap()];
        Vec::from_iter(
            FLOOR
                .waypoints(pos(from), moves.chars().map(bearing))
                .map(cell),
        )
    };
    assert_eq!(legs((0, 0), "drd"), [(2, 1)]);
    assert_eq!(legs((0, 0), "rrrdd"), [(0, 3), (2, 3)]);
    assert_eq!(legs((0, 0), "r3d"), [(0, 1)], "into a wall");
    assert_eq!(legs((0, 0), "rr3d"), [(0, 2)], "across a corner");
    assert_eq!(legs((0, 0), "rur"), [(0, 1)], "off the map");
    assert_eq!(legs((1, 2), "r"), [], "out of a wall");
    assert_eq!(legs((0, 0), ""), []);
    assert_eq!(legs((0, 0), "rdlu"), [], "back to the start");
    let endless = std::iter::repeat(Direction::Right);
    assert!(
        FLOOR
            .waypoints(Pos::new(0, 0), endless)
            .eq([Pos::new(0, 3)])
    );
}

/// Every leg near a wall: with one more cell of margin the robot never overlaps it, and with none it can.
#[test]
fn a_leg_needs_one_more_cell_of_margin() {
    let mut board = Board::new(20, 20);
    board.floor[(9, 9)] = false;
    let grid: Grid = grid_of(&board);
    for outline in [Outline::Square, Outline::Round, Outline::Diamond] {
        for radius in 0..=3 {
            let body = offsets(outline, radius);
            let stays_clear = |margin| {
                let clear = grid.with_margin(footprint(outline, margin));
                let starts = clear.floor().iter().filter(|at| at.row.max(at.col) <= 9);
                let legs = starts.flat_map(|a| clear.floor().iter().map(move |b| (a, b)));
                legs.filter(|&(a, b)| clear.has_line_of_sight(a, b))
                    .all(|(a, b)| sight::is_clear(&board, &body, cell(a), cell(b)))
            };
            assert!(stays_clear(radius + 1), "{outline:?} {radius}");
            assert!(!stays_clear(radius), "{outline:?} {radius}");
        }
    }
}
