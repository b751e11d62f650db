//! Each grid solver, one slice a call. Every answer is read a second time after a rewind.

use crate::cases::Score;
use crate::{SMALL_COLS, SMALL_ROWS, carry_out, costs, drive, fits, is_walk, walk};
use core::iter::from_fn;
use core::task::Poll;
use gridstep::{DistanceField, HeadingPusher, HeadingWalker, InputError, Pusher, Walker};
use puzzles::{GridPuzzle, PRICES};

fn finish<T>(mut resume: impl FnMut() -> Result<Poll<T>, InputError>) -> T {
    loop {
        if let Poll::Ready(outcome) = resume().unwrap() {
            return outcome;
        }
    }
}

/// The steps of a solver that has started, from the first, or `None` if there is no way.
macro_rules! steps {
    ($solver:ident.$next:ident($map:expr)) => {{
        $solver.rewind();
        finish(|| $solver.resume($map, 1)).map(|_| {
            from_fn(|| {
                finish(|| $solver.resume($map, 1));
                $solver.$next($map).unwrap()
            })
        })
    }};
}

const READINGS: [&str; 2] = ["reading", "second reading"];

pub fn walker() -> Score {
    let mut walker = Walker::new();
    Score::new("Walker, sliced").on_grids(is_walk, |score, known, heading| {
        let (grid, start, goals) = walk(&known.puzzle, heading);
        let to = known.puzzle.target.into();
        walker.start(&grid, start.pos, to).unwrap();
        score.expect("moves", finish(|| walker.resume(&grid, 1)), known.fewest);
        for reading in READINGS {
            let route = steps!(walker.next_move(&grid));
            let moves = drive(&grid, start, &goals, [1, 0, 0], route);
            score.expect(
                reading,
                moves.filter(|_| walker.end() == Some(to)),
                known.fewest,
            );
        }
    })
}

pub fn heading_walker() -> Score {
    let mut walker = HeadingWalker::new();
    Score::new("HeadingWalker, sliced").on_grids(is_walk, |score, known, heading| {
        let (grid, start, goals) = walk(&known.puzzle, heading);
        let started = walker.start(&grid, start.pos, Some(heading), &goals, costs(PRICES));
        started.unwrap();
        score.expect("cost", finish(|| walker.resume(&grid, 1)), known.with_turns);
        for reading in READINGS {
            let route = steps!(walker.next_move(&grid));
            let cost = drive(&grid, start, &goals, PRICES, route);
            score.expect(reading, cost, known.with_turns);
        }
    })
}

pub fn field() -> Score {
    let mut field = DistanceField::new();
    Score::new("DistanceField, sliced").on_grids(is_walk, |score, known, heading| {
        let (grid, start, goals) = walk(&known.puzzle, heading);
        field.start(&grid, &goals).unwrap();
        finish(|| field.resume(&grid, 1));
        score.expect("moves", field.moves(start.pos).unwrap(), known.fewest);
    })
}

pub fn pusher() -> Score {
    let mut pusher: Pusher = Pusher::new();
    Score::new("Pusher, sliced").on_grids(GridPuzzle::has_box, |score, known, heading| {
        let grid = known.puzzle.grid().unwrap();
        pusher.start(&grid, known.puzzle.task()).unwrap();
        score.expect("pushes", finish(|| pusher.resume(&grid, 1)), known.fewest);
        for reading in READINGS {
            let plan = steps!(pusher.next_step(&grid));
            let pushes = carry_out(&grid, &known.puzzle, heading, [0, 1, 0], plan);
            score.expect(reading, pushes, known.fewest);
        }
    })
}

pub fn heading_pusher() -> Score {
    let mut pusher = HeadingPusher::<SMALL_ROWS, SMALL_COLS>::new();
    let wanted = |it: &GridPuzzle| it.has_box() && fits::<SMALL_ROWS, SMALL_COLS>(it);
    Score::new("HeadingPusher, sliced").on_grids(wanted, |score, known, heading| {
        let (grid, task) = (known.puzzle.grid().unwrap(), known.puzzle.task());
        let started = pusher.start(&grid, task, Some(heading), costs(PRICES));
        started.unwrap();
        score.expect("cost", finish(|| pusher.resume(&grid, 1)), known.with_turns);
        for reading in READINGS {
            let plan = steps!(pusher.next_step(&grid));
            let cost = carry_out(&grid, &known.puzzle, heading, PRICES, plan);
            score.expect(reading, cost, known.with_turns);
        }
    })
}
