//! What the user reads when an input cannot be solved.

use crate::capacity::LIMITS;
use crate::input::Input;
use crate::options::Format;
use clap::ValueEnum;
use gridstep::formats::Cause;
use gridstep::{InputError, ParseError};
use std::char::REPLACEMENT_CHARACTER;

/// The characters of the offending line that are shown on each side of the caret.
const CONTEXT: usize = 60;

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

    /// A fault at this byte of `text`.
    pub fn at(text: &str, offset: usize, message: impl Into<String>) -> Self {
        let lines = text[..offset].rsplit('\n');
        Self {
            line: lines.clone().count() as u32,
            column: lines.take(1).flat_map(str::chars).count() as u32 + 1,
            has_excerpt: true,
            is_about_text: true,
            ..Self::new(message)
        }
    }

    /// `cause` at the start of `place`, which is a part of `text`.
    pub fn of(cause: Cause, text: &str, place: &str) -> Self {
        let offset = place.as_ptr().addr() - text.as_ptr().addr();
        let (cause, message) = match (cause, text[offset..].chars().next()) {
            // A reader may have seen a stand-in for the character, or only its first byte.
            (Cause::UnknownCharacter(_), Some(found)) if found.is_ascii() => {
                let cause = Cause::UnknownCharacter(found as u8);
                (cause, cause.to_string())
            }
            (Cause::UnknownCharacter(_), Some(found)) => {
                let message = printable(&format!("unknown character '{found}'"));
                (Cause::UnknownCharacter(text.as_bytes()[offset]), message)
            }
            _ => (cause, cause.to_string()),
        };
        Self {
            cause: Some(cause),
            hints: Self::from(cause).hints,
            ..Self::at(text, offset, message)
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

    /// `FILE:LINE:COLUMN: cause`, the line with a caret, and the hints.
    pub fn report(&self, input: &Input) -> String {
        let line = self.line as usize + input.lines_above;
        let text = self.line_in(&input.text);
        let message = match text.chars().nth(self.column as usize - 1) {
            Some(REPLACEMENT_CHARACTER) if self.has_excerpt => "a byte that is no UTF-8",
            _ => &self.message,
        };
        let mut report = format!("{}:{line}:{}: {message}\n", input.name, self.column);
        if self.has_excerpt {
            report += &excerpt(text, self.column as usize - 1);
        }
        // Such bytes may have made a row pass for a title, and then the fault shows elsewhere.
        if input.text.contains(REPLACEMENT_CHARACTER) && self.is_about_text {
            report += "  some bytes are no UTF-8; if they are in the map or its size, save the file as UTF-8\n";
        }
        for hint in &self.hints {
            report += &format!("  {hint}\n");
        }
        if input.text.contains("\x1b[") && self.is_about_text {
            report += "  the file has a terminal's escape codes in it; remove them\n";
        }
        report
    }
}

fn excerpt(line: &str, column: usize) -> String {
    let skipped = column.saturating_sub(CONTEXT);
    let mut characters = line.chars().skip(skipped);
    let shown: String = characters.by_ref().take(2 * CONTEXT).collect();
    let before = if skipped > 0 { "... " } else { "" };
    let after = if characters.next().is_some() {
        " ..."
    } else {
        ""
    };
    let indent = " ".repeat(before.len() + column - skipped);
    format!("  {before}{}{after}\n  {indent}^\n", printable(&shown))
}

/// `text` with nothing that could steer a terminal, and as many characters as before.
pub fn printable(text: &str) -> String {
    let safe = |character: char| match character {
        '\t' => ' ',
        // Line separators, marks that reverse the text, and two codes that XML forbids.
        '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}' => '\u{fffd}',
        _ if character.is_control() => '\u{fffd}',
        _ => character,
    };
    text.chars().map(safe).collect()
}

impl From<Cause> for Failure {
    fn from(cause: Cause) -> Self {
        let failure = Self {
            cause: Some(cause),
            ..Self::new(cause.to_string())
        };
        failure.hint(match cause {
            Cause::MissingSource => "mark it with S or 1 (@ in Sokoban), or pass --from ROW,COL",
            Cause::MissingTarget => "mark it with T or 2 (. in Sokoban), or pass --to ROW,COL",
            Cause::MissingBox => {
                "mark it with $, or pass --box ROW,COL; for a walk, pass --to ROW,COL"
            }
            Cause::RepeatedBox => {
                "for several boxes, write a Sokoban level and choose one with --box"
            }
            Cause::TextOrRow => {
                "mend the row, and put // before a remark on it\n\
                 if the whole line is text, put // before it or pass --skip-lines N"
            }
            Cause::TooLarge { .. } => LIMITS,
            Cause::FlatList => "put each row in brackets, or on a line, of its own",
            Cause::EmptyCell => "fill in every cell, and begin each row in the same column",
            Cause::WrongSize { .. } => "mend the size, or put each row on a line of its own",
            Cause::HeadingOrCells => {
                "if they are no cells, remove them; --skip-lines N skips a heading\n\
                 if they are cells, write the rows with no separators, or in brackets"
            }
            Cause::FloorOrGap => {
                "for a row of floor, write a - in each of the level's columns; otherwise remove the line"
            }
            Cause::SecondMap => {
                "put each map in a file of its own, and // before text between rows"
            }
            _ => "",
        })
    }
}

impl From<ParseError> for Failure {
    fn from(error: ParseError) -> Self {
        Self {
            line: error.line,
            column: error.column,
            has_excerpt: !matches!(error.cause, Cause::Empty | Cause::NoSuchLevel { .. }),
            is_about_text: true,
            ..error.cause.into()
        }
    }
}

impl From<InputError> for Failure {
    fn from(error: InputError) -> Self {
        Self::new(error.to_string()).hint(match error {
            InputError::OffMap(_) | InputError::OnWall(_) => {
                "positions are ROW,COL, counted from 0 at the top left"
            }
            InputError::CostOverflowFrom(_) => "there is a way: lower the prices or the weights",
            _ => "",
        })
    }
}
