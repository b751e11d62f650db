//! One level of a Sokoban collection, in any of the forms that they come in.

pub mod run_length;
pub mod slc;

use crate::capacity::{AnyGrid, SMALL};
use crate::chart::Chart;
use crate::failure::Failure;
use crate::input::Rewrite;
use gridstep::formats::{self, Cause};
use run_length::Expand;

/// The library's legend, as `--legend` would say it.
pub const LEGEND: &str = "Sokoban's wall=#,floor=space,start=@,box=$,target=.";

pub fn read(text: &str, expand: Expand, level: Option<u32>) -> Result<Chart, Failure> {
    let rows = run_length::expanded(text, expand)?;
    let position = choose(formats::count_sokoban_levels(rows.bytes()), level)?;
    read_level(&rows, position).map_err(|failure| run_length::explain(failure, text))
}

/// `S` and `T` show a map of `.#SBT` with a stray `@` or `$`, whose dots must not become goals.
pub fn is_collection(text: &str) -> bool {
    let Ok(rows) = run_length::expanded(text, Expand::WhereClear) else {
        return true;
    };
    let error = formats::read_sokoban::<SMALL, SMALL>(rows.bytes(), 1).err();
    !matches!(
        error.map(|error| error.cause),
        Some(Cause::Empty | Cause::UnknownCharacter(b'S' | b'T' | b's' | b't' | b','))
    )
}

fn choose(levels: u32, level: Option<u32>) -> Result<u32, Failure> {
    if levels > 1 && level.is_none() {
        let failure = Failure::new(format!("the file holds {levels} levels"));
        return Err(failure.hint("choose one with --level N"));
    }
    Ok(level.unwrap_or(1))
}

fn read_level(rows: &Rewrite, position: u32) -> Result<Chart, Failure> {
    let level = formats::read_sokoban::<SMALL, SMALL>(rows.bytes(), position);
    let level = level.map_err(|error| rows.failure(error))?;
    let floor = &level.grid;
    let grid = AnyGrid::from_fn(floor.rows(), floor.cols(), |pos| floor.is_floor(pos))?;
    Ok(Chart {
        start: Some(level.player),
        boxes: level.boxes.iter().collect(),
        goals: level.goals.iter().collect(),
        is_sokoban: true,
        ..grid.into()
    })
}
