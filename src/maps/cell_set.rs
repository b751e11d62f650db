//! A set of cells, one bit each.

use super::assert_capacity;
use super::nearest_by;
use crate::error::InputError;
use crate::geometry::Pos;
use crate::row::Row;
use core::fmt;
use core::ops::{BitAndAssign, BitOrAssign, SubAssign};

/// A set of cells, such as goals or boxes, within `ROWS` rows and `COLS` columns. Its
/// capacity is given as a [`Grid`](super::Grid)'s is.
///
/// ```
/// use gridstep::{CellSet, Pos};
///
/// let mut goals: CellSet = CellSet::of(&[Pos::new(7, 8)])?;
/// goals.insert(Pos::new(7, 7))?;
/// assert!(goals.iter().eq([Pos::new(7, 7), Pos::new(7, 8)]));
///
/// goals -= &CellSet::of(&[Pos::new(7, 7)])?;
/// assert!(goals.into_iter().eq([Pos::new(7, 8)]));
/// # Ok::<(), gridstep::InputError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct CellSet<const ROWS: usize = 20, const COLS: usize = ROWS, const WORDS: usize = 1> {
    pub(crate) rows: [Row<WORDS>; ROWS],
}

impl<const ROWS: usize, const COLS: usize, const WORDS: usize> CellSet<ROWS, COLS, WORDS> {
    /// The empty set.
    pub const fn new() -> Self {
        const { assert_capacity::<ROWS, COLS, WORDS>() };
        Self {
            rows: [Row::EMPTY; ROWS],
        }
    }

    /// The set of `cells`.
    ///
    /// # Errors
    /// [`InputError::OffMap`] for a cell beyond the capacity.
    pub const fn of(mut cells: &[Pos]) -> Result<Self, InputError> {
        const { assert_capacity::<ROWS, COLS, WORDS>() };
        let mut set = Self::new();
        while let [cell, rest @ ..] = cells {
            if let Err(error) = set.insert(*cell) {
                return Err(error);
            }
            cells = rest;
        }
        Ok(set)
    }

    /// Adds `pos`, and says whether it is new to the set.
    ///
    /// # Errors
    /// [`InputError::OffMap`] if `pos` is beyond the capacity.
    #[cfg_attr(target_arch = "avr", inline(never))]
    pub const fn insert(&mut self, pos: Pos) -> Result<bool, InputError> {
        if pos.row as usize >= ROWS || pos.col as usize >= COLS {
            return Err(InputError::OffMap(pos));
        }
        let is_new = !self.contains(pos);
        if is_new {
            self.rows[pos.row as usize].toggle(pos.col);
        }
        Ok(is_new)
    }

    /// Takes `pos` out, and says whether it was in the set.
    pub const fn remove(&mut self, pos: Pos) -> bool {
        let was_present = self.contains(pos);
        if (pos.row as usize) < ROWS && was_present {
            self.rows[pos.row as usize].toggle(pos.col);
        }
        was_present
    }

    /// Whether `pos` is in the set.
    #[inline]
    pub const fn contains(&self, pos: Pos) -> bool {
        (pos.row as usize) < ROWS && self.rows[pos.row as usize].has(pos.col)
    }

    /// The number of cells.
    pub const fn len(&self) -> usize {
        let (mut row, mut count) = (0, 0);
        while row < ROWS {
            count += self.rows[row].len();
            row += 1;
        }
        count
    }

    /// Whether the set has no cell.
    pub const fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The cells in reading order.
    pub fn iter(&self) -> impl Iterator<Item = Pos> + Clone {
        self.into_iter()
    }

    /// Takes every cell out.
    pub const fn clear(&mut self) {
        for_each_row!(row, { self.rows[row] = Row::EMPTY });
    }

    /// The cells that are in either set. `|=` does this in place.
    #[must_use]
    pub const fn union(&self, other: &Self) -> Self {
        let mut rows = self.rows;
        for_each_row!(row, { rows[row] = rows[row].union(other.rows[row]) });
        Self { rows }
    }

    /// The cells that are in both sets. `&=` does this in place.
    #[must_use]
    pub const fn intersection(&self, other: &Self) -> Self {
        let mut rows = self.rows;
        for_each_row!(row, { rows[row] = rows[row].intersection(other.rows[row]) });
        Self { rows }
    }

    /// The cells that are not in `other`. `-=` does this in place.
    #[must_use]
    pub const fn difference(&self, other: &Self) -> Self {
        let mut rows = self.rows;
        for_each_row!(row, { rows[row] = rows[row].without(other.rows[row]) });
        Self { rows }
    }

    /// The cell nearest to `pos` in a straight line, or `None` if the set is empty. Of several, it
    /// is the first in reading order. `pos` may be anywhere.
    pub fn nearest(&self, pos: Pos) -> Option<Pos> {
        nearest_by(self.rows.iter().copied(), pos, Pos::squared_distance)
    }

    /// A row beyond the capacity is empty.
    #[inline(always)]
    pub(super) const fn row(&self, row: usize) -> Row<WORDS> {
        if row < ROWS {
            self.rows[row]
        } else {
            Row::EMPTY
        }
    }
}

macro_rules! in_place {
    ($trait:ident $method:ident, $on_rows:ident) => {
        impl<const ROWS: usize, const COLS: usize, const WORDS: usize> $trait<&Self>
            for CellSet<ROWS, COLS, WORDS>
        {
            fn $method(&mut self, other: &Self) {
                for (cells, &other) in self.rows.iter_mut().zip(&other.rows) {
                    *cells = cells.$on_rows(other);
                }
            }
        }
    };
}

in_place!(BitOrAssign bitor_assign, union);
in_place!(BitAndAssign bitand_assign, intersection);
in_place!(SubAssign sub_assign, without);

impl<const ROWS: usize, const COLS: usize, const WORDS: usize> Default
    for CellSet<ROWS, COLS, WORDS>
{
    fn default() -> Self {
        Self::new()
    }
}

impl<const ROWS: usize, const COLS: usize, const WORDS: usize> fmt::Debug
    for CellSet<ROWS, COLS, WORDS>
{
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("{")?;
        for (index, pos) in self.iter().enumerate() {
            if index > 0 {
                f.write_str("; ")?;
            }
            write!(f, "{pos}")?;
        }
        f.write_str("}")
    }
}

#[cfg(feature = "defmt")]
impl<const ROWS: usize, const COLS: usize, const WORDS: usize> defmt::Format
    for CellSet<ROWS, COLS, WORDS>
{
    fn format(&self, f: defmt::Formatter<'_>) {
        defmt::write!(f, "{}", defmt::Debug2Format(self));
    }
}
