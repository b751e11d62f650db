//! The bytes of a binary maze, as an array in source code.

use crate::chart::SMALL;
use crate::failure::Failure;
use crate::input::{Rewrite, number, offset};
use gridstep::formats::{self, MazePuzzle};

const ORDER: &str = "the cell x east and y north of the bottom left is at x * side + y, with the bits N 1, E 2, S 4 and W 8";

/// Walls that all agree are proof. Failing that, there are about as many as a contest has.
pub fn is_array(text: &str) -> bool {
    let is_broken_maze = |values: Vec<(u8, &str)>| {
        let with_walls = values
            .iter()
            .filter(|(bits, _)| (5..16).contains(bits))
            .count();
        values.len() > 200 && values.len() <= SMALL * SMALL + SMALL && 2 * with_walls > values.len()
    };
    text.contains(['{', '['])
        && (read(text).is_ok_and(|puzzle| puzzle.maze.rows() > 1)
            || values(text).is_ok_and(is_broken_maze))
}

pub fn read(text: &str) -> Result<MazePuzzle<SMALL>, Failure> {
    let values = values(text)?;
    let side = values.len().isqrt();
    if side * side != values.len() || !(1..=SMALL).contains(&side) {
        let message = format!(
            "the array has {} values, which make no square maze of up to 32x32",
            values.len()
        );
        return Err(Failure::new(message));
    }
    let mut list = Rewrite::of(text);
    for (index, &(bits, place)) in values.iter().enumerate() {
        let [north, east, south, west] = [0, 1, 2, 3].map(|bit| bits >> bit & 1);
        let (x, y) = (index / side, index % side);
        list.put(&format!("{x} {y} {north} {east} {south} {west}\n"), place);
    }
    formats::read_maze_list(list.bytes()).map_err(|error| list.failure(error).hint(ORDER))
}

/// Each with its place. Lines play no part, since the count gives the size.
fn values(text: &str) -> Result<Vec<(u8, &str)>, Failure> {
    let (bare, mut values) = (without_asides(text), Vec::new());
    for line in bare.split(['\n', '[', ']', '{', '}', '(', ')']) {
        let fields = line.split(|it: char| it.is_whitespace() || ",;|\"'".contains(it));
        let fields = fields.filter(|field| !field.is_empty());
        // A title or a statement. If it is a row, the count will show that.
        if 2 * fields.clone().filter_map(number).count() <= fields.clone().count() {
            continue;
        }
        for field in fields {
            let place = &text[offset(&bare, field)..];
            match number(field) {
                Some(bits @ 0.0..=255.0) if bits.fract() == 0.0 => values.push((bits as u8, place)),
                _ => return Err(Failure::at(text, place, "expected a byte of wall bits")),
            }
        }
    }
    Ok(values)
}

/// `text` with spaces in place of its comments and of a declaration, byte for byte.
fn without_asides(text: &str) -> String {
    let (mut bare, mut rest) = (String::new(), text);
    while let Some(first) = rest.chars().next() {
        let comment = if rest.starts_with("/*") {
            rest.find("*/").map_or(rest.len(), |end| end + 2)
        } else if rest.starts_with("//") || first == '#' {
            rest.find('\n').unwrap_or(rest.len())
        } else {
            0
        };
        match comment {
            0 => bare.push(first),
            _ => bare += &" ".repeat(comment),
        }
        rest = &rest[comment.max(first.len_utf8())..];
    }
    // The brackets of a type, as in `int w[2][3] = {`, hold no rows.
    let has_list = |&at: &usize| {
        let mut values = bare[at + 1..].split(['=', ';']);
        values
            .next()
            .is_some_and(|value| value.contains(['[', '{']))
    };
    if let Some(at) = bare.match_indices('=').map(|(at, _)| at).find(has_list) {
        bare.replace_range(..=at, &" ".repeat(at + 1));
    }
    bare
}
