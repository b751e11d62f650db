//! The forms in which an answer is shown. This one is a line of JSON, for programs.

mod race_line;
pub mod save;
pub mod svg;
mod text;

pub use text::text;

use crate::answer::{Answer, Solved};
use crate::options::Options;
use gridstep::Pos;
use serde::Serialize;

#[derive(Serialize)]
struct JsonLine {
    kind: &'static str,
    answer: i64,
    plan: Option<String>,
    /// Left out unless it is asked for, and then null if there is no solution.
    #[serde(skip_serializing_if = "Option::is_none")]
    commands: Option<Option<Vec<String>>>,
    /// The same. Each is a row and a column.
    #[serde(skip_serializing_if = "Option::is_none")]
    waypoints: Option<Option<Vec<[u8; 2]>>>,
}

pub fn json(solved: &Solved, options: &Options) -> String {
    let answer = solved.answer.as_ref();
    let pairs = |cells: &[Pos]| cells.iter().map(|pos| [pos.row, pos.col]).collect();
    let line = JsonLine {
        kind: solved.problem.box_at.map_or("walk", |_| "push"),
        answer: answer.map_or(-1, |answer| answer.total.into()),
        plan: answer.map(Answer::plan),
        commands: options.commands.then(|| commands(solved, options)),
        waypoints: (options.waypoints).then(|| solved.waypoints.as_deref().map(pairs)),
    };
    serde_json::to_string(&line).expect("strings and numbers always serialize") + "\n"
}

fn commands(solved: &Solved, options: &Options) -> Option<Vec<String>> {
    let answer = solved.answer.as_ref()?;
    if let Some(maneuvers) = &answer.maneuvers {
        return Some(maneuvers.iter().map(ToString::to_string).collect());
    }
    let commands = answer.commands(solved.problem.from, options.heading);
    Some(commands.iter().map(ToString::to_string).collect())
}
