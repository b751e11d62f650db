//! What a solver found, as a plan, as commands and in words.

use crate::problem::Problem;
use gridstep::{Bearing, Commands, Direction, Maneuver, Pos, Pose, Step};

pub struct Answer {
    /// Moves, pushes, with prices or weights the cost, or the time of a speed run.
    pub total: u32,
    pub moves: Vec<Move>,
    /// Only in a speed run.
    pub maneuvers: Option<Vec<Maneuver>>,
    /// Only with `--waypoints`.
    pub waypoints: Vec<Pos>,
}

pub struct Solved {
    pub title: String,
    pub problem: Problem,
    pub answer: Option<Answer>,
    pub is_priced: bool,
}

impl Answer {
    pub fn new(total: u32, moves: impl Iterator<Item: Into<Move>>) -> Self {
        // Through `dyn`, so that `collect` is compiled once and not for each solver.
        let moves: &mut dyn Iterator<Item = Move> = &mut moves.map(Into::into);
        Self {
            total,
            moves: moves.collect(),
            maneuvers: None,
            waypoints: Vec::new(),
        }
    }

    /// In LURD: lower case walks, upper case pushes. A diagonal is its digit on a keypad.
    pub fn plan(&self) -> String {
        let letter = |step: &Move| match step.straight() {
            Some(step) => step.to_string(),
            None => step.bearing.to_string(),
        };
        self.moves.iter().map(letter).collect()
    }

    /// All the moves, unless there are diagonals.
    fn steps(&self) -> impl Iterator<Item = Step> + Clone {
        self.moves.iter().map_while(|step| step.straight())
    }

    /// Motor commands, or the maneuvers of a speed run. With no heading given, the robot starts out
    /// facing its first step.
    pub fn commands(&self, from: Pos, heading: Option<Direction>) -> Vec<String> {
        if let Some(maneuvers) = &self.maneuvers {
            return maneuvers.iter().map(Maneuver::to_string).collect();
        }
        let heading = heading.or(self.steps().next().map(Step::direction));
        let start = Pose::new(from, heading.unwrap_or(Direction::Up));
        let commands = Commands::new(start, self.steps());
        commands.map(|command| command.to_string()).collect()
    }
}

impl Solved {
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        let moves = self.answer.as_ref().map(|answer| &answer.moves[..]);
        moves.unwrap_or_default().iter().copied()
    }

    pub fn steps(&self) -> impl Iterator<Item = Step> {
        self.moves().map_while(Move::straight)
    }

    pub fn waypoints(&self) -> &[Pos] {
        self.answer.as_ref().map_or(&[], |answer| &answer.waypoints)
    }

    /// The waypoints between the start and the goal.
    pub fn corners(&self) -> &[Pos] {
        self.waypoints().split_last().map_or(&[], |(_, rest)| rest)
    }

    /// Such as "3 pushes in 13 steps".
    pub fn summary(&self) -> String {
        let Some(answer) = &self.answer else {
            return "no solution".into();
        };
        let counted = |count, one, many| format!("{count} {}", if count == 1 { one } else { many });
        let steps = answer.moves.len();
        let length = if self.problem.box_at.is_some() {
            let pushes = self.moves().filter(|step| step.is_push).count();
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
