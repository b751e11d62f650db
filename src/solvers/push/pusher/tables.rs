//! What a search works on, and what it leaves for the plan to be read from.

use crate::cell::Cell;
use crate::geometry::Direction;
use crate::maps::Floor;
use crate::row::Row;
use crate::solvers::push::cuts::Cuts;
use crate::solvers::push::sides::{ByPush, NO_SIDES};
use crate::solvers::push::walls::WallFlood;
use crate::solvers::shared::Budget;
use core::ops::Range;
use core::task::Poll;

/// The small fields come first, where short instructions reach them.
#[derive(Clone)]
#[repr(C)]
pub(super) struct Tables<const ROWS: usize> {
    /// The map's rows. Later rows of `pulled` and `cuts` are left as they were.
    pub(super) rows: u8,
    /// A side of the box's start that the player can walk to.
    pub(super) players_side: Direction,
    /// A direct plan has none, and needs none: where it turns, one side alone is pulled.
    pub(super) has_cuts: bool,
    pub(super) box_start: Cell,
    pub(super) target: Cell,
    pub(super) floor: [Row; ROWS],
    /// The states that a pull has found, where pushing at once is best.
    pub(super) pulled: [ByPush; ROWS],
    pub(super) cuts: [Cuts; ROWS],
}

impl<const ROWS: usize> Tables<ROWS> {
    pub(super) const NEW: Self = Self {
        rows: 0,
        players_side: Direction::Up,
        has_cuts: false,
        box_start: Cell::ORIGIN,
        target: Cell::ORIGIN,
        floor: [Row::EMPTY; ROWS],
        pulled: [NO_SIDES; ROWS],
        cuts: [Cuts::NONE; ROWS],
    };

    #[inline(always)]
    pub(super) fn floor(&self) -> Floor<'_> {
        Floor(&self.floor)
    }

    #[inline(always)]
    pub(super) fn map_rows(&self) -> Range<usize> {
        0..ROWS.min(self.rows.into())
    }

    #[inline(always)]
    pub(super) fn start_cutting(&mut self, walls: &mut WallFlood<ROWS>) {
        let rows = self.map_rows();
        walls.start(&self.floor, &mut self.cuts[rows]);
        self.has_cuts = true;
    }

    #[inline(always)]
    pub(super) fn go_on_cutting(
        &mut self,
        walls: &mut WallFlood<ROWS>,
        budget: &mut Budget,
    ) -> Poll<()> {
        let rows = self.map_rows();
        walls.resume(&mut self.cuts[rows], budget)
    }

    /// A best push from `box_at` for a player on `side`, straight on if that is one.
    #[inline(always)]
    pub(super) fn best_push(&self, box_at: Cell, side: Direction) -> Option<Direction> {
        if box_at.is_in(self.pulled.get(box_at.row())?[side.index()]) {
            return Some(side);
        }
        self.best_turn(box_at, side)
    }

    /// Sides that the player can walk between are equally far from the target, so any pulled side
    /// in reach is a best one.
    #[inline(never)]
    fn best_turn(&self, box_at: Cell, side: Direction) -> Option<Direction> {
        let (pulled, cuts) = (self.pulled.get(box_at.row())?, self.cuts.get(box_at.row())?);
        side.straight_first(|push| {
            let is_cut = || self.has_cuts && box_at.is_in(cuts.between(side, push));
            (box_at.is_in(pulled[push.index()]) && !is_cut()).then_some(push)
        })
    }
}
