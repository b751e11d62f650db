//! Lets another solver say which run is best.
//!
//! Its search is far dearer than a flood. So the mouse first looks at the run with the fewest moves,
//! which settles most of the walls that matter, and asks only once that run has no unseen wall.

use super::walls::Walls;
use super::{Advice, Mouse, Stage};
use crate::error::InputError;
use crate::geometry::{Costs, Direction, Pose};
use crate::maps::{CellSet, Grid, MazeView, Unknown, Wall};
use crate::solvers::{HeadingWalker, Racer, RunTimes, Search};
use core::task::Poll;

/// A solver that a [`Mouse`] can borrow, to choose its run: a [`Racer`] with its [`RunTimes`], or a
/// [`HeadingWalker`] with its [`Costs`]. The trait is sealed.
pub trait Judge<const ROWS: usize, const COLS: usize>:
    Search<Grid<ROWS, COLS>, Step = Direction>
{
    /// What it judges by.
    type Prices;

    /// Starts its search for the best run. Only a mouse needs this.
    #[doc(hidden)]
    fn start_run(
        &mut self,
        maze: &MazeView<'_, ROWS, COLS>,
        start: Pose,
        goals: &CellSet<ROWS, COLS>,
        prices: &Self::Prices,
    ) -> Result<(), InputError>;
}

impl<const ROWS: usize, const COLS: usize> Judge<ROWS, COLS> for Racer<ROWS, COLS> {
    type Prices = RunTimes;

    fn start_run(
        &mut self,
        maze: &MazeView<'_, ROWS, COLS>,
        start: Pose,
        goals: &CellSet<ROWS, COLS>,
        times: &RunTimes,
    ) -> Result<(), InputError> {
        self.start(maze, start.pos, goals, times)
    }
}

impl<const ROWS: usize, const COLS: usize> Judge<ROWS, COLS> for HeadingWalker<ROWS, COLS> {
    type Prices = Costs;

    fn start_run(
        &mut self,
        maze: &MazeView<'_, ROWS, COLS>,
        start: Pose,
        goals: &CellSet<ROWS, COLS>,
        costs: &Costs,
    ) -> Result<(), InputError> {
        self.start(maze, start.pos, Some(start.heading), goals, *costs)
    }
}

impl<const ROWS: usize, const COLS: usize> Mouse<ROWS, COLS> {
    /// As [`step`](Self::step), but the best run is the one that `judge` finds at these `prices`.
    /// After [`Advice::Ready`], have it find that run on [`maze`](Self::maze), with unknown walls closed.
    ///
    /// Pass the same prices each time, or call [`begin`](Self::begin) when they change. The judge is
    /// yours again between steps.
    ///
    /// # Errors
    /// As for [`step`](Self::step).
    pub fn step_with<J: Judge<ROWS, COLS>>(
        &mut self,
        judge: &mut J,
        prices: &J::Prices,
        pose: Pose,
        left: Wall,
        front: Wall,
        right: Wall,
    ) -> Result<Advice, InputError> {
        self.start_step(pose, left, front, right)?;
        loop {
            if let Poll::Ready(advice) = self.think_with(judge, prices, u16::MAX)? {
                return Ok(advice);
            }
        }
    }

    /// As [`resume`](Self::resume), for a step like those of [`step_with`](Self::step_with). Leave the
    /// judge alone until it is `Ready`.
    ///
    /// # Errors
    /// As for [`resume`](Self::resume).
    pub fn resume_with<J: Judge<ROWS, COLS>>(
        &mut self,
        judge: &mut J,
        prices: &J::Prices,
        slices: u16,
    ) -> Result<Poll<Advice>, InputError> {
        self.think_for(slices, |mouse| mouse.think_with(judge, prices, 1))
    }

    /// One piece of a step, in which the judge may take `slices`.
    #[inline(never)]
    fn think_with<J: Judge<ROWS, COLS>>(
        &mut self,
        judge: &mut J,
        prices: &J::Prices,
        slices: u16,
    ) -> Result<Poll<Advice>, InputError> {
        let is_sure_of_moves = match self.stage {
            Stage::ProveRun => !self.flood.is_run_unseen,
            stage => stage == Stage::GoHome,
        };
        if self.stage == Stage::Judging {
            self.hear(judge, slices);
        } else if is_sure_of_moves && !self.is_judged {
            self.ask(judge, prices)?;
        } else {
            return Ok(self.think());
        }
        Ok(Poll::Pending)
    }

    /// Out of line, so that the copy of the maze is on the stack only here.
    #[inline(never)]
    fn ask<J: Judge<ROWS, COLS>>(
        &mut self,
        judge: &mut J,
        prices: &J::Prices,
    ) -> Result<(), InputError> {
        let (maze, mut goals) = (self.maze(), CellSet::new());
        for pos in self.walls.extent.positions() {
            if self.walls.is_goal(Walls::<ROWS, COLS>::cell(pos)) {
                goals.insert(pos)?;
            }
        }
        judge.start_run(&maze.view(Unknown::Open), self.start, &goals, prices)?;
        self.flood.slots.drop_run();
        self.flood.discard();
        (self.stage, self.run_end) = (Stage::Judging, self.start.pos);
        Ok(())
    }

    /// Goes on with the judge's search, or takes down one move of its run.
    fn hear(&mut self, judge: &mut impl Judge<ROWS, COLS>, slices: u16) {
        // It has its own copy of the walls, and each move is checked here.
        let any_map = const { &Grid::open() };
        let cell = Walls::<ROWS, COLS>::cell(self.run_end);
        if judge.resume(any_map, slices) == Ok(Poll::Pending) {
            return;
        }
        match judge.next_step(any_map) {
            Ok(Some(way)) if !self.walls.get(cell, way).is_closed() => {
                self.flood.hope_for(&self.walls, cell, way);
                self.run_end = self.run_end.ahead(way);
            }
            Ok(None) if self.walls.is_goal(cell) => {
                (self.stage, self.is_judged) = (Stage::ProveRun, true)
            }
            // There is no way, which the flood will doubt, or the judge was used meanwhile.
            _ => self.think_again(),
        }
    }
}
