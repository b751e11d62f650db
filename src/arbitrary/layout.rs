//! Turns a fuzzer's bytes into floor plans worth solving. Raw bits give a large map only noise, in
//! which hardly any route is long.
//!
//! Nothing here comes from the crate, so that its own fuzz targets can make their maps with it.

use ::arbitrary::{Result, Unstructured};

/// A yes or no for each cell of a map of up to 32 by 32.
#[derive(Clone, Copy)]
pub struct Plane([u32; 32]);

impl Plane {
    const EMPTY: Self = Self([0; 32]);

    fn from_fn(rows: u8, cols: u8, mut value: impl FnMut(u8, u8) -> bool) -> Self {
        let mut plane = Self::EMPTY;
        cells(rows, cols).for_each(|(row, col)| plane.set(row, col, value(row, col)));
        plane
    }

    pub fn get(&self, row: u8, col: u8) -> bool {
        let word = self.0.get(usize::from(row));
        word.is_some_and(|word| word.unbounded_shr(col.into()) & 1 != 0)
    }

    fn set(&mut self, row: u8, col: u8, value: bool) {
        if let Some(word) = self.0.get_mut(usize::from(row)) {
            let bit = 1u32.unbounded_shl(col.into());
            *word = if value { *word | bit } else { *word & !bit };
        }
    }

    /// A few single edits, which let a fuzzer refine a plan that came from dice.
    fn retouch(&mut self, u: &mut Unstructured<'_>, rows: u8, cols: u8) -> Result<()> {
        for _ in 0..u.int_in_range(0..=7)? {
            let (row, col) = (u.int_in_range(0..=rows - 1)?, u.int_in_range(0..=cols - 1)?);
            self.set(row, col, !self.get(row, col));
        }
        Ok(())
    }
}

fn cells(rows: u8, cols: u8) -> impl Iterator<Item = (u8, u8)> + Clone {
    (0..rows).flat_map(move |row| (0..cols).map(move |col| (row, col)))
}

/// Stretches two bytes of input over a whole map.
struct Dice(u32);

impl Dice {
    fn new(u: &mut Unstructured<'_>) -> Result<Self> {
        Ok(Self(u.arbitrary::<u16>()?.into()))
    }

    fn below(&mut self, bound: u8) -> u8 {
        self.0 = self.0.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        (((self.0 >> 16) * u32::from(bound)) >> 16) as u8
    }

    fn sixteenths(&mut self, chance: u8) -> bool {
        self.below(16) < chance
    }
}

/// The floor of a grid. Each side is from 1 to 32.
pub fn floor(u: &mut Unstructured<'_>, rows: u8, cols: u8) -> Result<Plane> {
    let (style, amount) = (u.int_in_range(0..=3)?, u.int_in_range(0..=7)?);
    let mut dice = Dice::new(u)?;
    let mut floor = match style {
        0 if u16::from(rows) * u16::from(cols) <= 64 => spelled_out(u, rows, cols)?,
        1 => rooms(&mut dice, rows, cols, amount),
        2 => corridors(&mut dice, rows, cols, amount),
        _ => Plane::from_fn(rows, cols, |_, _| !dice.sixteenths(amount)),
    };
    floor.retouch(u, rows, cols)?;
    Ok(floor)
}

/// Two bits of input for each cell, so a quarter are walls and any small grid can appear.
fn spelled_out(u: &mut Unstructured<'_>, rows: u8, cols: u8) -> Result<Plane> {
    let mut floor = Plane::EMPTY;
    let mut bits = 0u8;
    for (index, (row, col)) in cells(rows, cols).enumerate() {
        bits = if index % 4 == 0 {
            u.arbitrary()?
        } else {
            bits >> 2
        };
        floor.set(row, col, bits & 3 != 3);
    }
    Ok(floor)
}

/// Straight walls across the map, with doors in them.
fn rooms(dice: &mut Dice, rows: u8, cols: u8, doors: u8) -> Plane {
    let mut lines = Plane::EMPTY;
    for axis in 0..2 {
        let mut line = 1 + dice.below(3);
        while line < 32 {
            lines.set(axis, line, true);
            line += 2 + dice.below(4);
        }
    }
    Plane::from_fn(rows, cols, |row, col| {
        !(lines.get(0, row) || lines.get(1, col)) || dice.sixteenths(2 + doors)
    })
}

/// A maze drawn in cells, with some walls knocked out.
fn corridors(dice: &mut Dice, rows: u8, cols: u8, gaps: u8) -> Plane {
    let tree = Passages::tree(dice, rows.div_ceil(2), cols.div_ceil(2));
    Plane::from_fn(rows, cols, |row, col| match (row % 2, col % 2) {
        (0, 0) => true,
        (0, _) => tree.right.get(row / 2, col / 2) || dice.sixteenths(gaps),
        (_, 0) => tree.down.get(row / 2, col / 2) || dice.sixteenths(gaps),
        _ => dice.sixteenths(gaps / 2),
    })
}

/// A yes or no for the wall right of each cell, and for the wall below it.
struct Passages {
    right: Plane,
    down: Plane,
}

impl Passages {
    fn scattered(dice: &mut Dice, rows: u8, cols: u8, chance: u8) -> Self {
        Self {
            right: Plane::from_fn(rows, cols, |_, _| dice.sixteenths(chance)),
            down: Plane::from_fn(rows, cols, |_, _| dice.sixteenths(chance)),
        }
    }

    /// One winding way between any two cells. Each cell in turn, if it is not in the tree yet,
    /// joins a neighbour that is, and then wanders until it is boxed in.
    fn tree(dice: &mut Dice, rows: u8, cols: u8) -> Self {
        let mut tree = Self::scattered(dice, rows, cols, 0);
        let mut joined = Plane::EMPTY;
        for (row, col) in cells(rows, cols) {
            if joined.get(row, col) {
                continue;
            }
            let mut at = (row, col);
            if let Some(next) = pick_neighbor(dice, at, |(row, col)| joined.get(row, col)) {
                tree.open(at, next);
            }
            loop {
                joined.set(at.0, at.1, true);
                let is_new = |(row, col)| row < rows && col < cols && !joined.get(row, col);
                let Some(next) = pick_neighbor(dice, at, is_new) else {
                    break;
                };
                tree.open(at, next);
                at = next;
            }
        }
        tree
    }

    fn open(&mut self, a: (u8, u8), b: (u8, u8)) {
        let (row, col) = a.min(b);
        let plane = if a.0 == b.0 {
            &mut self.right
        } else {
            &mut self.down
        };
        plane.set(row, col, true);
    }
}

fn pick_neighbor(
    dice: &mut Dice,
    (row, col): (u8, u8),
    is_wanted: impl Fn((u8, u8)) -> bool,
) -> Option<(u8, u8)> {
    let (up, left) = (row.wrapping_sub(1), col.wrapping_sub(1));
    let around = [(up, col), (row, col + 1), (row + 1, col), (row, left)];
    let mut wanted = around.into_iter().filter(|&cell| is_wanted(cell));
    let choice = dice.below(wanted.clone().count() as u8);
    wanted.nth(choice.into())
}

/// Which walls of a maze are open, and which of them all are not known yet.
pub struct MazeWalls {
    open: Passages,
    unknown: Passages,
}

impl MazeWalls {
    /// Whether the wall below a cell, or else right of it, is open. `None` if it is not known.
    pub fn is_open(&self, row: u8, col: u8, is_below: bool) -> Option<bool> {
        let get = |Passages { right, down }: &_| if is_below { down } else { right }.get(row, col);
        (!get(&self.unknown)).then(|| get(&self.open))
    }
}

/// The inner walls of a maze. Each side is from 1 to 32.
pub fn maze_walls(u: &mut Unstructured<'_>, rows: u8, cols: u8) -> Result<MazeWalls> {
    let (is_tree, gaps) = (u.arbitrary::<bool>()?, *u.choose(&[0, 1, 2, 4, 7])?);
    let unsensed = *u.choose(&[0, 0, 1, 4, 12])?;
    let mut dice = Dice::new(u)?;
    let base = if is_tree {
        Passages::tree(&mut dice, rows, cols)
    } else {
        Passages::scattered(&mut dice, rows, cols, 10)
    };
    let mut loosen = |plane: Plane| {
        let is_open = |row, col| plane.get(row, col) || dice.sixteenths(gaps);
        let mut plane = Plane::from_fn(rows, cols, is_open);
        plane.retouch(u, rows, cols).map(|()| plane)
    };
    let (right, down) = (loosen(base.right)?, loosen(base.down)?);
    Ok(MazeWalls {
        open: Passages { right, down },
        unknown: Passages::scattered(&mut dice, rows, cols, unsensed),
    })
}

/// A price: mostly small, so that different routes tie, and often 0 or the largest.
pub fn price(u: &mut Unstructured<'_>) -> Result<u16> {
    Ok(match u.int_in_range(0..=7)? {
        0 => 1,
        1 => 0,
        2 => u16::MAX,
        3 => u.arbitrary()?,
        4 => u.int_in_range(0..=255)?,
        _ => u.int_in_range(1..=10)?,
    })
}
