//! A `DistanceField` and its map, of any capacity.

use super::Outcome;
use super::maps::{GridOrMaze, Maps, with_map};
use crate::checks::convert::{cells, pos, set_of};
use crate::checks::pace::Progress;
use crate::checks::puzzle::Puzzle;
use crate::reference::board::Cell;
use crate::{at_capacity, at_large_capacity};
use gridstep::{DistanceField, Grid, InputError, Map, NextMove, Pose};

pub trait FieldRig {
    fn load(&mut self, puzzle: &Puzzle);
    fn fill(&mut self, goals: &[Cell]) -> Result<(), InputError>;
    fn start(&mut self, goals: &[Cell]) -> Result<(), InputError>;
    fn resume(&mut self, slices: u16) -> Progress<()>;
    fn moves(&self, from: Cell) -> Outcome<u32>;
    fn next_move(&self, robot: Pose) -> Result<NextMove, InputError>;
    fn reachable(&self) -> Vec<Cell>;
}

/// A new field, with the puzzle's capacity and map.
pub fn field_for(puzzle: &Puzzle) -> Box<dyn FieldRig> {
    fn small<const R: usize, const C: usize>(puzzle: &Puzzle) -> Box<dyn FieldRig> {
        let map = GridOrMaze::<R, C>::of_puzzle(puzzle);
        Box::new((DistanceField::<R, C>::new(), map))
    }
    fn large<const R: usize, const C: usize, const W: usize>(puzzle: &Puzzle) -> Box<dyn FieldRig> {
        let grid = Grid::<R, C, W>::of_puzzle(puzzle);
        Box::new((DistanceField::<R, C, W>::new(), grid))
    }
    match puzzle.is_large() {
        true => at_large_capacity!(puzzle.capacity, large(puzzle)),
        false => at_capacity!(puzzle.capacity, small(puzzle)),
    }
}

impl<const R: usize, const C: usize, const W: usize, M> FieldRig for (DistanceField<R, C, W>, M)
where
    M: Maps<Grid: Map<R, C, W>>,
    for<'a> M::Maze<'a>: Map<R, C, W>,
{
    fn load(&mut self, puzzle: &Puzzle) {
        self.1 = M::of_puzzle(puzzle);
    }

    fn fill(&mut self, goals: &[Cell]) -> Result<(), InputError> {
        with_map!(self.1, map => self.0.fill(map, &set_of(goals)))
    }

    fn start(&mut self, goals: &[Cell]) -> Result<(), InputError> {
        with_map!(self.1, map => self.0.start(map, &set_of(goals)))
    }

    fn resume(&mut self, slices: u16) -> Progress<()> {
        with_map!(self.1, map => self.0.resume(map, slices))
    }

    fn moves(&self, from: Cell) -> Outcome<u32> {
        self.0.moves(pos(from))
    }

    fn next_move(&self, robot: Pose) -> Result<NextMove, InputError> {
        with_map!(self.1, map => self.0.next_move(map, robot))
    }

    fn reachable(&self) -> Vec<Cell> {
        cells(self.0.reachable())
    }
}
