//! Puzzles with their right answers, and the check of what a chip sends back.

use crate::emulator::Outcome;
use anyhow::{Result, ensure};
use puzzles::host::{answers::Question, files, generate};
use puzzles::protocol::{NO_DISTANCE, Probe, Problem, Role};
use puzzles::{GridPuzzle, PRICES};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Set {
    /// `bench.jsonl`, or the generated mazes.
    Bench,
    Hard,
    Worst,
    /// Generated square grids with this side.
    Scattered(u8),
}

pub struct Trial {
    pub name: String,
    /// As the chip takes it.
    pub puzzle: Vec<u8>,
    question: Question,
    answer: Option<u32>,
}

pub fn has_box(problem: Problem) -> bool {
    matches!(problem, Problem::Push | Problem::PushWithTurns)
}

/// The prices at which a right plan costs the problem's answer.
fn prices(problem: Problem) -> [u16; 3] {
    match problem {
        Problem::Walk | Problem::Field | Problem::MazeField => [1, 0, 0],
        Problem::Push => [0, 1, 0],
        Problem::PushWithTurns | Problem::WalkWithTurns | Problem::MazeWalkWithTurns => PRICES,
    }
}

pub fn trials(problem: Problem, set: Set) -> Vec<Trial> {
    if problem.is_in_maze() {
        let mazes = generate::mazes().into_iter().filter(|_| set == Set::Bench);
        return mazes
            .map(|(name, maze)| Trial::new(problem, name, &maze))
            .collect();
    }
    let from_file = |name| {
        let cases = files::read(name).into_iter();
        let cases = cases.filter(|case| case.puzzle.has_box() == has_box(problem));
        cases.map(|case| (case.name, case.puzzle)).collect()
    };
    let grids: Vec<(String, GridPuzzle)> = match set {
        Set::Bench => from_file("bench"),
        Set::Hard => from_file("hard"),
        Set::Worst => from_file("worst"),
        Set::Scattered(side) => generate::grids(side, side, has_box(problem)),
    };
    let trial = |(name, grid)| Trial::new(problem, name, &grid);
    grids.into_iter().map(trial).collect()
}

impl Trial {
    pub fn new<Puzzle: bytemuck::Pod>(problem: Problem, name: String, puzzle: &Puzzle) -> Self
    where
        Question: for<'a> From<&'a Puzzle>,
    {
        let question = Question::from(puzzle);
        let answer = match prices(problem) {
            PRICES => question.least_cost(PRICES),
            _ => question.fewest(),
        };
        Self {
            name,
            puzzle: bytemuck::bytes_of(puzzle).to_vec(),
            question,
            answer,
        }
    }

    pub fn check(&self, probe: Probe, outcome: &Outcome) -> Result<()> {
        let (got, right) = (outcome.answer, self.answer);
        ensure!(
            got == right,
            "the answer is {got:?}, but should be {right:?}"
        );
        if probe.role() == Role::Steps && right.is_some() {
            let cost = self
                .question
                .replay(&outcome.details, prices(probe.problem()));
            ensure!(cost == right, "the steps come to {cost:?}, not {right:?}");
        }
        if matches!(probe.problem(), Problem::Field | Problem::MazeField) {
            let distances = outcome.details.iter();
            let field = distances.map(|&moves| (moves != NO_DISTANCE).then_some(moves.into()));
            ensure!(field.eq(self.question.field()), "the field is wrong");
        }
        Ok(())
    }
}
