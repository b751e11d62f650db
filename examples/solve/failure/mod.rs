//! What the user reads when an input cannot be solved.

mod causes;
mod report;

pub use report::printable;

use crate::input::offset;
use crate::options::Format;
use clap::ValueEnum;
use gridstep::formats::Cause;

pub struct Failure {
    /// If it is one that the library knows.
    pub cause: Option<Cause>,
    line: u32,
    column: u32,
    message: String,
    /// A fault of the whole input has no line to show.
    has_excerpt: bool,
    /// Whether the text was at fault, rather than an option or a binary file.
    is_about_text: bool,
    hints: Vec<String>,
}

impl Failure {
    pub fn new(message: impl Into<String>) -> Self {
        Self {
            cause: None,
            line: 1,
            column: 1,
            message: message.into(),
            has_excerpt: false,
            is_about_text: false,
            hints: Vec::new(),
        }
    }

    /// A fault at the start of `place`, which is a part of `text`.
    pub fn at(text: &str, place: &str, message: impl Into<String>) -> Self {
        let lines = text[..offset(text, place)].rsplit('\n');
        let column = lines.clone().take(1).flat_map(str::chars).count() + 1;
        Self {
            is_about_text: true,
            ..Self::new(message).placed(lines.count(), column)
        }
    }

    /// The same, for a cause that the library knows.
    pub fn of(cause: Cause, text: &str, place: &str) -> Self {
        Self {
            cause: Some(cause),
            hints: Self::from(cause).hints,
            ..Self::at(text, place, cause.to_string())
        }
    }

    /// Both count from 1.
    pub fn placed(mut self, line: usize, column: usize) -> Self {
        (self.line, self.column) = (line.max(1) as u32, column.max(1) as u32);
        self.has_excerpt = true;
        self
    }

    pub fn saying(mut self, message: impl ToString) -> Self {
        self.message = message.to_string();
        self
    }

    /// In place of the hints that come with the cause.
    pub fn only_hint(mut self, hint: impl AsRef<str>) -> Self {
        self.hints.clear();
        self.hint(hint)
    }

    /// The line at fault.
    pub fn line_in<'a>(&self, text: &'a str) -> &'a str {
        let line = text.lines().nth(self.line as usize - 1);
        line.unwrap_or(&text[text.len()..])
    }

    pub fn hint(mut self, hint: impl AsRef<str>) -> Self {
        self.hints.extend(hint.as_ref().lines().map(String::from));
        self
    }

    pub fn in_binary(mut self) -> Self {
        (self.has_excerpt, self.is_about_text) = (false, false);
        self
    }

    /// Names the format that was guessed, unless a better hint is there already.
    pub fn guessed(self, format: Format) -> Self {
        match format.to_possible_value().filter(|_| self.hints.is_empty()) {
            Some(name) => self.hint(format!(
                "read as {}; --format chooses another",
                name.get_name()
            )),
            None => self,
        }
    }
}
