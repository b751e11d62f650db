//! Small grids and contest mazes with their right answers, and the check of what a chip sends back.

use super::{answers::Question, files};
use crate::cache::remembered;
use crate::group::{Set, Trial};
use crate::puzzles::PRICES;
use crate::puzzles::protocol::NO_DISTANCE;
use anyhow::ensure;
use bytemuck::Pod;

/// The capacity that the baselines and the cases are made for.
pub const SIDE: u8 = 20;

/// What a probe computes, and so which puzzles it takes and how its reply is checked.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Problem {
    Walk,
    Push,
    PushWithTurns,
    WalkWithTurns,
    Field,
    MazeWalkWithTurns,
    MazeField,
}

/// What a probe sends back beside its answer, unless that is a field.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Details {
    Nothing,
    /// Directions from 0 to 3.
    Steps,
}

impl Problem {
    pub fn title(self) -> &'static str {
        match self {
            Self::Walk => "Walk",
            Self::Push => "Push",
            Self::PushWithTurns => "Push with turns",
            Self::WalkWithTurns => "Walk with turns",
            Self::Field => "Field",
            Self::MazeWalkWithTurns => "Maze with turns",
            Self::MazeField => "Maze field",
        }
    }

    pub fn has_box(self) -> bool {
        matches!(self, Self::Push | Self::PushWithTurns)
    }

    pub fn is_in_maze(self) -> bool {
        matches!(self, Self::MazeWalkWithTurns | Self::MazeField)
    }

    /// The prices at which a right plan costs the problem's answer.
    fn prices(self) -> [u16; 3] {
        match self {
            Self::Walk | Self::Field | Self::MazeField => [1, 0, 0],
            Self::Push => [0, 1, 0],
            Self::PushWithTurns | Self::WalkWithTurns | Self::MazeWalkWithTurns => PRICES,
        }
    }

    /// The cases of these files of `tests/cases`.
    pub fn on_grids(self, details: Details, files: &[&str]) -> Vec<Set> {
        let set = |&file: &&str| {
            let (mean, maxima): (_, &[_]) = match file {
                "bench" => (Some("mean"), &["slowest", "worst"]),
                "bench2" => (Some("mean2"), &["worst"]),
                "hard" => (None, &["slowest", "worst"]),
                _ => (None, &["worst"]),
            };
            let cases = files::read(file).into_iter();
            let cases = cases.filter(|case| case.puzzle.has_box() == self.has_box());
            let trial = |case: files::Case| self.trial(details, (case.name, case.puzzle));
            Set::new(cases, trial).toward(mean, maxima)
        };
        files.iter().map(set).collect()
    }

    /// The reference's answer.
    pub fn answer<Puzzle: Pod>(self, puzzle: &Puzzle) -> Option<u32>
    where
        Question: for<'a> From<&'a Puzzle>,
    {
        match self.prices() {
            PRICES => remembered("cost", puzzle, || Question::from(puzzle).least_cost(PRICES)),
            _ => remembered("fewest", puzzle, || Question::from(puzzle).fewest()),
        }
    }

    pub fn trial<Puzzle: Pod>(self, details: Details, case: (String, Puzzle)) -> Trial
    where
        Question: for<'a> From<&'a Puzzle>,
    {
        Trial::new(case, move |puzzle, outcome| {
            let (question, right) = (Question::from(puzzle), self.answer(puzzle));
            outcome.expect(right)?;
            if details == Details::Steps && right.is_some() {
                let cost = question.replay(&outcome.details, self.prices());
                ensure!(cost == right, "the steps come to {cost:?}, not {right:?}");
            }
            if matches!(self, Self::Field | Self::MazeField) {
                let (moves, cells) = (question.moves_to_goals(), question.board.cells());
                let field = cells.map(|cell| moves[cell].map_or(NO_DISTANCE, |it| it as u16));
                ensure!(
                    outcome.details.iter().copied().eq(field),
                    "the field is wrong"
                );
            }
            Ok(())
        })
    }
}
