//! The fastest run through a maze, under a mouse's own times.

mod cursor;
mod dynamics;
mod floor_plan;
mod frontier;
mod lane;
mod maneuver;
mod maneuvers;
mod race;
mod search;
mod state;
mod tile;
mod times;
mod timetable;

pub use dynamics::{Dynamics, DynamicsError};
pub use maneuver::{Maneuver, Side};
pub use maneuvers::{Maneuvers, RunError};
pub use race::Race;
pub use times::{DiagonalTimes, RunTimes};

use crate::error::InputError;
use crate::geometry::{Direction, Pos, Pose};
use crate::maps::{CellSet, Map, Terrain, assert_small, check_floor, check_goals};
use crate::solvers::shared::answer::{self, Outcome};
use crate::solvers::shared::{Budget, Next, Playback, Playhead, Run, Solver, Work};
use core::task::{Poll, ready};
use cursor::Cursor;
use search::RaceSearch;

/// Finds the run of least time to any of a set of goals, for a mouse that accelerates and may drive
/// diagonals. It is exact for any [`RunTimes`], on any map of up to 32×32 cells.
///
/// A run may begin in any direction, and ends at the first goal that it enters. It never turns
/// about, or three times running to one side. It may cross a cell twice, where a loop is quicker
/// than a sharp turn.
///
/// It takes 40 bytes a cell, so keep it in a `static`.
///
/// ```
/// use gridstep::{CellSet, Direction, Dynamics, Grid, Pos, Racer, RunTimes, grid};
///
/// const STAIRS: Grid<4> = grid!("##..\n#..#\n..##\n.###");
/// let times = RunTimes::from_dynamics(Dynamics {
///     cell_size: 180,
///     acceleration: 10_000,
///     turn_speed: 1_000,
///     straight_speed: 4_000,
///     diagonal_speed: Some(3_000),
/// })?;
///
/// let mut racer: Racer<4> = Racer::new();
/// let goals = CellSet::of(&[Pos::new(0, 3)])?;
/// let race = racer.race(&STAIRS, Pos::new(3, 0), &goals, &times)?.expect("there is a way");
/// assert_eq!((race.time(), race.heading()), (777, Some(Direction::Up)));
///
/// let maneuvers = ["straight 1", "in45 right", "diagonal 3", "out45 right", "straight 1"];
/// assert!(race.map(|maneuver| maneuver.to_string()).eq(maneuvers));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
#[repr(C)]
pub struct Racer<const ROWS: usize = 20, const COLS: usize = ROWS> {
    playhead: Playhead<Direction>,
    /// Behind the playhead's present run.
    moves: Cursor,
    maneuvers: Cursor,
    search: RaceSearch<ROWS, COLS>,
}

impl<const ROWS: usize, const COLS: usize> Racer<ROWS, COLS> {
    /// A new solver. It is all zero bytes, so a `static` one takes no flash.
    pub const fn new() -> Self {
        const { assert_small::<ROWS, COLS>() };
        const { crate::avr::assert_sound_multiplication::<Self>() };
        // As a constant it is zeroed in place, and never built in parts on the stack.
        const {
            Self {
                playhead: Playhead::idle(Direction::Up),
                moves: Cursor::ZERO,
                maneuvers: Cursor::ZERO,
                search: RaceSearch::new(),
            }
        }
    }

    /// A fastest run from `from` to any of `goals`, or `None` if there is no way. A start on a goal
    /// takes no time, and has no maneuvers.
    ///
    /// # Errors
    /// [`InputError::OffMap`] or [`InputError::OnWall`] if the start or a goal is not floor, and
    /// [`InputError::NoGoals`].
    #[inline]
    pub fn race<'a>(
        &'a mut self,
        map: &'a impl Map<ROWS, COLS>,
        from: Pos,
        goals: &CellSet<ROWS, COLS>,
        times: &RunTimes,
    ) -> Result<Option<Race<'a, ROWS, COLS>>, InputError> {
        self.start(map, from, goals, times)?;
        let time = answer::finish(self, map)?;
        Ok(time.map(|_| Race { racer: self }))
    }

    /// Begins what [`race`](Self::race) does, for [`resume`](Self::resume) to go on with. It takes a
    /// copy of the walls, the goals and the times.
    ///
    /// # Errors
    /// As for [`race`](Self::race).
    #[inline]
    pub fn start(
        &mut self,
        map: &impl Map<ROWS, COLS>,
        from: Pos,
        goals: &CellSet<ROWS, COLS>,
        times: &RunTimes,
    ) -> Result<(), InputError> {
        self.playhead.clear();
        check_floor(map, from)?;
        check_goals(map, goals)?;
        self.playhead.begin(from);
        self.search.start(map.terrain(), from, goals, times);
        Ok(())
    }

    /// Does at most `slices` short, bounded pieces of the search, as [`Walker::resume`] does.
    ///
    /// `Ready` holds the time of the whole run on the map as it was at [`start`](Self::start), or
    /// `None` if there was no way. It says that the next move or maneuver can be read at once.
    ///
    /// # Errors
    /// [`InputError::NothingToRead`] if no search has begun.
    ///
    /// [`Walker::resume`]: crate::Walker::resume
    #[inline]
    pub fn resume(
        &mut self,
        map: &impl Map<ROWS, COLS>,
        slices: u16,
    ) -> Result<Poll<Option<u32>>, InputError> {
        answer::resume(self, map, slices)
    }

    /// The next maneuver of the last [`race`](Self::race) or [`start`](Self::start), or `None` at
    /// its end. It goes on from wherever the [`Race`] stopped, and no borrow is held between calls.
    ///
    /// # Errors
    /// [`InputError::MapChanged`], with the maneuver's first cell, if `map` now has a wall in its
    /// way or at its end. [`InputError::NothingToRead`] after that, or if there is no run.
    #[inline]
    pub fn next_maneuver(
        &mut self,
        map: &impl Map<ROWS, COLS>,
    ) -> Result<Option<Maneuver>, InputError> {
        loop {
            if let Poll::Ready(time) = self.resume(map, u16::MAX)? {
                time.ok_or(InputError::NothingToRead)?;
                break;
            }
        }
        let terrain = map.terrain();
        let allows = |Pose { pos, heading }| terrain.can_move(pos, heading);
        (self.maneuvers.next_maneuver(&self.search, allows)).map_err(|pos| {
            self.playhead.clear();
            InputError::MapChanged(pos)
        })
    }

    /// The next plain move from cell to cell, or `None` at the run's end. Moves and maneuvers are
    /// two readings of one run, and each keeps its own place.
    ///
    /// # Errors
    /// [`InputError::MapChanged`] if `map` no longer allows the move, and
    /// [`InputError::NothingToRead`] after that or if there is no run.
    #[inline]
    pub fn next_move(
        &mut self,
        map: &impl Map<ROWS, COLS>,
    ) -> Result<Option<Direction>, InputError> {
        answer::next_step(self, map)
    }

    /// Takes both readings back to the run's start. It does nothing if there is no run.
    pub fn rewind(&mut self) {
        self.playhead.rewind();
        self.moves = Cursor::new(&self.search);
        self.maneuvers = self.moves;
    }

    /// The way that the mouse must face at the start. `None` if it starts on a goal, or if there is
    /// no run, or none yet.
    pub fn heading(&self) -> Option<Direction> {
        (self.end()? != self.playhead.start()).then_some(self.search.first.slot().heading())
    }

    /// The goal in which the run ends, or `None` if there is no run, or none yet.
    pub fn end(&self) -> Option<Pos> {
        (self.playhead.has_answer()).then_some(self.search.goal)
    }
}

solver_traits!(Racer<ROWS, COLS>);

impl<const ROWS: usize, const COLS: usize, M> Playback<M> for Racer<ROWS, COLS> {
    type Move = Direction;

    #[inline(always)]
    fn playhead(&mut self) -> &mut Playhead<Direction> {
        &mut self.playhead
    }

    #[inline]
    fn next_run(&mut self, _: &M, budget: &mut Budget) -> Poll<Next<Direction>> {
        if Some(self.playhead.run_end()) == self.end() {
            return Poll::Ready(Next::End);
        }
        ready!(budget.spend(Work::fitting::<6>()));
        // A racer is driven by its maneuvers, so its runs need not be whole.
        let step = self.moves.next_move(&self.search);
        Poll::Ready(step.map_or(Next::End, |step| Next::Run(Run { step, len: 1 })))
    }
}

impl<const ROWS: usize, const COLS: usize, M: Map<ROWS, COLS>> Solver<M> for Racer<ROWS, COLS> {
    #[inline]
    fn search(&mut self, _: &M, budget: &mut Budget) -> Poll<Outcome> {
        let time = ready!(self.search.resume(budget));
        self.rewind();
        Poll::Ready(Ok(time))
    }

    #[inline]
    fn allows(&self, map: &M, from: Pos, run: Run<Direction>) -> bool {
        let terrain = map.terrain();
        run.all(from, |at, step| terrain.can_move(at, step))
    }

    #[inline]
    fn rewind(&mut self) {
        self.rewind();
    }

    #[inline]
    fn end(&self) -> Option<Pos> {
        self.end()
    }
}
