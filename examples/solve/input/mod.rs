//! A file as bytes and as text.

mod rewrite;
mod text;

pub use rewrite::Rewrite;
pub use text::{cut, decode, number, offset, plain};

use crate::chart::{AnyPuzzle, LIMITS};
use crate::failure::{Failure, printable};
use crate::options::Format;
use gridstep::{ParseError, formats};
use std::cell::OnceCell;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

pub const SIZE_LIMIT: u64 = 16 << 20;
/// For one table or array, which is read many times over. NumPy writes the largest map in 1.6 MB.
pub const TABLE_LIMIT: usize = 2 << 20;

/// The text of one puzzle.
pub struct Input {
    /// The file's name, safe to print.
    pub name: String,
    /// The file as it is, for the binary format.
    pub bytes: Vec<u8>,
    /// The file in UTF-8, with LF line ends.
    pub text: String,
    /// For a part of a file, the number of lines above it.
    pub lines_above: usize,
    /// Whether the file has other puzzles too.
    pub is_one_of_several: bool,
    /// Once it has been guessed.
    pub format: OnceCell<Format>,
    path: PathBuf,
    typed: OnceCell<Result<AnyPuzzle, ParseError>>,
}

impl Input {
    pub fn open(path: &Path) -> io::Result<Self> {
        let source: &mut dyn Read = match path == Path::new("-") {
            true => &mut io::stdin(),
            false => &mut File::open(path)?,
        };
        let mut bytes = Vec::new();
        if source.take(SIZE_LIMIT + 1).read_to_end(&mut bytes)? as u64 > SIZE_LIMIT {
            return Err(io::Error::other("the file is over the limit of 16 MB"));
        }
        let name = printable(&path.to_string_lossy());
        Ok(Self {
            path: path.into(),
            ..Self::new(name, bytes)
        })
    }

    /// A file that this one names, from its own folder.
    pub fn open_beside(&self, name: &str) -> io::Result<Self> {
        let folder = self
            .path
            .parent()
            .filter(|folder| !folder.as_os_str().is_empty());
        let path = folder.unwrap_or(Path::new(".")).join(name);
        // A pipe or a device might never end.
        if !path.metadata()?.is_file() {
            return Err(io::Error::other("it is no plain file"));
        }
        Self::open(&path)
    }

    pub fn part(&self, text: &str, lines_above: usize, is_one_of_several: bool) -> Self {
        Self {
            lines_above,
            is_one_of_several,
            path: self.path.clone(),
            ..Self::new(self.name.clone(), text.into())
        }
    }

    pub fn new(name: String, bytes: Vec<u8>) -> Self {
        // Pixels are no text, and millions of them would be slow to decode as such.
        let is_binary = is_png(&bytes) || netpbm(&bytes) > Some(3);
        Self {
            name,
            text: if is_binary {
                String::new()
            } else {
                text::of(&bytes)
            },
            bytes,
            lines_above: 0,
            is_one_of_several: false,
            format: OnceCell::new(),
            path: PathBuf::new(),
            typed: OnceCell::new(),
        }
    }

    /// The text as a typed map. This is the slowest reader, and both guessing and loading need it.
    pub fn typed(&self) -> Result<AnyPuzzle, ParseError> {
        self.typed
            .get_or_init(|| formats::read_typed(self.text.as_bytes()))
            .clone()
    }

    pub fn check_table_size(&self) -> Result<(), Failure> {
        let refusal = "the text is over the limit of 2 MB for one table or array";
        (self.text.len() <= TABLE_LIMIT)
            .then_some(())
            .ok_or_else(|| Failure::new(refusal).hint(LIMITS))
    }

    pub fn title(&self) -> String {
        match self.is_one_of_several {
            true => format!("{}:{}", self.name, self.lines_above + 1),
            false => self.name.clone(),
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
}

pub fn is_png(bytes: &[u8]) -> bool {
    bytes.starts_with(b"\x89PNG")
}

/// The number of `P1` to `P7`. Up to 3, the pixels are written as text.
pub fn netpbm(bytes: &[u8]) -> Option<u8> {
    let [b'P', kind @ b'1'..=b'7', rest @ ..] = bytes else {
        return None;
    };
    let mut lines = rest
        .split(|byte| b"\r\n".contains(byte))
        .map(<[u8]>::trim_ascii_start);
    // A size must follow, or `P1` could be the title of a level.
    let size = lines.find(|line| !matches!(line, [] | [b'#', ..]))?;
    let is_set_off = !rest.first()?.is_ascii_digit();
    (is_set_off && matches!(size, [b'0'..=b'9', ..] | [b'W', b'I', b'D', ..]))
        .then_some(kind - b'0')
}
