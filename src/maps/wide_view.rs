//! A maze for a solver of a larger capacity.

use super::terrain::Corridors;
use super::{InnerWalls, Map, MazeView, Openings, Sealed, Terrain};
use crate::geometry::{Direction, Pos};
use crate::row::Row;

/// A view of a maze of capacity `R` by `C`, as a map of capacity `ROWS` by `COLS`, from
/// [`MazeView::widened`].
#[derive(Clone, Copy, Debug)]
pub struct WideView<
    'a,
    const R: usize,
    const C: usize,
    const ROWS: usize,
    const COLS: usize,
    const WORDS: usize,
>(MazeView<'a, R, C>);

impl<'a, const R: usize, const C: usize> MazeView<'a, R, C> {
    /// This view for a solver of a larger capacity, so that one solver serves a large grid and a
    /// maze. Nothing is copied. A smaller capacity does not compile.
    ///
    /// ```
    /// use gridstep::{Maze, Pos, Unknown, Walker, Wall, words};
    ///
    /// let maze: Maze<16> = Maze::new(16, 16, Wall::Open)?;
    /// let mut walker: Walker<64, 64, { words(64) }> = Walker::new();
    /// let view = maze.view(Unknown::Closed).widened();
    /// assert_eq!(walker.moves(&view, Pos::new(15, 0), Pos::new(7, 7))?, Some(15));
    /// # Ok::<(), gridstep::InputError>(())
    /// ```
    #[inline]
    pub const fn widened<const ROWS: usize, const COLS: usize, const WORDS: usize>(
        self,
    ) -> WideView<'a, R, C, ROWS, COLS, WORDS> {
        const {
            assert!(
                R <= ROWS && C <= COLS,
                "gridstep: a view cannot be made smaller"
            )
        };
        WideView(self)
    }
}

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

    #[inline(always)]
    fn is_floor(&self, pos: Pos) -> bool {
        self.0.is_floor(pos)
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
    fn inner_walls(self) -> impl InnerWalls {
        self.0.inner_walls()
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
