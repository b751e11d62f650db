//! Sets and text of more than 32 rows or columns. The solvers' tests have the walks.

mod sets;
mod text;

use arbitrary::{Arbitrary, Unstructured};
use gridstep::{Direction, Map, Maze, Pos, Unknown, Walker, Wall, WideView};

fn inputs<T: for<'a> Arbitrary<'a>>(count: u64) -> impl Iterator<Item = T> {
    (0..count).map(|seed| {
        let mut bytes = [0; 160];
        fastrand::Rng::with_seed(seed).fill(&mut bytes);
        Unstructured::new(&bytes).arbitrary().unwrap()
    })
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
