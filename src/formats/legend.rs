//! What the symbols of a map mean: the built-in legends, and a user's own.

use super::error::Cause;
use super::fields::{code, digit, gaps_and_pieces, is_separator};
use super::text::{characters, has_word, is_foreign_letter, is_garbled};

/// What a symbol of a [`Legend`] stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Tile {
    /// A wall.
    Wall,
    /// Floor with no mark.
    Floor,
    /// Where the walk or the player starts.
    Source,
    /// The box.
    Box,
    /// Where the walk or the box ends.
    Target,
}

/// Your own symbols, for [`read_with_legend`](super::read_with_legend).
pub trait Legend {
    /// What `symbol` stands for, if it is a cell. It is one character, or all that stands between
    /// two separators, such as `-1` or `rock`. It has no control character.
    fn tile(&self, symbol: &str) -> Option<Tile>;

    /// Whether `symbol` is a cell by name. A legend with a tile for "all else" says `false` for
    /// those, so that commas still separate and titles are still words.
    fn names(&self, symbol: &str) -> bool {
        self.tile(symbol).is_some()
    }

    /// Whether `10` alone on a line is one cell. Otherwise it is a row of two.
    fn needs_separators(&self) -> bool {
        false
    }
}

/// All that the typed reader asks about a legend. It is compiled apart for [`BuiltIn`] and [`Own`],
/// so the rules that only the latter needs cost the former nothing.
pub(super) trait Symbols: Copy {
    const IS_OWN: bool;

    /// The tile of a character or a field, and the legend from then on.
    fn read(self, symbol: &[u8]) -> Result<(Tile, Self), Cause>;

    /// Whether a user has named `symbol`, which then loses any other meaning.
    fn names(self, symbol: &[u8]) -> bool;

    /// Whether `field`, alone in its row, has a cell for each character.
    fn is_packed(self, field: &[u8]) -> bool;

    /// Whether `text` has a word that is no run of cells, and so may be a title or a remark.
    fn has_word(self, text: &[u8]) -> bool;

    /// The legend by which rows are first looked for, so that one in a wrong legend gets an error.
    fn widest(self) -> Self {
        self
    }

    fn is_cell(self, symbol: &[u8]) -> bool {
        self.read(symbol).is_ok()
    }

    /// Whether `symbol` is a cell of a user's legend, by name or not.
    fn takes(self, symbol: &[u8]) -> bool {
        Self::IS_OWN && self.is_cell(symbol)
    }

    fn separates(self, byte: u8) -> bool {
        is_separator(byte) && (byte == b' ' || !self.names(&[byte]))
    }

    fn fields(self, line: &[u8]) -> impl Iterator<Item = &[u8]> + Clone {
        gaps_and_pieces(line, move |byte| self.separates(byte)).map(|(_, field)| field)
    }

    /// Whether the first field of `line` begins with a digit.
    fn is_numeric(self, line: &[u8]) -> bool {
        matches!(self.fields(line).next(), Some([b'0'..=b'9', ..]))
    }

    /// Whether each character of `row` is a cell of a user's legend. With a tile for all else, even
    /// bars and brackets are, as in `|..[]..|`.
    fn is_bare(self, row: &[u8]) -> bool {
        let is_among = |byte: u8, signs: &[u8]| self.separates(byte) && signs.contains(&byte);
        Self::IS_OWN
            && self.is_packed(row)
            && !row.iter().any(|&byte| is_among(byte, b" \t,;\"'`\\"))
            && !row.iter().all(|&byte| is_among(byte, b"()[]{}"))
            && characters(row).all(|symbol| self.is_cell(symbol))
            && (self.names(b"/") || code(row).count() == row.len())
    }
}

#[derive(Clone, Copy)]
pub(crate) enum BuiltIn {
    /// Digits or letters: the first cell decides.
    Either,
    /// `0123`
    Digits,
    /// `.#SBT`, in either case.
    Letters,
    /// `0` is free and `1` is a wall.
    Occupancy,
}

impl BuiltIn {
    /// The tile that `symbol` stands for, and the legend from then on.
    pub(super) const fn read_byte(self, symbol: u8) -> Result<(Tile, Self), Cause> {
        let cell = match (self, symbol.to_ascii_uppercase()) {
            (Self::Occupancy, b'0') => (Tile::Floor, self),
            (Self::Occupancy, b'1') => (Tile::Wall, self),
            (Self::Occupancy, _) => return Err(Cause::UnknownCharacter(symbol)),
            (_, b'0') => (Tile::Wall, Self::Digits),
            (_, b'1') => (Tile::Source, Self::Digits),
            (_, b'2') => (Tile::Target, Self::Digits),
            (_, b'3') => (Tile::Floor, Self::Digits),
            (_, b'#') => (Tile::Wall, Self::Letters),
            (_, b'.') => (Tile::Floor, Self::Letters),
            (_, b'S') => (Tile::Source, Self::Letters),
            (_, b'B') => (Tile::Box, Self::Letters),
            (_, b'T') => (Tile::Target, Self::Letters),
            _ => return Err(Cause::UnknownCharacter(symbol)),
        };
        match (self, cell.1) {
            (Self::Digits, Self::Letters) | (Self::Letters, Self::Digits) => {
                Err(Cause::MixedLegends)
            }
            _ => Ok(cell),
        }
    }
}

impl Symbols for BuiltIn {
    const IS_OWN: bool = false;

    fn read(self, symbol: &[u8]) -> Result<(Tile, Self), Cause> {
        match symbol {
            [byte] => self.read_byte(*byte),
            _ => self.read_byte(digit(symbol).ok_or(Cause::BadCell)?),
        }
    }

    fn names(self, _: &[u8]) -> bool {
        false
    }

    fn is_packed(self, field: &[u8]) -> bool {
        digit(field).is_none()
    }

    fn has_word(self, text: &[u8]) -> bool {
        let bytes = code(text).map(|(byte, _)| byte);
        has_word(bytes.clone()) || is_garbled(bytes)
    }

    fn widest(self) -> Self {
        Self::Either
    }
}

/// A user's legend.
pub(super) struct Own<'a> {
    legend: &'a dyn Legend,
    /// The tile of each character, and whether it is named. Every separator asks.
    ascii: [(Option<Tile>, bool); 0x7f],
}

/// `symbol`, unless it is damaged.
fn sound(symbol: &[u8]) -> Option<&str> {
    let is_damaged = |sign: char| sign.is_control() || sign == char::REPLACEMENT_CHARACTER;
    let text = str::from_utf8(symbol).ok();
    text.filter(|text| !text.is_empty() && !text.chars().any(is_damaged))
}

const LOST: &[u8] = "\u{fffd}".as_bytes();

impl<'a> Own<'a> {
    pub(super) fn new(legend: &'a dyn Legend) -> Self {
        let mut ascii = [(None, false); 0x7f];
        for (answers, byte) in ascii.iter_mut().zip(0..0x7f) {
            if let Some(symbol) = sound(&[byte]) {
                *answers = (legend.tile(symbol), legend.names(symbol));
            }
        }
        Self { legend, ascii }
    }

    /// Whether `letters` are mostly not named, and look like a word of at least `shortest`.
    fn is_word<'b>(&self, letters: impl Iterator<Item = &'b [u8]>, shortest: usize) -> bool {
        let (mut length, mut named, mut vowels, mut is_foreign) = (0usize, 0usize, 0usize, false);
        for letter in letters {
            length = length.saturating_add(1);
            named = named.saturating_add(self.names(letter).into());
            let is_vowel = matches!(letter, [byte] if b"aeiouyAEIOUY".contains(byte));
            vowels = vowels.saturating_add(is_vowel.into());
            is_foreign |= letter.len() > 1;
        }
        let is_mixed = 0 < vowels && vowels < length;
        named <= length / 2 && (length >= shortest && is_mixed || length >= 2 && is_foreign)
    }
}

impl Symbols for &Own<'_> {
    const IS_OWN: bool = true;

    fn read(self, symbol: &[u8]) -> Result<(Tile, Self), Cause> {
        let tile = match symbol {
            [byte] => (self
                .ascii
                .get(usize::from(*byte))
                .and_then(|&(tile, _)| tile))
            .ok_or(Cause::UnknownCharacter(*byte)),
            _ => sound(symbol)
                .and_then(|text| self.legend.tile(text))
                .ok_or(Cause::BadCell),
        };
        Ok((tile?, self))
    }

    fn names(self, symbol: &[u8]) -> bool {
        match symbol {
            [byte] => matches!(self.ascii.get(usize::from(*byte)), Some((_, true))),
            _ => sound(symbol).is_some_and(|text| self.legend.names(text)),
        }
    }

    fn is_packed(self, _: &[u8]) -> bool {
        !self.legend.needs_separators()
    }

    fn has_word(self, text: &[u8]) -> bool {
        // What a decoder has lost was most likely a letter.
        let is_letter = |symbol: &&[u8]| match symbol {
            [first, ..] => {
                first.is_ascii_alphabetic() || is_foreign_letter(*first) || *symbol == LOST
            }
            [] => false,
        };
        // Where only the tile for all else makes a row of `text`, even `ok` is a word.
        let is_all_else =
            characters(text).all(|symbol| self.is_cell(symbol) && !self.names(symbol));
        let shortest = if is_all_else { 2 } else { 3 };
        self.fields(text).any(|field| {
            let mut rest = characters(field).peekable();
            while rest.peek().is_some() {
                if self.is_word(rest.by_ref().take_while(is_letter), shortest) {
                    return !self.is_cell(field);
                }
            }
            false
        })
    }
}
