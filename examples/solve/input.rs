//! From a file to UTF-8 text, whatever saved it.

use crate::capacity::AnyPuzzle;
use crate::failure::printable;
use gridstep::ParseError;
use gridstep::formats::Cause;
use std::borrow::Cow;
use std::cell::OnceCell;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

const SIZE_LIMIT: u64 = 16 << 20;

/// The text of one puzzle.
pub struct Input {
    /// The file's name, safe to print.
    pub name: String,
    /// The file as it is, for the binary format.
    pub bytes: Vec<u8>,
    /// The file in UTF-8, with LF line ends.
    pub text: String,
    /// For one line of JSON Lines, the number of lines above it.
    pub lines_above: Option<u32>,
    typed: OnceCell<Result<AnyPuzzle, ParseError>>,
}

impl Input {
    pub fn open(path: &Path) -> io::Result<Self> {
        let bytes = if path == Path::new("-") {
            read_stream(io::stdin())
        } else {
            read_file(File::open(path)?)
        }?;
        Ok(Self::new(printable(&path.to_string_lossy()), bytes))
    }

    pub fn new(name: String, bytes: Vec<u8>) -> Self {
        let text = decode(&bytes);
        // What is left of the byte-order mark of big-endian UTF-32.
        let text = text.trim_start_matches("\0\0\u{fffd}\u{fffd}");
        let text: String = text.chars().filter_map(plain).collect();
        Self {
            name,
            text: text.replace("\r\n", "\n").replace('\r', "\n"),
            bytes,
            lines_above: None,
            typed: OnceCell::new(),
        }
    }

    /// The text as a typed map. This is the slowest reader, and both guessing and loading need it.
    pub fn typed(&self) -> Result<AnyPuzzle, ParseError> {
        self.typed
            .get_or_init(|| AnyPuzzle::read_typed(self.text.as_bytes()))
            .clone()
    }

    pub fn title(&self) -> String {
        match self.lines_above {
            Some(above) => format!("{}:{}", self.name, above + 1),
            None => self.name.clone(),
        }
    }

    /// The lines are left empty, so that errors keep the file's line numbers.
    pub fn without_first_lines(mut self, count: usize) -> Self {
        let skipped = self.text.split_inclusive('\n').take(count);
        let (lines, length) = (
            skipped.clone().count(),
            skipped.map(str::len).sum::<usize>(),
        );
        self.text.replace_range(..length, &"\n".repeat(lines));
        self
    }

    /// Each line as an input of its own, if the file is JSON Lines.
    pub fn json_lines(&self) -> Option<impl Iterator<Item = Self> + Clone> {
        let lines = self.text.lines().zip(0..);
        let is_aside = |line: &str| {
            line.is_empty()
                || ["//", "# ", "```"]
                    .iter()
                    .any(|mark| line.starts_with(mark))
        };
        let lines = lines.filter(move |(line, _)| !is_aside(line.trim()));
        let is_object =
            |line: &str| line.starts_with('{') && line.ends_with('}') && line.contains("\":");
        let is_array = |line: &str| line.starts_with('[') && line.ends_with(']');
        let all = |is_kind: fn(&str) -> bool| lines.clone().all(|(line, _)| is_kind(line.trim()));
        // An array a line may also be one map, a row a line.
        let holds_several = || (self.typed()).is_err_and(|error| error.cause == Cause::SecondMap);
        let is_json_lines =
            lines.clone().nth(1).is_some() && (all(is_object) || all(is_array) && holds_several());
        is_json_lines.then_some(lines.map(|(line, above)| Self {
            lines_above: Some(above),
            ..Self::new(self.name.clone(), line.into())
        }))
    }
}

pub fn read_file(file: File) -> io::Result<Vec<u8>> {
    check_size(file.metadata()?.len())?;
    read_stream(file)
}

/// A pipe has no size to ask for.
fn read_stream(source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    check_size(source.take(SIZE_LIMIT + 1).read_to_end(&mut bytes)? as u64)?;
    Ok(bytes)
}

fn check_size(bytes: u64) -> io::Result<()> {
    if bytes > SIZE_LIMIT {
        return Err(io::Error::other("the file is over the limit of 16 MB"));
    }
    Ok(())
}

/// UTF-8, or what a byte-order mark says. A byte that is neither becomes U+FFFD.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

/// Undoes what word processors, web pages and input methods do to ASCII.
fn plain(character: char) -> Option<char> {
    match character {
        // Byte-order marks, zero-width characters, and the end-of-file mark of DOS.
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{1a}' => None,
        // All that UTF-16 and UTF-32 add to ASCII.
        '\0' => None,
        '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => Some(' '),
        '×' => Some('x'),
        '‘' | '’' => Some('\''),
        '“' | '”' => Some('"'),
        '！'..='～' => char::from_u32(u32::from(character) - u32::from('！') + u32::from('!')),
        _ => Some(character),
    }
}
