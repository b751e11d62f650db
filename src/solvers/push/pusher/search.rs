//! The search for the fewest pushes, from its cheapest stage to its dearest.
//!
//! ```text
//! give up if the box is trapped, or the player cannot walk to it
//! stop if there is a direct plan
//! flood the walls, to find the cuts
//! pull the box back from the target, level by level
//! ```

use super::direct::find_direct_plan;
use super::levels::Levels;
use super::tables::Tables;
use super::trap::is_trapped;
use crate::cell::Cell;
use crate::geometry::{BoxTask, Direction, Pos};
use crate::maps::{Floor, Grid};
use crate::solvers::push::legs::{Planner, copy_floor};
use crate::solvers::push::walls::WallFlood;
use crate::solvers::shared::answer::Outcome;
use crate::solvers::shared::{Budget, Run, Work};
use crate::solvers::walk::walker::DetourSearch;
use core::task::{Poll, ready};

/// The stage in hand. No two are needed at once, so they share their memory.
///
/// With no padding after the tag, a new stage is zeroed in place, and never built on the stack.
#[derive(Clone)]
#[repr(u32)]
enum Stage<const ROWS: usize> {
    /// The walk to the box, and after the search each walk of the plan. It is the all-zero value.
    Walk(DetourSearch<ROWS>),
    Flood(WallFlood<ROWS>),
    Pull(Levels<ROWS>),
}

impl<const ROWS: usize> Stage<ROWS> {
    const WALK: Self = Self::Walk(DetourSearch::new());
}

/// The state of one search.
#[derive(Clone)]
#[repr(C)]
pub(super) struct PullSearch<const ROWS: usize, const COLS: usize> {
    has_begun: bool,
    player: Pos,
    pub(super) tables: Tables<ROWS>,
    stage: Stage<ROWS>,
}

impl<const ROWS: usize, const COLS: usize> PullSearch<ROWS, COLS> {
    pub(super) const fn new() -> Self {
        Self {
            has_begun: false,
            player: Pos::new(0, 0),
            stage: Stage::WALK,
            tables: Tables::NEW,
        }
    }

    #[inline]
    pub(super) fn start(&mut self, grid: &Grid<ROWS, COLS>, task: BoxTask) {
        let tables = &mut self.tables;
        copy_floor(grid, &mut tables.floor);
        (tables.box_start, tables.target) = (task.box_at.into(), task.target.into());
        (tables.rows, self.player, self.has_begun) = (grid.rows(), task.player, false);
    }

    /// The fewest detours, or `None` if there is no plan.
    #[inline(never)]
    fn detours(&mut self, budget: &mut Budget) -> Poll<Option<u16>> {
        let (box_start, target) = self.box_ends();
        if !self.has_begun {
            ready!(budget.spend(Work::SLICE));
            if box_start == target {
                return Poll::Ready(Some(0));
            }
            if is_trapped(self.floor(), box_start, target) {
                return Poll::Ready(None);
            }
            self.start_walk_to_box();
            self.has_begun = true;
        }
        if let Stage::Walk(_) = self.stage {
            let Some(side) = ready!(self.players_side(budget)) else {
                return Poll::Ready(None);
            };
            ready!(budget.spend(Work::SLICE));
            self.tables.players_side = side;
            if find_direct_plan(&mut self.tables) {
                return Poll::Ready(Some(0));
            }
            self.stage = Stage::Flood(WallFlood::NEW);
            if let Stage::Flood(walls) = &mut self.stage {
                self.tables.start_cutting(walls);
            }
        }
        let tables = &mut self.tables;
        if let Stage::Flood(walls) = &mut self.stage {
            ready!(tables.go_on_cutting(walls, budget));
            self.stage = Stage::Pull(Levels::NEW);
            if let Stage::Pull(levels) = &mut self.stage {
                levels.start(tables);
            }
        }
        match &mut self.stage {
            Stage::Pull(levels) => levels.resume(tables, budget),
            _ => Poll::Ready(None),
        }
    }

    #[inline(always)]
    pub(super) fn start_walk_to_box(&mut self) {
        self.start_walking(None, self.player, self.tables.box_start);
    }

    /// Goes on with that walk. A shortest route from the box to the player leaves by a side in reach.
    #[inline(always)]
    pub(super) fn players_side(&mut self, budget: &mut Budget) -> Poll<Option<Direction>> {
        let run = self.walk_on(self.tables.box_start.into(), Direction::Up, budget);
        run.map(|run| Some(run?.step.opposite()))
    }

    #[inline(never)]
    fn start_walking(&mut self, obstacle: Option<Pos>, to: Pos, from: Cell) {
        if !matches!(self.stage, Stage::Walk(_)) {
            self.stage = Stage::WALK;
        }
        if let Stage::Walk(walk) = &mut self.stage {
            walk.start(self.tables.floor(), obstacle, to, from.into());
        }
    }
}

impl<const ROWS: usize, const COLS: usize> Planner for PullSearch<ROWS, COLS> {
    #[inline(always)]
    fn total(&mut self, budget: &mut Budget) -> Poll<Outcome> {
        let detours = ready!(self.detours(budget));
        let distance = self.tables.box_start.manhattan(self.tables.target);
        Poll::Ready(Ok(detours.map(|detours| distance + 2 * u32::from(detours))))
    }

    #[inline(always)]
    fn floor(&self) -> Floor<'_> {
        self.tables.floor()
    }

    #[inline(always)]
    fn box_ends(&self) -> (Cell, Cell) {
        (self.tables.box_start, self.tables.target)
    }

    #[inline(always)]
    fn push_from(&self, box_at: Cell, last: Option<Direction>) -> Option<Direction> {
        (self.tables).best_push(box_at, last.unwrap_or(self.tables.players_side))
    }

    #[inline(always)]
    fn start_walk(&mut self, player: Cell, box_at: Cell, _: Option<Direction>, push: Direction) {
        self.start_walking(Some(box_at.into()), box_at.behind(push).into(), player);
    }

    #[inline(never)]
    fn walk_on(
        &mut self,
        at: Pos,
        last: Direction,
        budget: &mut Budget,
    ) -> Poll<Option<Run<Direction>>> {
        let (Stage::Walk(walk), floor) = (&mut self.stage, self.tables.floor()) else {
            return Poll::Ready(None);
        };
        let moves = ready!(walk.resume(floor, budget));
        Poll::Ready(moves.and_then(|_| walk.run_downhill(floor, at, last)))
    }
}
