//! The fewest moves between two cells.

mod choice;
mod descent;
mod due;
mod level;
mod marks;
mod maze;
mod pour;
mod reach;
mod search;
mod span;
mod to_any;
mod word;

pub(in crate::solvers) use search::DetourSearch;

use crate::avr::out_of_line_on_avr;
use crate::error::InputError;
use crate::geometry::{Direction, Pos, Pose};
use crate::maps::{Grid, InnerWalls, MAX_SMALL_SIDE, Map, Terrain, assert_capacity, check_floor};
use crate::motion::Command;
use crate::solvers::shared::answer::{self, Outcome};
use crate::solvers::shared::{
    Budget, Next, Playback, Playhead, Run, Solver, Steps, Work, batch, block_on,
};
use choice::Choice;
use core::task::{Poll, ready};
use maze::ArrowWriter;
use pour::has_direct_route;
use to_any::Met;

/// A run along a column of so many rows can be read in one slice. On a taller map it is read so many
/// moves at a time, which are fewer since they must be counted.
const ROWS_A_SLICE: usize = batch(128, 8);
const MOVES_A_PIECE: u8 = batch(96, 2) as u8;

/// Finds the fewest moves between two cells of a [`Grid`](crate::Grid) or a [`Maze`](crate::Maze).
///
/// It owns all of its working memory, and no answer depends on what it solved before.
///
/// ```
/// use gridstep::{Grid, Pos, Walker, grid};
///
/// const FLOOR: Grid = grid!("..#.\n....");
/// let (from, to) = (Pos::new(0, 1), Pos::new(0, 3));
///
/// let mut walker: Walker = Walker::new();
/// assert_eq!(walker.moves(&FLOOR, from, to)?, Some(4));
///
/// let route = walker.route(&FLOOR, from, to)?.expect("there is a way");
/// assert_eq!(route.map(|direction| direction.to_string()).collect::<String>(), "drru");
/// # Ok::<(), gridstep::InputError>(())
/// ```
#[derive(Clone)]
#[repr(C)]
pub struct Walker<const ROWS: usize = 20, const COLS: usize = ROWS, const WORDS: usize = 1> {
    playhead: Playhead<Direction>,
    /// The moves after the present run.
    moves_left: u16,
    /// How much of the next run has been read, if that has paused.
    next_run: Run<Direction>,
    is_in_maze: bool,
    /// Of a maze that is searched in slices, as it was at the start. A grid's walls are in the marks.
    checksum: u32,
    choice: Choice,
    writer: ArrowWriter,
    /// It runs from the route's end to its start, so that the route can be read forward.
    search: DetourSearch<ROWS, WORDS>,
}

impl<const ROWS: usize, const COLS: usize, const WORDS: usize> Walker<ROWS, COLS, WORDS> {
    /// A new solver. It is all zero bytes, so a `static` one takes no flash.
    #[inline(always)]
    pub const fn new() -> Self {
        const { assert_capacity::<ROWS, COLS, WORDS>() };
        const {
            // Otherwise a shift finds each row, and nothing is multiplied.
            if WORDS > 1 {
                crate::avr::assert_sound_multiplication::<Self>();
            }
        }
        // As a constant it is zeroed in place, and never built in parts on the stack. A small one
        // is built in place anyway, and then the compiler can skip zeroing what a search overwrites.
        if ROWS * WORDS > MAX_SMALL_SIDE {
            const { Self::zeroed() }
        } else {
            Self::zeroed()
        }
    }

    #[inline(always)]
    const fn zeroed() -> Self {
        Self {
            search: DetourSearch::new(),
            playhead: Playhead::idle(Direction::Up),
            moves_left: 0,
            is_in_maze: false,
            checksum: 0,
            choice: Choice::Spreading(Met::NONE),
            next_run: Run {
                step: Direction::Up,
                len: 0,
            },
            writer: ArrowWriter::from(Pos::new(0, 0)),
        }
    }

    /// The fewest moves from `from` to `to`, or `None` if there is no way.
    ///
    /// # Errors
    /// [`InputError::OffMap`] or [`InputError::OnWall`] if either end is not floor.
    #[inline]
    pub fn moves(
        &mut self,
        map: &impl Map<ROWS, COLS, WORDS>,
        from: Pos,
        to: Pos,
    ) -> Result<Option<u32>, InputError> {
        self.check_ends(map, from, to)?;
        if has_direct_route(map, from, to) {
            return Ok(Some(from.manhattan(to)));
        }
        // This changes no answer. It spares a walker that was made for this call its first zeroing.
        if !DetourSearch::<ROWS, WORDS>::IS_LARGE {
            *self = Self::zeroed();
        }
        self.search.survey(map.terrain(), (map.rows(), map.cols()));
        self.search.start_unpoured(to, from);
        Ok(block_on(|budget| self.search.resume(map.terrain(), budget)).map(u32::from))
    }

    /// A shortest route from `from` to `to`, or `None` if there is no way.
    ///
    /// # Errors
    /// As for [`moves`](Self::moves).
    #[inline]
    pub fn route<'a, M: Map<ROWS, COLS, WORDS>>(
        &'a mut self,
        map: &'a M,
        from: Pos,
        to: Pos,
    ) -> Result<Option<Route<'a, ROWS, COLS, M, WORDS>>, InputError> {
        self.check_ends(map, from, to)?;
        self.begin(map, from, to);
        Steps::found_by(self, map)
    }

    /// Begins what [`route`](Self::route) does, for [`resume`](Self::resume) to go on with.
    ///
    /// # Errors
    /// As for [`moves`](Self::moves).
    #[inline]
    pub fn start(
        &mut self,
        map: &impl Map<ROWS, COLS, WORDS>,
        from: Pos,
        to: Pos,
    ) -> Result<(), InputError> {
        self.check_ends(map, from, to)?;
        self.begin(map, from, to);
        self.note_walls(map.terrain());
        Ok(())
    }

    /// Does at most `slices` short, bounded pieces of the search, so that a control loop can go on
    /// between calls. The route is the one that [`route`](Self::route) gives.
    ///
    /// `Ready` holds the moves of the whole route, or `None` if there is no way, and says that the
    /// next move can be read at once. Reading without it works too, and does the rest in one go.
    ///
    /// ```
    /// use gridstep::{Direction, Grid, Pos, Walker, grid};
    ///
    /// const FLOOR: Grid = grid!("..#.\n....");
    /// let mut walker: Walker = Walker::new();
    /// walker.start(&FLOOR, Pos::new(0, 1), Pos::new(0, 3))?;
    /// while walker.resume(&FLOOR, 1)?.is_pending() {
    ///     // Serve the motors, or yield to the executor.
    /// }
    /// assert_eq!(walker.next_move(&FLOOR)?, Some(Direction::Down));
    /// # Ok::<(), gridstep::InputError>(())
    /// ```
    ///
    /// The total is that of the map at [`start`](Self::start). A walker has no room for a copy of a
    /// maze, so a maze must stay as it is until the first `Ready`.
    ///
    /// # Errors
    /// [`InputError::MapChanged`] if it has not, [`InputError::NothingToRead`] if no search has
    /// begun, and [`InputError::GoalNotChosen`] after [`start_to_any`](Self::start_to_any) or
    /// [`start_toward`](Self::start_toward).
    #[inline]
    pub fn resume(
        &mut self,
        map: &impl Map<ROWS, COLS, WORDS>,
        slices: u16,
    ) -> Result<Poll<Option<u32>>, InputError> {
        answer::resume(self, map, slices)
    }

    /// The next move of the last [`route`](Self::route) or [`start`](Self::start), or `None` at its
    /// end. It goes on from wherever the [`Route`] stopped, and no borrow is held between calls.
    ///
    /// The route stays the one that was found, whatever walls open or close.
    ///
    /// # Errors
    /// [`InputError::MapChanged`] if `map` no longer allows the move, and
    /// [`InputError::NothingToRead`] after that or if the last solve gave no route.
    #[inline]
    pub fn next_move(
        &mut self,
        map: &impl Map<ROWS, COLS, WORDS>,
    ) -> Result<Option<Direction>, InputError> {
        answer::next_step(self, map)
    }

    /// The next motor command of the route, or `None` at its end. No borrow is held between calls,
    /// and they may mix with [`next_move`](Self::next_move).
    ///
    /// `robot` is the pose before the command, and becomes the pose after it.
    ///
    /// ```
    /// use gridstep::{Command, Direction, Grid, Pos, Pose, Walker, grid};
    ///
    /// const FLOOR: Grid = grid!("...\n##.");
    /// let mut robot = Pose::new(Pos::new(0, 0), Direction::Right);
    /// let mut walker: Walker = Walker::new();
    /// assert!(walker.route(&FLOOR, robot.pos, Pos::new(1, 2))?.is_some());
    ///
    /// assert_eq!(walker.next_command(&FLOOR, &mut robot)?, Some(Command::Forward(2)));
    /// assert_eq!(walker.next_command(&FLOOR, &mut robot)?, Some(Command::TurnRight));
    /// assert_eq!(robot, Pose::new(Pos::new(0, 2), Direction::Down));
    /// # Ok::<(), gridstep::InputError>(())
    /// ```
    ///
    /// # Errors
    /// Those of `next_move`, and [`InputError::OffRoute`] if `robot` is not where the moves read so
    /// far have led. After an error, `robot` is as it was.
    pub fn next_command(
        &mut self,
        map: &impl Map<ROWS, COLS, WORDS>,
        robot: &mut Pose,
    ) -> Result<Option<Command>, InputError> {
        answer::next_command(self, map, robot)
    }

    /// Goes back to the route's start, so that it can be read again with no new search. It does
    /// nothing if there is no route.
    ///
    /// ```
    /// use gridstep::{Direction, Grid, Pos, Walker, grid};
    ///
    /// const FLOOR: Grid = grid!("..");
    /// let mut walker: Walker = Walker::new();
    /// let route = walker.route(&FLOOR, Pos::new(0, 0), Pos::new(0, 1))?.expect("there is a way");
    /// route.for_each(|direction| print!("{direction}"));
    ///
    /// walker.rewind();
    /// assert_eq!(walker.next_move(&FLOOR)?, Some(Direction::Right));
    /// assert_eq!(walker.end(), Some(Pos::new(0, 1)));
    /// # Ok::<(), gridstep::InputError>(())
    /// ```
    pub fn rewind(&mut self) {
        self.playhead.rewind();
        self.playhead.face(Direction::Up);
        (self.moves_left, self.next_run.len) = (self.playhead.total() as u16, 0);
    }

    /// The cell in which the route ends, or `None` if there is no route, or none yet.
    pub fn end(&self) -> Option<Pos> {
        self.playhead.has_answer().then_some(self.search.root)
    }

    /// Ends any route that is being read, and checks the ends of the next.
    #[inline(always)]
    fn check_ends(
        &mut self,
        map: &impl Map<ROWS, COLS, WORDS>,
        from: Pos,
        to: Pos,
    ) -> Result<(), InputError> {
        self.playhead.clear();
        check_floor(map, from)?;
        check_floor(map, to)
    }

    #[inline(always)]
    fn begin(&mut self, map: &impl Map<ROWS, COLS, WORDS>, from: Pos, to: Pos) {
        self.search.survey(map.terrain(), (map.rows(), map.cols()));
        self.begin_surveyed(map.terrain(), from, to);
    }

    /// Begins a search that runs the other way, from the robot, and leaves no route.
    #[inline]
    fn begin_watched(&mut self, map: &impl Map<ROWS, COLS, WORDS>, from: Pos, aim: Pos) {
        self.search.survey(map.terrain(), (map.rows(), map.cols()));
        self.search.start_unpoured(from, aim);
    }

    #[inline(always)]
    fn begin_surveyed<T: Terrain<WORDS>>(&mut self, terrain: T, from: Pos, to: Pos) {
        self.playhead.begin(from);
        self.playhead.face(Direction::Up);
        self.next_run.len = 0;
        self.is_in_maze = T::IS_MAZE;
        if T::IS_MAZE {
            self.writer = ArrowWriter::from(from);
        }
        self.search.start_surveyed(terrain.inner_walls(), to, from);
    }

    /// Takes what [`has_same_walls`](Self::has_same_walls) compares with.
    #[inline(always)]
    fn note_walls<T: Terrain<WORDS>>(&mut self, terrain: T) {
        self.is_in_maze = T::IS_MAZE;
        if T::IS_MAZE {
            self.checksum = terrain.checksum();
        }
    }

    /// Whether a paused search would go on among the walls with which it began.
    #[inline(always)]
    fn has_same_walls<T: Terrain<WORDS>>(&self, terrain: T) -> bool {
        self.is_in_maze == T::IS_MAZE && (!T::IS_MAZE || self.checksum == terrain.checksum())
    }

    /// The next run on a large grid, where one along a column can take more than a slice to read.
    #[inline(always)]
    fn long_run(&mut self, walls: impl InnerWalls, budget: &mut Budget) -> Poll<Run<Direction>> {
        let (at, last) = (self.playhead.run_end(), self.playhead.unread().step);
        if ROWS <= ROWS_A_SLICE {
            ready!(budget.spend(Work::SLICE));
            return Poll::Ready(self.search.run_within::<{ u8::MAX }>(walls, at, last));
        }
        if self.next_run.len == 0 {
            ready!(budget.spend(Work::SLICE));
            let run = self.search.run_within::<MOVES_A_PIECE>(walls, at, last);
            if run.len != MOVES_A_PIECE || !run.step.is_vertical() {
                return Poll::Ready(run);
            }
            self.next_run = run;
        }
        self.finish_run(walls, at, budget)
    }

    #[inline(never)]
    fn finish_run(
        &mut self,
        walls: impl InnerWalls,
        at: Pos,
        budget: &mut Budget,
    ) -> Poll<Run<Direction>> {
        let Run { step, len } = &mut self.next_run;
        loop {
            ready!(budget.spend(Work::SLICE));
            let at = at.ahead_by(*step, *len);
            let piece = |rows| {
                self.search
                    .moves_along_column::<MOVES_A_PIECE>(walls, at, rows, false)
            };
            let more = match step {
                Direction::Up => piece(-1),
                _ => piece(1),
            };
            *len = len.wrapping_add(more);
            if more != MOVES_A_PIECE {
                let (step, len) = (*step, core::mem::take(len));
                return Poll::Ready(Run { step, len });
            }
        }
    }
}

solver_traits!(Walker<ROWS, COLS, WORDS>);

/// The moves of a shortest route, from [`Walker::route`].
pub type Route<
    'a,
    const ROWS: usize = 20,
    const COLS: usize = ROWS,
    M = Grid<ROWS, COLS>,
    const WORDS: usize = 1,
> = Steps<'a, Walker<ROWS, COLS, WORDS>, M>;

impl<const ROWS: usize, const COLS: usize, M, const WORDS: usize> Route<'_, ROWS, COLS, M, WORDS> {
    /// The moves of the whole route, read or not.
    pub fn moves(&self) -> u32 {
        self.solver.playhead.total()
    }
}

impl<const ROWS: usize, const COLS: usize, M: Map<ROWS, COLS, WORDS>, const WORDS: usize>
    ExactSizeIterator for Route<'_, ROWS, COLS, M, WORDS>
{
    // The provided method asserts, which would be a panic path.
    fn len(&self) -> usize {
        self.size_hint().0
    }
}

impl<const ROWS: usize, const COLS: usize, const WORDS: usize, M: Map<ROWS, COLS, WORDS>>
    Playback<M> for Walker<ROWS, COLS, WORDS>
{
    type Move = Direction;

    #[inline(always)]
    fn playhead(&mut self) -> &mut Playhead<Direction> {
        &mut self.playhead
    }

    #[inline(always)]
    fn next_run(&mut self, map: &M, budget: &mut Budget) -> Poll<Next<Direction>> {
        let (at, last) = (self.playhead.run_end(), self.playhead.unread().step);
        if self.moves_left == 0 {
            return Poll::Ready(Next::End);
        }
        let run = if usize::from(at.row) >= ROWS {
            None
        } else if M::Terrain::IS_MAZE {
            ready!(budget.spend(Work::fitting::<2>()));
            Some(self.search.run_of_arrows(at))
        } else if DetourSearch::<ROWS, WORDS>::IS_LARGE {
            Some(ready!(self.long_run(map.terrain().inner_walls(), budget)))
        } else {
            Some(
                self.search
                    .run_within::<{ u8::MAX }>(map.terrain().inner_walls(), at, last),
            )
        };
        Poll::Ready(run.map_or(Next::Lost, |run| {
            self.moves_left = self.moves_left.wrapping_sub(run.len.into());
            Next::Run(run)
        }))
    }

    #[inline]
    fn steps_left(&self) -> Option<usize> {
        Some(usize::from(self.moves_left) + usize::from(self.playhead.unread().len))
    }
}

impl<const ROWS: usize, const COLS: usize, const WORDS: usize, M: Map<ROWS, COLS, WORDS>> Solver<M>
    for Walker<ROWS, COLS, WORDS>
{
    out_of_line_on_avr!(
        #[inline(always)]
        fn search(&mut self, map: &M, budget: &mut Budget) -> Poll<Outcome> {
            let moves = ready!(self.search.resume(map.terrain(), budget));
            self.moves_left = moves.unwrap_or(0);
            if M::Terrain::IS_MAZE
                && let Some(moves) = moves
                && !ready!(
                    self.writer
                        .resume(&mut self.search, map.terrain(), moves, budget)
                )
            {
                return Poll::Ready(Err(self.playhead.fail()));
            }
            Poll::Ready(Ok(moves.map(u32::from)))
        }
    );

    #[inline(always)]
    fn search_after_pause(&mut self, map: &M, budget: &mut Budget) -> Poll<Outcome> {
        if !self.has_same_walls(map.terrain()) {
            return Poll::Ready(Err(self.playhead.fail()));
        }
        let moves = ready!(self.search(map, budget))?;
        // Two mazes can share a checksum, and "no way" must be certain.
        if M::Terrain::IS_MAZE && moves.is_none() {
            ready!(budget.spend(Work::fitting::<2>()));
            if !self.search.is_enclosed(map.terrain()) {
                return Poll::Ready(Err(self.playhead.fail()));
            }
        }
        Poll::Ready(Ok(moves))
    }

    #[inline(always)]
    fn can_read(&self, _: &M) -> bool {
        self.is_in_maze == M::Terrain::IS_MAZE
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::maps::{Maze, Sealed, Unknown, Wall};

    #[test]
    fn no_way_is_certain_even_if_a_changed_maze_has_the_same_checksum() {
        let (from, to) = (Pos::new(0, 0), Pos::new(0, 2));
        let open = Maze::<3>::new(1, 3, Wall::Open).unwrap();
        let mut shut = open.clone();
        shut.set_wall(from, Direction::Right, Wall::Closed).unwrap();
        let (open, shut) = (open.view(Unknown::Open), shut.view(Unknown::Open));

        let mut walker = Walker::new();
        walker.start(&shut, from, to).unwrap();
        let found = block_on(|budget| walker.search.resume(shut.terrain(), budget));
        assert_eq!(found, None);
        walker.note_walls(open.terrain());
        assert_eq!(walker.resume(&open, 9), Err(InputError::MapChanged(from)));
    }
}
