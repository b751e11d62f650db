//! The `reuse` target: one set of solvers lives through changing maps, bad input and routes left
//! half read. Each solve must give what a new solver gives, and each step must be legal.

use super::answer::{MOST_STEPS, check_steps, play};
use super::generate::{self, Shape};
use super::puzzle::Puzzle;
use super::rig::{CAPACITIES, Outcome, Rig, Solver, cell, direction, pos, rig_for};
use super::{ShowOnPanic, field};
use crate::reference::board::{Board, Cell, Dir, Edge};
use crate::reference::rules::State;
use arbitrary::{Arbitrary, Result, Unstructured};
use gridstep::{Command, Direction, InputError, Pose, Step};

#[derive(Debug)]
pub struct Script {
    first: Puzzle,
    actions: Vec<Action>,
}

#[derive(Debug)]
enum Action {
    /// Another map and other positions.
    Replace(Puzzle),
    /// Flips the cell of a grid, or the wall on one side of it in a maze.
    Flip(Cell, Dir),
    /// Moves the start, the box or the first goal, perhaps onto a wall or off the map.
    Place(Piece, Cell),
    Count {
        priced: bool,
    },
    Open {
        priced: bool,
        take: usize,
    },
    Read(Solver, Unit, usize),
    Fill,
}

/// What one call reads.
#[derive(Clone, Copy, Debug)]
enum Unit {
    Step,
    Command,
}

#[derive(Clone, Copy, Debug)]
enum Piece {
    Player,
    Box,
    Goal,
}

impl<'a> Arbitrary<'a> for Script {
    fn arbitrary(u: &mut Unstructured<'a>) -> Result<Self> {
        let capacity = *u.choose(&CAPACITIES[1..])?;
        let new_puzzle = |u: &mut Unstructured<'a>| {
            let mut side = |most: usize| match u.int_in_range(2..=10)? {
                10 if capacity.0 * capacity.1 < 200 => Ok(most),
                side => Ok(most.min(side)),
            };
            let shape = Shape::exactly((side(capacity.0)?, side(capacity.1)?), capacity);
            if u.arbitrary()? {
                generate::walk(u, shape)
            } else {
                generate::push(u, shape)
            }
        };
        let first = new_puzzle(u)?;
        let (mut size, mut actions) = ((first.board.rows, first.board.cols), Vec::new());
        let (mut solvers, mut priced) = (Solver::suited_to(&first), false);
        while !u.is_empty() && actions.len() < 64 {
            let near = |u: &mut Unstructured<'a>, extra| {
                Ok((
                    u.choose_index(size.0 + extra)?,
                    u.choose_index(size.1 + extra)?,
                ))
            };
            let amount = |u: &mut Unstructured<'a>| u.choose_iter([0, 1, 2, 5, MOST_STEPS]);
            actions.push(match u.int_in_range(0..=15)? {
                0..2 => {
                    let puzzle = new_puzzle(u)?;
                    size = (puzzle.board.rows, puzzle.board.cols);
                    solvers = Solver::suited_to(&puzzle);
                    Action::Replace(puzzle)
                }
                2..6 => Action::Flip(near(u, 0)?, *u.choose(&Dir::ALL)?),
                6 => Action::Place(
                    *u.choose(&[Piece::Player, Piece::Box, Piece::Goal])?,
                    near(u, 1)?,
                ),
                7 => Action::Count {
                    priced: u.arbitrary()?,
                },
                8..11 => {
                    priced = u.arbitrary()?;
                    Action::Open {
                        priced,
                        take: amount(u)?,
                    }
                }
                11..13 => Action::Read(solvers[usize::from(priced)], Unit::Step, amount(u)?),
                13 => Action::Read(solvers[usize::from(priced)], Unit::Command, amount(u)?),
                14 => Action::Read(*u.choose(&Solver::ALL)?, Unit::Step, amount(u)?),
                _ => Action::Fill,
            });
        }
        Ok(Script { first, actions })
    }
}

/// A route or plan that is being read.
struct Reading {
    /// The puzzle as it was solved.
    puzzle: Puzzle,
    total: u32,
    state: State,
    heading: Direction,
    steps: Vec<Step>,
    has_seen_another_map: bool,
}

struct Session {
    rig: Box<dyn Rig>,
    puzzle: Puzzle,
    /// The pushers cannot take a maze, and keep this meanwhile.
    last_grid: Board,
    readings: [Option<Reading>; 4],
    is_filled: bool,
}

#[cfg_attr(not(fuzzing), inline)]
pub fn check(script: &Script) {
    let _shown = ShowOnPanic(script);
    let mut session = Session {
        rig: rig_for(&script.first),
        puzzle: script.first.clone(),
        last_grid: Board::new(1, 1),
        readings: Default::default(),
        is_filled: false,
    };
    session.load();
    script
        .actions
        .iter()
        .for_each(|action| session.perform(action));
    Solver::ALL
        .into_iter()
        .for_each(|solver| session.read(solver, Unit::Step, MOST_STEPS));
}

impl Unit {
    /// The steps that one call has `robot` make.
    fn read(self, rig: &mut dyn Rig, solver: Solver, robot: &mut Pose) -> Outcome<Vec<Step>> {
        let way = robot.heading;
        Ok(match self {
            Unit::Step => rig.next(solver)?.map(|step| {
                let next = robot.pos.neighbor(step.direction());
                *robot = Pose::new(next.expect("a step on the map"), step.direction());
                vec![step]
            }),
            Unit::Command => rig
                .next_command(solver, robot)?
                .map(|command| match command {
                    Command::Forward(cells) => vec![Step::Walk(way); cells.into()],
                    Command::Push(cells) => vec![Step::Push(way); cells.into()],
                    _turn => {
                        assert_ne!(robot.heading, way, "{solver:?} turns for ever");
                        vec![]
                    }
                }),
        })
    }
}

impl Session {
    #[cfg_attr(not(fuzzing), inline)]
    fn perform(&mut self, action: &Action) {
        let Puzzle {
            board,
            start,
            goals,
            is_maze,
            ..
        } = &mut self.puzzle;
        match *action {
            Action::Replace(ref puzzle) => self.puzzle = puzzle.clone(),
            Action::Flip(cell, dir) if *is_maze => {
                let is_open = board.step(cell, dir).is_some();
                board.set_edge(cell, dir, if is_open { Edge::Closed } else { Edge::Open });
            }
            Action::Flip(cell, _) => board.floor[cell] ^= true,
            Action::Place(Piece::Player, cell) => start.player = cell,
            Action::Place(Piece::Box, cell) => start.box_at = start.box_at.and(Some(cell)),
            Action::Place(Piece::Goal, cell) => goals[0] = cell,
            Action::Count { priced } => return self.solve(priced, None),
            Action::Open { priced, take } => return self.solve(priced, Some(take)),
            Action::Read(solver, unit, calls) => return self.read(solver, unit, calls),
            Action::Fill => return self.fill(),
        }
        self.load();
        self.consult_field();
    }

    fn load(&mut self) {
        self.rig.load(&self.puzzle);
        if !self.puzzle.is_maze {
            self.last_grid = self.puzzle.board.clone();
        }
    }

    /// Every error that would be a true thing to say of `cells`.
    fn faults(&self, cells: &[Cell]) -> Vec<InputError> {
        let board = &self.puzzle.board;
        let bad = cells.iter().filter(|&&cell| !board.is_floor(cell));
        bad.map(|&cell| match board.contains(cell) {
            true => InputError::OnWall(pos(cell)),
            false => InputError::OffMap(pos(cell)),
        })
        .collect()
    }

    /// Whether a `CellSet` can hold the goals. If not, no solver gets to see them.
    fn goals_fit(&self) -> bool {
        let (goal, capacity) = (self.puzzle.goals[0], self.puzzle.capacity);
        goal.0 < capacity.0 && goal.1 < capacity.1
    }

    #[cfg_attr(not(fuzzing), inline)]
    fn solve(&mut self, priced: bool, take: Option<usize>) {
        let puzzle = &self.puzzle;
        let solver = Solver::suited_to(puzzle)[usize::from(priced)];
        if solver == Solver::HeadingWalker && !self.goals_fit() {
            return;
        }
        let State { player, box_at } = puzzle.start;
        let mut faults =
            self.faults(&[&[player], box_at.as_slice(), solver.goals(puzzle)].concat());
        faults.extend((box_at == Some(player)).then_some(InputError::PlayerOnBox(pos(player))));
        let expected = rig_for(puzzle).count(solver, puzzle);
        match expected {
            Ok(_) => assert_eq!(faults, [], "{solver:?} takes bad input"),
            Err(error) => assert!(faults.contains(&error), "{solver:?}: {error:?}"),
        }

        self.readings[solver as usize] = None;
        let Some(take) = take else {
            return assert_eq!(
                self.rig.count(solver, puzzle),
                expected,
                "{solver:?} is stale"
            );
        };
        let opening = self.rig.open(solver, puzzle, take);
        assert_eq!(
            opening,
            rig_for(puzzle).open(solver, puzzle, take),
            "{solver:?} is stale"
        );
        if let Ok(Some(opening)) = opening {
            assert_eq!(
                Ok(Some(opening.total)),
                expected,
                "{solver:?} plans and counts apart"
            );
            let replay = |state, &step| play(&puzzle.board, state, step);
            let state = opening.steps.iter().try_fold(puzzle.start, replay);
            self.readings[solver as usize] = Some(Reading {
                puzzle: puzzle.clone(),
                total: opening.total,
                state: state.expect("legal steps"),
                heading: direction(puzzle.heading.unwrap_or(Dir::Up)),
                steps: opening.steps,
                has_seen_another_map: false,
            });
        }
    }

    fn read(&mut self, solver: Solver, unit: Unit, calls: usize) {
        let Some(reading) = &mut self.readings[solver as usize] else {
            let mut anywhere = Pose::new(pos((0, 0)), Direction::Up);
            let next = unit.read(&mut *self.rig, solver, &mut anywhere);
            return assert_eq!(next, Err(InputError::NothingToRead), "{solver:?}");
        };
        let board = match reading.state.box_at {
            Some(_) => &self.last_grid,
            None => &self.puzzle.board,
        };
        for _ in 0..calls {
            reading.has_seen_another_map |= *board != reading.puzzle.board;
            let Reading { state, total, .. } = *reading;
            let mut robot = Pose::new(pos(state.player), reading.heading);
            match unit.read(&mut *self.rig, solver, &mut robot) {
                Ok(Some(steps)) => {
                    let next = (steps.iter()).try_fold(state, |at, &step| play(board, at, step));
                    let illegal = || panic!("{solver:?}: {steps:?} is illegal at {state:?}");
                    reading.state = next.unwrap_or_else(illegal);
                    assert_eq!(cell(robot.pos), reading.state.player, "{solver:?}'s pose");
                    reading.heading = robot.heading;
                    reading.steps.extend(steps);
                    assert!(reading.steps.len() < MOST_STEPS, "{solver:?} never ends");
                }
                Ok(None) if reading.has_seen_another_map => {
                    let goals = solver.goals(&reading.puzzle);
                    return assert!(
                        goals.contains(&state.cargo()),
                        "{solver:?} ends at {state:?}"
                    );
                }
                Ok(None) => {
                    return check_steps(solver, &reading.puzzle, &reading.steps, total.into());
                }
                Err(InputError::MapChanged(at)) if reading.has_seen_another_map => {
                    assert_eq!(cell(at), state.player, "{solver:?} names the wrong place");
                    self.readings[solver as usize] = None;
                    return self.read(solver, unit, 1);
                }
                Err(error) => panic!("{solver:?} at {state:?}: {error:?}"),
            }
        }
    }

    fn fill(&mut self) {
        if !self.goals_fit() {
            return;
        }
        let faults = self.faults(&self.puzzle.goals);
        self.is_filled = faults.is_empty();
        if self.is_filled {
            field::check_on(&mut *self.rig, &self.puzzle);
        } else {
            let error = self
                .rig
                .fill_field(&self.puzzle.goals)
                .expect_err("a bad goal");
            assert!(faults.contains(&error), "the field: {error:?}");
            self.consult_field();
        }
    }

    /// The field may be older than the map, but never leads through a wall.
    fn consult_field(&self) {
        let (board, at) = (&self.puzzle.board, self.puzzle.start.player);
        let answer = self
            .rig
            .field_next_move(at, self.puzzle.heading.unwrap_or(Dir::Up));
        if !self.is_filled {
            assert_eq!(answer, Err(InputError::NothingToRead));
            assert_eq!(self.rig.field_moves(at), Err(InputError::NothingToRead));
            assert_eq!(self.rig.field_reachable(), []);
        } else if let Ok(Some(dir)) = answer {
            let is_legal = board.contains(at) && board.step(at, dir).is_some();
            assert!(is_legal, "the field leads {dir:?} from {at:?}");
        }
    }
}
