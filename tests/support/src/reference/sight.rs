//! Lines of sight and waypoints, by testing a line against one square at a time.

use super::board::{Board, Cell};
use super::weighted::{Offset, Tariff, step};

/// A row and a column, on the board or off it.
type Place = (isize, isize);

fn place((row, col): Cell) -> Place {
    (row as isize, col as isize)
}

/// The rows and columns of the oblong that `a` and `b` span.
fn spanned(a: Place, b: Place) -> impl Iterator<Item = Place> {
    let lines = |a: isize, b: isize| a.min(b)..=a.max(b);
    lines(a.0, b.0).flat_map(move |row| lines(a.1, b.1).map(move |col| (row, col)))
}

/// The least and the greatest cross product of the line with the corners of a square round `middle`,
/// whose sides are `side` cells long. The line meets the square if 0 lies between them.
fn sides(a: Place, b: Place, middle: Place, side: isize) -> (isize, isize) {
    let cross = |(down, right): Offset| {
        let corner = (2 * (middle.0 - a.0) + down, 2 * (middle.1 - a.1) + right);
        corner.0 * (b.1 - a.1) - corner.1 * (b.0 - a.0)
    };
    let corners = [(-side, -side), (-side, side), (side, -side), (side, side)].map(cross);
    (corners.into_iter()).fold((isize::MAX, isize::MIN), |(least, most), cross| {
        (least.min(cross), most.max(cross))
    })
}

fn is_floor(board: &Board, (row, col): Place) -> bool {
    board.is_floor((row as usize, col as usize))
}

pub fn has_line_of_sight(board: &Board, a: Cell, b: Cell) -> bool {
    let (a, b) = (place(a), place(b));
    spanned(a, b)
        .all(|cell| is_floor(board, cell) || matches!(sides(a, b, cell, 1), (1.., _) | (_, ..=-1)))
}

/// Whether a robot that covers these `offsets` overlaps only floor, all the way from `a` to `b`.
pub fn is_clear(board: &Board, offsets: &[Offset], a: Cell, b: Cell) -> bool {
    let (a, b) = (place(a), place(b));
    // It covers some of what it would on a cell, while it is less than a row and a column from there.
    let is_near = |&cell: &Place| a == b || matches!(sides(a, b, cell, 2), (..=-1, 1..));
    let fits = |(row, col): Place| {
        (offsets.iter()).all(|(down, right)| is_floor(board, (row + down, col + right)))
    };
    spanned(a, b).filter(is_near).all(fits)
}

pub fn waypoints(board: &Board, from: Cell, moves: &[Offset]) -> Vec<Cell> {
    let mut cells = vec![from];
    for &offset in moves {
        match step(board, Tariff::KING, cells[cells.len() - 1], offset) {
            Some((next, _)) => cells.push(next),
            None => break,
        }
    }
    let (mut rest, mut waypoints) = (&cells[..], Vec::new());
    while let [start, _, ..] = *rest {
        let is_in_sight = |&&cell: &&Cell| has_line_of_sight(board, start, cell);
        rest = &rest[rest.iter().take_while(is_in_sight).count() - 1..];
        waypoints.extend((rest[0] != start).then_some(rest[0]));
    }
    waypoints
}
