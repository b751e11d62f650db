//! Callers that compile only while type inference and generic code work with the public API.

mod generic;
mod inferred;

use core::error::Error;
use gridstep::Direction::Up;
use gridstep::{BoxTask, Costs, Grid, InputError, Pos, Pose, grid};

type Outcome = Result<(), Box<dyn Error>>;
type Answer<T> = Result<Option<T>, InputError>;

const LANE: Grid = grid!("....");
const START: Pos = Pos::new(0, 0);
const END: Pos = Pos { row: 0, col: 3 };
const ROBOT: Pose = Pose::new(START, Up);
const COSTS: Costs = Costs::new(1, 10, 100);
const TASK: BoxTask = BoxTask {
    player: START,
    box_at: Pos::new(0, 2),
    target: END,
};
