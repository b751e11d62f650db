//! Which sides of a box the player can walk between.
//!
//! The box closes a loop of wall when two of the walls that touch it are one wall, joined edge to
//! edge or corner to corner. Only such a loop can part two of its sides.
//!
//! ```text
//! ..a..    One wall touches the box twice:    ..a..    Two walls: the player
//! .#B#.    `a` cannot reach `b`.              .#B#.    walks round either.
//! .#b#.                                       .#b#.
//! ..#..                                       .....
//! ```

use crate::cell::Cell;
use crate::geometry::Direction;
use crate::maps::{Floor, Terrain};

/// A set of sides of the box, each named by the direction of a push from it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Sides(u8);

impl Sides {
    pub(super) const NONE: Self = Self(0);

    #[inline]
    pub(super) fn contains(self, push: Direction) -> bool {
        self.0 >> push as u8 & 1 != 0
    }

    #[inline]
    pub(super) fn with(self, push: Direction) -> Self {
        Self(self.0 | 1 << push as u8)
    }

    #[inline]
    pub(super) fn without(self, push: Direction) -> Self {
        Self(self.0 & !(1 << push as u8))
    }

    #[inline]
    pub(super) fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

/// Names a wall. There are enough: walls that touch neither each other nor the rim of a 32×32 map
/// number at most 15×15.
type Label = u8;
const UNLABELLED: Label = 0;
/// Every wall that is joined to the map's rim.
const RIM: Label = Label::MAX;

/// The labels found so far. A wall is labelled when it is first asked about.
#[derive(Clone)]
pub(super) struct WallLabels<const ROWS: usize, const COLS: usize> {
    labels: [[Label; COLS]; ROWS],
}

impl<const ROWS: usize, const COLS: usize> WallLabels<ROWS, COLS> {
    pub(super) const NEW: Self = Self {
        labels: [[UNLABELLED; COLS]; ROWS],
    };

    /// Starts afresh on a map of `rows` by `cols`.
    #[inline]
    pub(super) fn for_map<'a>(&'a mut self, floor: Floor<'a>, rows: u8, cols: u8) -> Walls<'a> {
        Walls {
            floor,
            labels: self.labels.as_flattened_mut(),
            inner_rows: rows.saturating_sub(2).into(),
            inner_cols: cols.saturating_sub(2).into(),
            is_stale: true,
            islands: 0,
        }
    }
}

/// [`WallLabels`] at work on one map. All questions must be about one connected area of floor.
pub(super) struct Walls<'a> {
    floor: Floor<'a>,
    /// For the cells inside the rim, row after row.
    labels: &'a mut [Label],
    inner_rows: usize,
    inner_cols: usize,
    /// The labels are cleared on first use, which many solves never come to.
    is_stale: bool,
    islands: Label,
}

impl Walls<'_> {
    /// The sides that the player can reach from the side for `push`, that one included.
    pub(super) fn sides_joined(&mut self, box_at: Cell, push: Direction) -> Sides {
        if core::mem::take(&mut self.is_stale) {
            self.labels.fill(UNLABELLED);
        }
        // Go clockwise round the box. Meeting a wall again closes off the sides passed since.
        let mut joined = Sides::NONE;
        let mut met = [(UNLABELLED, Sides::NONE); 4];
        for quarters in 0..4 {
            let push = push.turned(quarters);
            let side = push.opposite();
            if !self.floor.is_floor(box_at.ahead(side)) {
                continue;
            }
            joined = joined.with(push);
            if let Some(hand) = self.wall_after(box_at, side) {
                let label = self.label(hand);
                if let Some(&(_, before)) = met.iter().find(|&&(other, _)| other == label) {
                    joined = before;
                }
                met[usize::from(quarters)] = (label, joined);
            }
        }
        joined
    }

    /// The wall, if any, that bars the short way from `side` to the next side clockwise.
    #[inline]
    fn wall_after(&self, box_at: Cell, side: Direction) -> Option<Hand> {
        let toward = side.turned_right();
        let at = self
            .floor
            .enter(box_at, toward)
            .map_or(box_at, |_| box_at.ahead(side));
        (!self.floor.is_floor(at.ahead(toward))).then_some(Hand { at, toward })
    }

    /// Follows a wall until it comes full circle, or meets the rim.
    fn label(&mut self, start: Hand) -> Label {
        match self.slot(start.wall()) {
            None => return RIM,
            Some(&mut UNLABELLED) => {}
            Some(&mut label) => return label,
        }
        let (island, mut hand) = (self.islands + 1, start);
        while let Some(slot) = self.slot(hand.wall()).filter(|slot| **slot != RIM) {
            *slot = island;
            hand = hand.follow(self.floor);
            if hand == start {
                self.islands = island;
                return island;
            }
        }
        // It was no island after all.
        let (end, mut hand) = (hand, start);
        while hand != end {
            if let Some(slot) = self.slot(hand.wall()) {
                *slot = RIM;
            }
            hand = hand.follow(self.floor);
        }
        RIM
    }

    /// `None` on the rim and beyond.
    #[inline]
    fn slot(&mut self, wall: Cell) -> Option<&mut Label> {
        let inner = wall.ahead(Direction::Up).ahead(Direction::Left);
        let (row, col) = (inner.row(), usize::from(inner.col()));
        if row >= self.inner_rows || col >= self.inner_cols {
            return None;
        }
        self.labels.get_mut(row * self.inner_cols + col)
    }
}

/// Someone on a floor cell, with a hand on the wall next to it.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Hand {
    at: Cell,
    toward: Direction,
}

impl Hand {
    #[inline]
    fn wall(self) -> Cell {
        self.at.ahead(self.toward)
    }

    /// Slides the hand to the next face of the wall. No two faces have the same next face, so
    /// following a wall always comes full circle.
    #[inline]
    fn follow(self, floor: Floor<'_>) -> Self {
        let forward = self.toward.turned_right();
        let at = self.at.ahead(forward);
        let round_corner = at.ahead(self.toward);
        if !floor.is_floor(at) {
            Self {
                toward: forward,
                ..self
            }
        } else if !floor.is_floor(round_corner) {
            Self { at, ..self }
        } else {
            Self {
                at: round_corner,
                toward: forward.opposite(),
            }
        }
    }
}
