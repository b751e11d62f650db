//! Level 0, which needs no queue. On open floor it is often the whole search.

use super::level::Moves;
use super::search::{DetourSearch, Stage};
use super::span::{Span, inward};
use super::word::Word;
use crate::geometry::Pos;
use crate::maps::{InnerWalls, Map, Terrain};
use crate::row::Row;

impl<const ROWS: usize, const WORDS: usize> DetourSearch<ROWS, WORDS> {
    /// Marks all that the root reaches by free moves, on a map of one strip. If the aim is not
    /// among them, level 1 is due in their rows and in those on either side.
    #[inline(always)]
    pub(super) fn pour(&mut self, walls: impl InnerWalls) {
        let (root, aim, [even, odd]) = (self.root, self.aim, &mut self.marks.0);
        let moves = Moves::<_, WORDS>::new(walls, aim);
        let (first, inward) = (
            Word::of::<WORDS>(root),
            inward(root.row.into(), aim.row.into()),
        );
        let (mut word, mut cells) = (first, first.cell(root.col));
        // No cell of the word is seen yet, so either of its bits is the floor.
        while let Some(floor) = even.get(word)
            && !(cells & floor).is_empty()
        {
            cells = moves.slide(word, cells & floor, floor, root.col < aim.col);
            even.set(word, floor ^ cells);
            if word.row == aim.row.into() {
                if word.has::<WORDS>(cells, aim.col) {
                    self.stage = Stage::AtAim;
                    return;
                }
                word = word.down_by(inward);
                odd.due.add_beyond(0, inward);
                break;
            }
            (word, cells) = (word.down_by(inward), moves.across(word, inward, cells));
        }
        let behind = first.down_by(-inward);
        let next = if behind.row < ROWS { behind } else { first };
        let rows = word.row.wrapping_sub(next.row).cast_signed().unsigned_abs();
        self.level = 1;
        self.pause_at(Span {
            next,
            inward,
            rows,
            entered: Row::EMPTY,
        });
    }
}

/// Whether some route between two cells makes no detour. It is level 0 with no marks.
///
/// Such a route is one from either end, so take it from the left, where a carry does the sliding.
/// Sliding too far does no harm, as nothing slides back.
#[inline]
pub(super) fn has_direct_route<const ROWS: usize, const COLS: usize, const WORDS: usize>(
    map: &impl Map<ROWS, COLS, WORDS>,
    a: Pos,
    b: Pos,
) -> bool {
    let terrain = map.terrain();
    let (left, right) = if a.col <= b.col { (a, b) } else { (b, a) };
    let step = if left.row < right.row { 1 } else { -1 };
    let (mut row, mut cells) = (usize::from(left.row), Row::only(left.col));
    while row < ROWS {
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
    false
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::maps::Grid;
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
            let is_direct = has_direct_route(&grid, a, b);
            assert_eq!(
                is_direct,
                moves == Some(a.manhattan(b)),
                "{a} to {b}\n{grid}"
            );
        }
    }
}
