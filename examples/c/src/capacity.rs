//! The capacity of this build, and the library's types at it.
//!
//! Grids, sets and the solvers that take large maps have all of it. Mazes and the other solvers
//! are *small*: they stop at 32 a side. Up to there the two are the same, and nothing is copied.

use core::mem::MaybeUninit;
use gridstep::InputError;

pub(crate) const ROWS: usize = side(option_env!("GRIDSTEP_ROWS"));
pub(crate) const COLS: usize = side(option_env!("GRIDSTEP_COLS"));
pub(crate) const WORDS: usize = gridstep::words(COLS);

pub(crate) const SMALL_ROWS: usize = small_side(ROWS);
pub(crate) const SMALL_COLS: usize = small_side(COLS);
const IS_SMALL: bool = ROWS == SMALL_ROWS && COLS == SMALL_COLS;

pub(crate) type Grid = gridstep::Grid<ROWS, COLS, WORDS>;
pub(crate) type Cells = gridstep::CellSet<ROWS, COLS, WORDS>;
pub(crate) type SmallGrid = gridstep::Grid<SMALL_ROWS, SMALL_COLS>;
pub(crate) type SmallCells = gridstep::CellSet<SMALL_ROWS, SMALL_COLS>;
pub(crate) type Maze = gridstep::Maze<SMALL_ROWS, SMALL_COLS>;
pub(crate) type Walker = gridstep::Walker<ROWS, COLS, WORDS>;
pub(crate) type Pusher = gridstep::Pusher<SMALL_ROWS, SMALL_COLS>;
pub(crate) type HeadingWalker = gridstep::HeadingWalker<SMALL_ROWS, SMALL_COLS>;
pub(crate) type HeadingPusher = gridstep::HeadingPusher<SMALL_ROWS, SMALL_COLS>;
pub(crate) type Mouse = gridstep::Mouse<SMALL_ROWS, SMALL_COLS>;
pub(crate) type Racer = gridstep::Racer<SMALL_ROWS, SMALL_COLS>;

/// A maze, as the solvers of the whole capacity see it.
pub(crate) type WideView<'a> = gridstep::WideView<'a, SMALL_ROWS, SMALL_COLS, ROWS, COLS, WORDS>;

const fn side(setting: Option<&str>) -> usize {
    let Some(digits) = setting else { return 20 };
    match usize::from_str_radix(digits, 10) {
        Ok(side @ 1..=32) => side,
        Ok(side @ 33..=255) if !cfg!(target_arch = "avr") => side,
        _ => panic!("gridstep: ROWS and COLS must each be from 1 to 255, or on AVR to 32"),
    }
}

const fn small_side(side: usize) -> usize {
    if side < 32 { side } else { 32 }
}

/// A grid or a set, which a small solver may be able to take.
pub(crate) trait Shrink: Sized {
    /// `Self`, if the capacity is small.
    type Small;

    fn shrunk(&self) -> Result<Self::Small, InputError>;

    /// Itself, or at a large capacity a copy in `spare`.
    #[inline(always)]
    fn small<'a>(
        &'a self,
        spare: &'a mut MaybeUninit<Self::Small>,
    ) -> Result<&'a Self::Small, InputError> {
        if IS_SMALL {
            // SAFETY: the two types are then the same.
            return Ok(unsafe { &*core::ptr::from_ref(self).cast() });
        }
        Ok(spare.write(self.shrunk()?))
    }
}

impl Shrink for Grid {
    type Small = SmallGrid;

    fn shrunk(&self) -> Result<SmallGrid, InputError> {
        let mut grid = SmallGrid::new(self.rows(), self.cols())?;
        for row in 0..self.rows() {
            grid.set_row_bits(row, &first_word(self.row_bits(row)))?;
        }
        Ok(grid)
    }
}

impl Shrink for Cells {
    type Small = SmallCells;

    fn shrunk(&self) -> Result<SmallCells, InputError> {
        let mut cells = SmallCells::new();
        for pos in self {
            cells.insert(pos)?;
        }
        Ok(cells)
    }
}

/// Stores a small solver's set in the caller's.
#[inline(always)]
pub(crate) fn widen(small: &SmallCells, cells: &mut Cells) {
    if IS_SMALL {
        // SAFETY: the two types are then the same.
        return cells.clone_from(unsafe { &*core::ptr::from_ref(small).cast() });
    }
    cells.clear();
    for row in 0..SMALL_ROWS as u8 {
        // A row of a small set fits.
        _ = cells.set_row_bits(row, &first_word(small.row_bits(row)));
    }
}

fn first_word(mut bits: impl Iterator<Item = u8>) -> [u8; 4] {
    core::array::from_fn(|_| bits.next().unwrap_or(0))
}
