//! The forms in which an answer is shown. This one is a line of JSON, for programs.

mod race_line;
pub mod save;
pub mod svg;
mod text;

pub use text::text;

use crate::answer::{Answer, Solved};
use crate::options::Options;
use gridstep::Pos;
use serde_json::Value;

/// Written by hand, since a `Value` would sort the keys.
pub fn json(solved: &Solved, options: &Options) -> String {
    let (problem, answer) = (&solved.problem, solved.answer.as_ref());
    let kind = problem.box_at.map_or("walk", |_| "push");
    let total = answer.map_or(-1, |answer| i64::from(answer.total));
    let plan = Value::from(answer.map(Answer::plan));
    let mut line = format!(r#"{{"kind":"{kind}","answer":{total},"plan":{plan}"#);
    if options.commands {
        let commands = answer.map(|answer| answer.commands(problem.from, options.heading));
        line += &format!(r#","commands":{}"#, Value::from(commands));
    }
    if options.waypoints {
        let pair = |pos: &Pos| [pos.row, pos.col];
        let pairs = answer.map(|answer| Value::from_iter(answer.waypoints.iter().map(pair)));
        line += &format!(r#","waypoints":{}"#, Value::from(pairs));
    }
    line + "}\n"
}
