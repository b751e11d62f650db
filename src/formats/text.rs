//! Small scanners that the readers share. None can fail on any bytes.

use core::iter;

pub(super) const fn without_bom(text: &[u8]) -> &[u8] {
    match text {
        [0xef, 0xbb, 0xbf, rest @ ..] => rest,
        _ => text,
    }
}

/// Splits `text` after the first bytes that `keep` accepts.
pub(super) fn span(text: &[u8], mut keep: impl FnMut(u8) -> bool) -> (&[u8], &[u8]) {
    let length = text.iter().take_while(|&&byte| keep(byte)).count();
    cut(text, length)
}

/// Splits `text` after `length` bytes, or at its end.
pub(super) fn cut(text: &[u8], length: usize) -> (&[u8], &[u8]) {
    let length = length.min(text.len());
    text.split_at_checked(length).unwrap_or_default()
}

/// Splits `text` at the end of its first line, which may be LF, CRLF or CR.
pub(super) fn first_line(text: &[u8]) -> (&[u8], &[u8]) {
    match span(text, |byte| !matches!(byte, b'\r' | b'\n')) {
        (line, [b'\r', b'\n', rest @ ..] | [_, rest @ ..] | rest @ []) => (line, rest),
    }
}

pub(super) fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> + Clone {
    let mut rest = without_bom(text);
    iter::from_fn(move || {
        rest.first()?;
        let line;
        (line, rest) = first_line(rest);
        Some(line)
    })
}

/// The lines that are not blank, with no white space round them.
pub(super) fn trimmed_lines(text: &[u8]) -> impl Iterator<Item = &[u8]> + Clone {
    lines(text)
        .map(<[u8]>::trim_ascii)
        .filter(|line| !line.is_empty())
}

/// How many `items` there are, as an error reports it.
pub(super) fn count(items: impl Iterator) -> u32 {
    items.fold(0, |count, _| count.saturating_add(1))
}

/// The value of `digits`, if that is all there is and it fits.
pub(super) fn number(digits: &[u8]) -> Option<u32> {
    digits.first()?;
    digits.iter().try_fold(0u32, |value, &digit| match digit {
        b'0'..=b'9' => value.checked_mul(10)?.checked_add((digit - b'0').into()),
        _ => None,
    })
}

/// Whether `line` has a word, and so may be a title or a comment.
///
/// A word is three letters in a row, with a vowel and a consonant among them, or two letters that
/// are not ASCII. That leaves out `SBT`, `XXXX` and `OOOO`, which are rows with or without a typo.
pub(super) fn has_word(line: impl Iterator<Item = u8>) -> bool {
    let (mut foreign, mut vowels, mut consonants) = (0u8, 0u8, 0u8);
    for byte in line {
        match byte.to_ascii_lowercase() {
            b'a' | b'e' | b'i' | b'o' | b'u' | b'y' => vowels = vowels.saturating_add(1),
            b'a'..=b'z' => consonants = consonants.saturating_add(1),
            _ => (vowels, consonants) = (0, 0),
        }
        foreign += u8::from(is_foreign_letter(byte));
        if foreign == 2 || vowels.min(consonants) >= 1 && vowels.max(consonants) >= 2 {
            return true;
        }
    }
    false
}

/// Whether `byte` begins a letter in UTF-8. Those left out begin punctuation and symbols.
pub(super) fn is_foreign_letter(byte: u8) -> bool {
    matches!(byte, 0xc3..=0xe1 | 0xe3..=0xed)
}

/// Whether `line` may have had a word before a decoder replaced its letters with U+FFFD. One after
/// a digit was more likely a sign or a space, as in `4×5`.
pub(super) fn is_garbled(line: impl Iterator<Item = u8>) -> bool {
    let mut last = [0; 4];
    let mut lost_letters = line.filter(|&byte| {
        last = [last[1], last[2], last[3], byte];
        matches!(last, [before, 0xef, 0xbf, 0xbd] if !before.is_ascii_digit())
    });
    lost_letters.nth(1).is_some()
}

/// What comes before and after `part`, which is a part of `text`.
pub(super) fn around<'a>(text: &'a [u8], part: &[u8]) -> (&'a [u8], &'a [u8]) {
    let (before, rest) = cut(
        text,
        part.as_ptr().addr().wrapping_sub(text.as_ptr().addr()),
    );
    (before, cut(rest, part.len()).1)
}

/// Each byte of `text`, with its place: the part of `text` that it begins.
pub(super) fn suffixes(mut text: &[u8]) -> impl Iterator<Item = (u8, &[u8])> {
    iter::from_fn(move || {
        let (place, (&byte, rest)) = (text, text.split_first()?);
        text = rest;
        Some((byte, place))
    })
}

/// Each character of UTF-8, as its bytes.
pub(super) fn characters(mut text: &[u8]) -> impl Iterator<Item = &[u8]> + Clone {
    iter::from_fn(move || {
        let more = match text.split_first()? {
            (0xc0.., rest) => span(rest, |byte| matches!(byte, 0x80..0xc0)).0.len(),
            _ => 0,
        };
        let character;
        (character, text) = cut(text, more.saturating_add(1));
        Some(character)
    })
}

/// The part of `text` from the start of `first` to the end of `last`.
pub(super) fn between<'a>(text: &'a [u8], first: &[u8], last: &[u8]) -> &'a [u8] {
    let up_to_last = cut(text, text.len() - around(text, last).1.len()).0;
    cut(up_to_last, around(text, first).0.len()).1
}
