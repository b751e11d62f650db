//! The forms in which an answer is shown.

mod json;
pub mod save;
pub mod svg;
mod text;

pub use json::json;
pub use text::text;

use crate::answer::Solved;
use crate::options::Options;

fn commands(solved: &Solved, options: &Options) -> Option<Vec<String>> {
    let answer = solved.answer.as_ref()?;
    if let Some(maneuvers) = &answer.maneuvers {
        return Some(maneuvers.iter().map(ToString::to_string).collect());
    }
    let commands = answer.commands(solved.problem.from, options.heading);
    Some(commands.iter().map(ToString::to_string).collect())
}
