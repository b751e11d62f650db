//! Growing a set of cells, and the walls of a grid, by a robot's outline.

use super::CellSet;
use crate::row::Row;

/// The cells that a robot covers round its own. The number is its radius: the cells that it reaches
/// to each side. So it is `2 * radius + 1` cells across, and a radius of 0 is one cell.
///
/// ```text
/// Square(3)   Round(3)   Diamond(3)
///  #######    .#####.     ...#...
///  #######    #######     ..###..
///  #######    #######     .#####.
///  ###o###    ###o###     ###o###
///  #######    #######     .#####.
///  #######    #######     ..###..
///  #######    .#####.     ...#...
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Footprint {
    /// A square with its sides along the rows and columns.
    Square(u8),
    /// Every cell that a disc overlaps, however little. Up to a radius of 2, that is the square.
    Round(u8),
    /// The cells within this many moves, if there were no walls.
    Diamond(u8),
}

impl Footprint {
    const fn radius(self) -> u8 {
        let (Self::Square(radius) | Self::Round(radius) | Self::Diamond(radius)) = self;
        radius
    }

    /// Whether it covers a cell this many rows and columns away, each from 1 to the radius.
    #[inline(always)]
    const fn covers(self, rows: u32, cols: u32) -> bool {
        match self {
            Self::Square(_) => true,
            // In half cells, from the robot's middle to that cell's nearest corner.
            Self::Round(radius) => {
                (2 * rows - 1).pow(2) + (2 * cols - 1).pow(2) < (2 * radius as u32 + 1).pow(2)
            }
            Self::Diamond(radius) => rows + cols <= radius as u32,
        }
    }

    /// The cells at which the footprint covers any of `cells`, or with `ALL`, only such cells.
    ///
    /// Rows further from its middle are no wider. So they are taken in from the middle outward, and
    /// what is there already spreads sideways each time that the footprint narrows.
    #[inline(always)]
    pub(super) const fn sweep<
        const ALL: bool,
        const ROWS: usize,
        const COLS: usize,
        const WORDS: usize,
    >(
        self,
        cells: &CellSet<ROWS, COLS, WORDS>,
    ) -> CellSet<ROWS, COLS, WORDS> {
        let mut swept = CellSet { rows: cells.rows };
        let (mut rows_away, mut cols_away) = (0, self.radius() as usize);
        loop {
            let is_last = rows_away == self.radius() as usize;
            rows_away += 1;
            while cols_away > 0 && (is_last || !self.covers(rows_away as u32, cols_away as u32)) {
                cols_away -= 1;
                for_each_row!(row, {
                    let here = swept.rows[row];
                    let beside = merge::<ALL, WORDS>(here.moved_left(), here.moved_right());
                    swept.rows[row] =
                        merge::<ALL, WORDS>(here, beside).intersection(Row::left_of(COLS as u8));
                });
            }
            if is_last {
                return swept;
            }
            for_each_row!(row, {
                let above = cells.row(row.wrapping_sub(rows_away));
                let both = merge::<ALL, WORDS>(above, cells.row(row + rows_away));
                swept.rows[row] = merge::<ALL, WORDS>(swept.rows[row], both);
            });
        }
    }
}

#[inline(always)]
const fn merge<const ALL: bool, const WORDS: usize>(a: Row<WORDS>, b: Row<WORDS>) -> Row<WORDS> {
    if ALL { a.intersection(b) } else { a.union(b) }
}
