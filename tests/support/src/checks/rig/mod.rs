//! A solver and its map, behind a trait that hides their capacity. The checks are thus compiled
//! once, and only this thin layer once for each capacity.

mod capacities;
mod field;
mod maps;
mod solvers;

pub use capacities::{CAPACITIES, LARGE_CAPACITIES, capacities_for};
pub use field::{FieldRig, field_for};

use super::convert::cell;
use super::pace::{Progress, until_ready};
use super::puzzle::Puzzle;
use crate::reference::board::Cell;
use crate::{at_capacity, at_large_capacity};
use gridstep::{Command, Grid, HeadingPusher, HeadingWalker, InputError, Pose, Pusher};
use gridstep::{Search, Step};
use maps::{GridOrMaze, Maps, with_map};
use solvers::{Ask, Walking};

pub type Outcome<T> = Result<Option<T>, InputError>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solver {
    Walker,
    Pusher,
    HeadingWalker,
    HeadingPusher,
}

impl Solver {
    /// The solver that ignores turns, and then any that prices them.
    pub fn suited_to(puzzle: &Puzzle) -> &'static [Solver] {
        match puzzle.start.box_at {
            None if puzzle.is_large() => &[Solver::Walker],
            None => &[Solver::Walker, Solver::HeadingWalker],
            Some(_) => &[Solver::Pusher, Solver::HeadingPusher],
        }
    }
}

/// A route or plan just after its solve.
#[derive(Debug, PartialEq, Eq)]
pub struct Opening {
    /// The moves, pushes or cost that it claims.
    pub total: u32,
    /// What was taken from its iterator.
    pub steps: Vec<Step>,
}

/// A question to which the answer is cells. Two are for `Walker`, and two for `Pusher`.
#[derive(Clone, Copy, Debug)]
pub enum Question {
    CellsWithin(u32),
    NearestReachable(Cell),
    ReachableCells,
    DeadCells,
}

/// Calls take their positions and prices from the puzzle passed, and use the map last loaded.
pub trait Rig {
    fn load(&mut self, puzzle: &Puzzle);
    /// `moves`, `pushes` or `cost`.
    fn count(&mut self, puzzle: &Puzzle) -> Outcome<u32>;
    /// `route` or `plan`, dropped after at most `take` steps.
    fn open(&mut self, puzzle: &Puzzle, take: usize) -> Outcome<Opening>;
    fn start(&mut self, puzzle: &Puzzle) -> Result<(), InputError>;
    fn survey(&mut self, puzzle: &Puzzle, question: Question) -> Result<Vec<Cell>, InputError>;
    fn resume(&mut self, slices: u16) -> Progress<Option<u32>>;
    fn next(&mut self) -> Outcome<Step>;
    fn next_command(&mut self, robot: &mut Pose) -> Outcome<Command>;
    fn rewind(&mut self);
    fn end(&mut self) -> Option<Cell>;
}

/// A new solver, with the puzzle's capacity and map.
pub fn rig_for(solver: Solver, puzzle: &Puzzle) -> Box<dyn Rig> {
    fn small<const R: usize, const C: usize>(solver: Solver, puzzle: &Puzzle) -> Box<dyn Rig> {
        let (map, grid) = (GridOrMaze::<R, C>::of_puzzle, Grid::<R, C>::of_puzzle);
        match solver {
            Solver::Walker => Box::new((Walking::<R, C, 1>::default(), map(puzzle))),
            Solver::HeadingWalker => Box::new((HeadingWalker::<R, C>::new(), map(puzzle))),
            Solver::Pusher => Box::new((Pusher::<R, C>::new(), grid(puzzle))),
            Solver::HeadingPusher => Box::new((HeadingPusher::<R, C>::new(), grid(puzzle))),
        }
    }
    fn large<const R: usize, const C: usize, const W: usize>(puzzle: &Puzzle) -> Box<dyn Rig> {
        let grid = Grid::<R, C, W>::of_puzzle(puzzle);
        Box::new((Walking::<R, C, W>::default(), grid))
    }
    assert!(Solver::suited_to(puzzle).contains(&solver));
    match puzzle.is_large() {
        true => at_large_capacity!(puzzle.capacity, large(puzzle)),
        false => at_capacity!(puzzle.capacity, small(solver, puzzle)),
    }
}

/// The compiler files a pair's code under its first type, so a change to one solver leaves the rigs
/// of the others built.
impl<S: Ask<M::Grid> + for<'a> Ask<M::Maze<'a>>, M: Maps> Rig for (S, M) {
    fn load(&mut self, puzzle: &Puzzle) {
        self.1 = M::of_puzzle(puzzle);
    }

    fn count(&mut self, puzzle: &Puzzle) -> Outcome<u32> {
        with_map!(self.1, map => self.0.count(map, puzzle))
    }

    fn open(&mut self, puzzle: &Puzzle, take: usize) -> Outcome<Opening> {
        with_map!(self.1, map => self.0.open(map, puzzle, take))
    }

    fn start(&mut self, puzzle: &Puzzle) -> Result<(), InputError> {
        with_map!(self.1, map => self.0.begin(map, puzzle))
    }

    fn survey(&mut self, puzzle: &Puzzle, question: Question) -> Result<Vec<Cell>, InputError> {
        with_map!(self.1, map => self.0.survey(map, puzzle, question))
    }

    fn resume(&mut self, slices: u16) -> Progress<Option<u32>> {
        with_map!(self.1, map => self.0.go_on(map, slices))
    }

    fn next(&mut self) -> Outcome<Step> {
        once_chosen(
            self,
            &mut |(solver, maps)| with_map!(maps, map => Ok(search_on(solver, map).next_step(map)?.map(Into::into))),
        )
    }

    fn next_command(&mut self, robot: &mut Pose) -> Outcome<Command> {
        once_chosen(
            self,
            &mut |(solver, maps)| with_map!(maps, map => search_on(solver, map).next_command(map, robot)),
        )
    }

    fn rewind(&mut self) {
        Ask::<M::Grid>::search(&mut self.0).rewind();
    }

    fn end(&mut self) -> Option<Cell> {
        Ask::<M::Grid>::search(&mut self.0).end().map(cell)
    }
}

fn search_on<'a, M: 'a>(
    solver: &'a mut impl Ask<M>,
    _: &M,
) -> &'a mut impl Search<M, Step: Into<Step>> {
    solver.search()
}

/// Reading finishes any search, but not the choice among several goals.
fn once_chosen<R: Rig, T>(rig: &mut R, read: &mut dyn FnMut(&mut R) -> Outcome<T>) -> Outcome<T> {
    match read(rig) {
        Err(InputError::GoalNotChosen) => until_ready(|| rig.resume(9)).and_then(|_| read(rig)),
        outcome => outcome,
    }
}
