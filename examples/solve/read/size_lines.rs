//! The lines of a judge's input, each by itself: a size, a row, a title or the closing line.

use crate::input::offset;

/// If `text` is a size and then all its cells on one line, the offset of that line. Otherwise 0.
pub fn size_before_flat_cells(text: &str) -> usize {
    let mut lines = text.lines().filter(|line| !line.trim().is_empty());
    match (lines.next().and_then(size), lines.next(), lines.next()) {
        (Some(size), Some(cells), None) if holds_all(size, width(cells)) => offset(text, cells),
        _ => 0,
    }
}

fn fields(line: &str) -> impl Iterator<Item = &str> + Clone {
    line.split([' ', '\t', ',', ';'])
        .filter(|field| !field.is_empty())
}

/// The cells in a row: its fields or, if it has but one, its characters.
pub fn width(row: &str) -> usize {
    match fields(row).count() {
        1 => fields(row).flat_map(str::chars).count(),
        count => count,
    }
}

/// `4 5` or `4x5`, or `4`, for which the second number is 0.
pub fn size(line: &str) -> Option<[usize; 2]> {
    let numbers = fields(line)
        .flat_map(|field| field.split('x'))
        .filter(|it| !it.is_empty());
    let positive = |digits: &str| {
        digits
            .parse::<u32>()
            .ok()
            .filter(|_| digits.starts_with(|it| ('1'..='9').contains(&it)))
    };
    match Vec::from_iter(numbers.take(3).map(positive))[..] {
        [Some(side)] => Some([side as usize, 0]),
        [Some(rows), Some(cols)] => Some([rows as usize, cols as usize]),
        _ => None,
    }
}

pub fn holds_all([rows, cols]: [usize; 2], cells: usize) -> bool {
    rows > 1 && cols != 1 && rows.checked_mul(if cols == 0 { rows } else { cols }) == Some(cells)
}

pub fn is_closing(line: &str) -> bool {
    matches!(
        Vec::from_iter(fields(line).take(3))[..],
        ["0"] | ["0", "0"] | ["-1", "-1"]
    )
}

/// Such as `Sample input` or `Case 2:`.
pub fn is_text(line: &str) -> bool {
    let is_word = |letters: &str| letters.len() > 3 && letters.contains(['a', 'e', 'i', 'u']);
    line.trim_start().starts_with("```") || line.split(|it: char| !it.is_alphabetic()).any(is_word)
}
