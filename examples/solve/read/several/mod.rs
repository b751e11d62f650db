//! Files that hold several puzzles, each of which gets an answer.

mod json_lines;
mod judge;
pub mod scenario;

use super::guess;
use crate::chart::Chart;
use crate::failure::Failure;
use crate::input::Input;
use crate::options::{Format, Options};
use scenario::Query;

/// One puzzle of a file.
pub struct Part<'a> {
    pub text: &'a str,
    pub lines_above: usize,
    /// For a line of a scenario, whose map is in another file.
    query: Option<Query>,
}

/// `None` if the file is one puzzle as it stands.
pub fn parts<'a>(file: &'a Input, options: &Options) -> Result<Option<Vec<Part<'a>>>, Failure> {
    if let Some(lines) = json_lines::parts(file, options) {
        return Ok(Some(lines));
    }
    match guess::format(file, options) {
        Format::Scenario => scenario::parts(file, options).map(Some),
        Format::Typed | Format::Occupancy => judge::parts(file, options),
        _ => Ok(None),
    }
}

impl<'a> Part<'a> {
    fn new(text: &'a str, lines_above: usize) -> Self {
        Self {
            text,
            lines_above,
            query: None,
        }
    }

    /// `input` is this part, as an input of its own.
    pub fn chart(&self, input: &Input, options: &Options) -> Result<Chart, Failure> {
        match &self.query {
            Some(query) => Ok(query.chart()),
            None => super::chart(input, options),
        }
    }
}
