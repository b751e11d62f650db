//! `start`, `resume`, `rewind` and `end`, with their types spelled out.

use core::task::Poll;
use gridstep::Direction::{Right, Up};
use gridstep::{
    BoxTask, CellSet, Costs, DistanceField, Grid, HeadingPusher, HeadingWalker, InputError, Pos,
    Pusher, Step, Walker, grid,
};

type Outcome = Result<(), InputError>;

const LANE: Grid = grid!("....");
const TASK: BoxTask = BoxTask {
    player: Pos::new(0, 0),
    box_at: Pos::new(0, 1),
    target: Pos::new(0, 3),
};
const COSTS: Costs = Costs::new(1, 10, 100);

fn finish<T>(mut resume: impl FnMut(u16) -> Result<Poll<T>, InputError>) -> Result<T, InputError> {
    loop {
        if let Poll::Ready(outcome) = resume(1)? {
            return Ok(outcome);
        }
    }
}

#[test]
fn walker() -> Outcome {
    let mut walker: Walker = Walker::new();
    let () = walker.start(&LANE, TASK.player, TASK.target)?;
    let moves: Option<u32> = finish(|slices| walker.resume(&LANE, slices))?;
    let end: Option<Pos> = walker.end();
    assert_eq!((moves, end), (Some(3), Some(TASK.target)));
    while walker.next_move(&LANE)?.is_some() {}
    let () = walker.rewind();
    assert_eq!(walker.next_move(&LANE)?, Some(Right));
    Ok(())
}

#[test]
fn heading_walker() -> Outcome {
    let goals: CellSet = CellSet::of(&[TASK.target])?;
    let mut walker: HeadingWalker = HeadingWalker::new();
    let () = walker.start(&LANE, TASK.player, Some(Up), &goals, COSTS)?;
    let cost: Option<u32> = finish(|slices| walker.resume(&LANE, slices))?;
    let end: Option<Pos> = walker.end();
    assert_eq!((cost, end), (Some(103), Some(TASK.target)));
    while walker.next_move(&LANE)?.is_some() {}
    let () = walker.rewind();
    assert_eq!(walker.next_move(&LANE)?, Some(Right));
    Ok(())
}

#[test]
fn pusher() -> Outcome {
    let mut pusher: Pusher = Pusher::new();
    let () = pusher.start(&LANE, TASK)?;
    let pushes: Option<u32> = finish(|slices| pusher.resume(&LANE, slices))?;
    let end: Option<Pos> = pusher.end();
    assert_eq!((pushes, end), (Some(2), Some(Pos::new(0, 2))));
    while pusher.next_step(&LANE)?.is_some() {}
    let () = pusher.rewind();
    assert_eq!(pusher.next_step(&LANE)?, Some(Step::Push(Right)));
    Ok(())
}

#[test]
fn heading_pusher() -> Outcome {
    let mut pusher: HeadingPusher = HeadingPusher::new();
    let () = pusher.start(&LANE, TASK, Some(Up), COSTS)?;
    let cost: Option<u32> = finish(|slices| pusher.resume(&LANE, slices))?;
    let end: Option<Pos> = pusher.end();
    assert_eq!((cost, end), (Some(120), Some(Pos::new(0, 2))));
    while pusher.next_step(&LANE)?.is_some() {}
    let () = pusher.rewind();
    assert_eq!(pusher.next_step(&LANE)?, Some(Step::Push(Right)));
    Ok(())
}

#[test]
fn field() -> Outcome {
    let goals: CellSet = CellSet::of(&[TASK.target])?;
    let mut field: DistanceField = DistanceField::new();
    let () = field.start(&LANE, &goals)?;
    let () = finish(|slices| field.resume(&LANE, slices))?;
    assert_eq!(field.moves(TASK.player)?, Some(3));
    Ok(())
}
