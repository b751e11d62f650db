//! The width that a program states for its flat array. A formatter may have wrapped the lines at any
//! other, so they are rows only if they agree with it.

use super::lines::uncommented;
use crate::formats::fields::gaps_and_pieces;
use crate::formats::text::{around, number};

/// Each number in `text` that gives the width of the array which begins with `first_row`.
pub(super) fn stated_widths<'a>(text: &'a [u8], first_row: &[u8]) -> [Option<&'a [u8]>; 3] {
    let is_key = |name: &[u8]| is_among(name, &["width", "cols", "columns"]);
    let declared =
        declared_width(around(text, first_row).0).and_then(|width| match number(width) {
            Some(_) => Some(width),
            None => setting(text, |name| name == width),
        });
    [declared, setting(text, is_key), reshaped_width(text)]
}

/// The 4 of `m[3][4]` or `m[3 * 4]`, or the `W` of `m[W * H]`, in the last line that has words.
fn declared_width(above: &[u8]) -> Option<&[u8]> {
    let declaration = uncommented(above)
        .filter(|line| words(line).next().is_some())
        .last()?;
    let mut pairs = words(declaration).zip(words(declaration).skip(1));
    let ((_, first), (_, second)) = pairs.find(|(_, (gap, _))| matches!(*gap, b"*" | b"]["))?;
    let ending = first.rsplit(|&byte| byte == b'_').next()?;
    let is_width = is_among(ending, &["w", "width", "cols", "columns"]);
    Some(if is_width { first } else { second })
}

/// The 4 of `#define NAME 4`, `NAME = 4`, `"NAME": 4` or `const NAME: usize = 4`.
fn setting(text: &[u8], is_name: impl Fn(&[u8]) -> bool) -> Option<&[u8]> {
    uncommented(text).find_map(|line| {
        let is_macro = line.trim_ascii_start().starts_with(b"#define");
        let from_name = words(line).skip_while(|(_, word)| !is_name(word));
        let (_, value) = from_name.skip(1).take(2).find(|(gap, word)| {
            number(word).is_some() && (is_macro || matches!(gap, [.., b'=' | b':']))
        })?;
        Some(value)
    })
}

/// The 4 of `reshape(3, 4)` or `"shape": [3, 4]`.
fn reshaped_width(text: &[u8]) -> Option<&[u8]> {
    uncommented(text).find_map(|line| {
        let mut from_name = words(line).skip_while(|(_, word)| !word.ends_with(b"shape"));
        let (gap, width) = from_name.nth(2)?;
        (gap == b"," && number(width).is_some()).then_some(width)
    })
}

/// Each name or number, after the punctuation that leads to it.
fn words(line: &[u8]) -> impl Iterator<Item = (&[u8], &[u8])> {
    gaps_and_pieces(line, |byte| !byte.is_ascii_alphanumeric() && byte != b'_')
        .map(|(gap, word)| (gap.trim_ascii(), word))
}

fn is_among(word: &[u8], names: &[&str]) -> bool {
    (names.iter()).any(|name| word.eq_ignore_ascii_case(name.as_bytes()))
}
