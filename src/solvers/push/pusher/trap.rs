//! A box that can never turn. A search from the target would learn of it last of all.

use crate::cell::Cell;
use crate::geometry::Direction;
use crate::maps::Floor;

/// Whether no straight run of pushes takes the box to the target, or to a cell where it can turn.
pub(super) fn is_trapped(floor: Floor<'_>, box_at: Cell, target: Cell) -> bool {
    (0..4).all(|quarters| {
        let (push, mut cell) = (Direction::Up.turned(quarters), box_at);
        while floor.can_push(cell, push) {
            cell = cell.ahead(push);
            if cell == target || floor.can_push(cell, push.turned_right()) {
                return false;
            }
        }
        true
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::read_rows;
    use crate::geometry::BoxTask;
    use crate::maps::Sealed;

    /// The answers would not show it if the shortcut missed a trap: the search would fail too.
    #[test]
    fn a_box_is_trapped_in_a_corner_or_along_a_wall() {
        for (picture, expected) in [
            ("B..\n.T.\nS..", true),
            (".B..\n..T.\nS...", true),
            (".B.T\n....\nS...", false),
            ("###.\n.B..\n#.##\nST##", true),
            ("##.#\n.B..\n##.#\nST##", false),
        ] {
            let puzzle = read_rows::<4, 4, 1>(picture.as_bytes()).unwrap();
            let BoxTask { box_at, target, .. } = puzzle.box_task().unwrap();
            let found = is_trapped(puzzle.grid.terrain(), box_at.into(), target.into());
            assert_eq!(found, expected, "\n{picture}");
        }
    }
}
