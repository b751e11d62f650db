//! The one interface to every solver that streams an answer.

use super::answer::{self, Solver};
use crate::error::InputError;
use crate::geometry::{Pos, Pose, Step};
use crate::motion::Command;
use core::task::Poll;

/// A search that has been started on a map of type `M`, and the answer that it leaves. Each solver
/// starts in its own way, and from there one function can serve them all:
///
/// ```
/// use core::task::Poll;
/// use gridstep::{BoxTask, Grid, InputError, Pos, Pusher, Search, Walker, grid};
///
/// /// Says whether there is a way, and never holds up the other tasks for more than a slice.
/// async fn follow<M, S: Search<M>>(
///     solver: &mut S,
///     map: &M,
///     mut drive: impl AsyncFnMut(S::Step),
/// ) -> Result<bool, InputError> {
///     loop {
///         match solver.resume(map, 1)? {
///             Poll::Pending => yield_now().await,
///             Poll::Ready(None) => return Ok(false),
///             Poll::Ready(Some(_total)) => match solver.next_step(map)? {
///                 Some(step) => drive(step).await,
///                 None => return Ok(true),
///             },
///         }
///     }
/// }
/// # async fn yield_now() {}
/// # fn block_on<T>(task: impl Future<Output = T>) -> T {
/// #     let context = &mut core::task::Context::from_waker(core::task::Waker::noop());
/// #     let Poll::Ready(outcome) = core::pin::pin!(task).poll(context) else { panic!() };
/// #     outcome
/// # }
///
/// const FLOOR: Grid = grid!("...\n...");
/// let task = BoxTask { player: Pos::new(1, 1), box_at: Pos::new(0, 1), target: Pos::new(0, 2) };
/// let (mut walker, mut pusher, mut log) = (Walker::new(), Pusher::new(), String::new());
///
/// walker.start(&FLOOR, Pos::new(1, 2), task.player)?;
/// block_on(follow(&mut walker, &FLOOR, async |way| log += &way.to_string()))?;
/// pusher.start(&FLOOR, task)?;
/// block_on(follow(&mut pusher, &FLOOR, async |step| log += &step.to_string()))?;
/// assert_eq!(log, "lluR");
/// # Ok::<(), InputError>(())
/// ```
///
/// | Solver | `M` | `Step` |
/// |---|---|---|
/// | [`Walker`](crate::Walker), [`HeadingWalker`](crate::HeadingWalker), [`Racer`](crate::Racer) | any [`Map`](crate::Map) | [`Direction`](crate::Direction) |
/// | [`Pusher`](crate::Pusher), [`HeadingPusher`](crate::HeadingPusher) | [`Grid`](crate::Grid) | [`Step`] |
/// | [`WeightedWalker`](crate::WeightedWalker) | `(&grid, &weights)` | [`Bearing`](crate::Bearing) |
///
/// The trait is sealed. The solvers have these methods of their own too, so only generic code needs it.
pub trait Search<M>: Sealed<M> {
    /// One step of the answer.
    type Step: Copy;

    /// Does at most `slices` short, bounded pieces of the search.
    ///
    /// `Ready` holds the total of the whole answer on the map as it was at the start, or `None` if
    /// there is no way. It also says that the next step needs no search. A plan searches its walks
    /// as they are read, so call this before every step.
    ///
    /// # Errors
    /// Those of the solver's own `resume`.
    fn resume(&mut self, map: &M, slices: u16) -> Result<Poll<Option<u32>>, InputError>;

    /// The next step, or `None` at the end. It first does any search that is left, in one go.
    ///
    /// # Errors
    /// [`InputError::MapChanged`] if `map` no longer allows the step, [`InputError::NothingToRead`]
    /// after that or if there is no answer, and those of [`resume`](Self::resume).
    fn next_step(&mut self, map: &M) -> Result<Option<Self::Step>, InputError>;

    /// The next motor command, or `None` at the end. `robot` is the pose before the command, and
    /// becomes the pose after it. A racer's go a cell at a time: its straights are maneuvers.
    ///
    /// # Errors
    /// Those of [`next_step`](Self::next_step), and [`InputError::OffRoute`] if `robot` is not where
    /// the steps read so far have led. After an error, `robot` is as it was.
    fn next_command(&mut self, map: &M, robot: &mut Pose) -> Result<Option<Command>, InputError>
    where
        Self::Step: Into<Step>;

    /// Goes back to the answer's start, so that it can be read again.
    fn rewind(&mut self);

    /// The cell in which the robot will stop, or `None` if there is no answer, or none yet.
    fn end(&self) -> Option<Pos>;
}

pub trait Sealed<M> {}

impl<M, S: Solver<M>> Sealed<M> for S {}

impl<M, S: Solver<M>> Search<M> for S {
    type Step = S::Move;

    #[inline]
    fn resume(&mut self, map: &M, slices: u16) -> Result<Poll<Option<u32>>, InputError> {
        answer::resume(self, map, slices)
    }

    #[inline]
    fn next_step(&mut self, map: &M) -> Result<Option<S::Move>, InputError> {
        answer::next_step(self, map)
    }

    #[inline]
    fn next_command(&mut self, map: &M, robot: &mut Pose) -> Result<Option<Command>, InputError>
    where
        S::Move: Into<Step>,
    {
        answer::next_command(self, map, robot)
    }

    #[inline]
    fn rewind(&mut self) {
        Solver::rewind(self);
    }

    #[inline]
    fn end(&self) -> Option<Pos> {
        Solver::end(self)
    }
}
