//! Follows a script with each solver, and judges every call.

use super::script::{Action, Script};
use super::until_ready;
use crate::checks::answer::{MOST_STEPS, play};
use crate::checks::field;
use crate::checks::puzzle::Puzzle;
use crate::checks::rig::{Opening, Outcome, Rig, Solver, pos, rig_for};
use crate::reference::board::{Dir, Edge};
use crate::reference::rules::State;
use gridstep::InputError;
use std::task::Poll;

#[cfg_attr(not(fuzzing), inline)]
pub fn run(script: &Script) {
    let first = &script.first;
    let (rig, blocking) = (&mut *rig_for(first), &mut *rig_for(first));
    for solver in Solver::suited_to(first) {
        let mut session = SolverSession {
            blocking,
            solver,
            solve: None,
        };
        follow(script, rig, |rig, puzzle, action| {
            session.perform(rig, puzzle, action);
        });
    }
    if first.start.box_at.is_none() {
        let mut fill = None;
        follow(script, rig, |rig, puzzle, action| {
            perform_on_field(&mut fill, rig, puzzle, action);
        });
    }
}

/// Makes the script's changes to the map, and leaves the calls to `perform`. It begins with a start,
/// and ends by reading all that is left.
fn follow(
    script: &Script,
    rig: &mut dyn Rig,
    mut perform: impl FnMut(&mut dyn Rig, &Puzzle, &Action),
) {
    let mut puzzle = script.first.clone();
    rig.load(&puzzle);
    let finish = Action::Read {
        steps: MOST_STEPS + 1,
        resumes: true,
    };
    for action in [&Action::Start]
        .into_iter()
        .chain(&script.actions)
        .chain([&finish])
    {
        let board = &mut puzzle.board;
        match *action {
            Action::Flip(cell, dir) if puzzle.is_maze => {
                let is_open = board.step(cell, dir).is_some();
                board.set_edge(cell, dir, if is_open { Edge::Closed } else { Edge::Open });
            }
            Action::Flip(cell, _) => board.floor[cell] ^= true,
            Action::Replace(ref other) => puzzle = Puzzle::clone(other),
            _ => {
                perform(rig, &puzzle, action);
                continue;
            }
        }
        rig.load(&puzzle);
    }
}

fn has_same_map(a: &Puzzle, b: &Puzzle) -> bool {
    a.is_maze == b.is_maze && a.board == b.board
}

struct SolverSession<'a> {
    /// Gives the answers to compare with.
    blocking: &'a mut dyn Rig,
    solver: Solver,
    solve: Option<Solve>,
}

/// A solve that has started, and has not failed.
struct Solve {
    /// As it was at the start.
    puzzle: Puzzle,
    /// What a blocking solve gives, until a call is passed another map.
    expected: Option<Outcome<Opening>>,
    state: State,
    steps_read: usize,
}

impl SolverSession<'_> {
    fn perform(&mut self, rig: &mut dyn Rig, puzzle: &Puzzle, action: &Action) {
        let solver = self.solver;
        if let Some(solve) = &mut self.solve {
            solve
                .expected
                .take_if(|_| !has_same_map(&solve.puzzle, puzzle));
        }
        match *action {
            Action::Start => self.start(rig, puzzle),
            Action::Resume(slices) => match rig.resume(solver, slices) {
                Ok(Poll::Pending) => assert!(self.solve.is_some(), "{solver:?} has not started"),
                Ok(Poll::Ready(total)) => self.judge_total(Ok(total)),
                Err(error) => self.judge_total(Err(error)),
            },
            Action::Read { steps, resumes } => {
                for _ in 0..steps {
                    if resumes {
                        self.judge_total(until_ready(|| rig.resume(solver, 1)));
                    }
                    if !self.read(rig, puzzle) {
                        break;
                    }
                }
            }
            Action::Rewind => {
                rig.rewind(solver);
                if let Some(solve) = &mut self.solve {
                    (solve.state, solve.steps_read) = (solve.puzzle.start, 0);
                }
            }
            Action::Flip(..) | Action::Replace(_) => unreachable!("`follow` changes the map"),
        }
        if self.solve.is_none() {
            assert_eq!(
                rig.end(solver),
                None,
                "{solver:?} has an end, but no answer"
            );
        }
    }

    fn start(&mut self, rig: &mut dyn Rig, puzzle: &Puzzle) {
        let solver = self.solver;
        self.blocking.load(puzzle);
        let expected = self.blocking.open(solver, puzzle, MOST_STEPS);
        self.solve = match rig.start(solver, puzzle) {
            Ok(()) => Some(Solve {
                puzzle: puzzle.clone(),
                expected: Some(expected),
                state: puzzle.start,
                steps_read: 0,
            }),
            Err(error) => {
                assert_eq!(Err(error), expected, "{solver:?} refuses to start");
                None
            }
        };
    }

    fn judge_total(&mut self, found: Outcome<u32>) {
        let solver = self.solver;
        let Some(solve) = &self.solve else {
            return assert_eq!(found, Err(InputError::NothingToRead), "{solver:?}");
        };
        match (&solve.expected, found) {
            (Some(Ok(opening)), _) => {
                let total = opening.as_ref().map(|opening| opening.total);
                assert_eq!(found, Ok(total), "{solver:?} (left) miscounts in slices");
            }
            (Some(Err(error)), _) => assert_eq!(found, Err(*error), "{solver:?}"),
            (None, Ok(_) | Err(InputError::CostOverflow)) => {}
            (None, Err(error)) => {
                let changed = InputError::MapChanged(pos(solve.state.player));
                assert_eq!(error, changed, "{solver:?} on a changed map");
            }
        }
        if found.is_err() {
            self.solve = None;
        }
    }

    /// Reads one step, and says whether there was one.
    fn read(&mut self, rig: &mut dyn Rig, puzzle: &Puzzle) -> bool {
        let solver = self.solver;
        let next = match rig.next(solver) {
            Ok(next) => next,
            // This is also what reading says of a search that found no way.
            Err(InputError::NothingToRead) if self.solve.is_some() => {
                assert_eq!(rig.resume(solver, 0), Ok(Poll::Ready(None)), "{solver:?}");
                self.judge_total(Ok(None));
                return false;
            }
            Err(error) => {
                self.judge_total(Err(error));
                return false;
            }
        };
        let solve = self.solve.as_mut().expect("a start before any step");
        let Solve {
            state, steps_read, ..
        } = *solve;
        if let Some(expected) = &solve.expected {
            let opening = expected.as_ref().ok().and_then(Option::as_ref);
            let step = opening.map(|opening| opening.steps.get(steps_read).copied());
            assert_eq!(Some(next), step, "{solver:?} (left) at step {steps_read}");
        }
        let Some(step) = next else {
            let has_arrived = solver.goals(&solve.puzzle).contains(&state.cargo());
            assert!(has_arrived, "{solver:?} ends at {state:?}");
            assert_eq!(rig.end(solver), Some(state.player), "{solver:?}'s end");
            return false;
        };
        let after = play(&puzzle.board, state, step);
        solve.state =
            after.unwrap_or_else(|| panic!("{solver:?}: {step:?} is illegal at {state:?}"));
        solve.steps_read += 1;
        assert!(steps_read < MOST_STEPS, "{solver:?} never ends");
        true
    }
}

/// A fill that has started, and has not failed.
struct Fill {
    /// As it was at the start, until a call is passed another map.
    puzzle: Option<Puzzle>,
}

fn perform_on_field(fill: &mut Option<Fill>, rig: &mut dyn Rig, puzzle: &Puzzle, action: &Action) {
    if let Some(fill) = fill {
        fill.puzzle.take_if(|first| !has_same_map(first, puzzle));
    }
    let progress = match *action {
        Action::Start => {
            let are_floor = puzzle.goals.iter().all(|&goal| puzzle.board.floor[goal]);
            assert_eq!(rig.start_field(&puzzle.goals).is_ok(), are_floor);
            let puzzle = Some(puzzle.clone());
            *fill = are_floor.then_some(Fill { puzzle });
            return;
        }
        Action::Resume(slices) => rig.resume_field(slices),
        Action::Read { resumes: true, .. } => until_ready(|| rig.resume_field(1)).map(Poll::Ready),
        _ => return,
    };
    match (fill.as_ref().map(|fill| &fill.puzzle), progress) {
        (None, _) => assert_eq!(progress, Err(InputError::NothingToRead), "the field"),
        (Some(_), Ok(Poll::Pending)) => {}
        (Some(Some(first)), Ok(Poll::Ready(()))) => field::check_filled(rig, first),
        (Some(None), Ok(Poll::Ready(()))) => check_moves_are_legal(rig, puzzle),
        (Some(None), Err(InputError::MapChanged(_))) => *fill = None,
        (Some(_), Err(error)) => panic!("the field: {error:?}"),
    }
}

fn check_moves_are_legal(rig: &dyn Rig, Puzzle { board, .. }: &Puzzle) {
    for cell in board.cells() {
        if let Ok(Some(dir)) = rig.field_next_move(cell, Dir::Up) {
            let is_legal = board.step(cell, dir).is_some();
            assert!(is_legal, "the field leads {dir:?} from {cell:?}");
        }
    }
}
