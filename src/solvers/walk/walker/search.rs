//! Hadlock's algorithm, a row of cells at a time.
//!
//! The search runs from a *root* toward an *aim*. Every move leads one cell toward the aim or one
//! away, so a route with `k` moves away, or *detours*, is `2k` longer than the Manhattan distance.
//! *Level* `k` is the cells that need exactly `k` detours. It is A* with the Manhattan distance as
//! its estimate, in which a level is all the cells of one key.
//!
//! ```text
//! level 0 = all that the root reaches by moves toward the aim
//! until the aim is seen, or a level is empty:
//!     for each row from the top down to the aim's, and then from the bottom up to it:
//!         gain the unseen cells next to a seen one
//!         slide them toward the aim's column
//! ```
//!
//! The sweep marks in place. When it comes to a row, the row further out already has its cells of
//! this level, and from those the move is free. All other seen neighbours are of earlier levels.
//! So a level takes exactly one detour, and then every free move.
//!
//! A row can gain only if it changed in the last level, or the row further in did, or the row
//! further out has just changed. The sweep skips all others.

use super::marks::Marks;
use crate::geometry::Pos;
use crate::maps::{MAX_SIDE, Terrain};
use crate::row::Row;
use crate::solvers::shared::{Aim, Budget, Proven, Work};
use core::task::{Poll, ready};
use heapless::Deque;

const _: () = assert!(
    MAX_SIDE as u32 * MAX_SIDE as u32 <= u16::MAX as u32,
    "a shortest route enters no cell twice, so its moves and its detours fit 16 bits"
);

/// The rows above the aim's, or all the others. A half numbers its rows from the rim inward.
#[derive(Clone, Copy)]
enum Half {
    Upper,
    Lower,
}

/// So many unchanged rows part two bands. Fewer are cheaper to sweep than a second band is to queue.
const BAND_GAP: usize = 4;

/// Rows of one [`Half`], from `first` and up to `end`, that hold what a level has changed. An `end` of
/// 0 means no band.
#[derive(Clone, Copy)]
pub(super) struct Band {
    pub(super) first: u8,
    pub(super) end: u8,
}

impl Band {
    const NONE: Self = Self { first: 0, end: 0 };

    #[inline(always)]
    pub(super) fn of(first: usize, end: usize) -> Self {
        const { assert!(MAX_SIDE <= u8::MAX as usize) };
        let (first, end) = (first as u8, end as u8);
        Self { first, end }
    }

    #[inline(always)]
    fn is_none(self) -> bool {
        self.end == 0
    }
}

/// The state of one search.
#[derive(Clone)]
#[repr(C)]
pub(in crate::solvers) struct DetourSearch<const ROWS: usize, const WORDS: usize = 1> {
    pub(super) marks: [Marks<WORDS>; ROWS],
    pub(super) root: Pos,
    pub(super) aim: Pos,
    pub(super) level: u16,
    /// The band of each half that is nearest to the aim. Most levels have no other.
    innermost: [Band; 2],
    /// How many of the other bands lie in each half.
    bands_in: [u8; 2],
    /// Whether the half swept last changed its innermost row, which borders on the other half.
    border_changed: bool,
    has_seen_aim: bool,
    /// The upper half's other bands, then the lower's, each from the rim inward.
    ///
    /// Capacity: a level's bands are a gap apart, and the new ones lie behind those that wait. So no
    /// two begin in the same row.
    pub(super) bands: Deque<Band, ROWS>,
}

impl<const ROWS: usize, const WORDS: usize> DetourSearch<ROWS, WORDS> {
    #[inline(always)]
    pub(in crate::solvers) const fn new() -> Self {
        Self {
            marks: [Marks::WALLS; ROWS],
            bands: Deque::new(),
            innermost: [Band::NONE; 2],
            bands_in: [0; 2],
            border_changed: false,
            has_seen_aim: false,
            level: 0,
            root: Pos::new(0, 0),
            aim: Pos::new(0, 0),
        }
    }

    /// Does level 0 of a search between two floor cells, in which `obstacle` is a wall.
    #[inline(always)]
    pub(in crate::solvers) fn start(
        &mut self,
        terrain: impl Terrain<WORDS>,
        obstacle: Option<Pos>,
        root: Pos,
        aim: Pos,
    ) {
        self.survey(terrain);
        if let Some(Pos { row, col }) = obstacle
            && let Some(marks) = self.marks.get_mut(usize::from(row))
        {
            *marks = Marks::fresh(marks.unseen().without(Row::only(col)));
        }
        self.start_surveyed(terrain, root, aim);
    }

    /// Copies the floor, all unseen.
    #[inline(always)]
    pub(super) fn survey(&mut self, terrain: impl Terrain<WORDS>) {
        for (row, marks) in self.marks.iter_mut().enumerate() {
            *marks = Marks::fresh(terrain.floor(row));
        }
    }

    /// Makes the floor of the last survey unseen again.
    #[inline]
    pub(super) fn forget(&mut self) {
        for marks in &mut self.marks {
            *marks = Marks::fresh(marks.seen() | marks.unseen());
        }
    }

    #[inline(always)]
    pub(super) fn start_surveyed(&mut self, terrain: impl Terrain<WORDS>, root: Pos, aim: Pos) {
        (self.root, self.aim, self.level) = (root, aim, 0);
        self.first_level(terrain);
    }

    /// Whether no move leads from a seen cell to one that is not.
    #[inline]
    pub(super) fn is_enclosed(&self, terrain: impl Terrain<WORDS>) -> bool {
        (0..ROWS).all(|row| {
            let (seen, open) = (self.seen(row), terrain.passages(row));
            ((seen ^ seen.moved_left()) & open.right | (seen ^ self.seen(row + 1)) & open.down)
                .is_empty()
        })
    }

    /// The fewest moves between the root and the aim, or `None` if there is no way.
    #[inline(always)]
    pub(in crate::solvers) fn resume(
        &mut self,
        terrain: impl Terrain<WORDS>,
        budget: &mut Budget,
    ) -> Poll<Option<u16>> {
        if !self.has_seen_aim {
            ready!(self.further_levels(terrain, budget));
        }
        let moves = self.root.manhattan(self.aim) + 2 * u32::from(self.level);
        high_water!(WALK_LEVEL, self.level);
        high_water!(WALK_MOVES, moves * u32::from(self.has_seen_aim));
        Poll::Ready(self.has_seen_aim.then_some(moves as u16))
    }

    /// Pours the root toward the aim, row by row.
    #[inline(always)]
    fn first_level(&mut self, terrain: impl Terrain<WORDS>) {
        let (aim, root_row) = (Aim::at(self.aim), usize::from(self.root.row));
        let inward = if root_row < aim.row { 1 } else { -1 };
        let is_rightward = self.root.col < self.aim.col;
        let (mut row, mut cells) = (root_row, Row::only(self.root.col));
        while let Some(marks) = self.marks.get_mut(row) {
            let open_right = terrain.openings(row).right;
            cells = fill(marks, cells, 0, |cells, unseen| {
                if is_rightward {
                    aim.slide_right(cells, entered_rightward(unseen, open_right))
                } else {
                    aim.slide_left(cells, unseen & open_right)
                }
            });
            if cells.is_empty() || row == aim.row {
                break;
            }
            let next = row.wrapping_add_signed(inward);
            cells &= terrain.openings(row.min(next)).down;
            row = next;
        }
        self.has_seen_aim = cells.has_own(self.aim.col);
        if self.has_seen_aim {
            return;
        }

        // A band in the root's half covers the rows that changed, and one more the aim's row.
        self.bands.clear();
        self.border_changed = row == aim.row;
        (self.innermost, self.bands_in) = ([Band::NONE; 2], [0; 2]);
        if root_row < aim.row {
            self.innermost[Half::Upper as usize] = Band::of(root_row, row);
        }
        if row >= aim.row {
            let (first, last) = (Self::mirror(root_row.max(row)), Self::mirror(row));
            self.innermost[Half::Lower as usize] = Band::of(first, last + 1);
        }
    }

    #[inline(never)]
    fn further_levels(&mut self, terrain: impl Terrain<WORDS>, budget: &mut Budget) -> Poll<()> {
        let mut aim = Aim::at(self.aim);
        // This changes nothing, and lets the compiler drop bounds checks.
        aim.row = aim.row.min(ROWS - 1);
        while !(self.innermost[0].is_none() && self.innermost[1].is_none()) {
            ready!(budget.spend(Work::SLICE));
            self.level += 1;
            self.sweep(terrain, aim, Half::Upper);
            self.sweep(terrain, aim, Half::Lower);
            if self.border_changed && self.marks[aim.row].seen().has_own(self.aim.col) {
                self.has_seen_aim = true;
                break;
            }
        }
        Poll::Ready(())
    }

    /// Adds the cells of the present level that lie in `half`.
    #[inline(always)]
    fn sweep(&mut self, terrain: impl Terrain<WORDS>, aim: Aim<WORDS>, half: Half) {
        if self.innermost[half as usize].is_none() && !self.border_changed {
            return;
        }
        let mut innermost = self.innermost[half as usize];
        let rows = match half {
            Half::Upper => aim.row,
            Half::Lower => ROWS - aim.row,
        };
        let mut border_is_due = core::mem::take(&mut self.border_changed);
        let mut bands = usize::from(core::mem::take(&mut self.bands_in[half as usize]));
        self.innermost[half as usize].end = 0;
        // No row is swept twice in a level, as it would take a second detour.
        let (mut nth, level) = (0, self.level.into());
        loop {
            let (first, end) = if bands != 0
                && let Some(band) = self.bands.pop_front()
            {
                bands -= 1;
                (band.first.into(), band.end.into())
            } else if !innermost.is_none() {
                (
                    innermost.first.into(),
                    core::mem::take(&mut innermost.end).into(),
                )
            } else if core::mem::take(&mut border_is_due) {
                // The other half's innermost row is such a band.
                (rows, rows)
            } else {
                return;
            };
            // Begin one row further out than the band.
            nth = (nth + 1).max(first) - 1;
            while nth < end {
                let (first, mut cells, mut has_changed) = (nth, Row::EMPTY, false);
                loop {
                    cells = self.grow(terrain, aim, half, nth, cells, level);
                    if cells.is_empty() {
                        break;
                    }
                    (nth, has_changed) = (nth + 1, true);
                    if nth >= rows {
                        self.border_changed = true;
                        break;
                    }
                }
                if has_changed {
                    self.note(half, first, nth);
                }
                nth += 1;
            }
        }
    }

    /// Gives a row its cells of `level`, and returns them. `outer` is those of the row further out.
    #[inline(always)]
    fn grow(
        &mut self,
        terrain: impl Terrain<WORDS>,
        aim: Aim<WORDS>,
        half: Half,
        nth: usize,
        outer: Row<WORDS>,
        level: usize,
    ) -> Row<WORDS> {
        let (row, inward) = match half {
            Half::Upper => (nth, 1),
            Half::Lower => (Self::mirror(nth), -1),
        };
        let open_toward = |other: usize| terrain.openings(row.min(other)).down;
        let inner = row.wrapping_add_signed(inward);
        let from_inner = self.marks.get(inner).map_or(Row::EMPTY, Marks::seen);
        let Some(marks) = self.marks.get_mut(row) else {
            return Row::EMPTY;
        };
        let (here, open_right) = (marks.seen(), terrain.openings(row).right);
        let neighbors = outer & open_toward(row.wrapping_add_signed(-inward))
            | from_inner & open_toward(inner)
            | (here & open_right).moved_right()
            | here.moved_left() & open_right;
        fill(marks, neighbors, level, |cells, unseen| {
            let cells = aim.slide_right(cells, entered_rightward(unseen, open_right));
            aim.slide_left(cells, unseen & open_right)
        })
    }

    /// Turns a row's number into its number in the lower half, and back.
    #[inline(always)]
    fn mirror(row: usize) -> usize {
        (ROWS - 1).wrapping_sub(row)
    }

    /// Notes rows that have changed, for the next level to sweep. They lie further in than the last.
    #[inline(always)]
    fn note(&mut self, half: Half, first: usize, end: usize) {
        let band = &mut self.innermost[half as usize];
        let last = core::mem::replace(band, Band::of(first, end));
        if last.is_none() {
            return;
        }
        if first < usize::from(last.end) + BAND_GAP {
            band.first = last.first;
        } else {
            self.queue(half, last);
        }
    }

    /// Out of line, as few levels have a second band.
    #[inline(never)]
    fn queue(&mut self, half: Half, band: Band) {
        self.bands_in[half as usize] += 1;
        self.bands.put_back(band);
        high_water!(WALK_BANDS, self.bands.len());
    }
}

/// Marks those of `seeds` that are unseen, and the unseen cells that they `slide` to. Returns both.
#[inline(always)]
fn fill<const WORDS: usize>(
    marks: &mut Marks<WORDS>,
    seeds: Row<WORDS>,
    level: usize,
    slide: impl FnOnce(Row<WORDS>, Row<WORDS>) -> Row<WORDS>,
) -> Row<WORDS> {
    let unseen = marks.unseen();
    let mut cells = seeds & unseen;
    if !cells.is_empty() {
        cells = slide(cells, unseen);
        marks.mark(cells, level);
    }
    cells
}

/// Those of `cells` that have no wall on their left.
#[inline(always)]
fn entered_rightward<const WORDS: usize>(cells: Row<WORDS>, open_right: Row<WORDS>) -> Row<WORDS> {
    cells.without((!open_right).moved_right())
}
