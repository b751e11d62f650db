//! A maze for a solver of a larger capacity. The C package needs it, since it has one walker and
//! one field for both kinds of map. It is no part of the API.

use super::terrain::Corridors;
use super::{Map, MazeView, Openings, Sealed, Terrain};
use crate::geometry::{Direction, Pos};
use crate::row::Row;

/// A view of a maze of capacity `R` by `C`, as a map of capacity `ROWS` by `COLS`.
#[derive(Debug)]
pub struct WideView<
    'a,
    const R: usize,
    const C: usize,
    const ROWS: usize,
    const COLS: usize,
    const WORDS: usize,
>(pub MazeView<'a, R, C>);

impl<const R: usize, const C: usize, const ROWS: usize, const COLS: usize, const WORDS: usize>
    Map<ROWS, COLS, WORDS> for WideView<'_, R, C, ROWS, COLS, WORDS>
{
    #[inline(always)]
    fn rows(&self) -> u8 {
        self.0.rows()
    }

    #[inline(always)]
    fn cols(&self) -> u8 {
        self.0.cols()
    }
}

impl<const R: usize, const C: usize, const ROWS: usize, const COLS: usize, const WORDS: usize>
    Sealed<WORDS> for WideView<'_, R, C, ROWS, COLS, WORDS>
{
    type Terrain<'a>
        = WideCorridors<'a>
    where
        Self: 'a;

    #[inline(always)]
    fn terrain(&self) -> WideCorridors<'_> {
        const { assert!(R <= ROWS && C <= COLS) };
        WideCorridors(self.0.terrain())
    }
}

#[derive(Clone, Copy)]
pub struct WideCorridors<'a>(Corridors<'a>);

impl<const WORDS: usize> Terrain<WORDS> for WideCorridors<'_> {
    const IS_MAZE: bool = true;

    #[inline(always)]
    fn floor(self, row: usize) -> Row<WORDS> {
        self.0.floor(row).widened()
    }

    #[inline(always)]
    fn openings(self, row: usize) -> Openings<WORDS> {
        let Openings { down, right } = self.0.openings(row);
        let (down, right) = (down.widened(), right.widened());
        Openings { down, right }
    }

    #[inline(always)]
    fn passages(self, row: usize) -> Openings<WORDS> {
        self.openings(row)
    }

    #[inline(always)]
    fn is_floor(self, pos: Pos) -> bool {
        self.0.is_floor(pos)
    }

    #[inline(always)]
    fn can_move(self, from: Pos, direction: Direction) -> bool {
        self.0.can_move(from, direction)
    }
}
