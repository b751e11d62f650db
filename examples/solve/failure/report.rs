//! A failure as text that is safe in a terminal.

use super::Failure;
use crate::input::Input;
use gridstep::formats::Cause;
use std::char::REPLACEMENT_CHARACTER;

/// The characters of the offending line that are shown on each side of the caret.
const CONTEXT: usize = 60;

impl Failure {
    /// `FILE:LINE:COLUMN: cause`, the line with a caret, and the hints.
    pub fn report(&self, input: &Input) -> String {
        let line = self.line as usize + input.lines_above;
        let text = self.line_in(&input.text);
        let found = text.chars().nth(self.column as usize - 1);
        let message = match (self.cause, found.filter(|_| self.has_excerpt)) {
            (_, Some(REPLACEMENT_CHARACTER)) => "a byte that is no UTF-8",
            // A reader may have seen a stand-in for the character, or only its first byte.
            (Some(Cause::UnknownCharacter(_)), Some(found)) if !found.is_ascii_control() => {
                &printable(&format!("unknown character '{found}'"))
            }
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
