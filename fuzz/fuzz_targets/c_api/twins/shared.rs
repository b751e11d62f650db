//! The structs that several kinds of call use, each with its twin.

use super::compare::{WRONG_MAP, Wanted};
use crate::calls::Owned;
use gridstep::{CellSet, Grid, Maze};
use gridstep_c::*;

/// A struct for C, and what it must hold.
pub struct Twin<C, R> {
    pub memory: Owned<C>,
    pub rust: R,
}

impl<C, R> Twin<C, R> {
    pub fn new(init: unsafe extern "C" fn(*mut C, usize, u32) -> gridstep_status, rust: R) -> Self {
        let mut memory = Owned::painted(0x5A);
        memory.init(init);
        Self { memory, rust }
    }

    pub fn split(&mut self) -> (*mut C, &mut R) {
        (self.memory.pointer(), &mut self.rust)
    }
}

#[allow(clippy::large_enum_variant)]
#[derive(Clone)]
pub enum AnyMap {
    Grid(Grid),
    Maze(Maze),
}

impl AnyMap {
    pub fn grid(&self) -> Wanted<&Grid> {
        match self {
            Self::Grid(grid) => Ok(grid),
            Self::Maze(_) => Err(WRONG_MAP),
        }
    }
}

/// Evaluates `$body` with `$map` bound to the grid, or to a view of the maze.
macro_rules! viewed {
    ($map:ident, $unknown:expr => $body:expr) => {
        match (&*$map, $unknown) {
            (AnyMap::Grid($map), _) => $body,
            (AnyMap::Maze(maze), unknown) => {
                let $map = &maze.view(unknown);
                $body
            }
        }
    };
}
pub(super) use viewed;

/// What all the calls share. The solvers' calls read the first set, and write the second.
pub struct Shared {
    pub sets: [Twin<gridstep_cell_set, CellSet>; 2],
    pub map: Twin<gridstep_map, AnyMap>,
    pub explorer: Twin<gridstep_explorer, gridstep::Explorer>,
}
