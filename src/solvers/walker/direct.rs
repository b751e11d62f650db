//! Level 0 alone, which needs no memory. On open floor it is often the whole search.

use crate::bits::slide_right;
use crate::cell::Cell;
use crate::maps::Terrain;

/// Whether some route between two floor cells makes no detour.
///
/// Such a route is one from either end, so take it from the left, where a carry does the sliding.
/// Sliding too far does no harm, as nothing slides back.
#[inline]
pub(super) fn has_direct_route(terrain: impl Terrain, a: Cell, b: Cell) -> bool {
    let (left, right) = if a.col() <= b.col() { (a, b) } else { (b, a) };
    let step = if left.row() < right.row() { 1 } else { -1 };
    let (mut row, mut cells) = (left.row(), left.bit());
    loop {
        let floor = terrain.floor(row);
        cells &= floor;
        if cells == 0 {
            return false;
        }
        cells = slide_right(cells, floor >> 1 & terrain.gates_right(row));
        if row == right.row() {
            return right.is_in(cells);
        }
        let next = row.wrapping_add_signed(step);
        cells &= terrain.gates_down(row.min(next));
        row = next;
    }
}
