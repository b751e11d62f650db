//! From bytes to UTF-8 text, whatever saved them, and the small scanners that readers share.

use std::borrow::Cow;

/// With LF line ends, and ASCII wherever that was meant.
pub fn of(bytes: &[u8]) -> String {
    let text: String = decode(bytes).chars().filter_map(plain).collect();
    unfenced(text.replace("\r\n", "\n").replace('\r', "\n"))
}

/// UTF-8, or what a byte-order mark says. A byte that is neither becomes U+FFFD.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

/// Without a Markdown fence round the whole, but with as many lines.
fn unfenced(text: String) -> String {
    let fenced = text
        .strip_prefix("```")
        .and_then(|rest| rest.trim_end().strip_suffix("\n```"));
    match fenced.map(|rest| rest.trim_start_matches(|it: char| it.is_ascii_lowercase())) {
        Some(inside) if inside.starts_with('\n') && !inside.contains("```") => inside.into(),
        _ => text,
    }
}

/// Undoes what word processors, web pages and input methods do to ASCII.
pub fn plain(character: char) -> Option<char> {
    match character {
        // Byte-order marks, zero-width characters, padding, and the end-of-file mark of DOS.
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\0' | '\u{1a}' => None,
        // What asks for the coloured form of a sign such as ⬛.
        '\u{fe0f}' => None,
        '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => Some(' '),
        '×' => Some('x'),
        '−' => Some('-'),
        '‘' | '’' => Some('\''),
        '“' | '”' => Some('"'),
        '！'..='～' => char::from_u32(u32::from(character) - u32::from('！') + u32::from('!')),
        _ => Some(character),
    }
}

/// Where `part` begins in `text`.
pub fn offset(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

/// `text` cut at this byte, or at the start of the character that holds it.
pub fn cut(text: &str, at: usize) -> (&str, &str) {
    let mut cuts = (0..=at.min(text.len())).rev();
    cuts.find_map(|at| text.split_at_checked(at))
        .unwrap_or_default()
}

/// In decimal, with a point or a comma, or in hexadecimal or binary, and perhaps with a type.
pub fn number(field: &str) -> Option<f64> {
    // Most numbers of a map are small and whole.
    if let Ok(whole) = field.parse::<i32>() {
        return Some(whole.into());
    }
    let types = ["_u8", "u8", "u", "U"];
    let field = types
        .iter()
        .find_map(|name| field.strip_suffix(name))
        .unwrap_or(field);
    let whole = |digits, radix| u32::from_str_radix(digits, radix).ok().map(f64::from);
    match field.split_at_checked(2) {
        Some(("0x" | "0X", digits)) => whole(digits, 16),
        Some(("0b", digits)) => whole(digits, 2),
        _ if !field.contains(',') => field.parse().ok(),
        _ => field.replace(',', ".").parse().ok(),
    }
}
