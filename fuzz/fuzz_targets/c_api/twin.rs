//! Memory as a C caller has it, and the structs that many kinds of call share.

use crate::compare::{Status, WRONG_MAP, Wanted};
use gridstep::{CellSet, Explorer, Grid, Maze, Pos, Unknown};
use gridstep_c::*;
use std::mem::MaybeUninit;

pub type Init<C> = unsafe extern "C" fn(*mut C, usize, u32) -> gridstep_status;

/// What a struct that has only been painted must give.
pub const PAINTED: Wanted = Err(Status(GRIDSTEP_ERROR_NOT_INITIALIZED));

/// A struct for C, and what it must hold.
pub struct Twin<C, R> {
    /// An allocation of its own, so that AddressSanitizer sees a write past its end.
    memory: Box<MaybeUninit<C>>,
    init: Init<C>,
    pub rust: R,
}

impl<C, R> Twin<C, R> {
    pub fn new(init: Init<C>, rust: R) -> Self {
        let memory = Box::new_uninit();
        let mut twin = Self { memory, init, rust };
        twin.paint(0xA5);
        twin.init();
        twin
    }

    pub fn paint(&mut self, byte: u8) {
        unsafe { self.memory.as_mut_ptr().write_bytes(byte, 1) };
    }

    pub fn init(&mut self) {
        let status = unsafe { (self.init)(self.split().0, size_of::<C>(), GRIDSTEP_ABI) };
        assert_eq!(status, GRIDSTEP_OK);
    }

    pub fn split(&mut self) -> (*mut C, &mut R) {
        (self.memory.as_mut_ptr(), &mut self.rust)
    }
}

#[allow(clippy::large_enum_variant)]
#[derive(Clone)]
pub enum AnyMap {
    Grid(Grid),
    Maze(Maze, Unknown),
}

impl From<Maze> for AnyMap {
    fn from(maze: Maze) -> Self {
        Self::Maze(maze, Unknown::Closed)
    }
}

impl AnyMap {
    pub fn grid(&mut self) -> Wanted<&mut Grid> {
        match self {
            Self::Grid(grid) => Ok(grid),
            Self::Maze(..) => Err(WRONG_MAP),
        }
    }

    pub fn maze(&mut self) -> Wanted<(&mut Maze, &mut Unknown)> {
        match self {
            Self::Grid(_) => Err(WRONG_MAP),
            Self::Maze(maze, unknown) => Ok((maze, unknown)),
        }
    }

    /// The rule of a solve that is given none.
    pub fn unknown(&self) -> Unknown {
        match self {
            Self::Grid(_) => Unknown::Closed,
            Self::Maze(_, unknown) => *unknown,
        }
    }
}

/// Evaluates `$body` with `$map` bound to the grid, or to a view of the maze.
macro_rules! viewed {
    ($map:ident, $unknown:expr => $body:expr) => {
        match (&*$map, $unknown) {
            ($crate::twin::AnyMap::Grid($map), _) => $body,
            ($crate::twin::AnyMap::Maze(maze, _), unknown) => {
                let $map = &maze.view(unknown);
                $body
            }
        }
    };
}

/// The solvers' calls read the first set, and write the second.
pub struct Shared {
    pub sets: [Twin<gridstep_cell_set, CellSet>; 2],
    pub map: Twin<gridstep_map, AnyMap>,
    pub explorer: Twin<gridstep_explorer, Explorer>,
}

impl Shared {
    /// With a small grid and a goal, so that a first call can solve.
    pub fn new() -> Self {
        let mut shared = Self {
            sets: [(); 2].map(|()| Twin::new(gridstep_cell_set_init_checked, CellSet::new())),
            map: Twin::new(gridstep_map_init_checked, AnyMap::Grid(Grid::open())),
            explorer: Twin::new(gridstep_explorer_init_checked, Explorer::new()),
        };
        let ((c_map, map), (c_goals, goals)) = (shared.map.split(), shared.sets[0].split());
        let goal = Pos::new(3, 3);
        same!(gridstep_map_make_grid(c_map, 4, 4) => map.grid()?.reset(4, 4)?);
        same!(gridstep_cell_set_insert(c_goals, goal.into()) => goals.insert(goal)?);
        shared
    }
}
