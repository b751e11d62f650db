//! `--race`: the fastest run of a maze mouse.

pub mod line;
pub mod times;

use crate::answer::Answer;
use crate::capacity::SMALL;
use crate::problem::Problem;
use gridstep::{CellSet, InputError, Map, Racer, RunTimes};

pub fn solve(
    map: &impl Map<SMALL>,
    problem: &Problem,
    times: &RunTimes,
) -> Result<Option<Answer>, InputError> {
    let mut racer = Racer::new();
    let race = racer.race(map, problem.from, &CellSet::of(&problem.goals)?, times)?;
    Ok(race.map(|race| Answer {
        total: race.time(),
        moves: race.directions().map(Into::into).collect(),
        maneuvers: Some(race.collect()),
    }))
}
