//! The moves from every cell to the nearest goal.

use crate::bits::{Row, columns, has};
use crate::error::InputError;
use crate::geometry::{Direction, Pos, Pose};
use crate::maps::{CellSet, Map, Terrain, assert_capacity, check_goals};

/// Holds the fewest moves from every cell to the nearest of a set of goals: a maze mouse's
/// "flood fill". Once it is filled, each question about a cell takes constant time.
///
/// ```
/// use gridstep::{CellSet, Direction, DistanceField, Grid, Pos, Pose, grid};
///
/// const FLOOR: Grid = grid!("..#.\n....");
/// let mut field: DistanceField = DistanceField::new();
/// field.fill(&FLOOR, &CellSet::of(&[Pos::new(0, 3)])?)?;
///
/// let robot = Pose::new(Pos::new(0, 0), Direction::Down);
/// assert_eq!(field.moves(robot.pos)?, Some(5));
/// assert_eq!(field.next_move(&FLOOR, robot)?, Some(Direction::Down));
/// # Ok::<(), gridstep::InputError>(())
/// ```
#[derive(Clone)]
pub struct DistanceField<const ROWS: usize = 20, const COLS: usize = ROWS> {
    lanes: [Lane; ROWS],
    /// Valid for the cells that the flood has reached.
    moves: [[u16; COLS]; ROWS],
    /// The size of the map that was flooded; no rows if there is none.
    rows: u8,
    cols: u8,
}

/// The flood's bits for one row.
#[derive(Clone, Copy)]
struct Lane {
    floor: Row,
    unseen: Row,
    /// The cells of this wave and of the next, by the parity of their distance.
    waves: [Row; 2],
}

impl Lane {
    const fn new(floor: Row, goals: Row) -> Self {
        Self {
            floor,
            unseen: floor & !goals,
            waves: [goals, 0],
        }
    }
}

impl<const ROWS: usize, const COLS: usize> DistanceField<ROWS, COLS> {
    /// A field with nothing in it. It is all zero bytes, so a `static` one takes no flash.
    pub const fn new() -> Self {
        assert_capacity::<ROWS, COLS>();
        Self {
            lanes: [Lane::new(0, 0); ROWS],
            moves: [[0; COLS]; ROWS],
            rows: 0,
            cols: 0,
        }
    }

    /// Floods `map` from `goals`, in place of whatever the field held.
    ///
    /// # Errors
    /// [`InputError::OffMap`] or [`InputError::OnWall`] if a goal is not floor, and
    /// [`InputError::NoGoals`]. The field is then empty.
    pub fn fill(
        &mut self,
        map: &impl Map<ROWS, COLS>,
        goals: &CellSet<ROWS, COLS>,
    ) -> Result<(), InputError> {
        (self.rows, self.cols) = (0, 0);
        check_goals(map, goals)?;
        let terrain = map.terrain();
        let mut wave_rows = 0;
        for (row, (lane, &goals)) in self.lanes.iter_mut().zip(&goals.rows).enumerate() {
            *lane = Lane::new(terrain.floor(row), goals);
            wave_rows |= Row::from(goals != 0) << row;
        }
        flood(terrain, &mut self.lanes, &mut self.moves, wave_rows);
        (self.rows, self.cols) = (map.rows(), map.cols());
        Ok(())
    }

    /// The fewest moves from `from` to a goal, or `None` if there is no way.
    ///
    /// # Errors
    /// [`InputError::OffMap`] or [`InputError::OnWall`] if `from` was not floor at the last
    /// [`fill`](Self::fill), and [`InputError::NothingToRead`] if the field is empty.
    pub fn moves(&self, from: Pos) -> Result<Option<u32>, InputError> {
        if self.rows == 0 {
            return Err(InputError::NothingToRead);
        }
        let (row, col) = (usize::from(from.row), usize::from(from.col));
        if from.row >= self.rows || from.col >= self.cols || row >= ROWS || col >= COLS {
            return Err(InputError::OffMap(from));
        }
        if !has(self.lanes[row].floor, from.col) {
            return Err(InputError::OnWall(from));
        }
        Ok((!has(self.lanes[row].unseen, from.col)).then(|| self.moves[row][col].into()))
    }

    /// A move that brings `robot` nearer to a goal: straight ahead if that will do, and about only
    /// if nothing else will. It is `None` on a goal and where there is no way, which
    /// [`moves`](Self::moves) tells apart.
    ///
    /// # Errors
    /// As for [`moves`](Self::moves), and [`InputError::MapChanged`] if `map` has since closed
    /// every such move.
    pub fn next_move(
        &self,
        map: &impl Map<ROWS, COLS>,
        robot: Pose,
    ) -> Result<Option<Direction>, InputError> {
        let Some(nearer) = self
            .moves(robot.pos)?
            .and_then(|moves| moves.checked_sub(1))
        else {
            return Ok(None);
        };
        let best = robot.heading.straight_first().find(|&direction| {
            map.can_move(robot.pos, direction)
                && self.moves(robot.pos.ahead(direction)) == Ok(Some(nearer))
        });
        best.map(Some).ok_or(InputError::MapChanged(robot.pos))
    }

    /// The cells that have a way to a goal; none if the field is empty.
    pub fn reachable(&self) -> CellSet<ROWS, COLS> {
        let mut cells = CellSet::new();
        let lanes = self.lanes.iter().take(self.rows.into());
        for (cells, lane) in cells.rows.iter_mut().zip(lanes) {
            *cells = lane.floor & !lane.unseen;
        }
        cells
    }
}

solver_traits!(DistanceField);

/// Breadth-first search, one wave of equal distance at a time. Its queue is a bit for each row that
/// the wave touches, so it cannot fill.
fn flood<const ROWS: usize, const COLS: usize>(
    terrain: impl Terrain,
    lanes: &mut [Lane; ROWS],
    moves: &mut [[u16; COLS]; ROWS],
    mut wave_rows: Row,
) {
    let mut distance = 0_u16;
    while wave_rows != 0 {
        let parity = usize::from(distance % 2);
        for row in columns(core::mem::take(&mut wave_rows)).map(usize::from) {
            let (Some(lane), Some(moves)) = (lanes.get_mut(row), moves.get_mut(row)) else {
                break;
            };
            let wave = core::mem::take(&mut lane.waves[parity]);
            for col in columns(wave) {
                if let Some(moves) = moves.get_mut(usize::from(col)) {
                    *moves = distance;
                }
            }
            let mut reach = |row: usize, cells: Row| {
                if let Some(lane) = lanes.get_mut(row)
                    && cells & lane.unseen != 0
                {
                    lane.waves[parity ^ 1] |= cells & lane.unseen;
                    lane.unseen &= !cells;
                    wave_rows |= 1 << row;
                }
            };
            let (above, right) = (row.wrapping_sub(1), terrain.gates_right(row));
            reach(row, (wave & right) << 1 | wave >> 1 & right);
            reach(above, wave & terrain.gates_down(above));
            reach(row + 1, wave & terrain.gates_down(row));
        }
        distance += 1;
    }
}
