//! Walks on maps of more than 32 rows or columns.

use crate::random::inputs;
use gridstep::{Direction, Map, Maze, Pos, Unknown, Walker, Wall, WideView};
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
