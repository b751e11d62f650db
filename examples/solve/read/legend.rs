//! `--legend`: which symbol stands for which kind of cell.

use crate::chart::{AnyPuzzle, Chart};
use crate::failure::{Failure, printable};
use crate::input::{number, offset, plain};
use gridstep::ParseError;
use gridstep::formats::{self, Cause, Legend as _, Tile};
use std::ops::RangeInclusive;
use std::str::FromStr;

/// Tiled keeps a tile's flips and turns in the top four of its 32 bits.
pub const TILE_IDS: f64 = (1 << 28) as f64;

const ROLES: [(&str, Tile); 5] = [
    ("wall", Tile::Wall),
    ("floor", Tile::Floor),
    ("start", Tile::Source),
    ("box", Tile::Box),
    ("target", Tile::Target),
];

#[derive(Clone)]
pub struct Legend {
    pub as_written: String,
    /// Ranges come last, so that a number can be an exception to one.
    entries: Vec<Entry>,
    other: Option<Tile>,
}

#[derive(Clone)]
struct Entry {
    symbol: String,
    /// For a number or a range, since `1`, `1.0` and `0x01` are one.
    values: Option<RangeInclusive<f64>>,
    tile: Tile,
}

impl Legend {
    pub fn built_in(text: &'static str) -> Self {
        text.parse().expect("the tool's own legends are sound")
    }

    pub fn read(&self, text: &str) -> Result<Chart, Failure> {
        let explain = |error: ParseError| match (error.cause, Failure::from(error)) {
            (Cause::FloorOrGap, failure) => {
                failure.only_hint("for a row, fill it with spaces; otherwise remove the line")
            }
            (Cause::RaggedRow { .. }, failure) if self.has_space() => {
                failure.hint("spaces may be cells, or stray: make all the rows equally long")
            }
            (_, failure) => failure,
        };
        let (puzzle, cells) = cells(text, self).map_err(explain)?;
        Ok(Chart {
            unused_symbols: self.unused(&cells),
            ..puzzle.into()
        })
    }

    pub fn has_space(&self) -> bool {
        self.names(" ")
    }

    pub fn has_other(&self) -> bool {
        self.other.is_some()
    }

    /// The symbols that match none of `cells`.
    pub fn unused(&self, cells: &[&str]) -> Vec<String> {
        let is_used = |entry: &&Entry| {
            cells.iter().any(|cell| {
                entry.matches(cell, number(cell)) || entry.matches(cell, unflipped(cell))
            })
        };
        let unused = self.entries.iter().filter(|entry| !is_used(entry));
        unused.map(|entry| entry.symbol.clone()).collect()
    }

    /// A tile has its role however it is flipped.
    fn named(&self, symbol: &str) -> Option<Tile> {
        let find = |value| {
            self.entries
                .iter()
                .find(|entry| entry.matches(symbol, value))
        };
        let entry = find(number(symbol)).or_else(|| find(Some(unflipped(symbol)?)));
        entry.map(|entry| entry.tile)
    }
}

/// The map in `text`, and each of its cells as it is written there.
pub fn cells<'a>(
    text: &'a str,
    legend: &dyn formats::Legend,
) -> Result<(AnyPuzzle, Vec<&'a str>), ParseError> {
    let mut cells = Vec::new();
    let keep = |_, symbol: &str| match symbol {
        // It may fill up a short line, and is then no part of the text.
        " " => cells.push(" "),
        _ => cells.push(&text[offset(text, symbol)..][..symbol.len()]),
    };
    let puzzle = formats::read_with_legend(text.as_bytes(), legend, keep)?;
    Ok((puzzle, cells))
}

fn unflipped(symbol: &str) -> Option<f64> {
    let flipped = number(symbol).filter(|value| value.abs() >= TILE_IDS);
    flipped.map(|value| value.rem_euclid(TILE_IDS))
}

fn is_long(symbol: &str) -> bool {
    symbol.chars().nth(1).is_some()
}

impl formats::Legend for Legend {
    fn tile(&self, symbol: &str) -> Option<Tile> {
        let is_word = |entry: &Entry| is_long(&entry.symbol) && entry.values.is_none();
        let may_be_other = || {
            !is_long(symbol)
                || number(symbol).is_some_and(f64::is_finite)
                || self.entries.iter().any(is_word)
        };
        self.named(symbol)
            .or_else(|| self.other.filter(|_| may_be_other()))
    }

    fn names(&self, symbol: &str) -> bool {
        self.named(symbol).is_some()
    }

    fn needs_separators(&self) -> bool {
        let is_digit_range = |entry: &Entry| entry.is_range() && entry.symbol.len() == "1-9".len();
        (self.entries.iter()).any(|entry| is_long(&entry.symbol) && !is_digit_range(entry))
    }
}

impl Entry {
    fn new(symbol: &str, tile: Tile) -> Result<Self, String> {
        let finite = |text| number(text).filter(|value| value.is_finite());
        let range = |(at, _)| Some(finite(&symbol[..at])?..=finite(&symbol[at + 1..])?);
        let values = finite(symbol).map(|value| value..=value);
        let values = values.or_else(|| symbol.match_indices('-').find_map(range));
        if values.as_ref().is_some_and(RangeInclusive::is_empty) {
            return Err(format!("the range {symbol} must begin with its lower end"));
        }
        let symbol = symbol.into();
        Ok(Self {
            symbol,
            values,
            tile,
        })
    }

    fn is_range(&self) -> bool {
        (self.values.as_ref()).is_some_and(|values| values.start() < values.end())
    }

    /// `value` is that of `symbol`.
    fn matches(&self, symbol: &str, value: Option<f64>) -> bool {
        match &self.values {
            Some(values) => value.is_some_and(|value| values.contains(&value)),
            None => self.symbol == symbol,
        }
    }

    fn clashes_with(&self, other: &Self) -> bool {
        let has_start_of = |one: &Self, other: &Self| {
            one.matches(
                &other.symbol,
                other.values.as_ref().map(|values| *values.start()),
            )
        };
        self.tile != other.tile
            && self.is_range() == other.is_range()
            && (has_start_of(self, other) || has_start_of(other, self))
    }
}

impl FromStr for Legend {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (mut entries, mut other) = (Vec::<Entry>::new(), None);
        let plain_text: String = text.chars().filter_map(plain).collect();
        let mut rest = plain_text.as_str();
        while !rest.is_empty() || entries.is_empty() && other.is_none() {
            let (tile, symbol);
            (tile, symbol, rest) = first_entry(rest)?;
            let has_two_roles = match symbol {
                "other" if matches!(tile, Tile::Wall | Tile::Floor) => {
                    other.replace(tile).is_some_and(|before| before != tile)
                }
                "other" => return Err("`other` may be wall or floor, and no mark".into()),
                _ => {
                    let entry = Entry::new(symbol, tile)?;
                    let clashes = entries.iter().any(|before| before.clashes_with(&entry));
                    entries.push(entry);
                    clashes
                }
            };
            if has_two_roles {
                return Err(format!("'{}' has two roles", printable(symbol)));
            }
        }
        entries.sort_by_key(Entry::is_range);
        let as_written = printable(text);
        Ok(Self {
            as_written,
            entries,
            other,
        })
    }
}

/// The first role and its symbol, and the entries after them.
fn first_entry(text: &str) -> Result<(Tile, &str, &str), &'static str> {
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
