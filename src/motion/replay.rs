//! Checks steps against a map, whoever made them.

use crate::error::InputError;
use crate::geometry::{BoxTask, Direction, Pos, Step};
use crate::maps::{Grid, Map, check_floor, check_task};
use core::fmt;

/// Walks `moves` from `from`, and returns where they end.
///
/// # Errors
/// A start that is off the map or on a wall, or the first move into a wall.
///
/// ```
/// use gridstep::{Direction::*, Grid, Pos, replay_route};
///
/// let floor: Grid = Grid::new(2, 3)?;
/// let from = Pos::new(0, 0);
/// assert_eq!(replay_route(&floor, from, [Right, Down]), Ok(Pos::new(1, 1)));
///
/// let error = replay_route(&floor, from, [Down, Down]).unwrap_err();
/// assert_eq!(error.to_string(), "step 1 (d) from row 1, column 0 walks into a wall");
/// # Ok::<(), gridstep::InputError>(())
/// ```
pub fn replay_route<const ROWS: usize, const COLS: usize, const WORDS: usize>(
    map: &impl Map<ROWS, COLS, WORDS>,
    from: Pos,
    moves: impl IntoIterator<Item = Direction>,
) -> Result<Pos, ReplayError> {
    check_floor(map, from)?;
    let (end, _) = replay(map, from, None, moves.into_iter().map(Step::Walk))?;
    Ok(end)
}

/// Plays `steps` from the start of `task`, and returns the task as they leave it.
///
/// The steps solve the task if the result has `box_at == target`.
///
/// # Errors
/// A task that the solvers refuse too, or the first illegal step.
///
/// ```
/// use gridstep::{BoxTask, Direction::Right, Grid, Pos, Step, replay_plan};
///
/// let lane: Grid = Grid::new(1, 4)?;
/// let task = BoxTask { player: Pos::new(0, 0), box_at: Pos::new(0, 2), target: Pos::new(0, 3) };
/// let end = replay_plan(&lane, task, [Step::Walk(Right), Step::Push(Right)])?;
/// assert_eq!(end.box_at, task.target);
/// # Ok::<(), gridstep::ReplayError>(())
/// ```
pub fn replay_plan<const ROWS: usize, const COLS: usize, const WORDS: usize>(
    grid: &Grid<ROWS, COLS, WORDS>,
    task: BoxTask,
    steps: impl IntoIterator<Item = Step>,
) -> Result<BoxTask, ReplayError> {
    check_task(grid, task)?;
    let (player, box_at) = replay(grid, task.player, Some(task.box_at), steps)?;
    Ok(BoxTask {
        player,
        box_at: box_at.unwrap_or(task.box_at),
        target: task.target,
    })
}

/// Where the player and the box, if there is one, end.
fn replay<const ROWS: usize, const COLS: usize, const WORDS: usize>(
    map: &impl Map<ROWS, COLS, WORDS>,
    mut player: Pos,
    mut box_at: Option<Pos>,
    steps: impl IntoIterator<Item = Step>,
) -> Result<(Pos, Option<Pos>), ReplayError> {
    let mut index: u32 = 0;
    for step in steps {
        if let Some(cause) = fault(map, player, box_at, step) {
            return Err(ReplayError::IllegalStep {
                index,
                from: player,
                step,
                cause,
            });
        }
        player = player.ahead(step.direction());
        if let Step::Push(direction) = step {
            box_at = Some(player.ahead(direction));
        }
        index = index.saturating_add(1);
    }
    Ok((player, box_at))
}

fn fault<const ROWS: usize, const COLS: usize, const WORDS: usize>(
    map: &impl Map<ROWS, COLS, WORDS>,
    player: Pos,
    box_at: Option<Pos>,
    step: Step,
) -> Option<StepFault> {
    let direction = step.direction();
    let ahead = player.ahead(direction);
    match (step, box_at == Some(ahead)) {
        (Step::Walk(_), true) => Some(StepFault::WalkIntoBox),
        (Step::Push(_), false) => Some(StepFault::NothingToPush),
        (Step::Walk(_), _) if !map.can_move(player, direction) => Some(StepFault::WalkIntoWall),
        (Step::Push(_), _) if !map.can_move(ahead, direction) => Some(StepFault::PushIntoWall),
        _ => None,
    }
}

/// Why steps cannot be played on a map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum ReplayError {
    /// The start is unusable, whatever the steps.
    Input(InputError),
    /// A step breaks the rules. All before it were legal.
    IllegalStep {
        /// Its place among the steps, counted from 0.
        index: u32,
        /// Where the player stands before it.
        from: Pos,
        /// The step itself.
        step: Step,
        /// The rule that it breaks.
        cause: StepFault,
    },
}

impl From<InputError> for ReplayError {
    fn from(error: InputError) -> Self {
        Self::Input(error)
    }
}

impl fmt::Display for ReplayError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Input(error) => error.fmt(f),
            Self::IllegalStep {
                index,
                from,
                step,
                cause,
            } => write!(f, "step {index} ({step}) from {from} {cause}"),
        }
    }
}

impl core::error::Error for ReplayError {}

/// What is wrong with one step. The edge of the map counts as a wall.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum StepFault {
    /// A walk meets a wall.
    WalkIntoWall,
    /// A walk meets the box.
    WalkIntoBox,
    /// A push has no box ahead of it.
    NothingToPush,
    /// A push has a wall behind the box.
    PushIntoWall,
}

/// Prints what the step does, as `walks into a wall`.
impl fmt::Display for StepFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::WalkIntoWall => "walks into a wall",
            Self::WalkIntoBox => "walks into the box",
            Self::NothingToPush => "has no box to push",
            Self::PushIntoWall => "pushes the box into a wall",
        })
    }
}
