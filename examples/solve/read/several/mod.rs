//! Files that hold several puzzles, each of which gets an answer.

mod judge;
pub mod scenario;

use super::{guess, typed};
use crate::chart::Chart;
use crate::failure::Failure;
use crate::input::{Input, TABLE_LIMIT};
use crate::options::{Format, Options};
use gridstep::formats::Cause;
use scenario::Query;
use std::rc::Rc;

/// Each takes memory until the file is done.
const MAX_PARTS: usize = 1_000_000;

/// One puzzle of a file.
pub struct Part<'a> {
    text: &'a str,
    lines_above: usize,
    /// For a line of a scenario, whose map is in another file.
    query: Option<Query>,
}

pub fn parts<'a>(file: &'a Input, options: &Options) -> Result<Vec<Part<'a>>, Failure> {
    let parts = match json_lines(file, options) {
        Some(lines) => Some(lines),
        None => match guess::format(file, options) {
            Format::Scenario => Some(scenario::parts(file, options)?),
            Format::Typed | Format::Occupancy => judge::parts(file, options)?,
            _ => None,
        },
    };
    match parts {
        None => Ok(vec![Part::new(&file.text, 0)]),
        Some(parts) if parts.len() > MAX_PARTS => Err(too_many()),
        Some(parts) => Ok(parts),
    }
}

fn too_many() -> Failure {
    Failure::new(format!("the file is over the limit of {MAX_PARTS} puzzles"))
}

impl<'a> Part<'a> {
    fn new(text: &'a str, lines_above: usize) -> Self {
        Self {
            text,
            lines_above,
            query: None,
        }
    }

    /// This part of `file`, as an input of its own.
    pub fn input(&self, file: &Rc<Input>, is_one_of_several: bool) -> Rc<Input> {
        match self.text.len() == file.text.len() {
            true => Rc::clone(file),
            false => Rc::new(file.part(self.text, self.lines_above, is_one_of_several)),
        }
    }

    pub fn chart(&self, input: &Input, options: &Options) -> Result<Chart, Failure> {
        match &self.query {
            Some(query) => Ok(query.chart()),
            None => super::chart(input, options),
        }
    }
}

/// An object, or a nested array, on each line.
fn json_lines<'a>(file: &'a Input, options: &Options) -> Option<Vec<Part<'a>>> {
    let is_aside = |line: &str| {
        line.is_empty()
            || ["//", "# ", "```"]
                .iter()
                .any(|mark| line.starts_with(mark))
    };
    let lines = file.text.lines().enumerate();
    let lines = lines.filter(|(_, line)| !is_aside(line.trim()));
    let is_object =
        |line: &str| line.starts_with('{') && line.ends_with('}') && line.contains("\":");
    let is_array = |line: &str| line.starts_with('[') && line.ends_with(']');
    let all = |is_kind: fn(&str) -> bool| lines.clone().all(|(_, line)| is_kind(line.trim()));
    // An array a line may also be one map, a row a line.
    let is_second_map = |failure: Failure| failure.cause == Some(Cause::SecondMap);
    let holds_several =
        || file.text.len() > TABLE_LIMIT || typed::read(file, options).is_err_and(is_second_map);
    let is_json_lines =
        lines.clone().nth(1).is_some() && (all(is_object) || all(is_array) && holds_several());
    is_json_lines.then(|| {
        lines
            .take(MAX_PARTS + 1)
            .map(|(above, line)| Part::new(line, above))
            .collect()
    })
}
