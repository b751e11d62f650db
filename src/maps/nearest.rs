//! The nearest of some cells, as if there were no walls.

use crate::geometry::Pos;
use crate::row::Row;

/// The first cell of `rows` that has the least `distance` to `pos`. That must grow with the columns
/// between the two, so that a row has only two cells to try.
#[inline]
pub(crate) fn nearest_by<const WORDS: usize>(
    rows: impl Iterator<Item = Row<WORDS>>,
    pos: Pos,
    distance: impl Fn(Pos, Pos) -> u32,
) -> Option<Pos> {
    let (left, mut nearest, mut least) = (Row::left_of(pos.col), None, u32::MAX);
    for (row, cells) in rows.enumerate() {
        if cells.is_empty() {
            continue;
        }
        for col in [(cells & left).last(), cells.without(left).first()] {
            if let Some(cell) = col.map(|col| Pos::new(row as u8, col))
                && distance(cell, pos) < least
            {
                (nearest, least) = (Some(cell), distance(cell, pos));
            }
        }
    }
    nearest
}
