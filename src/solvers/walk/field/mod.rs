//! The moves from every cell to the nearest goal.

mod flood;

use crate::error::InputError;
use crate::geometry::{Direction, Pos, Pose};
use crate::maps::{CellSet, Map, assert_capacity, check_goals};
use crate::solvers::shared::Budget;
use core::task::Poll;
use flood::Flood;

/// What a [`DistanceField`], an [`Explorer`](crate::Explorer) or a running [`Mouse`](crate::Mouse) tells a
/// robot to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum NextMove {
    /// This move leads nearer to a goal.
    Go(Direction),
    /// The robot is on a goal.
    Arrived,
    /// No goal can be reached from the robot's cell.
    NoWay,
}

/// Holds the fewest moves from every cell to the nearest of a set of goals: a maze mouse's
/// "flood fill". Once it is filled, each question about a cell takes constant time.
///
/// ```
/// use gridstep::{CellSet, Direction, DistanceField, Grid, NextMove, Pos, Pose, grid};
///
/// const FLOOR: Grid = grid!("..#.\n....");
/// let mut field: DistanceField = DistanceField::new();
/// field.fill(&FLOOR, &CellSet::of(&[Pos::new(0, 3)])?)?;
///
/// let robot = Pose::new(Pos::new(0, 0), Direction::Down);
/// assert_eq!(field.moves(robot.pos)?, Some(5));
/// assert_eq!(field.next_move(&FLOOR, robot)?, NextMove::Go(Direction::Down));
/// # Ok::<(), gridstep::InputError>(())
/// ```
#[derive(Clone)]
pub struct DistanceField<const ROWS: usize = 20, const COLS: usize = ROWS, const WORDS: usize = 1> {
    flood: Flood<ROWS, COLS, WORDS>,
    /// The size of the map that is flooded.
    rows: u8,
    cols: u8,
    status: Filling,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Filling {
    /// It comes first, to be the all-zero value.
    NotBegun,
    Begun,
    Done,
}

impl<const ROWS: usize, const COLS: usize, const WORDS: usize> DistanceField<ROWS, COLS, WORDS> {
    /// A field with nothing in it. It is all zero bytes, so a `static` one takes no flash.
    pub const fn new() -> Self {
        const { assert_capacity::<ROWS, COLS, WORDS>() };
        const {
            // Otherwise a shift finds each row, and nothing is multiplied.
            if WORDS > 1 || !COLS.is_power_of_two() {
                crate::avr::assert_sound_multiplication::<Self>();
            }
        }
        // As a constant it is zeroed in place, and never built in parts on the stack.
        const {
            Self {
                flood: Flood::new(),
                rows: 0,
                cols: 0,
                status: Filling::NotBegun,
            }
        }
    }

    /// Floods `map` from `goals`, in place of whatever the field held.
    ///
    /// # Errors
    /// [`InputError::OffMap`] or [`InputError::OnWall`] if a goal is not floor, and
    /// [`InputError::NoGoals`]. The field is then empty.
    pub fn fill(
        &mut self,
        map: &impl Map<ROWS, COLS, WORDS>,
        goals: &CellSet<ROWS, COLS, WORDS>,
    ) -> Result<(), InputError> {
        self.begin(map, goals)?;
        self.flood.fill(map.terrain(), goals);
        self.status = Filling::Done;
        Ok(())
    }

    /// Begins what [`fill`](Self::fill) does, for [`resume`](Self::resume) to go on with.
    ///
    /// # Errors
    /// As for [`fill`](Self::fill).
    #[inline]
    pub fn start(
        &mut self,
        map: &impl Map<ROWS, COLS, WORDS>,
        goals: &CellSet<ROWS, COLS, WORDS>,
    ) -> Result<(), InputError> {
        self.begin(map, goals)?;
        self.flood.start(map.terrain(), goals);
        Ok(())
    }

    /// Does at most `slices` pieces of the flood, as in [`Walker::resume`](crate::Walker::resume).
    /// `Ready` says that the field can be read. Until then it holds nothing.
    ///
    /// The distances are those of the map as it was at [`start`](Self::start).
    ///
    /// # Errors
    /// [`InputError::NothingToRead`] if no flood has begun.
    pub fn resume(
        &mut self,
        _map: &impl Map<ROWS, COLS, WORDS>,
        slices: u16,
    ) -> Result<Poll<()>, InputError> {
        if self.status == Filling::NotBegun {
            return Err(InputError::NothingToRead);
        }
        let progress = self.flood.resume(&mut Budget::of(slices));
        Ok(progress.map(|()| self.status = Filling::Done))
    }

    /// The fewest moves from `from` to a goal, or `None` if there is no way.
    ///
    /// # Errors
    /// [`InputError::OffMap`] or [`InputError::OnWall`] if `from` was not floor at the last
    /// [`fill`](Self::fill), and [`InputError::NothingToRead`] if the field is empty, or
    /// [`resume`](Self::resume) has not finished it.
    pub fn moves(&self, from: Pos) -> Result<Option<u32>, InputError> {
        if self.status != Filling::Done {
            return Err(InputError::NothingToRead);
        }
        if from.row >= self.rows || from.col >= self.cols {
            return Err(InputError::OffMap(from));
        }
        if !self.flood.floor.contains(from) {
            return Err(InputError::OnWall(from));
        }
        Ok((self.flood.distance(from.row.into(), from.col.into())).map(u32::from))
    }

    /// A move that brings `robot` nearer to a goal: straight ahead if that will do, and about only
    /// if nothing else will.
    ///
    /// # Errors
    /// As for [`moves`](Self::moves), and [`InputError::MapChanged`] if `map` has since closed
    /// every such move.
    pub fn next_move(
        &self,
        map: &impl Map<ROWS, COLS, WORDS>,
        robot: Pose,
    ) -> Result<NextMove, InputError> {
        let nearer = match self.moves(robot.pos)? {
            None => return Ok(NextMove::NoWay),
            Some(0) => return Ok(NextMove::Arrived),
            Some(moves) => moves - 1,
        };
        let best = robot.heading.straight_first(|direction| {
            let is_nearer = self.moves(robot.pos.ahead(direction)) == Ok(Some(nearer));
            (is_nearer && map.can_move(robot.pos, direction)).then_some(direction)
        });
        best.map(NextMove::Go)
            .ok_or(InputError::MapChanged(robot.pos))
    }

    /// The cells that have a way to a goal; none if the field is empty.
    pub fn reachable(&self) -> CellSet<ROWS, COLS, WORDS> {
        let mut reached = CellSet::new();
        if self.status == Filling::Done {
            for (row, (reached, floor)) in reached
                .rows
                .iter_mut()
                .zip(&self.flood.floor.rows)
                .enumerate()
            {
                let is_reached = |&col: &u8| self.flood.distance(row, col.into()).is_some();
                floor
                    .columns()
                    .filter(is_reached)
                    .for_each(|col| reached.toggle(col));
            }
        }
        reached
    }

    /// Empties the field, and checks the goals of the next flood.
    #[inline(always)]
    fn begin(
        &mut self,
        map: &impl Map<ROWS, COLS, WORDS>,
        goals: &CellSet<ROWS, COLS, WORDS>,
    ) -> Result<(), InputError> {
        self.status = Filling::NotBegun;
        check_goals(map, goals)?;
        (self.rows, self.cols, self.status) = (map.rows(), map.cols(), Filling::Begun);
        Ok(())
    }
}

solver_traits!(DistanceField<ROWS, COLS, WORDS>);
