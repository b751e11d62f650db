//! The four sides of a box, for a whole row of box positions at once. A side is named by the push
//! that is made from it.

use crate::maps::{Floor, Terrain};
use crate::row::Row;

/// One row for each direction of push, in the order of [`Direction::ALL`](crate::Direction::ALL).
pub(super) type ByPush = [Row; 4];

pub(super) const UP: usize = 0;
pub(super) const RIGHT: usize = 1;
pub(super) const DOWN: usize = 2;
pub(super) const LEFT: usize = 3;

pub(super) const NO_SIDES: ByPush = [Row::EMPTY; 4];

/// Where a box in `row` has floor behind it for the player to stand on.
#[inline(always)]
pub(super) fn stands(floor: Floor<'_>, row: usize) -> ByPush {
    let here = floor.floor(row);
    [
        here & floor.floor(row + 1),
        here & here.moved_right(),
        here & floor.floor(row.wrapping_sub(1)),
        here & here.moved_left(),
    ]
}

/// The cells that are in `cells` for some push.
#[inline(always)]
pub(super) fn any(cells: ByPush) -> Row {
    cells[UP] | cells[RIGHT] | cells[DOWN] | cells[LEFT]
}

#[inline(always)]
pub(super) fn both(a: ByPush, b: ByPush) -> ByPush {
    [a[0] & b[0], a[1] & b[1], a[2] & b[2], a[3] & b[3]]
}

#[inline(always)]
pub(super) fn either(a: ByPush, b: ByPush) -> ByPush {
    [a[0] | b[0], a[1] | b[1], a[2] | b[2], a[3] | b[3]]
}

#[inline(always)]
pub(super) fn without(a: ByPush, b: ByPush) -> ByPush {
    both(a, [!b[0], !b[1], !b[2], !b[3]])
}
