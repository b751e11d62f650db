//! `Explorer`, and the builders' coordinates.

use crate::{Answer, Outcome};
use core::task::Poll;
use gridstep::Direction::{Left, Right, Up};
use gridstep::{
    CellSet, Explorer, InputError, Maze, NextMove, PackedError, Pos, Pose, Sensed, Wall,
};

static FRESH: Explorer = Explorer::new();
const HOME: Option<Pos> = Pos::from_xy(0, 0, 1);

#[test]
fn exploring() -> Outcome {
    let _: &Explorer<20, 20> = &FRESH;
    let mut explorer: Explorer<2, 4> = Explorer::default();
    let (): () = explorer.reset(1, 3)?;
    assert_eq!((explorer.rows(), explorer.cols()), (1u8, 3u8));
    let (mouse, goal) = (Pose::new(HOME.unwrap(), Right), Pos::new(0, 2));
    assert_eq!(goal.to_xy(1), Some((2u8, 0u8)));
    assert_eq!(explorer.next_move(mouse), Err(InputError::NoGoals));
    let (): () = explorer.set_goals(&CellSet::of(&[goal])?)?;

    let sensed: Sensed = explorer.sense(mouse, Wall::Closed, Wall::Open, Wall::Unknown)?;
    assert!(sensed.learned && !sensed.contradicted);
    let visited: &CellSet<2, 4> = explorer.visited();
    assert!(visited.iter().eq([mouse.pos]));
    assert_eq!(explorer.resume(mouse.pos, u16::MAX)?, Poll::Ready(()));
    assert_eq!(explorer.next_move(mouse)?, NextMove::Go(Right));
    let moves: Answer<u32> = explorer.moves(mouse.pos);
    assert_eq!(moves?, Some(2));

    let unexplored: Answer<CellSet<2, 4>> = explorer.unexplored(mouse);
    let along: CellSet<2, 4> = explorer.unexplored_along(mouse.pos, [Right, Right])?;
    assert_eq!((along.len(), unexplored?), (2, Some(along)));
    let (): () = explorer.set_wall(goal, Left, Wall::Closed)?;
    assert_eq!(explorer.wall(goal, Up)?, Wall::Closed);
    assert_eq!(explorer.clone().next_move(mouse)?, NextMove::NoWay);
    Ok(())
}

#[test]
fn saving() -> Outcome {
    let maze: Maze<16> = Maze::new(16, 16, Wall::Open)?;
    let (mut explorer, mut other) = (Explorer::new(), Explorer::new());
    let (): () = explorer.set_maze(&maze);
    let mut bytes = [0; Explorer::<16>::PACKED_LEN];
    let written: Result<usize, PackedError> = explorer.pack(&mut bytes);
    let read: Result<usize, PackedError> = other.load(&bytes);
    assert_eq!([written?, read?], [explorer.packed_len(); 2]);
    assert_eq!(other.maze(), maze);
    Ok(())
}
