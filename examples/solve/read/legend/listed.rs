//! A table or a list in source code, with its cells turned into `0123` and all else left for
//! `read_typed` to judge. No other text is left that it could take for a cell.

use super::{Legend, Role, is_letter};
use crate::input::number_table::number;
use crate::input::{Rewrite, characters};
use crate::read::size_lines::size_before_flat_cells;

const SEPARATORS: &str = " \t,;|()[]{}\"'`\\=:";
/// What `read_typed` knows as cells.
const DEFAULT_SYMBOLS: &str = "0123.#SBTsbt";

pub fn in_digits<'a>(legend: &Legend, text: &'a str, digit: fn(Role) -> char) -> Rewrite<'a> {
    let is_long = |symbol: &str| symbol.chars().nth(1).is_some();
    let symbols = || legend.symbols.iter().map(|(symbol, _)| symbol.as_str());
    let mut writer = Writer {
        legend,
        digit,
        can_pack: !symbols().any(is_long),
        has_words: symbols().any(|symbol| is_long(symbol) && number(symbol).is_none()),
        digits: Rewrite::of(text),
        depth: 0,
        is_in_comment: false,
    };
    let (size, rows) = text.split_at(size_before_flat_cells(text));
    writer.digits.keep(size);
    let length = |line: &str| line.trim().chars().count();
    let (mut lines, mut above) = (rows.split_inclusive('\n').peekable(), None);
    while let Some(line) = lines.next() {
        let neighbours = [above.replace(line), lines.peek().copied()];
        let as_long = neighbours
            .iter()
            .flatten()
            .filter(|other| length(other) == length(line));
        writer.line(line, as_long.count());
    }
    writer.digits
}

pub fn has_quoted_cells(legend: &Legend, text: &str) -> bool {
    let is_cells = |string: &str| {
        let has_roles = characters(string).all(|(_, symbol)| legend.role(symbol).is_some());
        !string.is_empty() && has_roles && !legend.has_word(&string.replace("\\n", " "))
    };
    let quotes = ['"', '\'']
        .into_iter()
        .filter(|&quote| !legend.names(quote));
    quotes.into_iter().any(|quote| {
        let lines = text
            .lines()
            .filter(|line| line.matches(quote).count() % 2 == 0);
        let mut strings = lines.flat_map(|line| line.split(quote).skip(1).step_by(2));
        strings.any(|string| string.split("\\n").any(is_cells))
    })
}

struct Writer<'a, 'b> {
    legend: &'b Legend,
    digit: fn(Role) -> char,
    /// Whether a row needs no separators.
    can_pack: bool,
    /// Whether a cell may be a word.
    has_words: bool,
    digits: Rewrite<'a>,
    /// The brackets that are open.
    depth: usize,
    is_in_comment: bool,
}

impl Writer<'_, '_> {
    /// `as_long` counts the lines beside this one that have its length.
    fn line(&mut self, line: &str, as_long: usize) {
        let row = line.trim();
        let is_markdown_rule =
            row.starts_with('|') && row.contains("--") && row.chars().all(|it| "|-: ".contains(it));
        if is_markdown_rule && self.separates('|') && !self.legend.names('-') {
            return self.digits.keep(line);
        }
        let has_word = self.legend.has_word(row);
        let may_be_row = !has_word || self.legend.other.is_some() && as_long > 0;
        if self.is_in_comment || !may_be_row || !self.is_bare(row) {
            return self.code(line);
        }
        let (margin, rest) = line.split_at(line.len() - line.trim_start().len());
        self.digits.keep(margin);
        // A word at the map's edge, with no named cell in it, may be a title or a row of `other`.
        match has_word && as_long == 1 && !row.contains(|it| self.legend.names(it)) {
            true => self.digits.put("?", row),
            false => self.cells(row),
        }
        self.digits.keep(&rest[row.len()..]);
    }

    /// A line with separators, quotes or comments.
    fn code(&mut self, line: &str) {
        let (declaration, mut rest) = line.split_at(self.declaration(line));
        self.digits.keep(declaration);
        let is_alone = self
            .tokens(rest)
            .filter(|token| !self.legend.has_word(token))
            .count()
            == 1;
        // The 4 of `width = 4` is no cell, and nor are those of `reshape(3, 4)`.
        let (mut is_setting, mut is_shape) = (false, false);
        while let Some(first) = rest.chars().next() {
            let length;
            if let Some(comment) = self.comment(rest) {
                length = comment;
                self.digits.keep(&rest[..length]);
            } else if let Some(string) = self.string(rest) {
                length = string.len() + 2;
                let is_key = rest[length..].trim_start().starts_with(':');
                self.digits.keep(&rest[..1]);
                match is_key {
                    true => self.digits.keep(string),
                    false => self.quoted(string, is_alone),
                }
                self.digits.keep(&rest[length - 1..length]);
                (is_setting, is_shape) = (false, string.ends_with("shape"));
            } else if self.separates(first) {
                length = first.len_utf8();
                self.digits.keep(&rest[..length]);
                self.depth += usize::from("[{(".contains(first));
                self.depth = self.depth.saturating_sub("]})".contains(first).into());
                is_setting = "=:".contains(first) || is_setting && first == ' ';
                is_shape &= !"])".contains(first);
            } else {
                let token = self.tokens(rest).next().unwrap_or(rest);
                length = token.len();
                let after = &rest[length..];
                let is_name = first.is_alphabetic()
                    && (after.starts_with(['(', '[', '"']) || after.trim_start().starts_with(':'));
                if is_name || is_shape || is_setting && self.is_value(token, after) {
                    self.digits.keep(token);
                } else {
                    self.token(token, is_alone || token.contains(|it| self.is_sign(it)));
                }
                is_shape |= token.ends_with("shape");
                is_setting = false;
            }
            rest = &rest[length..];
        }
    }

    /// With `other`, even brackets and bars are cells in a line that has no separators.
    fn is_bare(&self, row: &str) -> bool {
        let is_cell =
            |it| !self.separates(it) || self.legend.other.is_some() && "|()[]{}=:".contains(it);
        let is_code = row
            .chars()
            .all(|it| "()[]{}".contains(it) && self.separates(it));
        let is_comment = !self.legend.names('/') && (row.contains("//") || row.contains("/*"));
        self.can_pack && row.chars().all(is_cell) && !is_code && !is_comment
    }

    /// The length of `int m[3][4] =` or of `#define W 4`.
    fn declaration(&self, line: &str) -> usize {
        if line.trim_start().starts_with("#define") && !self.is_in_comment {
            return line.len();
        }
        let declared = line.split_once('=').filter(|(name, value)| {
            let is_name = name.trim_start().starts_with(char::is_alphabetic) && !name.contains('/');
            let is_value = value.trim().is_empty() || value.contains(['[', '{', '(', '"', '\'']);
            is_name && is_value && self.separates('=') && !self.is_in_comment
        });
        declared.map_or(0, |(name, _)| name.len())
    }

    /// One number after `=` or `:`, rather than the first cell of `top: 1 1 1`.
    fn is_value(&self, token: &str, after: &str) -> bool {
        let next = self.tokens(after).next().map(str::trim);
        number(token).is_some()
            && token.len() <= 3
            && next.is_none_or(|next| number(next).is_none())
    }

    /// The length of the comment that `text` begins with, as far as it is in this line.
    fn comment(&mut self, text: &str) -> Option<usize> {
        let opens = |mark: &str| {
            text.starts_with(mark) && !self.legend.names(char::from(text.as_bytes()[0]))
        };
        if self.is_in_comment || opens("/*") {
            let end = text.find("*/");
            self.is_in_comment = end.is_none();
            return Some(end.map_or(text.len(), |at| at + 2));
        }
        // Where `#` may be a cell, it takes a word to show a comment.
        let is_remark = || {
            let remark = text[1..].trim_start();
            let mut words = remark.split_whitespace().take(2);
            self.legend.role("#").is_none() && self.depth > 0
                || text.starts_with("# ")
                    && remark.starts_with(is_letter)
                    && words.any(|word| self.legend.has_word(word))
        };
        let is_hash = opens("#") || text.starts_with('#') && self.depth > 0;
        (opens("//") || is_hash && is_remark()).then_some(text.len())
    }

    /// What is between the quote that `text` begins with and the next.
    fn string<'t>(&self, text: &'t str) -> Option<&'t str> {
        let quote = text
            .chars()
            .next()
            .filter(|&it| "\"'".contains(it) && self.separates(it))?;
        text[1..].split_once(quote).map(|(string, _)| string)
    }

    fn quoted(&mut self, string: &str, is_alone: bool) {
        for part in string.split_inclusive("\\n") {
            let row = part.strip_suffix("\\n").unwrap_or(part);
            if self.legend.has_space() && self.can_pack {
                self.packed(row);
            } else {
                let is_row = is_alone || self.depth > 0;
                let is_one = self.tokens(row).count() == 1;
                let legend = self.legend;
                let separates = |it| " ,;".contains(it) && !legend.names(it);
                for piece in row.split_inclusive(separates) {
                    let token = piece.trim_end_matches(separates);
                    self.token(token, is_row && is_one);
                    self.digits.keep(&piece[token.len()..]);
                }
            }
            self.digits.keep(&part[row.len()..]);
        }
    }

    /// One cell or, if it `may_be_row`, a cell for each character.
    fn token(&mut self, token: &str, may_be_row: bool) {
        let legend = self.legend;
        let is_symbol = token.chars().count() == 1 && token != "\u{fffd}";
        let role = match (legend.named(token), number(token)) {
            (Some(role), _) => Some(role),
            _ if may_be_row && self.can_pack => None,
            (_, Some(value)) if value.is_finite() => legend.role_of_number(value),
            _ if is_symbol || self.has_words && !token.is_empty() => legend.other,
            _ => None,
        };
        match role {
            Some(role) => self.digits.put_char((self.digit)(role), token),
            // No digit of it may pass for a cell, as those of `1.0` would.
            None if !may_be_row && !is_symbol && number(token).is_some() => {
                self.digits.put("??", token)
            }
            None => self.packed(token),
        }
    }

    /// A cell for each character, but for those of words.
    fn packed(&mut self, mut text: &str) {
        while !text.is_empty() {
            let letters = text.find(|it| !is_letter(it)).unwrap_or(text.len());
            if self.legend.is_word(&text[..letters]) {
                self.digits.keep(&text[..letters]);
                text = &text[letters..];
                continue;
            }
            let others = text[letters..]
                .find(is_letter)
                .map_or(text.len(), |at| letters + at);
            self.cells(&text[..others]);
            text = &text[others..];
        }
    }

    fn cells(&mut self, text: &str) {
        for (character, symbol) in characters(text) {
            let is_lost = character.is_control() || character == '\u{fffd}';
            match self
                .legend
                .role(symbol)
                .filter(|_| self.can_pack && !is_lost)
            {
                Some(role) => self.digits.put_char((self.digit)(role), symbol),
                None if DEFAULT_SYMBOLS.contains(character) => self.digits.put("?", symbol),
                None => self.digits.keep(symbol),
            }
        }
    }

    fn tokens<'t>(&self, text: &'t str) -> impl Iterator<Item = &'t str> {
        let pieces = text.split(|it| self.separates(it));
        pieces.filter(|token| !token.is_empty())
    }

    fn separates(&self, character: char) -> bool {
        let is_named = || character != ' ' && self.legend.names(character);
        character == '\n' || SEPARATORS.contains(character) && !is_named()
    }

    /// A symbol that no number has.
    fn is_sign(&self, character: char) -> bool {
        !character.is_ascii_alphanumeric() && !"-+.".contains(character)
    }
}
