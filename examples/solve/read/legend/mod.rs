//! `--legend`: which symbol stands for which kind of cell.

mod drawn;
mod listed;

use crate::capacity::AnyPuzzle;
use crate::failure::{Failure, printable};
use crate::input::number_table::number;
use crate::input::plain;
use gridstep::formats::Cause;
use std::fmt;
use std::str::FromStr;

/// Tiled keeps a tile's flips and turns in the top four of its 32 bits.
const TILE_IDS: i64 = 1 << 28;

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Wall,
    Floor,
    Start,
    Box,
    Target,
}

const ROLES: [(&str, Role); 5] = [
    ("wall", Role::Wall),
    ("floor", Role::Floor),
    ("start", Role::Start),
    ("box", Role::Box),
    ("target", Role::Target),
];

#[derive(Clone)]
pub struct Legend {
    as_written: String,
    symbols: Vec<(String, Role)>,
    /// Those symbols that are numbers, since `1`, `1.0` and `0x01` are one.
    numbers: Vec<(f64, Role)>,
    other: Option<Role>,
}

impl Legend {
    pub fn built_in(text: &'static str) -> Self {
        text.parse().expect("the tool's own legends are sound")
    }

    /// Reads any form that `read_typed` takes, by having it read the same text in `0123`.
    pub fn read(&self, text: &str) -> Result<AnyPuzzle, Failure> {
        if let Some(line) = super::numbering::in_export(text) {
            return Err(Failure::of(Cause::HeadingOrCells, text, line));
        }
        let is_drawn = self.has_space() && !listed::has_quoted_cells(self, text);
        let read = |digit: fn(Role) -> char| {
            let digits = match is_drawn {
                true => drawn::in_digits(self, text, digit)?,
                false => listed::in_digits(self, text, digit),
            };
            gridstep::formats::read_typed::<255, 255, 8>(digits.bytes())
                .map_err(|error| digits.failure(error))
        };
        let mut puzzle = read(|role| match role {
            Role::Wall => '0',
            Role::Start => '1',
            Role::Target => '2',
            Role::Floor | Role::Box => '3',
        })?;
        // The digits have no box, so it takes the source's in a second reading.
        if self.symbols.iter().any(|&(_, role)| role == Role::Box) {
            let boxes = read(|role| if role == Role::Box { '1' } else { '3' });
            let boxes = boxes.map_err(|failure| match failure.cause {
                Some(Cause::RepeatedSource) => failure.saying(Cause::RepeatedBox),
                _ => failure,
            })?;
            puzzle.box_at = boxes.source;
        }
        Ok(puzzle)
    }

    pub fn has_space(&self) -> bool {
        self.named(" ").is_some()
    }

    /// A tile has its role however it is flipped.
    pub fn role_of_number(&self, value: f64) -> Option<Role> {
        let named = |value| self.numbers.iter().find(|&&(named, _)| named == value);
        let is_flipped = value.abs() >= TILE_IDS as f64;
        let unflipped = || named((value as i64).rem_euclid(TILE_IDS) as f64).filter(|_| is_flipped);
        let found = named(value).or_else(unflipped);
        found.map(|&(_, role)| role).or(self.other)
    }

    fn named(&self, symbol: &str) -> Option<Role> {
        let found = self.symbols.iter().find(|(named, _)| named == symbol);
        found.map(|&(_, role)| role)
    }

    fn names(&self, character: char) -> bool {
        self.named(character.encode_utf8(&mut [0; 4])).is_some()
    }

    fn role(&self, symbol: &str) -> Option<Role> {
        self.named(symbol).or(self.other)
    }

    /// Whether a run of letters is a word of a title or a remark, rather than cells.
    fn is_word(&self, letters: &str) -> bool {
        let length = letters.chars().count();
        let named = letters.chars().filter(|&letter| self.names(letter)).count();
        let is_vowel = |letter| "aeiouyAEIOUY".contains(letter);
        let is_mixed = letters.contains(is_vowel) && letters.contains(|letter| !is_vowel(letter));
        2 * named <= length && (length >= 3 && is_mixed || length >= 2 && !letters.is_ascii())
    }

    fn has_word(&self, text: &str) -> bool {
        let mut runs = text.split(|character| !is_letter(character));
        runs.any(|letters| self.is_word(letters))
    }
}

/// What a decoder has lost was most likely a letter.
fn is_letter(character: char) -> bool {
    character.is_alphabetic() || character == char::REPLACEMENT_CHARACTER
}

impl FromStr for Legend {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut legend = Self {
            as_written: printable(text),
            symbols: Vec::new(),
            numbers: Vec::new(),
            other: None,
        };
        let text: String = text.chars().filter_map(plain).collect();
        let mut rest = text.as_str();
        while !rest.is_empty() || legend.symbols.is_empty() && legend.other.is_none() {
            let (role, symbol);
            (role, symbol, rest) = first_entry(rest)?;
            let before = match symbol {
                "other" if matches!(role, Role::Wall | Role::Floor) => legend.other.replace(role),
                "other" => return Err("`other` may be wall or floor, and no mark".into()),
                _ => legend.named(symbol),
            };
            if before.is_some_and(|before| before != role) {
                return Err(format!("'{}' has two roles", printable(symbol)));
            }
            if symbol != "other" {
                legend.symbols.push((symbol.into(), role));
                legend.numbers.extend(number(symbol).zip(Some(role)));
            }
        }
        Ok(legend)
    }
}

/// The first role and its symbol, and the entries after them.
fn first_entry(text: &str) -> Result<(Role, &str, &str), &'static str> {
    let form = "expected ROLE=SYMBOL, such as wall=1,floor=0,start=2,target=3";
    let (name, rest) = text.split_once('=').ok_or(form)?;
    let known = ROLES
        .iter()
        .find(|(known, _)| known.eq_ignore_ascii_case(name.trim()));
    let &(_, role) = known.ok_or(
        "the roles are wall, floor, start, box and target; repeat a role for each of its symbols",
    )?;
    // The symbol may itself be a comma.
    let first = rest.chars().next().ok_or(form)?.len_utf8();
    let end = rest[first..].find(',').map_or(rest.len(), |at| first + at);
    let symbol = match rest[..end].trim() {
        "" | "space" => " ",
        symbol if symbol.len() > 1 && symbol.starts_with(',') => return Err(form),
        symbol => symbol,
    };
    Ok((role, symbol, rest.get(end + 1..).unwrap_or("")))
}

impl fmt::Display for Legend {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.as_written)
    }
}
