//! A set of cells, one bit each.

use super::{Footprint, assert_capacity};
use crate::avr::out_of_line_on_avr;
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

    out_of_line_on_avr!(
        /// Adds `pos`, and says whether it is new to the set.
        ///
        /// # Errors
        /// [`InputError::OffMap`] if `pos` is beyond the capacity.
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
    );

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

    /// All that `footprint` covers when it stands on each cell in turn, within the capacity.
    ///
    /// ```
    /// use gridstep::{CellSet, Footprint, Pos};
    ///
    /// let beacon: CellSet = CellSet::of(&[Pos::new(0, 5)])?;
    /// assert_eq!(beacon.grown(Footprint::Diamond(1)).len(), 4);
    /// assert_eq!(beacon.grown(Footprint::Square(1)).len(), 6);
    /// # Ok::<(), gridstep::InputError>(())
    /// ```
    #[must_use]
    pub const fn grown(&self, footprint: Footprint) -> Self {
        footprint.sweep::<false, ROWS, COLS, WORDS>(self)
    }

    /// One row, in `COLS.div_ceil(8)` bytes. Column `c` is bit `c % 8` of byte `c / 8`, as
    /// `to_le_bytes` has the bits of any integer. A row beyond the capacity is all 0.
    pub fn row_bits(&self, row: u8) -> impl ExactSizeIterator<Item = u8> + Clone {
        self.row(row.into()).bytes(COLS as u8)
    }

    /// Replaces one row with bits as [`row_bits`](Self::row_bits) gives them. Missing bytes are 0,
    /// and the spare bits in the last column's byte are ignored.
    ///
    /// # Errors
    /// [`InputError::OffMap`] if `row` is beyond the capacity, or a later byte has a bit set.
    pub const fn set_row_bits(&mut self, row: u8, bits: &[u8]) -> Result<(), InputError> {
        self.set_row_within(Pos::new(ROWS as u8, COLS as u8), row, bits)
    }

    pub(super) const fn set_row_within(
        &mut self,
        end: Pos,
        row: u8,
        bits: &[u8],
    ) -> Result<(), InputError> {
        let cells = match self.rows.split_at_mut_checked(row as usize) {
            Some((_, [cells, ..])) if row < end.row => cells,
            _ => return Err(InputError::OffMap(Pos::new(row, 0))),
        };
        let mut index = end.col.div_ceil(8) as usize;
        while index < bits.len() {
            if bits[index] != 0 {
                let first = if index < 32 { index as u8 * 8 } else { u8::MAX };
                let col = first.saturating_add(bits[index].trailing_zeros() as u8);
                return Err(InputError::OffMap(Pos::new(row, col)));
            }
            index += 1;
        }
        *cells = Row::from_bytes(bits).intersection(Row::left_of(end.col));
        Ok(())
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

/// The first cell of `rows` that has the least `distance` to `pos`. That must grow with the columns
/// between the two, so that a row has only two cells to try.
#[inline]
pub(crate) fn nearest_by<const WORDS: usize>(
    rows: impl Iterator<Item = Row<WORDS>>,
    pos: Pos,
    distance: impl Fn(Pos, Pos) -> u32,
) -> Option<Pos> {
    let (left, mut nearest, mut least) = (Row::left_of(pos.col), None, u32::MAX);
    for (row, cells) in rows.enumerate() {
        if cells.is_empty() {
            continue;
        }
        for col in [(cells & left).last(), cells.without(left).first()] {
            if let Some(cell) = col.map(|col| Pos::new(row as u8, col))
                && distance(cell, pos) < least
            {
                (nearest, least) = (Some(cell), distance(cell, pos));
            }
        }
    }
    nearest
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
