//! Walks on maps of more than 32 rows or columns.

use crate::random::inputs;
use gridstep::{Direction, Grid, Map, Maze, Pos, Unknown, Walker, Wall, WideView};
use support::checks::large::{self, LargeWalk};
use support::checks::questions::{self, Case};
use support::checks::rig::LARGE_CAPACITIES;
use support::reference::floors::Style;
use support::reference::walk::fewest_moves;

#[test]
fn random_walks() {
    inputs(1000).for_each(|LargeWalk(walk)| large::check(&walk));
}

/// The longest needs all 16 bits of a distance.
#[test]
fn the_longest_corridors() {
    let folded = [true, false].map(|along_rows| Style::Folded { along_rows });
    let mut longest = None;
    for &capacity in LARGE_CAPACITIES {
        for style in folded.into_iter().chain([Style::Stairs, Style::Spiral]) {
            let walk = LargeWalk::across(style, capacity, 0);
            let moves = fewest_moves(&walk.board, &[walk.start.player], None);
            longest = longest.max(moves[walk.goals[0]]);
            match style {
                Style::Spiral => questions::check(&Case::of(walk)),
                _ => large::check(&walk),
            }
        }
    }
    assert!(longest > Some(40_000), "{longest:?}");
}

/// The C package has one walker for both kinds of map.
#[test]
fn a_wide_walker_takes_a_small_maze() {
    let (from, to) = (Pos::new(0, 0), Pos::new(0, 1));
    let mut maze = Maze::<4>::new(2, 3, Wall::Open).unwrap();
    maze.set_wall(from, Direction::Right, Wall::Closed).unwrap();
    let view: WideView<4, 4, 40, 65, 3> = maze.view(Unknown::Closed).widened();
    assert_eq!((view.rows(), view.cols()), (2, 3));
    assert_eq!(
        [to, Pos::new(0, 3)].map(|pos| view.is_floor(pos)),
        [true, false]
    );
    assert_eq!(
        Direction::ALL.map(|way| view.can_move(from, way)),
        [false, false, true, false]
    );
    assert_eq!(Walker::new().moves(&view, from, to), Ok(Some(3)));
}

/// On a tall map, a run is read in pieces. One along a row must not pass for a piece of a column.
#[test]
fn a_run_of_any_length_ends_at_its_corner() {
    let mut walker = Box::new(Walker::<255, 255, 8>::new());
    for side in 1..255 {
        let is_floor = |pos: Pos| pos.row == 0 || pos.col == 0;
        let grid = Grid::from_fn(side + 1, side + 1, is_floor).unwrap();
        let route = walker.route(&grid, Pos::new(0, side), Pos::new(side, 0));
        let runs = [Direction::Left, Direction::Down].map(|way| vec![way; side.into()]);
        assert!(route.unwrap().unwrap().eq(runs.concat()), "{side}");
    }
}

/// Only a map's own part of the marks is cleared, and a border round it.
#[test]
fn nothing_is_left_of_a_larger_map() {
    let (mut walker, corner) = (Box::new(Walker::<255, 255, 8>::new()), Pos::new(0, 0));
    for side in [31, 32, 33, 64, 224] {
        for (wall, to) in [(0, Pos::new(2, 0)), (1, Pos::new(0, 2))] {
            walker.route(&Grid::open(), corner, corner).unwrap();
            let cut = Grid::from_fn(side, side, |pos| [pos.row, pos.col][wall] != 1).unwrap();
            assert_eq!(walker.moves(&cut, corner, to), Ok(None), "{side}");
            walker
                .cells_within(&Grid::open(), corner, u32::MAX)
                .unwrap();
            let reach = walker.cells_within(&cut, corner, u32::MAX).unwrap();
            assert_eq!(reach.len(), usize::from(side));
        }
    }
}
