//! What source code says of the shape of its flat array.

use super::comments::Comments;
use crate::formats::fields::gaps_and_pieces;
use crate::formats::text::number;

const WIDTHS: &[&str] = &["w", "width", "cols", "columns"];
const HEIGHTS: &[&str] = &["h", "height", "rows"];
const SIDES: &[&str] = &["n", "size", "side", "dim"];

/// A number in `text` by which the array that `head` declares is not `rows` by `cols`.
pub(super) fn contradiction<'a>(
    text: &'a [u8],
    head: &'a [u8],
    rows: u32,
    cols: u32,
) -> Option<&'a [u8]> {
    let declared = declared_width(head).and_then(|width| match number(width) {
        Some(_) => Some(width),
        None => settings(text, |name| name == width).next(),
    });
    let key = settings(text, |name| is_among(name, &["width", "cols", "columns"])).next();
    let mut widths = [declared, key, reshaped_width(text)].into_iter().flatten();
    let named = |endings| settings(text, move |name| ends_with_any(name, endings));
    let has = |endings, side| named(endings).any(|value| number(value) == Some(side));
    if widths.clone().next().is_some() || has(WIDTHS, cols) || has(HEIGHTS, rows) {
        return widths.find(|width| number(width) != Some(cols));
    }
    // A name such as `TILE_W` may be about something else, so it counts only if it fits the cells.
    let cells = rows.saturating_mul(cols);
    let divides = |side: u32| 1 < side && side < cells && cells.is_multiple_of(side);
    let is_root = |side: u32| side != cols && side.checked_mul(side) == Some(cells);
    (named(WIDTHS).chain(named(HEIGHTS)))
        .find(|value| number(value).is_some_and(divides))
        .or_else(|| named(SIDES).find(|value| number(value).is_some_and(is_root)))
}

/// The 4 of `m[3][4]` or `m[3 * 4]`, or the `W` of `m[W * H]`, in the last line that has words.
fn declared_width(head: &[u8]) -> Option<&[u8]> {
    let declaration = Comments::ALL
        .strip(head)
        .filter(|line| words(line).next().is_some())
        .last()?;
    let mut pairs = words(declaration).zip(words(declaration).skip(1));
    let ((_, first), (_, second)) = pairs.find(|(_, (gap, _))| matches!(*gap, b"*" | b"]["))?;
    let is_width = ends_with_any(first, WIDTHS);
    Some(if is_width { first } else { second })
}

/// The 4 of each `#define NAME 4`, `NAME = 4`, `"NAME": 4` or `const NAME: usize = 4`.
fn settings(text: &[u8], is_name: impl Fn(&[u8]) -> bool) -> impl Iterator<Item = &[u8]> {
    Comments::ALL.strip(text).filter_map(move |line| {
        let is_macro = line.trim_ascii_start().starts_with(b"#define");
        // A macro's value may use other names.
        let words = words(line).take(if is_macro { 3 } else { usize::MAX });
        let from_name = words.skip_while(|(_, word)| !is_name(word));
        let (_, value) = from_name.skip(1).take(2).find(|(gap, word)| {
            number(word).is_some() && (is_macro || matches!(gap, [.., b'=' | b':']))
        })?;
        Some(value)
    })
}

/// The 4 of `reshape(3, 4)` or `"shape": [3, 4]`.
fn reshaped_width(text: &[u8]) -> Option<&[u8]> {
    Comments::ALL.strip(text).find_map(|line| {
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

/// As `MAP_W`, `mapW` and `NCOLS` do. A single letter must be set off, or `LOW` would be a width.
fn ends_with_any(name: &[u8], endings: &[&str]) -> bool {
    endings.iter().any(|ending| {
        let parts = name.split_at_checked(name.len().wrapping_sub(ending.len()));
        parts.is_some_and(|(stem, end)| {
            let is_set_off = matches!(
                (stem, end),
                ([] | [.., b'_'], _) | ([.., b'a'..=b'z'], [b'A'..=b'Z']) | (_, [_, _, ..])
            );
            is_set_off && end.eq_ignore_ascii_case(ending.as_bytes())
        })
    })
}
