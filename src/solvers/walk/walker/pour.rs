//! Level 0, which needs no queue. On open floor it is often the whole search.

use super::level::{Level, Moves};
use super::search::{DetourSearch, Stage};
use super::word::Word;
use crate::geometry::Pos;
use crate::maps::{InnerWalls, Map, Terrain};
use crate::row::Row;
use crate::solvers::shared::{Budget, Work};
use core::task::Poll;

impl<const ROWS: usize, const WORDS: usize> DetourSearch<ROWS, WORDS> {
    /// Marks all that the root reaches by moves toward the aim, row by row. It pauses only on a large map.
    #[inline(always)]
    pub(super) fn pour(&mut self, walls: impl InnerWalls, budget: &mut Budget) -> Poll<()> {
        let (root, aim) = (self.root, self.aim);
        let moves = Moves::<_, WORDS>::new(walls, aim);
        let (inward, is_rightward) = (moves.inward(root.row.into()), root.col < aim.col);
        let (mut row, mut carried) = (Word::unpacked::<WORDS>(self.word).row, self.carried);
        let rows_ahead = loop {
            if Self::IS_LARGE && budget.spend(Work::fitting::<3>()).is_pending() {
                (self.word, self.carried) = (Word { strip: 0, row }.packed(), carried);
                return Poll::Pending;
            }
            let (mut cells, mut any) = (Row::EMPTY, Row::EMPTY);
            for strip in strips_between::<WORDS>(root, aim) {
                let (word, carried) = (Word { strip, row }, &mut carried[strip.min(WORDS - 1)]);
                let Some(marks) = self.marks.get_mut(word) else {
                    break;
                };
                // No cell of this word is seen yet, so either bit will do.
                let [floor, _] = marks.0;
                cells = (*carried | cells.spilled(is_rightward)) & floor;
                if !cells.is_empty() {
                    cells = moves.slide(word, cells, floor, is_rightward);
                    marks.mark(cells, 0);
                }
                (any, *carried) = (any | cells, moves.across(word, inward, cells));
            }
            if any.is_empty() {
                break -1;
            }
            if row == aim.row.into() {
                if (cells & Word::of::<WORDS>(aim).cell(aim.col)).is_empty() {
                    break 1;
                }
                self.stage = Stage::AtAim;
                return Poll::Ready(());
            }
            row = row.wrapping_add_signed(inward);
        };
        // Level 1 begins with the row beyond the aim's, or else with the last that has any cells.
        let rows = (row.abs_diff(root.row.into()) as u16 + 2).wrapping_add_signed(rows_ahead);
        (self.level, self.poured) = (1, Poured { rows, strips: 0 });
        self.pause_at(Word::NONE, Row::EMPTY);
        Poll::Ready(())
    }
}

/// The words that level 1 has still to visit. The pour queues none, so these are all that it went
/// through, and those round them. They go from the aim's end, where one detour often is enough.
#[derive(Clone, Copy)]
pub(super) struct Poured {
    /// From the row behind the root's.
    rows: u16,
    /// How many words of the last of these rows have been visited.
    strips: u8,
}

impl Poured {
    pub(super) const NONE: Self = Self { rows: 0, strips: 0 };

    /// The next word, and the cells at its ends that level 0 enters.
    #[inline(always)]
    pub(super) fn next<const ROWS: usize, const WORDS: usize>(
        &mut self,
        root: Pos,
        last_strip: usize,
        level: &Level<'_, impl InnerWalls, ROWS, WORDS>,
    ) -> Option<(Word, Row)> {
        let rows = self.rows.checked_sub(1)?;
        let (past_root, is_upward) = (rows as isize - 1, root.row > level.moves.aim.row);
        let mut word =
            Word::of::<WORDS>(root).down_by(if is_upward { -past_root } else { past_root });
        if WORDS == 1 {
            self.rows = rows;
            return Some((word, Row::EMPTY));
        }
        let aim = Word::of::<WORDS>(level.moves.aim).strip;
        let last = (word.strip.max(aim) + 1).min(last_strip);
        let first = word.strip.min(aim).saturating_sub(1);
        // The limit changes nothing, and spares every visit a check.
        word.strip = (first + usize::from(self.strips)).min(WORDS - 1);
        self.strips += 1;
        if word.strip >= last {
            *self = Self { rows, strips: 0 };
        }
        let from = |strips: isize| {
            level
                .marks
                .at(word.right_by(strips))
                .not_of(1)
                .spilled(strips < 0)
        };
        Some((word, from(-1) | from(1)))
    }
}

/// The strips from that of `from` to that of `to`, both included.
#[inline(always)]
fn strips_between<const WORDS: usize>(from: Pos, to: Pos) -> impl Iterator<Item = usize> {
    let [first, last] = [from, to].map(|pos| Word::of::<WORDS>(pos).strip);
    let step = if first < last { 1 } else { -1 };
    (0..first.abs_diff(last) + 1).map(move |nth| first.wrapping_add_signed(nth as isize * step))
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
