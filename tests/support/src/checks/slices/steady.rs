//! Slices, `rewind` and `end` on a map that stays as it is.

use super::until_ready;
use crate::checks::answer::{MOST_STEPS, play};
use crate::checks::puzzle::Puzzle;
use crate::checks::rig::{Opening, Rig, Solver, rig_for};
use crate::checks::{ShowOnPanic, field};
use gridstep::{InputError, Step};
use std::task::Poll;

/// The slices of each call in turn. One a call pauses a search wherever it can pause.
const PACES: [&[u16]; 2] = [&[1], &[0, 2, 1, 7, 3, u16::MAX]];

#[cfg_attr(not(fuzzing), inline)]
pub fn check(puzzle: &Puzzle) {
    let _shown = ShowOnPanic(puzzle);
    let rig = &mut *rig_for(puzzle);
    for solver in Solver::suited_to(puzzle) {
        check_solver(rig, solver, puzzle);
    }
    if puzzle.start.box_at.is_none() {
        check_field(rig, puzzle);
    }
}

fn check_solver(rig: &mut dyn Rig, solver: Solver, puzzle: &Puzzle) {
    let blocking = rig.open(solver, puzzle, MOST_STEPS);
    let (total, steps) = match blocking {
        Ok(Some(Opening { total, steps })) => (Ok(Some(total)), steps),
        Ok(None) => (Ok(None), Vec::new()),
        Err(error) => (Err(error), Vec::new()),
    };
    let has_answer = matches!(total, Ok(Some(_)));
    let replay = |state, &step| play(&puzzle.board, state, step);
    let end = steps.iter().try_fold(puzzle.start, replay);
    let end = has_answer.then(|| end.expect("legal steps").player);
    assert_eq!(rig.end(solver), end, "{solver:?}'s end, once it is read");

    let mut reader = Reader { rig, solver, total };
    if has_answer {
        reader.rig.rewind(solver);
        reader.expect(&steps, &[], "after its iterator and a rewind");
    }
    for pace in PACES.into_iter().chain([&[][..]]) {
        let started = reader.rig.start(solver, puzzle);
        if started.is_err() {
            return assert_eq!(started.err(), total.err(), "{solver:?} refuses to start");
        }
        if !has_answer {
            reader.expect_nothing(pace);
            continue;
        }
        let early_end = reader.rig.end(solver);
        assert!([None, end].contains(&early_end), "{solver:?}'s early end");
        // This one comes in the middle of the search, where it must do nothing.
        let _ = reader.rig.resume(solver, 1);
        reader.rig.rewind(solver);

        for step in &steps[..steps.len() / 2] {
            assert_eq!(reader.next(pace), Some(*step), "{solver:?} at {pace:?}");
            assert_eq!(reader.rig.end(solver), end, "{solver:?}'s end");
        }
        // And this one may come in the middle of the search for a walk.
        let _ = reader.rig.resume(solver, 1);
        reader.rig.rewind(solver);
        reader.expect(&steps, pace, "after a rewind");
        assert_eq!(reader.rig.end(solver), end, "{solver:?}'s end");
    }
}

/// With an empty pace, it reads without calling `resume`.
struct Reader<'a> {
    rig: &'a mut dyn Rig,
    solver: Solver,
    total: Result<Option<u32>, InputError>,
}

impl Reader<'_> {
    fn resume(&mut self, pace: &[u16]) {
        if pace.is_empty() {
            return;
        }
        let Self { rig, solver, total } = self;
        let mut slices = pace.iter().copied().cycle();
        let found = until_ready(|| rig.resume(*solver, slices.next().unwrap()));
        assert_eq!(found, *total, "{solver:?}'s total at {pace:?}");
        if let Ok(total) = found {
            let again = rig.resume(*solver, 0);
            assert_eq!(again, Ok(Poll::Ready(total)), "{solver:?} was not ready");
        }
    }

    fn next(&mut self, pace: &[u16]) -> Option<Step> {
        self.resume(pace);
        self.rig.next(self.solver).expect("the map has not changed")
    }

    fn expect(&mut self, steps: &[Step], pace: &[u16], when: &str) {
        let found = std::iter::from_fn(|| self.next(pace)).take(steps.len() + 1);
        let found = Vec::from_iter(found);
        assert_eq!(found, steps, "{:?} at {pace:?}, {when}", self.solver);
    }

    fn expect_nothing(&mut self, pace: &[u16]) {
        self.resume(pace);
        let Self { rig, solver, total } = self;
        // A read that has to finish the search is the first to meet the search's error.
        let error = total.err().filter(|_| pace.is_empty());
        let error = error.unwrap_or(InputError::NothingToRead);
        assert_eq!(rig.next(*solver), Err(error), "{solver:?} at {pace:?}");
        rig.rewind(*solver);
        assert_eq!(rig.next(*solver), Err(InputError::NothingToRead));
        assert_eq!(rig.end(*solver), None, "{solver:?} has no end");
    }
}

fn check_field(rig: &mut dyn Rig, puzzle: &Puzzle) {
    for pace in PACES {
        // What another fill left must not show through.
        assert_eq!(rig.fill_field(&[puzzle.start.player]), Ok(()));
        assert_eq!(rig.start_field(&puzzle.goals), Ok(()));
        let mut slices = pace.iter().copied().cycle();
        let filled = until_ready(|| {
            let progress = rig.resume_field(slices.next().unwrap());
            if progress == Ok(Poll::Pending) {
                let moves = rig.field_moves(puzzle.start.player);
                assert_eq!(moves, Err(InputError::NothingToRead), "a field half filled");
            }
            progress
        });
        assert_eq!(filled, Ok(()), "the field at {pace:?}");
        assert_eq!(rig.resume_field(0), Ok(Poll::Ready(())));
        field::check_filled(rig, puzzle);
    }
}
