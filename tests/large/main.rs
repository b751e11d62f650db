//! Maps of more than 32 rows or columns.

mod sets;
mod text;

use arbitrary::{Arbitrary, Unstructured};
use gridstep::{Direction, Map, Maze, Pos, Unknown, Walker, Wall, WideView};
use support::checks::large::{self, CAPACITIES, LargeWalk};
use support::checks::seeds::seeds;
use support::reference::floors::Style;
use support::reference::walk::fewest_moves;

fn inputs<T: for<'a> Arbitrary<'a>>(count: u64) -> impl Iterator<Item = T> {
    (0..count).map(|seed| {
        let mut bytes = [0; 160];
        fastrand::Rng::with_seed(seed).fill(&mut bytes);
        Unstructured::new(&bytes).arbitrary().unwrap()
    })
}

#[test]
fn the_seeds() {
    seeds(&["large"]).for_each(|walk| large::check(&walk));
    seeds(&["sets"]).for_each(|input| support::checks::sets::check(&input));
}

#[test]
fn random_walks() {
    inputs(500).for_each(|walk| large::check(&walk));
}

/// The longest needs all 16 bits of a distance.
#[test]
fn the_longest_corridors() {
    let folded = [true, false].map(|along_rows| Style::Folded { along_rows });
    let mut longest = None;
    for &capacity in CAPACITIES {
        for style in folded.into_iter().chain([Style::Stairs, Style::Spiral]) {
            let walk = LargeWalk::across(style, capacity, 0);
            large::check(&walk);
            longest = longest.max(fewest_moves(&walk.board, &[walk.from], None)[walk.goals[0]]);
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
