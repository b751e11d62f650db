//! Questions about every cell at once.

use super::Pusher;
use super::reach::Moves;
use crate::error::InputError;
use crate::geometry::{BoxTask, Pos};
use crate::maps::{CellSet, Grid, check_goals, check_task};
use crate::solvers::push::legs::copy_floor;
use crate::solvers::push::sides::NO_SIDES;
use crate::solvers::shared::block_on;

impl<const ROWS: usize, const COLS: usize> Pusher<ROWS, COLS> {
    /// Every cell to which the box can be pushed, its own included: the targets for which
    /// [`pushes`](Self::pushes) has an answer. It is one search, and ends any plan that is being read.
    ///
    /// ```
    /// use gridstep::{CellSet, Grid, Pos, Pusher, grid};
    ///
    /// const LANE: Grid = grid!("...");
    /// let cells = Pusher::new().reachable_cells(&LANE, Pos::new(0, 0), Pos::new(0, 1))?;
    /// assert_eq!(cells, CellSet::of(&[Pos::new(0, 1), Pos::new(0, 2)])?);
    /// # Ok::<(), gridstep::InputError>(())
    /// ```
    ///
    /// # Errors
    /// As for [`pushes`](Self::pushes).
    pub fn reachable_cells(
        &mut self,
        grid: &Grid<ROWS, COLS>,
        player: Pos,
        box_at: Pos,
    ) -> Result<CellSet<ROWS, COLS>, InputError> {
        self.playhead.clear();
        let task = BoxTask {
            player,
            box_at,
            target: box_at,
        };
        check_task(grid, task)?;
        self.search.start(grid, task);
        self.search.start_walk_to_box();
        let mut cells = CellSet::new();
        if let Some(side) = block_on(|budget| self.search.players_side(budget)) {
            let (tables, mut first) = (&mut self.search.tables, NO_SIDES);
            first[side.index()] = tables.box_start.bit();
            let seeds = |row| {
                if row == usize::from(box_at.row) {
                    first
                } else {
                    NO_SIDES
                }
            };
            tables.reach_all(Moves::Pushes, seeds);
            for (row, cells) in cells.rows.iter_mut().enumerate().take(grid.rows().into()) {
                *cells = tables.box_cells(row);
            }
        }
        cells.insert(box_at)?;
        Ok(cells)
    }

    /// Every floor cell from which a box can be pushed to none of `goals`, wherever the player
    /// starts. It is one search, and ends any plan that is being read.
    ///
    /// A box on another cell may still be lost, if the player is on the wrong side of it.
    ///
    /// ```
    /// use gridstep::{CellSet, Grid, Pos, Pusher, grid};
    ///
    /// const LANE: Grid = grid!("....");
    /// let dead = Pusher::new().dead_cells(&LANE, &CellSet::of(&[Pos::new(0, 3)])?)?;
    /// assert_eq!(dead, CellSet::of(&[Pos::new(0, 0)])?);
    /// # Ok::<(), gridstep::InputError>(())
    /// ```
    ///
    /// # Errors
    /// [`InputError::OffMap`] or [`InputError::OnWall`] if a goal is not floor, and
    /// [`InputError::NoGoals`].
    pub fn dead_cells(
        &mut self,
        grid: &Grid<ROWS, COLS>,
        goals: &CellSet<ROWS, COLS>,
    ) -> Result<CellSet<ROWS, COLS>, InputError> {
        self.playhead.clear();
        check_goals(grid, goals)?;
        let tables = &mut self.search.tables;
        copy_floor(grid, &mut tables.floor);
        tables.rows = grid.rows();
        tables.reach_all(Moves::Pulls, |row| [goals.rows[row]; 4]);
        let mut cells = grid.floor.difference(goals);
        for (row, cells) in cells.rows.iter_mut().enumerate() {
            *cells = cells.without(tables.box_cells(row));
        }
        Ok(cells)
    }
}
