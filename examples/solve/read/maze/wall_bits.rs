//! The bytes of a binary maze, as an array in source code.

use crate::capacity::SMALL;
use crate::failure::Failure;
use crate::input::Rewrite;
use crate::input::number_table::{self, number};
use gridstep::formats::{self, MazePuzzle};

/// The largest maze takes a hundredth of this.
const MAX_TEXT: usize = 1 << 20;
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
        && text.len() <= MAX_TEXT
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

/// Each with its place.
fn values(text: &str) -> Result<Vec<(u8, &str)>, Failure> {
    let fields = number_table::rows(text)?.into_iter().flatten();
    let byte = |field: number_table::Field| {
        let written = &text[field.clone()];
        match number(written) {
            Some(value @ 0.0..=255.0) if value.fract() == 0.0 => Ok((value as u8, written)),
            _ => Err(Failure::at(
                text,
                field.start,
                "expected a byte of wall bits",
            )),
        }
    };
    fields.map(byte).collect()
}
