//! What the eight cells round a box decide, for a whole row of box positions at once.

use crate::maps::{Floor, Terrain};
use crate::row::Row;

/// One row for each direction of push, in the order of [`Direction::ALL`](crate::Direction::ALL).
pub(super) type ByPush = [Row; 4];

pub(super) const UP: usize = 0;
pub(super) const RIGHT: usize = 1;
pub(super) const DOWN: usize = 2;
pub(super) const LEFT: usize = 3;

/// The cells that are in `cells` for some push.
#[inline]
pub(super) fn any(cells: ByPush) -> Row {
    cells[UP] | cells[RIGHT] | cells[DOWN] | cells[LEFT]
}

#[inline]
pub(super) fn both(a: ByPush, b: ByPush) -> ByPush {
    [a[0] & b[0], a[1] & b[1], a[2] & b[2], a[3] & b[3]]
}

#[inline]
pub(super) fn either(a: ByPush, b: ByPush) -> ByPush {
    [a[0] | b[0], a[1] | b[1], a[2] | b[2], a[3] | b[3]]
}

#[inline]
pub(super) fn without(a: ByPush, b: ByPush) -> ByPush {
    both(a, [!b[0], !b[1], !b[2], !b[3]])
}

/// A row of floor with the rows above and below it.
#[derive(Clone, Copy)]
pub(super) struct Ring {
    above: Row,
    here: Row,
    below: Row,
}

impl Ring {
    #[inline]
    pub(super) fn of(floor: Floor<'_>, row: usize) -> Self {
        Self {
            above: floor.floor(row.wrapping_sub(1)),
            here: floor.floor(row),
            below: floor.floor(row + 1),
        }
    }

    /// Where a box has floor behind it for the player to stand on.
    #[inline]
    pub(super) fn stands(self) -> ByPush {
        let Self { above, here, below } = self;
        [
            here & below,
            here & here.moved_right(),
            here & above,
            here & here.moved_left(),
        ]
    }

    /// Where the player can step round the corner to the stand for the next push clockwise.
    ///
    /// ```text
    /// 2B     from 1, ready to push up,
    /// .1     to 2, ready to push right
    /// ```
    #[inline]
    pub(super) fn corners(self) -> ByPush {
        let [up, right, down, left] = self.stands();
        [
            up & up.moved_right(),
            right & self.above & self.above.moved_right(),
            down & down.moved_left(),
            left & self.below & self.below.moved_left(),
        ]
    }

    /// Adds every side that the player reaches from `sides` round open corners. An arc has at most
    /// three corners, so a lap and a half each way covers it wherever it starts.
    #[inline]
    pub(super) fn spread(self, [mut up, mut right, mut down, mut left]: ByPush) -> ByPush {
        let [up_right, right_down, down_left, left_up] = self.corners();
        right |= up & up_right;
        down |= right & right_down;
        left |= down & down_left;
        up |= left & left_up;
        right |= up & up_right;
        down |= right & right_down;

        right |= down & right_down;
        up |= right & up_right;
        left |= up & left_up;
        down |= left & down_left;
        right |= down & right_down;
        up |= right & up_right;
        [up, right, down, left]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cell::Cell;
    use crate::geometry::Direction;

    /// The answers would not show a side that is missed: a long way round would be found for it.
    #[test]
    fn spread_matches_a_walk_round_every_ring() {
        let box_at = Cell::new(1, 1);
        for cells in 0..1_u16 << 9 {
            let mut rows = [Row::EMPTY, box_at.bit(), Row::EMPTY];
            for cell in (0..9_u8).filter(|cell| cells >> cell & 1 != 0) {
                rows[usize::from(cell / 3)] |= Row::only(cell % 3);
            }
            let floor = Floor(&rows);
            let can_stand = |push| floor.has(box_at.behind(push));
            for first in Direction::ALL.into_iter().filter(|&push| can_stand(push)) {
                let mut sides = [Row::EMPTY; 4];
                sides[first.index()] = box_at.bit();
                let found = Ring::of(floor, 1).spread(sides).map(|cells| cells.has(1));

                let mut expected = sides.map(|cells| !cells.is_empty());
                for quarters in [1, 3] {
                    let mut push = first;
                    for _ in 0..3 {
                        let next = push.turned(quarters);
                        if !(floor.has(box_at.behind(push).behind(next)) && can_stand(next)) {
                            break;
                        }
                        (expected[next.index()], push) = (true, next);
                    }
                }
                assert_eq!(found, expected, "{cells:09b} from {first:?}");
            }
        }
    }
}
