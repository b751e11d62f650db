//! Tells walls apart: connected-component labelling, by following a wall's outline.
//!
//! A wall is labelled when it is first asked about, so most walls never are.
//!
//! ```text
//! follow the wall, and write a new label on each cell that is touched
//! if that comes full circle: it is an island, and keeps the label
//! if it meets the rim:       follow the same stretch again, and write RIM
//! ```

use super::sides::{Sides, Surroundings};
use crate::cell::Cell;
use crate::geometry::Direction;
use crate::maps::{Floor, MAX_SMALL_SIDE};
use crate::solvers::shared::{Budget, Work};
use core::num::NonZeroU8;
use core::task::{Poll, ready};

/// Names a wall.
pub(super) type Label = NonZeroU8;
/// Every wall that is joined to the map's rim.
const RIM: Label = Label::MAX;

const _: () = {
    // Walls that touch neither each other nor the rim lie at least two cells apart.
    let most_islands = ((MAX_SMALL_SIDE - 1) / 2).pow(2);
    assert!(most_islands < RIM.get() as usize);
};

/// The labels found so far on one map. All questions must be about one connected area of floor.
#[derive(Clone)]
#[repr(C)]
pub(super) struct WallLabels<const ROWS: usize, const COLS: usize> {
    inner_rows: u8,
    inner_cols: u8,
    islands: u8,
    /// Whether any label has been written.
    has_labels: bool,
    /// Labels of another map are cleared on first use, which many solves never come to.
    is_stale: bool,
    task: Labelling,
    follower: WallFollower,
    /// Where the follower's pass ends.
    stop: WallFollower,
    /// For the cells inside the rim: `[0][0]` is the map's row 1, column 1. After the words above,
    /// they are aligned, and so are cleared a word at a time.
    labels: [[Option<Label>; COLS]; ROWS],
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Labelling {
    Nothing,
    Island,
    Rim,
}

impl<const ROWS: usize, const COLS: usize> WallLabels<ROWS, COLS> {
    pub(super) const fn new() -> Self {
        let follower = WallFollower {
            at: Cell::ORIGIN,
            toward: Direction::Up,
        };
        Self {
            labels: [[None; COLS]; ROWS],
            inner_rows: 0,
            inner_cols: 0,
            islands: 0,
            has_labels: false,
            is_stale: false,
            task: Labelling::Nothing,
            stop: follower,
            follower,
        }
    }

    /// Starts afresh on a map of `rows` by `cols`.
    #[inline]
    pub(super) fn reset(&mut self, rows: u8, cols: u8) {
        (self.inner_rows, self.inner_cols) = (rows.saturating_sub(2), cols.saturating_sub(2));
        (self.islands, self.task) = (0, Labelling::Nothing);
        self.is_stale = self.has_labels;
    }

    /// Labels the walls round `box_at`. After `Pending`, the next call must be about the same cell.
    pub(super) fn survey(
        &mut self,
        floor: Floor<'_>,
        box_at: Cell,
        budget: &mut Budget,
    ) -> Poll<Surroundings> {
        loop {
            ready!(self.follow_wall(floor, budget));
            ready!(budget.spend(Work::fitting::<2>()));
            if core::mem::take(&mut self.is_stale) {
                self.labels = [[None; COLS]; ROWS];
                self.has_labels = false;
            }
            match self.look_up(floor, box_at) {
                Ok(surroundings) => return Poll::Ready(surroundings),
                Err(first) => {
                    (self.follower, self.stop, self.task) = (first, first, Labelling::Island);
                    self.has_labels = true;
                }
            }
        }
    }

    /// The walls round `box_at`, or a follower at one that has no label yet.
    #[inline(never)]
    pub(super) fn look_up(
        &self,
        floor: Floor<'_>,
        box_at: Cell,
    ) -> Result<Surroundings, WallFollower> {
        let (mut stands, mut wall_after) = (Sides::NONE, [None; 4]);
        for (label, push) in wall_after.iter_mut().zip(Direction::ALL) {
            if !floor.has(box_at.behind(push)) {
                continue;
            }
            stands = stands.with(push);
            if let Some(follower) = WallFollower::after(floor, box_at, push.opposite()) {
                *label = Some(self.label(follower.wall()).ok_or(follower)?);
            }
        }
        Ok(Surroundings { stands, wall_after })
    }

    /// Finishes the wall that is being labelled, if there is one.
    #[inline(always)]
    fn follow_wall(&mut self, floor: Floor<'_>, budget: &mut Budget) -> Poll<()> {
        while self.task != Labelling::Nothing {
            ready!(budget.spend(Work::fitting::<20>()));
            let is_island = self.task == Labelling::Island;
            let wall = self.follower.wall();
            if is_island && self.label(wall) == Some(RIM) {
                core::mem::swap(&mut self.follower, &mut self.stop);
                self.task = Labelling::Rim;
                continue;
            }
            let island = Label::MIN.saturating_add(self.islands);
            if let Some((row, col)) = self.slot(wall) {
                self.labels[row][col] = Some(if is_island { island } else { RIM });
            }
            self.follower = self.follower.next(floor);
            if self.follower == self.stop {
                self.islands += u8::from(is_island);
                high_water!(PUSH_LABELS, self.islands);
                self.task = Labelling::Nothing;
            }
        }
        Poll::Ready(())
    }

    #[inline(always)]
    fn label(&self, wall: Cell) -> Option<Label> {
        (self.slot(wall)).map_or(Some(RIM), |(row, col)| self.labels[row][col])
    }

    /// Where the label of `wall` is kept, or `None` on the rim and beyond.
    #[inline(always)]
    fn slot(&self, wall: Cell) -> Option<(usize, usize)> {
        let inner = wall.ahead(Direction::Up).ahead(Direction::Left);
        let (row, col) = (inner.row(), usize::from(inner.col()));
        let is_inside =
            row < ROWS.min(self.inner_rows.into()) && col < COLS.min(self.inner_cols.into());
        is_inside.then_some((row, col))
    }
}

/// Someone on a floor cell, with a hand on the wall next to it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct WallFollower {
    at: Cell,
    toward: Direction,
}

impl WallFollower {
    /// At the wall, if any, that bars the short way from one `side` of the box to the next side
    /// clockwise: that side itself, or else the corner between the two.
    #[inline(always)]
    fn after(floor: Floor<'_>, box_at: Cell, side: Direction) -> Option<Self> {
        let toward = side.turned_right();
        let is_next_side_floor = floor.has(box_at.ahead(toward));
        let at = if is_next_side_floor {
            box_at.ahead(side)
        } else {
            box_at
        };
        (!floor.has(at.ahead(toward))).then_some(Self { at, toward })
    }

    #[inline(always)]
    fn wall(self) -> Cell {
        self.at.ahead(self.toward)
    }

    /// Slides the hand to the next face of the wall. No two faces have the same next face, so
    /// following a wall always comes full circle.
    #[inline(always)]
    fn next(self, floor: Floor<'_>) -> Self {
        let forward = self.toward.turned_right();
        let at = self.at.ahead(forward);
        let round_corner = at.ahead(self.toward);
        if !floor.has(at) {
            Self {
                toward: forward,
                ..self
            }
        } else if !floor.has(round_corner) {
            Self { at, ..self }
        } else {
            Self {
                at: round_corner,
                toward: forward.opposite(),
            }
        }
    }
}
