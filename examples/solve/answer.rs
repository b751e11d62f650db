//! What a solver found, as a plan, as commands and in words.

use crate::problem::Problem;
use gridstep::{Bearing, Command, Commands, Direction, Maneuver, Pos, Pose, Step};
use std::fmt;

pub struct Answer {
    /// Moves, pushes, with prices or weights the cost, or the time of a speed run.
    pub total: u32,
    pub moves: Vec<Move>,
    /// Only in a speed run.
    pub maneuvers: Option<Vec<Maneuver>>,
}

pub struct Solved {
    pub title: String,
    pub problem: Problem,
    pub answer: Option<Answer>,
    /// Only with `--waypoints`, and an answer.
    pub waypoints: Option<Vec<Pos>>,
    pub is_priced: bool,
    /// With no answer, the options that may be to blame.
    pub notes: Vec<&'static str>,
}

impl Answer {
    pub fn new(total: u32, moves: impl Iterator<Item: Into<Move>>) -> Self {
        let moves = moves.map(Into::into).collect();
        Self {
            total,
            moves,
            maneuvers: None,
        }
    }

    /// In LURD: lower case walks, upper case pushes. A diagonal is its digit on a keypad.
    pub fn plan(&self) -> String {
        self.moves.iter().map(Move::to_string).collect()
    }

    /// All the moves, unless there are diagonals.
    fn steps(&self) -> impl Iterator<Item = Step> + Clone {
        self.moves.iter().map_while(|step| step.straight())
    }

    /// With no heading given, the robot starts out facing its first step.
    pub fn commands(&self, from: Pos, heading: Option<Direction>) -> Vec<Command> {
        let heading = heading.or(self.steps().next().map(Step::direction));
        let start = Pose::new(from, heading.unwrap_or(Direction::Up));
        Commands::new(start, self.steps()).collect()
    }
}

impl Solved {
    pub fn steps(&self) -> impl Iterator<Item = Step> + Clone {
        self.answer.iter().flat_map(Answer::steps)
    }

    pub fn moves(&self) -> impl Iterator<Item = Move> {
        self.answer
            .iter()
            .flat_map(|answer| answer.moves.iter().copied())
    }

    /// The waypoints between the start and the goal.
    pub fn corners(&self) -> &[Pos] {
        match self.waypoints.as_deref() {
            Some([corners @ .., _]) => corners,
            _ => &[],
        }
    }

    /// Such as "3 pushes in 13 steps".
    pub fn summary(&self) -> String {
        let Some(answer) = &self.answer else {
            return "no solution".into();
        };
        let counted = |count, one, many| format!("{count} {}", if count == 1 { one } else { many });
        let steps = answer.moves.len();
        let length = if self.problem.box_at.is_some() {
            let pushes = self
                .steps()
                .filter(|step| matches!(step, Step::Push(_)))
                .count();
            counted(pushes, "push", "pushes") + " in " + &counted(steps, "step", "steps")
        } else {
            counted(steps, "move", "moves")
        };
        if answer.maneuvers.is_some() {
            format!("time {}, {length}", answer.total)
        } else if self.is_priced {
            format!("cost {}, {length}", answer.total)
        } else {
            length
        }
    }
}

/// A [`Step`], or a diagonal move.
#[derive(Clone, Copy)]
pub struct Move {
    pub bearing: Bearing,
    pub is_push: bool,
}

impl Move {
    /// `None` for a diagonal.
    pub fn straight(self) -> Option<Step> {
        let step = if self.is_push { Step::Push } else { Step::Walk };
        self.bearing.direction().map(step)
    }
}

impl From<Bearing> for Move {
    fn from(bearing: Bearing) -> Self {
        let is_push = false;
        Self { bearing, is_push }
    }
}

impl From<Direction> for Move {
    fn from(direction: Direction) -> Self {
        Bearing::from(direction).into()
    }
}

impl From<Step> for Move {
    fn from(step: Step) -> Self {
        Self {
            bearing: step.direction().into(),
            is_push: matches!(step, Step::Push(_)),
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.straight() {
            Some(step) => step.fmt(f),
            None => self.bearing.fmt(f),
        }
    }
}
