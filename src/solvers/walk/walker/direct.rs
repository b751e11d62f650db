//! Level 0 alone, which needs no memory. On open floor it is often the whole search.

use crate::geometry::Pos;
use crate::maps::Terrain;
use crate::row::Row;

/// Whether some route between two floor cells makes no detour.
///
/// Such a route is one from either end, so take it from the left, where a carry does the sliding.
/// Sliding too far does no harm, as nothing slides back.
#[inline]
pub(super) fn has_direct_route<const WORDS: usize>(
    terrain: impl Terrain<WORDS>,
    a: Pos,
    b: Pos,
) -> bool {
    let (left, right) = if a.col <= b.col { (a, b) } else { (b, a) };
    let step = if left.row < right.row { 1 } else { -1 };
    let (mut row, mut cells) = (usize::from(left.row), Row::only(left.col));
    loop {
        let floor = terrain.floor(row);
        cells &= floor;
        if cells.is_empty() {
            return false;
        }
        cells = cells.slide_right(floor.moved_left() & terrain.openings(row).right);
        if row == right.row.into() {
            return cells.has(right.col);
        }
        let next = row.wrapping_add_signed(step);
        cells &= terrain.openings(row.min(next)).down;
        row = next;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::maps::{Grid, Sealed};
    use crate::solvers::Walker;

    /// The answers would not show it if the shortcut missed a route: the full search would find it.
    #[test]
    fn it_finds_every_route_that_makes_no_detour() {
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..2000 {
            let [a, b] = [(); 2].map(|()| Pos::new(rng.u8(..5), rng.u8(..5)));
            let is_floor = |pos| pos == a || pos == b || rng.u8(..4) > 0;
            let (grid, mut walker) = (Grid::<5>::from_fn(5, 5, is_floor).unwrap(), Walker::new());
            let moves = walker
                .route(&grid, a, b)
                .unwrap()
                .map(|route| route.moves());
            let is_direct = has_direct_route(grid.terrain(), a, b);
            assert_eq!(
                is_direct,
                moves == Some(a.manhattan(b)),
                "{a} to {b}\n{grid}"
            );
        }
    }
}
