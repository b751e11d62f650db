//! Follows a script with one solver, and judges every call.

use super::{Action, Script, Unit};
use crate::checks::ShowOnPanic;
use crate::checks::answer::{MOST_STEPS, play_all, total_of};
use crate::checks::convert::{cell, fault, pos, pose};
use crate::checks::pace::until_ready;
use crate::checks::puzzle::Puzzle;
use crate::checks::rig::{Opening, Outcome, Question, Rig, Solver, rig_for};
use crate::reference::board::Dir;
use crate::reference::rules::State;
use gridstep::{Command, Direction, InputError, Pose, Step};
use std::task::Poll;

pub fn check(solver: Solver, script: &Script) {
    let _shown = ShowOnPanic((solver, script));
    let mut session = Session {
        rig: rig_for(solver, &script.first),
        solver,
        puzzle: script.first.clone(),
        solve: None,
    };
    let finish = Action::Read(Unit::Step, MOST_STEPS, 0);
    for action in script.actions.iter().chain([&finish]) {
        session.perform(action);
    }
}

struct Session {
    rig: Box<dyn Rig>,
    solver: Solver,
    /// As it is now.
    puzzle: Puzzle,
    solve: Option<Solve>,
}

/// A solve that has started, and has not failed.
struct Solve {
    /// As it was at the start, and what a new solver makes of that.
    puzzle: Puzzle,
    answer: Outcome<Opening>,
    /// Whether a call has been passed another map since.
    is_disturbed: bool,
    /// The total, once the solver has given it or a step.
    total: Option<Option<u32>>,
    state: State,
    heading: Direction,
    steps_read: usize,
}

impl Session {
    fn perform(&mut self, action: &Action) {
        let is_changed = |solve: &Solve| solve.puzzle.board != self.puzzle.board;
        if matches!(action, Action::Resume(_) | Action::Read(..))
            && let Some(solve) = &mut self.solve
        {
            solve.is_disturbed |= is_changed(solve) || solve.puzzle.is_maze != self.puzzle.is_maze;
        }
        match *action {
            Action::Resume(slices) => match self.rig.resume(slices) {
                Ok(Poll::Pending) => assert!(self.solve.is_some(), "nothing has started"),
                Ok(Poll::Ready(total)) => self.judge_total(Ok(total)),
                Err(error) => self.judge_total(Err(error)),
            },
            Action::Read(unit, calls, pace) => {
                for _ in 0..calls {
                    if pace != 0 {
                        let total = until_ready(|| self.rig.resume(pace));
                        self.judge_total(total);
                    }
                    if !self.read(unit) {
                        break;
                    }
                }
            }
            Action::Rewind => {
                self.rig.rewind();
                if let Some(solve) = &mut self.solve {
                    (solve.state, solve.steps_read) = (solve.puzzle.start, 0);
                }
            }
            Action::Change(ref change) => {
                change.apply(&mut self.puzzle);
                self.rig.load(&self.puzzle);
            }
            _ => self.ask(action),
        }
        match &self.solve {
            Some(Solve { total: None, .. }) => {}
            solve => {
                let has_way = matches!(solve, Some(solve) if solve.total != Some(None));
                assert_eq!(self.rig.end().is_some(), has_way, "an end after {action:?}");
            }
        }
    }

    /// Any new question ends the last answer.
    fn ask(&mut self, action: &Action) {
        let (puzzle, solver, rig) = (&self.puzzle, self.solver, &mut self.rig);
        let question = match (action, solver) {
            (Action::Survey(true), Solver::Walker) => Some(Question::CellsWithin(3)),
            (Action::Survey(_), Solver::Walker) => {
                Some(Question::NearestReachable(puzzle.goals[0]))
            }
            (Action::Survey(true), Solver::Pusher) => Some(Question::ReachableCells),
            (Action::Survey(_), Solver::Pusher) => Some(Question::DeadCells),
            _ => None,
        };
        // A `CellSet` takes no goal beyond its capacity.
        let takes_a_set = puzzle.aims().len() > 1
            || matches!(question, Some(Question::DeadCells))
            || solver == Solver::HeadingWalker && puzzle.last_heading.is_none();
        let goal = puzzle.goals[0];
        if takes_a_set && (goal.0 >= puzzle.capacity.0 || goal.1 >= puzzle.capacity.1) {
            return;
        }

        self.solve = None;
        let mut new = rig_for(solver, puzzle);
        if let Some(question) = question {
            return assert_eq!(rig.survey(puzzle, question), new.survey(puzzle, question));
        }
        let answer = new.open(puzzle, MOST_STEPS);
        let (total, faults) = (total_of(&answer), faults(puzzle));
        let is_right = total.map_or_else(|error| faults.contains(&error), |_| faults.is_empty());
        assert!(is_right, "{total:?}, where the faults are {faults:?}");
        let (steps, total) = match *action {
            Action::Start => {
                assert_eq!(rig.start(puzzle), total.map(drop));
                (Vec::new(), None)
            }
            Action::Open(take) => {
                let opening = rig.open(puzzle, take);
                assert_eq!(total_of(&opening), total, "a stale total");
                let steps = opening.ok().flatten().map(|opening| opening.steps);
                (steps.unwrap_or_default(), total.ok())
            }
            _ => return assert_eq!(rig.count(puzzle), total, "a stale count"),
        };
        if answer.is_ok() {
            let solve = self.solve.insert(Solve {
                puzzle: puzzle.clone(),
                answer,
                is_disturbed: false,
                total,
                state: puzzle.start,
                heading: pose((0, 0), puzzle.heading.unwrap_or(Dir::Up)).heading,
                steps_read: 0,
            });
            solve.follow(puzzle, &steps);
        }
    }

    /// However the map has changed, a total is that of the map at the start.
    fn judge_total(&mut self, found: Outcome<u32>) {
        let Some(solve) = &mut self.solve else {
            return assert_eq!(found, Err(InputError::NothingToRead));
        };
        let Ok(total) = found else {
            assert!(solve.is_disturbed, "{found:?} on an unchanged map");
            assert_eq!(found, Err(InputError::MapChanged(pos(solve.state.player))));
            self.solve = None;
            return;
        };
        assert_eq!(found, total_of(&solve.answer), "the total at the start");
        solve.total = Some(total);
    }

    /// Reads once, and says whether there is more.
    fn read(&mut self, unit: Unit) -> bool {
        let (at, heading) = (self.solve.as_ref())
            .map_or(((0, 0), Direction::Up), |it| (it.state.player, it.heading));
        let mut robot = Pose::new(pos(at), heading);
        let steps = unit.read(&mut *self.rig, &mut robot);
        let has_moved = robot != Pose::new(pos(at), heading);
        assert!(steps.is_ok() || !has_moved, "{steps:?} moves the robot");
        let is_unjudged = (self.solve.as_ref()).is_some_and(|solve| solve.total.is_none());
        match steps {
            // This is also what reading says of a search that found no way.
            Err(InputError::NothingToRead) if self.solve.is_some() => {
                assert_eq!(self.rig.resume(0), Ok(Poll::Ready(None)), "nothing to read");
                self.judge_total(Ok(None));
            }
            Err(error) => self.judge_total(Err(error)),
            Ok(ref steps) => {
                let solve = self.solve.as_mut().expect("a start before any step");
                solve.follow(&self.puzzle, steps.as_deref().unwrap_or_default());
                assert_eq!(cell(robot.pos), solve.state.player, "the robot's pose");
                solve.heading = robot.heading;
                if steps.is_none() {
                    solve.judge_end();
                    assert_eq!(self.rig.end(), Some(solve.state.player), "the end");
                }
                if is_unjudged {
                    let total = until_ready(|| self.rig.resume(u16::MAX));
                    self.judge_total(total);
                }
            }
        }
        matches!(steps, Ok(Some(_)))
    }
}

impl Solve {
    fn steps(&self) -> &[Step] {
        let opening = self.answer.as_ref().ok().and_then(Option::as_ref);
        opening.map_or(&[], |opening| &opening.steps)
    }

    /// Every step is legal on the map as it is now, and a plan has none while that has a new wall.
    fn follow(&mut self, Puzzle { board, .. }: &Puzzle, steps: &[Step]) {
        if !self.is_disturbed {
            let rest = &self.steps()[self.steps_read..];
            assert!(rest.starts_with(steps), "{steps:?} instead of {rest:?}");
        } else if self.state.box_at.is_some() && !steps.is_empty() {
            let old_floor = self.puzzle.board.floor_cells();
            let new_wall = old_floor.into_iter().find(|&cell| !board.is_floor(cell));
            assert_eq!(new_wall, None, "a plan goes on, in spite of a new wall");
        }
        self.state = play_all(board, self.state, steps);
        self.steps_read += steps.len();
        assert!(self.steps_read < MOST_STEPS, "it never ends");
    }

    fn judge_end(&self) {
        let has_arrived = self.puzzle.aims().contains(&self.state.cargo());
        let is_whole = self.is_disturbed || self.steps_read == self.steps().len();
        assert!(has_arrived && is_whole, "it ends at {:?}", self.state);
    }
}

/// Every error that would be a true thing to say of the puzzle.
fn faults(puzzle: &Puzzle) -> Vec<InputError> {
    let State { player, box_at } = puzzle.start;
    let cells = [&[player], box_at.as_slice(), puzzle.aims()].concat();
    let mut faults = Vec::from_iter(cells.iter().filter_map(|&at| fault(&puzzle.board, at)));
    faults.extend((box_at == Some(player)).then_some(InputError::PlayerOnBox(pos(player))));
    faults
}

impl Unit {
    /// The steps that one call has `robot` make.
    fn read(self, rig: &mut dyn Rig, robot: &mut Pose) -> Outcome<Vec<Step>> {
        let way = robot.heading;
        Ok(match self {
            Unit::Step => rig.next()?.map(|step| {
                let next = robot.pos.neighbor(step.direction());
                *robot = Pose::new(next.expect("a step on the map"), step.direction());
                vec![step]
            }),
            Unit::Command => rig.next_command(robot)?.map(|command| match command {
                Command::Forward(cells) => vec![Step::Walk(way); cells.into()],
                Command::Push(cells) => vec![Step::Push(way); cells.into()],
                _turn => {
                    assert_ne!(robot.heading, way, "it turns for ever");
                    vec![]
                }
            }),
        })
    }
}
